// Shows the last moves one by one, over a table that is already in its true position.
// The server sends the scenes. Nothing waits for them but scanning and the resting pointer.
import { controlOf } from "./controls.js";
import { hold } from "./holding.js";
import { clearScene, drawScene, markTable, noteHand } from "./scene.js";

const SECONDS = { card: 0.9, draw: 0.6, power: 1.3, match: 0.75, take: 0.65 };
// A page that has slept does not make its player sit through all that it missed.
const LONGEST_WAIT = 30;

// Those since the player's last turn, of which an update brings only the new ones.
let recent = [];
let waiting = [];
let current = null;
let timer = null;
let release = null;
// The move whose press cut the animation short.
let earlyMove = null;

const tell = (name, detail) =>
  document.dispatchEvent(new CustomEvent(`cartable:${name}`, { detail }));

function scenesOf(source) {
  const [faces, captions] = [...source.content.children].map((list) => [...list.children]);
  return JSON.parse(source.dataset.scenes).map(([seat, cue, caption, cards, move]) => ({
    move,
    seat,
    cue,
    game: source.className,
    you: source.dataset.you,
    caption: captions[caption],
    cards: cards.map(([face, to, from, look]) => ({ face: faces[face], to, from, look })),
  }));
}

// It returns the scenes that the page has yet to show.
function readScenes() {
  const source = document.getElementById("scenes");
  const sent = source ? scenesOf(source) : [];
  const moves = JSON.parse(source?.dataset.moves ?? "[]");
  const isKept = ({ move, you }) =>
    you === source?.dataset.you && moves.includes(move) && !sent.some((one) => one.move === move);
  recent = [...recent.filter(isKept), ...sent];
  return source && sent.slice(source.dataset.seen);
}

function end() {
  if (!current) return;
  clearTimeout(timer);
  [waiting, current] = [[], null];
  clearScene();
  release();
}

function finish(cutShort) {
  end();
  tell("shown", { cutShort });
}

function next() {
  if (!waiting.length) return finish(false);
  current = waiting.shift();
  drawScene(current, waiting);
  tell("scene", current.cue);
  timer = setTimeout(next, SECONDS[current.cue] * 1000);
}

function show(scenes) {
  waiting = [...waiting, ...scenes].slice(-LONGEST_WAIT);
  if (current) return markTable(current, waiting);
  if (!waiting.length) return;
  release = hold(() => finish(true));
  next();
}

document.addEventListener("cartable:updating", noteHand);
// Before the layout, which can then skip the cards that the scenes will hide.
document.addEventListener("cartable:morphed", () => {
  const { scenes = "[]", seen = 0 } = document.getElementById("scenes")?.dataset ?? {};
  if (JSON.parse(scenes).length > seen) document.body.classList.add("animating");
});
document.addEventListener("cartable:leaving", end);
document.addEventListener("cartable:updated", ({ detail: { pressed, newPage } }) => {
  if (newPage) recent = [];
  const news = readScenes();
  if (!news || newPage) return end();
  // The answer to a press is never kept waiting by older moves.
  if (pressed) end();
  show(news);
});

// On the window, to come before the press ends the animation.
window.addEventListener(
  "click",
  ({ target }) => {
    if (current) earlyMove = controlOf(target)?.value;
  },
  true,
);
document.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  if (!parameters.action) return;
  if (parameters.action === earlyMove) parameters.early = "yes";
  earlyMove = null;
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#replay")) return;
  end();
  document.getElementById("centre").scrollIntoView({ block: "nearest" });
  show(recent);
});
readScenes();
// Not the height alone, which changes as a tablet's bars slide away.
let width = innerWidth;
window.addEventListener("resize", () => {
  if (innerWidth !== width) end();
  width = innerWidth;
});
