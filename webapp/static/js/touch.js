// A touch of any length that ends near its start, and scrolled nothing, is a press. A browser makes
// a click only of a short and steady one with no other finger down, so this makes the click for the
// others. A hand that rests on the screen blocks nothing and presses nothing.
import { controlOf, FIELD } from "./controls.js";
import { isOn, setting } from "./settings.js";

export const DRIFT_PX = 30;
// Within both of these, every browser clicks by itself.
const STEADY_PX = 5;
const SHORT_MS = 250;
// A touch that stops a gliding page comes this soon after it last moved.
const GLIDE_MS = 60;

// Fingers that come down this close together are one gesture.
const TOGETHER_MS = 250;
// A touch that lasts longer is a resting hand. Where the whole screen is the switch, that is sooner
// at its edge, by which a tablet is held.
const RESTING_MS = 6000;
const RESTING_AT_EDGE_MS = 700;
const EDGE_PX = 40;

// The latest finger, which alone can press.
let touch = null;
let tellHolding = () => {};
let scrolledAt = -Infinity;
let clicking = false;

// Whether a person made this event, and not a script that acts for them later.
export const isByHand = (event) => event.isTrusted || clicking;

export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

// The listener gets the touch that may become a press, then null once there is none.
export function onHolding(listener) {
  tellHolding = listener;
}

function follow(next) {
  clearTimeout(touch?.timer);
  touch = next;
  tellHolding(next);
}

const screenIsSwitch = () => Boolean(setting("scanning")) && setting("scan-click") !== "off";

// Elsewhere a long touch is the browser's, to select or paste text.
function isOurs(target) {
  if (screenIsSwitch()) return true;
  return !target.closest(FIELD) && (Boolean(controlOf(target)) || isOn("speech"));
}

function click(target, { clientX, clientY }) {
  if (!screenIsSwitch()) controlOf(target)?.focus({ preventScroll: true });
  clicking = true;
  target.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
  clicking = false;
}

const fingerIn = (event) =>
  [...event.changedTouches].find((one) => one.identifier === touch?.identifier);

function move(event) {
  const finger = fingerIn(event);
  if (finger && distance(finger, touch) > STEADY_PX) touch.steady = false;
}

function end(event) {
  const finger = fingerIn(event);
  if (!finger) {
    // The browser would click for a short rest.
    if (event.cancelable && isOurs(event.target)) event.preventDefault();
    return;
  }
  move(event);
  const ended = touch;
  follow(null);
  if (event.type === "touchcancel" || distance(finger, ended) > DRIFT_PX) return;
  if (ended.steady && event.timeStamp - ended.time < SHORT_MS) return;
  // The frame brings the page back, so a switch is not lost for a few pixels of scrolling.
  if (!screenIsSwitch() && (ended.gesture || !ended.target.isConnected)) return;
  if (!isOurs(ended.target)) return ended.target.closest(FIELD)?.focus();
  if (event.cancelable) event.preventDefault();
  click(ended.target.isConnected ? ended.target : document.body, ended);
}

function start(event) {
  const [time, alone] = [event.timeStamp, event.touches.length === 1];
  if (touch && !alone && time - touch.time < TOGETHER_MS)
    return Object.assign(touch, { gesture: true, steady: false });
  const { identifier, clientX, clientY, target } = event.changedTouches[0];
  const gesture = time - scrolledAt < GLIDE_MS;
  const atEdge = Math.min(clientX, clientY, innerWidth - clientX, innerHeight - clientY) < EDGE_PX;
  const limit =
    screenIsSwitch() && atEdge && !target.closest("[data-direct]")
      ? RESTING_AT_EDGE_MS
      : RESTING_MS;
  const timer = setTimeout(follow, limit, null);
  follow({ identifier, clientX, clientY, target, gesture, time, timer, steady: alone });
  // On the element itself: if an update takes it from the page, its events no longer reach us.
  target.addEventListener("touchmove", move, { passive: true });
  for (const type of ["touchend", "touchcancel"]) target.addEventListener(type, end);
}

function noteScroll(event) {
  scrolledAt = event.timeStamp;
  if (touch) touch.gesture = true;
}

// Android answers a long touch with a menu, a selection or a drag, and then drops the touch.
function keepTouch(event) {
  if (!touch || !isOurs(touch.target)) return;
  touch.steady = false;
  event.preventDefault();
  event.stopImmediatePropagation();
}

window.addEventListener("touchstart", start, { capture: true, passive: true });
// The end of a touch that only woke the voice never comes here.
window.addEventListener(
  "pointerdown",
  ({ isPrimary }) => {
    if (isPrimary) follow(null);
  },
  true,
);
window.addEventListener("scroll", noteScroll, true);
for (const type of ["contextmenu", "selectstart", "dragstart"])
  window.addEventListener(type, keepTouch, true);
