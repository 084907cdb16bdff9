/** The table's sounds. Some browsers allow none until this very page has been touched. */

/** @import { Cue } from "./table/frame.js" */
import { art } from "./page.js";

const NAMES = ["deal", "place", "turn", "fold", "check", "chips", "pot", "pot_won", "game_won"];
const LATEST_MS = 1500;
const isMuted = () => "muted" in document.documentElement.dataset;

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const buffers = new Map();

function wake() {
  if (isMuted()) return;
  if (!context) {
    context = new AudioContext();
    for (const name of NAMES)
      buffers.set(
        name,
        load(context, name).catch(() => null),
      );
  }
  // A phone suspends it during a call, or while it sleeps.
  return context.resume().catch(() => {});
}

/** @param {AudioContext} context @param {string} name */
async function load(context, name) {
  const response = await fetch(art(`sounds/${name}.mp3`));
  return context.decodeAudioData(await response.arrayBuffer());
}

document.addEventListener("click", wake);
document.addEventListener("keyup", wake);

/** A page's first sounds wait a moment for their files and the browser's leave. @param {Cue[]} cues */
export function playCues(cues) {
  const asked = performance.now();
  cues.forEach(async ({ seconds, sound }) => {
    await wake();
    const buffer = await buffers.get(sound);
    if (isMuted() || !(context && buffer) || performance.now() > asked + LATEST_MS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(context.currentTime + seconds);
  });
}

/** Two rising notes, unlike any sound of the cards, that call a player to their turn. */
export async function chime() {
  const asked = performance.now();
  await wake();
  if (isMuted() || !context || performance.now() > asked + LATEST_MS) return;
  for (const [at, frequency] of [660, 880].entries()) {
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    const start = context.currentTime + 0.13 * at;
    volume.gain.setTargetAtTime(0.2, start, 0.004).setTargetAtTime(0, start + 0.03, 0.09);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}
