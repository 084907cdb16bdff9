/** The page of an invite that has been sent: it goes to the table once the friend sits down. */

import { address, sleep } from "../page.js";
import { request } from "../requests.js";

const HIDDEN_POLL_MS = 2000;

const page = /** @type {HTMLElement} */ (document.querySelector("[data-table]"));
const { table, version, link } = page.dataset;

// Plain HTTP has no Web Share.
const share = /** @type {HTMLElement} */ (document.querySelector(".send"));
share.hidden = !navigator.share;
share.addEventListener("click", () => navigator.share({ url: link }).catch(() => {}));

// A hidden tab does not wait, since a browser has few connections.
for (let waiting = true; waiting; ) {
  if (document.hidden) await sleep(HIDDEN_POLL_MS);
  const frame = await request(`api/tables/${table}${document.hidden ? "" : `?after=${version}`}`).catch(
    () => null,
  );
  waiting = Boolean(frame?.invite);
}
location.replace(address(`table/${table}`));
