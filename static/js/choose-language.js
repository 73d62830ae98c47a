// The choice in Settings. A form would put a CSRF token, and its cookie, on every page.

import { csrfHeader } from "./csrf.js";
import { home } from "./home.js";

const url = new URL("language/", home);

async function choose(language) {
  await fetch(url); // Sets the CSRF cookie.
  await fetch(url, { method: "POST", headers: csrfHeader(), body: new URLSearchParams({ language }) });
}

for (const button of document.querySelectorAll(".languages button")) {
  // After a failure, the reload shows the cause: no connection, or a language no longer offered.
  button.addEventListener("click", () => choose(button.value).catch(() => {}).then(() => location.reload()));
}
