import { fill, ngettext, number } from "../wording.js";

const element = document.getElementById("line");

export function showLine({ played, average }) {
  if (average === null) {
    element.textContent = fill(ngettext("{played} played", "{played} played", played), { played });
  } else {
    const line = ngettext("{played} played · {average} average", "{played} played · {average} average", played);
    element.textContent = fill(line, { played, average: number(average, 1) });
  }
}
