// Checks the upload form's files. A contest may leave out the editor, or the attached source.

const form = document.querySelector("form.upload");
const { code, file, attached_source: attached } = form.elements;

// The server refuses these without reading them, which browsers can report as a lost connection.
function limit(field, maxBytes, message) {
  field.setCustomValidity(field.files[0]?.size > Number(maxBytes) ? message : "");
}

function checkFiles() {
  limit(file, form.dataset.maxBytes, form.dataset.tooLarge);
  if (!attached) return;
  // The editor's text is never a module, so it has no source to attach.
  const usesEditor = Boolean(code) && !file.files.length;
  if (usesEditor) attached.value = "";
  attached.closest(".field").hidden = usesEditor;
  limit(attached, form.dataset.maxAttachedBytes, form.dataset.attachedTooLarge);
}

form.addEventListener("input", checkFiles);
form.addEventListener("refill", checkFiles);
// Going Back refills the file fields without an input event.
addEventListener("pageshow", checkFiles);
checkFiles();
