// The letters typed but not yet sent, kept for each board: today's, the archive's and practice.

import { recall, remember } from "./memory.js";

const MAX_BOARDS = 20;

// An earlier release stored a single `draft` for all boards, which a browser may still hold.
const kept = () => recall("typedLetters") ?? [recall("draft")].filter(Boolean);

/** A position is a board's name and its number of rows, as in "practice-7:2". */
const boardOf = (position) => position.split(":")[0];

export function recallTyped(position, list) {
  return kept().find((each) => each.position === position && (each.list ?? list) === list)?.typed ?? "";
}

export function rememberTyped(position, list, typed) {
  const others = kept().filter((each) => boardOf(each.position) !== boardOf(position));
  remember("typedLetters", (typed ? [{ position, list, typed }, ...others] : others).slice(0, MAX_BOARDS));
}
