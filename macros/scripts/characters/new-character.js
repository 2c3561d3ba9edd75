// The form for a new character. Python declares what it asks, and all of it can be skipped.
import { html, nothing } from "lit-html";
import { python } from "../python/client.js";
import { rulesOf, tableInUse } from "../table/in-use.js";
import { fieldsIn, panels } from "../view/fields.js";
import { button } from "../view/parts.js";
import { Prompts, reveal } from "./prompts.js";
import { store } from "../storage/store.js";
import { newId } from "../storage/values.js";
import { adding } from "./deleted.js";

export class NewCharacter {
  #game;
  #sheet;
  #host;
  #id;
  #show;
  #prompts;
  /** @type {Field[]} */
  #fields;
  /** What has been typed, while the form is open. @type {Inputs | null} */
  #draft = null;

  /** @param {string} game @param {SheetSpec} sheet @param {ManagerHost} host @param {(id: string) => void} show */
  constructor(game, sheet, host, show) {
    this.#game = game;
    this.#sheet = sheet;
    this.#host = host;
    this.#show = show;
    this.#id = `${host.uid}-new`;
    this.#prompts = new Prompts(host, `${this.#id}-prompt`);
    const options = sheet.kinds;
    this.#fields = options[1]
      ? [
          { name: "kind", label: "Kind", default: null, control: "buttons", options },
          ...sheet.fields,
        ]
      : sheet.fields;
  }

  get isOpen() {
    return Boolean(this.#draft);
  }

  open() {
    const defaults = this.#fields.map((field) => [field.name, field.default ?? ""]);
    this.#set(this.#draft ?? { ...Object.fromEntries(defaults), kind: this.#sheet.kinds[0].value });
    reveal(this.#id);
  }

  /** @param {Inputs | null} draft */
  #set(draft) {
    [this.#draft, this.#prompts.fault] = [draft, null];
    this.#host.draw();
  }

  async #create() {
    const [id, game, changed] = [newId(), this.#game, new Date().toISOString()];
    const [table, version] = [tableInUse(game), this.#sheet.state_version];
    const request = { game, values: this.#draft, table: rulesOf(table) };
    const state = await python.call("play.create", request);
    const record = { id, game, table, version, state, changed, undo: [] };
    store.notice = "";
    await store.apply(() => adding([{ record, log: [] }]).changes);
    this.#draft = null;
    this.#show(id);
  }

  template() {
    if (!this.#draft) return nothing;
    const form = {
      id: this.#id,
      fields: this.#fields,
      values: this.#draft,
      invalid: this.#prompts.fault?.field,
      change: (/** @type {Inputs} */ changes) => this.#set({ ...this.#draft, ...changes }),
    };
    return html`<form
      id=${this.#id}
      class="mr-question"
      data-form="new-character"
      aria-label="New character"
      tabindex="-1"
      aria-busy=${this.#prompts.busy}
      @submit=${this.#prompts.onSubmit(() => this.#create())}
    >
      <p><b>New character.</b> Skip anything: it can all be changed later.</p>
      ${fieldsIn(form)} ${panels(form)} ${this.#prompts.template()}
      <p class="mr-answers">
        <button class="mr-button is-primary">Create</button>
        ${button("Cancel", () => this.#set(null))}
      </p>
    </form>`;
  }
}
