// Draws one scene of the animation, on a layer over the page that no screen reader or press meets.
const SMALL_PX = 52;
const CAPTION_PX = 240;
const MARKS = ["acting", "receiving", "awaited"];

const layer = Object.assign(document.createElement("div"), { id: "scene" });
layer.setAttribute("aria-hidden", "true");

// By the markup of its face, each card on the layer.
let drawn = new Map();
// Where one's own cards were, since a card that is played has left the hand by the time it shows.
let handBefore = new Map();

const find = (selector) => document.querySelector(selector);

// A place is the centre of a card, and its width.
function placeOf(element, width) {
  const box = element.getBoundingClientRect();
  return {
    x: box.left + box.width / 2 + scrollX,
    y: box.top + box.height / 2 + scrollY,
    width: width ?? box.width,
  };
}

export function noteHand() {
  const held = [...document.querySelectorAll("#hand [id^=card-] > .card")];
  handBefore = new Map(held.map((card) => [card.parentNode.id, placeOf(card)]));
}

// Those of the real table, unless it has fewer or has given way to the result.
function middlePlaces(count) {
  const real = [...document.querySelectorAll("#centre .landed .card")];
  if (real.length >= count) return real.map((card) => placeOf(card));
  const centre = placeOf(find("#centre"));
  const step = Math.min(104, centre.width / (count + 1));
  const left = centre.x - (step * (count - 1)) / 2;
  return Array.from({ length: count }, (_, place) => ({
    x: left + place * step,
    y: centre.y,
    width: step - 4,
  }));
}

function locator({ cards, you }) {
  const numbers = cards.map(({ to }) => Number(/^middle-(\d+)/.exec(to)?.[1] ?? 0));
  const middle = middlePlaces(Math.max(...numbers) + 1);
  const guide = placeOf(find("#guide"));
  // Under the middle cards, and clear of the caption.
  const front = Math.max(guide.x, guide.x - guide.width / 2 + CAPTION_PX);
  return (name) => {
    if (name.startsWith("middle-")) return middle[name.slice("middle-".length)];
    if (name === "front") return { ...guide, x: front, width: middle[0].width };
    if (name === "pile")
      return find(".pile .card") ? placeOf(find(".pile .card")) : placeOf(find("#guide"), SMALL_PX);
    const held = document.getElementById(name)?.querySelector(":scope.held > .card");
    if (held) return placeOf(held);
    const seat = document.getElementById(name) ?? find(`#player-${you}`) ?? find("#guide");
    // Beside the portrait and not on it: a still picture must show whose it is.
    const portrait = placeOf(seat.querySelector(".friend"));
    const beside = portrait.x + (portrait.width + SMALL_PX) / 2;
    // Past the edge of a phone, the page would scroll sideways.
    const x = Math.min(beside, document.documentElement.clientWidth - SMALL_PX / 2);
    return handBefore.get(name) ?? { ...portrait, x, width: SMALL_PX };
  };
}

const transformTo = ({ x, y, width }) => `translate(${x}px, ${y}px) scale(${width / 100})`;

// What is marked on the page itself, which an update wipes.
export function markTable(scene, later) {
  for (const element of document.querySelectorAll(`.${MARKS.join(", .")}`))
    element.classList.remove(...MARKS);
  if (!scene) return;
  const mark = (id, name) => document.getElementById(id)?.classList.add(name);
  mark(`player-${scene.seat}`, "acting");
  for (const { to } of scene.cards) if (to.startsWith("player-")) mark(to, "receiving");
  for (const { to } of [scene, ...later].flatMap(({ cards }) => cards))
    if (to.startsWith("card-")) mark(to, "awaited");
}

function drawCaption(caption) {
  const bubble = Object.assign(document.createElement("div"), { className: "scene-caption" });
  const { left, top, height } = find("#bubble").getBoundingClientRect();
  bubble.style.transform = `translate(${left + scrollX}px, ${top + height / 2 + scrollY}px)`;
  bubble.append(caption.cloneNode(true));
  layer.querySelector(".scene-caption")?.remove();
  layer.prepend(bubble);
}

export function drawScene(scene, later) {
  // All is measured before anything changes, so that the page is laid out once.
  const locate = locator(scene);
  const journeys = scene.cards.map(({ from, to }) => [from || to, to].map(locate).map(transformTo));
  drawCaption(scene.caption);
  layer.className = scene.game;
  if (!layer.isConnected) document.body.append(layer);
  document.body.classList.add("animating");
  markTable(scene, later);
  const before = drawn;
  drawn = new Map();
  for (const [height, { face, to, look }] of scene.cards.entries()) {
    const key = face.matches(".back") ? Symbol() : face.outerHTML;
    const [start, end] = journeys[height];
    let card = before.get(key);
    before.delete(key);
    if (!card) {
      card = layer.appendChild(document.createElement("div"));
      card.append(face.cloneNode(true));
      if (start !== end) card.style.setProperty("--from", start);
    }
    card.className = `travelling ${look}`;
    card.style.zIndex = to.startsWith("middle-") ? height : 20 + height;
    card.style.transform = end;
    // A deck may have two cards alike.
    drawn.set(drawn.has(key) ? Symbol() : key, card);
  }
  for (const card of before.values()) card.remove();
}

export function clearScene() {
  markTable(null);
  document.body.classList.remove("animating");
  drawn.clear();
  layer.replaceChildren();
  layer.remove();
}
