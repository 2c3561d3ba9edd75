// A box for a card that a link cannot bring: a chat app's browser and a Home Screen app each have
// characters of their own.
import { html } from "lit-html";
import { Prompts } from "../characters/prompts.js";
import { DrawnElement } from "../view/custom-elements.js";
import { go } from "../page/navigation.js";
import { python, Trouble } from "../python/client.js";
import { thisTab } from "../storage/remembered.js";
import { siteUrl } from "../page/site.js";
import { deliveries } from "./delivered.js";

/** Any other card belongs to a channel. @param {string} path */
export const isForCardPage = (path) => `/${path}`.includes("/card/#");

/** A channel's card may hold its webhook, so it is handed over without an address. @param {string} path */
export function openCard(path) {
  if (isForCardPage(path)) return go(siteUrl(path));
  const [page, code] = path.split("#");
  thisTab.set("channel-card", code);
  return go(siteUrl(page)).then(() => deliveries.dispatchEvent(new Event("channel-card")));
}

class Paste extends DrawnElement {
  /** @type {((text: string) => void) | undefined} */
  takeBackup;
  #prompts = new Prompts(this);

  /** @param {string} text */
  async #open(text) {
    if (/moonrise-save/.test(text)) {
      if (!this.takeBackup) {
        throw new Trouble({ message: "This is a backup. Paste it under Characters, on a sheet." });
      }
      // A note or a chat may have put words or fences around it.
      this.takeBackup(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1 || undefined));
    } else {
      openCard(await python.call("saves.find_card", { text }));
    }
    this.querySelector("form")?.reset();
  }

  template() {
    const submit = this.#prompts.onSubmit(() =>
      this.#open(this.querySelector("input")?.value ?? ""),
    );
    /** A backup can be far too long for a box to show. @param {ClipboardEvent} event */
    const paste = (event) => {
      const text = event.clipboardData?.getData("text");
      if (!text) return;
      event.preventDefault();
      this.#prompts.run(() => this.#open(text));
    };
    return html`<form class="mr-paste" aria-busy=${this.#prompts.busy} @submit=${submit}>
        <label class="mr-label" for=${this.uid}
          >Paste a card’s link${this.takeBackup ? ", or a copied backup" : ""}</label
        >
        <input id=${this.uid} name="pasted" type="text" autocomplete="off" @paste=${paste} />
        <button class="mr-button">Open</button>
      </form>
      ${this.#prompts.template()}`;
  }
}
customElements.define("moonrise-paste", Paste);

/** @param {(text: string) => void} [takeBackup] given where a pasted backup can be imported too */
export const pasteCard = (takeBackup) =>
  html`<moonrise-paste .takeBackup=${takeBackup}></moonrise-paste>`;
