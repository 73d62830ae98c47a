// Which day's game this is. That changes under an open page, at midnight and when the day closes.

const badge = document.getElementById("day-badge");
const newDay = document.getElementById("new-day");

export function showDay({ number, is_today, is_archive, game }) {
  const inGraceHour = !is_today && !is_archive && game.status === "playing";
  badge.hidden = !is_archive && !inGraceHour;
  badge.textContent = badge.hidden ? "" : is_archive ? "Archive" : "Yesterday";
  if (!is_today) document.title = document.title.replace("Today's word", `Puzzle ${number.toLocaleString("en")}`);
}

export function offerNewDay() {
  newDay.hidden = false;
}

export function goToNewDay() {
  location.assign(newDay.href);
}
