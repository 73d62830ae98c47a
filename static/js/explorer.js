// Edits the explorer's board, asks the server for the page of the new position, and swaps in its parts.

import { MEANINGS } from "./colours.js";
import { fill, gettext, isInAnotherLanguage } from "./wording.js";

const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" };
const NO_CONNECTION = {
  add: gettext("No connection. Nothing is lost: press Add to send it again."),
  try: gettext("No connection. Nothing is lost: press Try to send it again."),
};
const WENT_WRONG = {
  add: gettext("Something went wrong: press Add to send it again."),
  try: gettext("Something went wrong: press Try to send it again."),
};
// Wait for a pause in the taps: colouring a row takes several, and the colours in between often fit
// no answer.
const PAUSE_MS = 350;
const DOUBLE_PRESS_MS = 500;
const LINE_SEPARATOR = "\u2028";

const byId = (id) => document.getElementById(id);
const board = byId("board");
// Some lists have capitals of their own, which the server has already written.
const capitals = (text) => (board.closest(".as-written") ? text : text.toUpperCase());
// What was sent from each field and is not on the page yet. Every request carries it, so any
// request can give way to a newer one and lose nothing.
const waiting = { add: [], try: [] };
const FIELDS = Object.keys(waiting);
let request, timer;
let addedAt = -Infinity;

function cancelRefresh() {
  clearTimeout(timer);
  request?.abort();
}

async function fetchPage(signal) {
  const query = new URLSearchParams(new FormData(board));
  query.set("add", waiting.add.join(" "));
  query.append("try", waiting.try.join(" "));
  const response = await fetch(`${board.action}?${query}`, { signal });
  if (isInAnotherLanguage(response)) {
    cancelRefresh();
    location.replace(response.url);
  }
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// If the page cannot be fetched, the error is shown beside `field`.
async function refresh(field = "add") {
  cancelRefresh();
  document.body.classList.add("stale");
  const { signal } = (request = new AbortController());
  const page = await fetchPage(signal).catch(() => null);
  if (signal.aborted) return;
  if (page?.getElementById("board")) return show(page);
  if (!page) fail(field, NO_CONNECTION[field]);
  else fail(field, page.querySelector("main .lead")?.textContent ?? WENT_WRONG[field]);
}

function fail(field, message) {
  FIELDS.forEach(giveBack);
  byId(`${field}-fault`).textContent = message;
  showFault(field);
}

function show(page) {
  const rowCount = byId("rows").children.length;
  showRows(page.getElementById("rows"));
  for (const part of page.querySelectorAll("[data-refreshed]")) byId(part.id).replaceWith(part);
  byId("announcement").textContent = page.getElementById("announcement").textContent;
  history.replaceState(null, "", document.querySelector("[rel=bookmark]").href);
  document.body.classList.remove("stale");
  for (const field of FIELDS.filter((each) => waiting[each].length)) {
    if (byId(`${field}-fault`).textContent) {
      giveBack(field);
      showFault(field);
    } else {
      setWaiting(field, []);
      if (field === "add") showAdded(byId("rows").children[rowCount]);
      else showTried();
    }
  }
}

// The tiles stay in place unless the rows changed, and focus stays on the one in use.
function showRows(rows) {
  const ids = (list) => [...list.querySelectorAll("[id]")].map((part) => part.id).join();
  if (ids(rows) === ids(byId("rows"))) return;
  const inUse = [...byId("rows").querySelectorAll("button")].indexOf(document.activeElement);
  byId("rows").replaceWith(rows);
  rows.querySelectorAll("button")[inUse]?.focus();
}

function showFault(field) {
  const fault = byId(`${field}-fault`);
  byId("announcement").textContent = fault.textContent;
  fault.scrollIntoView({ block: "nearest" });
}

// The colours come next, and on a phone this puts the keyboard away.
function showAdded(row) {
  addedAt = performance.now();
  const movedOn = document.activeElement.matches(".tile, #try") || byId("add").value;
  if (!movedOn) row?.querySelector(".tile").focus();
}

function showTried() {
  // A phone's keyboard would cover the result.
  if (matchMedia("(hover: none)").matches && !byId("try").value) byId("trial").focus({ preventScroll: true });
  byId("trial-form").scrollIntoView({ block: "nearest" });
  document.querySelector(".verdicts li:last-child")?.scrollIntoView({ block: "nearest" });
}

function setWaiting(field, texts) {
  waiting[field] = texts;
  const sending = fill(gettext("Sending {words}…"), { words: capitals(texts.join(" ")) });
  byId(`${field}-waiting`).textContent = texts.length ? sending : "";
}

function giveBack(field) {
  byId(field).value = [...waiting[field], byId(field).value].join(" ").trim();
  setWaiting(field, []);
}

function send(field, text) {
  if (text && !waiting[field].includes(text)) setWaiting(field, [...waiting[field], text]);
  refresh(field);
}

function paint(tile, colour) {
  const label = `${capitals(tile.textContent)}, ${MEANINGS[colour]}`;
  tile.dataset.colour = colour;
  tile.setAttribute("aria-label", label);
  byId("announcement").textContent = label;
  const tiles = tile.parentNode;
  const colours = [...tiles.children].map((each) => each.dataset.colour).join("");
  tile.closest("li").querySelector("input").value = `${tiles.dataset.word}-${colours}`;
  cancelRefresh();
  timer = setTimeout(refresh, PAUSE_MS);
}

function remove(item) {
  const form = item.closest("form");
  item.remove();
  form.focus({ preventScroll: true });
  refresh(form === board ? "add" : "try");
}

// Another list has its own capitals, so the whole page is loaded again.
function openOnChosenList(select) {
  const query = new URLSearchParams(new FormData(board));
  // Back may bring this page up as it was left.
  for (const option of select.options) option.selected = option.defaultSelected;
  location.assign(`${board.action}?${query}`);
}

document.addEventListener("click", ({ target, detail }) => {
  if (target.matches("button.tile")) paint(target, NEXT_COLOUR[target.dataset.colour]);
  // By a double click's second half, another row's button may be under the pointer.
  if (detail > 1) return;
  if (target.matches("[data-remove]")) remove(target.closest("li"));
  if (target.matches("[data-add]")) send("add", target.dataset.add);
});

board.addEventListener("keydown", (event) => {
  const tile = event.target;
  if (!tile.matches("button.tile") || event.ctrlKey || event.metaKey || event.altKey) return;
  // The second half of a double Enter in the field arrives on the new row's first tile.
  if (event.key === "Enter" && performance.now() - addedAt < DOUBLE_PRESS_MS) event.preventDefault();
  // A keyboard for another script has no G, Y or B, so the keys in their places serve.
  const colour = /^[ -~]+$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (colour in MEANINGS) {
    event.preventDefault();
    paint(tile, colour);
    (tile.nextElementSibling ?? byId("add")).focus();
  }
  const [back, onward] = tile.parentNode.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  if (event.key === onward) tile.nextElementSibling?.focus();
  if (event.key === back) tile.previousElementSibling?.focus();
});

board.addEventListener("change", ({ target }) => {
  if (target.type === "checkbox") refresh();
  if (target.name === "list") openOnChosenList(target);
});

// A field of one line drops a paste's line ends, which tell a footer from the guesses.
byId("add").addEventListener("paste", (event) => {
  const lines = event.clipboardData.getData("text").trim().split(/[\r\n]+/);
  if (lines.length === 1) return;
  event.preventDefault();
  const input = event.target;
  const text = lines.join(LINE_SEPARATOR).slice(0, input.maxLength);
  input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
});

for (const field of FIELDS) {
  const input = byId(field);
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    send(field, text);
  });
}
