// Stores drafts. Each tab has its own copy in sessionStorage, and a shared copy in localStorage,
// under the draft's id, outlasts the tab.

import { home } from "./home.js";

const OWN = "sessionStorage";
const SHARED = "localStorage";
// Storage belongs to the host, which may have several sites under prefixes.
const ownName = (key) => `${home.pathname.slice(1)}draft:${key}`;
const sharedName = (key, id) => `${ownName(key)}:${id}`;

function read(store, name) {
  try {
    return JSON.parse(window[store].getItem(name));
  } catch {
    return null;
  }
}

// Stores the draft, or removes it if `draft` is null. Returns false if storage is blocked or full.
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
export const sharedDraft = (key, id) => read(SHARED, sharedName(key, id));

export function ownDraft(key) {
  const own = read(OWN, ownName(key));
  const shared = own && sharedDraft(key, own.id);
  return shared?.ended && shared.changedAt === own.changedAt ? null : own;
}

/** The shared drafts under this key that have not been ended, the latest first. */
export function sharedDrafts(key) {
  try {
    const names = Object.keys(window[SHARED]).filter((name) => name.startsWith(sharedName(key, "")));
    const drafts = names.map((name) => read(SHARED, name)).filter((draft) => draft?.values);
    return drafts.sort((one, other) => other.changedAt - one.changedAt);
  } catch {
    return [];
  }
}

/** The stored keys that extend this one with more names, such as an entry's number. */
export function keysUnder(key) {
  try {
    const names = Object.keys(window[SHARED]).filter((name) => name.startsWith(`${ownName(key)}.`));
    return [...new Set(names.map((name) => name.split(":")[1]))];
  } catch {
    return [];
  }
}

/** False if it could not be kept in both places. */
export function keep(key, draft) {
  const kept = [write(OWN, ownName(key), draft), write(SHARED, sharedName(key, draft.id), draft)];
  return kept.every(Boolean);
}

/** Deletes the draft, and records that, so that another tab with the same version does not restore it. */
export function end(key, { id, changedAt }) {
  write(OWN, ownName(key), null);
  write(SHARED, sharedName(key, id), { changedAt, ended: true });
}
