// Keeps a contest's time left and its judging current, and reloads when the next stage begins.
const WHILE_JUDGING_MS = 3000;
const OTHERWISE_MS = 60000;
const shown = document.querySelector("[data-stage]");

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const latest = page.querySelector("[data-stage]");
  if (latest.dataset.stage !== shown.dataset.stage) location.reload();
  else if (latest.textContent !== shown.textContent) shown.textContent = latest.textContent;
}

while (shown.dataset.stage !== "final") {
  const pause = shown.dataset.stage === "judging" ? WHILE_JUDGING_MS : OTHERWISE_MS;
  await new Promise((resolve) => setTimeout(resolve, pause));
  // Offline, the next turn tries again.
  if (!document.hidden) await refresh().catch(() => {});
}
