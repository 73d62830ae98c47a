// Counts from the server's figure, so the device's own date and time zone do not matter.

const RETRY_MILLISECONDS = 5_000;
let nextWordAt;
let lastAskedAt = 0;

export function setClock(secondsToNextWord) {
  nextWordAt = Date.now() + secondsToNextWord * 1000;
}

export function startClock(onNewDayDue) {
  setInterval(() => {
    if (Date.now() >= Math.max(nextWordAt, lastAskedAt + RETRY_MILLISECONDS)) {
      lastAskedAt = Date.now();
      onNewDayDue();
    }
  }, 1000);
}
