import { MEANINGS } from "../colours.js";
import { closePanels } from "../panels.js";
import { element as board } from "./board.js";
import { field as composer, onComposed } from "./composer.js";
import { capitals, letterOf } from "./letters.js";

const element = document.getElementById("keyboard");
const WORST_TO_BEST = "BYG";
const MODIFIERS = ["Shift", "AltGraph", "Alt", "Control", "CapsLock"];
// Safari ends a composition before its last keydown, which can then be recognised only by this key
// code.
const COMPOSING_KEY_CODE = 229;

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
    key.ariaLabel = colour ? `${capitals(key.dataset.key)}, ${MEANINGS[colour]}` : null;
  }
}

/** On a keyboard with too many letters for a key each, shows the accents of the last one typed. */
export function offerAccents(typed) {
  const groups = [...element.querySelectorAll("[data-accents-of]")];
  const plain = [...typed].pop()?.normalize("NFD")[0];
  const shown = groups.find(({ dataset }) => dataset.accentsOf === plain) ?? groups[0];
  for (const group of groups) group.classList.toggle("shown", group === shown);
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
    if (!key) return;
    // An accented letter takes the place of the one that brought it up.
    if (key.closest("#accents")) press("Backspace");
    press(key.dataset.key);
  });
  onPhysicalKey(press);
}

function onPhysicalKey(press) {
  let afterDeadKey = false;
  // The key after a dead key may report the letter without its accent. It is held back, and typed
  // only if no composed letter follows.
  let held = null;

  const type = (character) => {
    held = null;
    const letter = letterOf(character);
    if (letter && !resultIsOpen()) press(letter);
  };
  const typeHeld = () => held && type(held);
  onComposed((character) => {
    afterDeadKey = false;
    type(character);
  });
  addEventListener("keyup", ({ key }) => key === "Dead" || MODIFIERS.includes(key) || typeHeld());

  addEventListener("keydown", (event) => {
    // `key` is what is printed on the key, whatever the layout.
    const { key, target } = event;
    typeHeld();
    if (target.closest("select, textarea") || resultIsOpen() || MODIFIERS.includes(key)) return;
    const mayCompose = afterDeadKey && target === composer;
    afterDeadKey = key === "Dead";
    if (afterDeadKey && composer) returnToBoard();
    if (isShortcut(event) || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    if (key === "Enter") {
      if (!event.repeat && !target.closest("a, button, summary, input:not(#composer), dialog")) press(key);
    } else if (mayCompose && letterOf(key)) {
      held = key;
    } else if (key === "Backspace" || letterOf(key)) {
      event.preventDefault();
      returnToBoard();
      press(letterOf(key) ?? key);
    }
  });
}

const resultIsOpen = () => document.querySelector("#result[open]");

// Windows reports AltGr as Ctrl with Alt. What a Mac's Option key types arrives as composed text.
function isShortcut(event) {
  const { ctrlKey, altKey, metaKey, key } = event;
  const altGr = event.getModifierState("AltGraph") || (ctrlKey && altKey && key > "\x7f");
  return metaKey || ((ctrlKey || altKey) && !altGr);
}

function returnToBoard() {
  document.querySelector("dialog[open]")?.close();
  closePanels();
  (composer ?? board).focus({ preventScroll: true });
}
