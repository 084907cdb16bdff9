/** Stepping through a past game. The address keeps the place, for a reload. */

/** @import { Frame } from "../table/frame.js" */
import { labels } from "../labels.js";
import { button, element, icon } from "../page.js";
import { request } from "../requests.js";
import { page, refused, table } from "./spot.js";

const view = table();
const STEPS = [
  ["first", labels.TO_THE_START, "Home"],
  ["previous", labels.STEP_BACK, "ArrowLeft"],
  ["next", labels.STEP_FORWARD, "ArrowRight"],
  ["last", labels.TO_THE_END, "End"],
];
const buttons = STEPS.map(([step, label, key]) =>
  button({ class: "button", "aria-label": label, "aria-keyshortcuts": key }, () => go(step), icon(step)),
);
const slider = element("input", { type: "range", "aria-label": labels.PLACE_IN_THE_GAME, value: "0" });
slider.addEventListener("change", () => go(slider.value));
view.root.append(element("div", "stepper", slider, element("div", "buttons", ...buttons)));
view.root.classList.add("stepping");

let going = Promise.resolve();
let shown = 0;

/** One at a time, since the server counts the steps. @param {string} step */
function go(step) {
  going = going.then(() => take(`go=${step}&at=${shown}`)).catch(refused);
}

/** @param {string} query */
async function take(query) {
  /**
   * @type {{ frames: Frame[], place: string, moves_made: number, length: number, at_start: boolean,
   *   at_end: boolean }}
   */
  const now = await request(`${page.dataset.source}?${query}`);
  shown = now.moves_made;
  page.replaceChildren(...now.place.split(/(?<=,) /).map((line) => element("div", "", `${line} `)));
  slider.max = `${now.length}`;
  slider.value = `${now.moves_made}`;
  for (const [at, each] of buttons.entries()) each.disabled = at < 2 ? now.at_start : now.at_end;
  if (query.startsWith("go=")) history.replaceState(null, "", `#${now.moves_made}`);
  view.show(...now.frames);
}

// A review's link names a decision, until a step from it puts another place in the address.
if (page.dataset.decision && !location.hash) going = take(`decision=${page.dataset.decision}`).catch(refused);
else go(`${Number.parseInt(location.hash.slice(1), 10) || 0}`);
