// The puzzle's alphabet, as the server describes it. The rules of spelling stay there.

const { typedAs, awkwardCapitals, lastLetters } = JSON.parse(document.getElementById("letters").textContent);
const letters = new Map(Object.entries(typedAs));

/** The letter that a character types, or undefined if the list has none for it. */
export const letterOf = (character) => letters.get(character);

/** A whole word as it is shown: its last letter takes its final form, if it has one. */
export const withFinalForm = (word) => word.replace(/.$/u, (last) => lastLetters[last] ?? last);

export const capitals = (word) => [...word].map((letter) => awkwardCapitals[letter] ?? letter.toUpperCase()).join("");

/** The stylesheet makes the capitals, unless it would get them wrong. */
export function write(element, text) {
  const awkward = [...text].some((letter) => letter in awkwardCapitals);
  element.textContent = awkward ? capitals(text) : text;
  element.classList.toggle("as-written", awkward);
}
