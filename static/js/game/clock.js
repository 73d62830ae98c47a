// Counts from the server's figure, so the device's own date and time zone do not matter.

const RETRY_MILLISECONDS = 5_000;
let nextWordAt;
let lastAskedAt = 0;

export function setClock(secondsToNextWord) {
  nextWordAt = Date.now() + secondsToNextWord * 1000;
}

export function showCountdown() {
  const left = new Date(Math.max(0, nextWordAt - Date.now()));
  const hours = String(Math.floor(left / 3_600_000)).padStart(2, "0");
  for (const element of document.querySelectorAll("[data-countdown]")) {
    element.textContent = hours + left.toISOString().slice(13, 19);
  }
}

export function startClock(onNewDayDue) {
  setInterval(() => {
    showCountdown();
    if (Date.now() >= Math.max(nextWordAt, lastAskedAt + RETRY_MILLISECONDS)) {
      lastAskedAt = Date.now();
      onNewDayDue();
    }
  }, 1000);
}
