// Each request has the bot go through more games. When none is left, the page shows whole figures.

const notice = document.getElementById("waiting");
const progress = notice.querySelector("progress");

function showWorking(isWorking) {
  for (const part of notice.querySelectorAll("[data-while-working]")) part.hidden = !isWorking;
}

async function catchUp() {
  const reply = await fetch(notice.dataset.url);
  if (!reply.ok) return showWorking(false);
  const { games_waiting: waiting } = await reply.json();
  if (!waiting) return location.reload();
  progress.value = progress.max - waiting;
  return catchUp();
}

showWorking(true);
catchUp().catch(() => showWorking(false));
