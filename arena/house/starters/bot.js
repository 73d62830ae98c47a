// Plays the first word that still fits.

// history is like [["crane", "BYBBG"], ["moist", "BBBBB"]].
function guess(history, candidates, { hardMode, answers, guesses }) {
  return candidates[0];
}

async function main() {
  const { createInterface } = await import("node:readline");
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const words = async () => (await lines.next()).value?.split(" ").filter(Boolean);

  const hardMode = (await words())[2] === "hard";
  const game = { hardMode, answers: await words(), guesses: await words() };

  for (let turns = await words(); turns; turns = await words()) {
    const history = turns.map((turn) => turn.split("="));
    // Standard output is for guesses alone. Debug with console.error.
    console.log(guess(history, await words(), game));
  }
}

main();
