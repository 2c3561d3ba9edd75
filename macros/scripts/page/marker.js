/** Every page has this element, which announces each arrival, with or without a full load. */
class PageMarker extends HTMLElement {
  connectedCallback() {
    // The rest of the page is not yet upgraded.
    queueMicrotask(() => {
      unfoldTarget();
      document.dispatchEvent(new Event("moonrise:page"));
    });
  }
}

/** The element that the address's hash points at. */
export const target = () => document.getElementById(location.hash.slice(1));

/** Not every browser opens the folds around what a link points at. */
export function showTarget() {
  for (let fold = target(); (fold = fold?.closest("details:not([open])") ?? null);)
    fold.toggleAttribute("open", true);
  target()?.scrollIntoView();
}

function unfoldTarget() {
  if (target()?.closest("details:not([open])")) showTarget();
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
