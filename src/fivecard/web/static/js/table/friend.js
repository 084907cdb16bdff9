/** The table of a match between friends: the clock, remarks, resigning, the verdict and a rematch. */

/** @import { Answer } from "./connection.js" */
/** @import { ResultSheet } from "./result.js" */
import {
  address,
  ask,
  button,
  closeSheet,
  element,
  fill,
  iconButton,
  openSheet,
  sleep,
  toast,
} from "../page.js";
import { request } from "../requests.js";
import { playCues } from "../sound.js";
import { LiveTable } from "./live.js";
import { tile } from "./menu.js";

/**
 * The types of `presentation/friends.py`.
 * @typedef {{ name: string, presence: string, present: boolean, your_turn: boolean,
 *   seconds_left: number | null, timeouts: string, remark: [number, string] | null, muted: boolean,
 *   rematch: string, rematch_note: string, rematch_offered: boolean, next_table: string | null }} Across
 * @typedef {{ words: string, headings: string[], rows: string[][], note: string }} MatchVerdict
 */

const HIDDEN_POLL_MS = 2000;
const HURRY_SECONDS = 10;

class FriendTable extends LiveTable {
  queuesNews = true;

  /** @type {Across} */
  #across = this.opening.answer.friend;
  #chat = 0;
  /** By `performance.now()`. @type {number | null} */
  #deadline = null;
  #presence = element("span", "presence");
  #clock = element("span", { class: "clock", role: "timer" });
  #verdict = element("div", "verdict panel stack");
  #rematch = button("button primary", () => this.#wantRematch());
  #rematchNote = element("p", { class: "small", role: "status" });

  start() {
    super.start();
    this.view.root.classList.add("with-friend");
    this.view.badges.far.append(this.#presence);
    setInterval(() => this.#showClock(), 200);
    this.#watchWhileHidden();
  }

  barButtons() {
    return [iconButton("chat", "Say something", () => this.#openRemarks())];
  }

  tiles() {
    if (this.frame?.result) return [tile("review", "Review", () => this.command("review"))];
    return [tile("flag", "Resign", () => this.#resign())];
  }

  waitQuery() {
    return `${super.waitQuery()}&chat=${this.#chat}`;
  }

  /** @param {Answer} answer */
  answered({ friend, chat }) {
    /** @type {[Across, Across]} */
    const [before, now] = [this.#across, friend];
    [this.#across, this.#chat] = [now, chat];
    this.#deadline = now.seconds_left === null ? null : performance.now() + 1000 * now.seconds_left;
    this.#showClock();
    this.#presence.textContent = now.presence;
    this.#presence.classList.toggle("here", now.present);
    Object.assign(this.#rematch, {
      textContent: now.rematch,
      disabled: now.rematch_offered && !now.next_table,
    });
    this.#rematchNote.textContent = now.rematch_note;
    if (now.remark && now.remark[0] !== before.remark?.[0]) this.#hear(now.remark[1]);
    if (now.timeouts && now.timeouts !== before.timeouts) toast(now.timeouts);
    if (now.next_table && !before.next_table && now.rematch_offered) this.#goToRematch(now.next_table);
    if (now.rematch_note !== before.rematch_note && !document.querySelector("dialog[open]"))
      this.result?.open();
  }

  /** @param {ResultSheet} ending */
  ended(ending) {
    ending.extra.append(this.#verdict);
    ending.offers.prepend(this.#rematch);
    ending.climb = this.#rematchNote;
    fill(this.#verdict, element("p", "muted", this.opening.working));
    this.attempt(async () => this.#showVerdict(await request(`api/tables/${this.id}/verdict`)));
  }

  /** @param {MatchVerdict} verdict */
  #showVerdict({ words, headings, rows, note }) {
    /** @param {string[]} cells @param {"th" | "td"} tag */
    const row = (cells, tag) =>
      element("tr", {}, ...cells.map((cell) => element(cell ? tag : "td", {}, cell)));
    const [head, body] = [row(headings, "th"), rows.map((cells) => row(cells, "td"))];
    fill(
      this.#verdict,
      element("p", {}, words),
      rows.length > 0 &&
        element("table", "figures", element("thead", {}, head), element("tbody", {}, ...body)),
      note && element("p", "muted small", note),
    );
  }

  #showClock() {
    if (this.#deadline === null) return this.#clock.remove();
    const seconds = Math.max(Math.ceil((this.#deadline - performance.now()) / 1000), 0);
    this.#clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    this.#clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    const place = this.view.badges[this.#across.your_turn ? "near" : "far"];
    if (this.#clock.parentNode !== place) place.append(this.#clock);
  }

  /** @param {string} remark */
  #hear(remark) {
    // An open sheet would hide the speech bubble.
    const sheet = document.querySelector("dialog[open]");
    if (!sheet) return this.view.say("far", remark);
    sheet.querySelector(".heard")?.remove();
    const heard = element("p", { class: "heard", role: "status" }, `${this.#across.name}: ${remark}`);
    sheet.querySelector("header")?.after(heard);
  }

  #openRemarks() {
    const { muted, name } = this.#across;
    const remarks = (this.opening.friends?.remarks ?? []).map((remark) =>
      button("button", () => this.#say(remark), remark),
    );
    const mute = element("input", { class: "switch", type: "checkbox", role: "switch" });
    mute.checked = muted;
    mute.addEventListener("change", () => this.#tell("mute", { muted: mute.checked }));
    const muting = element("label", "row", element("span", "grow", `Mute ${name}`), mute);
    openSheet("Say something", element("div", "remarks", ...remarks), muting);
  }

  /** @param {string} remark */
  async #say(remark) {
    closeSheet();
    if (await this.#tell("remark", { remark })) this.view.say("near", remark);
  }

  async #resign() {
    if (await ask("Resign?", this.opening.friends?.resign ?? "", "Resign"))
      this.send("play", { move: "resign" });
  }

  async #wantRematch() {
    const { next_table } = this.#across.next_table ? this.#across : ((await this.#tell("rematch")) ?? {});
    if (next_table) this.#goToRematch(next_table);
  }

  /** @param {string} table */
  #goToRematch(table) {
    location.replace(address(`table/${table}`));
  }

  /** Post something that is no change to the game. Its effect comes as news. @param {string} route */
  #tell(route, body = {}) {
    return this.attempt(() => request(`api/tables/${this.id}/${route}`, body));
  }

  /** A hidden tab takes no frames, so that they are played when it is seen again. It only calls the player. */
  async #watchWhileHidden() {
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.frame) document.title = this.frame.title;
    });
    for (; ; await sleep(HIDDEN_POLL_MS)) {
      const news = document.hidden && (await request(`api/tables/${this.id}/call`).catch(() => null));
      const title = [news?.call, this.frame?.title].filter(Boolean).join(" · ");
      if (!(news && document.hidden) || title === document.title) continue;
      document.title = title;
      if (news.call && (news.version !== this.version || this.#across.rematch_offered))
        playCues([{ seconds: 0, sound: "pot_won" }]);
    }
  }
}

new FriendTable(/** @type {HTMLElement} */ (document.querySelector(".table"))).start();
