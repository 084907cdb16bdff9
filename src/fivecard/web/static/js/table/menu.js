/** A live table's menu, and its other small sheets. */

/** @import { Frame, RoundLine } from "./frame.js" */
/** @import { LiveTable } from "./live.js" */
import { labels } from "../labels.js";
import { address, button, closeSheet, element, icon, openSheet } from "../page.js";
import { request } from "../requests.js";
import { details, roundRow } from "./boards.js";

/** Each command's icon and label. */
export const COMMANDS = {
  hint: ["hint", labels.HINT],
  undo: ["undo", labels.UNDO],
  redo: ["redo", labels.REDO],
  restart: ["restart", labels.RESTART],
  shuffle: ["shuffle", labels.SHUFFLE],
  demo: ["demo", labels.DEMO],
  chart: ["chart", "Chart"],
  review: ["review", labels.REVIEW],
  show_deal_number: ["number", labels.DEAL_NUMBER],
};

/** @typedef {keyof typeof COMMANDS} Command */

/** A tile of the menu. @param {string} name An icon's. @param {string} label @param {() => void} pressed */
export function tile(name, label, pressed) {
  const choose = () => {
    closeSheet();
    pressed();
  };
  return button("tile", choose, icon(name), label);
}

/** The tiles of a game alone or against the computer. @param {LiveTable} table @param {Frame} frame */
export function ownTiles(table, { board, commands, game, today }) {
  const absent = { match: ["shuffle"], poker: ["chart"], squares: ["chart"] }[board.kind];
  const offered = /** @type {Command[]} */ (Object.keys(COMMANDS)).filter(
    (command) => !absent.includes(command),
  );
  const tiles = offered.map((command) => {
    const [name, label] = COMMANDS[command];
    return Object.assign(
      tile(name, label, () => table.command(command)),
      { disabled: !commands.includes(command) },
    );
  });
  return [
    ...tiles,
    today
      ? tile("calendar", labels.CALENDAR, () => location.assign(address(`calendar/${game}`)))
      : tile("new", labels.NEW_DEAL, () => table.take({ action: "new", argument: "" })),
    tile("plus", "New game", () => location.assign(address(`new/${game}`))),
  ];
}

/** @param {LiveTable} table @param {Frame} frame */
export function openMenu(table, frame) {
  const settings = document.documentElement;
  const [muted, more] = [settings.hasAttribute("data-muted"), details(frame.board)];
  const mute = () =>
    table.attempt(() =>
      request("settings", new URLSearchParams({ muted: `${settings.toggleAttribute("data-muted")}` })),
    );
  const facts = [frame.today, [...frame.status, frame.deal].join(" · ")].filter(Boolean);
  openSheet(
    frame.title,
    ...facts.map((fact) => element("p", "muted small", fact)),
    element(
      "div",
      "tiles",
      ...table.tiles(frame),
      more && tile("list", more.title, () => openDetails(table, frame)),
      tile("rules", "Rules", () => location.assign(address(`rules/${frame.game}`))),
      tile(muted ? "muted" : "sound", muted ? "Sound off" : "Sound on", mute),
      tile("options", labels.SETTINGS, () => location.assign(address("settings"))),
    ),
  );
}

/** @param {Frame} frame @param {() => void} dismissed */
export function openIntroduction({ title, introduction }, dismissed) {
  const steps = element(
    "ol",
    "introduction explained",
    ...introduction.map((line) => element("li", {}, line)),
  );
  openSheet(title, steps, button("button primary", closeSheet, labels.GOT_IT)).addEventListener(
    "close",
    dismissed,
  );
}

/** @param {Frame} frame */
export function openDealNumber({ deal }) {
  openSheet(COMMANDS.show_deal_number[1], element("p", "deal-number", deal));
}

/** The scoring of Squares, or a match's rounds. @param {LiveTable} table @param {Frame} frame */
function openDetails(table, { board }) {
  const more = details(board);
  if (!more) return;
  const sheet = openSheet(more.title, more.list);
  if (board.kind !== "match") return;
  if (!board.rounds) sheet.append(element("p", "muted", "None yet."));
  let oldest = board.rounds - board.log.length + 1;
  const showEarlier = async () => {
    earlier.disabled = true;
    /** @type {RoundLine[]} */
    const lines = await request(`api/tables/${table.id}/rounds?before=${oldest}`);
    more.list.append(...lines.map(roundRow));
    oldest -= lines.length;
    Object.assign(earlier, { hidden: oldest <= 1, disabled: false });
  };
  const earlier = sheet.appendChild(button("button", () => table.attempt(showEarlier), "Earlier"));
  earlier.hidden = true;
  if (oldest > 1) table.attempt(showEarlier);
}
