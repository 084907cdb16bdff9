/** What lies on the felt in each kind of game, and how a match's chips move. */

/** @import { Board, MatchBoard, PokerBoard, RoundLine, Side, Slot, SquaresBoard } from "./frame.js" */
/** @import { TableView } from "./view.js" */
import { art, element } from "../page.js";
import { animate, offset } from "./cards.js";

const PILES = [5000, 1000, 500, 250, 100, 50, 25, 15, 10, 5, 3, 2, 1];
const OPPONENTS = ["caller", "folder", "bluffer", "classic", "expert", "shark"];
const PEOPLE = ["spade", "heart", "diamond", "club", "king", "queen", "jack", "crown"];
/** Whether the screen is large enough for the full faces everywhere. */
export const roomy = matchMedia("(min-width: 700px) and (min-height: 600px)");

/** @param {string} name An opponent's, or that of the picture that a person chose. */
export function portrait(name) {
  const path = PEOPLE.includes(name)
    ? `players/${name}`
    : `portraits/${OPPONENTS.includes(name) ? name : "robot"}`;
  return element("img", { class: "portrait", src: art(`${path}.webp`), alt: "", decoding: "sync" });
}

/** Each card of a board, and whether it takes the small face. @param {Board} board */
export function slotsOf(board) {
  /** @type {(slots: Slot[], small: boolean) => [Slot, boolean][]} */
  const sized = (slots, small) => slots.map((slot) => [slot, small]);
  if (board.kind === "squares") return sized([...board.cells, board.card], !roomy.matches);
  return [
    ...sized(board.near.cards, false),
    ...sized(board.far.cards, board.kind === "match" && !roomy.matches),
    ...sized(board.discards, true),
  ];
}

/** @param {Board} board @param {TableView} view */
export function drawBoard(board, view) {
  if (board.kind === "match") return match(board, view);
  return board.kind === "poker" ? poker(board, view) : squares(board, view);
}

/** @param {MatchBoard} board @param {TableView} view */
function match(board, view) {
  const { near, far, discards } = board;
  const nearSide = side(
    "near",
    near,
    view,
    element("div", "player", chips(near), view.badges.near, view.speech.near),
  );
  const name = element("b", "name", far.name);
  const farPlayer = element(
    "div",
    "player",
    portrait(far.portrait),
    name,
    chips(far),
    view.badges.far,
    view.speech.far,
  );
  const farSide = side("far", far, view, farPlayer);
  const [own, theirs] = [discards.filter(({ card }) => card), discards.filter(({ card }) => !card)];
  const middle = element(
    "div",
    "middle",
    element("div", "discards far-discards", ...theirs.map((slot) => view.slot(slot))),
    heap("bet far-bet", far.bet_label, far.bet),
    heap("pot", board.pot_label, board.pot),
    heap("bet near-bet", near.bet_label, near.bet),
    element("div", "discards near-discards", ...own.map((slot) => view.slot(slot))),
  );
  // A pop-up gives the news itself.
  const news = element("p", "news", !view.frame?.prompt && element("span", {}, board.news), view.note);
  const stakes = element("p", "stakes", element("b", {}, board.stakes), board.outlook);
  return element("div", "match", stakes, farSide, middle, news, nearSide);
}

/** @param {PokerBoard} board @param {TableView} view */
function poker(board, view) {
  const name = element("b", "name", board.far.name);
  const discards = element("div", "discards", ...board.discards.map((slot) => view.slot(slot)));
  const [far, near] = [side("far", board.far, view, name), side("near", board.near, view, null)];
  return element("div", "poker", far, element("div", "middle", discards), near);
}

/** @param {SquaresBoard} board @param {TableView} view */
function squares(board, view) {
  const points = board.points.map((scored) =>
    element("span", scored ? "points scores" : "points", `${scored}`),
  );
  const cells = board.cells.map((slot, place) => view.slot(slot, place));
  const rows = [0, 1, 2, 3, 4].flatMap((row) => [...cells.slice(5 * row, 5 * row + 5), points[row]]);
  return element("div", "squares", ...rows, ...points.slice(5));
}

/** @param {"near" | "far"} where @param {Side} side @param {TableView} view @param {Element | null} player */
function side(where, { cards, caption, detail, to_act }, view, player) {
  const slots = cards.map((slot, place) => view.slot(slot, where === "near" ? place : undefined));
  return element(
    "div",
    `side ${where} ${to_act ? "to-act" : ""}`,
    player,
    element("div", "hand", ...slots),
    element("p", "caption", element("b", {}, caption), detail && element("span", {}, detail)),
  );
}

/** @param {Side} side */
function chips({ chips_label, chips_figure, has_button }) {
  const button = element("span", { class: "dealer-button", role: "img", "aria-label": "Button" }, "D");
  const [label, figure] = [element("span", "label", chips_label), element("b", {}, chips_figure)];
  return element("span", "chips", label, figure, has_button && button);
}

/** @param {number} amount */
export function pile(amount) {
  const size = PILES.find((each) => each <= amount) ?? 1;
  return element("img", { class: "pile", src: art(`chips/${size}.webp`), alt: "", decoding: "sync" });
}

/** @param {string} classes @param {string} label @param {number} amount */
function heap(classes, label, amount) {
  if (!amount && classes !== "pot") return element("div", classes);
  const figure = element("b", {}, amount.toLocaleString("en"));
  return element(
    "div",
    classes,
    amount > 0 && pile(amount),
    element("span", {}, element("span", "label", label), figure),
  );
}

/**
 * Send chips along each way that they have gone between two boards.
 * @param {MatchBoard} before
 * @param {MatchBoard} now
 * @param {HTMLElement} felt
 * @param {HTMLElement} layer
 */
export function moveChips(before, now, felt, layer) {
  /** @param {number} amount @param {string[]} ends */
  const fly = (amount, ...ends) => {
    const [from, to] = ends.map((end) => felt.querySelector(end)?.getBoundingClientRect());
    if (!from || !to) return;
    const flying = layer.appendChild(pile(amount));
    const box = flying.getBoundingClientRect();
    const keyframes = { translate: [offset(box, from), offset(box, to)], opacity: [1, 1, 1, 1, 0] };
    animate(flying, keyframes, 520, 0, "ease-in-out").finished.then(() => flying.remove());
  };
  const tied = now.near.chips === before.near.chips && now.far.chips === before.far.chips;
  for (const where of /** @type {const} */ (["near", "far"])) {
    const [was, is, stack, bet] = [before[where], now[where], `.${where} .chips`, `.${where}-bet`];
    if (before.pot && !now.pot) {
      if (is.chips > was.chips || tied) fly(before.pot, ".pot", stack);
    } else if (is.bet > was.bet) fly(is.bet - was.bet, stack, bet);
    else if (was.bet > is.bet) fly(was.bet, bet, ".pot");
    else if (now.pot > before.pot && (was.to_act || is.chips < was.chips))
      fly(now.pot - before.pot, stack, ".pot");
  }
}

/** @param {RoundLine} line */
export const roundRow = ({ number, story, gain, tone }) =>
  element(
    "li",
    "row",
    element("span", "muted", `${number}`),
    element("span", "grow", story),
    element("b", tone, gain),
  );

/** What a wide screen shows beside the felt, and a phone in a sheet. @param {Board} board */
export function details(board) {
  if (board.kind === "poker") return null;
  if (board.kind === "match") {
    return { title: `${board.noun}s`, list: element("ol", "list", ...board.log.map(roundRow)) };
  }
  const rows = board.scoring.map(({ name, points, times }) =>
    element(
      "li",
      "row",
      element("span", "grow", name),
      times > 0 && element("span", "badge gold", `×${times}`),
      element("b", {}, `${points}`),
    ),
  );
  return { title: board.scoring_title, list: element("ol", "list", ...rows) };
}
