// Lights a hinted card together with the table cards that it would take. The server says which.
const matchesOf = (held) => JSON.parse(held.dataset.matches).map((id) => `table-${id}`);

function light(elements) {
  for (const one of document.querySelectorAll(".matching")) one.classList.remove("matching");
  for (const one of elements) one?.classList.add("matching");
}

function lightWhatItTakes({ target }) {
  const held = target.closest("[data-matches]");
  if (!held) return;
  const ids = matchesOf(held);
  // Not at once: an update moves the focus, and would have to lay the page out twice.
  requestAnimationFrame(() => light(ids.map((id) => document.getElementById(id))));
}

document.addEventListener("focusin", lightWhatItTakes);
document.addEventListener("pointerover", lightWhatItTakes);
document.addEventListener("click", ({ target }) => {
  const card = target.closest(".marked #table-cards > li");
  if (!card) return;
  const hand = [...document.querySelectorAll("[data-matches]")];
  light([card, ...hand.filter((held) => matchesOf(held).includes(card.id))]);
});
