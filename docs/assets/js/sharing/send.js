// The ways to send a card: copied for a chat, by the phone's Share button, or as a QR code.
import { html, nothing } from "lit-html";
import { copy } from "../announce.js";
import { DrawnElement } from "../element.js";
import { siteUrl } from "../site.js";
import { smallButton } from "../view/parts.js";

const DISCORD_LIMIT = 2000;
// Beyond this version, a code's dots are too fine for a camera to read from a phone's screen.
const DENSEST_QR = 27;

/** @typedef {{line: string, path: string}} Card `path` is from the site's root */

class Send extends DrawnElement {
  #line = "";
  #link = "";
  /** The code, or why there is none. @type {unknown} */
  #code = null;

  /** @param {Card} card */
  set card({ line, path }) {
    if (siteUrl(path) !== this.#link) this.#code = null;
    [this.#line, this.#link] = [line, siteUrl(path)];
    this.draw();
  }

  async #toggleCode() {
    const link = this.#link;
    const code = this.#code ? null : await qrCode(link);
    if (link !== this.#link) return;
    this.#code = code;
    this.draw();
    this.querySelector(".mr-qr")?.scrollIntoView({ block: "nearest" });
  }

  template() {
    const text = `${this.#line}\n${this.#link}`;
    // Some apps take only the text or only the address, so the link goes in the text.
    const share = () =>
      navigator
        .share({ text })
        .catch(({ name }) => (name === "AbortError" ? undefined : copy(text, "Card")));
    return html`<p class="mr-actions" data-card=${this.#link}>
        ${smallButton("Copy card", () => copy(text, "Card"), "copy")}
        ${"share" in navigator ? smallButton("Share", share, "upload") : nothing}
        ${smallButton(this.#code ? "Hide QR code" : "QR code", () => this.#toggleCode(), "qr")}
      </p>
      ${
        text.length > DISCORD_LIMIT
          ? html`<p class="mr-note">
              This card is too long for a Discord message, which holds 2,000 characters. Send it by
              email or another chat app.
            </p>`
          : nothing
      }
      ${this.#code}`;
  }
}
customElements.define("moonrise-send", Send);

/** @param {string} link */
async function qrCode(link) {
  /** @param {string} why */
  const none = (why) => html`<p class="mr-note" role="status">${why} Copy it instead.</p>`;
  const library = await import("./qr.js").catch(() => null);
  if (!library) return none("The QR code could not be loaded.");
  try {
    const code = library.generate(link, { maxVersion: DENSEST_QR });
    const picture = code.toDataURL({ on: [0, 0, 0], off: [255, 255, 255], pad: 4, scale: 8 });
    return html`<img class="mr-qr" src=${picture} alt="The card, as a QR code to scan" />`;
  } catch {
    return none("This card is too big to scan from a screen.");
  }
}

/** @param {Card} card */
export const sendCard = (card) => html`<moonrise-send .card=${card}></moonrise-send>`;
