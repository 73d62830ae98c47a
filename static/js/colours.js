import { pgettext } from "./wording.js";

/** What a screen reader says for each colour. */
export const MEANINGS = {
  G: pgettext("a letter's colour, read aloud", "correct"),
  Y: pgettext("a letter's colour, read aloud", "elsewhere"),
  B: pgettext("a letter's colour, read aloud", "absent"),
};
