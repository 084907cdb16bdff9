/** What the pages that the server renders ask for in their `data-` attributes. */

import { address, ask, copy, element, fill, toast } from "../page.js";
import { request } from "../requests.js";

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLFormElement} form */
const fields = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, text]) => [name, `${text}`]));

for (const form of document.forms) {
  const { confirm, yes = "" } = form.dataset;
  let [confirmed, sent] = [!confirm, false];
  form.addEventListener("submit", async (event) => {
    if (confirmed && !sent) {
      sent = true;
      return;
    }
    event.preventDefault();
    if (sent || !(await ask("Are you sure?", confirm ?? "", yes))) return;
    confirmed = true;
    form.requestSubmit(event.submitter);
  });
  if ("submitsItself" in form.dataset)
    form.addEventListener("change", () => location.replace(`?${fields(form)}`));
  if ("savesItself" in form.dataset) saveChanges(form);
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

for (const button of all("[data-copies]")) {
  button.addEventListener("click", () =>
    toast(copy(button.dataset.copies ?? "") ? "Copied." : "Copy it by hand."),
  );
}

// These pages are reached from a table too, and should lead back to it.
const back = document.querySelector(".returns .top-bar a");
if (back && document.referrer.startsWith(new URL(address("table/"), location.href).href)) {
  back.setAttribute("href", document.referrer);
}

// A page that the browser has kept would show progress that is out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

for (const place of all("[data-source]")) {
  const { source = "", body } = place.dataset;
  request(source, body && JSON.parse(body), { seconds: 600 }).then(
    ({ html }) => {
      // The server's templates have escaped it.
      place.innerHTML = html;
      place.querySelector("[data-shown]")?.scrollIntoView({ block: "center" });
    },
    (error) => fill(place, element("p", { class: "panel bad", role: "alert" }, error.message)),
  );
}
