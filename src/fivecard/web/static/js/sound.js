/** The table's sounds. A browser allows none until the page has been touched. */

/** @import { Cue } from "./table/frame.js" */
import { art } from "./page.js";

const NAMES = ["deal", "place", "turn", "fold", "check", "chips", "pot", "pot_won", "game_won"];
const isMuted = () => "muted" in document.documentElement.dataset;

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();

function wake() {
  if (isMuted()) return;
  if (!context) {
    context = new AudioContext();
    for (const name of NAMES) load(context, name).catch(() => {});
  }
  // A phone suspends it during a call, or while it sleeps.
  if (context.state !== "running") context.resume();
}

/** @param {AudioContext} context @param {string} name */
async function load(context, name) {
  const response = await fetch(art(`sounds/${name}.mp3`));
  buffers.set(name, await context.decodeAudioData(await response.arrayBuffer()));
}

document.addEventListener("click", wake);
document.addEventListener("keyup", wake);

/** @param {Cue[]} cues */
export function playCues(cues) {
  if (isMuted() || context?.state !== "running") return;
  for (const { seconds, sound } of cues) {
    const source = new AudioBufferSourceNode(context, { buffer: buffers.get(sound) });
    source.connect(context.destination);
    source.start(context.currentTime + seconds);
  }
}
