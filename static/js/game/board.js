// Shows rows as the server judged them. It never works out a colour.

import { MEANINGS } from "../colours.js";
import { fill, gettext } from "../wording.js";
import { capitals, withFinalForm, write } from "./letters.js";

export const element = document.getElementById("board");

const rows = [...element.children];
for (const row of rows) row.setAttribute("role", "img");
export const wordLength = rows[0].children.length;

export function spoken({ word, feedback }) {
  const shown = capitals(withFinalForm(word));
  const letters = [...shown].map((letter, place) => `${letter} ${MEANINGS[feedback[place]]}`);
  return `${shown}: ${letters.join(", ")}`;
}

/** `composing` is what an input method has not handed over yet. It follows the typed letters. */
export function draw(played, typed, composing) {
  rows.forEach((row, index) => {
    const judged = played[index];
    const isCurrent = index === played.length;
    const letters = [...(judged?.word ?? (isCurrent ? typed + composing : ""))].slice(0, wordLength);
    const word = letters.length === wordLength ? withFinalForm(letters.join("")) : letters.join("");
    [...row.children].forEach((tile, place) => {
      write(tile, [...word][place] ?? "");
      tile.classList.toggle("composing", isCurrent && place >= [...typed].length && place < letters.length);
      if (judged) tile.dataset.colour = judged.feedback[place];
      else delete tile.dataset.colour;
    });
    const content = judged ? spoken(judged) : [...capitals(word)].join(" ");
    const label = content ? gettext("Row {row}, {letters}") : gettext("Row {row}, empty");
    row.setAttribute("aria-label", fill(label, { row: index + 1, letters: content }));
  });
}

/** Resolves when the motion has ended, which is at once under reduced motion. */
export async function move(index, motion) {
  const row = rows[index];
  delete row.dataset.motion;
  row.getAnimations(); // Flushes styles, so that the same motion can start again.
  row.dataset.motion = motion;
  await Promise.allSettled(row.getAnimations({ subtree: true }).map((each) => each.finished));
}
