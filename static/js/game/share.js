import { copy } from "../clipboard.js";
import { home } from "../home.js";
import { gettext } from "../wording.js";

/** The share sheet on a phone, else the clipboard, else the text itself, selected. */
export async function share(button) {
  const highContrast = document.documentElement.dataset.contrast === "high";
  const grid = highContrast ? button.dataset.highContrastText : button.dataset.text;
  const text = `${grid}\n\n${home}`;
  if (await offerToApps(text)) return;
  if (await copy(text)) {
    button.textContent = gettext("Copied");
    return;
  }
  const field = document.getElementById("share-text");
  field.closest(".field").hidden = false;
  field.value = text;
  field.rows = text.split("\n").length;
  field.focus();
  field.select();
}

async function offerToApps(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error.name === "AbortError";
  }
}
