/** The sheets that open over a Poker Night: its menu, the players, links, remarks and the guide. */

/** @import { Child } from "../page.js" */
/** @import { Choice, Guide, Link, NightFrame, Person } from "./frame.js" */
/** @import { NightTable } from "./table.js" */
import { address, button, closeSheet, copy, element, fill, icon, openSheet, toast } from "../page.js";
import { request } from "../requests.js";
import { portrait } from "../table/boards.js";
import { cardStrip } from "../table/cards.js";
import { tile } from "../table/menu.js";
import { openHands } from "./hands.js";
import { openSummary } from "./summary.js";

/** The open sheet that follows the table. @type {{ body: HTMLElement, shown: string, of: (frame: NightFrame) => unknown, draw: (frame: NightFrame) => Child[] } | null} */
let following = null;

/**
 * Open a sheet that is drawn again whenever its part of the frame changes.
 * @param {NightTable} table
 * @param {string} title
 * @param {(frame: NightFrame) => unknown} of
 * @param {(frame: NightFrame) => Child[]} draw
 */
function openFollowing(table, title, of, draw) {
  following = { body: element("div", "stack"), shown: "", of, draw };
  openSheet(title, following.body);
  refreshSheet(table);
}

/** @param {NightTable} table */
export function refreshSheet({ frame }) {
  if (!frame || !following?.body.isConnected) return;
  const shown = JSON.stringify(following.of(frame));
  if (shown !== following.shown) fill(following.body, ...following.draw(frame));
  following.shown = shown;
}

/** A button that copies some text, and says so itself, since a sheet would hide a notice. @param {string} label @param {string} text */
export function copyButton(label, text, classes = "button") {
  const words = element("span", { "aria-live": "polite" }, label);
  const pressed = () => {
    words.textContent = copy(text) ? "Copied" : "Copy it by hand";
    setTimeout(() => fill(words, label), 2500);
  };
  return button(classes, pressed, icon("copy"), words);
}

/**
 * A link's QR code and its address.
 * @param {Link} link
 * @param {boolean} handheld Whether anybody can tap the screen that shows it.
 * @param {number} at Which of the server's addresses.
 */
export function linkCard({ about, path, urls, warning }, handheld = true, at = 0) {
  const url = urls[at];
  // Plain HTTP has no Web Share.
  const share =
    "share" in navigator && button("button", () => navigator.share({ url }).catch(() => {}), "Share");
  return element(
    "div",
    { class: "link-card", "data-url": url },
    element("img", {
      class: "qr-code",
      src: address(`${path}/qr.svg?at=${at}`),
      alt: "A QR code of the link",
    }),
    element(
      "div",
      "stack",
      element("p", "small about-link", about),
      warning && element("p", "small warning", warning),
      element("p", "address", url),
      handheld && element("div", "buttons", copyButton("Copy the link", url), share),
    ),
  );
}

/** A link, and then the same at the machine's other addresses. @param {Link} link */
const linkCards = (link) =>
  link.urls.map((url, at) => {
    const summary = element("summary", "row muted small", `Cannot connect? Try ${new URL(url).host}`);
    return at ? element("details", {}, summary, linkCard(link, true, at)) : linkCard(link);
  });

/** @param {NightTable} table @param {Choice} choice @param {string} classes */
const choiceButton = (table, choice, classes = "button") =>
  button(choice.leading ? `${classes} primary` : classes, () => table.take(choice), choice.label);

/** @param {NightTable} table */
export function openMenu(table) {
  const settings = document.documentElement;
  const mute = () => {
    const muted = settings.toggleAttribute("data-muted");
    // A watcher has no settings to keep it in.
    if (table.opening.remarks.length) request("api/sound", { muted }).catch(({ message }) => toast(message));
  };
  const muted = settings.hasAttribute("data-muted");
  openFollowing(
    table,
    "Poker Night",
    ({ menu, terms, phase }) => [menu, terms, phase],
    ({ menu, terms, phase, invite, screen }) => [
      element("p", "muted small", terms),
      element(
        "div",
        "tiles",
        invite && tile("plus", "Invite", () => openInvite(table)),
        tile("person", "Players", () => openPlayers(table)),
        phase !== "lobby" && tile("chart", "Ledger", () => openSummary(table)),
        phase !== "lobby" && tile("list", "Earlier hands", () => openHands(table)),
        screen && tile("demo", "Big screen", () => openScreen(screen)),
        ...menu.map((choice) => tile(choice.icon, choice.label, () => table.take(choice))),
        tile(muted ? "muted" : "sound", muted ? "Sound off" : "Sound on", mute),
      ),
    ],
  );
}

/** @param {NightTable} table */
export function openInvite(table) {
  openFollowing(
    table,
    "Invite",
    ({ invite }) => invite,
    ({ invite }) => [
      ...(invite ? linkCards(invite) : []),
      ...(invite?.choices ?? []).map((each) => choiceButton(table, each)),
    ],
  );
}

/** @param {Link} screen */
function openScreen(screen) {
  const here = element(
    "a",
    { class: "button primary", href: address(screen.path), target: "_blank" },
    "Open it in a new tab",
  );
  openSheet("A screen for the room", ...linkCards(screen), here);
}

/** @param {NightTable} table */
function openPlayers(table) {
  /** @param {Person} person */
  const row = ({ name, portrait: picture, about, choices, handover }) =>
    element(
      "li",
      "row",
      portrait(picture),
      element("b", "grow", element("bdi", {}, name), element("span", "about", about)),
      choices.length > 0 &&
        element(
          "div",
          { class: "buttons", role: "group", "aria-label": name },
          ...choices.map((each) => choiceButton(table, each)),
        ),
      handover && linkCard(handover),
    );
  openFollowing(
    table,
    "Players",
    ({ people, computers }) => [people, computers],
    ({ people, computers }) => [
      element("ul", "list people", ...people.map(row)),
      computers.length > 0 &&
        button("button", () => openComputers(table), icon("plus"), "Add a computer player"),
    ],
  );
}

/** @param {NightTable} table */
export function openComputers(table) {
  const rows = (table.frame?.computers ?? []).map(({ label, move, icon: picture, about }) => {
    const add = () => {
      closeSheet();
      table.send(move);
    };
    return button(
      "row",
      add,
      portrait(picture),
      element("b", "grow", label, element("span", "about", about)),
    );
  });
  openSheet("Add a computer player", element("div", "list people", ...rows));
}

/** @param {NightTable} table */
export function openRemarks(table) {
  /** @param {string} remark */
  const say = (remark) => {
    closeSheet();
    table.send(`say ${remark}`);
  };
  const remarks = table.opening.remarks.map((remark) => button("button", () => say(remark), remark));
  const mute = element("input", { class: "switch", type: "checkbox", role: "switch" });
  mute.checked = table.opening.muted;
  mute.addEventListener("change", () => {
    table.opening.muted = mute.checked;
    request("api/mute", { muted: mute.checked }).catch(({ message }) => toast(message));
  });
  const muting = element("label", "row", element("span", "grow", "Mute the others"), mute);
  openSheet("Say something", element("div", "remarks", ...remarks), muting);
}

/** How a hand goes, and which hand beats which. @param {Guide} guide */
export function openGuide({ steps, rankings, keys }) {
  const hands = rankings.map(({ title, text, cards }) =>
    element(
      "li",
      "row",
      cardStrip(cards),
      element("span", "grow small", element("b", {}, title), element("small", {}, text)),
    ),
  );
  const pages = {
    "A hand": element(
      "div",
      "stack",
      element(
        "ol",
        "introduction small explained",
        ...steps.map((step) => element("li", {}, element("span", {}, step))),
      ),
      matchMedia("(hover: hover)").matches && element("p", "muted small", keys),
    ),
    "What beats what": element("ol", "list rankings", ...hands),
  };
  const body = element("div", {}, pages["A hand"]);
  const tabs = Object.entries(pages).map(([label, page], at) => {
    const radio = element("input", { type: "radio", name: "guide" });
    radio.checked = !at;
    radio.addEventListener("change", () => fill(body, page));
    return element("label", {}, radio, label);
  });
  openSheet(
    "How to play",
    element("div", { class: "segments", role: "radiogroup", "aria-label": "Page" }, ...tabs),
    body,
  ).classList.add("guide");
}
