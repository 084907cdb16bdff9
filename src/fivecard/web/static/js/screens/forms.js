/** What the pages that the server renders ask for in their `data-` attributes. */

import { ask, button, copy, element, fill, toast } from "../page.js";
import { request } from "../requests.js";

const GOING_MS = 5000;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLFormElement} form */
const fields = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, text]) => [name, `${text}`]));

for (const form of document.forms) {
  const { confirm, yes = "" } = form.dataset;
  let confirmed = !confirm;
  form.addEventListener("submit", async (event) => {
    if (confirmed && !document.querySelector("button.going")) return showGoing(event.submitter);
    event.preventDefault();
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

/** One at a time, so that they arrive in order. @param {HTMLFormElement} form */
function saveChanges(form) {
  let saving = Promise.resolve();
  form.addEventListener("change", () => {
    saving = saving.then(async () => {
      const sent = { method: "POST", body: fields(form), keepalive: true };
      const response = await fetch(form.action, sent).catch(() => null);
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
      button("button", () => location.reload(), "Try again"),
    );
  }
}

all("[data-source]").forEach(load);
