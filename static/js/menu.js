// A group of the menu closes at a click elsewhere, when Tab leaves it, and at Escape.

const openGroups = () => document.querySelectorAll("#menu details[open]");

function closeAllBut(target) {
  for (const group of openGroups()) group.open = group.contains(target);
}

addEventListener("click", ({ target }) => closeAllBut(target));

// Not at `focusin`: a press on a later group would close this one, and move the menu under the finger.
addEventListener("keyup", ({ key, target }) => {
  if (key === "Tab") closeAllBut(target);
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const group of openGroups()) {
    if (group.contains(document.activeElement)) group.querySelector("summary").focus();
    group.open = false;
  }
});
