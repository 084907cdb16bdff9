/** Made by scripts/js_types.py from fivecard.presentation.night.frame: NightFrame, HandLine, Summary, Guide. */
/**
 * @import { Amounts, Button, Cue, Discarding, Slot } from "../table/frame.js"
 * @typedef {{ version: number, status: string, phase: "lobby" | "playing" | "ended", scenes: Scene[],
 *   terms: string, people: Person[], turn: Turn | null, clock: number | null, seconds_left: number | null,
 *   waiting: string, notices: Notice[], host_notice: string, offers: Choice[], menu: Choice[],
 *   computers: Choice[], invite: Link | null, screen: Link | null, free_seats: number, remarks: Remark[],
 *   next_table: Link | null }} NightFrame
 * @typedef {{ hand: number, step: number, title: string, stakes: string, viewer: number | null,
 *   seats: SeatFace[], news: string, pot: PotFace | null, side_pots: PotFace[], caption: string,
 *   action: string[], narration: string, flights: Flight[], cues: Cue[], pause: number, advance: "" | "check"
 *   | "fold", betting: number, can_skip: boolean, story: boolean, settled: boolean, waiting: string,
 *   lobby: boolean }} Scene
 * @typedef {{ seat: number, name: string, portrait: string, chips: string, cards: Slot[], bet: number,
 *   note: string, drew: string, status: string, state: "" | "out" | "all-in" | "winner", has_button: boolean,
 *   to_act: boolean }} SeatFace
 * @typedef {{ label: string, chips: number, marked: boolean }} PotFace
 * @typedef {{ chips: number, source: string, target: string }} Flight
 * @typedef {{ name: string, portrait: string, about: string, choices: Choice[], handover: Link | null
 *   }} Person
 * @typedef {{ label: string, move: string, icon: string, question: string, leading: boolean, path: string,
 *   about: string }} Choice
 * @typedef {{ about: string, path: string, urls: string[], warning: string, choices: Choice[] }} Link
 * @typedef {{ narration: string, instruction: string, buttons: Button[], amounts: Amounts | null,
 *   discarding: Discarding | null, all_in: string[], all_in_question: string }} Turn
 * @typedef {{ number: number, text: string }} Notice
 * @typedef {{ number: number, seat: number, name: string, text: string }} Remark
 * @typedef {{ number: number, story: string, gain: string, tone: "" | "good" | "bad" }} HandLine
 * @typedef {{ headline: string, about: string, won: boolean, standings: Standing[], handovers: string[],
 *   handover_note: string, luck: [string, string, string][], luck_note: string, highlights: Highlight[],
 *   text: string, downloads: Choice[] }} Summary
 * @typedef {{ place: number, name: string, portrait: string, about: string, net: string, tone: "" | "good" |
 *   "bad", own: boolean }} Standing
 * @typedef {{ title: string, text: string, cards: Slot[] }} Highlight
 * @typedef {{ steps: string[], rankings: Highlight[], keys: string }} Guide
 */
export {};
