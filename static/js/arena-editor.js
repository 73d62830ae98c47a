// Makes a textarea bearable for Python, and counts bytes. Tab still moves the focus.

const INDENT = "    ";

const form = document.querySelector("form.upload");
const { code, file } = form.elements;

function showSize() {
  const [chosen] = file.files;
  const bytes = chosen ? chosen.size : new Blob([code.value]).size;
  const size = `${bytes.toLocaleString("en")} bytes`;
  form.querySelector("[data-size]").textContent = chosen ? `${chosen.name}: ${size}` : size;
  code.disabled = Boolean(chosen);
  // The server refuses these without reading them, which browsers can report as a lost connection.
  const fault = bytes > Number(form.dataset.maxBytes) ? form.dataset.tooLarge : "";
  file.setCustomValidity(chosen ? fault : "");
  code.setCustomValidity(chosen ? "" : fault);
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
  "Ctrl+Enter": () => form.requestSubmit(),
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

const hasUnsentEdits = () => code.value !== code.defaultValue;
document.querySelector(".starter-tabs").addEventListener("click", (event) => {
  if (!event.target.closest("a") || !hasUnsentEdits()) return;
  if (!confirm("Replace what you have written with this starter?")) event.preventDefault();
});

form.addEventListener("input", showSize);
form.querySelector("[data-keys]").hidden = false;
showSize();
