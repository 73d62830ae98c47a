// During a game the switch is that game's mode. Before and after, it is the choice for the next.

import { gettext } from "../wording.js";
import { element as board } from "./board.js";
import { onChangeElsewhere, recall, remember } from "./memory.js";
import { sendHardModeOff } from "./server.js";

const control = document.getElementById("hard-mode");
const hint = document.getElementById("hard-mode-hint");
let state;
let chosen;
// The game and its guesses when hard mode was switched off. If that request was lost, it is sent
// again.
let switchedOffAt;

const isUnderWay = () => state.game.status === "playing" && state.game.rows.length > 0;
const gameSoFar = () => `${board.dataset.game}:${state.game.rows.map(({ word }) => word)}`;
const wasSwitchedOff = () => Boolean(switchedOffAt) && gameSoFar().startsWith(switchedOffAt);

/** The mode to send with a guess. Null keeps the server's, in case another device has switched it off. */
export const wanted = () => (isUnderWay() && control.checked ? null : control.checked);

export function follow(latest) {
  state = latest;
  // The switch-off was in an earlier game of this puzzle in this browser, such as another
  // account's.
  if (!state.game.rows.length && switchedOffAt?.startsWith(gameSoFar())) setSwitchedOffAt(null);
  if (isUnderWay() && state.game.hard_mode && wasSwitchedOff()) sendHardModeOff();
  show();
}

function show() {
  control.checked = isUnderWay() ? state.game.hard_mode && !wasSwitchedOff() : chosen;
  control.disabled = isUnderWay() && !control.checked;
  if (state.game.status !== "playing") hint.textContent = gettext("This sets it for your next game.");
  else if (isUnderWay() && control.checked) hint.textContent = gettext("Once off, it stays off for this game.");
  else hint.textContent = gettext("Switch it on before your first guess.");
}

function setSwitchedOffAt(game) {
  switchedOffAt = game;
  remember("hardModeOffAt", game);
}

function recallChoices() {
  chosen = Boolean(recall("hardMode"));
  switchedOffAt = recall("hardModeOffAt");
}

control.addEventListener("change", () => {
  chosen = control.checked;
  remember("hardMode", chosen);
  if (isUnderWay()) setSwitchedOffAt(gameSoFar());
  follow(state);
});

recallChoices();
onChangeElsewhere(() => {
  recallChoices();
  show();
});
