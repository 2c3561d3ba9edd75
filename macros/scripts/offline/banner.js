// The one notice about versions, at the foot of the screen.
import { html } from "lit-html";
import { liveRegion } from "../page/announce.js";
import { paint } from "../view/custom-elements.js";
import { smallButton } from "../view/parts.js";

const banner = liveRegion("mr-update md-typeset");

export const closeBanner = () => paint(null, banner);

/** @param {unknown} words @param {string} close the label of the button that closes it @param {() => void} [closed] */
export function showBanner(words, close, closed) {
  const button = smallButton(close, () => {
    closeBanner();
    closed?.();
  });
  paint(html`<p>${words} ${button}</p>`, banner);
}
