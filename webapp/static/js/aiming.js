// On a screen shared by people who scan and people who do not, a touch on a control presses that
// control. A touch anywhere else is still the switch. Each update of the page wipes these marks.
import { isOn } from "./settings.js";

function markControls() {
  if (!isOn("aiming-too")) return;
  for (const control of document.querySelectorAll(
    "#page :is(a[href], button, summary, label, input)",
  )) {
    control.dataset.direct = "";
  }
}

document.addEventListener("cartable:updated", markControls);
markControls();
