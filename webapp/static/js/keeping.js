// An update never wipes what somebody is typing, has ticked or has opened.
const STATE = new Set(["value", "checked", "selected"]);

let pressedForm = null;
let edited = new Set();

// A field that nobody has touched follows the server, or saving it would undo what changed there.
export const isEdited = (field) => {
  if (field.matches("select")) return [...field.options].some((option) => option.selected !== option.defaultSelected);
  return field.matches("[type=checkbox], [type=radio]") ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
};

document.addEventListener("cartable:updating", ({ detail }) => {
  pressedForm = detail.pressedForm;
  edited = new Set([...document.querySelectorAll("input, select, textarea")].filter(isEdited).map(({ name }) => name));
});

// Most of a board is the same from one move to the next.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) => {
  if (old.id !== "scenes" || fresh.id !== "scenes") return !(old.parentElement?.closest("#board") && old.isEqualNode(fresh));
  // Nothing in it has a state to keep.
  old.content.replaceChildren(fresh.content);
  Object.assign(old.dataset, fresh.dataset);
  return false;
};

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => {
  if (name === "open") return false;
  const field = STATE.has(name) && element.closest("input:not([type=hidden]), select, textarea");
  if (!field?.id || !edited.has(field.name)) return true;
  // The value of a box to tick, or of a list's option, is the server's: it says what is chosen.
  if (name === "value" && element.matches("option, [type=checkbox], [type=radio]")) return true;
  return Boolean(pressedForm) && field.form === pressedForm;
};
