// Adds indentation for Python to a textarea, and counts bytes. Tab still moves the focus.

const INDENT = "    ";

const form = document.querySelector("form.upload");
const { code, file } = form.elements;
const removeFile = form.querySelector("[data-remove-file]");
const starters = [...document.querySelectorAll(".starter-tabs a")];

function showSize() {
  const [chosen] = file.files;
  const bytes = chosen ? chosen.size : new Blob([code.value]).size;
  const size = `${bytes.toLocaleString("en")} bytes`;
  form.querySelector("[data-size]").textContent = chosen ? `${chosen.name}: ${size}` : size;
  // A disabled field is not sent, so a refusal could not bring its text back.
  code.readOnly = Boolean(chosen);
  removeFile.hidden = !chosen;
  const isTooLarge = !chosen && bytes > Number(form.dataset.maxBytes);
  code.setCustomValidity(isTooLarge ? form.dataset.tooLarge : "");
}

// Unlike setRangeText, this keeps the undo history.
const type = (text) => document.execCommand("insertText", false, text);
const lineStart = () => code.value.slice(0, code.selectionStart).lastIndexOf("\n") + 1;

function breakLine() {
  const line = code.value.slice(lineStart(), code.selectionStart);
  type(`\n${line.match(/^\s*/)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
}

function shiftLines(shift) {
  const start = lineStart();
  const end = `${code.value}\n`.indexOf("\n", Math.max(code.selectionEnd - 1, code.selectionStart));
  const lines = code.value.slice(start, end).split("\n").map(shift).join("\n");
  const hadSelection = code.selectionStart < code.selectionEnd;
  code.setSelectionRange(start, end);
  type(lines);
  if (hadSelection) code.setSelectionRange(start, start + lines.length);
}

const KEYS = {
  Enter: breakLine,
  "Ctrl+Enter": () => form.querySelector("[type=submit]").click(),
  "Ctrl+]": () => shiftLines((line) => INDENT + line),
  "Ctrl+[": () => shiftLines((line) => line.replace(/^( {1,4}|\t)/, "")),
};

code.addEventListener("keydown", (event) => {
  // AltGr, which types brackets on many keyboards, arrives as Ctrl with Alt.
  if (event.altKey || event.isComposing) return;
  const action = KEYS[(event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

const holds = (starter) => code.value === starter.dataset.source;
const isOwnWork = () => code.value.trim() && !starters.some(holds);

function showState() {
  showSize();
  code.toggleAttribute("data-ready-made", !isOwnWork());
  for (const starter of starters) {
    if (holds(starter)) starter.setAttribute("aria-current", "true");
    else starter.removeAttribute("aria-current");
  }
}

function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function openStarter(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (isOwnWork() && !confirm("Replace what you have written with this starter?")) return;
  const starter = event.currentTarget;
  // An unedited starter is not saved as a draft, so put it in the address, where a reload finds it.
  if (starter.pathname === location.pathname) history.replaceState(null, "", starter.href);
  fill(code, starter.dataset.source);
}

for (const starter of starters) starter.addEventListener("click", openStarter);
file.after(removeFile);
removeFile.addEventListener("click", () => {
  fill(file, "");
  file.focus();
});
// Captured, so that the draft is saved after this.
form.addEventListener("input", showState, { capture: true });
form.addEventListener("refill", showState);
// Going Back refills the file field without an input event.
addEventListener("pageshow", showState);
form.querySelector("[data-keys]").hidden = false;
showState();
