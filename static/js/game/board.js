// Shows rows as the server judged them. It never works out a colour.

import { capitals, write } from "./letters.js";

export const MEANINGS = { G: "correct", Y: "elsewhere", B: "absent" };
export const element = document.getElementById("board");

const rows = [...element.children];
export const WORD_LENGTH = rows[0].children.length;

export function spoken({ word, feedback }) {
  const letters = [...capitals(word)].map((letter, place) => `${letter} ${MEANINGS[feedback[place]]}`);
  return `${capitals(word)}: ${letters.join(", ")}`;
}

export function draw(played, typed) {
  rows.forEach((row, index) => {
    const judged = played[index];
    const word = judged?.word ?? (index === played.length ? typed : "");
    [...row.children].forEach((tile, place) => {
      write(tile, [...word][place] ?? "");
      if (judged) tile.dataset.colour = judged.feedback[place];
      else delete tile.dataset.colour;
    });
    const content = judged ? spoken(judged) : [...capitals(word)].join(" ") || "empty";
    row.setAttribute("aria-label", `Row ${index + 1}, ${content}`);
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
