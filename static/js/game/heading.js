// Which day's game this is. That changes under an open page, at midnight and when the day closes.

import { fill, gettext } from "../wording.js";

const TITLE_SEPARATOR = " · ";
const badge = document.getElementById("day-badge");
const newDay = document.getElementById("new-day");

export function showDay({ number, is_today, is_archive, game }) {
  const inGraceHour = !is_today && !is_archive && game.status === "playing";
  badge.hidden = !is_archive && !inGraceHour;
  badge.textContent = badge.hidden ? "" : is_archive ? gettext("Archive") : gettext("Yesterday");
  if (!is_today) retitle(fill(gettext("Puzzle {number}"), { number }));
}

function retitle(pageName) {
  const [, ...siteName] = document.title.split(TITLE_SEPARATOR);
  document.title = [pageName, ...siteName].join(TITLE_SEPARATOR);
}

export function offerNewDay() {
  newDay.hidden = false;
}

export function goToNewDay() {
  location.assign(newDay.href);
}
