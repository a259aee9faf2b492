// The kinds of control that the ways of pressing tell apart.
export const CONTROL = "a[href], button, input, select, textarea, summary";
// Worked with the browser's own keyboard or list.
export const FIELD =
  "select, textarea, input:not([type=radio], [type=checkbox], [type=submit], [type=file])";
// Stays in place when pressed, so a quick press on it or on its neighbour is meant.
export const KEY = ".keys button, [data-key], #moves [aria-pressed]";

// The control that a press on an element works, if any.
export const controlOf = (element) =>
  element?.closest(CONTROL) ?? element?.closest("label")?.control ?? null;
