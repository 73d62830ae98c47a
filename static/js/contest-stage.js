// Keeps a contest's time left and its judging current, and reloads when the next stage begins.
// The house's entries and the line to reach arrive after the final standings.
const WHILE_JUDGING_MS = 3000;
const OTHERWISE_MS = 60000;
const shown = document.querySelector("[data-stage]");
const unfinished = () => document.querySelector("[data-standings][data-unfinished]");

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const latest = page.querySelector("[data-stage]");
  if (latest.dataset.stage !== shown.dataset.stage) location.reload();
  else if (latest.textContent !== shown.textContent) shown.textContent = latest.textContent;
  const standings = page.querySelector("[data-standings]");
  if (unfinished()?.isEqualNode(standings) === false) unfinished().replaceWith(standings);
}

while (shown.dataset.stage !== "final" || unfinished()) {
  const isJudging = shown.dataset.stage === "judging" || unfinished();
  await new Promise((resolve) => setTimeout(resolve, isJudging ? WHILE_JUDGING_MS : OTHERWISE_MS));
  // Offline, the next turn tries again.
  if (!document.hidden) await refresh().catch(() => {});
}
