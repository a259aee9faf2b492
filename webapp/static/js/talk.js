// Table talk. It keeps out of the game's way: a remark is sent beside the page's own requests,
// and told after the news of the moves.
import { isBusy, refresh } from "./live.js";
import { isOn } from "./settings.js";

const AFTER_NEWS_MS = 1000;

const byId = (id) => document.getElementById(id);
const remarks = () =>
  [...document.querySelectorAll("[data-remark]")].sort(
    (a, b) => a.dataset.remark - b.dataset.remark,
  );

let told = new Set(remarks().map(({ id }) => id));
let waiting = [];
let timer = null;
let newsAt = 0;
let behind = false;

// Added to the live region and to the voice's queue, where an announcement would replace both.
async function tellNow() {
  const all = waiting;
  waiting = [];
  if (!all.length) return;
  byId("announcer").append(
    Object.assign(document.createElement("p"), {
      textContent: all.map(({ told }) => told).join(" "),
    }),
  );
  // The device is the voice of whoever speaks with it, even if it reads nothing else aloud.
  const aloud = all
    .map(({ told, own }) => (isOn("speech") ? (own ?? told) : !isOn("plain") && own))
    .filter(Boolean);
  if (aloud.length) (await import("./voice.js")).say(aloud.join(" "));
}

function tell(more) {
  waiting.push(...more);
  clearTimeout(timer);
  timer = setTimeout(tellNow, newsAt + AFTER_NEWS_MS - Date.now());
}

// A request that is on its way may bring the page from before the remark.
function catchUp() {
  behind = isBusy();
  refresh();
}

function close() {
  byId("talk").open = false;
  byId("talk-open").focus();
}

function showRefusal(message) {
  byId("talk-refusal").textContent = message;
  byId("talk-answer").hidden = !message;
}

async function send({ form, name, value }) {
  const body = new FormData(form);
  body.append(name, value);
  const answer = await fetch(form.action, {
    method: "POST",
    body,
    headers: { Accept: "application/json" },
  })
    .then((response) => response.json())
    .catch(() => ({ message: byId("trouble").dataset.notSaved }));
  if (answer.message) tell([{ told: answer.message }]);
  if (!byId("talk")) return;
  if (answer.done) close();
  else showRefusal(answer.message);
  if (answer.done) catchUp();
}

document.addEventListener("cartable:announced", () => {
  newsAt = Date.now();
  tell([]);
});

document.addEventListener("cartable:updated", ({ detail: { newPage } }) => {
  const fresh = newPage ? [] : remarks().filter(({ id }) => !told.has(id));
  told = new Set([...(newPage ? [] : told), ...remarks().map(({ id }) => id)]);
  tell(fresh.map(({ dataset }) => ({ ...dataset })));
  if (behind) catchUp();
});

document.addEventListener("cartable:leaving", () => {
  [waiting, behind] = [[], false];
});

document.addEventListener("click", (event) => {
  if (!byId("talk")?.open || event.defaultPrevented) return;
  const button = event.target.closest("#talking button");
  if (!button) return;
  event.preventDefault();
  send(button);
});

function onToggle({ target }) {
  if (!target.closest("#talk")) return;
  showRefusal("");
  // One speaker's phrases at a time, and the next remark starts with who speaks.
  if (target.open || target.id === "talk") {
    for (const other of document.querySelectorAll(".speaker")) other.open &&= other === target;
  }
  // Scanning starts again, on the phrases or back on the game.
  document.dispatchEvent(new CustomEvent("cartable:chosen"));
}

document.addEventListener("toggle", onToggle, true);
