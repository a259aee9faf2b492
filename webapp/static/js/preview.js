// The settings page takes on each answer at once. Nothing is kept until it is saved.
import { announce } from "./announcer.js";
import { showSetting } from "./settings.js";
import { play } from "./sounds.js";
import { textOf } from "./text.js";
import { hasVoice, hush, say } from "./voice.js";

// Looked up each time, as a class's pause takes the form away and brings another back.
const form = () => document.getElementById("settings");
const soundCheck = () => document.getElementById("sound-check");

function showAnswers() {
  if (!form()) return;
  soundCheck().hidden = false;
  for (const [name, usual] of Object.entries(JSON.parse(form().dataset.previewed))) {
    const { value } = form().elements[name];
    if (value) showSetting(name, value === usual ? null : value);
  }
}

function tryVoice() {
  if (!hasVoice()) {
    document.documentElement.classList.add("voiceless");
    return announce(textOf(document.getElementById("no-voice-here")));
  }
  hush();
  say(soundCheck().dataset.sample);
}

let lap = null;

// The frame crosses the sample cards once.
function tryPace(cards = [...document.querySelectorAll("#preview .sample:first-child .card")]) {
  clearTimeout(lap);
  document.querySelector(".framed")?.classList.remove("framed");
  if (!cards.length) return;
  cards[0].classList.add("framed");
  lap = setTimeout(tryPace, form().elements["scan-pace"].value * 1000, cards.slice(1));
}

document.addEventListener("change", ({ target }) => {
  if (!target.closest("#settings")) return;
  // Bigger text would push the answer from under the finger.
  const { top } = target.getBoundingClientRect();
  showAnswers();
  scrollBy(0, target.getBoundingClientRect().top - top);

  const { name, value } = target;
  const heard = name === "speech-speed" || (/speech$/.test(name) && value === "on");
  if (heard) tryVoice();
  if (name === "speech" && value === "off") hush();
  if (name === "sounds" && value === "on") play("prompt");
  if (name === "scan-pace" || (name === "scanning" && value === "auto")) tryPace();
});

document.addEventListener("click", ({ target }) => target.closest("#sound-check") && tryVoice());

// Whoever turned a switch on by touching its profile can aim: the other profiles, and the way out,
// still answer to their touch. For anybody else a touch there is the switch.
let byHand = false;
document.addEventListener("click", ({ target, isTrusted, detail }) => {
  if (target.closest("#profiles button")) byHand ||= isTrusted && detail > 0;
});
document.addEventListener("cartable:updated", ({ detail }) => {
  // Bigger text pushes the profile away, and it must stay at hand to be taken back.
  if (detail.pressed) document.querySelector("#profiles :focus")?.scrollIntoView({ block: "nearest" });
  byHand &&= Boolean(form());
  for (const part of document.querySelectorAll("#profiles, #profiles-done")) part.toggleAttribute("data-direct", byHand);
});

// The Back button and a class's updates both keep the answers that were being tried.
window.addEventListener("pageshow", showAnswers);
document.addEventListener("cartable:updated", showAnswers);
showAnswers();
