// All that our scripts know of Material's markup. Its own script is not loaded, so this also does
// the little of that script's work which the site needs.

const CONTENT = "[data-md-component=container]";
const PAGE_PARTS = [CONTENT, "[data-md-component=skip]"];
const PAGE_HEAD =
  "title, style, meta:is([name=description], [property]), link:is([rel=canonical], [as=fetch])";
const CURRENT = "md-nav__link--active";

const drawer = /** @type {HTMLInputElement} */ (document.getElementById("__drawer"));

/** @param {Document} page */
export const contentOf = (page) => page.querySelector(CONTENT);

/** Put another page's content in place of this one's. @param {Document} page */
export function showPage(page) {
  for (const old of document.head.querySelectorAll(PAGE_HEAD)) old.remove();
  document.head.append(...page.head.querySelectorAll(PAGE_HEAD));
  for (const part of PAGE_PARTS)
    document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
  // Screen readers and the Tab key carry on from the new page's title.
  const title = document.querySelector("h1");
  if (title && document.activeElement === document.body) {
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
  }
}

document.addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).closest("a")) drawer.checked = false;
});
addEventListener("popstate", () => (drawer.checked = false));

// The menu's buttons are labels, which the keyboard cannot press.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") drawer.checked = false;
  if (event.target instanceof HTMLLabelElement && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    event.target.click();
  }
});

/** In the table of contents, mark the section that is being read. */
function markSection() {
  const links = [...document.querySelectorAll(".md-sidebar--secondary a")];
  const reading = links.findLast((link) => {
    const heading = document.getElementById(/** @type {HTMLAnchorElement} */ (link).hash.slice(1));
    return heading && heading.getBoundingClientRect().top < innerHeight / 4;
  });
  for (const link of links) link.classList.toggle(CURRENT, link === reading);
}
addEventListener("scroll", markSection);
