// The ways to send a card: copied for a chat, by the phone's Share button, or as a QR code.
import { html, nothing } from "lit-html";
import { copy, toast } from "../page/announce.js";
import { connectionOf } from "../channel/connection.js";
import { DrawnElement } from "../view/custom-elements.js";
import { siteUrl } from "../page/site.js";
import { note, smallButton } from "../view/parts.js";
import { hasLeft, markDelivered, markShown } from "./delivered.js";

const DISCORD_LIMIT = 2000;
const TOO_LONG = html`This card is too long for a Discord message, which holds 2,000 characters.
Send it by email or another chat app.`;

/**
 * @typedef {object} Card
 * @property {string} line
 * @property {string} path from the site's root
 * @property {string} [id] if it is to put itself away once it is sent
 * @property {boolean} [opens_here]
 * @property {() => Promise<Card>} [afresh] for a card of something that changes, which is made at the tap
 */

/** Some apps take only the text or only the address, so the link goes in the text. @param {Card} card */
const messageOf = ({ line, path }) => `${line}\n${siteUrl(path)}`;

/** Call this during the tap. If the promise rejects, nothing is copied. @param {Card | Promise<Card>} card */
export async function copyCard(card) {
  const text = card instanceof Promise ? card.then(messageOf) : messageOf(card);
  const { id } = (await copy(text, "Card")) ? await card : {};
  if (id) markDelivered(id);
}

/**
 * Copies the card that a tap is making, unless its step has queued it for the table's channel.
 * @param {string} table @param {Promise<Card & {id: string}>} making
 */
export function deliverCard(table, making) {
  if (!connectionOf(table)) return copyCard(making);
  return making.then(
    (card) => (hasLeft(card) ? toast("Sending it to Discord") : copyCard(card)),
    () => {},
  );
}

/** @param {Card} card */
async function shareCard(card) {
  try {
    await navigator.share({ text: messageOf(card) });
    if (card.id) markDelivered(card.id);
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copyCard(card);
  }
}

class Send extends DrawnElement {
  /** @type {Card} */
  #card = { line: "", path: "" };
  /** The QR code, or why there is none. @type {unknown} */
  #code = null;

  /** @param {Card} card */
  set card(card) {
    const isStale = this.#code && card.path !== this.#card.path;
    this.#card = card;
    if (isStale) this.#showCode(card);
    this.draw();
  }

  /** @param {Card} card */
  async #showCode(card) {
    this.#code = await qrCode(siteUrl(card.path));
    if (card.id) markShown(card.id);
    this.draw();
  }

  /** Hiding the code is the only sign that it has been scanned. */
  async #toggleCode() {
    const card = this.#card;
    if (this.#code) {
      if (card.id && this.querySelector(".mr-qr")) markDelivered(card.id);
      this.#code = null;
      return this.draw();
    }
    await this.#showCode((await card.afresh?.()) ?? card);
    this.querySelector(".mr-qr")?.scrollIntoView({ block: "nearest" });
  }

  template() {
    const card = this.#card;
    const share = async () => shareCard(card.afresh ? await card.afresh() : card);
    return html`<p class="mr-actions" data-card=${siteUrl(card.path)}>
        ${smallButton("Copy card", () => copyCard(card.afresh?.() ?? card), "copy")}
        ${"share" in navigator ? smallButton("Share", share, "upload") : nothing}
        ${smallButton(this.#code ? "Hide QR code" : "QR code", () => this.#toggleCode(), "qr")}
        ${card.opens_here ? html`<a class="mr-button is-quiet" href=${siteUrl(card.path)}>Open it here</a>` : nothing}
      </p>
      ${note(messageOf(card).length > DISCORD_LIMIT && TOO_LONG)} ${this.#code}`;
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
    const picture = library.qrPicture(link);
    return html`<img class="mr-qr" src=${picture} alt="The card, as a QR code to scan" />`;
  } catch {
    return none("This card is too big to scan from a screen.");
  }
}

/** @param {Card} card */
export const sendCard = (card) => html`<moonrise-send .card=${card}></moonrise-send>`;
