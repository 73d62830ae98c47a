// Shows a block's words on tap or focus. A picture is one tab stop, and arrows move within it.
// Listeners are on the document, because the explorer replaces its pictures.

import { fill, ngettext } from "./wording.js";

const BLOCK = ".picture [role=option]";
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity, End: Infinity };

function select(block) {
  const holder = block.closest("[data-pictures]");
  holder.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
  block.parentNode.querySelector("[tabindex='0']").setAttribute("tabindex", "-1");
  block.setAttribute("aria-selected", "true");
  block.setAttribute("tabindex", "0");
  fillReadout(holder.querySelector(".readout"), block.parentNode.dataset.guess, block.dataset);
}

function fillReadout(readout, guess, { colours, words }) {
  readout.querySelectorAll(".tile").forEach((tile, place) => {
    tile.textContent = [...guess][place];
    tile.dataset.colour = colours[place];
  });
  const count = words.split(" ").length;
  readout.querySelector("[data-count]").textContent = fill(ngettext("{count} word", "{count} words", count), { count });
  readout.querySelector(".words").textContent = words;
  readout.hidden = false;
}

function neighbour(block, step) {
  const blocks = [...block.parentNode.children];
  return blocks[Math.max(0, Math.min(blocks.length - 1, blocks.indexOf(block) + step))];
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(BLOCK)) select(target);
});

document.addEventListener("click", ({ target }) => {
  const block = target.closest(BLOCK);
  const stepper = target.closest(".readout [data-step]");
  if (block) select(block);
  if (stepper) {
    const selected = stepper.closest("[data-pictures]").querySelector("[aria-selected=true]");
    select(neighbour(selected, Number(stepper.dataset.step)));
  }
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(BLOCK) || !(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour(event.target, STEPS[event.key]).focus();
});
