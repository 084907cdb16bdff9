/** A Poker Night on the screen. It follows the server's frames, and sends what the player chooses. */

/** @import { Choice, Guide, NightFrame, Scene } from "./frame.js" */
import { labels } from "../labels.js";
import { address, ask, button, closeSheet, element, fill, iconButton, sleep, toast } from "../page.js";
import { Refusal, request } from "../requests.js";
import { playCues } from "../sound.js";
import { loadDeck } from "../table/cards.js";
import { Announcer } from "./announcer.js";
import { Felt } from "./felt.js";
import { Foot } from "./foot.js";
import { isAfter, SceneQueue } from "./queue.js";
import {
  linkCard,
  openComputers,
  openGuide,
  openInvite,
  openMenu,
  openRemarks,
  refreshSheet,
} from "./sheets.js";
import { openSummary } from "./summary.js";

/** @typedef {{ source: string, room: boolean, guide: Guide, remarks: string[], muted: boolean }} Opening */

const WAIT_SECONDS = 35;
const MOVE_SECONDS = 10;
const HIDDEN_POLL_MS = 2000;
const AFTER_REFUSAL_MS = 5000;
/** How much of a player's clock the scenes that lead to their turn may use, before they hurry. */
const SPARE_SECONDS = 2;

export class NightTable {
  /** The latest from the server, which may be ahead of the screen. @type {NightFrame | null} */
  frame = null;
  /** By `performance.now()`. @type {number | null} */
  #deadline = null;
  #listening = new AbortController();
  #sending = false;
  /** The last turn that the player was called to. */
  #called = "";
  /** The ending that has been shown. It is null until the page has seen the table. @type {string | null} */
  #ending = null;
  /** The invite's link and QR code. @type {HTMLElement | null} */
  #card = null;
  #waiting = element("p", "their-turn");
  #aside = element("div", { class: "aside", tabindex: "0" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Opening} */
    this.opening = JSON.parse(root.dataset.opening ?? "");
    root.classList.add("night", ...(this.opening.room ? ["room"] : []));
    this.felt = new Felt(root);
    this.foot = new Foot(root, (move) => this.#play(move));
    this.queue = new SceneQueue(this.felt, this.opening.source, (scene) => this.#show(scene));
    this.announcer = new Announcer(root);
    root.append(this.#aside);
    this.felt.decorate = (slot, key, place) => {
      if (this.turn?.discarding) this.foot.offerToDiscard(slot, key, place);
    };
    this.felt.freeSeat = () =>
      this.frame?.computers.length
        ? button("free", () => openComputers(this), "Free seat", element("small", {}, "Add computer"))
        : element("span", "free", "Free seat");
  }

  start() {
    /** @param {string} name @param {string} label @param {string} key @param {() => void} pressed */
    const addButton = (name, label, key, pressed) => {
      const made = iconButton(name, label, pressed);
      made.setAttribute("aria-keyshortcuts", key);
      this.root.querySelector(".top-bar")?.append(made);
    };
    addButton("rules", "How to play", "?", () => openGuide(this.opening.guide));
    if (this.opening.remarks.length) addButton("chat", "Say something", "t", () => openRemarks(this));
    addButton("menu", "Menu", "m", () => openMenu(this));
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    document.addEventListener("visibilitychange", () => this.#listen());
    addEventListener("online", () => this.#listen());
    setInterval(() => this.#showClock(), 200);
    this.#listen();
    loadDeck(false).then(() => loadDeck(true));
  }

  /** The player's moves, once the screen has shown all that led to them. */
  get turn() {
    return this.queue.waiting.length ? null : (this.frame?.turn ?? null);
  }

  /** Get something more about this table, or say why not and give null. @param {string} route */
  fetch(route) {
    return request(`${this.opening.source}/${route}`).catch((error) => this.#refused(error));
  }

  /** Do something that is no move in a hand, asking first if it has a question. @param {Choice} choice */
  async take({ label, move, question, path }) {
    if (path) return location.assign(address(path));
    if (question && !(await ask(label, question, label))) return;
    await this.send(move);
    if (move === "again" && this.frame?.next_table) location.assign(address(this.frame.next_table.path));
  }

  /** @param {string} move */
  async send(move) {
    const path = `${this.opening.source}/move?${this.#place()}`;
    const body = { version: this.frame?.version, move };
    const frame = await request(path, body, { seconds: MOVE_SECONDS }).catch((error) => this.#refused(error));
    if (frame) this.#adopt(frame);
  }

  /** @param {string} move */
  async #play(move) {
    this.#sending = true;
    this.foot.hold();
    await this.send(move);
    this.#sending = false;
    this.#drawFoot();
  }

  /** A query for the scenes that this page lacks. */
  #place() {
    // The first hand was dealt before this page was opened, and is shown from its start.
    if (location.hash === "#deal") return "hand=0";
    const { last } = this.queue;
    return last ? `hand=${last.hand}&step=${last.step}` : "";
  }

  /** Wait for news, again and again. A hidden tab only asks now and then, since a browser has few connections. */
  async #listen() {
    this.#listening.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // Plain HTTP has no wake lock, and a hidden tab is refused one.
    navigator.wakeLock?.request().catch(() => {});
    while (!signal.aborted) {
      const { frame } = this;
      const wait = frame && !document.hidden ? `&after=${frame.version}&status=${frame.status}` : "";
      try {
        const path = `${this.opening.source}/frame?${this.#place()}${wait}`;
        this.#adopt(await request(path, undefined, { signal, seconds: WAIT_SECONDS }));
        if (document.hidden) await sleep(HIDDEN_POLL_MS);
      } catch (error) {
        if (signal.aborted) return;
        this.#refused(error);
        await sleep(AFTER_REFUSAL_MS);
      }
    }
  }

  /** @param {unknown} error */
  #refused(error) {
    if (!(error instanceof Refusal)) throw error;
    // The page then says what has become of the seat or the link.
    if (error.status === 401 || error.status === 404) location.reload();
    else toast(error.message);
    return null;
  }

  /** @param {NightFrame} frame */
  #adopt(frame) {
    if (this.frame && frame.version < this.frame.version) return;
    const { clock, seconds_left, next_table } = frame;
    if (location.hash) history.replaceState(null, "", location.pathname);
    if (this.opening.room && next_table)
      location.replace(address(next_table.path.replace("/join/", "/screen/")));
    this.frame = frame;
    this.#deadline = seconds_left === null ? null : performance.now() + 1000 * seconds_left;
    this.queue.timed = clock !== null;
    this.queue.dueAt =
      frame.turn && clock && this.#deadline ? this.#deadline - 1000 * (clock - SPARE_SECONDS) : Infinity;
    for (const { seat, text } of this.announcer.hear(frame)) this.felt.say(seat, text);
    this.queue.add(frame.scenes);
    this.#drawFoot();
    refreshSheet(this);
  }

  /** @param {Scene} scene */
  #show(scene) {
    const [before, heading] = [this.felt.scene, this.root.querySelector("h1")];
    this.felt.show(scene);
    if (heading) fill(heading, scene.title, element("small", {}, scene.stakes));
    if (!before || isAfter(scene, before) || scene.news !== before.news) {
      this.announcer.narrate(scene.narration);
      if (before && !document.hidden) playCues(scene.cues);
    }
    if (this.frame && !this.queue.waiting.length) this.#caughtUp(this.frame, scene);
    this.#drawFoot();
    this.#drawBeside(scene);
    this.#showClock();
  }

  /** Say what would have spoilt the scenes before this one. @param {NightFrame} frame @param {Scene} scene */
  #caughtUp(frame, scene) {
    this.announcer.tellNotices(frame);
    const turn = frame.turn ? `${scene.hand} ${scene.step}` : "";
    if (frame.turn && turn !== this.#called) {
      const move = this.foot.takeAdvance(scene);
      if (move) this.#play(move);
      else this.announcer.call(frame.turn.narration);
    }
    this.#called = turn;
    const ending = frame.phase === "ended" ? `ended ${frame.next_table?.path}` : "";
    if (ending && ending !== this.#ending) openSummary(this, this.#ending === "");
    if (this.#ending && !ending) closeSheet();
    this.#ending = ending;
  }

  #drawFoot() {
    const [{ frame, turn, foot, queue }, { scene }] = [this, this.felt];
    if (!turn) this.announcer.endCall();
    if (!frame || !scene || this.#sending) return;
    if (turn) return foot.showTurn(scene, turn);
    const own = scene.seats.find(({ seat }) => seat === scene.viewer);
    // What the server offers now could give away the end of a hand that is still on the screen.
    const spoils = queue.waiting.length > 0 && (frame.phase === "ended" || Boolean(own?.cards.length));
    // Only the last settled hand can be shown, and the server may have settled a later one.
    const latest = scene.settled && !queue.waiting.some(({ hand, settled }) => settled && hand > scene.hand);
    const offers = frame.offers.filter(({ move }) =>
      move === "show" ? latest && own?.state === "winner" : !spoils || move === "sit in",
    );
    const skip = queue.canSkip && (scene.settled ? "Go on" : "Skip ahead");
    const ended = !spoils && frame.phase === "ended";
    /** @param {Choice} offer */
    const control = (offer) =>
      foot.control(
        { class: offer.leading ? "button primary" : "button" },
        () => this.take(offer),
        offer.label,
      );
    this.#waiting.textContent = (!spoils && frame.waiting) || scene.waiting;
    foot.showWaiting(scene, JSON.stringify([offers, skip, ended]), () => [
      ended && foot.control({ class: "button" }, () => openSummary(this), labels.RESULT),
      ...offers.map(control),
      skip && foot.control({ class: "button", "aria-keyshortcuts": "s" }, () => queue.skip(), skip),
      !(ended || offers.length || skip) && this.#waiting,
    ]);
  }

  /** The link, in the lobby and on the room's screen, and on a wide screen the hand so far. @param {Scene} scene */
  #drawBeside({ lobby, action }) {
    const { room } = this.opening;
    const invite = (room ? this.frame?.free_seats : lobby) ? this.frame?.invite : null;
    if (invite?.urls[0] !== this.#card?.dataset.url) {
      this.#card?.remove();
      this.#card = invite ? linkCard(invite, !room) : null;
      if (this.#card && !room) {
        const enlarge = button({ class: "enlarge", "aria-label": "More ways to invite" }, () =>
          openInvite(this),
        );
        this.felt.own.appendChild(this.#card).append(enlarge);
      }
    }
    const lines = lobby ? [] : action.map((sentence) => element("li", "row", sentence));
    fill(this.#aside, lines.length > 0 && element("ol", "list", ...lines), room && this.#card);
  }

  #showClock() {
    const hidden = this.#deadline === null || this.queue.waiting.length;
    this.felt.showClock(
      hidden ? null : (Number(this.#deadline) - performance.now()) / 1000,
      this.frame?.clock ?? 1,
    );
  }

  /** A key presses the button that names it in `aria-keyshortcuts`. @param {KeyboardEvent} event */
  #pressKey(event) {
    const { key, target } = event;
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && key === "Enter") return event.preventDefault();
    if (event.repeat || target.matches("input.field") || (key === "Enter" && target.matches("a, button")))
      return;
    const name = CSS.escape(key.length === 1 ? key.toLowerCase() : key);
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? this.root;
    const pressed = within.querySelector(`[aria-keyshortcuts~="${name}"]:enabled`);
    if (!(pressed instanceof HTMLElement)) return;
    event.preventDefault();
    pressed.click();
  }
}

new NightTable(/** @type {HTMLElement} */ (document.querySelector(".table"))).start();
