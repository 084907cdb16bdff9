/** Stepping through a past game. The address keeps the place, for a reload. */

/** @import { Frame } from "../table/frame.js" */
import { button, element, icon } from "../page.js";
import { request } from "../requests.js";
import { page, refused, table } from "./spot.js";

const view = table();
const STEPS = [
  ["first", "To the start", "Home"],
  ["previous", "Step back", "ArrowLeft"],
  ["next", "Step forward", "ArrowRight"],
  ["last", "To the end", "End"],
];
const buttons = STEPS.map(([step, label, key]) =>
  button({ class: "button", "aria-label": label, "aria-keyshortcuts": key }, () => go(step), icon(step)),
);
const slider = element("input", { type: "range", "aria-label": "Place in the game", value: "0" });
slider.addEventListener("change", () => go(slider.value));
view.root.append(element("div", "stepper", slider, element("div", "buttons", ...buttons)));
view.root.classList.add("stepping");

let going = Promise.resolve();
let shown = 0;

/** One at a time, since the server counts the steps. @param {string} step */
function go(step) {
  going = going.then(() => take(step)).catch(refused);
}

/** @param {string} step */
async function take(step) {
  /**
   * @type {{ frames: Frame[], place: string, moves_made: number, length: number, at_start: boolean,
   *   at_end: boolean }}
   */
  const now = await request(`api/history/${page.dataset.number}?go=${step}&at=${shown}`);
  shown = now.moves_made;
  page.textContent = now.place;
  slider.max = `${now.length}`;
  slider.value = `${now.moves_made}`;
  for (const [place, each] of buttons.entries()) each.disabled = place < 2 ? now.at_start : now.at_end;
  history.replaceState(null, "", `#${now.moves_made}`);
  view.show(...now.frames);
}

go(`${Number.parseInt(location.hash.slice(1), 10) || 0}`);
