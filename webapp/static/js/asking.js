// The buttons that only speak, answered from what the page already holds.
import { announce } from "./announcer.js";
import { wordsOf } from "./loudspeaker.js";

let answering = null;
let lastNews = null;

// The id of the button whose answer is being announced at this instant, if any.
export const beingAnswered = () => answering;

function show(answer) {
  // It stays until the next update: on a braille display an announcement can flash by.
  for (const one of document.querySelectorAll("#board .answer")) one.classList.toggle("asked", one === answer);
  answer.scrollIntoView({ block: "nearest" });
  return wordsOf(answer);
}

function recap() {
  const parts = [...document.querySelectorAll("#strip-lines li, #status")].map(wordsOf);
  const all = (kind) => parts.map((words) => words[kind]).join(" ");
  return { text: all("text"), aloud: all("aloud") };
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[form=asking]");
  if (!button || event.defaultPrevented) return;
  event.preventDefault();
  const answer = document.querySelector(button.getAttribute("formaction"));
  const { text, aloud } = button.id === "ask-again" ? (lastNews ?? recap()) : show(answer);
  answering = button.id;
  announce(text, aloud);
  answering = null;
});

// "Say that again" is for what happened. Each of the other answers has its own button.
document.addEventListener("cartable:announced", ({ detail }) => {
  if (!answering) lastNews = detail;
});

document.addEventListener("cartable:leaving", () => {
  lastNews = null;
});
