// The scan's frame, or the keyboard's focus, stays on the screen when the page moves under it.
// After a press, so do the table's cards and the guide's answer.
import { CONTROL } from "./controls.js";
import { lastPointerType } from "./presses.js";

let width = innerWidth;

const show = (element) =>
  element?.scrollIntoView({
    block: element.offsetHeight > innerHeight * 0.8 ? "start" : "nearest",
  });

function showAll(selectors) {
  for (const selector of selectors) show(document.querySelector(selector));
}

function bringIntoView() {
  const focused =
    !lastPointerType() && document.activeElement?.matches(CONTROL) ? document.activeElement : null;
  show(document.querySelector("[data-scan]") ?? focused);
}

// Not the height alone, which changes as a tablet's bars slide away during a scroll.
window.addEventListener("resize", () => {
  if (innerWidth !== width) bringIntoView();
  width = innerWidth;
});

// Each part comes as little into view as it needs, so where all cannot fit, the last ones win.
document.addEventListener("cartable:updated", ({ detail }) => {
  if (!detail.pressed || detail.newPage) return;
  if (document.querySelector(".on-felt .at-table"))
    showAll(["#centre", "#hand", "#guide", "#result"]);
  bringIntoView();
  if (document.getElementById("notice") && !document.querySelector("[data-scan]"))
    showAll(["#guide"]);
});
