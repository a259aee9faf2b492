// Old browsers run this too, so it keeps to the syntax of 2015. One that is too old for the
// other scripts gets the pages as they are without JavaScript, rather than half of each.
{
  const { src, dataset } = document.currentScript;
  const beside = (name) => src.replace("start.js", name);
  const add = (tag, properties) =>
    document.head.appendChild(Object.assign(document.createElement(tag), properties));
  let canStore = true;
  try {
    sessionStorage.getItem("");
  } catch (_blocked) {
    canStore = false;
  }
  // Safari gained the first in version 15.0, and Chrome and Firefox in 2021.
  if (window.CSS && CSS.supports("aspect-ratio", "1") && document.body.replaceChildren) {
    // Where cookies are blocked, so is the storage that the scripts need. The server says so.
    if (canStore) {
      // From here, and not from the page, so that they queue behind the cards' pictures.
      for (const name of dataset.modules.split(" "))
        add("link", { rel: "modulepreload", href: beside(name) });
      const start = () => add("script", { type: "module", src: beside("page.js") });
      document.addEventListener("DOMContentLoaded", start); // By then htmx has run.
    }
  } else {
    document.documentElement.className += " old-browser";
    for (
      let one = document.querySelector("noscript");
      one;
      one = document.querySelector("noscript")
    ) {
      // With scripts on, what a <noscript> holds is our own markup, left unparsed.
      one.outerHTML = one.textContent;
    }
  }
}
