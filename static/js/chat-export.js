const form = document.getElementById("export-form");
const status = document.getElementById("export-status");
const input = form.elements.file;

// A browser shows the server's refusal only after it has tried to send the whole file.
input.addEventListener("change", () => {
  const isTooLarge = input.files[0]?.size > Number(input.dataset.maxBytes);
  input.setCustomValidity(isTooLarge ? input.dataset.tooLarge : "");
  if (isTooLarge) input.reportValidity();
});

form.addEventListener("submit", () => {
  status.textContent = status.dataset.sending;
});

addEventListener("pageshow", () => {
  status.textContent = "";
});
