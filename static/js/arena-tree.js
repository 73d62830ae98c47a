// Unfolds a branch in place. Until it has loaded, or if it cannot, the branch holds a link.

async function unfold(branch) {
  const url = branch.dataset.branchesUrl;
  const link = branch.querySelector(":scope > p");
  if (!url || !link || !branch.open) return;
  const reply = await fetch(url).catch(() => null);
  if (!reply?.ok) return;
  link.replaceWith(document.createRange().createContextualFragment(await reply.text()));
}

// Toggle events do not bubble, so they are caught on the way down.
document.querySelector(".branches").addEventListener("toggle", (event) => unfold(event.target), true);
// On a slow connection, a branch may have been opened before this script arrived.
document.querySelectorAll(".branches details[open]").forEach(unfold);
