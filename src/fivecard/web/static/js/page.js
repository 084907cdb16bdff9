/** What the scripts of every page share: elements, addresses, sheets and notices. */

import { labels } from "./labels.js";

const settings = document.documentElement.dataset;

// The server takes the player's date from this.
// biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no `cookieStore`.
document.cookie = `utc_offset=${-new Date().getTimezoneOffset()}; path=${settings.root}; max-age=34560000; samesite=lax`;

// A page that the browser has kept would show progress and settings that are out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @param {string} path An address within the room, which may lie under a prefix. */
export const address = (path) => `${settings.root}${path}`;

/** @param {string} path */
export const art = (path) => new URL(`../art/${path}`, import.meta.url).href;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. Strings among the children become text, never markup, and empty ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes Or only its classes.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(made, ...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/** @param {Element} target @param {Record<string, string | number>} attributes */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: art(`icons.svg#${name}`) }));

/**
 * @param {string | Record<string, string>} attributes
 * @param {() => void} pressed
 * @param {Child[]} children
 */
export function button(attributes, pressed, ...children) {
  const made = element("button", attributes, ...children);
  made.type = "button";
  made.addEventListener("click", pressed);
  return made;
}

/** @param {string} name @param {string} label @param {() => void} pressed */
export const iconButton = (name, label, pressed) =>
  button({ class: "icon-button", "aria-label": label, title: label }, pressed, icon(name));

/**
 * Open a sheet over the page. Escape, its cross and a tap outside close it.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  const close = iconButton("close", labels.CLOSE, () => sheet.close());
  const heading = element("h2", { tabindex: "-1", autofocus: "" }, title);
  const header = element("header", {}, heading, close);
  const sheet = element("dialog", { class: "sheet", "aria-label": title }, header, ...children);
  sheet.addEventListener("close", () => {
    sheet.remove();
    ignoreTaps();
  });
  sheet.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = sheet.getBoundingClientRect();
    if (target === sheet && (x < left || x > right || y < top || y > bottom)) sheet.close();
  });
  document.body.append(sheet);
  sheet.showModal();
  ignoreTaps();
  return sheet;
}

export function closeSheet() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

let tapsTimer = 0;

/** When a sheet comes or goes, the second half of a double tap would land on something else. */
function ignoreTaps() {
  clearTimeout(tapsTimer);
  document.body.classList.add("settling");
  tapsTimer = setTimeout(() => document.body.classList.remove("settling"), 350);
}

/**
 * Ask before doing something.
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function ask(title, text, yes) {
  const choices = element(
    "div",
    "buttons",
    button("button", () => sheet.close(), labels.CANCEL),
    button("button primary", () => sheet.close("yes"), yes),
  );
  const sheet = openSheet(title, element("p", {}, text), choices);
  return new Promise((resolve) =>
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes")),
  );
}

// An iPhone's home-screen app would show the file with no way back, and Safari does not share its cookies.
document.addEventListener("click", (event) => {
  const isApp = "standalone" in navigator && navigator.standalone;
  if (!(isApp && event.target instanceof Element && event.target.closest("a[download]"))) return;
  event.preventDefault();
  const form = { class: "buttons", method: "post", action: address("account/device") };
  openSheet(
    "Download it in Safari",
    element(
      "p",
      {},
      "A home-screen app cannot save files. Copy a link, open it in Safari, and download there.",
    ),
    element("form", form, element("button", "button primary", "Get the link")),
  );
});

const notice = document.body.appendChild(element("p", { class: "toast", role: "status" }));
let noticeTimer = 0;

/**
 * Say something at the top of the screen for a moment, or with `stays`, until the next call.
 * @param {string} text
 */
export function toast(text, stays = false) {
  clearTimeout(noticeTimer);
  notice.textContent = text;
  if (!stays) noticeTimer = setTimeout(() => notice.replaceChildren(), 2500 + 40 * text.length);
}

/**
 * Copy text, and say whether that worked. Plain HTTP has no `navigator.clipboard`.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const field = element("textarea", { class: "visually-hidden", readonly: "" }, text);
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
