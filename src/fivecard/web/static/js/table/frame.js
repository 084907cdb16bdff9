/** Made by scripts/js_types.py from fivecard.presentation.frame: Frame, Board, Move, Hint, Notes. */
/**
 * @typedef {{ game: string, title: string, board: MatchBoard | PokerBoard | SquaresBoard, narration: string,
 *   told: Line[], cues: Cue[], pause: number | null, next_round: string, question: string, waiting: string,
 *   buttons: Button[], amounts: Amounts | null, discarding: Discarding | null, prompt: Prompt | null,
 *   result: Result | null, commands: Command[], warning: string, asks_first: Command[], status: string[],
 *   deal: string, introduction: string[], today: string }} Frame
 * @typedef {{ round: number, title: string, stakes: string, outlook: string, near: Side, far: Side,
 *   pot: number, pot_label: string, news: string, action: string[], noun: string, rounds: number,
 *   log: RoundLine[], discards: Slot[], remark: string, kind: "match" }} MatchBoard
 * @typedef {{ name: string, cards: Slot[], caption: string, detail: string, portrait: string, chips: number,
 *   chips_label: string, chips_figure: string, bet: number, bet_label: string, has_button: boolean,
 *   to_act: boolean }} Side
 * @typedef {{ card: string | null, key: string, name: string, mark: "" | "winning" | "deciding" | "beaten",
 *   move: number | string | null }} Slot
 * @typedef {{ number: number, story: string, gain: string, tone: "" | "good" | "bad" }} RoundLine
 * @typedef {{ near: Side, far: Side, discards: Slot[], headline: string, detail: string, kind: "poker"
 *   }} PokerBoard
 * @typedef {{ cells: Slot[], card: Slot, points: number[], score: string, goal: string,
 *   scoring_title: string, scoring: ScoringLine[], headline: string, detail: string, kind: "squares"
 *   }} SquaresBoard
 * @typedef {{ name: string, points: number, times: number }} ScoringLine
 * @typedef {{ text: string, style: "" | "good" | "bad" | "heading" | "hand", cards: string[], after: string
 *   }} Line
 * @typedef {{ seconds: number, sound: Sound }} Cue
 * @typedef {"deal" | "place" | "turn" | "fold" | "check" | "chips" | "pot" | "pot_won" | "game_won"} Sound
 * @typedef {{ label: string, move: number | string | null }} Button
 * @typedef {{ stops: number[], label: string, presets: Button[] }} Amounts
 * @typedef {{ labels: string[], moves: (number | string)[] }} Discarding
 * @typedef {{ kind: "move" | "raise" | "showdown", title: string, heading: string, facts: string[],
 *   note: string, near: string, far: string }} Prompt
 * @typedef {{ outcome: Outcome, headline: string, summary: string, detail: string, graph_title: string,
 *   graph: [number, number][], trophy: string, offers: Offer[], fresh: boolean }} Result
 * @typedef {"won" | "lost" | "tied"} Outcome
 * @typedef {{ label: string, action: "new" | "opponent" | "review" | "home" | "practice", argument: string,
 *   leading: boolean, heading: string, note: string }} Offer
 * @typedef {"deal" | "undo" | "redo" | "restart" | "shuffle" | "demo" | "stop_demo" | "show_deal_number" |
 *   "dismiss_introduction" | "hint" | "chart" | "review" | "save"} Command
 * @typedef {MatchBoard | PokerBoard | SquaresBoard} Board
 * @typedef {number | string} Move
 * @typedef {{ title: string, why: string, move: number | string, headings: string[], rows: string[][],
 *   note: string, button: number | null, amount: number | null, slots: string[], figures: Record<string,
 *   string>, typed: string[] }} Hint
 * @typedef {{ odds: string, report: string, practice: Offer | null, record: string, new_record: boolean
 *   }} Notes
 */
export {};
