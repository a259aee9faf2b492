// Soft cues. Each goes with something that the screen shows, and none tells what a card hides.
import { isOn } from "./settings.js";

const NOTE_S = 0.11;
const LATEST_MS = 150;
// Frequencies, one after the other. A 0 is the rustle of a card.
const CUES = {
  card: [0, 196],
  draw: [0],
  match: [880, 1175],
  take: [0, 523, 659],
  power: [392, 587],
  move: [523],
  prompt: [523, 659],
  refused: [262, 220],
  right: [659, 784, 1047],
  won: [523, 659, 784, 1047, 784, 1047],
  end: [392, 440, 523, 659],
};

let audio = null;

function rustle() {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}

// Until a press, the context's clock stands still, and notes that waited would all play at once.
export async function play(cue) {
  audio ??= new AudioContext();
  if (audio.state !== "running") await Promise.race([audio.resume(), new Promise((late) => setTimeout(late, LATEST_MS))]);
  if (audio.state !== "running") return;
  CUES[cue].forEach((frequency, place) => {
    const start = audio.currentTime + place * NOTE_S;
    const source = frequency ? new OscillatorNode(audio, { frequency, type: "triangle" }) : rustle();
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_S);
    source.connect(new BiquadFilterNode(audio, { frequency: 2200 })).connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + 3 * NOTE_S);
  });
}

const has = (selector) => Boolean(document.querySelector(selector));
const look = () => ({
  phase: document.getElementById("main").dataset.phase,
  version: document.getElementById("version")?.value,
  prompt: document.getElementById("prompt")?.textContent,
  won: has(".confetti, #finish"),
  lost: has("#result") && !has(".confetti"),
  solved: has("#do-continue:is(.stage *), #prize"),
  success: document.querySelector(".success")?.id,
});

let before = look();
let refused = false;
// The cue for the position itself waits until the moves that led to it have been shown.
let afterAnimation = null;

document.addEventListener("click", ({ target }) => {
  refused = Boolean(target.closest("#moves [aria-disabled]"));
  // Browsers let sound start only from a press.
  if (isOn("sounds")) (audio ??= new AudioContext()).resume();
});

function cueFor(now, pressed) {
  const became = (name) => now[name] && !before[name];
  if (became("won")) return "won";
  if (became("solved") || (now.success && now.success !== before.success)) return "right";
  if (became("lost") || (now.phase !== before.phase && now.phase !== "playing")) return "end";
  if (pressed && (refused || has(".tagged-wrong:focus, .guide .figure-wrong"))) return "refused";
  if (now.version === before.version) return null;
  return now.prompt === before.prompt ? "move" : "prompt";
}

const playIfOn = (cue) => cue && isOn("sounds") && play(cue);

document.addEventListener("cartable:updated", ({ detail: { pressed, newPage } }) => {
  const now = look();
  const cue = !newPage && cueFor(now, pressed);
  before = now;
  // After the other listeners, one of which starts the animation.
  queueMicrotask(() => {
    if (has(".animating")) afterAnimation = cue || afterAnimation;
    else playIfOn(cue);
  });
});
document.addEventListener("cartable:scene", ({ detail }) => playIfOn(detail));
document.addEventListener("cartable:shown", ({ detail }) => {
  if (!detail.cutShort || afterAnimation === "won") playIfOn(afterAnimation);
  afterAnimation = null;
});
