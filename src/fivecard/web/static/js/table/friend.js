/** The table of a match between friends: the clock, remarks, resigning, the verdict and a rematch. */

/** @import { Answer } from "./connection.js" */
/** @import { AcrossTheTable as Across, MatchVerdict } from "./friend_types.js" */
/** @import { ResultSheet } from "./result.js" */
import { labels } from "../labels.js";
import { address, ask, button, closeSheet, element, fill, iconButton, openSheet, toast } from "../page.js";
import { request } from "../requests.js";
import { playCues } from "../sound.js";
import { LiveTable } from "./live.js";
import { tile } from "./menu.js";

const HURRY_SECONDS = 10;

class FriendTable extends LiveTable {
  queuesNews = true;

  /** @type {Across} */
  #across = this.opening.answer.friend;
  #muted = this.#across.muted;
  /** By `performance.now()`. @type {number | null} */
  #deadline = null;
  #calling = new AbortController();
  #presence = element("span", "presence");
  #clock = element("span", { class: "clock", role: "timer" });
  #verdict = element("div", "verdict panel stack");
  #rematch = button("button primary", () => this.#wantRematch());
  #noRematch = button("button", () => this.#tell("rematch", { wanted: false }));
  #rematchNote = element("p", { class: "small", role: "status" });

  start() {
    super.start();
    this.view.root.classList.add("with-friend");
    this.view.badges.far.append(this.#presence);
    setInterval(() => this.#showClock(), 200);
    document.addEventListener("visibilitychange", () => this.#callWhileHidden());
    this.#callWhileHidden();
  }

  barButtons() {
    return [iconButton("chat", "Say something", () => this.#openRemarks())];
  }

  tiles() {
    if (this.frame?.result) return [tile("review", labels.REVIEW, () => this.command("review"))];
    return [tile("flag", "Resign", () => this.#resign())];
  }

  /** @param {Answer} answer */
  answered({ friend }) {
    /** @type {[Across, Across]} */
    const [before, now] = [this.#across, friend];
    this.#across = now;
    this.#deadline = now.seconds_left === null ? null : performance.now() + 1000 * now.seconds_left;
    this.#showClock();
    this.#presence.textContent = now.presence;
    this.#presence.classList.toggle("here", now.present);
    if (now.remark && now.remark[0] !== before.remark?.[0] && !this.#muted) this.#hear(now.remark[1]);
    if (now.timeouts && now.timeouts !== before.timeouts) toast(now.timeouts);
    const { want, refuse, note, table } = now.rematch;
    Object.assign(this.#rematch, { textContent: want, hidden: !want });
    Object.assign(this.#noRematch, { textContent: refuse, hidden: !refuse });
    this.#rematchNote.textContent = note;
    if (table && before.rematch.offered) this.#goToRematch(table);
    if (note !== before.rematch.note && !document.querySelector("dialog[open]")) this.result?.open();
  }

  /** @param {ResultSheet} ending */
  ended(ending) {
    ending.extra.append(this.#verdict);
    ending.offers.prepend(this.#rematch, this.#noRematch);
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
    const remarks = (this.opening.friends?.remarks ?? []).map((remark) =>
      button("button", () => this.#say(remark), remark),
    );
    const mute = element("input", { class: "switch", type: "checkbox", role: "switch" });
    mute.checked = this.#muted;
    mute.addEventListener("change", () => {
      this.#muted = mute.checked;
      this.attempt(() => request("settings", new URLSearchParams({ remarks: `${!mute.checked}` })));
    });
    const muting = element("label", "row", element("span", "grow", `Mute ${this.#across.name}`), mute);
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
    const answer = await this.#tell("rematch");
    if (answer?.next_table) this.#goToRematch(answer.next_table);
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
  async #callWhileHidden() {
    this.#calling.abort();
    this.#calling = new AbortController();
    const [{ signal }, { title }] = [this.#calling, this.opening.answer.frames[0]];
    document.title = title;
    for (let after = 0; document.hidden; ) {
      const news = await request(`api/tables/${this.id}/call?after=${after}`, undefined, { signal }).catch(
        () => null,
      );
      if (!news) return;
      const called = [news.call, title].filter(Boolean).join(" · ");
      if (news.call && called !== document.title && news.version !== this.version)
        playCues([{ seconds: 0, sound: "pot_won" }]);
      [document.title, after] = [called, news.version];
    }
  }
}

new FriendTable(/** @type {HTMLElement} */ (document.querySelector(".table"))).start();
