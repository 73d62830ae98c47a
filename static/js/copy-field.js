import { copy } from "./clipboard.js";
import { gettext } from "./wording.js";

for (const button of document.querySelectorAll("[data-copies]")) {
  const field = document.getElementById(button.dataset.copies);
  button.addEventListener("click", async () => {
    field.focus();
    field.select();
    button.textContent = (await copy(field.value)) ? gettext("Copied") : gettext("Selected");
  });
}
