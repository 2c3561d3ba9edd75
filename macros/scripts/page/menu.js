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

/** Mark the section that is being read, and keep its link in view in the side menu. */
function markSection() {
  const links = [...document.querySelectorAll(/** @type {"a"} */ ("#mr-menu [href^='#']"))];
  // A short last section never reaches the top of the screen.
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const reading = links.findLast((link) => {
    const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    return heading && heading.getBoundingClientRect().top < innerHeight / (atEnd ? 1 : 4);
  });
  for (const link of links) link.classList.toggle("is-reading", link === reading);

  const menu = document.getElementById("mr-menu");
  const here = reading ?? menu?.querySelector("[aria-current]");
  if (!menu || !here) return;
  const [link, frame] = [here, menu].map((each) => each.getBoundingClientRect());
  if (link.top < frame.top || link.bottom > Math.min(frame.bottom, innerHeight))
    menu.scrollTop += link.top - innerHeight / 2;
}
addEventListener("scroll", markSection);
document.addEventListener("moonrise:page", () => requestAnimationFrame(markSection));
