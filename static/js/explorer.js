// Edits the explorer's board, asks the server for the page of the new position, and swaps in its parts.

const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" };
const MEANINGS = { B: "absent", Y: "elsewhere", G: "correct" };
// A row takes several taps, and the colours in between often fit no answer.
const PAUSE_MS = 350;

const byId = (id) => document.getElementById(id);
const board = byId("board");
let tried = byId("try").value;
let request, timer;

function cancelRefresh() {
  clearTimeout(timer);
  request?.abort();
}

async function fetchPage(added) {
  const query = new URLSearchParams(new FormData(board));
  query.set("add", added);
  query.set("try", tried);
  request = new AbortController();
  const response = await fetch(`${board.action}?${query}`, { signal: request.signal });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function report(message) {
  byId("add-fault").textContent = byId("announcement").textContent = message;
}

// Resolves to whether the position was shown, with the added word if there was one.
async function refresh(added = "") {
  cancelRefresh();
  document.body.classList.add("stale");
  let page;
  try {
    page = await fetchPage(added);
  } catch (error) {
    if (error.name !== "AbortError") report("No connection. Your rows are kept: press Add to try again.");
    return false;
  }
  if (!page.getElementById("board")) {
    report(page.querySelector("main .lead")?.textContent ?? "Something went wrong. Press Add to try again.");
    return false;
  }
  show(page);
  return !byId("add-fault").textContent;
}

function show(page) {
  const addFault = page.getElementById("add-fault").textContent;
  const announcement = addFault || page.getElementById("announcement").textContent;
  // The tiles stay in place unless the rows changed, so that focus stays on the one in use.
  const rows = page.getElementById("rows");
  const ids = (list) => [...list.querySelectorAll("[id]")].map((part) => part.id).join();
  if (ids(rows) !== ids(byId("rows"))) byId("rows").replaceWith(rows);
  for (const part of page.querySelectorAll("[data-refreshed]")) byId(part.id).replaceWith(part);
  byId("announcement").textContent = announcement;
  history.replaceState(null, "", document.querySelector("[rel=bookmark]").href);
  document.body.classList.remove("stale");
}

function paint(tile, colour) {
  const label = `${tile.textContent.toUpperCase()}, ${MEANINGS[colour]}`;
  tile.dataset.colour = colour;
  tile.setAttribute("aria-label", label);
  byId("announcement").textContent = label;
  const tiles = tile.parentNode;
  const colours = [...tiles.children].map((each) => each.dataset.colour).join("");
  tile.closest("li").querySelector("input").value = `${tiles.dataset.word}-${colours}`;
  cancelRefresh();
  timer = setTimeout(refresh, PAUSE_MS);
}

async function add(word) {
  if (!(await refresh(word)) || !word) return;
  byId("add").value = "";
  // The colours come next, and on a phone this puts the keyboard away.
  document.querySelector("#rows li:last-child .tile").focus();
}

function remove(row) {
  row.remove();
  board.focus();
  refresh();
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("button.tile")) paint(target, NEXT_COLOUR[target.dataset.colour]);
  else if (target.matches("[data-remove]")) remove(target.closest("li"));
  else if (target.matches("[data-add]")) add(target.dataset.add);
});

board.addEventListener("keydown", (event) => {
  const tile = event.target;
  if (!tile.matches("button.tile") || event.ctrlKey || event.metaKey || event.altKey) return;
  const colour = event.key.toUpperCase();
  if (colour in MEANINGS) {
    event.preventDefault();
    paint(tile, colour);
    (tile.nextElementSibling ?? byId("add")).focus();
  }
  if (event.key === "ArrowRight") tile.nextElementSibling?.focus();
  if (event.key === "ArrowLeft") tile.previousElementSibling?.focus();
});

board.addEventListener("change", ({ target }) => {
  if (target.type === "checkbox") refresh();
});

board.addEventListener("submit", (event) => {
  event.preventDefault();
  add(byId("add").value.trim());
});

byId("trial-form").addEventListener("submit", (event) => {
  event.preventDefault();
  tried = byId("try").value;
  refresh();
});
