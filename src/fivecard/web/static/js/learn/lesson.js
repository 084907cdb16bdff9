/** A lesson: a real table, the teacher's words under it, and any answers to choose from. */

/** @import { Move } from "../table/frame.js" */
/** @import { Reply, Step } from "./steps.js" */
import { address, button, element, fill, openSheet, toast } from "../page.js";
import { request } from "../requests.js";
import { matchTable, sixSeatTable } from "./tables.js";

const DOUBLE_TAP_MS = 400;

const root = /** @type {HTMLElement} */ (document.querySelector(".table"));
const rankings = /** @type {HTMLElement} */ (document.getElementById("rankings"));
/** @type {{ lesson: string, steps: number, cards: number, step: Step }} */
const start = JSON.parse(rankings.dataset.start ?? "");
const { lesson, steps, cards } = start;
let { step } = start;
/** Whether an answer is wanted. It is not while one is being judged, or after the right one. */
let asking = false;

const table = step.scene ? await sixSeatTable(root) : matchTable(root, answer);
const progress = element("progress", { max: `${steps}`, "aria-label": "Steps done" });
const [words, task] = [element("p", "explained"), element("p", "to-do")];
const answers = element("div", "answers buttons");
root.classList.add("lesson");
root.append(
  element("section", { class: "teacher", tabindex: "0", "aria-live": "polite" }, words, task),
  answers,
);
root.querySelector(".top-bar")?.append(progress);

/** A reload goes on from here, and Back leaves the lesson. @param {number} number From 0. */
function keepPlace(number) {
  const place = number < steps ? `?step=${number + 1}&cards=${cards}` : "/done";
  history.replaceState(null, "", address(`learn/${lesson}${place}`));
  progress.value = number;
}

/** @param {string} text @param {string} toDo */
function tell(text, toDo, tone = "") {
  words.textContent = text;
  words.className = `explained ${tone}`;
  task.textContent = toDo;
}

/** For a moment the buttons ignore the second half of a double tap. @param {HTMLElement[]} buttons */
function offer(...buttons) {
  fill(answers, ...buttons);
  answers.inert = true;
  setTimeout(() => {
    answers.inert = false;
    if (document.activeElement === document.body && buttons.length === 1) buttons[0].focus();
  }, DOUBLE_TAP_MS);
}

function ask() {
  keepPlace(step.number);
  progress.title = step.progress;
  tell(step.say, step.task);
  offer(...step.choices.map((choice) => button("button", () => answer(choice), choice)));
  table.ask(step);
  asking = true;
}

/** @param {Move} move */
async function answer(move) {
  if (!asking) return;
  asking = false;
  /** @type {Reply | void} */
  const reply = await request(`api/learn/${lesson}`, { step: step.number + 1, cards, move }).catch(refused);
  if (!reply?.right) {
    if (reply) tell(reply.words, `Try again. ${step.task}`, "bad");
    table.askAgain(step);
    asking = true;
    return;
  }
  keepPlace(step.number + 1);
  tell(reply.words, "", "good");
  offer(button("button primary", goOn, "Continue"));
  table.play(reply);
}

async function goOn() {
  if (step.number + 1 === steps) return location.reload();
  answers.inert = true;
  /** @type {Step | void} */
  const next = await request(`api/learn/${lesson}?step=${step.number + 2}&cards=${cards}`).catch(refused);
  answers.inert = false;
  if (!next) return;
  step = next;
  ask();
}

/** @param {Error} error */
function refused(error) {
  toast(error.message);
}

rankings.addEventListener("click", () =>
  openSheet("The hands, best first", document.querySelector("template")?.content.cloneNode(true)),
);
ask();
