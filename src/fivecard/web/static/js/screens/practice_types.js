/** Made by scripts/js_types.py from fivecard.presentation.practice: Question, Answer. */
/**
 * @import { Frame, Hint } from "../table/frame.js"
 * @typedef {{ set: number, number: number, title: string, progress: string, prompt: string, rating: string,
 *   marks: ("right" | "wrong" | "missed" | null)[], frame: Frame }} Question
 * @typedef {{ number: number, mark: "right" | "wrong" | "missed", headline: string, reason: string,
 *   rating: string, marks: ("right" | "wrong" | "missed" | null)[], frame: Frame, hint: Hint,
 *   next_label: string }} Answer
 */
export {};
