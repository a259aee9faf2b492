// A browser may drop all speech until a press on this document has started some.
// So the first press starts the voice. If words were lost before it, it does nothing else:
// nobody can choose among things that they have not heard.
const synthesis = window.speechSynthesis;
const POINTER = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "touchend",
  "click",
  "contextmenu",
];

let awake = !synthesis;
// Set while words are owed. It says them again.
let repeat = null;
// The press that is being kept from the page: "pointer", or the code of a key.
let held = null;

export const isAwake = () => awake;

export function owe(sayAgain) {
  repeat = sayAgain;
}

// Speech has begun, so this browser needs no press.
export function noteAwake() {
  [awake, repeat] = [true, null];
}

// Even with the voice off, as any page to come may turn it on. It is false if there is no voice yet.
function speakNothing() {
  const voice = synthesis.getVoices().find((one) => one.localService);
  if (voice) synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
  return Boolean(voice);
}

// Call it within a press. One that the browser may not count as a press is not `sure`.
export function wake(sure = true) {
  if (awake) return;
  if (repeat) repeat();
  else if (!speakNothing()) return;
  if (sure || synthesis.speaking) noteAwake();
}

// While `speaking` is true, the words are only slow to start.
const isOwed = () => Boolean(repeat) && !synthesis.speaking;

function keep(event) {
  event.stopImmediatePropagation();
  if (event.cancelable && event.type !== "touchend") event.preventDefault();
}

function onPointer(event) {
  const { type, detail, pointerType } = event;
  // A screen reader's click, or the system's own switch control's, comes by itself.
  if (type === "pointerdown" || (type === "click" && !detail)) held = isOwed() ? "pointer" : null;
  const keeping = held === "pointer";
  if (keeping) keep(event);
  // A finger that slid sends no click, and gives no permission if it scrolled the page.
  if (type === "touchend") wake(false);
  else if (type === "click" || (type === "pointerup" && pointerType !== "touch")) wake();
  if (type === "click" && keeping) held = null;
}

function onKeyDown(event) {
  const { key, code, repeat: isRepeat, ctrlKey, metaKey, altKey, target } = event;
  // These give no permission, or belong to the browser.
  if (ctrlKey || metaKey || altKey || key === "Escape" || key === "Shift") return;
  const chooses =
    key === "Enter" || (key.length === 1 && !target.matches("textarea, input[type=text]"));
  if (!isRepeat) held = chooses && isOwed() ? code : null;
  if (held === code) keep(event);
  wake();
}

function onKeyUp(event) {
  if (held !== event.code) return;
  keep(event);
  held = null;
}

const listen = (type, listener) =>
  window.addEventListener(type, (event) => event.isTrusted && listener(event), true);

for (const type of POINTER) listen(type, onPointer);
listen("keydown", onKeyDown);
listen("keyup", onKeyUp);
