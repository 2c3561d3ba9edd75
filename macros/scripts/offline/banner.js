// The one notice about versions, at the foot of the screen.
import { html } from "lit-html";
import { paint } from "../view/custom-elements.js";
import { smallButton } from "../view/parts.js";

const banner = document.body.appendChild(
  Object.assign(document.createElement("div"), { className: "mr-update md-typeset" }),
);
banner.setAttribute("role", "status");

export const closeBanner = () => paint(null, banner);

/** @param {unknown} words @param {string} close the label of the button that closes it @param {() => void} [closed] */
export function showBanner(words, close, closed) {
  const button = smallButton(close, () => {
    closeBanner();
    closed?.();
  });
  paint(html`<p>${words} ${button}</p>`, banner);
}
