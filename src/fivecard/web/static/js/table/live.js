/** A game on the server, played at this table. A match between friends extends it. */

/** @import { Answer } from "./connection.js" */
/** @import { Frame, Offer, Result } from "./frame.js" */
/** @import { Command } from "./menu.js" */
import { labels } from "../labels.js";
import { address, ask, button, closeSheet, element, fill, icon, iconButton, sleep, toast } from "../page.js";
import { request } from "../requests.js";
import { pace } from "./cards.js";
import { Connection } from "./connection.js";
import { COMMANDS, openDealNumber, openIntroduction, openMenu, ownTiles } from "./menu.js";
import { celebrate, ResultSheet } from "./result.js";
import { TableView } from "./view.js";

/** @typedef {{ answer: Answer, odds_line: boolean, working: string,
 *   friends?: { remarks: string[], resign: string } }} Opening */

const DOUBLE_TAP_MS = 400;
const BEFORE_RESULT_MS = 900;

export class LiveTable extends Connection {
  /** @type {ResultSheet | null} */
  result = null;
  /** The latest frame shown, with its status kept up to date. @type {Frame | null} */
  frame = null;
  /** Whether frames that come from elsewhere wait for those that are playing. */
  queuesNews = false;

  #changing = false;
  #introduced = false;
  /** Whether this game has been given up for another. */
  #left = false;
  #commanded = { command: "", time: 0 };
  /** @type {Map<Command, HTMLButtonElement>} */
  #shortcuts = new Map();
  #stopDemo = button("button primary stop-demo", () => this.#setDemo(null), icon("stop"), "Stop demo");
  /** Stands for the demo that is running. @type {symbol | null} */
  #demo = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {Opening} */
    const opening = JSON.parse(root.dataset.opening ?? "");
    super(opening.answer);
    this.opening = opening;
    this.view = new TableView(root, {
      // A move chosen while an Undo is on its way would be made in another position.
      move: (move) => this.#changing || this.send("play", { move }),
      shown: (frame) => this.shown(frame),
      keepsPicks: true,
    });
    this.#stopDemo.hidden = true;
    root.append(this.#stopDemo);
  }

  start() {
    const { answer } = this.opening;
    const [frame] = answer.frames.slice(-1);
    const menu = iconButton("menu", "Menu", () => this.frame && openMenu(this, this.frame));
    menu.setAttribute("aria-keyshortcuts", "m");
    this.view.root.querySelector(".top-bar")?.append(...this.barButtons(frame), menu);
    this.answered(answer);
    // The server is already at the next round while a showdown is on the screen, so the page keeps its place.
    /** @type {Answer | null} */
    const unseen = JSON.parse(sessionStorage.getItem("unseen") ?? "null");
    this.view.show(...(unseen?.id === this.id && unseen.version === this.version ? unseen : answer).frames);
    if (!frame.commands.includes("undo")) toast(frame.today);
    document.addEventListener("visibilitychange", () => this.watch());
    window.addEventListener("online", () => this.watch());
    this.watch();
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
    const [{ board, result }, { waiting }, first] = [frame, this.view, !this.frame];
    const unseen = { id: this.id, version: this.version, frames: [{ ...frame, cues: [] }, ...waiting] };
    sessionStorage.setItem("unseen", JSON.stringify(waiting.length && !this.#demo ? unseen : null));
    this.#showStatus(frame);
    if (this.result) closeSheet();
    this.result = null;
    if (waiting.length) return;
    if (this.#left) return this.#sayLeft();
    if (result) this.#finish(frame, result);
    else if (frame.introduction.length && !this.#introduced) {
      this.#introduced = true;
      openIntroduction(frame, () => this.post("commands", { command: "dismiss_introduction" }));
    }
    if (this.opening.friends) return;
    const odds = frame.question && this.opening.odds_line && !this.#demo;
    if (result || (board.kind === "match" ? odds : first)) this.#askAbout("notes");
  }

  /** @param {Answer} answer */
  answered({ left = false }) {
    if (left && !this.#left && this.frame) this.#sayLeft();
    this.#left = left;
  }

  /** A move here would give up nothing, since the newer game waits. But the player should know. */
  #sayLeft() {
    const playOn = button("button", () => this.view.setFoot(), labels.PLAY_ON);
    const home = element("a", { class: "button primary", href: address("") }, labels.HOME);
    const words = element("p", {}, "You left this game for another.");
    this.view.setFoot(words, element("div", "buttons moves", playOn, home));
  }

  /** Called with the result's sheet, before it opens. @param {ResultSheet} _ending */
  ended(_ending) {}

  /** @param {Frame[]} frames */
  heard(frames) {
    return this.queuesNews ? this.view.play(frames) : this.view.show(...frames);
  }

  /** This game has given way to another, so follow that one. */
  gone() {
    if (this.queuesNews) super.gone();
    else this.#sitAt("api/play", { game: this.frame?.game });
  }

  /** Post a change to the game, and play through what comes of it. @param {string} route @param {object} body */
  async send(route, body) {
    const answer = await this.#change(this.post(route, body));
    if (!answer) this.#setDemo(null);
    else await this.heard(answer.frames);
  }

  /** @param {Command} command */
  async command(command) {
    const [last, time] = [this.#commanded, performance.now()];
    if (last.command === command && time - last.time < DOUBLE_TAP_MS) return;
    this.#commanded = { command, time };
    const warning = this.frame?.asks_first.includes(command) && this.frame.warning;
    if (warning && !(await ask(COMMANDS[command][1], warning, "Go ahead"))) return;
    this.#setDemo(null);
    switch (command) {
      case "chart":
      case "review":
        return location.assign(address(`table/${this.id}/${command}`));
      case "demo":
        return this.#runDemo();
      case "hint":
        await this.#askAbout("hint");
        break;
      case "show_deal_number":
        if ((await this.#askAbout("commands", { command })) && this.frame) openDealNumber(this.frame);
        break;
      default:
        await this.send("commands", { command });
    }
    // Help ends a run.
    if (warning && this.frame?.board.kind === "poker") this.#askAbout("notes");
  }

  /** @param {Pick<Offer, "action" | "argument">} offer */
  take({ action, argument }) {
    if (action === "home") location.assign(address(""));
    else if (action === "review") this.command(action);
    else if (action === "practice")
      location.assign(address(`practice/${this.frame?.game}?habit=${argument}`));
    else if (!this.#changing) {
      closeSheet();
      this.#sitAt(`api/tables/${this.id}/again`, action === "opponent" ? { opponent: argument } : {});
    }
  }

  /** Hold the table while a request changes it, and let go if that is refused. @param {Promise<Answer | null>} sent */
  async #change(sent) {
    this.#changing = true;
    this.view.hold();
    const answer = await sent;
    this.#changing = false;
    const { frame, waiting } = this.view;
    if (!answer && frame) this.view.show({ ...frame, cues: [] }, ...waiting);
    return answer;
  }

  /** @param {string} path @param {object} body */
  async #sitAt(path, body) {
    this.#setDemo(null);
    const answer = await this.#change(this.moveTo(path, body));
    if (!answer) return;
    history.replaceState(null, "", address(`table/${this.id}`));
    this.frame = null;
    this.view.clear();
    this.view.show(...answer.frames);
  }

  /** Post a request that leaves the cards as they are, though it may be help. @param {string} route */
  async #askAbout(route, body = {}) {
    const { frame } = this.view;
    const pressed = route === "hint" ? this.#shortcuts.get(route) : null;
    pressed?.classList.add("chosen");
    const answer = await this.post(route, body);
    pressed?.classList.remove("chosen");
    if (!answer || !this.frame || frame !== this.view.frame) return answer;
    const [{ status, deal, asks_first }] = answer.frames.slice(-1);
    this.#showStatus({ ...this.frame, status, deal, asks_first });
    if (answer.hint) this.view.showHint(answer.hint);
    if (answer.notes) for (const place of [this.view, this.result]) place?.showNotes(answer.notes);
    return answer;
  }

  /** @param {Frame} frame */
  #showStatus(frame) {
    const { board, status, title, commands } = frame;
    this.frame = frame;
    const flags = [...(frame.today ? [labels.TODAYS_DEAL] : []), ...status].map((flag) =>
      element("b", {}, flag),
    );
    const [main, second] = board.kind === "match" ? [board.title, title] : [title, ""];
    const heading = this.view.root.querySelector("h1");
    if (heading) fill(heading, main, element("small", {}, second && element("span", {}, second), ...flags));
    for (const [command, shortcut] of this.#shortcuts) {
      shortcut.disabled = Boolean(this.#demo) || !commands.includes(command);
    }
    if (!document.hidden) document.title = title;
  }

  /** The server makes one move for each request, so that the page sets the pace. */
  async #runDemo() {
    const demo = Symbol("demo");
    this.#setDemo(demo);
    while (this.#demo === demo) await this.send("commands", { command: "demo" });
  }

  /** @param {symbol | null} demo */
  #setDemo(demo) {
    if (demo === this.#demo) return;
    this.#demo = demo;
    this.#stopDemo.hidden = !demo;
    this.view.watchOnly(Boolean(demo));
    if (this.frame) this.#showStatus(this.frame);
  }

  /** @param {Frame} frame @param {Result} result */
  async #finish(frame, result) {
    this.#setDemo(null);
    const ending = new ResultSheet(frame, result, (offer) => this.take(offer));
    this.result = ending;
    this.ended(ending);
    if (frame.today) {
      ending.awaitDay(this.opening.working);
      this.attempt(async () => ending.showDay(await request(`api/tables/${this.id}/day`)));
    }
    // A match has just shown its last round. A solitaire's last cards are still turning.
    if (result.fresh && frame.board.kind !== "match") await sleep(BEFORE_RESULT_MS * pace());
    if (ending !== this.result) return;
    this.view.setFoot(ending.buttons());
    closeSheet();
    const sheet = ending.open();
    if (result.fresh && result.outcome === "won") celebrate(sheet);
  }
}
