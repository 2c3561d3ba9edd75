// <moonrise-tables>: choosing among a game's tables and, with `data-manage`, starting, naming and
// removing them. Someone with one table sees only the way to start another.
import { html, nothing } from "lit-html";
import { connectionOf } from "../channel/connection.js";
import { characters, idsOf, playedAt } from "../characters/character-store.js";
import { deleting } from "../characters/deleted.js";
import { Prompts } from "../characters/prompts.js";
import { Trouble } from "../python/client.js";
import { takeStepOn } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { reversalOf } from "../storage/undo.js";
import { control } from "../view/controls.js";
import { DrawnElement } from "../view/custom-elements.js";
import { nameOfTable, startTable, tableAt, tablesOf } from "./documents.js";
import { chooseTable, tableInUse } from "./in-use.js";

const LONGEST_NAME = 40;

class Tables extends DrawnElement {
  #prompts = new Prompts(this);

  arrive() {
    this.listen(store, "change");
    this.listen(document, "moonrise:table");
  }

  get #game() {
    return this.dataset.game ?? "";
  }

  /** @param {string} says @param {string} answer @param {(name: string) => unknown} use @param {StoredTable} [renamed] */
  #askName(says, answer, use, renamed) {
    const accept = () => {
      const name = this.querySelector("input")?.value.trim() ?? "";
      const others = tablesOf(this.#game).filter(({ id }) => id !== renamed?.id);
      if (name && !others.some((table) => nameOfTable(table) === name)) return use(name);
      this.#askName(says, answer, use, renamed);
      throw new Trouble({ message: "Give it a name that none of your other tables has." });
    };
    const shows = html`<form class="mr-paste" @submit=${this.#prompts.onSubmit(accept)}>
      <label class="mr-label" for="${this.uid}-name">The table’s name</label>
      <input
        id="${this.uid}-name"
        name="table_name"
        type="text"
        autocomplete="off"
        maxlength=${LONGEST_NAME}
        value=${renamed?.name ?? ""}
      />
    </form>`;
    this.#prompts.ask({ says: [says], shows, answers: { [answer]: accept } });
  }

  #start() {
    const game = this.#game;
    const says = "Another table has its own characters, rules, board and Discord channel.";
    this.#askName(says, "Start it", async (name) => {
      chooseTable(game, await startTable(game, name));
      scrollTo(0, 0);
    });
  }

  /** @param {StoredTable} table */
  #rename(table) {
    /** @param {string} name */
    const rename = (name) => store.apply(() => [{ record: { ...tableAt(table.id), name } }]);
    this.#askName("Cards from this table show its name.", "Rename it", rename, table);
  }

  /** @param {StoredTable} table */
  async #remove({ id, name }) {
    if (connectionOf(id) || playedAt(id).length)
      throw new Trouble({ message: "First move or delete its characters, and leave its channel." });
    await takeStepOn("Removed.", () => {
      const moves = deleting(idsOf(characters(id)));
      return { record: tableAt(id), parts: { closed: true }, moves };
    });
    const answers = { "Bring it back": () => reversalOf(id, "undo")?.run() };
    this.#prompts.ask({ says: [`Removed the table “${name}”.`], answers, dismiss: "Done" });
  }

  template() {
    const [game, tables] = [this.#game, tablesOf(this.#game)];
    const table = tableAt(tableInUse(game));
    if ("manage" in this.dataset) {
      const { button } = this.#prompts;
      return html`<p class="mr-actions" aria-busy=${this.#prompts.busy}>
          ${button("Start another table", () => this.#start())}
          ${tables[1] ? button("Rename this table", () => this.#rename(table)) : nothing}
          ${table.id === game ? nothing : button("Remove this table", () => this.#remove(table))}
        </p>
        ${this.#prompts.template()}`;
    }
    if (!tables[1]) return nothing;
    const options = tables.map((each) => ({
      value: each.id,
      label: `Table: ${nameOfTable(each)}`,
    }));
    return html`<div class="mr-character-bar">
      ${control({
        field: { name: "table", label: "Table", default: null, control: "picker", options },
        id: this.uid,
        label: "Table",
        value: table.id,
        invalid: false,
        set: (id) => chooseTable(game, id),
      })}
    </div>`;
  }
}
customElements.define("moonrise-tables", Tables);
