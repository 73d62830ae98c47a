// Follows the coach through the queue, and puts each new stage of its panel in place.

import { copy } from "./clipboard.js";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 4000;

function show(panel, next) {
  // The status element stays, because screen readers announce only changes inside a known one.
  const [status, ...rest] = next.children;
  const [kept, ...old] = panel.children;
  kept.replaceChildren(...status.childNodes);
  for (const part of old) part.remove();
  panel.append(...rest.filter((part) => part.localName !== "noscript"));
  panel.dataset.stage = next.dataset.stage;
}

async function follow(panel, delay) {
  try {
    const reply = await fetch(panel.dataset.coachUrl);
    if (reply.status === 404) return location.reload();
    if (!reply.ok) throw new Error(reply.statusText);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const next = page.querySelector(".coach");
    if (next.dataset.stage !== panel.dataset.stage) show(panel, next);
    if (!next.dataset.coachUrl) return;
  } catch {
    if (panel.dataset.stage !== "unknown") {
      panel.dataset.stage = "unknown";
      panel.querySelector("[role=status] p").textContent = "The coach's progress could not be read. Still trying.";
    }
  }
  setTimeout(follow, delay, panel, Math.min(delay * 1.2, LONGEST_DELAY_MS));
}

async function copyHistory({ target }) {
  if (!target.matches("[data-copies-history]")) return;
  const history = target.previousElementSibling;
  getSelection().selectAllChildren(history);
  target.textContent = (await copy(history.textContent)) ? "Copied" : "Selected";
}

// On the document, since the buttons arrive with the coach's result.
document.addEventListener("click", copyHistory);
for (const panel of document.querySelectorAll("[data-coach-url]")) follow(panel, FIRST_DELAY_MS);
