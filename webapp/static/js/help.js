// Help, Talk, a player's cards and the loudspeaker's questions cover the table, so each closes
// again as soon as it has served.
import { isOn } from "./settings.js";

const help = () => document.getElementById("help");
const opened = () => [...document.querySelectorAll(".pop-up[open]")];

function close(popUp) {
  const hadFocus = popUp.contains(document.activeElement);
  popUp.open = false;
  if (hadFocus) popUp.firstElementChild.focus({ preventScroll: true });
}

function closeAllBut(element) {
  for (const popUp of opened()) if (!popUp.contains(element)) close(popUp);
}

function showQuestions(shown) {
  document.documentElement.classList.toggle("asking", shown);
}

// What the board keeps for screen readers changes with each move, and Help does not.
function copyIntoHelp() {
  const copies = [...document.querySelectorAll("[data-in-help]")].map((one) => one.cloneNode(true));
  for (const part of copies.flatMap((copy) => [copy, ...copy.querySelectorAll("[id]")])) {
    for (const name of ["id", "data-in-help"]) part.removeAttribute(name);
  }
  document.getElementById("help-copies")?.replaceChildren(...(help().open ? copies : []));
}

document.addEventListener("click", ({ target }) => {
  // With a sheet open, the loudspeaker reads that sheet.
  const listens = Boolean(target.closest("#listen"));
  if (!listens) closeAllBut(target.closest("#replay") ? null : target);
  // With the voice off, its scripts are fetched only now.
  if (listens && !isOn("speech")) import("./speech.js").then(({ listen }) => listen());
  showQuestions(listens && !opened().length && !document.querySelector(".asking"));
});
// Not at the click: htmx forgets which button was pressed once the focus has left it.
document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (target.id === "moves") closeAllBut(null);
});
document.addEventListener("keyup", ({ key, target }) => {
  if (key === "Escape") showQuestions(false);
  if (key === "Escape" || key === "Tab") closeAllBut(key === "Tab" ? target : null);
});
document.addEventListener("cartable:leaving", () => showQuestions(false));
document.addEventListener("cartable:updated", () => help()?.open && copyIntoHelp());
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target === help()) copyIntoHelp();
    if (!target.matches(".pop-up[open]") || document.querySelector("[data-scan]")) return;
    target.lastElementChild.querySelector("button")?.scrollIntoView({ block: "nearest" });
  },
  true,
);
