// Once scanning has been stopped, three presses of a switch start it again, on any page of this tab.
// Until another key is used or the mouse moves, they press nothing else: the focus may be on a card.
import { announce } from "../announcer.js";
import { controlOf, FIELD } from "../controls.js";
import { isAssistive } from "../pointer.js";
import { lastPointerType } from "../presses.js";
import { isOn, setting } from "../settings.js";
import { distance, DRIFT_PX, isByHand } from "../touch.js";

const PRESSES = 3;
const WORDS = "h1, h2, h3, p, li, dt, dd, legend, figcaption, th, td";

// On a shared device, only for the learner who stopped it.
const whose = (form) => new URL(form.action).searchParams.get("who");
// { who, mode, keyboard, mouse }: the last two once somebody has used them as such.
const stopped = () => JSON.parse(sessionStorage.stoppedScanning ?? "null");
const note = (changes) =>
  sessionStorage.setItem("stoppedScanning", JSON.stringify({ ...stopped(), ...changes }));

let count = 0;
let keyTaken = false;
let restingAt = null;

// `aimed` if it was the mouse, or the keyboard, that stopped it.
export function noteStop(aimed) {
  [count, restingAt] = [0, null];
  const [keyboard, mouse] = [aimed && !lastPointerType(), aimed && Boolean(lastPointerType())];
  note({
    who: whose(document.getElementById("scan-bar")),
    mode: setting("scanning"),
    keyboard,
    mouse,
  });
}

function form() {
  const found = document.getElementById("scan-again");
  return found && whose(found) === stopped()?.who ? found : null;
}

function take(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function countPress() {
  count += 1;
  if (count === 1) announce(form().dataset.tip);
  if (count < PRESSES) return;
  count = 0;
  form().elements.scanning.value = stopped().mode;
  htmx.trigger(form(), "submit");
}

const listeners = {
  keydown(event) {
    keyTaken = false;
    if (!form()) return;
    if (event.key !== " " && event.key !== "Enter") {
      count = 0;
      return note({ keyboard: true });
    }
    if (event.target.closest(FIELD) || (stopped().keyboard && controlOf(event.target))) return;
    keyTaken = !stopped().keyboard;
    if (keyTaken) take(event);
    if (!event.repeat && (keyTaken || event.key === "Enter")) countPress();
  },
  keyup: (event) => keyTaken && take(event),
  pointermove(event) {
    if (!form() || event.pointerType === "touch") return;
    restingAt ??= event;
    if (distance(event, restingAt) <= DRIFT_PX) return;
    [count, restingAt] = [0, event];
    note({ mouse: true });
  },
  click(event) {
    if (!form() || !isByHand(event) || isAssistive(event)) return;
    const touched = lastPointerType() === "touch";
    // A finger may be touching words to hear them, and a mouse selecting them.
    const onWords = event.target.closest(WORDS) && (touched ? isOn("speech") : event.detail > 1);
    if (!touched && !stopped().mouse) take(event);
    else if (controlOf(event.target) || onWords) {
      count = 0;
      return;
    }
    countPress();
  },
};
for (const [type, listener] of Object.entries(listeners))
  window.addEventListener(type, listener, true);

document.addEventListener("cartable:updated", ({ detail }) => {
  const bar = document.getElementById("scan-bar");
  if (detail.pressed && bar && whose(bar) === stopped()?.who)
    sessionStorage.removeItem("stoppedScanning");
});
