// What the frame stops on, worked out from the markup of any page.
// A stop is a control, { element }, or a group, { label, stops, element? }.
import { nameAloud } from "../loudspeaker.js";
import { setting } from "../settings.js";
import { fill, isShown, textOf } from "../text.js";

const CONTROL = "a[href], button, input:not([type=hidden], [type=file]), select, textarea, summary";
const GROUP = "fieldset, section, nav, ul, ol, tr, details, .panel";
const TITLE = "legend, h1, h2, h3, summary, th";
const LONGEST_RING = 9;

export const words = () => document.getElementById("scan-bar").dataset;

const usable = (element) =>
  !element.disabled && isShown(element) && !element.closest(".skip, [data-scan-skip]");
const all = (selector) => [...document.querySelectorAll(selector)].filter(usable);
const stopsOn = (elements) => elements.map((element) => ({ element }));

export const controlsOf = (stop) => stop.stops?.flatMap(controlsOf) ?? [stop.element];

// The place in each ring that leads to a control, if any does.
export function pathTo(element, stops) {
  const place = stops.findIndex((stop) => controlsOf(stop).includes(element));
  if (place < 0) return null;
  return [place, ...(stops[place].stops ? pathTo(element, stops[place].stops) : [])];
}

export function nameOf(stop) {
  if (stop.label) return stop.label;
  if (stop.stops) return fill(words().range, nameOf(stop.stops[0]), nameOf(stop.stops[stop.stops.length - 1]));
  const name = nameAloud(stop.element);
  const ticked = stop.element.matches(":checked, [aria-pressed=true]");
  return ticked ? fill(words().ticked, name) : name;
}

// A long ring is cut into about as many groups as each has stops.
function shortened(stops) {
  if (stops.length <= LONGEST_RING) return stops;
  const size = Math.ceil(Math.sqrt(stops.length));
  const starts = stops.map((_, place) => place).filter((place) => place % size === 0);
  return starts.flatMap((start) => grouped(stops.slice(start, start + size)));
}

// As a list, which is empty or holds the stop itself if there is nothing to group.
function grouped(stops, label = "", element = null) {
  return stops.length > 1 ? [{ label, element, stops: shortened(stops) }] : stops;
}

function stopsIn(element, taken = []) {
  if (element.matches(CONTROL)) return usable(element) && !taken.includes(element) ? [{ element }] : [];
  const inside = [...element.children].flatMap((child) => stopsIn(child, taken));
  if (!element.matches(GROUP)) return inside;
  return grouped(inside, element.getAttribute("aria-label") ?? textOf(element.querySelector(TITLE)), element);
}

const opened = (stops) => (stops.length === 1 && stops[0].stops) || stops;

// The moves, in the order in which the frame meets them.
function moves() {
  const cards = all("#centre button, #hand button");
  const controls = all("#controls :is(a, button):not(#confirm-move)");
  if (setting("scan-playable-first") === "off") return [...shortened(stopsOn(cards)), ...stopsOn(controls)];
  const available = (element) => !element.matches("[aria-disabled]");
  const [open, buttons] = [cards.filter(available), controls.filter(available)];
  const [main, others] = [true, false].map((is) => buttons.filter((b) => b.matches(".main") === is));
  const best = open.find((card) => card.matches(".playable"));
  const rest = shortened(stopsOn(open.filter((card) => card !== best)));
  // A button that may be due at any time comes straight after the first playable card.
  return best
    ? [...stopsOn([...main, best, ...others]), ...rest]
    : [...stopsOn(main), ...rest, ...stopsOn(others)];
}

function aroundMain(taken, links = []) {
  const [main, bar] = ["main", "scan-bar"].map((id) => document.getElementById(id));
  const parts = [...document.getElementById("page").children].filter((part) => part !== main && part !== bar);
  const site = document.getElementById("site-links")?.getAttribute("aria-label") ?? words().site;
  const around = parts.flatMap((part) => stopsIn(part, taken).flatMap((stop) => stop.stops ?? stop));
  return [
    ...grouped([...around, ...stopsOn(links)], site),
    ...grouped(stopsIn(bar), bar.getAttribute("aria-label"), bar),
  ];
}

// At a board the first ring is the moves and one group for all the rest, so that a lap is short.
function boardStops(main) {
  const first = [...stopsOn(all("#confirm-move:not([aria-disabled])")), ...moves()];
  const taken = first.flatMap(controlsOf);
  const unavailable = all(":is(#centre, #hand, #controls) button").filter((one) => !taken.includes(one));
  // What is behind Help is in the group too: the frame unfolds it on its way.
  const folded = [...document.querySelectorAll("#behind-help > :is(a, button, details), #behind-help > form > button")];
  const site = folded.filter((one) => one.matches("[id^=to-], [id^=turn-]"));
  const inHelp = folded.flatMap((one) => (one.matches("details") ? [...one.querySelectorAll("summary, [open] button")] : one));
  const helps = [...all("#helps :is(a, button)"), ...inHelp.filter((one) => !site.includes(one)), ...all("#asks button"), ...all("#need-help")];
  const others = [
    ...stopsOn(all("#talk-open")),
    ...grouped(stopsOn(helps), words().helps),
    ...grouped(stopsOn(unavailable), words().otherCards),
    ...stopsIn(main, [...taken, ...unavailable, ...helps, ...site, ...all("#help-button, #talk-open")]),
    ...aroundMain(helps, site),
  ];
  const more = { label: words().more, stops: others };
  // A repeat of the press that ended a turn must not open the next player's hand.
  return document.getElementById("do-ready") ? [more, ...first] : [...first, more];
}

export function pageStops() {
  const main = document.getElementById("main");
  const talk = document.querySelector("#talk[open]");
  const speaker = talk?.querySelector("[open]");
  if (speaker) return [...stopsIn(speaker.lastElementChild), { element: speaker.firstElementChild }];
  if (talk) return [...stopsIn(talk.lastElementChild), { element: talk.firstElementChild }];
  if (document.querySelector("#moves #board")) return boardStops(main);
  const first = all(`main :is(${CONTROL}):is([data-focus], [aria-current=step])`);
  const aids = all("#first-aids button");
  const content = shortened(opened(stopsIn(main, [...first, ...aids])));
  return [...stopsOn(first), ...content, ...stopsOn(aids), ...aroundMain(first)];
}

export const panelStops = (panel) => opened(stopsIn(panel));
