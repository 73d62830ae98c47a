// Keeps what was typed into a form that holds a [data-draft], until the server has accepted it.
// Load it also on the page that the form leads to, where sitekit/drafts.py's cookie is read.
// A field marked [data-ready-made] holds nobody's work just now, and is left out.
// The form hears "refill" when its fields have been set from here.

import { end, keep, newId, ownDraft, sharedDraft, sharedDrafts } from "./draft-store.js";
import { takeUpFromElsewhere } from "./drafts-elsewhere.js";
import { home } from "./home.js";
import { gettext } from "./wording.js";

const NEVER_KEPT = ["hidden", "password", "file"];
// A browser rewrites other fields, such as a time, so those differ from the page's even untouched.
const KEPT_AS_WRITTEN = ["text", "textarea", "number"];

function endAccepted() {
  const key = document.cookie.match(/(?:^|; )accepted_draft=([^;]+)/)?.[1];
  if (!key) return;
  // End the draft only if it is unchanged since it was sent. Anything typed later is kept.
  const draft = ownDraft(key);
  if (draft?.sent) end(key, draft);
  document.cookie = `accepted_draft=; path=${home.pathname}; max-age=0`;
}

const isChoice = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isChoice(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (field) => (isChoice(field) ? "checked" : "value");
const valuesOf = (fields) => Object.fromEntries(fields.map((one) => [nameOf(one), one[stateOf(one)]]));
const isTypedIn = (field) => KEPT_AS_WRITTEN.includes(field.type) && field.value !== field.defaultValue;
const blankDraft = () => ({ id: newId(), values: {}, changedAt: Date.now() });

function keepDraft(notice) {
  const form = notice.closest("form");
  const taken = takeUpFromElsewhere(notice.dataset.draft, form);
  let key = taken?.key ?? notice.dataset.draft;
  form.elements.draft.value = key;
  const fields = [...form.querySelectorAll("input, select, textarea")].filter(
    (field) => field.name && !NEVER_KEPT.includes(field.type),
  );
  const work = () => fields.filter((field) => !field.hasAttribute("data-ready-made"));
  const announce = () => form.dispatchEvent(new Event("refill"));
  let draft = taken?.draft ?? ownDraft(key) ?? sharedDrafts(key).find((each) => changedBy(each).length) ?? blankDraft();
  let atRisk = false;

  function changedBy({ values, query }) {
    // A value in a newly followed link, such as a board, wins over the draft's older choice.
    const asked = new URLSearchParams(query === location.search ? "" : location.search);
    const differs = (field) => nameOf(field) in values && values[nameOf(field)] !== field[stateOf(field)];
    return fields.filter((field) => differs(field) && !asked.has(field.name));
  }

  function save(news) {
    // A draft that was taken up from another page keeps that page's address.
    if (key === notice.dataset.draft) draft.address = location.pathname + location.search;
    draft = { ...draft, values: valuesOf(work()), query: location.search, ...news };
    atRisk = !keep(key, draft) && !draft.sent;
  }

  const saveEdit = () => save({ sent: false, changedAt: Date.now() });

  // If another tab has changed or ended this draft, give this tab's version a new id, so that both
  // survive.
  function partWays() {
    const shared = sharedDraft(key, draft.id);
    if (!shared || (shared.changedAt === draft.changedAt && !shared.ended)) return;
    draft = { ...draft, id: newId() };
    if (ownDraft(key)) keep(key, draft);
  }

  function restore() {
    const changed = changedBy(draft);
    for (const field of changed) field[stateOf(field)] = draft.values[nameOf(field)];
    notice.hidden = !changed.length;
    announce();
  }

  function discard() {
    if (!confirm(gettext("Discard your draft?"))) return;
    end(key, draft);
    draft = blankDraft();
    form.reset();
    key = form.elements.draft.value = notice.dataset.draft;
    announce();
    notice.hidden = true;
    atRisk = false;
  }

  // After Back, the browser would put its own older memory of the fields over the draft.
  form.autocomplete = "off";
  restore();
  // On a slow connection, people type before this script arrives.
  if (notice.hidden && fields.some(isTypedIn)) saveEdit();
  addEventListener("storage", partWays);
  addEventListener("pageshow", partWays);
  form.addEventListener("input", saveEdit);
  // A field is read-only while a file takes its place, so the server will not have accepted its text.
  form.addEventListener("submit", () => save({ sent: !work().some((field) => field.readOnly) }));
  notice.querySelector("button").addEventListener("click", discard);
  addEventListener("beforeunload", (event) => {
    if (atRisk) event.preventDefault();
  });
}

endAccepted();
document.querySelectorAll("[data-draft]").forEach(keepDraft);
