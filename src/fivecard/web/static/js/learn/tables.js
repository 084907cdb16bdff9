/** The two kinds of table that a lesson is played at, behind one interface. */

/** @import { Frame, Move } from "../table/frame.js" */
/** @import { Reply, Step } from "./steps.js" */
import { sleep } from "../page.js";
import { playCues } from "../sound.js";
import { pace } from "../table/cards.js";
import { TableView } from "../table/view.js";

/**
 * @typedef {object} LessonTable
 * @property {(step: Step) => void} ask Shows a step's table.
 * @property {(step: Step) => void} askAgain Makes its moves ready again, after a wrong one.
 * @property {(reply: Reply) => void} play Shows what a right answer leads to.
 */

/** @param {HTMLElement} root @param {(move: Move) => void} answer @returns {LessonTable} */
export function matchTable(root, answer) {
  const view = new TableView(root, { move: answer });
  /** The teacher stands where Heads-Up's pop-up would. @param {(Frame | null)[]} frames */
  const show = (...frames) =>
    view.show(...frames.flatMap((frame) => (frame ? { ...frame, prompt: null } : [])));
  // The table has controls only on the near cards, but in a comparison either hand can be chosen.
  root.addEventListener("click", ({ target }) => {
    const { board } = view.frame ?? {};
    const move = board?.kind === "poker" && root.hasAttribute("data-ready") && board.far.cards[0].move;
    if (move && target instanceof Element && target.closest(".far .hand")) view.choose(move, null);
  });
  return {
    ask({ frame, new_cards }) {
      if (new_cards) view.clear();
      show(frame);
    },
    askAgain: ({ frame }) => show(frame),
    play: ({ frames }) => show(...frames),
  };
}

/** @param {HTMLElement} root @returns {Promise<LessonTable>} */
export async function sixSeatTable(root) {
  const { Felt } = await import("../night/felt.js");
  root.classList.add("night");
  const felt = new Felt(root);
  /** @type {Reply["scenes"]} */
  let playing = [];
  /** @param {Reply["scenes"]} scenes */
  async function show(scenes) {
    playing = scenes;
    for (const scene of scenes) {
      await felt.load(scene);
      if (playing !== scenes) return;
      const moving = felt.show(scene);
      playCues(scene.cues);
      await sleep(Math.max(1000 * scene.pause * pace(), moving));
    }
  }
  return {
    ask: ({ scene }) => show(scene ? [scene] : []),
    askAgain() {},
    play: ({ scenes }) => show(scenes),
  };
}
