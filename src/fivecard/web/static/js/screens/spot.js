/** What the pages share that show one spot on a table: Practice, Try again and a past game. */

/** @import { Move } from "../table/frame.js" */
/** @import { Child } from "../page.js" */
import { element, toast } from "../page.js";
import { TableView } from "../table/view.js";

const DOUBLE_TAP_MS = 400;

/** It holds what the server tells the script, and stands in the top bar. */
export const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const root = /** @type {HTMLElement} */ (document.querySelector(".table"));

/** A line under the top bar, for the question or the verdict. */
const banner = element("p", { class: "task", role: "status" });

/** @param {(move: Move) => void} [move] */
export function table(move) {
  const view = new TableView(root, move ? { move } : {});
  if (move) root.querySelector(".top-bar")?.append(banner);
  return view;
}

/** @param {string} text @param {string} [tone] */
export function tell(text, tone = "") {
  banner.textContent = text;
  banner.className = `task explained ${tone}`;
}

/**
 * Put these where the moves were. For a moment they ignore the second half of a double tap.
 * @param {TableView} view
 * @param {Child[]} children
 */
export function offer(view, ...children) {
  const row = element("div", { class: "buttons", inert: "" }, ...children);
  setTimeout(() => row.removeAttribute("inert"), DOUBLE_TAP_MS);
  view.setFoot(row);
}

/** @param {unknown} error */
export const refused = (error) => toast(error instanceof Error ? error.message : `${error}`);
