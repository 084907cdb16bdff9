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

// A review links here, with the decision to show and the way back to itself.
const asked = new URLSearchParams(location.search);
const decision = Number.parseInt(asked.get("decision") ?? "", 10);
const review = asked.get("review") ?? "";
const back = document.querySelector(".top-bar a");
if (back instanceof HTMLAnchorElement && /^(table|history)\/[\w-]+$/.test(review)) {
  back.href = new URL(`${review}/review?at=${Number(asked.get("at")) || 0}`, back.href).href;
}

let going = Promise.resolve();
let shown = 0;

/** One at a time, since the server counts the steps. @param {string} step */
function go(step, show = true) {
  going = going.then(() => take(step, show)).catch(refused);
}

/** @param {string} step @param {boolean} show */
async function take(step, show) {
  /**
   * @type {{ frames: Frame[], place: string, moves_made: number, length: number, at_start: boolean,
   *   at_end: boolean }}
   */
  const now = await request(`api/history/${page.dataset.number}?go=${step}&at=${shown}`);
  shown = now.moves_made;
  if (!show) return;
  page.replaceChildren(...now.place.split(/(?<=,) /).map((line) => element("div", "", `${line} `)));
  slider.max = `${now.length}`;
  slider.value = `${now.moves_made}`;
  for (const [at, each] of buttons.entries()) each.disabled = at < 2 ? now.at_start : now.at_end;
  if (now.moves_made !== decision) history.replaceState(null, "", `#${now.moves_made}`);
  else history.replaceState(null, "", location.pathname + location.search);
  view.show(...now.frames);
}

if (decision >= 0 && !location.hash) {
  // A step back from the move itself comes to where it was about to be made, with its round dealt.
  go(`${decision + 1}`, false);
  go("previous");
} else go(`${Number.parseInt(location.hash.slice(1), 10) || 0}`);
