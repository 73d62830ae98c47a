import { closePanels } from "../panels.js";
import { MEANINGS, element as board } from "./board.js";

const element = document.getElementById("keyboard");
const WORST_TO_BEST = "BYG";

export function colourKeys(played) {
  const best = {};
  for (const { word, feedback } of played) {
    [...word].forEach((letter, place) => {
      best[letter] = Math.max(best[letter] ?? 0, WORST_TO_BEST.indexOf(feedback[place]));
    });
  }
  for (const key of element.querySelectorAll("[data-key]:not(.wide)")) {
    const colour = WORST_TO_BEST[best[key.dataset.key]];
    if (colour) key.dataset.colour = colour;
    else delete key.dataset.colour;
    key.ariaLabel = colour ? `${key.dataset.key.toUpperCase()}, ${MEANINGS[colour]}` : null;
  }
}

/** Calls `press` with a lower-case letter, "Enter" or "Backspace", from either keyboard. */
export function onKey(press) {
  // A tapped button must not take the focus, or the physical Enter would tap it again.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest("#keyboard, .site-header button")) return;
    event.preventDefault();
    board.focus();
  });
  element.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-key]");
    if (key) press(key.dataset.key);
  });

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("select, textarea") || document.querySelector("#result[open]")) return;
    if (key === "Enter") {
      if (!event.repeat && !target.closest("a, button, input, dialog")) press(key);
    } else if (key === "Backspace" || /^[a-z]$/i.test(key)) {
      // `key` is what is printed on the key, whatever the layout.
      event.preventDefault();
      returnToBoard();
      press(key === "Backspace" ? key : key.toLowerCase());
    }
  });
}

function returnToBoard() {
  document.querySelector("dialog[open]")?.close();
  closePanels();
  board.focus();
}
