/** The cards on a table: their pictures, and how they deal, slide and turn from one drawing to the next. */

/** @import { Slot } from "./frame.js" */
import { art, element, sleep } from "../page.js";

const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };
const DECK = [..."AKQJT98765432"].flatMap((rank) => Object.keys(SUITS).map((suit) => rank + suit));
const SLIDE_MS = 300;
const TURN_MS = 260;
const STAGGER_MS = 50;
const LONGEST_LOAD_MS = 4000;
const settings = document.documentElement.dataset;

/** How long animations take against the normal, which is 0 with reduced motion. */
export const pace = () => Number(getComputedStyle(document.documentElement).getPropertyValue("--pace"));

/**
 * @param {Element} target
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} duration At the normal pace, as is the delay.
 */
export function animate(target, keyframes, duration, delay = 0, easing = "cubic-bezier(0.2, 0.7, 0.3, 1)") {
  const scale = pace();
  return target.animate(keyframes, {
    duration: duration * scale,
    delay: delay * scale,
    easing,
    fill: "backwards",
  });
}

/** The way from the middle of one box to that of another. @param {DOMRect} from @param {DOMRect} to */
export const offset = (from, to) =>
  `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;

/** @param {string} card @param {boolean} small */
function faceOf(card, small) {
  const colours = "fourColour" in settings && "cd".includes(card[1]) ? "four-colour/" : "";
  return art(`cards/${small ? "small/" : ""}${colours}${card}.webp`);
}

/** A row of small cards for a sheet. @param {Slot[]} slots */
export const cardStrip = (slots) =>
  element(
    "span",
    "card-strip",
    ...slots.map(
      ({ card, name, mark }) =>
        card && element("img", { class: `card-image ${mark}`, src: faceOf(card, true), alt: name }),
    ),
  );

/** Holding the images keeps them in memory. @type {Map<string, HTMLImageElement>} */
const loaded = new Map();

/** @param {string} source */
async function load(source) {
  const image = loaded.get(source) ?? element("img", { src: source });
  loaded.set(source, image);
  await image.decode().catch(() => loaded.delete(source));
}

/** Wait for faces, so that none is blank as it turns. @param {[Slot, boolean][]} slots Each with `small`. */
export function loadFaces(slots) {
  const faces = slots.map(([{ card }, small]) => card && load(faceOf(card, small)));
  return Promise.race([Promise.all(faces), sleep(LONGEST_LOAD_MS)]);
}

/** Fetch the deck a few cards at a time, which leaves connections free for moves. @param {boolean} small */
export async function loadDeck(small) {
  for (let at = 0; at < DECK.length; at += 3) {
    await Promise.all(DECK.slice(at, at + 3).map((card) => load(faceOf(card, small))));
  }
}

/** One card's element, which lasts as long as its key does. */
class Card {
  face = element("img", { alt: "", draggable: "false", decoding: "sync" });
  back = element("span", "card-back");
  element = element("span", "card", this.face, this.back);
  /** @type {string | null} */
  text = null;
  mark = "";

  /** @param {Slot} slot @param {boolean} small */
  update({ card, mark }, small) {
    this.text = card;
    this.mark = mark;
    this.element.classList.toggle("face-up", card !== null);
    if (!card) return;
    // The text shows through if the picture cannot be had.
    const suit = /** @type {keyof typeof SUITS} */ (card[1]);
    Object.assign(this.element.dataset, { suit, text: card[0].replace("T", "10") + SUITS[suit] });
    const source = faceOf(card, small);
    if (this.face.src !== source || !this.face.naturalWidth) this.face.src = source;
  }

  /** @param {number} delay */
  turnUp(delay) {
    const offset = [0, 0.5, 0.5, 1];
    const transform = [0, 90, -90, 0].map((angle) => `perspective(600px) rotateY(${angle}deg)`);
    animate(this.element, { transform, offset }, TURN_MS, delay, "linear");
    animate(this.back, { opacity: [1, 1, 0, 0], offset }, TURN_MS, delay, "linear");
    return delay + TURN_MS;
  }

  get box() {
    return (this.element.parentElement ?? this.element).getBoundingClientRect();
  }
}

export class Cards {
  /** @type {Map<string, Card>} */
  #now = new Map();
  /** @type {Map<string, { card: Card, box: DOMRect, text: string | null }>} */
  #before = new Map();

  /** @param {HTMLElement} layer Where cards go while they leave. */
  constructor(layer) {
    this.layer = layer;
  }

  /** The next cards are new ones, whatever their keys. */
  clear() {
    this.#now = new Map([...this.#now].map(([key, card]) => [`old ${key}`, card]));
  }

  /** Call this before drawing, `element` for each card, and `move` afterwards. */
  remember() {
    this.#before = new Map(
      [...this.#now].map(([key, card]) => [key, { card, box: card.box, text: card.text }]),
    );
    this.#now = new Map();
  }

  /** @param {Slot} slot @param {boolean} small */
  element(slot, small) {
    const card = this.#before.get(slot.key)?.card ?? new Card();
    card.update(slot, small);
    this.#now.set(slot.key, card);
    return card.element;
  }

  /**
   * Animate what has changed, and give the milliseconds that this will take.
   * @param {DOMRect | null} deck Where new cards come from, or null if they are simply there.
   */
  move(deck) {
    const gone = [...this.#before].filter(([key]) => !this.#now.has(key));
    for (const [, { card, box }] of gone) this.#sweep(card, box);
    let [dealt, turned, ends] = [gone.length ? 2 : 0, 0, 0];
    for (const [key, card] of this.#now) {
      const [box, before] = [card.box, this.#before.get(key)];
      card.element.dataset.mark = card.mark;
      if (before) {
        this.#slide(card, before.box, box, 0);
        if (card.text && card.text !== before.text) ends = Math.max(ends, card.turnUp(STAGGER_MS * turned++));
      } else if (deck) {
        const delay = STAGGER_MS * dealt++;
        const lands = delay + this.#slide(card, deck, box, delay);
        animate(card.element, { opacity: [0, 1] }, 60, delay);
        ends = Math.max(ends, card.text ? card.turnUp(Math.max(lands - 120, 0)) : lands);
      }
    }
    return ends * pace();
  }

  /** @param {Card} card @param {DOMRect} from @param {DOMRect} to @param {number} delay */
  #slide(card, from, to, delay) {
    if (Math.hypot(from.x - to.x, from.y - to.y) < 1) return 0;
    const keyframes = {
      translate: [offset(to, from), "0 0"],
      scale: [from.width / to.width, 1],
      zIndex: [3, 3],
    };
    animate(card.element, keyframes, SLIDE_MS, delay);
    return SLIDE_MS;
  }

  /** @param {Card} card @param {DOMRect} box */
  #sweep(card, { x, y, width }) {
    const holder = this.layer.appendChild(element("span", "slot", card.element));
    Object.assign(holder.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    const away = { translate: ["0 0", "-60px 0"], rotate: ["0deg", "-8deg"], opacity: [1, 0] };
    animate(holder, away, 220).finished.then(() => holder.remove());
  }
}
