// The header's menu and settings are popovers. Where the browser has none, this stands in.

const isNative = "popover" in document.documentElement;
const buttons = () => document.querySelectorAll("[popovertarget]");
const panelOf = (button) => document.getElementById(button.getAttribute("popovertarget"));
const isOpen = (button) => panelOf(button).hasAttribute("data-open");

export function closePanels() {
  if (isNative) document.querySelector(":popover-open")?.hidePopover();
  else for (const button of buttons()) setOpen(button, false);
}

function setOpen(button, open) {
  if (!open && panelOf(button).contains(document.activeElement)) button.focus();
  panelOf(button).toggleAttribute("data-open", open);
  button.setAttribute("aria-expanded", open);
}

if (!isNative) {
  addEventListener("click", ({ target }) => {
    const pressed = target.closest("[popovertarget]");
    if (pressed) for (const button of buttons()) setOpen(button, button === pressed && !isOpen(button));
  });
  // An iPhone sends no click for a tap on plain text.
  addEventListener("pointerdown", ({ target }) => target.closest("[popover], [popovertarget]") || closePanels());
  addEventListener("keydown", ({ key }) => key === "Escape" && closePanels());
}
