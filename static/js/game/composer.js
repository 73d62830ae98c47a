// Browsers join a dead key to its letter only in a text field. On a list that needs it, an unseen
// field holds the focus for the board, and hands on what arrives.

import { element as board } from "./board.js";

export const field = document.getElementById("composer");

/** Calls back with each finished character. */
export function onComposed(type) {
  if (!field) return;
  const handOn = () => {
    const text = field.value.normalize();
    field.value = "";
    [...text].forEach(type);
  };
  field.addEventListener("input", (event) => event.isComposing || handOn());
  field.addEventListener("compositionend", handOn);
  board.addEventListener("focus", () => field.focus({ preventScroll: true }));
  if (!document.querySelector("dialog[open]")) board.focus();
}
