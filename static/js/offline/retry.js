// The offline page stands at the address that was asked for, so a reload goes on from there.
// A classic script, because the service worker keeps only the files that the page itself names.
addEventListener("DOMContentLoaded", () => {
  const PAUSE_MILLISECONDS = 3000;
  const { probeUrl, offlineUrl, homeUrl } = document.body.dataset;
  const goOn = () => (location.pathname === offlineUrl ? location.replace(homeUrl) : location.reload());

  // A reload that failed would make a screen reader begin again, so ask quietly first.
  async function probe() {
    const reply = await fetch(probeUrl, { method: "HEAD" }).catch(() => null);
    if (reply?.ok) goOn();
  }

  document.getElementById("retry").addEventListener("click", goOn);
  if (location.pathname === offlineUrl) return;
  addEventListener("online", probe);
  (function keepTrying() {
    setTimeout(() => probe().then(keepTrying), PAUSE_MILLISECONDS);
  })();
});
