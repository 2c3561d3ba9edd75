// All that our scripts know of Material's markup. Its own script is not loaded.

const CONTENT = "[data-md-component=container]";
const PAGE_PARTS = [CONTENT, "[data-md-component=skip]"];
const PAGE_HEAD =
  "title, style, meta:is([name=description], [property]), link:is([rel=canonical], [rel=prev], [rel=next], [as=fetch])";

/** @param {Document} page */
export const contentOf = (page) => page.querySelector(CONTENT);

/** Put another page's content in place of this one's. @param {Document} page */
export function showPage(page) {
  for (const old of document.head.querySelectorAll(PAGE_HEAD)) old.remove();
  document.head.append(...page.head.querySelectorAll(PAGE_HEAD));
  for (const part of PAGE_PARTS)
    document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
}
