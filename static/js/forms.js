// A second click would cancel the first one's reply, which may hold what is shown only once.
const PATIENCE_MS = 3000;
let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// Back can bring a page back alive.
addEventListener("pageshow", () => {
  sentAt = -Infinity;
});
