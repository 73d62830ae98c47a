// Dead keys and input methods work only in a text field. On a list that needs them, an unseen
// field holds the focus for the board, and hands on what arrives.

import { element as board } from "./board.js";
import { letterOf } from "./letters.js";

export const field = document.getElementById("composer");

/** Calls back with the text that is being composed, and with none once it is finished or dropped. */
export function onComposing(show) {
  const asLetters = (text) => [...text.normalize()].map((character) => letterOf(character) ?? character).join("");
  field?.addEventListener("compositionupdate", ({ data }) => show(asLetters(data)));
  field?.addEventListener("compositionend", () => show(""));
}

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
