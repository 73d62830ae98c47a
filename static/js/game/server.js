const { stateUrl, guessUrl, summaryUrl } = document.getElementById("board").dataset;
const TIMEOUT_MILLISECONDS = 10_000;
const LONGEST_PAUSE_MILLISECONDS = 5_000;

async function request(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  if (response.status >= 500) throw new Error(response.statusText);
  return response;
}

/** Null if it cannot be had just now. */
async function fetchOrNull(url, read) {
  try {
    const response = await request(url);
    return response.ok ? await read(response) : null;
  } catch {
    return null;
  }
}

export const fetchState = () => fetchOrNull(stateUrl, (response) => response.json());
export const fetchSummary = () => fetchOrNull(summaryUrl, (response) => response.text());

/** Tries until the server answers. That is safe, since a word sent twice for one turn is one row. */
export async function sendGuess(guess, onDropped) {
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
    try {
      let response = await post(guess);
      // The CSRF cookie may have expired; fetching the state sets a new one.
      if (response.status === 403 && (await fetchState())) response = await post(guess);
      return { status: response.status, body: await response.json() };
    } catch {
      onDropped();
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

function post(guess) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  return request(guessUrl, { method: "POST", headers, body: JSON.stringify(guess) });
}
