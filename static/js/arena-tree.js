// Unfolds a branch in place. Until it has loaded, or if it cannot, the branch holds a link.

async function unfold({ target: branch }) {
  const url = branch.dataset.branchesUrl;
  const link = branch.querySelector(":scope > p");
  if (!url || !link || !branch.open) return;
  const reply = await fetch(url).catch(() => null);
  if (!reply?.ok) return;
  link.replaceWith(document.createRange().createContextualFragment(await reply.text()));
}

// Toggle events do not bubble, so they are caught on the way down.
document.querySelector(".branches").addEventListener("toggle", unfold, true);
