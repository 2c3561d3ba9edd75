// The menu: beside a chapter on a wide screen, and otherwise in a dialog.
import { withHistoryStep } from "./dialog-step.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector(".mr-drawer"));
const openMenu = withHistoryStep(dialog, "menu", () => {
  const links = document.querySelector("#mr-menu > *");
  if (links) dialog.querySelector("nav")?.replaceChildren(links.cloneNode(true));
});

// Without scripts, the button is a link to the menu in the page.
document.querySelector(".mr-menu-button")?.addEventListener("click", (event) => {
  event.preventDefault();
  openMenu();
});

/** Mark the section that is being read. */
function markSection() {
  const links = [...document.querySelectorAll(/** @type {"a"} */ ("#mr-menu [href^='#']"))];
  const reading = links.findLast(({ hash }) => {
    const heading = document.getElementById(hash.slice(1));
    return heading && heading.getBoundingClientRect().top < innerHeight / 4;
  });
  for (const link of links) link.classList.toggle("is-reading", link === reading);
}
addEventListener("scroll", markSection);
