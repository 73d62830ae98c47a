// A group of the menu closes when another opens, at a click elsewhere, and at Escape.

const openGroups = () => document.querySelectorAll("#menu details[open]");

addEventListener("click", ({ target }) => {
  for (const group of openGroups()) group.open = group.contains(target);
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const group of openGroups()) {
    if (group.contains(document.activeElement)) group.querySelector("summary").focus();
    group.open = false;
  }
});
