// Keeps small values in localStorage across reloads. The game plays the same where storage is
// blocked.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Nothing depends on it.
  }
}

/** Calls back when another tab has remembered something. */
export function onChangeElsewhere(callback) {
  addEventListener("storage", callback);
}
