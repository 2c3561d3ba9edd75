// Loads an element's scripts once it is on the page and not folded away. The build finds such
// elements in `<folder>/element.js` and `<folder>/<name>-element.js`.
import { config, pageIsForeign, siteUrl } from "./site.js";

function loadWhatShows() {
  if (pageIsForeign()) return;
  for (const [tag, scripts] of Object.entries(config.elements)) {
    const waiting = [...document.querySelectorAll(`${tag}:not(:defined)`)];
    if (waiting.some((element) => !element.closest("details:not([open])")))
      Promise.all(scripts.map((script) => import(siteUrl(script))));
  }
}

// The marker arrives with the page's first part, a moment before the rest of it.
document.addEventListener("moonrise:page", () => queueMicrotask(loadWhatShows));
document.addEventListener("toggle", loadWhatShows, true);
loadWhatShows();
