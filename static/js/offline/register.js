import { home } from "../home.js";

// Browsers have no service workers over plain HTTP, and may refuse one in a private window. The
// site then lacks only its offline page.
addEventListener("load", () => navigator.serviceWorker?.register(new URL("service-worker.js", home)).catch(() => {}));
