/** What a Poker Night says aloud or in passing: each move for a screen reader, notices, remarks and a turn. */

/** @import { NightFrame, Remark } from "./frame.js" */
import { button, closeSheet, element, toast } from "../page.js";
import { chime } from "../sound.js";

const TITLE = document.title;
const YOUR_TURN = "Your turn";
const LOG_LINES = 12;

export class Announcer {
  #log = element("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #toMoves = button("button primary your-turn", closeSheet, YOUR_TURN);
  /** The versions up to which they have been told. Nothing from before the page was opened is. */
  #noticed = Infinity;
  #heard = Infinity;
  /** @type {string | null} */
  #host = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(this.#log);
  }

  /** Each sentence is added to a log, so that a screen reader drops none. @param {string} text */
  narrate(text) {
    this.#log.append(element("p", {}, text));
    if (this.#log.children.length > LOG_LINES) this.#log.firstElementChild?.remove();
  }

  /** Take in a frame, and give its new remarks. @param {NightFrame} frame @returns {Remark[]} */
  hear({ version, remarks, turn }) {
    const fresh = remarks.filter(({ number }) => number > this.#heard);
    this.#heard = version;
    this.#noticed = Math.min(this.#noticed, version);
    for (const { name, text } of fresh) this.narrate(`${name}: ${text}`);
    document.title = turn ? `${YOUR_TURN} · ${TITLE}` : TITLE;
    return fresh;
  }

  /** @param {NightFrame} frame */
  tellNotices({ version, notices, host_notice }) {
    const fresh = notices.filter(({ number }) => number > this.#noticed).map(({ text }) => text);
    if (host_notice !== (this.#host ?? host_notice)) fresh.push(host_notice);
    if (fresh.length) toast(fresh.join(" "));
    this.#host = host_notice;
    this.#noticed = version;
  }

  /** Call the player to their turn in every way that the browser allows. @param {string} narration */
  call(narration) {
    this.narrate(narration);
    chime();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
    // An open sheet hides the moves.
    [...document.querySelectorAll("dialog[open]")].at(-1)?.firstElementChild?.after(this.#toMoves);
  }

  endCall() {
    this.#toMoves.remove();
  }
}
