/** The foot of the table, under the thumb: the moves, Heads-Up's three pop-ups, and a hint's words. */

/** @import { Amounts, Frame, Hint, MatchBoard, Prompt, Slot } from "./frame.js" */
/** @import { TableView } from "./view.js" */
import { labels } from "../labels.js";
import { element, icon } from "../page.js";
import { cardStrip } from "./cards.js";

const MATCH_KEYS = ["f", "c k", "r b"];

/**
 * @param {Frame} frame
 * @param {TableView} view
 * @param {Element | null} instead To show in place of the moves.
 */
export function drawFoot(frame, view, instead) {
  const { board, prompt } = frame;
  const moves = instead ? [instead] : movesOf(frame, view);
  if (board.kind === "match") {
    if (prompt && !instead) return element("div", "sheet pop-up", ...popUp(prompt, board), ...moves);
    const sentences = board.action.map((sentence) => element("li", {}, `${sentence} `));
    return element(
      "div",
      "dock",
      element("div", { class: "action", tabindex: "0" }, element("ol", {}, ...sentences)),
      ...moves,
    );
  }
  const [headline, detail] =
    board.kind === "poker" ? [board.headline, board.detail] : [board.score, board.goal];
  const lines = view.hint
    ? [
        element("h2", "advice", view.hint.title),
        element("p", { class: "why explained", tabindex: "0" }, view.hint.why),
      ]
    : [element("h2", {}, headline), element("p", {}, detail), element("p", {}, view.note)];
  const stock = board.kind === "squares" && board.card.card && element("div", "stock", view.slot(board.card));
  return element(
    "div",
    "dock",
    element("div", "standing", stock, element("div", "words", ...lines)),
    ...moves,
  );
}

/** @param {Prompt} prompt @param {MatchBoard} board */
function popUp({ kind, title, heading, facts, near, far }, board) {
  if (kind !== "showdown") {
    const top = element("header", {}, element("h2", {}, title), element("p", {}, facts.join(" · ")));
    // The first pop-up needs its room for the amounts, and the hand is just above it.
    return [
      top,
      element("p", "heading", heading),
      kind === "raise" && shownHand(board.near.cards, board.near.caption),
    ];
  }
  return [
    element("header", {}, element("h2", {}, title), element("b", board.log[0]?.tone ?? "", heading)),
    element(
      "div",
      { class: "showdown", tabindex: "0" },
      element("p", {}, facts.join(" ")),
      far && shownHand(board.far.cards, far),
      shownHand(board.near.cards, near),
    ),
  ];
}

/** @param {Slot[]} cards @param {string} words */
export const shownHand = (cards, words) =>
  element("p", "shown-hand", cardStrip(cards), element("span", {}, words));

/** @param {Frame} frame @param {TableView} view @returns {Element[]} */
function movesOf({ next_round, waiting, discarding, buttons, amounts }, view) {
  /** @param {Element[]} made */
  const row = (...made) => element("div", "buttons moves", ...made);
  const main = { class: "button primary", "aria-keyshortcuts": "Enter" };
  if (next_round) return [row(view.control(main, () => view.goOn(), next_round))];
  if (waiting) return [row(element("p", "their-turn", waiting))];
  if (discarding) {
    const move = discarding.moves[[...view.marked].reduce((bits, place) => bits + 2 ** place, 0)];
    const draw = view.control(main, () => view.choose(move, draw), discarding.labels[view.marked.size]);
    draw.classList.toggle("advised", view.hint?.move === move);
    return [row(draw)];
  }
  const made = buttons.map(({ label, move }, place) => {
    if (move === null) return element("span", { class: "button absent", "aria-hidden": "true" }, label);
    const attributes =
      buttons.length === 1 ? main : { class: `button move-${place}`, "aria-keyshortcuts": MATCH_KEYS[place] };
    const chosen = () => (place === 2 && sizing ? sizing.amount() : move);
    const control = view.control(attributes, () => view.choose(chosen(), control), label);
    control.classList.toggle("advised", view.hint?.button === place);
    return control;
  });
  const first = view.hint?.button === 2 ? view.hint.amount : buttons[2]?.move;
  /** @type {ReturnType<typeof sizer> | null} */
  const sizing = amounts && sizer(amounts, Number(first), made[2], view);
  return made.length ? [...(sizing?.rows ?? []), row(...made)] : [];
}

/**
 * Presets, steps, a slider and a field, which all set the amount on the button that bets.
 * @param {Amounts} amounts
 * @param {number} amount
 * @param {HTMLElement} bet
 * @param {Pick<TableView, "control">} view
 */
export function sizer({ stops, label, presets }, amount, bet, view) {
  const last = stops.length - 1;
  const slider = element("input", { type: "range", min: "0", max: `${last}`, "aria-label": "Size" });
  const field = element("input", {
    class: "field",
    inputmode: "numeric",
    maxlength: "9",
    "aria-label": labels.AMOUNT,
  });
  const sizes = presets.map((preset) =>
    view.control({ class: "button" }, () => set(Number(preset.move)), preset.label),
  );
  /** @param {string} name @param {string} words @param {string} key @param {() => number | undefined} stop */
  const step = (name, words, key, stop) =>
    view.control(
      { class: "button", "aria-label": words, "aria-keyshortcuts": key },
      () => set(stop() ?? amount),
      icon(name),
    );
  const less = step("minus", "Less", "-", () => stops.findLast((stop) => stop < amount));
  const more = step("plus", "More", "+ =", () => stops.find((stop) => stop > amount));

  /** @param {number} wanted */
  function set(wanted, typing = false) {
    amount = Math.min(Math.max(wanted, stops[0]), stops[last]);
    const place = stops.findIndex((stop) => stop >= amount);
    bet.textContent = label.replace("{}", amount.toLocaleString("en"));
    slider.value = `${place}`;
    slider.setAttribute("aria-valuetext", bet.textContent);
    slider.style.setProperty("--filled", `${last ? place / last : 1}`);
    if (!typing) field.value = `${amount}`;
    for (const [at, size] of sizes.entries())
      size.setAttribute("aria-pressed", `${presets[at].move === amount}`);
  }

  slider.addEventListener("input", () => set(stops[slider.valueAsNumber]));
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => set(Number.parseInt(field.value.replaceAll(",", ""), 10) || 0, true));
  field.addEventListener("change", () => set(amount));
  field.addEventListener("keydown", ({ key }) => {
    // Enter bets only what was typed. Anything else is first put right, for the player to see.
    if (key === "Enter" && field.value.trim() === `${amount}`) bet.click();
    else if (key === "Enter") set(amount);
  });
  set(amount);
  const rows = [
    element("div", "buttons presets", ...sizes),
    element("div", "sizer", less, slider, more, field),
  ];
  return { rows, amount: () => amount };
}

/** The reasons for a hint in a match, and the plays that it compares. @param {Hint} hint */
export function hintReasons({ why, headings, rows, note }) {
  /** @param {string[]} cells @param {"th" | "td"} tag */
  const row = (cells, tag) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const head = element("thead", {}, row(headings, "th"));
  const table = element(
    "table",
    "figures",
    head,
    element("tbody", {}, ...rows.map((cells) => row(cells, "td"))),
  );
  const parts = [element("p", {}, why), rows.length > 0 && table, note && element("p", "muted", note)];
  return element("div", { class: "reasons explained", tabindex: "0" }, ...parts);
}
