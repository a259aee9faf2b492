// Tells a mouse that moved, a switch that clicks without moving, and assistive software apart.
import { controlOf } from "./controls.js";

// Where the mouse last moved to. `movementX` would do, but came only in iOS 17.
let position = null;
let moved = null;
let imitated = false;

const isAt = (a, b) => Math.abs(a.clientX - b.clientX) <= 1 && Math.abs(a.clientY - b.clientY) <= 1;

export const hasMoved = (event) => event === moved;

// A screen reader or the system's own switch control aims at a control. Chromium then imitates a
// mouse at the control's centre, where no mouse has gone. Other browsers send a click alone.
export const isAssistive = (event) => imitated || (event.type === "click" && !event.detail);

function isImitated(event) {
  if (
    event.pointerType !== "mouse" ||
    !controlOf(event.target) ||
    (position && isAt(event, position))
  )
    return false;
  const { left, right, top, bottom } = event.target.getBoundingClientRect();
  return isAt(event, { clientX: (left + right) / 2, clientY: (top + bottom) / 2 });
}

window.addEventListener(
  "pointerdown",
  (event) => {
    imitated = isImitated(event);
  },
  true,
);

window.addEventListener(
  "pointermove",
  (event) => {
    if (position && (event.clientX !== position.clientX || event.clientY !== position.clientY))
      moved = event;
    position = event;
  },
  true,
);
