/** A Poker Night on the screen. It follows the server's frames, and plays their scenes at a human pace. */

/** @import { Choice, Guide, NightFrame, Scene } from "./frame.js" */
import { address, ask, button, closeSheet, element, fill, iconButton, sleep, toast } from "../page.js";
import { Refusal, request } from "../requests.js";
import { chime, playCues } from "../sound.js";
import { loadDeck } from "../table/cards.js";
import { Felt } from "./felt.js";
import { Foot } from "./foot.js";
import { linkCard, openComputers, openGuide, openMenu, openRemarks, refreshSheet } from "./sheets.js";
import { openSummary } from "./summary.js";

/** @typedef {{ source: string, room: boolean, guide: Guide, remarks: string[], muted: boolean }} Opening */

const WAIT_SECONDS = 35;
const MOVE_SECONDS = 10;
const HIDDEN_POLL_MS = 2000;
const AFTER_REFUSAL_MS = 5000;
/** A page that is reloaded within this time goes on from the scene that it had reached. */
const RESUME_MS = 15_000;
/** How much of a player's clock the scenes that lead to their turn may use, before they hurry. */
const SPARE_SECONDS = 2;
const HURRIED = 0.15;
/** With animation off, a showdown still needs reading. */
const LEAST_PACE = 0.4;
const YOUR_TURN = "Your turn";

/** @param {Scene} scene @param {{ hand: number, step: number }} other */
const isAfter = (scene, other) => (scene.hand - other.hand || scene.step - other.step) > 0;

export class NightTable {
  /** The latest from the server, which may be ahead of the screen. @type {NightFrame | null} */
  frame = null;
  /** @type {Scene[]} */
  #queue = [];
  #playing = false;
  #wake = () => {};
  #shownAt = 0;
  /** By `performance.now()`. @type {number | null} */
  #deadline = null;
  #listening = new AbortController();
  #sending = false;
  /** What the player has been told already, so that nothing is said twice. */
  #told = { turn: "", notice: -1, remark: -1, result: "" };
  /** Whether the page has seen the evening going on, and so sees it end. */
  #sawPlay = false;
  /** The invite's link and QR code. @type {HTMLElement | null} */
  #card = null;
  #waiting = element("p", "their-turn");
  #aside = element("div", { class: "aside", tabindex: "0" });
  #narration = element("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Opening} */
    this.opening = JSON.parse(root.dataset.opening ?? "");
    root.classList.add("night", ...(this.opening.room ? ["room"] : []));
    this.felt = new Felt(root);
    this.foot = new Foot(root, (move) => this.#play(move));
    root.append(this.#aside, this.#narration);
    this.felt.decorate = (slot, place) => {
      const key = this.felt.scene?.seats.find(({ seat }) => seat === this.felt.scene?.viewer)?.cards[place]
        .key;
      if (key && this.turn?.discarding) this.foot.offerToDiscard(slot, key, place);
    };
    this.felt.freeSeat = () =>
      this.frame?.computers.length
        ? button("free", () => openComputers(this), "Free seat", element("small", {}, "Add computer"))
        : element("span", "free", "Free seat");
  }

  start() {
    const keyed = (/** @type {HTMLElement} */ made, /** @type {string} */ key) => {
      made.setAttribute("aria-keyshortcuts", key);
      return made;
    };
    this.root.querySelector(".top-bar")?.append(
      keyed(
        iconButton("rules", "How to play", () => openGuide(this.opening.guide)),
        "?",
      ),
      ...(this.opening.remarks.length
        ? [
            keyed(
              iconButton("chat", "Say something", () => openRemarks(this)),
              "t",
            ),
          ]
        : []),
      keyed(
        iconButton("menu", "Menu", () => openMenu(this)),
        "m",
      ),
    );
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    document.addEventListener("visibilitychange", () => this.#listen());
    addEventListener("online", () => this.#listen());
    setInterval(() => this.#showClock(), 200);
    this.#listen();
    loadDeck(false).then(() => loadDeck(true));
  }

  /** The player's moves, once the screen has shown all that led to them. */
  get turn() {
    return this.#queue.length ? null : (this.frame?.turn ?? null);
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
    return Boolean(frame);
  }

  /** @param {string} move */
  async #play(move) {
    this.#sending = true;
    this.foot.hold();
    await this.send(move);
    this.#sending = false;
    this.foot.forget();
    this.#drawFoot();
  }

  /** The last scene that this page has, as a query. */
  #place() {
    const saved = JSON.parse(sessionStorage.getItem(this.opening.source) ?? "null");
    // The first hand was dealt before this page was opened, and is shown from its start.
    if (!this.frame && location.hash === "#deal") return "hand=0";
    const last = this.#queue.at(-1) ?? this.felt.scene ?? (Date.now() - saved?.at < RESUME_MS && saved);
    return last && !document.hidden ? `hand=${last.hand}&step=${last.step}` : "";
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
    if (!this.frame)
      this.#told = { ...this.#told, notice: frame.notices.at(-1)?.number ?? -1, remark: frame.version };
    if (location.hash) history.replaceState(null, "", location.pathname);
    if (this.opening.room && frame.next_table)
      location.replace(address(frame.next_table.path.replace("/join/", "/screen/")));
    this.frame = frame;
    this.#deadline = frame.seconds_left === null ? null : performance.now() + 1000 * frame.seconds_left;
    if (document.hidden) this.#queue = [];
    const last = this.#queue.at(-1) ?? this.felt.scene;
    const fresh = frame.scenes.filter((scene) => !last || isAfter(scene, last));
    const [latest] = frame.scenes.slice(-1);
    if (fresh.length && !document.hidden) {
      this.#queue.push(...fresh);
      if (!this.#playing) this.#playQueue();
    } else if (this.#queue.length) this.#queue.splice(-1, 1, latest);
    else this.#show(latest);
    this.#hearRemarks(frame);
    this.#drawFoot();
    refreshSheet(this);
  }

  async #playQueue() {
    this.#playing = true;
    while (this.#queue.length) {
      const waited = new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, this.#shownAt + this.#pause() - performance.now());
      });
      await Promise.all([waited, this.felt.load(this.#queue[0])]);
      const scene = this.#queue.shift();
      if (scene) this.#show(scene);
    }
    this.#playing = false;
  }

  /** Milliseconds for which the scene on the screen stays. They shrink if they would cost the player time. */
  #pause() {
    const { scene } = this.felt;
    const speed = Number(document.documentElement.dataset.pace);
    const pace = Math.min(Math.max(speed, scene?.story ? LEAST_PACE : 0), this.frame?.clock ? 1 : speed || 1);
    const behind = this.#queue.slice(0, -1).reduce((sum, { pause }) => sum + pace * pause, 0);
    const spare = (this.#secondsLeft() ?? Infinity) - (this.frame?.clock ?? 0) + SPARE_SECONDS;
    const hurried = this.frame?.turn && behind > Math.max(spare, 0);
    return 1000 * (scene?.pause ?? 0) * pace * (hurried ? HURRIED : 1);
  }

  /** Go to the end of this hand, or from there to the next. */
  #skip() {
    if (!this.felt.scene?.settled)
      this.#queue.splice(
        0,
        this.#queue.findIndex(({ settled }) => settled),
      );
    this.#wake();
  }

  /** @param {Scene} scene */
  #show(scene) {
    const before = this.felt.scene;
    const focused = document.activeElement?.matches(".pick") && document.activeElement.ariaKeyShortcuts;
    this.felt.show(scene);
    if (focused)
      /** @type {HTMLElement | null} */ (
        this.root.querySelector(`.pick[aria-keyshortcuts="${focused}"]`)
      )?.focus();
    fill(
      /** @type {Element} */ (this.root.querySelector("h1")),
      scene.title,
      element("small", {}, scene.stakes),
    );
    if (!before || isAfter(scene, before) || scene.news !== before.news) {
      this.#shownAt = performance.now();
      this.#narrate(scene.narration);
      if (before && !document.hidden) playCues(scene.cues);
    }
    const place = { hand: scene.hand, step: scene.step - 1, at: Date.now() };
    sessionStorage.setItem(this.opening.source, JSON.stringify(this.#queue.length ? place : null));
    if (!this.#queue.length && this.frame) this.#arrive(this.frame, scene);
    this.#drawFoot();
    this.#drawBeside();
    this.#showClock();
  }

  /** The screen has caught up with the server, so what would have spoilt a showdown can be said. @param {NightFrame} frame @param {Scene} scene */
  #arrive(frame, scene) {
    const told = this.#told;
    const notices = frame.notices.filter(({ number }) => number > told.notice);
    if (notices.length) toast(notices.map(({ text }) => text).join(" "));
    told.notice = notices.at(-1)?.number ?? told.notice;
    const turn = frame.turn ? `${scene.hand} ${scene.step}` : "";
    if (frame.turn && turn !== told.turn) {
      const move = this.foot.takeAdvance(scene);
      if (move) this.#play(move);
      else this.#call(frame.turn.narration);
    }
    told.turn = turn;
    const result = frame.phase === "ended" ? `ended ${frame.next_table?.path}` : "";
    if (result && result !== told.result) openSummary(this, this.#sawPlay);
    if (told.result && !result) closeSheet();
    told.result = result;
    this.#sawPlay = !result;
  }

  /** Announce the player's turn in every way that the browser allows. @param {string} narration */
  #call(narration) {
    this.#narrate(narration);
    chime();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  }

  /** Each sentence is added to a log, so that a screen reader drops none. @param {string} text */
  #narrate(text) {
    this.#narration.append(element("p", {}, text));
    if (this.#narration.children.length > 8) this.#narration.firstElementChild?.remove();
  }

  /** @param {NightFrame} frame */
  #hearRemarks({ remarks }) {
    for (const { number, seat, name, text } of remarks) {
      if (number <= this.#told.remark) continue;
      this.#told.remark = number;
      this.felt.say(seat, text);
      this.#narrate(`${name}: ${text}`);
    }
  }

  #drawFoot() {
    const [{ frame, turn }, { scene }] = [this, this.felt];
    if (!frame || !scene) return;
    document.title = frame.turn ? `${YOUR_TURN} · Poker Night` : "Poker Night";
    this.#callFromSheet();
    if (this.#sending) return;
    if (turn) return this.foot.showTurn(scene, turn);
    const behind = this.#queue.length > 0;
    const own = scene.seats.find(({ seat }) => seat === scene.viewer);
    // What the server offers now could give away the end of a hand that is still on the screen.
    const spoils = behind && (frame.phase === "ended" || Boolean(own?.cards.length));
    const offers = frame.offers.filter(({ move }) =>
      move === "show" ? scene.settled && own?.state === "winner" : !spoils || move === "sit in",
    );
    const skips = behind && scene.can_skip && (scene.settled || this.#queue.some(({ settled }) => settled));
    const skip = skips && !this.opening.room ? (scene.settled ? "Go on" : "Skip ahead") : "";
    const ended = !behind && frame.phase === "ended";
    this.#waiting.textContent = (!spoils && frame.waiting) || scene.waiting;
    this.foot.showWaiting(scene, JSON.stringify([offers, skip, ended]), () => [
      ended && this.foot.control({ class: "button" }, () => openSummary(this), "Result"),
      ...offers.map((offer) =>
        this.foot.control(
          { class: offer.leading ? "button primary" : "button" },
          () => this.take(offer),
          offer.label,
        ),
      ),
      skip && this.foot.control({ class: "button", "aria-keyshortcuts": "s" }, () => this.#skip(), skip),
      !(ended || offers.length || skip) && this.#waiting,
    ]);
  }

  /** An open sheet hides the moves, so it says when they are wanted. */
  #callFromSheet() {
    const [sheet, call] = [document.querySelector("dialog[open]"), document.querySelector(".your-turn")];
    if (!this.turn) return call?.remove();
    if (sheet && !call) {
      sheet.firstElementChild?.after(button("button primary your-turn", closeSheet, YOUR_TURN));
    }
  }

  /** The link in the lobby, and on a wide screen the hand so far. */
  #drawBeside() {
    const [{ frame }, { scene }] = [this, this.felt];
    if (!frame || !scene) return;
    const { room } = this.opening;
    const invite = (room ? frame.free_seats > 0 : scene.lobby) ? frame.invite : null;
    if (invite?.urls[0] !== this.#card?.dataset.url) {
      this.#card?.remove();
      this.#card = invite && linkCard(invite, !room);
      if (this.#card && !room) this.felt.own.append(this.#card);
    }
    const lines = scene.lobby ? [] : scene.action.map((sentence) => element("li", "row", sentence));
    fill(this.#aside, lines.length > 0 && element("ol", "list", ...lines), room && this.#card);
  }

  #secondsLeft() {
    return this.#deadline === null ? null : (this.#deadline - performance.now()) / 1000;
  }

  #showClock() {
    this.felt.showClock(this.#queue.length ? null : this.#secondsLeft(), this.frame?.clock ?? 1);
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
