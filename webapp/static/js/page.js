// What happens around each page and each update. Pages work without any of it.
//
// The document outlives its pages: #page can be replaced at any time. So a part listens on
// `document`, looks its elements up when it needs them, and hears of changes through four events:
//   cartable:updating #page is about to be morphed. `detail.pressedForm` is the form that asked, if any.
//   cartable:morphed  #page has been morphed, and is not laid out yet.
//   cartable:leaving  another page is about to replace this one.
//   cartable:updated  #page has changed, and has been announced. `detail.newPage` tells another
//                     page from an update of the same; `detail.pressed` is false for a mere refresh.
// None is sent for the page on which a part starts: it looks at that one by itself.
import { announce } from "./announcer.js";
import { focusTask, keepFocus } from "./focus.js";
import { arrived, keepInStep } from "./live.js";
import { announceOpening } from "./opening.js";
import { adoptSettings, setting } from "./settings.js";

const always = () => true;
const has = (selector) => () => document.querySelector(selector);

// Each part starts once, in this order, when first needed. It checks its setting from then on.
const PARTS = {
  // First, as it keeps from all the others a press that only wakes the voice.
  "waking.js": always,
  "keeping.js": always,
  "presses.js": always,
  "keypad.js": has("main.companion, .keys"),
  "arrows.js": always,
  "in-view.js": always,
  "asking.js": always,
  "stage.js": has(".stage"),
  "help.js": has("#board"),
  "animation.js": has(".on-felt .at-table"),
  "matching.js": has("[data-matches]"),
  "passing.js": has("#do-ready"),
  "set-up.js": has("#set-up"),
  "personal-card.js": has("#card-key"),
  "time-zone.js": has("main.teacher, main.projector"),
  "speech.js": () => setting("speech"),
  "sounds.js": () => setting("sounds"),
  "confirm.js": () => setting("confirm"),
  "shortcuts.js": () => setting("shortcuts"),
  "talk.js": has("#talk"),
  "preview.js": has("[data-previewed]"),
  "typed-scores.js": has("main.companion"),
  "print.js": has("[data-print], details.cover"),
  "tablet-test.js": has("#speech-check"),
  "dwell/dwell.js": () => setting("dwell"),
  "first-page.js": has("#first-aids"),
  "scanning/restart.js": () => sessionStorage.stoppedScanning,
  "aiming.js": () => setting("aiming-too"),
  "scanning/scanner.js": () => setting("scanning"),
};

const started = new Set();

// A script of its own for each, so that one that fails takes no other with it.
function startParts() {
  for (const [name, needed] of Object.entries(PARTS)) {
    if (started.has(name) || !needed()) continue;
    started.add(name);
    const src = new URL(name, import.meta.url);
    document.head.append(Object.assign(document.createElement("script"), { type: "module", async: false, src }));
  }
}

const page = () => document.getElementById("page");
const promptNow = () => document.getElementById("prompt")?.textContent;

function adoptPage() {
  // Even the same value would restyle every element.
  if (document.documentElement.lang !== page().lang) document.documentElement.lang = page().lang;
  adoptSettings(JSON.parse(page().dataset.settings));
}

function settle(detail) {
  document.dispatchEvent(new CustomEvent("cartable:updated", { detail }));
  keepInStep();
  startParts();
}

let before = null;

document.addEventListener("cartable:updating", () => {
  before = { restoreFocus: keepFocus(), prompt: promptNow() };
});

function finishUpdate(pressed) {
  if (!before) return;
  const { restoreFocus, prompt } = before;
  before = null;
  adoptPage();
  document.dispatchEvent(new CustomEvent("cartable:morphed"));
  restoreFocus(pressed);
  const { say = "", sayAloud = say, noNews } = document.getElementById("news").dataset;
  const recovery = arrived(pressed);
  if (pressed || recovery || noNews === undefined || prompt !== promptNow()) {
    announce(`${recovery} ${say}`.trim(), `${recovery} ${sayAloud}`.trim());
  }
  settle({ pressed, newPage: false });
}

document.addEventListener("htmx:afterRequest", ({ detail }) => finishUpdate(detail.requestConfig?.verb !== "get"));

document.addEventListener("cartable:opened", () => {
  arrived();
  adoptPage();
  announceOpening(focusTask());
  settle({ pressed: true, newPage: true });
});

document.addEventListener("cartable:setting", startParts);
// Until now, and for good if this script fails, links and forms are the browser's own.
document.body.removeAttribute("hx-disable");
htmx.process(document.body);
// A browser names a page that it loads, but leaves the focus at the top.
if (document.getElementById("board") && document.activeElement === document.body) focusTask();
keepInStep();
startParts();
