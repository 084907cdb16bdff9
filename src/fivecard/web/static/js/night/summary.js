/** The end of a Poker Night, or its ledger so far: standings, who owes whom, luck, and what can be saved. */

/** @import { Child } from "../page.js" */
/** @import { Standing, Summary } from "./frame.js" */
/** @import { NightTable } from "./table.js" */
import { address, button, closeSheet, element, openSheet } from "../page.js";
import { portrait } from "../table/boards.js";
import { cardStrip } from "../table/cards.js";
import { celebrate } from "../table/result.js";
import { copyButton } from "./sheets.js";

/** @param {string} title @param {Child[]} children */
const panel = (title, ...children) =>
  element("section", "panel stack", element("h3", {}, title), ...children);

/** @param {Standing} standing */
const standingRow = ({ place, name, portrait: picture, about, net, tone, own }) =>
  element(
    "li",
    own ? "row yours" : "row",
    element("span", "place", `${place}`),
    portrait(picture),
    element("b", "grow", element("bdi", {}, name), element("span", "about", about)),
    element("b", `net ${tone}`, net),
  );

/** @param {Summary["luck"]} luck */
function luckTable([headings, ...rows]) {
  const head = element("tr", {}, ...headings.map((cell) => element(cell ? "th" : "td", {}, cell)));
  const body = rows.map(([name, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell))),
  );
  return element("table", "figures small", element("thead", {}, head), element("tbody", {}, ...body));
}

/** @param {NightTable} table @param {boolean} justEnded */
export async function openSummary(table, justEnded = false) {
  /** @type {Summary | null} */
  const summary = await table.fetch("summary");
  if (!summary || !table.frame) return;
  const { standings, handovers, luck, highlights, downloads } = summary;
  const ended = table.frame.phase === "ended";
  const owing = element("ul", "handovers stack", ...handovers.map((line) => element("li", {}, line)));
  const saves = downloads.map(({ label, path }) =>
    element("a", { class: "button", href: address(path), download: "" }, label),
  );
  const ledger = [
    element("ol", "list standings", ...standings.map(standingRow)),
    handovers.length > 0 && panel("Who owes whom", owing, element("p", "muted small", summary.handover_note)),
    !table.opening.room &&
      element("div", "offers", copyButton("Copy for a group chat", summary.text), ...saves),
  ];
  const extras = [
    summary.luck_note &&
      panel("Luck", luck.length > 0 && luckTable(luck), element("p", "muted small", summary.luck_note)),
    ...highlights.map(({ title, text, cards }) =>
      panel(title, element("p", {}, text), cards.length > 0 && cardStrip(cards)),
    ),
  ];
  const story = element(
    "div",
    { class: "story stack", tabindex: "0" },
    element("p", "muted small", summary.about),
    element("div", "stack", ...ledger),
    element("div", "stack", ...extras),
  );
  const offers = (ended ? table.frame.offers : []).map((offer) =>
    button(offer.leading ? "button primary" : "button", () => table.take(offer), offer.label),
  );
  const call =
    table.frame.next_table && element("p", { class: "heard", role: "status" }, table.frame.next_table.about);
  // This one takes the place of any other, as when somebody calls the others to a new table.
  if (ended) closeSheet();
  const sheet = openSheet(
    summary.headline,
    story,
    call,
    offers.length > 0 && element("div", "buttons", ...offers),
  );
  sheet.classList.add("result", "evening", ...(summary.won ? ["won"] : []));
  if (justEnded && summary.won) celebrate(sheet);
}
