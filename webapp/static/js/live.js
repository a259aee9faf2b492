// Keeps the page in step with the server: other people's moves, a race's clock, a lost network.
// One thing is asked at a time, and a press comes first, so nothing is told twice or rolled back.
import { announce } from "./announcer.js";
import { isBehind, isNavigation, isOurPage, visit } from "./navigation.js";

const POLL_LIMIT_MS = 30000;
const RETRY_MS = 2000;

const trouble = document.getElementById("trouble");
const page = () => document.getElementById("page");

let poll = null;
let timer = null;
let refreshing = null;
let pressing = false;
let offline = false;
let pressWasLost = false;

function stop() {
  poll?.abort();
  poll = null;
  clearTimeout(timer);
}

const since = () => document.getElementById("since")?.value ?? "";
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`cartable:${name}`, { detail }));

// While the rest of the page stays as it is, the server sends the board alone.
const isBoardAlone = (xhr) => xhr.responseText.trimStart().startsWith('<div id="position"');
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (page().dataset.layout) detail.headers["Cartable-Layout"] = page().dataset.layout;
});

// In place of htmx's swap, which visits every control again: a third of a press on a slow tablet.
function morphBoard(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const [position, news] = content.children;
  const shown = document.getElementById("position");
  // Removing the focused button would lay the page out in the middle of the morph.
  const { activeElement } = document;
  if (shown.contains(activeElement) && !content.getElementById(activeElement.id)) activeElement.blur();
  Idiomorph.morph(shown, position, { restoreFocus: false });
  document.getElementById("news").replaceWith(news);
  for (const link of shown.querySelectorAll("a")) htmx.process(link);
}

export const isBusy = () => pressing || Boolean(refreshing);

export function refresh() {
  if (isBusy()) return;
  if (isBehind()) return visit(location.href);
  const address = new URL(location.href);
  address.hash = "";
  address.searchParams.set("since", since());
  // A failure reaches the listener below.
  htmx.ajax("GET", address.href, { source: trouble, target: "#page", swap: "morph:outerHTML" }).catch(() => {});
}

function report(text) {
  trouble.textContent = text;
  trouble.hidden = false;
  announce(text);
}

function lose(isPress) {
  if (isPress) report(`${trouble.dataset.offline} ${trouble.dataset.pressAgain}`);
  else if (!offline) report(trouble.dataset.offline);
  pressWasLost ||= isPress;
  offline = true;
  stop();
  timer = setTimeout(refresh, RETRY_MS);
}

async function waitForNews(address) {
  const mine = (poll = new AbortController());
  const limit = setTimeout(() => mine.abort(), POLL_LIMIT_MS);
  const answer = await fetch(address, { signal: mine.signal }).catch(() => null);
  const words = await answer?.text().catch(() => {});
  clearTimeout(limit);
  if (poll !== mine) return;
  if (answer?.status === 204) waitForNews(address);
  else if (words === "news\n") refresh();
  // Leaving the page also breaks the poll: only a refresh that fails too means no connection.
  else timer = setTimeout(refresh, answer ? RETRY_MS : RETRY_MS / 4);
}

export function keepInStep() {
  stop();
  // Hidden tabs do not poll: six of them would block the browser's next request.
  if (document.hidden || pressing) return;
  const { watch, refreshIn } = document.getElementById("news").dataset;
  if (refreshIn) timer = setTimeout(refresh, refreshIn * 1000);
  if (watch) waitForNews(watch);
}

// Call it when an update has arrived. It returns what to say first, if anything.
export function arrived(pressed = true) {
  const again = pressWasLost && !pressed ? trouble.dataset.pressAgain : "";
  const words = offline ? `${trouble.dataset.online} ${again}`.trim() : "";
  [offline, pressWasLost] = [false, false];
  trouble.textContent = words;
  trouble.hidden = !again;
  return words;
}

function succeeded(xhr) {
  if (xhr.status >= 500) return false;
  return xhr.status === 204 || xhr.getResponseHeader("HX-Redirect") || isOurPage(xhr);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!succeeded(detail.xhr)) detail.shouldSwap = false;
  const { verb, elt, headers } = detail.requestConfig;
  const alone = detail.shouldSwap && isBoardAlone(detail.xhr);
  // Another answer may have changed the page since this one was asked for.
  if (alone && headers["Cartable-Layout"] !== page().dataset.layout) {
    detail.shouldSwap = false;
    setTimeout(refresh);
  }
  if (!detail.shouldSwap) return;
  tell("updating", { pressedForm: verb === "get" ? null : elt.closest("form") });
  if (!alone) return;
  detail.shouldSwap = false;
  morphBoard(detail.xhr.responseText);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  stop();
  const isPress = requestConfig.elt !== trouble;
  if (isPress) {
    pressing = true;
    const button = document.activeElement?.closest(".held, .pile");
    button?.classList.add("sent");
    xhr.addEventListener("loadend", () => button?.classList.remove("sent"));
    refreshing?.abort();
  } else {
    refreshing = xhr;
  }
  // Before htmx's own handlers, whose events may find their element gone from the page.
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.DONE) return;
    if (isPress) pressing = false;
    else refreshing = null;
  });
  for (const type of ["error", "timeout"]) xhr.addEventListener(type, () => lose(isPress));
  xhr.addEventListener("abort", () => isPress && keepInStep());
  xhr.addEventListener("load", () => {
    if (succeeded(xhr)) return;
    if (!isPress) return lose(false);
    // A link saves nothing, and navigation.js shows whatever it brought.
    if (!isNavigation(requestConfig) || requestConfig.verb !== "get") report(trouble.dataset.notSaved);
    keepInStep();
  });
});

// A sleeping tablet drops its poll with no error.
function wake() {
  if (offline) refresh();
  else keepInStep();
}
document.addEventListener("visibilitychange", wake);
window.addEventListener("online", wake);
window.addEventListener("pageshow", (event) => event.persisted && refresh());
