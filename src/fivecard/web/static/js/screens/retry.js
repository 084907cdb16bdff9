/** A reviewed decision, posed again. */

/** @import { Frame, Hint, Move } from "../table/frame.js" */
import { labels } from "../labels.js";
import { button, element, iconButton } from "../page.js";
import { request } from "../requests.js";
import { offer, page, refused, table, tell } from "./spot.js";

const { source = "", at } = page.dataset;
const view = table(attempt);

/** @type {{ frame: Frame, prompt: string, next_mistake: number | null }} */
const posed = await request(`${source}?at=${at}`, undefined, { seconds: 600 }).catch((error) => {
  tell(error.message, "bad");
  return new Promise(() => {});
});
tell(posed.prompt);
view.show(posed.frame);
page.append(iconButton("hint", labels.SHOW_THE_ANSWER, () => attempt(null)));

/** @param {Move | null} move */
async function attempt(move) {
  /** @type {{ words: string, right: boolean, hint: Hint | null } | undefined} */
  const result = await request(source, { at: Number(at), move }).catch(refused);
  await view.show(posed.frame);
  if (!result) return;
  tell(result.words, result.right ? "good" : "bad");
  if (!result.right) return;
  view.showHint(result.hint);
  const href = document.querySelector(".top-bar a")?.getAttribute("href") ?? "";
  const next = posed.next_mistake;
  offer(
    view,
    element("a", { class: next === null ? "button primary" : "button", href }, labels.REVIEW),
    next !== null && button("button primary", () => location.replace(`?at=${next}`), labels.NEXT_MISTAKE),
  );
}
