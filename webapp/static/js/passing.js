// The button that opens the next player's hand never comes up under the last press, however the
// page has scrolled, so that repeating that press cannot open it.
const CLEARANCE_PX = 30;

let last = null;

function keepClear() {
  const button = document.getElementById("do-ready");
  if (!button || !last) return;
  button.style.transform = "";
  const { left, right, top, bottom, height } = button.getBoundingClientRect();
  const { clientX: x, clientY: y } = last;
  if (Math.max(left - x, x - right, top - y, y - bottom) > CLEARANCE_PX) return;
  const fitsBelow = y + CLEARANCE_PX + height < innerHeight;
  button.style.transform = `translateY(${fitsBelow ? y + CLEARANCE_PX - top : y - CLEARANCE_PX - bottom}px)`;
}

window.addEventListener(
  "click",
  (event) => {
    if (event.detail && event.target.closest("[type=submit], label")) last = event;
  },
  true,
);
// After the listeners that scroll.
document.addEventListener("cartable:updated", () => queueMicrotask(keepClear));
