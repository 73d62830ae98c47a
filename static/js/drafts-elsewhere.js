// Finds the text that was left unsent in the same form on other pages, such as an entry's editor.
// A form takes part by holding a [data-drafts-elsewhere], with a list and a template for its items.

import { keysUnder, ownDraft, sharedDrafts } from "./draft-store.js";

function latestWithText(key, form) {
  const holdsText = (draft) => [...form.querySelectorAll("textarea")].some(({ name }) => draft?.values[name]?.trim());
  return [ownDraft(key), ...sharedDrafts(key)].find(holdsText);
}

// Only a draft that chose one of this form's boards fits. A contest's draft chose none, and opening
// it here would send its code to a public board.
function fits({ values }, form) {
  return [...form.querySelectorAll("[type=radio]")].some(({ name, value }) => values[`${name}=${value}`]);
}

function list(notice, drafts) {
  for (const draft of drafts) {
    const item = notice.querySelector("template").content.cloneNode(true);
    const link = item.querySelector("a");
    link.href = draft.address;
    link.textContent = draft.values.name || link.textContent;
    const changed = new Date(draft.changedAt);
    item.querySelector("time").textContent = changed.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    notice.querySelector("ul").append(item);
  }
  notice.hidden = !drafts.length;
}

/**
 * Returns the key and draft from another page that this form should continue, if it has no text of
 * its own. The form's notice links to the other drafts.
 */
export function takeUpFromElsewhere(key, form) {
  const notice = form.querySelector("[data-drafts-elsewhere]");
  if (!notice) return null;
  const found = keysUnder(key)
    .map((other) => ({ key: other, draft: latestWithText(other, form) }))
    .filter(({ draft }) => draft)
    .sort((one, other) => other.draft.changedAt - one.draft.changedAt);
  const taken = latestWithText(key, form) ? null : found.find(({ draft }) => fits(draft, form));
  const rest = found.filter((each) => each !== taken && each.draft.address);
  list(notice, rest.map(({ draft }) => draft));
  return taken;
}
