// A classic script, so that it runs before the first paint and no page flashes the wrong theme.
{
  const root = document.documentElement;

  try {
    for (const name of ["theme", "contrast"]) root.dataset[name] = localStorage.getItem(name) ?? "";
  } catch {
    // Storage is blocked: the system's theme stands.
  }

  // Every page has the header's panels, and only an older browser needs help with them.
  if (!("popover" in root)) import("./panels.js");

  addEventListener("DOMContentLoaded", () => {
    for (const control of document.querySelectorAll("[data-preference]")) {
      const name = control.dataset.preference;
      const isSwitch = control.type === "checkbox";
      if (isSwitch) control.checked = root.dataset[name] === control.value;
      else control.value = root.dataset[name] ?? "";
      control.addEventListener("change", () => {
        root.dataset[name] = isSwitch && !control.checked ? "" : control.value;
        localStorage.setItem(name, root.dataset[name]);
      });
    }
  });
}
