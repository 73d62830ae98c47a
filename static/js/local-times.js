// The server writes times in the site's zone and says so. This moves them to the reader's.
const format = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});
const readersZone = format.resolvedOptions().timeZone;

for (const time of document.querySelectorAll("time[data-local]")) {
  time.textContent = format.format(new Date(time.dateTime));
}

// Make the reader's zone the default, so that discarding a draft returns to it. If the list lacks
// that zone, the site's stays.
for (const select of document.querySelectorAll("select[data-readers-zone]")) {
  const own = [...select.options].find((option) => option.value === readersZone);
  if (own) for (const option of select.options) option.defaultSelected = option === own;
}
