// Another page takes this one's place in the same document, which keeps its permission to speak.
// htmx sends each link and form. Its own history is off, as it would store pages, hands and all.

const OUR_PAGE = /<div id="news" hidden/;
const SHEETS = "link[rel=stylesheet]";

const page = () => document.getElementById("page");
const addressOf = ({ pathname, search }) => pathname + search;
const attributes = (elements, name) => [...elements].map((one) => one.getAttribute(name)).join();
const scriptsOf = (owner) => attributes(owner.querySelectorAll("script[defer]"), "src");

let shown = addressOf(location);
// The navigation under way: its `source` element, then its `xhr`.
let current = null;

export const isNavigation = (requestConfig) => "HX-Boosted" in requestConfig.headers;
// A Wi-Fi's sign-in page, a school's filter or a proxy can answer in our place, with any status.
export const isOurPage = (xhr) => OUR_PAGE.test(xhr.responseText);
// Back or Forward has changed the address, and its page has yet to come.
export const isBehind = () => shown !== addressOf(location);

function cancel() {
  current?.xhr?.abort();
  current = null;
}

export function visit(address) {
  cancel();
  const options = { source: document.body, target: "#page", headers: { "HX-Boosted": "true" } };
  // live.js reports a failure.
  htmx.ajax("GET", address, options).catch(() => {});
}

const loaded = (link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));

// The order of stylesheets counts, so all are linked afresh. They apply only once all have come.
async function fetchStyles(next) {
  const [old, wanted] = [document, next].map((owner) => [
    ...owner.querySelectorAll(`${SHEETS}:not([media])`),
  ]);
  if (attributes(old, "href") === attributes(wanted, "href")) return () => {};
  for (const link of wanted) link.media = "not all";
  document.head.append(...wanted);
  await Promise.all(wanted.map(loaded));
  return () => {
    for (const link of wanted) link.removeAttribute("media");
    for (const link of document.querySelectorAll(SHEETS)) if (!wanted.includes(link)) link.remove();
  };
}

function noteAddress({ xhr, requestConfig }) {
  const address = new URL(xhr.responseURL);
  address.hash = new URL(requestConfig.path, location.href).hash;
  if (xhr.getResponseHeader("HX-Push-Url") !== "false") {
    const known = isBehind() || addressOf(address) === shown;
    history[known ? "replaceState" : "pushState"](null, "", address);
  }
  shown = addressOf(location);
}

async function open(answer) {
  const mine = current;
  const next = new DOMParser().parseFromString(answer.xhr.responseText, "text/html");
  // Cartable was upgraded meanwhile, and its new pages need its new scripts.
  if (scriptsOf(next) !== scriptsOf(document)) return load(answer.xhr.responseURL);
  for (const unused of next.querySelectorAll("noscript")) unused.remove();
  const applyStyles = await fetchStyles(next).catch(() => null);
  if (mine !== current) return;
  if (!applyStyles) return load(answer.xhr.responseURL);
  current = null;

  document.dispatchEvent(new CustomEvent("cartable:leaving"));
  noteAddress(answer);
  applyStyles();
  document.title = next.title;
  Object.assign(document.getElementById("trouble").dataset, next.getElementById("trouble").dataset);
  page().replaceWith(next.getElementById("page"));
  htmx.process(page());
  scrollTo(0, 0);
  document.dispatchEvent(new CustomEvent("cartable:opened"));
}

function load(address) {
  current = null;
  location.assign(address);
}

// Where an update leads, if the server sent it on to another page.
function elsewhere({ xhr, pathInfo }) {
  const { pathname } = new URL(xhr.responseURL);
  const asked = new URL(pathInfo.finalRequestPath, location.href).pathname;
  const redirected = isOurPage(xhr) && pathname !== asked && pathname !== location.pathname;
  return xhr.getResponseHeader("HX-Redirect") ?? (redirected && xhr.responseURL);
}

document.addEventListener("htmx:configRequest", (event) => {
  if (!isNavigation(event.detail)) return;
  const source = event.detail.elt;
  // A form sent twice would start two games.
  if (current?.source === source) return event.preventDefault();
  cancel();
  current = { source };
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (!isNavigation(requestConfig)) return;
  current.xhr = xhr;
  for (const type of ["error", "timeout"]) xhr.addEventListener(type, cancel);
  // In place of htmx's swap, which could not wait for stylesheets.
  xhr.addEventListener("load", () => {
    const asksOnly = requestConfig.verb === "get";
    // What was typed stays on the screen if it could not be saved.
    if (isOurPage(xhr) && (asksOnly || xhr.status < 500)) open({ xhr, requestConfig });
    // A file to download, or somebody else's page: the browser knows what to do with it.
    else if (asksOnly) load(requestConfig.path);
    else current = null;
  });
});

function intercept(event) {
  const { requestConfig, target } = event.detail;
  // The answer to a page that has gone is of no use to this one.
  if (isNavigation(requestConfig) || !target.isConnected) return event.preventDefault();
  const address = elsewhere(event.detail);
  if (!address) return;
  event.preventDefault();
  if (!current) visit(address);
}

// On the element itself: by the time of the answer, it may no longer be in the document.
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  target.addEventListener("htmx:beforeOnLoad", intercept);
});

// An update can move a page to another address, as in a review, where a reload must find it.
document.addEventListener("htmx:afterSettle", () => {
  if (!page().dataset.address || isBehind()) return;
  history.replaceState(null, "", page().dataset.address);
  shown = addressOf(location);
});

// A page that answers a form is not stored, so Back would offer to send the form again.
// Once its entry is replaced, Back and a reload simply ask for the address, which has the form.
if ("posted" in page().dataset) history.replaceState(null, "", location.href);

window.addEventListener("popstate", () => (isBehind() ? visit(location.href) : cancel()));

// Safari keeps a page that was left for another site. live.js fetches it afresh on the way back.
window.addEventListener("pagehide", ({ persisted }) => {
  if (persisted && document.getElementById("board")) page().hidden = true;
});
