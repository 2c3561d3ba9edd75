/** Every page carries one, so it marks each arrival, by a full load or through navigation.js. */
class PageMarker extends HTMLElement {
  connectedCallback() {
    // The rest of the page is not yet upgraded.
    queueMicrotask(() => {
      unfoldTarget();
      document.dispatchEvent(new Event("moonrise:page"));
    });
  }
}

/** Not every browser opens the folds around what a link points at. */
function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  let fold = target?.closest("details:not([open])");
  if (!fold) return;
  for (; fold; fold = fold.closest("details:not([open])")) fold.toggleAttribute("open", true);
  target?.scrollIntoView();
}

customElements.define("moonrise-page", PageMarker);
addEventListener("hashchange", unfoldTarget);

// Paper cannot unfold anything.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details:not([open], .mr-embed, .mr-widget *)")) {
    fold.toggleAttribute("open", true);
    addEventListener("afterprint", () => fold.toggleAttribute("open", false), { once: true });
  }
});
