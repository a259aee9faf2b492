// Lights a hinted card together with the table cards that it would take. The server says which.
// For each of those: its element, and the place of the picture that matches.
const matchesOf = (held) =>
  JSON.parse(held.dataset.matches).map(([id, , place]) => [
    document.getElementById(`table-${id}`),
    place,
  ]);

// `lit` has pairs, as `matchesOf` gives them.
function light(lit) {
  for (const one of document.querySelectorAll(".matching")) one.classList.remove("matching");
  for (const one of document.querySelectorAll("#table-cards > li"))
    one.classList.remove("lit-0", "lit-1");
  for (const [one, place] of lit)
    one?.classList.add("matching", ...(place === undefined ? [] : [`lit-${place}`]));
}

function follow({ target }) {
  const held = target.closest("[data-matches]");
  if (!held && (target.closest(".matching") || !document.querySelector(".matching"))) return;
  // Not at once: an update moves the focus, and would have to lay the page out twice.
  requestAnimationFrame(() => light(held?.dataset.matches ? [[held], ...matchesOf(held)] : []));
}

document.addEventListener("focusin", follow);
document.addEventListener("pointerover", follow);
document.addEventListener("click", ({ target }) => {
  const card = target.closest(".marked #table-cards > li");
  if (!card) return;
  const lit = [...document.querySelectorAll("[data-matches]")].flatMap((held) =>
    matchesOf(held)
      .filter(([one]) => one === card)
      .flatMap((match) => [[held], match]),
  );
  // After whatever the same touch has asked for above.
  requestAnimationFrame(() => light([[card], ...lit]));
});
follow({ target: document.activeElement });
