/** The scenes that a page has been sent and has yet to show. The server does not wait, so the page sets the pace. */

/** @import { Scene } from "./frame.js" */
/** @import { Felt } from "./felt.js" */

/** A page that is reloaded within this time goes on from the scene that it had reached. */
const RESUME_MS = 15_000;
const HURRIED = 0.15;
/** With animation off, a showdown still needs reading. */
const LEAST_PACE = 0.4;

/** @param {Scene} scene @param {{ hand: number, step: number }} other */
export const isAfter = (scene, other) => (scene.hand - other.hand || scene.step - other.step) > 0;

export class SceneQueue {
  /** @type {Scene[]} */
  waiting = [];
  /** Whether the table has a clock, which allows for no slower pace than the normal. */
  timed = false;
  /** By `performance.now()`, when the scenes should be over so that they cost the player no time. */
  dueAt = Infinity;

  #playing = false;
  #wake = () => {};
  #shownAt = 0;

  /**
   * @param {Felt} felt
   * @param {string} name Under which the tab keeps its place.
   * @param {(scene: Scene) => void} show
   */
  constructor(felt, name, show) {
    this.felt = felt;
    this.name = name;
    this.show = show;
  }

  /** The last scene that this page has, if it wants those that follow. @returns {{ hand: number, step: number } | null} */
  get last() {
    const saved = JSON.parse(sessionStorage.getItem(this.name) ?? "null");
    const resumed = saved && Date.now() - saved.at < RESUME_MS ? saved : null;
    return document.hidden ? null : (this.waiting.at(-1) ?? this.felt.scene ?? resumed);
  }

  /** Queue those that are new. The last one may be an old one with newer details. @param {Scene[]} scenes */
  add(scenes) {
    if (document.hidden) this.waiting = [];
    const last = this.waiting.at(-1) ?? this.felt.scene;
    const fresh = document.hidden ? [] : scenes.filter((scene) => !last || isAfter(scene, last));
    const [latest] = scenes.slice(-1);
    if (fresh.length) this.waiting.push(...fresh);
    else if (this.waiting.length) this.waiting.splice(-1, 1, latest);
    else this.#present(latest);
    if (!this.#playing) this.#play();
  }

  /** Whether there is an end of a hand to skip to, or a next hand to go on to. */
  get canSkip() {
    const { scene } = this.felt;
    return this.waiting.some(({ settled }) => scene?.can_skip && (settled || scene.settled));
  }

  skip() {
    const end = this.waiting.findIndex(({ settled }) => settled);
    if (!this.felt.scene?.settled) this.waiting.splice(0, end);
    this.#wake();
  }

  async #play() {
    this.#playing = true;
    while (this.waiting.length) {
      const waited = new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, this.#shownAt + this.#pause() - performance.now());
      });
      await Promise.all([waited, this.felt.load(this.waiting[0])]);
      const scene = this.waiting.shift();
      if (scene) this.#present(scene);
    }
    this.#playing = false;
  }

  /** @param {Scene} scene */
  #present(scene) {
    if (!this.felt.scene || isAfter(scene, this.felt.scene)) this.#shownAt = performance.now();
    const place = { hand: scene.hand, step: scene.step - 1, at: Date.now() };
    sessionStorage.setItem(this.name, JSON.stringify(this.waiting.length ? place : null));
    this.show(scene);
  }

  /** Milliseconds for which the scene on the screen stays. */
  #pause() {
    const { scene } = this.felt;
    const speed = Math.max(Number(document.documentElement.dataset.pace), scene?.story ? LEAST_PACE : 0);
    const pace = 1000 * (this.timed ? Math.min(speed, 1) : speed);
    const behind = this.waiting.slice(0, -1).reduce((sum, { pause }) => sum + pace * pause, 0);
    return (scene?.pause ?? 0) * pace * (performance.now() + behind > this.dueAt ? HURRIED : 1);
  }
}
