import { showCountdown } from "./clock.js";
import { recall, remember } from "./memory.js";
import { toast } from "./messages.js";
import { fetchSummary } from "./server.js";
import { share } from "./share.js";

const help = document.getElementById("help");
const result = document.getElementById("result");
const resultButton = document.getElementById("show-result");

export function offerHelpOnce() {
  if (recall("seenHelp")) return;
  remember("seenHelp", true);
  help.showModal();
}

export function offerResult(available) {
  resultButton.hidden = !available;
}

export async function showResult() {
  const summary = await fetchSummary();
  if (summary === null) return toast("Your result could not be loaded. Try the chart button.");
  document.getElementById("summary").innerHTML = summary;
  showCountdown();
  if (!result.open) result.showModal();
}

document.getElementById("show-help").addEventListener("click", () => help.showModal());
resultButton.addEventListener("click", showResult);
result.addEventListener("click", ({ target }) => target.id === "share" && share(target));

for (const dialog of [help, result]) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
