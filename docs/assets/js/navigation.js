// Corrects the theme's instant navigation, which on a slow connection lands in the wrong place.
// Left alone, it also fetches and replaces the page at the first jump within it.

/** The page that the theme shows, or is fetching. */
let page = location.pathname;
let followingLink = false;

/** @param {HTMLAnchorElement} link */
const isJump = ({ origin, pathname, search, hash }) =>
  !followingLink && origin + pathname === location.origin + page && (hash || !search);

// Captured, to come before the theme.
document.addEventListener(
  "click",
  (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || !isJump(link) || modified || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    link.closest("dialog")?.close();
    /** @type {HTMLElement | null} */ (document.querySelector("#__drawer:checked"))?.click();
    // The hash alone, so that a calculator's question stays in the address.
    location.assign(link.hash || "#");
  },
  true,
);

// By now the theme has changed the address, if it took the link.
document.addEventListener("click", () => {
  followingLink ||= location.pathname !== page;
  page = location.pathname;
});

// Chromium ignores capture on the window, so macros/finish/templates/head.html puts this handler first.
window.onpopstate = (event) => {
  if (location.pathname !== page) {
    [page, followingLink] = [location.pathname, false];
    return;
  }
  event.stopImmediatePropagation();
  if (history.state) scrollTo(0, history.state.y);
  document.dispatchEvent(new Event("moonrise:address"));
};

// Scrolling the old page while waiting is noted as the place to land on the new one.
document.addEventListener("moonrise:page", () => {
  if (followingLink) history.replaceState(null, "");
  [page, followingLink] = [location.pathname, false];
});
