/** The felt of a Poker Night: up to six seats, the pots, and the viewer's own cards. It only draws scenes. */

/** @import { Slot } from "../table/frame.js" */
/** @import { Flight, PotFace, Scene, SeatFace } from "./frame.js" */
import { element, fill } from "../page.js";
import { pile, portrait, roomy } from "../table/boards.js";
import { animate, Cards, loadFaces, offset } from "../table/cards.js";

const SEATS = [0, 1, 2, 3, 4, 5];
/** Where the players sit, clockwise from the bottom, by how many they are. */
const PLACES = [[], [0], [0, 3], [0, 2, 4], [0, 1, 3, 5], [0, 1, 2, 4, 5], SEATS];
const SPEECH_MS = 4500;
const HURRY_SECONDS = 10;

const figure = (/** @type {number} */ chips) => chips.toLocaleString("en");

export class Felt {
  /** @type {Scene | null} */
  scene = null;
  /** For a page to put something in place of the viewer's cards, as the lobby does. */
  own = element("div", "own");
  /** Lets a page make the viewer's cards into controls. @type {(slot: HTMLElement, key: string, place: number) => void} */
  decorate = () => {};
  /** What a free seat shows before the first deal. @type {() => Element} */
  freeSeat = () => element("span", "free", "Free seat");

  #board = element("div", "board");
  #layer = element("div", { class: "flying", "aria-hidden": "true" });
  #cards = new Cards(this.#layer);
  #clock = element("span", { class: "clock", role: "timer" });
  #speech = SEATS.map(() => element("span", { class: "speech", "aria-hidden": "true" }));

  /** @param {HTMLElement} root An element with the classes "table night". */
  constructor(root) {
    this.root = root;
    this.#clock.hidden = true;
    root.append(this.#board, this.own, this.#layer);
  }

  /** Wait for a scene's faces, so that none is blank as it turns. @param {Scene} scene */
  load({ seats, viewer }) {
    return loadFaces(
      seats.flatMap(({ seat, cards }) =>
        cards.map((slot) => /** @type {[Slot, boolean]} */ ([slot, seat !== viewer && !roomy.matches])),
      ),
    );
  }

  /** Draw a scene, and give the milliseconds for which its cards will move. @param {Scene} scene */
  show(scene) {
    const isNew = scene.hand !== this.scene?.hand || scene.step !== this.scene.step;
    const sources = scene.flights.map(({ source }) => this.#box(source));
    const near = scene.seats.find(({ seat, cards }) => seat === scene.viewer && cards.length);
    const renamed = scene.caption !== this.scene?.caption;
    this.scene = scene;
    this.#cards.remember();
    this.root.classList.toggle("seated", Boolean(near));
    const news = element("p", "news", scene.news);
    const ring = element("div", "ring", pots(scene), news, ...this.#seats(scene, near));
    fill(this.#board, ring);
    const picks = () => [...this.own.querySelectorAll("button")];
    const focused = picks().findIndex((pick) => pick.matches(":focus"));
    if (near) fill(this.own, this.#near(near, scene.caption));
    else this.own.querySelector(".seat")?.remove();
    picks()[focused]?.focus();
    if (isNew) for (const [at, flight] of scene.flights.entries()) this.#fly(flight, sources[at]);
    const middle = this.#box("pot");
    const deck = middle ? new DOMRect(middle.x + middle.width / 2 - 12, middle.y, 24, 34) : null;
    const moving = this.#cards.move(deck);
    // The hand is not named before it can be seen.
    if (renamed)
      this.own.querySelector(".caption")?.animate({ opacity: [0, 0, 1], offset: [0, 0.7, 1] }, moving);
    return moving;
  }

  /** Show the time left to whoever is to act. @param {number | null} seconds @param {number} allowed */
  showClock(seconds, allowed) {
    const left = Math.min(Math.max(seconds ?? 0, 0), allowed);
    this.#clock.hidden = seconds === null;
    this.#clock.textContent = left > 99 ? `${Math.ceil(left / 60)}m` : `${Math.ceil(left)}`;
    this.#clock.classList.toggle("hurry", left <= Math.min(HURRY_SECONDS, allowed / 2));
    this.#clock.style.setProperty("--left", `${left / allowed}`);
  }

  /** @param {number} seat @param {string} text */
  say(seat, text) {
    const bubble = this.#speech[seat];
    bubble.textContent = text;
    for (const each of bubble.getAnimations()) each.cancel();
    animate(bubble, { scale: [0.6, 1] }, 200);
    bubble.animate({ opacity: [1, 1, 0], offset: [0, 0.96, 1] }, SPEECH_MS);
  }

  /** @param {Scene} scene @param {SeatFace | undefined} near */
  #seats({ seats, viewer, lobby }, near) {
    const clockwise = SEATS.map((at) => seats.find(({ seat }) => seat === (at + (viewer ?? 0)) % 6));
    // Free seats keep their places only in the lobby.
    const shown = lobby ? clockwise : clockwise.filter(Boolean);
    return shown.map((face, at) => {
      if (near && face === near) return null;
      const made = face ? this.#far(face) : element("div", "seat", this.freeSeat());
      made.dataset.place = `${PLACES[shown.length][at]}`;
      return made;
    });
  }

  /** @param {SeatFace} face */
  #far(face) {
    const { cards, drew, status } = face;
    const open = cards.some(({ card }) => card);
    const slots = cards.map((slot) => this.#slot(slot, !roomy.matches));
    return this.#seat(
      face,
      element(
        "div",
        "head",
        portrait(face.portrait),
        element("div", { class: open ? "hand open" : "hand", "aria-hidden": `${!open}` }, ...slots),
        !open && status && element("span", "tag status", status),
        !open && drew && element("span", "tag", drew),
      ),
      this.#plate(face),
      bet(face),
    );
  }

  /** @param {SeatFace} face @param {string} caption */
  #near(face, caption) {
    const slots = face.cards.map((slot) => this.#slot(slot, false));
    for (const [place, slot] of slots.entries()) this.decorate(slot, face.cards[place].key, place);
    const tag = face.status || face.drew;
    return this.#seat(
      face,
      element("div", "hand", ...slots),
      element("p", "caption", element("b", {}, caption)),
      element(
        "div",
        "player",
        portrait(face.portrait),
        this.#plate(face),
        tag && element("span", "tag", tag),
        bet(face),
      ),
    );
  }

  /** @param {SeatFace} face @param {Element[]} parts */
  #seat({ seat, name, state, to_act }, ...parts) {
    const classes = `seat ${state} ${to_act ? "to-act" : ""}`;
    const attributes = { class: classes, role: "group", "aria-label": name, "data-seat": `${seat}` };
    return element("div", attributes, ...parts, this.#speech[seat]);
  }

  /** @param {SeatFace} face */
  #plate({ name, chips, has_button, to_act }) {
    return element(
      "div",
      "plate",
      element("bdi", "name", name),
      element("b", "stack-figure", chips),
      has_button && element("span", { class: "dealer-button", role: "img", "aria-label": "Button" }, "D"),
      to_act && this.#clock,
    );
  }

  /** @param {Slot} slot @param {boolean} small */
  #slot(slot, small) {
    const picture = element(
      "span",
      { role: "img", "aria-label": slot.name },
      this.#cards.element(slot, small),
    );
    return element("span", `slot ${slot.mark}`, picture);
  }

  /** @param {string} place As in a `Flight`. */
  #box(place) {
    const [kind, seat] = place.split(" ");
    const part = kind === "bet" ? ".bet" : ".stack-figure";
    return this.root.querySelector(seat ? `[data-seat="${seat}"] ${part}` : ".pots")?.getBoundingClientRect();
  }

  /** @param {Flight} flight @param {DOMRect | undefined} before Where its source was in the last scene. */
  #fly({ chips, source, target }, before) {
    const [from, to] = [before ?? this.#box(source), this.#box(target)];
    if (!from || !to) return;
    const flying = this.#layer.appendChild(pile(chips));
    const box = flying.getBoundingClientRect();
    const keyframes = { translate: [offset(box, from), offset(box, to)], opacity: [1, 1, 1, 1, 0] };
    animate(flying, keyframes, source === "pot" ? 760 : 420, 0, "ease-in-out").finished.then(() =>
      flying.remove(),
    );
  }
}

/** A seat's last move, with its chips in this round. @param {SeatFace} face */
function bet({ note, bet }) {
  return element(
    "p",
    note.length + figure(bet).length > 10 ? "bet long" : "bet",
    bet > 0 && pile(bet),
    note && element("span", {}, note),
    bet > 0 && element("b", {}, figure(bet)),
  );
}

/** @param {Scene} scene */
function pots({ pot, side_pots }) {
  /** @param {PotFace} face */
  const words = ({ label, chips }) => [element("span", "label", label), element("b", {}, figure(chips))];
  const parts = side_pots.map((part) => element("li", part.marked ? "marked" : "", ...words(part)));
  return element(
    "div",
    parts.length ? "pots split" : "pots",
    pot && element("p", "whole", parts.length < 3 && pile(pot.chips), element("span", {}, ...words(pot))),
    parts.length > 0 && element("ul", {}, ...parts),
  );
}
