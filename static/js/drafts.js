// Keeps what was typed into a form that holds a [data-draft], until the server has accepted it.
// Load it also on the page that the form leads to, where sitekit/drafts.py's cookie is read.
// A field marked [data-ready-made] holds nobody's work just now, and is left out.

import { drop, keep, latestDraft, newId, ownDraft, sharedDraft } from "./draft-store.js";

const NEVER_KEPT = ["hidden", "password", "file"];

function dropAccepted() {
  const key = document.cookie.match(/(?:^|; )accepted_draft=([^;]+)/)?.[1];
  if (!key) return;
  // What was typed after the sending is a new draft.
  const draft = ownDraft(key);
  if (draft?.sent) drop(key, draft.id);
  document.cookie = "accepted_draft=; path=/; max-age=0";
}

const isChoice = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isChoice(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (field) => (isChoice(field) ? "checked" : "value");
const valuesOf = (fields) => Object.fromEntries(fields.map((one) => [nameOf(one), one[stateOf(one)]]));
const areAlike = (values, others) => JSON.stringify(values) === JSON.stringify(others);

function keepDraft(notice) {
  const key = notice.dataset.draft;
  const form = notice.closest("form");
  const fields = [...form.querySelectorAll("input, select, textarea")].filter(
    (field) => field.name && !NEVER_KEPT.includes(field.type),
  );
  const work = () => fields.filter((field) => !field.hasAttribute("data-ready-made"));
  const announce = () => form.dispatchEvent(new Event("input"));
  let draft = ownDraft(key) ?? latestDraft(key) ?? { id: newId(), values: {} };
  let atRisk = false;

  function save(sent) {
    draft = { id: draft.id, sent, values: valuesOf(work()), query: location.search, savedAt: Date.now() };
    atRisk = !keep(key, draft) && !sent;
  }

  // Once another tab has taken this draft further, they are two.
  function partWays() {
    const shared = sharedDraft(key, draft.id);
    if (!shared || areAlike(shared.values, draft.values)) return;
    draft = { ...draft, id: newId() };
    if (ownDraft(key)) keep(key, draft);
  }

  function restore() {
    // What a newly followed link asks for, such as a board, comes before an older choice.
    const asked = new URLSearchParams(draft.query === location.search ? "" : location.search);
    const served = valuesOf(fields);
    for (const field of fields.filter(({ name }) => !asked.has(name))) {
      field[stateOf(field)] = draft.values[nameOf(field)] ?? field[stateOf(field)];
    }
    notice.hidden = areAlike(valuesOf(fields), served);
    announce();
  }

  function discard() {
    if (!confirm("Discard your draft?")) return;
    form.reset();
    announce();
    drop(key, draft.id);
    notice.hidden = true;
    atRisk = false;
  }

  restore();
  addEventListener("storage", partWays);
  addEventListener("pageshow", partWays);
  form.addEventListener("input", () => save(false));
  // A field is read-only while a file takes its place, so the server will not have accepted its text.
  form.addEventListener("submit", () => save(!work().some((field) => field.readOnly)));
  notice.querySelector("button").addEventListener("click", discard);
  addEventListener("beforeunload", (event) => {
    if (atRisk) event.preventDefault();
  });
}

dropAccepted();
document.querySelectorAll("[data-draft]").forEach(keepDraft);
