// When the focused control leaves the page, the focus would fall to the top. Give it a neighbour.
const cards = () => [...document.querySelectorAll("#hand button")];

// Chromium notices a card's new description only when the focus arrives, and Orca then says it
// twice, so each is linked afresh. That of the card under the focus would come ahead of the news
// that explains it, so it waits until the focus has left.
function renewDescriptions(focused) {
  for (const card of cards()) {
    const description = card.getAttribute("aria-describedby");
    const link = () => description && card.setAttribute("aria-describedby", description);
    card.removeAttribute("aria-describedby");
    card.onblur = card === focused ? link : null;
    if (card !== focused) link();
  }
}

// A caret whose text has gone falls to what held it. If Orca hears of that after the focus, it
// goes there instead, and the pupil has lost their place.
function moveFocus(target) {
  if (target === document.activeElement) return;
  getSelection().removeAllRanges();
  target.focus();
}

// Call it before an update, and what it returns after.
export function keepFocus() {
  const focused = document.activeElement;
  if (!focused?.closest("#page")) return () => renewDescriptions(null);
  const { id } = focused;
  const hand = cards().map((card) => card.id);
  const place = hand.indexOf(id);
  const neighbours = place < 0 ? [] : [...hand.slice(place + 1), ...hand.slice(0, place).reverse()];

  return (pressed) => {
    const drawn = pressed && id === "do-draw" && document.querySelector("#hand [data-decide]");
    const same = id ? document.getElementById(id) : focused.isConnected && focused;
    const main = document.querySelector("[data-focus]");
    const target =
      drawn ||
      same ||
      main ||
      neighbours.map((other) => document.getElementById(other)).find(Boolean) ||
      cards()[0] ||
      document.querySelector("#controls button") ||
      document.getElementById("main");
    renewDescriptions(target);
    moveFocus(target);
  };
}

// From the most pressing to the least.
const TASKS = ["main [autofocus]", "#status", "main [data-focus]", "main h1", "#main"];

// Start a new page at its task, unless the address names a place. It returns that element.
export function focusTask() {
  const named = document.getElementById(location.hash.slice(1));
  const task = named ?? TASKS.map((selector) => document.querySelector(selector)).find(Boolean);
  if (task.tabIndex < 0) task.tabIndex = -1;
  moveFocus(task);
  return task;
}

// Safari does not focus a button that is pressed, and the focus would have no place to keep.
document.addEventListener(
  "click",
  ({ target, detail }) => detail && target.closest("#page button")?.focus({ preventScroll: true }),
  true,
);

// Following the link would move both the focus and the caret, and Orca reads the target for each.
document.addEventListener("click", (event) => {
  if (event.target.id !== "skip") return;
  event.preventDefault();
  document.querySelector(event.target.hash).focus();
});
