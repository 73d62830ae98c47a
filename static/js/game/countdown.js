// Counts down to the next word, then shows a link to it. It does not go on to the following day's.

let endsAt;
let timer;

export function startCountdown() {
  clearInterval(timer);
  const element = document.querySelector("[data-countdown]");
  if (!element) return;
  endsAt = Date.now() + element.dataset.countdown * 1000;
  timer = setInterval(tick, 1000, element);
  tick(element);
}

function tick(element) {
  const left = new Date(endsAt - Date.now());
  if (left <= 0) return endCountdown();
  const hours = String(Math.floor(left / 3_600_000)).padStart(2, "0");
  element.textContent = hours + left.toISOString().slice(13, 19);
}

export function endCountdown() {
  clearInterval(timer);
  document.querySelector(".countdown")?.remove();
  document.getElementById("todays-word")?.removeAttribute("hidden");
}
