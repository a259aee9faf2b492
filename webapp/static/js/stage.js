// A lesson's board: a success makes way for the next task, the guide's hand makes the move, and a
// wrong card tries and comes back.
import { hold } from "./holding.js";
import { setting } from "./settings.js";

const SUCCESS_MS = 1300;
const PRESS_MS = 1100;
const CARRY_MS = 1900;
const TRY_MS = 1100;

const find = (selector) => document.querySelector(`.stage ${selector}`);
const still = () => setting("motion") || matchMedia("(prefers-reduced-motion: reduce)").matches;

let said = "";
let celebrated = document.querySelector(".success")?.id;
let showing = 0;

function distance(from, to) {
  const [a, b] = [from, to].map((element) => element.getBoundingClientRect());
  return `translate(${(b.left + b.right - a.left - a.right) / 2}px, ${(b.top + b.bottom - a.top - a.bottom) / 2}px)`;
}

const landing = () => find("#top .landed .card") ?? find("#spread") ?? find("#centre");

function press(hand) {
  const frames = [
    { transform: "translate(60%, 90%)" },
    { transform: "none", offset: 0.6 },
    { transform: "scale(0.78)", offset: 0.8 },
    { transform: "none" },
  ];
  return hand.animate(frames, PRESS_MS).finished;
}

function glide(element, transform, back = false) {
  const frames = [
    { transform: "none", easing: "ease-in-out" },
    { transform, offset: back ? 0.4 : 0.55 },
    { transform, offset: 0.6, easing: "ease-in-out" },
    { transform: back ? "none" : transform },
  ];
  return element.animate(frames, back ? TRY_MS : CARRY_MS).finished;
}

// A copy travels, so that the card stays where it can be pressed.
async function carry(card, place, { hand, back } = {}) {
  const ghost = card.cloneNode(true);
  ghost.classList.add("ghost");
  card.parentElement.append(ghost);
  const way = distance(ghost, place);
  const journey = glide(ghost, `${way} translate(25%, -8%) rotate(9deg)`, back);
  await Promise.allSettled([journey, hand && glide(hand, way)]);
  ghost.remove();
}

function makeMove(hand) {
  const button = hand.closest("button");
  if (button.value.startsWith("play "))
    return carry(button.querySelector(".card"), landing(), { hand });
  if (button.value === "draw") return carry(find(".pile .card"), find("#hand"));
  if (button.value === "tap") return glide(hand, distance(hand, landing()));
  const subject = find("#hand span.held .card");
  return subject && button.querySelector(".card") ? carry(subject, button) : null;
}

// Until it ends, the cards under the finger are not those that were pressed.
async function celebrate(success) {
  const board = document.getElementById("board");
  const release = hold();
  board.classList.add("celebrating");
  const large = `${distance(success, find("#centre"))} scale(${innerWidth < 900 ? 2 : 2.6})`;
  const frames = [
    { transform: large },
    { transform: large, offset: 0.7, easing: "ease-in-out" },
    { transform: "none" },
  ];
  board.animate([{ opacity: 0.1 }, { opacity: 0.1, offset: 0.7 }, { opacity: 1 }], SUCCESS_MS);
  await Promise.allSettled([success.animate(frames, SUCCESS_MS).finished]);
  board.classList.remove("celebrating");
  release();
}

async function demonstrate() {
  const mine = ++showing;
  for (const ghost of document.querySelectorAll(".stage .ghost")) ghost.remove();
  const success = document.querySelector(".lesson-heading .success");
  const isNew = success && success.id !== celebrated;
  celebrated = success?.id;
  if (still()) return;
  if (isNew) await celebrate(success);
  await document.fonts.ready;
  const tried = find("#hand [data-tried] .card");
  if (tried && mine === showing) await carry(tried, landing(), { back: true });
  const hand = find(".pointer");
  if (hand && mine === showing) await press(hand);
  if (hand?.isConnected && mine === showing) await makeMove(hand);
}

function settle({ pressed }) {
  const words = find("#status")?.textContent ?? "";
  const news = pressed || words !== said;
  said = words;
  if (!(words && news)) return;
  // The whole board if it fits, and else from the guide's words down.
  for (const part of [document.getElementById("board"), find("#guide")])
    part.scrollIntoView({ block: "nearest" });
  demonstrate();
}

window.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest(".celebrating")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
document.addEventListener("cartable:updated", ({ detail }) => settle(detail));
document.addEventListener("click", ({ target }) => {
  if (target.closest("#listen") && find("#status")) demonstrate();
});
settle({ pressed: false });
