// A second click would cancel the first one's reply, which may hold what is shown only once.
const PATIENCE_MS = 3000;
let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// Back can restore the page with its script's state, and the form must then work again.
addEventListener("pageshow", () => {
  sentAt = -Infinity;
});
