/** A set of practice spots. */

/** @import { Move } from "../table/frame.js" */
/** @import { Answer, Question } from "./practice_types.js" */
import { button, element, fill } from "../page.js";
import { request } from "../requests.js";
import { offer, page, refused, table, tell } from "./spot.js";

const TONES = { right: "good", wrong: "bad", missed: "missed" };
const { game, wanted = "{}" } = page.dataset;
const view = table(answer);
/** @type {Question} */
let question;

/** It is null once the set is over. @returns {Promise<Question | null>} */
const fetchQuestion = () =>
  request(`api/practice/${game}`, question ? { set: question.set } : JSON.parse(wanted));

/** @param {Promise<Question | null>} [coming] */
async function ask(coming) {
  try {
    const next = (await coming) ?? (await fetchQuestion());
    // The address of a finished set is that of its summary.
    if (!next) return location.reload();
    question = next;
  } catch (error) {
    return refused(error);
  }
  history.replaceState(null, "", `?set=${question.set}`);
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
    result = await request(`api/practice/${game}/answer`, {
      set: question.set,
      number: question.number,
      move,
    });
  } catch (error) {
    refused(error);
    return view.show(question.frame);
  }
  // The next spot is made while the player reads.
  const coming = result.marks.includes(null) ? fetchQuestion().catch(() => null) : null;
  const goOn = async () => {
    if (!coming) return location.reload();
    // The next spot's moves will be under the same finger.
    view.hold();
    next.disabled = true;
    await ask(coming);
    next.disabled = false;
  };
  showMarks(result.marks);
  tell(result.headline, TONES[result.mark]);
  await view.show({ ...result.frame, cues: [] });
  view.showHint(result.hint);
  const next = button({ class: "button primary", "aria-keyshortcuts": "Enter" }, goOn, result.next_label);
  offer(view, element("span", "rating", result.rating), next);
}

/** @param {Question["marks"]} marks */
function showMarks(marks) {
  fill(page, ...marks.map((mark) => element("span", mark ? TONES[mark] : "")));
}

ask();
