import { gettext } from "../wording.js";
import { element as board } from "./board.js";
import { startCountdown } from "./countdown.js";
import { recall, remember } from "./memory.js";
import { toast } from "./messages.js";
import { fetchSummary } from "./server.js";
import { share } from "./share.js";

const help = document.getElementById("help");
const result = document.getElementById("result");
const resultButton = document.getElementById("show-result");

function open(dialog) {
  if (dialog.open) return;
  // A dialog hands the focus back as it closes. On its own button, Enter would open it again.
  board.focus();
  dialog.showModal();
}

export function offerHelpOnce() {
  if (recall("seenHelp")) return;
  remember("seenHelp", true);
  open(help);
}

export function offerResult(available) {
  resultButton.hidden = !available;
}

export async function showResult() {
  const summary = await fetchSummary();
  if (summary === null) return toast(gettext("Your result could not be loaded. Try the chart button."));
  document.getElementById("summary").innerHTML = summary;
  startCountdown();
  open(result);
}

document.getElementById("show-help").addEventListener("click", () => open(help));
resultButton.addEventListener("click", showResult);
result.addEventListener("click", ({ target }) => target.id === "share" && share(target));

for (const dialog of [help, result]) {
  dialog.addEventListener("click", ({ target, detail: clicks, clientX: x, clientY: y }) => {
    // The second half of the double click that opened it lands on the backdrop.
    if (clicks > 1) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
