// The bar beside the page: it scrolls, has a place to rest, and pauses the choosing.
const SCROLL_SHARE = 0.4;

let bar = null;
let copied = "";
let paused = false;

export const isPaused = () => paused;
export const isInBar = (element) => Boolean(bar?.contains(element));
// Such a button goes on for as long as the pointer stays.
export const scrolls = (control) => isInBar(control) && control.value !== "pause";

const showPause = () => bar?.querySelector("[value=pause]").setAttribute("aria-pressed", paused);

// Outside #page, as an older browser fixes nothing to the screen from inside a container.
export function showBar() {
  const model = document.getElementById("dwell-model");
  if (copied === (model?.innerHTML ?? "")) return;
  copied = model?.innerHTML ?? "";
  bar?.remove();
  bar = model ? document.body.appendChild(model.content.firstElementChild.cloneNode(true)) : null;
  document.body.classList.toggle("has-dwell-bar", Boolean(bar));
  paused &&= Boolean(bar);
  showPause();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!isInBar(button)) return;
  if (scrolls(button))
    return scrollBy(0, innerHeight * SCROLL_SHARE * (button.value === "up" ? -1 : 1));
  paused = !paused;
  showPause();
});
