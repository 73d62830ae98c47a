const toastElement = document.getElementById("toast");
const announcer = document.getElementById("announcer");
const TOAST_MILLISECONDS = 2500;
let timer;

export function toast(text, { stays = false } = {}) {
  clearTimeout(timer);
  toastElement.textContent = text;
  if (!stays) timer = setTimeout(() => (toastElement.textContent = ""), TOAST_MILLISECONDS);
}

/** For screen readers only. */
export function announce(text) {
  announcer.textContent = text;
}

/** Calls `onRead` once the page's notices, if any, are dismissed, so that no dialog covers them. */
export function afterNotices(onRead) {
  const dismiss = document.getElementById("dismiss-notices");
  if (!dismiss) return onRead();
  dismiss.addEventListener("click", () => {
    dismissNotices();
    onRead();
  });
}

export function dismissNotices() {
  document.getElementById("notices")?.remove();
}
