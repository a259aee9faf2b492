// The set-up form keeps its answers while the player visits another page, such as the settings.
import { isEdited } from "./keeping.js";

const form = () => document.getElementById("set-up");
// By the form's address: its edited fields, and whether "More choices" was open.
const kept = new Map();
let isSent = false;

document.addEventListener("submit", ({ target }) => {
  isSent = target === form();
});

document.addEventListener("cartable:leaving", () => {
  if (!form()) return;
  const fields = [...form().querySelectorAll("input[id], select[id]")].filter(isEdited);
  const answers = fields.map(({ id, value, checked }) => ({ id, value, checked }));
  const { open } = document.getElementById("more-choices");
  kept.set(form().action, isSent ? null : { answers, open });
  isSent = false;
});

document.addEventListener("cartable:updated", ({ detail }) => {
  const before = detail.newPage && kept.get(form()?.action);
  if (!before) return;
  document.getElementById("more-choices").open = before.open;
  for (const { id, ...answer } of before.answers)
    Object.assign(document.getElementById(id) ?? {}, answer);
});
