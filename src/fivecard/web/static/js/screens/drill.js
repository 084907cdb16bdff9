/** A set of practice spots. */

/** @import { Frame, Hint, Move } from "../table/frame.js" */
import { address, button, element, fill } from "../page.js";
import { Refusal, request } from "../requests.js";
import { offer, page, refused, table, tell } from "./spot.js";

/**
 * @typedef {(boolean | null)[]} Marks
 * @typedef {{ number: number, title: string, progress: string, prompt: string, marks: Marks,
 *   frame: Frame }} Question
 * @typedef {{ solved: boolean, headline: string, rating: string, marks: Marks, frame: Frame, hint: Hint,
 *   next_label: string }} Answer
 */

const { game, habit } = page.dataset;
const view = table(answer);
/** @type {Question} */
let question;
let set = "";

/** @returns {Promise<{ set: string, question: Question }>} */
const fetchQuestion = () => request(`api/practice/${game}`, { habit });

/** @param {Promise<{ set: string, question: Question } | null>} [coming] */
async function ask(coming) {
  try {
    ({ set, question } = (await coming) ?? (await fetchQuestion()));
  } catch (error) {
    return refused(error);
  }
  const heading = document.querySelector("h1");
  if (heading) heading.textContent = question.title;
  page.ariaLabel = question.progress;
  showMarks(question.marks);
  tell(question.prompt);
  view.clear();
  view.show(question.frame);
}

/** @param {Move} move */
async function answer(move) {
  /** @type {Answer} */
  let result;
  try {
    result = await request(`api/practice/${game}/answer`, { set, number: question.number, move });
  } catch (error) {
    refused(error);
    // After a restart the server has no set under way, so a new one begins.
    return error instanceof Refusal && error.status === 409 ? ask() : view.show(question.frame);
  }
  // The next spot is made while the player reads.
  const coming = result.marks.includes(null) ? fetchQuestion().catch(() => null) : null;
  const goOn = async () => {
    if (!coming) return location.replace(address(`practice/${game}/summary`));
    // The next spot's moves will be under the same finger.
    view.hold();
    next.disabled = true;
    await ask(coming);
    next.disabled = false;
  };
  showMarks(result.marks);
  tell(result.headline, result.solved ? "good" : "bad");
  await view.show({ ...result.frame, cues: [] });
  view.showHint(result.hint);
  const next = button({ class: "button primary", "aria-keyshortcuts": "Enter" }, goOn, result.next_label);
  offer(view, element("span", "rating", result.rating), next);
}

/** @param {Marks} marks */
function showMarks(marks) {
  fill(page, ...marks.map((solved) => element("span", solved === null ? "" : solved ? "good" : "bad")));
}

ask();
