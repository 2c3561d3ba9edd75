// <moonrise-character-cards>: a character as a card, made again whenever the sheet changes.
import { html } from "lit-html";
import { characterAt, forCard } from "../characters/character-store.js";
import { store } from "../storage/store.js";
import { DrawnElement } from "../view/custom-elements.js";
import { python } from "../python/client.js";
import { deliveredIn } from "./delivered.js";
import { sendCard } from "./send.js";

/** Makes a short read-only card, and then a whole one. @param {string} id @returns {Promise<CardToSend[]>} */
export async function cardsOf(id) {
  const loaded = characterAt(id);
  if (!loaded) return [];
  const delivered = deliveredIn(loaded.record.state);
  return python.call("saves.make_cards", { ...forCard(loaded), delivered });
}

class CharacterCards extends DrawnElement {
  characterId = "";
  saveEdits = async () => {};
  /** @type {CardToSend[]} */
  #cards = [];

  arrive() {
    this.listen(store, "change", () => this.#make());
    this.#make();
  }

  async #make() {
    this.#cards = await cardsOf(this.characterId);
    this.draw();
    return this.#cards;
  }

  template() {
    return this.#cards.map((card, place) => {
      const afresh = async () => {
        await this.saveEdits();
        return (await this.#make())[place];
      };
      return html`<p><b>${card.purpose}</b></p>
        ${sendCard({ ...card, afresh })}`;
    });
  }
}
customElements.define("moonrise-character-cards", CharacterCards);
