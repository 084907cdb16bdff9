/** In any element of the class `explained`, poker's words explain themselves on a tap, a hover or the focus. */

import { element, fill } from "./page.js";
import { request } from "./requests.js";

/** @type {Promise<{ pattern: string, terms: Record<string, [string, string]> }> | undefined} */
let glossary;
/** A popover, so that it lies over an open sheet too. */
const tip = element("p", { id: "meaning", popover: "manual", role: "tooltip" });
const MARGIN = 8;

/** Mark each term's first mention in the element. @param {Element} holder */
async function markTerms(holder) {
  glossary ??= request("api/glossary");
  const { pattern, terms } = await glossary;
  const seen = new Set([...holder.querySelectorAll(".term")].map((each) => each.getAttribute("data-word")));
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    if (text.parentElement?.closest(".term, a, button, summary")) continue;
    const pieces = text.data.split(new RegExp(pattern, "i")).map((piece, at) => {
      const [word, meaning] = at % 2 ? terms[piece.toLowerCase()] : [];
      if (!word || !meaning || seen.has(word)) return piece;
      seen.add(word);
      return element(
        "span",
        { class: "term", tabindex: "0", "data-word": word, "data-meaning": meaning },
        piece,
      );
    });
    // In one span, so that a flex or grid parent still has one child.
    if (pieces.some((piece) => piece instanceof Node)) text.replaceWith(element("span", {}, ...pieces));
  }
}

const shownTerm = () => document.querySelector('[aria-describedby="meaning"]');

/** Show the meaning of the term that the event happened on, and otherwise hide it. @param {Event} event */
function explain({ target }) {
  const term = target instanceof Element ? target.closest(".term") : null;
  if (term === shownTerm() && tip.isConnected === Boolean(term)) return;
  shownTerm()?.removeAttribute("aria-describedby");
  if (!(term instanceof HTMLElement)) return tip.remove();
  fill(tip, element("b", {}, term.dataset.word), term.dataset.meaning);
  term.setAttribute("aria-describedby", "meaning");
  (term.closest("dialog") ?? document.body).append(tip);
  tip.showPopover();
  placeTip();
}

/** Above its term if there is room, and else below. It goes when the term does. */
function placeTip() {
  const [word, { width, height }] = [shownTerm()?.getClientRects()[0], tip.getBoundingClientRect()];
  if (!word) return tip.remove();
  const left = Math.min(word.left + (word.width - width) / 2, innerWidth - width - MARGIN);
  const above = word.top - height - MARGIN;
  tip.style.translate = `${Math.max(left, MARGIN)}px ${above < MARGIN ? word.bottom + MARGIN : above}px`;
}

/** @param {Node} node */
function markWithin(node) {
  const parent = node instanceof Element ? node : node.parentElement;
  const holder = parent?.closest(".explained");
  for (const each of holder ? [holder] : (parent?.querySelectorAll(".explained") ?? [])) markTerms(each);
}

new MutationObserver((changes) => {
  for (const { addedNodes } of changes) addedNodes.forEach(markWithin);
  if (tip.isConnected) placeTip();
}).observe(document.body, { childList: true, subtree: true });
markWithin(document.body);
// Not `mouseover`, which a resting mouse also sends, and would hide what a finger has just asked for.
for (const kind of ["pointermove", "click", "focusin"]) addEventListener(kind, explain, true);
addEventListener("scroll", placeTip, true);
addEventListener("keydown", ({ key }) => key === "Escape" && tip.remove());
