// Scores typed but not yet sent outlast a reload, and the curtain of a pause. They stay in this tab.
const fields = () => [...document.querySelectorAll("input.entered")];

// Any press that the server takes moves the version on, and so puts these aside.
const sheet = () =>
  JSON.stringify([
    location.pathname,
    document.getElementById("version").value,
    document.getElementById("hands").dataset.sheet,
  ]);

function restore() {
  if (!fields().length) return;
  const typed = JSON.parse(sessionStorage.typedScores ?? "{}");
  if (typed.sheet !== sheet()) return sessionStorage.removeItem("typedScores");
  for (const field of fields()) {
    if (field.value !== typed.values[field.id]) field.value = typed.values[field.id] ?? field.value;
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("input.entered")) return;
  const values = Object.fromEntries(fields().map(({ id, value }) => [id, value]));
  sessionStorage.typedScores = JSON.stringify({ sheet: sheet(), values });
});
document.addEventListener("cartable:updated", restore);
restore();
