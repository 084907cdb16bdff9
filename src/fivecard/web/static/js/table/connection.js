/** A page's side of one table on the server: its version, its requests, and the wait for news. */

/** @import { Frame } from "./frame.js" */
import { sleep, toast } from "../page.js";
import { Refusal, request } from "../requests.js";

/** @typedef {{ id: string, version: number, frames: Frame[], [more: string]: any }} Answer */

const WAIT_SECONDS = 35;
const MOVE_SECONDS = 10;
const AFTER_REFUSAL_MS = 5000;

export class Connection {
  /** Requests go one at a time, each with the version that the one before left. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #watching = new AbortController();

  /** @param {Answer} first */
  constructor({ id, version, status }) {
    this.id = id;
    this.version = version;
    /** At a shared table, it stands for who is here and whether the clock runs. */
    this.status = status ?? 0;
  }

  /** Called with each answer of the server that is not out of date. @param {Answer} _answer */
  answered(_answer) {}

  /** Called with what has happened elsewhere, as in another tab. @param {Frame[]} _frames */
  heard(_frames) {}

  /** Called when the table is no more. Its page says so. */
  gone() {
    location.reload();
  }

  /**
   * Give the result of some requests, or if the server refuses, say why and give null.
   * @template T
   * @param {() => Promise<T>} work
   */
  async attempt(work) {
    try {
      return await work();
    } catch (error) {
      this.#refused(error);
      return null;
    }
  }

  /** @param {string} route Under the table's own. @param {object} body */
  post(route, body) {
    return this.#inTurn(`api/tables/${this.id}/${route}`, () => ({ ...body, version: this.version }));
  }

  /** Leave for the table that a request gives. @param {string} path @param {object} body */
  async moveTo(path, body) {
    this.#watching.abort();
    const answer = await this.#inTurn(path, () => body);
    this.watch();
    return answer;
  }

  /** Wait for news, again and again. A hidden tab does not, since a browser has few connections. */
  async watch() {
    this.#watching.abort();
    if (document.hidden) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    while (!signal.aborted) {
      try {
        await this.#listen(`?after=${this.version}&status=${this.status}`, signal);
      } catch (error) {
        if (signal.aborted) return;
        this.#refused(error);
        await sleep(AFTER_REFUSAL_MS);
      }
    }
  }

  /** Ask for news without waiting for any, as a hidden tab may. */
  refresh() {
    return this.#listen("");
  }

  /** @param {string} query @param {AbortSignal} [signal] */
  async #listen(query, signal) {
    const { id, version } = this;
    const answer = await request(`api/tables/${id}/frames${query}`, undefined, {
      signal,
      seconds: WAIT_SECONDS,
    });
    // News that starts from another version than this page will have is asked for again.
    for (let sending; sending !== this.#sending; await sending) sending = this.#sending;
    const after = answer.after ?? version;
    if (id !== this.id || after !== this.version) return;
    this.#adopt(answer);
    if (answer.version !== after && answer.frames.length) this.heard(answer.frames);
  }

  /** @param {string} path @param {() => object} body */
  #inTurn(path, body) {
    const { id } = this;
    const send = async () => this.#adopt(await request(path, body(), { seconds: MOVE_SECONDS }));
    const sent = this.#sending.then(() => (id === this.id ? this.attempt(send) : null));
    this.#sending = sent.catch(() => {});
    return sent;
  }

  /** @param {Answer} answer */
  #adopt(answer) {
    this.id = answer.id;
    this.version = answer.version;
    this.status = answer.status ?? 0;
    this.answered(answer);
    return answer;
  }

  /** @param {unknown} error */
  #refused(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) location.reload();
    else if (error.status === 404) this.gone();
    else if (error.status === 409) this.watch();
    else toast(error.message);
  }
}
