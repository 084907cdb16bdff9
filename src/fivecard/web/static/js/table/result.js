/** The end of a game: its dialog, the graph of a match, today's line to share, and a moment's celebration. */

/** @import { Frame, Notes, Offer, Result } from "./frame.js" */
import { labels } from "../labels.js";
import { address, art, button, copy, element, fill, icon, openSheet, svg } from "../page.js";
import { portrait } from "./boards.js";
import { animate, pace } from "./cards.js";
import { shownHand } from "./foot.js";

/** @typedef {{ line: string, marks: string, share: string, coach: string }} DayResult */

const CONFETTI = ["#f2cd72", "#ffffff", "#e5484d", "#4cc38a", "#52a9ff"];

export class ResultSheet {
  #report = element("div", "report panel stack");
  #record = element("p", "record");
  #day = element("div", "day panel stack");
  /** For whatever else a table has to add. */
  extra = element("div", "stack");

  /** @param {Frame} frame @param {Result} result @param {(offer: Offer) => void} take */
  constructor({ board, game }, result, take) {
    this.game = game;
    this.result = result;
    this.take = take;
    const { summary, detail, trophy, offers } = result;
    const climb = offers.find(({ heading }) => heading);
    this.offers = element("div", "offers", ...offers.map((offer) => this.button(offer)));
    this.story = element(
      "div",
      { class: "story stack", tabindex: "0" },
      element("p", "summary", summary),
      trophy &&
        element(
          "p",
          "trophy",
          element("img", { src: art("trophy.webp"), alt: "" }),
          element("b", {}, trophy),
        ),
      this.#report,
      this.#day,
      this.extra,
      ...(board.kind === "poker" ? [board.far, board.near] : []).map(({ name, cards, caption }) =>
        shownHand(cards, `${name}: ${caption}`),
      ),
      this.#record,
      result.graph.length > 2 && graph(result),
      detail && element("p", "muted small", detail),
    );
    this.climb =
      climb &&
      element(
        "p",
        "climb",
        portrait(climb.argument),
        element("span", {}, element("b", {}, climb.heading), element("span", "muted small", climb.note)),
      );
  }

  /** @param {Offer} offer */
  button(offer) {
    return button(offer.leading ? "button primary" : "button", () => this.take(offer), offer.label);
  }

  /** What stays at the foot of the table when the dialog is closed. */
  buttons() {
    const leading = this.result.offers.find((offer) => offer.leading);
    return element(
      "div",
      "buttons moves",
      button("button", () => this.open(), labels.RESULT),
      leading && this.button(leading),
    );
  }

  open() {
    const sheet = openSheet(this.result.headline, this.story, this.climb, this.offers);
    sheet.classList.add("result", this.result.outcome);
    return sheet;
  }

  /** @param {Notes} notes */
  showNotes({ report, practice, record, new_record }) {
    fill(this.#report, report && element("p", {}, report), practice && this.button(practice));
    fill(this.#record, record && element("b", new_record ? "badge gold" : "", record));
  }

  /** @param {string} text */
  awaitDay(text) {
    fill(this.#day, element("p", "muted", text));
  }

  /** @param {DayResult} day */
  showDay({ line, marks, share, coach }) {
    const label = element("span", { "aria-live": "polite" }, labels.COPY);
    const copyLine = () => {
      label.textContent = copy(share) ? labels.COPIED : "Select the line, and copy it";
    };
    const shared = element("p", "share", line, element("span", "marks", marks));
    fill(
      this.#day,
      shared,
      element(
        "div",
        "buttons",
        button("button", copyLine, icon("copy"), label),
        element("a", { class: "button", href: address(`calendar/${this.game}#others`) }, "How others did"),
      ),
      element("p", "muted small", coach),
    );
  }
}

/** @param {Result} result */
function graph({ graph: points, graph_title }) {
  const [width, height] = [300, 64];
  const totals = points.map(([, total]) => total);
  const [least, most, rounds] = [Math.min(...totals), Math.max(...totals), points[points.length - 1][0]];
  const y = (/** @type {number} */ total) => 2 + (height - 4) * (1 - (total - least) / (most - least || 1));
  const line = points.map(([round, total]) => `${(width * round) / rounds},${y(total)}`).join(" ");
  const start = y(totals[0]);
  const [first, last] = [totals[0], totals[totals.length - 1]].map((total) =>
    total.toLocaleString("en").replace("-", "−"),
  );
  return element(
    "figure",
    "graph",
    element(
      "figcaption",
      "muted small",
      element("span", {}, graph_title),
      element("span", {}, `${first} → ${last}`),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("polygon", { points: `0,${start} ${line} ${width},${start}` }),
      svg("line", { x1: 0, x2: width, y1: start, y2: start }),
      svg("polyline", { points: line }),
    ),
  );
}

/** @param {HTMLElement} sheet */
export function celebrate(sheet) {
  if (!pace()) return;
  const layer = sheet.appendChild(element("div", "confetti"));
  const falls = Array.from({ length: 60 }, (_, at) => {
    const piece = layer.appendChild(element("i"));
    Object.assign(piece.style, {
      left: `${100 * Math.random()}%`,
      background: CONFETTI[at % CONFETTI.length],
    });
    const keyframes = {
      translate: ["0 0", `${120 * Math.random() - 60}px 105vh`],
      rotate: ["0deg", `${Math.random()} 1 ${Math.random()} ${600 + 600 * Math.random()}deg`],
    };
    return animate(piece, keyframes, 1300 + 900 * Math.random(), 500 * Math.random(), "ease-in").finished;
  });
  Promise.allSettled(falls).then(() => layer.remove());
}
