// Presses that were not meant: the second half of a double press, and the repeats of a tremor.
import { controlOf, KEY } from "./controls.js";
import { endHolds } from "./holding.js";
import "./pointer.js";
import { setting } from "./settings.js";
import { distance, DRIFT_PX, isByHand } from "./touch.js";

const DOUBLE_PRESS_MS = 400;
// However late the answer came, nobody has seen it and pressed it within this time.
const REACTION_MS = 250;
// A press older than this did not open the page: a request gives up sooner.
const LONGEST_ANSWER_MS = 15000;
// Radio buttons are left out: a repeat changes nothing, and the arrow keys click them.
const PRESSABLE = "a[href], button, summary, [type=checkbox]";

// The last press that counted is stored, as its second half may land on another document:
// { by, time, clientX, clientY, shownAt }. `by` is a pointer's type, "key", "switch" or a shortcut.
const firstPress = () => JSON.parse(sessionStorage.firstPress ?? "null");
const store = (press) => sessionStorage.setItem("firstPress", JSON.stringify(press));

// What this document knows besides: its control, its request, and where it left the focus.
let first = {};
// The pointer that came down last, unless a key has since. An iPad's click does not tell its type.
let pointer = null;

export const lastPointerType = () => pointer?.by;

function isSameHand(press, before, control) {
  if (press.by !== before.by) return false;
  if (press.by === "key") return !first.focus || control === first.focus;
  if (press.clientX === undefined) return true;
  // A finger comes down again less exactly, and on a board it may be another finger.
  if (press.by !== "touch") return distance(press, before) <= DRIFT_PX;
  return distance(press, before) <= 2 * DRIFT_PX || (first.onBoard && Boolean(control?.closest("#moves")));
}

function isSecond(press, control) {
  const before = firstPress();
  if (!before) return false;
  const again = Boolean(control) && control === first.control;
  if (first.onKey && control?.matches(KEY) && !(again && control.matches("[aria-pressed]"))) return false;
  if (again && first.waiting) return true;
  // The first brought nothing up: Listen, then Listen again to stop it; or one box, then another.
  if (!first.sent && (again ? !first.onKey : first.control?.matches("input"))) return false;
  const until = Math.max(before.time + DOUBLE_PRESS_MS, before.shownAt + REACTION_MS);
  return press.time >= before.time && press.time < until && isSameHand(press, before, control);
}

// Whether a press comes within the time that the player chose. If not, that time starts again.
export function isRepeat() {
  const pause = setting("repeats") * 1000;
  if (!pause) return false;
  // Kept from page to page, as the repeat of a press on a link lands on the next one.
  const elapsed = Date.now() - sessionStorage.lastPress;
  if (elapsed >= 0 && elapsed < pause) return true;
  sessionStorage.lastPress = Date.now();
  return false;
}

function remember(press, control) {
  store({ ...press, time: Date.now(), shownAt: 0 });
  first = { control, focus: control, onKey: control?.matches(KEY), onBoard: control?.closest("#board") };
}

// For a script that presses on somebody's behalf. Call it once for each of their presses.
export function isMeant(by, control) {
  const press = { by, time: Date.now() };
  if (isSecond(press, control) || isRepeat()) return false;
  remember(press, control);
  return true;
}

// The person has done something else, so their next press is a new one.
export const forgetPress = () => sessionStorage.removeItem("firstPress");

function noteAnswer() {
  const press = firstPress();
  if (!press || press.shownAt || Date.now() - press.time > LONGEST_ANSWER_MS) return;
  store({ ...press, shownAt: Date.now() });
  // After the other listeners, any of which may move the focus.
  queueMicrotask(() => {
    if (first.control) first.focus = document.activeElement;
  });
}

function checkClick(event) {
  const control = controlOf(event.target);
  // A screen reader's click follows no pointer of its own, and counts as a key.
  const press = pointer && !pointer.spent ? pointer : { by: "key", time: Date.now() };
  if (isSecond(press, control) || (event.target.closest(PRESSABLE) && isRepeat())) {
    if (pointer) pointer.spent = true;
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  // A label passes its click on to its control, which is the one that counts.
  if (control && !control.contains(event.target)) return;
  if (control) remember(press, control);
  if (pointer) pointer.spent = true;
  endHolds();
}

function checkKey(event) {
  pointer = null;
  if (event.key !== "Enter" && event.key !== " ") {
    if (firstPress()?.by === "key") forgetPress();
  } else if (!event.target.closest(PRESSABLE)) {
    if (!event.repeat && !isSecond({ by: "key", time: Date.now() }, event.target)) endHolds();
  } else if (event.repeat && event.key === "Enter") {
    // A key that is held down does not press again.
    event.preventDefault();
  }
}

function notePointer({ pointerType, clientX, clientY }) {
  pointer = { by: pointerType, time: Date.now(), clientX, clientY };
}

window.addEventListener("pointerdown", notePointer, true);
document.addEventListener("click", (event) => (isByHand(event) ? checkClick(event) : endHolds()), true);
document.addEventListener("keydown", checkKey, true);
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (!requestConfig.triggeringEvent) return;
  // A press that waited its turn is answered later than the one before it.
  if (firstPress()) store({ ...firstPress(), shownAt: 0 });
  const asking = Object.assign(first, { sent: true, waiting: true });
  xhr.addEventListener("loadend", () => Object.assign(asking, { waiting: false }));
});
document.addEventListener("cartable:updated", ({ detail }) => {
  // Somebody else's move may come first, and is not the answer.
  if (detail.pressed || detail.newPage) noteAnswer();
});
document.addEventListener("cartable:chosen", noteAnswer);
noteAnswer();
