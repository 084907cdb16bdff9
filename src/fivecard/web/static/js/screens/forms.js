/** What the pages that the server renders ask for in their `data-` attributes. */

import { labels } from "../labels.js";
import { address, ask, button, copy, element, fill, toast } from "../page.js";
import { request } from "../requests.js";

const GOING_MS = 5000;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLFormElement} form @param {HTMLElement | null} [submitter] */
function fields(form, submitter) {
  const typed = new URLSearchParams([...new FormData(form)].map(([name, text]) => [name, `${text}`]));
  if (submitter instanceof HTMLButtonElement && submitter.name) typed.set(submitter.name, submitter.value);
  return typed;
}

/** The address that a form posts to, within the room. @param {HTMLFormElement} form */
const pathOf = (form) => new URL(form.action).pathname.slice(address("").length);

for (const form of document.forms) {
  const { confirm, yes = "" } = form.dataset;
  let confirmed = !confirm;
  form.addEventListener("submit", async (event) => {
    const goes = confirmed && !document.querySelector("button.going");
    const seats = "seats" in form.dataset || /(^|\/)play$/.test(pathOf(form));
    if (goes) showGoing(event.submitter);
    if (goes && !seats) return;
    event.preventDefault();
    if (goes) return takeSeat(form, event.submitter);
    if (confirmed || !(await ask("Are you sure?", confirm ?? "", yes))) return;
    confirmed = true;
    form.requestSubmit(event.submitter);
  });
  if ("submitsItself" in form.dataset)
    form.addEventListener("change", () => location.replace(`?${fields(form)}`));
  if ("savesItself" in form.dataset) saveChanges(form);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element) showGoing(target.closest("a[href]:not([download])"));
});

/** On a slow link the next page takes a moment, or the player may stop it coming. @param {Element | null} tapped */
function showGoing(tapped) {
  tapped?.classList.add("going");
  setTimeout(() => tapped?.classList.remove("going"), GOING_MS);
}

/** The server may ask first, or refuse. @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
async function takeSeat(form, submitter) {
  try {
    location.assign((await request(pathOf(form), fields(form, submitter))).url);
  } catch (error) {
    const [{ message }, fault] = [/** @type {Error} */ (error), form.querySelector("[role=alert]")];
    submitter?.classList.remove("going");
    if (fault) Object.assign(fault, { textContent: message, hidden: !message });
    else toast(message);
  }
}

/** Each by itself, and in order. @param {HTMLFormElement} form */
function saveChanges(form) {
  let saving = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    const body = new URLSearchParams({ [name]: type === "checkbox" ? `${checked}` : value });
    saving = saving.then(async () => {
      const response = await fetch(form.action, { method: "POST", body, keepalive: true }).catch(() => null);
      toast(response?.ok ? "Saved." : "That could not be saved. Try again.");
    });
  });
}

// A tab is no step to go back to.
for (const link of all("a[data-replaces]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    location.replace(/** @type {HTMLAnchorElement} */ (link).href);
  });
}

for (const copier of all("[data-copies]")) {
  copier.addEventListener("click", () =>
    toast(copy(copier.dataset.copies ?? "") ? "Copied." : "Copy it by hand."),
  );
}

// These pages are reached from a table too, and should lead back to it.
document.querySelector(".returns .top-bar a")?.addEventListener("click", (event) => {
  if (history.length < 2 || !document.referrer.startsWith(location.origin)) return;
  event.preventDefault();
  history.back();
});

/** Put in the slow part of a page. @param {HTMLElement} place */
async function load(place) {
  const { source = "", body } = place.dataset;
  try {
    // The server's templates have escaped it.
    place.innerHTML = (await request(source, body && JSON.parse(body), { seconds: 600 })).html;
    place.querySelector("[data-shown]")?.scrollIntoView({ block: "center" });
  } catch (error) {
    const fault = element("p", { class: "panel bad", role: "alert" }, /** @type {Error} */ (error).message);
    fill(
      place,
      fault,
      button("button", () => location.reload(), labels.TRY_AGAIN),
    );
  }
}

all("[data-source]").forEach(load);
