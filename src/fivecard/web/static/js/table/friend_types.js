/** Made by scripts/js_types.py from fivecard.presentation.friends: AcrossTheTable, MatchVerdict. */
/**
 * @typedef {{ name: string, presence: string, present: boolean, your_turn: boolean, seconds_left: number |
 *   null, timeouts: string, remark: [number, string] | null, muted: boolean, rematch: Rematch
 *   }} AcrossTheTable
 * @typedef {{ want: string, refuse: string, note: string, offered: boolean, table: string | null }} Rematch
 * @typedef {{ words: string, headings: string[], rows: string[][], note: string }} MatchVerdict
 */
export {};
