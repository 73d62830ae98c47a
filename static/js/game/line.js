const element = document.getElementById("line");
const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function showLine({ played, average }) {
  element.querySelector("[data-played]").textContent = played.toLocaleString("en");
  element.querySelector("[data-average]").textContent = average?.toLocaleString("en", oneDecimal);
  element.querySelector("[data-has-average]").hidden = average === null;
}
