/** A Poker Night's earlier hands: their list, and one of them step by step, as this seat saw it. */

/** @import { HandLine, Scene } from "./frame.js" */
/** @import { NightTable } from "./table.js" */
import { button, element, fill, icon, iconButton, openSheet } from "../page.js";
import { Felt } from "./felt.js";

/** @param {NightTable} table */
export async function openHands(table) {
  const list = element("div", "list");
  let oldest = 0;
  /** @param {HandLine} line */
  const row = ({ number, story, gain, tone }) =>
    button(
      "row",
      () => openReplay(table, number),
      element("span", "muted", `${number}`),
      element("span", "grow", story),
      element("b", `net ${tone}`, gain),
    );
  const showEarlier = async () => {
    earlier.disabled = true;
    /** @type {HandLine[]} */
    const lines = (await table.fetch(`hands?before=${oldest}`)) ?? [];
    list.append(...lines.map(row));
    oldest = lines.at(-1)?.number ?? oldest;
    Object.assign(earlier, { hidden: oldest <= 1, disabled: false });
  };
  const earlier = button("button", showEarlier, "Earlier");
  await showEarlier();
  openSheet(
    "Earlier hands",
    oldest ? list : element("p", "muted", "No hand has been finished yet."),
    earlier,
  );
}

/** @param {NightTable} table @param {number} number */
async function openReplay(table, number) {
  /** @type {Scene[] | null} */
  const scenes = await table.fetch(`hands/${number}`);
  if (!scenes) return;
  const last = scenes.length - 1;
  const [heading, log] = [element("h1"), element("ol")];
  const said = element("p", { class: "visually-hidden", role: "status" });
  const root = element(
    "div",
    "table night",
    element(
      "div",
      "top-bar",
      heading,
      iconButton("close", "Close", () => dialog.close()),
    ),
  );
  const dialog = element("dialog", { class: "replay felt", "aria-label": `Hand ${number}` }, root);
  const felt = new Felt(root);
  let at = 0;
  /** @param {number} wanted */
  const go = (wanted) => {
    const forward = wanted === at + 1;
    at = Math.min(Math.max(wanted, 0), last);
    const scene = scenes[at];
    felt.show(forward ? scene : { ...scene, flights: [] });
    fill(heading, scene.title, element("small", {}, `Step ${at + 1} of ${last + 1}`));
    fill(log, ...scene.action.map((sentence) => element("li", {}, `${sentence} `)));
    said.textContent = scene.narration;
  };
  /** @param {string} name @param {string} label @param {string} key @param {() => number} wanted */
  const step = (name, label, key, wanted) =>
    button(
      { class: name === "next" ? "button primary" : "button", "aria-label": label, "aria-keyshortcuts": key },
      () => go(wanted()),
      icon(name),
    );
  const steps = [
    step("first", "First step", "Home", () => 0),
    step("previous", "Step back", "ArrowLeft", () => at - 1),
    step("next", "Step forward", "ArrowRight", () => at + 1),
    step("last", "Last step", "End", () => last),
  ];
  const action = element("div", { class: "action", tabindex: "0" }, log);
  root.append(
    element("div", "foot", element("div", "dock", action, element("div", "buttons moves", ...steps))),
    said,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  steps[2].focus();
  go(0);
}
