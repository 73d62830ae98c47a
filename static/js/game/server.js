import { csrfHeader } from "../csrf.js";
import { ASK_FOR_THIS_LANGUAGE, gettext, isInAnotherLanguage } from "../wording.js";

const { stateUrl, guessUrl, hardModeUrl, summaryUrl } = document.getElementById("board").dataset;
const TIMEOUT_MILLISECONDS = 10_000;
const LONGEST_PAUSE_MILLISECONDS = 5_000;

class SiteFault extends Error {}

async function request(url, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MILLISECONDS);
  const response = await fetch(url, { ...options, signal: patience.signal });
  if (response.status >= 500) throw new SiteFault();
  return response;
}

/** Null if it cannot be had just now. */
async function readOrNull(sending, read) {
  try {
    const response = await sending;
    return response.ok ? await read(response) : null;
  } catch {
    return null;
  }
}

function asPartOfThisPage(response) {
  // A finished game's page opens with its result.
  if (isInAnotherLanguage(response)) location.reload();
  return response.text();
}

const asJson = (response) => response.json();
export const fetchState = () => readOrNull(request(stateUrl), asJson);
export const fetchSummary = () => readOrNull(request(summaryUrl), asPartOfThisPage);
export const sendHardModeOff = () => readOrNull(write("DELETE", hardModeUrl), asJson);

/** Tries until the server answers. That is safe, since a word sent twice for one turn is one row. */
export async function sendGuess(guess, onFailure) {
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
    try {
      const response = await write("POST", guessUrl, JSON.stringify(guess));
      return { status: response.status, body: JSON.parse(await response.text()) };
    } catch (error) {
      onFailure(explanationOf(error));
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

function explanationOf(error) {
  // A reply that is not JSON is a proxy's error page.
  if (error instanceof SiteFault || error instanceof SyntaxError) {
    return gettext("The site has a problem. Your word is kept; trying again…");
  }
  if (error.name === "AbortError") return gettext("No answer from the site. Your word is kept; trying again…");
  return gettext("No connection. Your word is kept; trying again…");
}

async function write(method, url, body) {
  const send = () => {
    const headers = { "Content-Type": "application/json", ...csrfHeader(), ...ASK_FOR_THIS_LANGUAGE };
    return request(url, { method, body, headers });
  };
  const response = await send();
  // The CSRF cookie may have expired; fetching the state sets a new one.
  return response.status === 403 && (await fetchState()) ? send() : response;
}
