// The one gate between a page's words and the voice, which the whole room may hear.
//
// Words travel as a pair, { text, aloud }: for the player alone, and for the room. In the page,
// an element that holds a secret has `data-aloud`, which stands for all that is inside it.
import { isOn } from "./settings.js";
import { textOf, textWith } from "./text.js";

export function wordsOf(element) {
  const aloud = element.closest("[data-aloud]")?.dataset.aloud;
  return { text: textOf(element), aloud: aloud ?? textWith(element, (part) => part.dataset.aloud) };
}

export const audible = ({ text, aloud }) => (isOn("headphones") ? text : aloud);

export const isSecret = (element) =>
  !isOn("headphones") && Boolean(element.closest("[data-aloud]"));

// What may be said of a control: a secret card has only its place in the hand.
export const nameAloud = (control) =>
  audible(wordsOf(control.matches("button") ? control : (control.labels?.[0] ?? control)));
