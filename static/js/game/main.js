// One game's flow: keys in, guesses out, and the server's state on the page.

import * as board from "./board.js";
import { setClock, startClock } from "./clock.js";
import { offerHelpOnce, offerResult, showResult } from "./dialogs.js";
import * as hardMode from "./hard-mode.js";
import { colourKeys, onKey } from "./keyboard.js";
import { showLine } from "./line.js";
import { recall, remember } from "./memory.js";
import { announce, toast } from "./messages.js";
import { fetchState, sendGuess } from "./server.js";

const REFRESH_MILLISECONDS = 60_000;

let state = JSON.parse(document.getElementById("state").textContent);
const openedOnItsDay = state.is_today;
let typed = "";
// While a guess is on its way, keys wait here, so that a quick typist loses none.
let waitingKeys = null;

const isPlaying = () => state.game.status === "playing";
const position = () => `${state.number}:${state.game.rows.length}`;

function setTyped(letters) {
  typed = isPlaying() ? letters : "";
  remember("draft", { position: position(), typed });
  board.draw(state.game.rows, typed);
}

function press(key) {
  if (waitingKeys) waitingKeys.push(key);
  else if (!isPlaying()) key === "Enter" && showResult();
  else if (key === "Enter") submit();
  else if (key === "Backspace") setTyped(typed.slice(0, -1));
  else if (typed.length < board.WORD_LENGTH) setTyped(typed + key);
}

async function submit() {
  if (typed.length < board.WORD_LENGTH) return refuse("Not enough letters");
  const row = state.game.rows.length;
  waitingKeys = [];
  board.move(row, "wait");
  const guess = { word: typed, turn: row + 1, hard_mode: hardMode.wanted() };
  const { status, body } = await sendGuess(guess, () => {
    waitingKeys = [];
    toast("No connection. Your word is kept; trying again…", { stays: true });
  });
  const keys = waitingKeys;
  waitingKeys = null;
  if (status === 200) {
    toast("");
    accept(body, row);
    if (isPlaying()) keys.forEach(press);
  } else if (status === 409) {
    refuse("This game moved on in another tab");
    refresh();
  } else {
    refuse(body.message);
  }
}

function refuse(message) {
  toast(message);
  board.move(state.game.rows.length, "shake");
}

async function accept(reply, row) {
  const { rows, status } = reply.game;
  adopt(reply, "");
  announce(`${board.spoken(rows[row])}. ${outcome()}`);
  await board.move(row, "flip");
  showWhatIsKnown();
  if (status === "playing") return;
  toast(outcome());
  if (status === "won") await board.move(rows.length - 1, "cheer");
  showResult();
}

function outcome() {
  const { status, rows, answer } = state.game;
  if (status === "won") return `Solved in ${rows.length}!`;
  return status === "lost" ? `The word was ${answer.toUpperCase()}` : "";
}

function adopt(latest, letters) {
  state = latest;
  setTyped(letters);
  showLine(state.line);
  setClock(state.seconds_to_next_word);
  hardMode.follow(state.game);
  offerResult(!isPlaying());
  if (openedOnItsDay && !state.is_today) greetNewDay();
}

// Apart from `adopt`, because after a guess it must wait until the tiles have turned.
function showWhatIsKnown() {
  colourKeys(state.game.rows);
  document.getElementById("answer").textContent = state.game.answer ? `· ${state.game.answer}` : "";
}

function greetNewDay() {
  const link = document.getElementById("new-day");
  if (!state.game.rows.length) return location.assign(link.href);
  link.hidden = false;
  // A reload must keep a game that began before midnight.
  if (isPlaying()) history.replaceState(null, "", board.element.dataset.pageUrl);
}

async function refresh() {
  const before = state;
  const latest = await fetchState();
  // A guess made meanwhile has, or will have, the newer state.
  if (!latest || state !== before || waitingKeys) return;
  adopt(latest, typed);
  showWhatIsKnown();
}

const draft = recall("draft");
adopt(state, draft?.position === position() ? draft.typed : "");
showWhatIsKnown();
if (!isPlaying()) showResult();
else if (!state.game.rows.length) offerHelpOnce();

onKey(press);
startClock(refresh);
setInterval(() => document.hidden || refresh(), REFRESH_MILLISECONDS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
