// On the pages where a visit starts, a switch alone can turn scanning on: several presses in a row
// that do nothing else. This only listens, so it cannot get in the way of the system's own control.
import { hasMoved } from "./pointer.js";
import { lastPointerType } from "./presses.js";
import { setting } from "./settings.js";
import { unlock } from "./voice.js";

const PRESSES = 3;
const CONTROL = "a, button, input, select, textarea, summary, label";

let count = 0;

function countPress(idle) {
  count = idle ? count + 1 : 0;
  if (count === PRESSES && !setting("scanning")) document.getElementById("turn-scanning")?.click();
}

document.addEventListener("keydown", ({ key, repeat, target }) => {
  const atBottom = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  // Space also scrolls: it counts only once there is nothing left to scroll.
  if (!repeat) countPress(!target.closest(CONTROL) && (key === "Enter" || (key === " " && atBottom)));
});

document.addEventListener("click", ({ target, detail, isTrusted }) => {
  if (target.closest("#turn-speech")) unlock();
  // A quick triple click selects text, and a finger may be touching words to hear them.
  if (isTrusted && detail < 2) countPress(!target.closest(CONTROL) && lastPointerType() !== "touch");
});

document.addEventListener("pointermove", (event) => {
  if (hasMoved(event)) count = 0;
});
