// Space, Enter and clicks, as switches. With scanning off, nothing here touches an event.
import { hasMoved, isAssistive } from "../pointer.js";
import { lastPointerType } from "../presses.js";
import { setting } from "../settings.js";
import { isByHand, onHolding } from "../touch.js";

const KEYS = { " ": "first", Enter: "second" };

// `pressed` gets "first" or "second". `interrupted` means that somebody is using the keyboard.
// `down` is told when a finger or a mouse's button comes down as a switch, and when it is lifted.
export function listenToSwitches({ pressed, interrupted, down }) {
  const scanning = () => setting("scanning") && document.getElementById("scan-bar");
  let typing = false;
  let keyTaken = false;
  let pointerMoved = false;

  function take(event, which) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (which) pressed(which);
  }

  // Somebody who aims at one of the scan's own buttons means that button: a switch never moves.
  const isAimed = (event) => (pointerMoved && event.target.closest("[data-direct]")) || isAssistive(event);
  const isSwitch = (event) =>
    scanning() && isByHand(event) && setting("scan-click") !== "off" && !isAimed(event);

  const listeners = {
    keydown(event) {
      const which = KEYS[event.key];
      if (!scanning() || (!which && event.key !== "Tab" && !event.target.matches("input, textarea"))) return;
      // Straight after Tab or a letter, Space and Enter are the keyboard's. The next is a switch.
      keyTaken = Boolean(which) && !typing;
      typing = !which;
      if (keyTaken) take(event, !event.repeat && which);
      else interrupted();
    },
    keyup: (event) => scanning() && keyTaken && event.key in KEYS && take(event),
    pointermove: (event) => (pointerMoved ||= hasMoved(event)),
    pointerdown(event) {
      if (event.pointerType === "touch") pointerMoved = true;
      else if (isSwitch(event)) down(true);
    },
    pointercancel: (event) => event.pointerType !== "touch" && down(false),
    pointerup: (event) => event.pointerType !== "touch" && down(false),
    mousedown: (event) => isSwitch(event) && take(event),
    contextmenu(event) {
      if (!isSwitch(event) || lastPointerType() === "touch") return;
      down(false);
      take(event, "second");
    },
    click(event) {
      // With no `detail`, it comes from a screen reader or from the system's own switch control.
      if (event.detail && isSwitch(event)) take(event, "first");
      if (isByHand(event)) pointerMoved = false;
    },
  };
  onHolding((touch) => down(Boolean(touch) && Boolean(scanning()) && setting("scan-click") !== "off" && !isAimed(touch)));
  for (const [type, listener] of Object.entries(listeners)) window.addEventListener(type, listener, true);
}
