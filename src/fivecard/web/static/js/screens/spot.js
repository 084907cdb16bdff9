/** What the pages share that show one spot on a table: Practice, Try again and a past game. */

/** @import { Move } from "../table/frame.js" */
import { element, toast } from "../page.js";
import { TableView } from "../table/view.js";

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
  banner.className = `task ${tone}`;
}

/** @param {unknown} error */
export const refused = (error) => toast(error instanceof Error ? error.message : `${error}`);
