// One game's flow: keys in, guesses out, and the server's state on the page.

import { fill, gettext, ngettext } from "../wording.js";
import * as board from "./board.js";
import { setClock, startClock } from "./clock.js";
import { onComposing } from "./composer.js";
import { endCountdown } from "./countdown.js";
import { offerHelpOnce, offerResult, showResult } from "./dialogs.js";
import * as hardMode from "./hard-mode.js";
import { goToNewDay, offerNewDay, showDay } from "./heading.js";
import { colourKeys, offerAccents, onKey } from "./keyboard.js";
import { capitals, withFinalForm, write } from "./letters.js";
import { showLine } from "./line.js";
import { recall, remember } from "./memory.js";
import { afterNotices, announce, dismissNotices, toast } from "./messages.js";
import { fetchState, sendGuess } from "./server.js";
import { recallTyped, rememberTyped } from "./typed-letters.js";

const REFRESH_MILLISECONDS = 60_000;
const DOUBLE_TAP_MILLISECONDS = 500;

let state = JSON.parse(document.getElementById("state").textContent);
// The keys and the help on this page are this list's.
const LIST_KEY = state.word_list.key;
// A practice game belongs to no day, so it has no line and no midnight.
const IS_DAILY = "date" in state;
const IS_SIGNED_IN = "signedIn" in board.element.dataset;
let typed = "";
let composing = "";
// While a guess is on its way, keys wait here, so that a quick typist loses none.
let waitingKeys = null;
// An Enter straight after an accepted word is taken for a double press, and ignored.
let justAccepted = false;

const isPlaying = () => state.game.status === "playing";
const position = () => `${board.element.dataset.game}:${state.game.rows.length}`;

function setTyped(letters) {
  typed = isPlaying() ? letters : "";
  rememberTyped(position(), LIST_KEY, typed);
  board.draw(state.game.rows, typed, isPlaying() ? composing : "");
  offerAccents(typed);
}

function setComposing(text) {
  composing = text;
  setTyped(typed);
}

function press(key) {
  dismissNotices();
  if (waitingKeys) return waitingKeys.push(key);
  if (justAccepted && key === "Enter") return;
  justAccepted = false;
  if (!isPlaying()) key === "Enter" && showResult();
  else if (key === "Enter") submit();
  else if (key === "Backspace") setTyped([...typed].slice(0, -1).join(""));
  else if ([...typed].length < board.wordLength) setTyped(typed + key);
}

async function submit() {
  if ([...typed].length < board.wordLength) return refuse(gettext("Not enough letters"));
  const row = state.game.rows.length;
  waitingKeys = [];
  board.move(row, "wait");
  const guess = { word: typed, turn: row + 1, hard_mode: hardMode.wanted(), list_key: LIST_KEY };
  const { status, body } = await sendGuess(guess, (explanation) => {
    waitingKeys = [];
    toast(explanation, { stays: true });
  });
  const keys = waitingKeys;
  waitingKeys = null;
  if (status === 200) {
    toast("");
    accept(body, row);
    if (isPlaying()) keys.forEach(press);
  } else if (body.code === "list_changed") {
    loadNewList();
  } else if (status === 401) {
    // On a site for members only, this leads through the sign-in page and back.
    location.reload();
  } else if (status === 409) {
    refuse(gettext("This game moved on in another tab"));
    refresh();
  } else {
    refuse(body.message);
  }
}

function loadNewList() {
  remember("listChanged", true);
  location.reload();
}

// Whether the server's game continues the one on the page. If it lacks rows, it is another
// player's.
const continues = ({ game }) => state.game.rows.every((row, turn) => row.word === game.rows[turn]?.word);

function loadOtherGame() {
  remember("wasSignedIn", IS_SIGNED_IN);
  location.reload();
}

function explainReload() {
  const [listChanged, wasSignedIn] = [recall("listChanged"), recall("wasSignedIn")];
  remember("listChanged", false);
  remember("wasSignedIn", null);
  if (listChanged) toast(gettext("This puzzle has moved to another word list. You lost no turn."), { stays: true });
  if (wasSignedIn && !IS_SIGNED_IN) {
    toast(gettext("You are signed out. Sign in to get your game back."), { stays: true });
  }
}

function refuse(message) {
  toast(message);
  board.move(state.game.rows.length, "shake");
}

async function accept(reply, row) {
  const { rows, status } = reply.game;
  justAccepted = true;
  adopt(reply, "");
  announce(`${board.spoken(rows[row])}. ${outcome()}`);
  await board.move(row, "flip");
  showWhatIsKnown();
  if (status === "playing") return;
  toast(outcome());
  // With no motion to wait for, the dialog would open under the second tap of a double tap.
  const secondTap = new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MILLISECONDS));
  await Promise.all([secondTap, status === "won" && board.move(rows.length - 1, "cheer")]);
  justAccepted = false;
  showResult();
}

function outcome() {
  const { status, rows, answer } = state.game;
  if (status === "won") {
    return fill(ngettext("Solved in {count}!", "Solved in {count}!", rows.length), { count: rows.length });
  }
  return status === "lost" ? fill(gettext("The word was {answer}"), { answer: capitals(withFinalForm(answer)) }) : "";
}

function adopt(latest, letters) {
  const dayHasTurned = state.is_today && !latest.is_today;
  state = latest;
  setTyped(letters);
  if (IS_DAILY) {
    showLine(state.line);
    setClock(state.seconds_to_next_word);
    showDay(state);
  }
  hardMode.follow(state);
  offerResult(!isPlaying());
  if (dayHasTurned) greetNewDay();
}

// Separate from `adopt`, because after a guess this must wait until the tiles have turned.
function showWhatIsKnown() {
  colourKeys(state.game.rows);
  write(document.getElementById("answer"), state.game.answer ? `· ${withFinalForm(state.game.answer)}` : "");
}

function greetNewDay() {
  if (!state.game.rows.length) return goToNewDay();
  offerNewDay();
  endCountdown();
  // A reload must keep a game that began before midnight.
  if (isPlaying()) history.replaceState(null, "", board.element.dataset.pageUrl);
}

async function refresh() {
  const before = state;
  const latest = await fetchState();
  // A guess made meanwhile has, or will have, the newer state.
  if (!latest || state !== before || waitingKeys) return;
  if (latest.word_list.key !== LIST_KEY) return loadNewList();
  if (!continues(latest)) return loadOtherGame();
  adopt(latest, typed);
  showWhatIsKnown();
}

adopt(state, recallTyped(position(), LIST_KEY));
showWhatIsKnown();
explainReload();
afterNotices(() => {
  if (!isPlaying()) showResult();
  else if (!state.game.rows.length) offerHelpOnce();
});

onComposing(setComposing);
onKey(press);
if (IS_DAILY) startClock(refresh);
setInterval(() => document.hidden || refresh(), REFRESH_MILLISECONDS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
