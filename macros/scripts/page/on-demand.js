// Loads an element's scripts once it is on the page and not folded away. The build finds such
// elements in `<folder>/element.js` and `<folder>/<name>-element.js`.
import { config, siteUrl } from "./site.js";

function loadWhatShows() {
  const scripts = Object.entries(config.elements).flatMap(([tag, needed]) =>
    document.querySelector(`${tag}:not(:defined, details:not([open]) *)`) ? needed : [],
  );
  window.awaitScripts(Promise.all(scripts.map((script) => import(siteUrl(script)))));
}

document.addEventListener("moonrise:page", loadWhatShows);
document.addEventListener("toggle", loadWhatShows, true);
