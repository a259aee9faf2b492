// A lesson's stage: the guide's answer comes into view, and the guide's hand makes the move.
import { setting } from "./settings.js";

const MARGIN = 6;
const PRESS_MS = 1100;
const CARRY_MS = 1900;

const find = (selector) => document.querySelector(`.stage ${selector}`);
const still = () => setting("motion") || matchMedia("(prefers-reduced-motion: reduce)").matches;

let said = "";
let showing = 0;

// The whole stage if it fits, and else from the guide's words down.
function bringIntoView() {
  const top = find("#bubble").getBoundingClientRect().top - MARGIN;
  const stage = document.getElementById("board").getBoundingClientRect();
  const below = stage.bottom + MARGIN - innerHeight;
  scrollBy(0, Math.min(top, Math.max(below, Math.min(stage.top - MARGIN, 0))));
}

function distance(from, to) {
  const [a, b] = [from, to].map((element) => element.getBoundingClientRect());
  return `translate(${(b.left + b.right - a.left - a.right) / 2}px, ${(b.top + b.bottom - a.top - a.bottom) / 2}px)`;
}

function press(hand) {
  const frames = [{ transform: "translate(60%, 90%)" }, { transform: "none", offset: 0.6 }];
  return hand.animate(
    [...frames, { transform: "scale(0.78)", offset: 0.8 }, { transform: "none" }],
    PRESS_MS,
  ).finished;
}

function glide(element, transform) {
  const frames = [
    { transform: "none", easing: "ease-in-out" },
    { transform, offset: 0.55 },
    { transform },
  ];
  return element.animate(frames, CARRY_MS).finished;
}

// A copy travels, so that the card stays where it can be pressed.
async function carry(card, place, hand) {
  const copy = card.cloneNode(true);
  copy.classList.add("travelling");
  card.parentElement.append(copy);
  const way = distance(copy, place);
  await Promise.allSettled([glide(copy, `${way} rotate(9deg)`), hand && glide(hand, way)]);
  copy.remove();
}

function makeMove(hand) {
  const button = hand.closest("button");
  const landing = find("[data-landing]");
  if (button.value.startsWith("play ")) return carry(button.querySelector(".card"), landing, hand);
  if (button.value === "draw") return carry(find(".pile .card"), find("#hand"));
  return button.value === "tap" ? glide(hand, distance(hand, landing)) : null;
}

async function demonstrate() {
  const mine = ++showing;
  await document.fonts.ready;
  for (const copy of document.querySelectorAll(".stage .travelling")) copy.remove();
  const hands = still() ? [] : document.querySelectorAll(".stage .pointer");
  // A question about a card starts with that card being played.
  const [subject, landing] = [find("#hand span.held .card"), find("[data-landing]")];
  if (hands.length && subject && landing) await carry(subject, landing);
  for (const hand of hands) {
    if (mine === showing) await press(hand);
    if (mine === showing && hand.isConnected) await makeMove(hand);
  }
}

// Picking a card says nothing new, and must leave the page where it is.
function settle({ pressed }) {
  document.documentElement.classList.toggle("demonstrating", !still());
  const words = find("#status")?.textContent ?? "";
  const news = words !== said || (pressed && document.querySelector(".stage.mistaken"));
  said = words;
  if (!(words && news)) return;
  bringIntoView();
  demonstrate();
}

document.addEventListener("cartable:updated", ({ detail }) => settle(detail));
document.addEventListener("click", ({ target }) => target.closest("#replay") && demonstrate());
settle({ pressed: false });
