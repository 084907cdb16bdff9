/** A table on the screen. It shows frames from any source, and reports the moves that are chosen. */

/** @import { Frame, Hint, Move, Notes, Slot } from "./frame.js" */
/** @import { Child } from "../page.js" */
import { button, element, fill, iconButton } from "../page.js";
import { playCues } from "../sound.js";
import { details, drawBoard, moveChips, roomy, slotsOf } from "./boards.js";
import { animate, Cards, loadDeck, loadFaces } from "./cards.js";
import { drawFoot, hintReasons } from "./foot.js";

/** New controls stay locked this long after a tap, so that a double tap's second half lands on nothing. */
const AFTER_TAP_MS = 500;
/** Nor can a finger that was already on its way hit controls that have only just appeared. */
const AFTER_DRAWING_MS = 180;
const SPEECH_MS = 4500;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };

export class TableView {
  /** @type {Frame | null} */
  frame = null;
  /** @type {Hint | null} */
  hint = null;
  /** The places of the cards that are picked to discard. @type {Set<number>} */
  marked = new Set();
  /** The odds line, or a solitaire's record. */
  note = element("span", "note");
  /** By each player, for a page to fill, as with a clock. */
  badges = { near: element("span", "player-badge"), far: element("span", "player-badge") };
  speech = { near: element("span", "speech"), far: element("span", "speech") };

  #felt = element("div", "board");
  #aside = element("div", { class: "aside", tabindex: "0" });
  #hintPanel = element("div", "hint sheet");
  #foot = element("div", { class: "foot", tabindex: "-1" });
  #layer = element("div", { class: "flying", "aria-hidden": "true" });
  #narration = element("p", { class: "visually-hidden", role: "status" });
  #cards = new Cards(this.#layer);
  /** @type {Map<Slot, boolean>} */
  #small = new Map();
  /** @type {HTMLButtonElement[]} */
  #controls = [];
  /** @type {Element | null} */
  #ownFoot = null;
  /** @type {Frame[]} */
  #queue = [];
  /** @type {Promise<void> | null} */
  #playing = null;
  #wake = () => {};
  #locked = true;
  #watchOnly = false;
  #unlockTimer = 0;
  #tapped = performance.now();
  #focusedKey = "";

  /**
   * @param {HTMLElement} root
   * @param {{ move?: (move: Move) => void, shown?: (frame: Frame) => void, keepsPicks?: boolean }} listener
   */
  constructor(root, listener = {}) {
    this.root = root;
    this.listener = listener;
    this.#hintPanel.hidden = true;
    root.append(this.#felt, this.#aside, this.#hintPanel, this.#foot, this.#layer, this.#narration);
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    roomy.addEventListener("change", () => this.#draw());
  }

  /** The frames that are still to come. */
  get waiting() {
    return [...this.#queue];
  }

  /** Show frames at once, in place of any that are playing. @param {Frame[]} frames */
  show(...frames) {
    this.#queue = [];
    this.#wake();
    return this.play(frames);
  }

  /** Show frames after any that are playing. It is done when the last one's pause is. @param {Frame[]} frames */
  play(frames) {
    this.#queue.push(...frames);
    if (this.frame?.question) this.#lock(true);
    if (this.#queue.length) this.#playing ??= this.#playQueue();
    return this.#playing ?? Promise.resolve();
  }

  /** Take the cards away, before another game's are dealt. */
  clear() {
    this.#cards.clear();
    this.frame = null;
  }

  /** While somebody else makes the moves, none can be chosen here. @param {boolean} watching */
  watchOnly(watching) {
    this.#watchOnly = watching;
    this.#tapped = performance.now();
    this.#lock(true);
    if (!watching && !this.#queue.length)
      this.#unlockTimer = setTimeout(() => this.#lock(false), AFTER_TAP_MS);
  }

  /** @param {Hint | null} hint */
  showHint(hint) {
    this.hint = hint;
    if (hint && this.frame?.discarding) this.#pick(hint.slots);
    this.#draw();
    if (hint) this.#narration.textContent = `${hint.title}. ${hint.why}`;
  }

  /** @param {Notes} notes */
  showNotes({ odds, record }) {
    this.note.textContent = odds || record;
  }

  /** Put something else in place of the moves, until the next frame. @param {Child[]} children */
  setFoot(...children) {
    this.#ownFoot = children.length ? element("div", "own-foot stack", ...children) : null;
    this.#draw();
  }

  /** @param {"near" | "far"} where @param {string} text */
  say(where, text) {
    const bubble = this.speech[where];
    bubble.textContent = text;
    for (const each of bubble.getAnimations()) each.cancel();
    if (!text) return;
    animate(bubble, { scale: [0.6, 1] }, 200);
    bubble.animate({ opacity: [1, 1, 0], offset: [0, 0.96, 1] }, SPEECH_MS);
  }

  async #playQueue() {
    while (this.#queue.length) {
      const [frame] = this.#queue;
      await loadFaces(slotsOf(frame.board));
      if (frame !== this.#queue[0]) continue;
      this.#queue.shift();
      const moving = this.#present(frame);
      if (frame.pause === null && !frame.next_round) continue;
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        if (frame.pause !== null) setTimeout(resolve, Math.max(1000 * frame.pause, moving));
      });
      // The round may have gone on by itself just before a tap that was meant for its button.
      if (frame.next_round) this.#tapped = performance.now();
    }
    this.#playing = null;
  }

  /** @param {Frame} frame */
  #present(frame) {
    const [before, { board }] = [this.frame, frame];
    this.frame = frame;
    this.hint = this.#ownFoot = null;
    this.marked.clear();
    if (frame.discarding && this.listener.keepsPicks)
      this.#pick(JSON.parse(sessionStorage.getItem("picked") ?? "{}")[this.#handName] ?? []);
    this.#lock(true);
    this.root.dataset.game = frame.game;
    this.root.classList.remove("sending");
    const moving = this.#draw();
    if (board.kind === "match") {
      const earlier = before?.board.kind === "match" ? before.board : null;
      this.note.textContent = "";
      if (earlier) moveChips(earlier, board, this.#felt, this.#layer);
      if (board.remark !== (earlier?.remark ?? "")) this.say("far", board.remark);
    }
    // The hand is not named before it can be seen.
    if (
      board.kind !== "squares" &&
      board.near.caption !== (before?.board.kind === board.kind && before.board.near.caption)
    ) {
      for (const words of this.#felt.querySelectorAll(".near .caption > *"))
        words.animate({ opacity: [0, 0, 1], offset: [0, 0.7, 1] }, moving);
    }
    const popUp = this.#foot.querySelector(".pop-up");
    if (popUp && frame.prompt?.kind !== before?.prompt?.kind)
      animate(popUp, { translate: ["0 100%", "0 0"] }, 260);
    // A second tap on a cell that is now full does nothing, so Squares can be played at speed.
    const sinceTap = board.kind === "squares" ? AFTER_TAP_MS : performance.now() - this.#tapped;
    const delay = Math.max(AFTER_TAP_MS - sinceTap, AFTER_DRAWING_MS, moving - 300);
    if (!(frame.question && this.#queue.length))
      this.#unlockTimer = setTimeout(() => this.#lock(false), delay);
    if (frame.narration) this.#narration.textContent = frame.narration;
    playCues(frame.cues);
    if (!before) this.#loadDecks(frame);
    this.listener.shown?.(frame);
    return moving;
  }

  /** @param {Frame} frame */
  async #loadDecks({ board }) {
    const sizes = new Set(slotsOf(board).map(([, small]) => small));
    if (board.kind !== "squares") sizes.add(true);
    for (const small of sizes) await loadDeck(small);
  }

  /** Draw everything afresh, and give the milliseconds for which the cards will move. */
  #draw() {
    const { frame, hint } = this;
    if (!frame) return 0;
    const { board } = frame;
    const [first, more] = [!this.#felt.firstChild, details(board)];
    this.#noteFocus();
    this.#controls = [];
    this.#small = new Map(slotsOf(board));
    this.#cards.remember();
    fill(this.#felt, drawBoard(board, this));
    fill(this.#foot, drawFoot(frame, this, this.#ownFoot));
    fill(this.#aside, more && element("h2", "section-title", more.title), more?.list);
    this.#hintPanel.hidden = !hint || board.kind !== "match";
    if (hint) {
      const close = iconButton("close", "Close the hint", () => {
        this.#hintPanel.hidden = true;
      });
      fill(
        this.#hintPanel,
        element("header", {}, element("h2", "advice", hint.title), close),
        hintReasons(hint),
      );
    }
    this.#restoreFocus();
    const deck = this.root.querySelector(".stock .slot, .middle")?.getBoundingClientRect();
    if (!deck || (first && board.kind === "squares")) return this.#cards.move(null);
    return this.#cards.move(
      board.kind === "squares" ? deck : new DOMRect(deck.right - 48, deck.y, 48, deck.height),
    );
  }

  /**
   * A card or a cell, for a board to lay out.
   * @param {Slot} slot
   * @param {number} [place] Among those that can be chosen or hinted at.
   */
  slot(slot, place) {
    const { hint, frame } = this;
    const isCell = frame?.board.kind === "squares" && place !== undefined;
    const card = (slot.card || !isCell) && this.#cards.element(slot, this.#small.get(slot) ?? true);
    const picture = element("span", { role: "img", "aria-label": slot.name }, card);
    const made = element("span", `slot ${slot.mark}`, picture);
    if (place === undefined) return made;
    const figure = hint?.figures[slot.key];
    if (figure) made.append(element("span", "figure", figure));
    made.classList.toggle("advised", hint?.slots.includes(slot.key) ?? false);
    made.classList.toggle("marked", this.marked.has(place));
    /** @type {Record<string, string>} */
    const attributes = { class: "pick", "aria-label": slot.name, "data-place": `${place}` };
    if (!isCell) attributes["aria-keyshortcuts"] = `${place + 1}`;
    const { move } = slot;
    if (frame?.discarding) {
      attributes["aria-pressed"] = `${this.marked.has(place)}`;
      made.append(this.control(attributes, () => this.#mark(place)));
    } else if (move !== null && !(isCell && slot.card)) {
      made.append(
        this.control(attributes, () => (isCell ? this.#place(move, place) : this.choose(move, made))),
      );
    } else return made;
    picture.ariaHidden = "true";
    return made;
  }

  /**
   * A button that works only while the table is ready for it.
   * @param {Record<string, string>} attributes
   * @param {() => void} pressed
   * @param {Child[]} children
   */
  control(attributes, pressed, ...children) {
    const made = button({ ...attributes, "data-control": "" }, pressed, ...children);
    made.disabled = this.#locked;
    this.#controls.push(made);
    return made;
  }

  /** Report a move, and show at once what was tapped. @param {Move} move @param {Element | null} tapped */
  choose(move, tapped) {
    this.hold();
    tapped?.classList.add("chosen");
    this.listener.move?.(move);
  }

  /** Lock and dim the moves until the next frame. */
  hold() {
    this.#tapped = performance.now();
    this.#lock(true);
    this.root.classList.add("sending");
  }

  /** Leave a settled round. */
  goOn() {
    this.#lock(true);
    this.#wake();
  }

  /** @param {number} place */
  #mark(place) {
    if (!this.marked.delete(place)) this.marked.add(place);
    this.#pick(this.#nearKeys.filter((_, at) => this.marked.has(at)));
    this.#draw();
  }

  /** The picked cards outlast a reload, and a new frame of the same hand. @param {string[]} keys */
  #pick(keys) {
    this.marked = new Set(keys.map((key) => this.#nearKeys.indexOf(key)));
    sessionStorage.setItem("picked", JSON.stringify({ [this.#handName]: keys }));
  }

  get #nearKeys() {
    const board = this.frame?.board;
    return board && "near" in board ? board.near.cards.map(({ key }) => key) : [];
  }

  get #handName() {
    return [location.pathname, ...this.#nearKeys.sort()].join();
  }

  /** The card slides to its cell without waiting for the answer. @param {Move} move @param {number} place */
  #place(move, place) {
    const { frame } = this;
    if (frame?.board.kind !== "squares") return;
    const { card, cells } = frame.board;
    const board = {
      ...frame.board,
      cells: cells.with(place, card),
      card: { ...card, card: null, key: "stock" },
    };
    this.frame = { ...frame, board };
    this.hint = null;
    this.#draw();
    this.frame = frame;
    this.choose(move, null);
  }

  /** @param {boolean} locked */
  #lock(locked) {
    clearTimeout(this.#unlockTimer);
    this.#noteFocus();
    this.#locked = locked || this.#watchOnly;
    this.root.toggleAttribute("data-ready", !this.#locked);
    for (const control of this.#controls) control.disabled = this.#locked;
    this.#restoreFocus();
  }

  #noteFocus() {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches("[data-control]")) {
      this.#focusedKey = focused.dataset.place ?? "foot";
    }
  }

  /** Controls are remade and locked, so put a keyboard's focus back by the card or cell that it was on. */
  #restoreFocus() {
    const focused = document.activeElement;
    if (!this.#focusedKey || this.#locked || (focused !== document.body && !focused?.matches(":disabled")))
      return;
    const picks = this.#controls.filter(({ dataset }) => dataset.place);
    const near = picks.find(({ dataset }) => Number(dataset.place) >= Number(this.#focusedKey));
    (near ?? (this.#focusedKey === "foot" ? null : picks.at(-1)) ?? this.#foot).focus({
      preventScroll: true,
    });
    this.#focusedKey = "";
  }

  /** A key presses the button that names it in `aria-keyshortcuts`. @param {KeyboardEvent} event */
  #pressKey(event) {
    const { key, target } = event;
    if (!(target instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input.field")) return;
    if (event.repeat && key === "Enter") return event.preventDefault();
    if (key in ARROWS && target.dataset.place) {
      const count = this.frame?.board.kind === "squares" ? 25 : 5;
      const places = Array.from(
        { length: count },
        (_, at) => Number(target.dataset.place) + (at + 1) * ARROWS[key],
      );
      const picks = places.map((place) => this.#controls.find(({ dataset }) => dataset.place === `${place}`));
      return picks.find(Boolean)?.focus();
    }
    if (event.repeat || (key === "Enter" && target.matches("a, button"))) return;
    const name = CSS.escape(key.length === 1 ? key.toLowerCase() : key);
    const pressed = this.root.querySelector(`[aria-keyshortcuts~="${name}"]:enabled`);
    if (!(pressed instanceof HTMLElement)) return;
    event.preventDefault();
    pressed.click();
  }
}
