// What "Read aloud" reads, and when.
import { beingAnswered } from "./asking.js";
import { CONTROL } from "./controls.js";
import { audible, isSecret, nameAloud, wordsOf } from "./loudspeaker.js";
import { isOn, setting } from "./settings.js";
import { isShown, textOf } from "./text.js";
import { hush, say, speaking } from "./voice.js";

const PASSAGE = "h1, h2, h3, p, li, dt, dd, legend, label, figcaption, th, td, summary, a, button";
const INSTRUCTIONS = "main :is(h1, #errors, #strip-lines li, #status, .lead), :is(main, #profiles-done) > .callout";
const ANSWERS = "#controls [value^=answer]";
const HAND = "#hand .held";
const BUTTONS =
  ":is(#controls, #helps, #asks) :is(a, button):not(#do-keep[aria-disabled]), #tools .tool";

const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
const mayBeHeard = (element) => !element.matches(HAND) || !isSecret(element);

function read(elements) {
  const outermost = elements.filter((one) => !elements.some((other) => other !== one && other.contains(one)));
  for (const element of outermost) say(audible(wordsOf(element)), element);
}

// The one way round the gate, as the player has asked for just this.
function sayMyCards() {
  for (const card of all(HAND)) say(textOf(card), card);
}

function readHandInHeadphones() {
  if (isOn("headphones")) read(all(HAND));
}

function readInstructions() {
  hush();
  read(all(`${INSTRUCTIONS}, ${ANSWERS}`));
  readHandInHeadphones();
}

function readPage() {
  if (document.querySelector("#tools [open]")) return read(all("#tools .sheet .button"));
  if (document.getElementById("board")) {
    return read(all(`${INSTRUCTIONS}, ${HAND}, ${BUTTONS}`).filter(mayBeHeard));
  }
  read(all(`main :is(${PASSAGE})`));
}

let pressed = false;
// Whoever asks the loudspeaker is answered aloud, even with the voice off.
let askedAloud = false;

export function listen() {
  askedAloud = true;
  if (speaking()) hush();
  else readPage();
}

let lastAnswers = all(ANSWERS).map(textOf).join();

document.addEventListener("cartable:announced", ({ detail }) => {
  if (!isOn("speech") && !(beingAnswered() && askedAloud)) return;
  // The answer to a press comes at once. Other people's moves wait, so that none is cut short.
  if (pressed || beingAnswered()) hush();
  pressed = false;
  if (beingAnswered() === "ask-cards") return sayMyCards();
  say(audible(detail));
  const answers = all(ANSWERS).map(textOf).join();
  if (answers !== lastAnswers || beingAnswered() === "ask-again") read(all(ANSWERS));
  lastAnswers = answers;
});

document.addEventListener("cartable:leaving", () => {
  lastAnswers = "";
});

let wasOn = document.documentElement.dataset.speech === "on";

document.addEventListener("cartable:updated", ({ detail: { newPage } }) => {
  // The last player's voice must not go on into the next player's turn.
  if (wasOn && !isOn("speech")) hush();
  if (newPage && isOn("speech")) readHandInHeadphones();
  else if (!wasOn && isOn("speech") && !speaking()) readInstructions();
  wasOn = isOn("speech");
});

document.addEventListener("click", ({ target }) => {
  pressed = Boolean(target.closest("[type=submit]:not([form=asking], #talking *), #confirm-move"));
  askedAloud &&= Boolean(target.closest("#listen, #asks"));
  if (!isOn("speech")) return;
  if (target.closest("#listen")) return listen();
  const passage = !target.closest(`${CONTROL}, #top label`) && target.closest(PASSAGE);
  if (!passage) return;
  hush();
  read([passage]);
});

// Only the keyboard's own moves: the focus also moves after an update, which has more to say.
document.addEventListener("keyup", ({ key, target }) => {
  if (!isOn("speech") || setting("scanning") || !/^(Tab|Arrow.+|Home|End)$/.test(key)) return;
  if (!target.matches(CONTROL)) return;
  hush();
  // Tab comes to a group of answers from outside, and "Yes" means nothing without its question.
  const question = key === "Tab" && target.matches("input") && target.closest("fieldset")?.querySelector("legend");
  if (question) read([question]);
  say(nameAloud(target));
  if (target.matches("select")) say(target.selectedOptions[0]?.text);
});

// A sheet's buttons are read as it opens, unless the keyboard or the frame will name each one.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!isOn("speech") || setting("scanning") || !target.matches("#tools [open]")) return;
    hush();
    read([...target.querySelectorAll(":scope > :not(summary) .button")].filter(isShown));
  },
  true,
);

if (isOn("speech") && !speaking()) readInstructions();
