// Follows a submission through the queue, and loads the page again for its verdict.

const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 2000;

function describe({ status, progress, ahead }) {
  if (status === "queued") return ["In the queue", ahead ? `${ahead} ahead of it.` : "It is next."];
  if (progress === 1) return ["Judging", "All solved. Checking that it would play the same again."];
  return ["Judging", `${Math.floor(progress * 100)}% of the answers solved.`];
}

async function follow(panel, delay) {
  const heading = panel.querySelector("h2");
  const detail = panel.querySelector("[data-detail]");
  try {
    const reply = await fetch(panel.dataset.progressUrl);
    const submission = await reply.json();
    if (submission.status === "done" || reply.status === 404) return location.reload();
    if (!reply.ok) throw new Error(submission.message);
    const [stage, words] = describe(submission);
    // Screen readers announce every change of the heading, so it changes only with the stage.
    if (heading.textContent !== stage) heading.textContent = stage;
    detail.textContent = words;
    panel.querySelector("progress").value = submission.progress;
  } catch {
    detail.textContent = "Its progress could not be read. Still trying.";
  }
  setTimeout(follow, delay, panel, Math.min(delay * 1.2, LONGEST_DELAY_MS));
}

const panel = document.querySelector("[data-progress-url]");
if (panel) follow(panel, FIRST_DELAY_MS);
