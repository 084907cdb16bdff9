/** The page of an invite that has been sent: it goes to the table once the friend sits down. */

import { address, sleep } from "../page.js";
import { Refusal, request } from "../requests.js";
import { playCues } from "../sound.js";

const page = /** @type {HTMLElement} */ (document.querySelector("[data-table]"));
const { table, link } = page.dataset;

// Plain HTTP has no Web Share.
const share = /** @type {HTMLElement} */ (document.querySelector(".send"));
share.hidden = !navigator.share;
share.addEventListener("click", () => navigator.share({ url: link }).catch(() => {}));

try {
  let news = { version: 0, begun: false };
  while (!news.begun) news = await request(`api/tables/${table}/call?after=${news.version}`);
  // Opening the table starts its clock, so that waits until somebody is looking.
  document.title = "● Your friend has sat down";
  // Here, since the table's page will have had no tap, without which some browsers stay silent.
  playCues([{ seconds: 0, sound: "pot_won" }]);
  await sleep(500);
  if (document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen));
  location.replace(address(`table/${table}`));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  location.replace(address(""));
}
