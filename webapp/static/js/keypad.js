// Presses on a keypad wait their turn, as each must carry the form that the last one's answer left.
// So does a button pressed straight after them, such as "Add it up". htmx's own queue would send
// every press as the last button pressed.
import { KEY } from "./controls.js";

// The press that is on its way, then those that wait: { form, name, value, isKey }.
let line = [];
let pressed = null;

function sendNext() {
  const [next, ...others] = line.slice(1);
  line = [];
  if (!next) return;
  const buttons = [...(document.getElementById(next.form)?.elements ?? [])];
  buttons
    .find(({ name, value, hidden }) => name === next.name && value === next.value && !hidden)
    ?.click();
  if (line.length) line.push(...others);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=submit]");
  pressed = null;
  if (!button?.form || event.defaultPrevented) return;
  const press = {
    form: button.form.getAttribute("id"),
    name: button.name,
    value: button.value,
    isKey: button.matches(KEY),
  };
  const last = line[line.length - 1];
  if (last?.form !== press.form) {
    pressed = press;
    return;
  }
  event.preventDefault();
  // Any other button brings up something else, at which this press cannot have been aimed.
  if (last.isKey) line.push(press);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (!pressed?.isKey || requestConfig.elt.getAttribute("id") !== pressed.form) return;
  line = [pressed];
  pressed = null;
  xhr.addEventListener("loadend", () => {
    // After a press that failed, which the page reports, the others would enter something else.
    if (xhr.status === 200 && document.getElementById("trouble").hidden) sendNext();
    else line = [];
  });
});

document.addEventListener("cartable:leaving", () => line.splice(0));
