// Shows where the scan is: a frame, the focus, and a caption for what has no words of its own.
import { controlsOf } from "./stops.js";

const caption = Object.assign(document.createElement("p"), { id: "scan-caption", hidden: true });
caption.setAttribute("aria-hidden", "true");
document.body.append(caption);

export function clearFrame() {
  for (const element of document.querySelectorAll("[data-scan]")) element.removeAttribute("data-scan");
  caption.hidden = true;
}

export function showCaption(text, kind = "note") {
  Object.assign(caption, { textContent: text, hidden: false }).dataset.kind = kind;
}

// `kind` is "item", "group", or "back" for the way out of a group.
export function drawFrame(stop, kind, name) {
  clearFrame();
  const help = document.getElementById("help");
  // A table's Help is unfolded while the frame is among its buttons, and only then.
  if (help) help.open = kind === "item" && Boolean(stop.element.closest("#help"));
  const framed = (stop.element ? [stop.element] : controlsOf(stop)).map(
    (one) => one.closest("label, #help:not([open])") ?? one,
  );
  for (const element of framed) element.dataset.scan = kind;
  // The focus in a field would bring up a tablet's keyboard, or its list of options.
  if (kind === "item" && !stop.element.matches("select, textarea, input:not([type=radio], [type=checkbox])")) {
    stop.element.focus({ preventScroll: true });
  } else {
    document.activeElement?.blur();
  }
  if (kind !== "item") showCaption(name, kind);
  const tall = framed[0].offsetHeight > innerHeight * 0.8;
  framed[0].scrollIntoView({ block: tall ? "start" : "nearest" });
}
