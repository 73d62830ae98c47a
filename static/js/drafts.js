// Keeps what was typed into a form that holds a [data-draft], until the server has accepted it.
// Load it also on the page that the form leads to, where sitekit/drafts.py's cookie is read.

// A tab has its own copy, so that two tabs keep two drafts. The shared one outlasts the tab.
const STORES = ["sessionStorage", "localStorage"];
const NEVER_KEPT = ["hidden", "password", "file"];

function read(store, key) {
  try {
    return JSON.parse(window[store].getItem(`draft:${key}`));
  } catch {
    return null;
  }
}

// No draft removes it. False where storage is blocked or full.
function write(store, key, draft) {
  try {
    window[store].removeItem(`draft:${key}`);
    if (draft) window[store].setItem(`draft:${key}`, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

function dropAccepted() {
  const key = document.cookie.match(/(?:^|; )accepted_draft=([^;]+)/)?.[1];
  if (!key) return;
  // What was typed after the sending is a new draft.
  for (const store of STORES) if (read(store, key)?.sent) write(store, key, null);
  document.cookie = "accepted_draft=; path=/; max-age=0";
}

const isChoice = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isChoice(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (field) => (isChoice(field) ? "checked" : "value");

function keepDraft(notice) {
  const key = notice.dataset.draft;
  const form = notice.closest("form");
  const fields = [...form.querySelectorAll("input, select, textarea")].filter(
    (field) => field.name && !NEVER_KEPT.includes(field.type),
  );
  const values = () => Object.fromEntries(fields.map((one) => [nameOf(one), one[stateOf(one)]]));
  const announce = () => form.dispatchEvent(new Event("input"));
  let atRisk = false;

  function save(sent) {
    const kept = STORES.map((store) => write(store, key, { values: values(), sent }));
    atRisk = !sent && kept.includes(false);
  }

  function restore(draft) {
    const served = JSON.stringify(values());
    for (const field of fields) {
      field[stateOf(field)] = draft.values[nameOf(field)] ?? field[stateOf(field)];
    }
    notice.hidden = JSON.stringify(values()) === served;
    announce();
  }

  function discard() {
    if (!confirm("Discard your draft?")) return;
    form.reset();
    announce();
    for (const store of STORES) write(store, key, null);
    notice.hidden = true;
    atRisk = false;
  }

  const draft = STORES.map((store) => read(store, key)).find((found) => found?.values);
  if (draft) restore(draft);
  form.addEventListener("input", () => save(false));
  form.addEventListener("submit", () => save(true));
  notice.querySelector("button").addEventListener("click", discard);
  addEventListener("beforeunload", (event) => {
    if (atRisk) event.preventDefault();
  });
}

dropAccepted();
document.querySelectorAll("[data-draft]").forEach(keepDraft);
