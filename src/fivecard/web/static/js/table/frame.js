/** The types of `presentation/frame.py`, which says what each field means. No browser loads this file. */

/**
 * @typedef {string | number} Move
 * @typedef {{ seconds: number, sound: string }} Cue
 * @typedef {{ card: string | null, key: string, name: string, mark: string, move: Move | null }} Slot
 * @typedef {{ name: string, cards: Slot[], caption: string, detail: string, portrait: string, chips: number,
 *   chips_label: string, chips_figure: string, bet: number, bet_label: string, has_button: boolean,
 *   to_act: boolean }} Side
 * @typedef {{ number: number, story: string, gain: string, tone: string }} RoundLine
 * @typedef {{ kind: "match", round: number, title: string, stakes: string, outlook: string, near: Side,
 *   far: Side, pot: number, pot_label: string, news: string, action: string[], noun: string, rounds: number,
 *   log: RoundLine[], discards: Slot[], remark: string }} MatchBoard
 * @typedef {{ kind: "poker", near: Side, far: Side, discards: Slot[], headline: string,
 *   detail: string }} PokerBoard
 * @typedef {{ name: string, points: number, held: number }} ScoringLine
 * @typedef {{ kind: "squares", cells: Slot[], card: Slot, points: number[], score: string, goal: string,
 *   scoring_title: string, scoring: ScoringLine[], headline: string, detail: string }} SquaresBoard
 * @typedef {MatchBoard | PokerBoard | SquaresBoard} Board
 * @typedef {{ label: string, move: Move | null }} Button
 * @typedef {{ stops: number[], label: string, presets: Button[] }} Amounts
 * @typedef {{ labels: string[], moves: Move[] }} Discarding
 * @typedef {{ kind: string, title: string, heading: string, facts: string[], note: string, near: string,
 *   far: string }} Prompt
 * @typedef {{ label: string, action: string, argument: string, leading: boolean, heading: string,
 *   note: string }} Offer
 * @typedef {{ outcome: string, headline: string, summary: string, detail: string, graph_title: string,
 *   graph: [number, number][], trophy: string, offers: Offer[], fresh: boolean }} Result
 * @typedef {{ game: string, title: string, board: Board, narration: string, cues: Cue[],
 *   pause: number | null, next_round: string, question: string, waiting: string,
 *   buttons: Button[], amounts: Amounts | null,
 *   discarding: Discarding | null, prompt: Prompt | null, result: Result | null, commands: string[],
 *   warning: string, status: string[], introduction: string[], today: string }} Frame
 * @typedef {{ title: string, why: string, move: Move, headings: string[], rows: string[][], note: string,
 *   button: number | null, amount: number | null, slots: number[], figures: string[] }} Hint
 * @typedef {{ odds: string, report: string, practice: Offer | null, record: string,
 *   new_record: boolean }} Notes
 */

export {};
