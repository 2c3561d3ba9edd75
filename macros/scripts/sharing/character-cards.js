// <moonrise-character-cards>: a character as a card, made again whenever the sheet changes.
import { html } from "lit-html";
import { characterAt } from "../characters/character-store.js";
import { changedAt } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { DrawnElement } from "../view/custom-elements.js";
import { python } from "../python/client.js";
import { deliveredIn } from "./delivered.js";
import { sendCard } from "./send.js";

/** @typedef {{purpose: string, line: string, path: string}} CardOfCharacter */

/** One card; or a short read-only one, and then a whole one. @param {string} id @returns {Promise<CardOfCharacter[]>} */
export async function cardsOf(id) {
  const loaded = characterAt(id);
  if (!loaded) return [];
  const at = new Date(changedAt(loaded)).toISOString();
  const stored = { ...loaded.record, undo: [], redo: [] };
  return python.call("saves.make_cards", { stored, at, delivered: deliveredIn(stored.state) });
}

class CharacterCards extends DrawnElement {
  characterId = "";
  saveEdits = async () => {};
  /** @type {CardOfCharacter[]} */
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
        const cards = await this.#make();
        return cards[place] ?? cards[0];
      };
      return html`<p><b>${card.purpose}</b></p>
        ${sendCard({ ...card, afresh })}`;
    });
  }
}
customElements.define("moonrise-character-cards", CharacterCards);
