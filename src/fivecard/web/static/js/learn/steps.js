/** Made by scripts/js_types.py from fivecard.presentation.learn.steps: Step, Reply. */
/**
 * @import { Cue, Frame, Slot } from "../table/frame.js"
 * @typedef {{ number: number, progress: string, say: string, task: string, choices: string[], frame: Frame |
 *   null, scene: Scene | null, new_cards: boolean }} Step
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
 * @typedef {{ right: boolean, words: string, frames: Frame[], scenes: Scene[] }} Reply
 */
export {};
