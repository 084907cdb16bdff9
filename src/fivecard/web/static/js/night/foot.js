/** What lies under the thumb at a Poker Night: the moves of a turn, and between turns whatever is on offer. */

/** @import { Child } from "../page.js" */
/** @import { Scene, Turn } from "./frame.js" */
import { button, element, fill, toast } from "../page.js";
import { sizer } from "../table/foot.js";

const KEYS = ["f", "c k", "r b"];
/** New controls are locked this long, so that a finger already on its way, or a double tap, hits nothing. */
const LOCKED_MS = 400;
const ADVANCE = { check: "Will check", fold: "Will fold", "": "" };

export class Foot {
  element = element("div", { class: "foot", tabindex: "-1" });
  /** What check/fold would have done when it was chosen, and where. */
  #advance = "";
  /** The keys of the cards that are picked to discard. @type {Set<string>} */
  #marked = new Set(JSON.parse(sessionStorage.getItem("night marked") ?? "[]"));
  #log = element("ol");
  #action = element(
    "div",
    { class: "action", tabindex: "0", role: "group", "aria-label": "This hand" },
    this.#log,
  );
  /** What the foot was last drawn from. It is left alone until that changes, as a slider may be in use. */
  #drawn = "";
  #locked = false;
  #unlockTimer = 0;
  #marksChanged = () => {};

  /** @param {HTMLElement} root @param {(move: string) => void} play */
  constructor(root, play) {
    this.root = root;
    this.play = play;
    root.append(this.element);
  }

  /**
   * A button that works only once the foot has been still for a moment.
   * @param {Record<string, string>} attributes
   * @param {() => void} pressed
   * @param {Child[]} children
   */
  control(attributes, pressed, ...children) {
    const made = button({ ...attributes, "data-control": "" }, pressed, ...children);
    made.disabled = this.#locked;
    return made;
  }

  /** Between turns. @param {Scene} scene @param {string} key Of the controls. @param {() => Child[]} controls */
  showWaiting(scene, key, controls) {
    this.#checkAdvance(scene);
    fill(this.#log, ...scene.action.map((sentence) => element("li", {}, `${sentence} `)));
    this.#draw(`${key} ${scene.advance && situation(scene)}`, () => [
      this.#action,
      element("div", "buttons moves", scene.advance && this.#advanceToggle(scene), ...controls()),
    ]);
  }

  /** The move chosen in advance, if it is still what check/fold would do. @param {Scene} scene */
  takeAdvance(scene) {
    this.#checkAdvance(scene);
    const move = this.#advance && scene.advance;
    this.#advance = "";
    return move;
  }

  /** @param {Scene} scene */
  #checkAdvance(scene) {
    if (scene.advance === "fold" && this.#advance === situation({ ...scene, advance: "check" }))
      toast("Somebody has bet, so the choice is yours again.");
    if (this.#advance !== situation(scene)) this.#advance = "";
  }

  /** @param {Scene} scene @param {Turn} turn */
  showTurn(scene, turn) {
    const { discarding } = turn;
    this.#draw(`${scene.hand} ${scene.step} ${discarding?.moves}`, () =>
      discarding ? this.#drawing(scene, turn) : this.#betting(turn),
    );
  }

  /** Make one of the player's cards something to pick. @param {HTMLElement} slot @param {string} key @param {number} place */
  offerToDiscard(slot, key, place) {
    const picture = /** @type {HTMLElement} */ (slot.firstElementChild);
    const show = () => {
      slot.classList.toggle("marked", this.#marked.has(key));
      pick.ariaPressed = `${this.#marked.has(key)}`;
    };
    const attributes = {
      class: "pick",
      "aria-label": picture.ariaLabel ?? "",
      "aria-keyshortcuts": `${place + 1}`,
    };
    const pick = button(attributes, () => {
      if (!this.#marked.delete(key)) this.#marked.add(key);
      sessionStorage.setItem("night marked", JSON.stringify([...this.#marked]));
      show();
      this.#marksChanged();
    });
    picture.ariaHidden = "true";
    slot.append(pick);
    show();
  }

  /** Lock and dim the moves while one is on its way. The next call draws the foot afresh. */
  hold() {
    this.#lock(true);
    this.root.classList.add("sending");
    this.#drawn = "";
  }

  /** @param {string} key @param {() => Child[]} contents */
  #draw(key, contents) {
    if (key === this.#drawn) return;
    this.#drawn = key;
    this.root.classList.remove("sending");
    this.#fill(...contents());
  }

  /** @param {Child[]} children */
  #fill(...children) {
    this.#lock(true);
    fill(this.element, element("div", "dock", ...children));
    this.#lock(true);
    this.#unlockTimer = setTimeout(() => this.#lock(false), LOCKED_MS);
  }

  /** @param {boolean} locked */
  #lock(locked) {
    clearTimeout(this.#unlockTimer);
    // A keyboard's focus would otherwise go back to the top of the page.
    if (locked && this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#locked = locked;
    this.root.toggleAttribute("data-ready", !locked);
    for (const control of this.element.querySelectorAll("[data-control]"))
      control.toggleAttribute("disabled", locked);
  }

  /** @param {Scene} scene */
  #advanceToggle(scene) {
    const words = element("span", {}, "Check/fold", element("small", {}, ADVANCE[scene.advance]));
    const attributes = {
      class: "button advance",
      "aria-pressed": `${Boolean(this.#advance)}`,
      "aria-keyshortcuts": "x",
    };
    const toggle = this.control(
      attributes,
      () => {
        this.#advance = this.#advance ? "" : situation(scene);
        toggle.ariaPressed = `${Boolean(this.#advance)}`;
      },
      words,
    );
    return toggle;
  }

  /** @param {Scene} scene @param {Turn} turn */
  #drawing({ seats, viewer }, { discarding, instruction }) {
    const keys = seats.find(({ seat }) => seat === viewer)?.cards.map(({ key }) => key) ?? [];
    this.#marked = new Set(keys.filter((key) => this.#marked.has(key)));
    const bits = () => keys.reduce((sum, key, place) => sum + (this.#marked.has(key) ? 2 ** place : 0), 0);
    const draw = this.control({ class: "button primary", "aria-keyshortcuts": "Enter d" }, () =>
      this.play(`${discarding?.moves[bits()]}`),
    );
    this.#marksChanged = () => fill(draw, discarding?.labels[this.#marked.size]);
    this.#marksChanged();
    return [element("p", "instruction", instruction), element("div", "buttons moves", draw)];
  }

  /** @param {Turn} turn @returns {Child[]} */
  #betting(turn) {
    const { buttons, amounts, instruction } = turn;
    const made = buttons.map(({ label, move }, place) => {
      if (move === null) return element("span", { class: "button absent", "aria-hidden": "true" }, label);
      const chosen = () => (place === 2 ? `raise ${sizing?.amount() ?? move}` : `${move}`);
      const attributes = { class: `button move-${place}`, "aria-keyshortcuts": KEYS[place] };
      return this.control(attributes, () => this.#choose(chosen(), turn), label);
    });
    /** @type {ReturnType<typeof sizer> | null} */
    const sizing = amounts && sizer(amounts, Number(buttons[2].move), made[2], this);
    const above = sizing?.rows ?? [element("p", "instruction", instruction)];
    return [...above, element("div", "buttons moves", ...made)];
  }

  /** An all-in is confirmed away from where the thumb was, so that no slip or double tap can make it. @param {string} move @param {Turn} turn */
  #choose(move, turn) {
    if (!turn.all_in.includes(move)) return this.play(move);
    const back = () => this.#fill(...this.#betting(turn));
    this.#fill(
      element("p", { class: "instruction", role: "alert" }, turn.all_in_question),
      this.control(
        { class: "button all-in-button", "aria-keyshortcuts": "y" },
        () => this.play(move),
        "Yes, all in",
      ),
      element(
        "div",
        "buttons moves",
        this.control({ class: "button", "aria-keyshortcuts": "Escape n" }, back, "No, go back"),
      ),
    );
  }
}

/** @param {Scene} scene */
const situation = ({ hand, betting, advance }) => `${hand} ${betting} ${advance}`;
