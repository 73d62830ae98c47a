import { recall, remember } from "./memory.js";

const control = document.getElementById("hard-mode");
let game;

export const wanted = () => control.checked;

/** The server's word stands for a game under way, unless the switch has been turned off since. */
export function follow(latest) {
  const switchedOff = game?.hard_mode && !control.checked;
  game = latest;
  control.checked = game.rows.length ? game.hard_mode && !switchedOff : Boolean(recall("hardMode"));
  lock();
}

function lock() {
  control.disabled = game.status === "playing" && game.rows.length > 0 && !control.checked;
}

control.addEventListener("change", () => {
  remember("hardMode", control.checked);
  lock();
});
