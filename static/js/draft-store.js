// Where drafts live. A tab has its own copy, and a shared one under the draft's id outlasts the tab.

const OWN = "sessionStorage";
const SHARED = "localStorage";
const ownName = (key) => `draft:${key}`;
const sharedName = (key, id) => `draft:${key}:${id}`;

function read(store, name) {
  try {
    return JSON.parse(window[store].getItem(name));
  } catch {
    return null;
  }
}

// No draft removes it. False where storage is blocked or full.
function write(store, name, draft) {
  try {
    window[store].removeItem(name);
    if (draft) window[store].setItem(name, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

export const newId = () => Math.random().toString(36).slice(2);
export const ownDraft = (key) => read(OWN, ownName(key));
export const sharedDraft = (key, id) => read(SHARED, sharedName(key, id));

export function latestDraft(key) {
  try {
    const names = Object.keys(window[SHARED]).filter((name) => name.startsWith(sharedName(key, "")));
    return names.map((name) => read(SHARED, name)).sort((a, b) => b.savedAt - a.savedAt)[0];
  } catch {
    return null;
  }
}

/** False if it could not be kept in both places. */
export function keep(key, draft) {
  const kept = [write(OWN, ownName(key), draft), write(SHARED, sharedName(key, draft.id), draft)];
  return kept.every(Boolean);
}

export function drop(key, id) {
  write(OWN, ownName(key), null);
  write(SHARED, sharedName(key, id), null);
}
