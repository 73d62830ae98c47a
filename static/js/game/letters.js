// The puzzle's alphabet, as the server describes it. The rules of spelling stay there.

const { typedAs, awkwardCapitals } = JSON.parse(document.getElementById("letters").textContent);
const letters = new Map(Object.entries(typedAs));

/** The letter that a character types, or undefined if the list has none for it. */
export const letterOf = (character) => letters.get(character);

export const capitals = (word) => [...word].map((letter) => awkwardCapitals[letter] ?? letter.toUpperCase()).join("");

/** The stylesheet makes the capitals, unless it would get them wrong. */
export function write(element, text) {
  const awkward = [...text].some((letter) => letter in awkwardCapitals);
  element.textContent = awkward ? capitals(text) : text;
  element.classList.toggle("as-written", awkward);
}
