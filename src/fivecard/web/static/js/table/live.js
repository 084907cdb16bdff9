/** A game on the server, played at this table. A match between friends extends it. */

/** @import { Frame, Offer, Result } from "./frame.js" */
/** @import { Command } from "./menu.js" */
import {
  address,
  ask,
  button,
  closeSheet,
  element,
  fill,
  icon,
  iconButton,
  openSheet,
  toast,
} from "../page.js";
import { Refusal, request } from "../requests.js";
import { pace } from "./cards.js";
import { COMMANDS, openMenu, ownTiles } from "./menu.js";
import { celebrate, ResultSheet } from "./result.js";
import { TableView } from "./view.js";

/** @typedef {{ id: string, version: number, frames: Frame[], [more: string]: any }} Answer */
/** @typedef {{ answer: Answer, help: string[], odds_line: boolean, working: string }} Opening */

const WAIT_SECONDS = 35;
const MOVE_SECONDS = 10;
const DOUBLE_TAP_MS = 400;
const DEMO_SECONDS = { move: 0.8, round: 2.4, least: 0.2 };
const BEFORE_RESULT_MS = 900;

const sleep = (/** @type {number} */ milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export class LiveTable {
  /** @type {ResultSheet | null} */
  result = null;
  /** The latest frame shown, with its commands and status kept up to date. @type {Frame | null} */
  frame = null;
  /** Whether frames that come from elsewhere wait for those that are playing. */
  queuesNews = false;

  /** Requests go one at a time, each with the version that the one before left. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #watching = new AbortController();
  #stopDemo = button("button primary stop-demo", () => this.#setDemo(false), icon("stop"), "Stop demo");
  #inDemo = false;
  #demos = 0;
  #introduced = false;
  #commanded = { command: "", time: 0 };
  /** @type {Map<Command, HTMLButtonElement>} */
  #shortcuts = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {Opening} */
    this.opening = JSON.parse(root.dataset.opening ?? "");
    this.id = this.opening.answer.id;
    this.version = this.opening.answer.version;
    this.view = new TableView(root, {
      move: (move) => this.send("play", { move }),
      shown: (frame) => this.shown(frame),
    });
    this.#stopDemo.hidden = true;
    root.append(this.#stopDemo);
  }

  start() {
    const { answer } = this.opening;
    const menu = iconButton(
      "menu",
      "Menu",
      () => this.frame && openMenu(this, this.frame, this.tiles(this.frame)),
    );
    menu.setAttribute("aria-keyshortcuts", "m");
    this.view.root.querySelector(".top-bar")?.append(...this.barButtons(answer.frames[0]), menu);
    // The server is already at the next round while a showdown is on the screen.
    /** @type {Answer | null} */
    const unseen = JSON.parse(sessionStorage.getItem("unseen") ?? "null");
    const resumes = unseen?.id === answer.id && unseen.version === answer.version;
    this.answered(answer);
    this.#play(resumes ? unseen.frames : answer.frames);
    if (answer.frames.at(-1)?.today && !answer.frames.at(-1)?.result)
      toast(answer.frames.at(-1)?.today ?? "");
    document.addEventListener("visibilitychange", () => this.#watch());
    window.addEventListener("online", () => this.#watch());
    this.#watch();
  }

  /** Called with each answer of the server that is not out of date. @param {Answer} _answer */
  answered(_answer) {}

  /** What a wait for news asks. */
  waitQuery() {
    return `after=${this.version}`;
  }

  /** @param {Frame} frame @returns {Element[]} */
  tiles(frame) {
    return ownTiles(this, frame);
  }

  /** @param {Frame} _frame @returns {Element[]} */
  barButtons(_frame) {
    return /** @type {const} */ (["undo", "hint"]).map((command) => {
      const [name, label] = COMMANDS[command];
      const made = iconButton(name, label, () => this.command(command));
      made.setAttribute("aria-keyshortcuts", command[0]);
      this.#shortcuts.set(command, made);
      return made;
    });
  }

  /** @param {Frame} frame */
  shown(frame) {
    const { board, result } = frame;
    const first = !this.frame;
    this.#showStatus(frame);
    const frames = [{ ...frame, cues: [] }, ...this.view.waiting];
    sessionStorage.setItem(
      "unseen",
      JSON.stringify(frames.length > 1 ? { id: this.id, version: this.version, frames } : null),
    );
    if (this.result) closeSheet();
    this.result = null;
    if (this.view.waiting.length) return;
    if (result) this.#finish(frame, result);
    else if (frame.introduction.length && !this.#introduced) this.#introduce(frame);
    const hasNotes =
      board.kind === "match" ? frame.question && this.opening.odds_line && !this.#inDemo : first;
    if (result || hasNotes) this.#askAbout("notes");
  }

  /**
   * Post a change to the game, and play through what comes of it.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body) {
    const { frame } = this.view;
    const frames = await this.#post(route, body).then((answer) => answer?.frames);
    if (frames) return this.#play(frames, route === "play" && this.queuesNews);
    this.#setDemo(false);
    // It was refused, so the table is as it was, unless news has come meanwhile.
    if (frame && frame === this.view.frame && !this.view.waiting.length)
      await this.view.show({ ...frame, cues: [] });
  }

  /** @param {Command} command */
  async command(command) {
    const [last, time] = [this.#commanded, performance.now()];
    if (last.command === command && time - last.time < DOUBLE_TAP_MS) return;
    this.#commanded = { command, time };
    const warning = this.opening.help.includes(command) && this.frame?.warning;
    if (warning && !(await ask(COMMANDS[command][1], warning, "Go ahead"))) return;
    this.#setDemo(command === "demo");
    if (command === "chart" || command === "review") location.assign(address(`table/${this.id}/${command}`));
    else if (command === "hint") await this.#askAbout("hint");
    else if (command === "demo") await this.#runDemo();
    else if (command !== "show_deal_number") await this.send("commands", { command });
    else if (await this.#askAbout("commands", { command }))
      openSheet(COMMANDS[command][1], element("p", "deal-number", this.frame?.status.at(-1)));
    // Help ends a run.
    if (warning && this.frame?.board.kind === "poker") this.#askAbout("notes");
  }

  newDeal() {
    return this.attempt(async () => {
      const { warning } = await request(`api/forfeit/${this.frame?.game}`);
      if (!warning || (await ask("New deal", warning, "Deal"))) await this.#again({});
    });
  }

  /** @param {Offer} offer */
  take({ action, argument }) {
    const pages = {
      home: "",
      review: `table/${this.id}/review`,
      practice: `practice/${this.frame?.game}?habit=${argument}`,
    };
    if (action in pages) return location.assign(address(pages[/** @type {keyof typeof pages} */ (action)]));
    closeSheet();
    this.view.setFoot();
    this.attempt(() => this.#again(action === "opponent" ? { opponent: argument } : {})).then((done) => {
      if (!done) this.#showOffers();
    });
  }

  /** Say why if the server refuses, and give whether it did not. @param {() => Promise<unknown>} work */
  async attempt(work) {
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The page for a table that is gone, or for a device that was signed out, says so.
      if (error.status === 401 || error.status === 404) location.reload();
      else if (error.status === 409) this.#watch();
      else toast(error.message);
      return false;
    }
  }

  /** Ask for news without waiting for any, as a hidden tab may. */
  async refresh() {
    const { id, version } = this;
    await this.#hear(await request(`api/tables/${id}/frames`), version);
  }

  /** @param {string} route @param {object} body @returns {Promise<Answer | null>} */
  #post(route, body) {
    const posted = this.#sending.then(async () => {
      /** @type {Answer | null} */
      let answer = null;
      const sent = { ...body, version: this.version };
      await this.attempt(async () => {
        answer = this.#adopt(
          await request(`api/tables/${this.id}/${route}`, sent, { seconds: MOVE_SECONDS }),
        );
      });
      return answer;
    });
    this.#sending = posted.catch(() => {});
    return posted;
  }

  /** @param {Answer} answer */
  #adopt(answer) {
    this.version = answer.version;
    this.answered(answer);
    return answer;
  }

  /** Post a request that leaves the cards as they are, though it may make the game assisted. @param {string} route */
  async #askAbout(route, body = {}) {
    const { frame } = this.view;
    const spinner = route === "hint" ? this.#shortcuts.get("hint") : null;
    spinner?.classList.add("chosen");
    const answer = await this.#post(route, body);
    spinner?.classList.remove("chosen");
    if (!answer || !this.frame || frame !== this.view.frame) return answer;
    const [{ status, warning }] = answer.frames.slice(-1);
    this.#showStatus({ ...this.frame, status, warning });
    if (answer.hint) this.view.showHint(answer.hint);
    if (answer.notes) this.view.showNotes(answer.notes);
    if (answer.notes) this.result?.showNotes(answer.notes);
    return answer;
  }

  /** @param {object} wanted */
  async #again(wanted) {
    this.#setDemo(false);
    await this.#sending;
    this.#watching.abort();
    try {
      const answer = await request(`api/tables/${this.id}/again`, wanted);
      this.id = answer.id;
      this.frame = null;
      history.replaceState(null, "", address(`table/${this.id}`));
      this.view.clear();
      this.#play(this.#adopt(answer).frames);
    } finally {
      this.#watch();
    }
  }

  /** @param {Frame[]} frames */
  #play(frames, queued = false) {
    const paced = this.#inDemo ? frames.map(withDemoPause) : frames;
    return queued ? this.view.play(paced) : this.view.show(...paced);
  }

  /** Wait for what happens elsewhere. A hidden tab does not, since a browser has few connections. */
  async #watch() {
    this.#watching.abort();
    if (document.hidden) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    while (!signal.aborted) {
      const { id, version } = this;
      try {
        const path = `api/tables/${id}/frames?${this.waitQuery()}`;
        await this.#hear(await request(path, undefined, { signal, seconds: WAIT_SECONDS }), version);
      } catch (error) {
        if (signal.aborted) return;
        await this.attempt(() => Promise.reject(error));
        await sleep(5000);
      }
    }
  }

  /** @param {Answer} answer @param {number} after The version that this page had when it asked. */
  async #hear(answer, after) {
    // This page's own change ends the wait too, and is played from its own answer.
    for (let sending; sending !== this.#sending; await sending) sending = this.#sending;
    if (answer.id !== this.id || after !== this.version) return;
    this.#adopt(answer);
    if (answer.version !== after) this.#play(answer.frames, this.queuesNews);
  }

  /** @param {Frame} frame */
  #showStatus(frame) {
    const { board, status, title, commands } = frame;
    this.frame = frame;
    const heading = this.view.root.querySelector("h1");
    const flags = status.slice(0, -1).join(" · ");
    const [main, second] = board.kind === "match" ? [board.title, title] : [title, ""];
    if (heading) fill(heading, main, element("small", {}, flags ? element("b", {}, flags) : second));
    for (const [command, shortcut] of this.#shortcuts)
      shortcut.disabled = this.#inDemo || !commands.includes(command);
    if (!document.hidden) document.title = title;
  }

  /** The server makes one move for each request, so that the page sets the pace. */
  async #runDemo() {
    const demo = ++this.#demos;
    while (this.#inDemo && demo === this.#demos) await this.send("commands", { command: "demo" });
  }

  /** @param {boolean} running */
  #setDemo(running) {
    if (running === this.#inDemo) return;
    this.#inDemo = running;
    this.#stopDemo.hidden = !running;
    this.view.watchOnly(running);
    if (this.frame) this.#showStatus(this.frame);
  }

  /** @param {Frame} frame */
  #introduce({ title, introduction }) {
    this.#introduced = true;
    const steps = element("ol", "introduction", ...introduction.map((line) => element("li", {}, line)));
    const sheet = openSheet(
      title,
      steps,
      button("button primary", () => sheet.close(), "Got it"),
    );
    sheet.addEventListener("close", () => this.#post("commands", { command: "dismiss_introduction" }));
  }

  /** @param {Frame} frame @param {Result} result */
  async #finish(frame, result) {
    this.#setDemo(false);
    const shown = new ResultSheet(frame, result, (offer) => this.take(offer));
    this.result = shown;
    if (frame.today) {
      shown.awaitDay(this.opening.working);
      this.attempt(async () => shown.showDay(await request(`api/tables/${this.id}/day`)));
    }
    // A match has just shown its last round. A solitaire's last cards are still turning.
    if (result.fresh && frame.board.kind !== "match") await sleep(BEFORE_RESULT_MS * pace());
    if (shown !== this.result) return;
    this.#showOffers();
    closeSheet();
    const sheet = shown.open();
    if (result.fresh && result.outcome === "won") celebrate(sheet);
  }

  #showOffers() {
    const { result } = this;
    const leading = result?.result.offers.find((offer) => offer.leading);
    if (!result) return;
    const again = button("button", () => result.open(), "Result");
    this.view.setFoot(element("div", "buttons moves", again, leading && result.button(leading)));
  }
}

/** A demo waits for nobody. @param {Frame} frame @returns {Frame} */
function withDemoPause(frame) {
  if (frame.pause !== null || frame.result) return frame;
  const seconds =
    (frame.next_round ? DEMO_SECONDS.round : DEMO_SECONDS.move) *
    Number(document.documentElement.dataset.pace);
  return { ...frame, pause: Math.max(seconds, DEMO_SECONDS.least) };
}
