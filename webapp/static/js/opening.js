// What a new page says of itself: where we are, what is new, and what to do.
import { announce } from "./announcer.js";
import { wordsOf } from "./loudspeaker.js";
import { setting } from "./settings.js";
import { textOf } from "./text.js";

const OPENING = "main :is(h1, #errors, .lead, #status):not(#status *), main > .callout";

const stopped = (text) => (/[.!?…:»”]$/.test(text) ? text : `${text}.`);
const sentences = (texts) =>
  texts
    .map((text) => text.trim())
    .filter(Boolean)
    .map(stopped)
    .join(" ");

export function announceOpening(focused) {
  const { say = "", sayAloud = say } = document.getElementById("news").dataset;
  // The server tells a board's status itself, with the facts that go with it.
  const isTold = (part) =>
    say && !part.matches("h1") && (part.matches("#board *") || say.includes(textOf(part)));
  const shown = [...document.querySelectorAll(OPENING)]
    .filter((part) => !isTold(part))
    .map(wordsOf);
  const texts = shown.map(({ text }) => text);
  // Scanning takes the focus away before a screen reader has said it.
  const read = setting("scanning")
    ? []
    : [focused, ...focused.querySelectorAll("#notice, #prompt")].map(textOf);
  const unheard = [
    ...texts.filter((text) => !read.includes(text)),
    read.reduce((rest, one) => rest.replace(one, ""), say),
  ];
  announce(
    sentences([...texts, say]),
    sentences([...shown.map(({ aloud }) => aloud), sayAloud]),
    sentences(unheard),
  );
}
