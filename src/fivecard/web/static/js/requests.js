/** Requests to the server, and what happens while it cannot be reached. */

import { labels } from "./labels.js";
import { address, ask, sleep, toast } from "./page.js";

const LOST = "The connection is lost. Trying again…";
const NOT_SENT = "The connection was lost, so please try that again.";
const LONGEST_RETRY_MS = 3000;
/** By `X-Page` the server knows not to end a page's wait with that page's own move. */
const PAGE = Math.random().toString(36).slice(2);
const GIVES_UP = "X-Gives-Up";

export class Refusal extends Error {
  /** @param {string} message @param {number} status It is 0 if the server never answered. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Get JSON, or with a body, post it. A lost request is sent again once the server is back, if it is a
 * question or names a `version`, since only those cannot take effect twice.
 * If the server says that it would give up a game, the player is asked. A form gives the `url` it leads to.
 * @param {string} path
 * @param {object} [body] JSON, or a form's `URLSearchParams`.
 * @param {{ signal?: AbortSignal, seconds?: number }} options After `seconds`, it counts as lost.
 * @returns {Promise<any>}
 */
export async function request(path, body, { signal, seconds = 90 } = {}) {
  const isForm = body instanceof URLSearchParams;
  const headers = new Headers({ "X-Page": PAGE, ...(!isForm && { "Content-Type": "application/json" }) });
  const sent = { method: body ? "POST" : "GET", headers, body: isForm ? body : JSON.stringify(body) };
  for (;;) {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = setTimeout(abort, 1000 * seconds);
    signal?.addEventListener("abort", abort);
    try {
      // With its cache in play, a browser holds back one tab's wait until another's like it is answered.
      const response = await fetch(address(path), { ...sent, cache: "no-store", signal: attempt.signal });
      if (response.ok && response.redirected) return { url: response.url };
      // A proxy's own error page is not JSON, so it counts as a lost connection.
      const answer = await response.json();
      if (response.ok) return answer;
      if (response.headers.has(GIVES_UP)) {
        if (!(await ask(labels.LEAVE_YOUR_GAME, answer.error, labels.LEAVE_IT)))
          throw new Refusal("", response.status);
        headers.set(GIVES_UP, response.headers.get(GIVES_UP) ?? "");
        continue;
      }
      if (response.status !== 429 || body) throw new Refusal(answer.error, response.status);
      // Another slow job of this player's is running.
      await sleep(1000 * Number(response.headers.get("Retry-After") ?? 1));
      continue;
    } catch (error) {
      if (error instanceof Refusal || signal?.aborted) throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
    if (body && !("version" in body)) throw new Refusal(NOT_SENT, 0);
    reconnecting ??= reconnect();
    await reconnecting;
  }
}

/** @type {Promise<void> | null} */
let reconnecting = null;

async function reconnect() {
  for (let delay = 250; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
    await sleep(delay);
    const probe = fetch(address("manifest.json"), { signal: AbortSignal.timeout(5000) });
    if ((await probe.catch(() => null))?.ok) break;
    toast(LOST, true);
  }
  toast("");
  reconnecting = null;
}
