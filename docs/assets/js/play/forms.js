// A tool's forms, and what has been typed into them since their last action.
import { html, nothing } from "lit-html";
import { readQuery } from "../query.js";
import { rememberSwitches, switchValues } from "../switches.js";
import { fieldsIn, panels } from "../view/fields.js";
import { dieShape } from "../view/die.js";

/** Every form, however deep. @param {Block[]} blocks @returns {FormBlock[]} */
export const formsIn = (blocks) =>
  blocks.flatMap((block) =>
    block.type === "form" ? [block] : "blocks" in block ? formsIn(block.blocks) : [],
  );

export class Forms {
  /** @type {Map<string, Inputs>} */
  #drafts = new Map();
  #game;
  #host;

  /** @param {string} game @param {{uid: string, draw: () => void}} host */
  constructor(game, host) {
    this.#game = game;
    this.#host = host;
  }

  /** A link fills a form in; it never rolls. @param {FormBlock} form */
  fillFromLink(form) {
    this.#drafts.set(form.name, { ...readQuery(form.fields), ...this.#drafts.get(form.name) });
  }

  /** @param {FormBlock} form @returns {Inputs} */
  values(form) {
    const given = {
      ...form.values,
      ...switchValues(this.#game, form.fields),
      ...this.#drafts.get(form.name),
    };
    return Object.fromEntries(
      form.fields.map(({ name, default: usual }) => [name, given[name] ?? usual ?? ""]),
    );
  }

  /** Switches outlast a roll; all else goes back to what the view says. @param {FormBlock} form */
  reset(form) {
    const draft = Object.entries(this.#drafts.get(form.name) ?? {});
    const switches = draft.filter(([name]) =>
      form.fields.some((field) => field.name === name && field.ruling),
    );
    this.#drafts.set(form.name, Object.fromEntries(switches));
  }

  /** A draft is dropped once its form shows other values, as after a removal or an undo. @param {View} before @param {View} after */
  follow(before, after) {
    const shown = new Map(
      formsIn(after.blocks).map((form) => [form.name, JSON.stringify(form.values)]),
    );
    for (const form of formsIn(before.blocks)) {
      if (!form.linked && shown.get(form.name) !== JSON.stringify(form.values)) this.reset(form);
    }
  }

  clear() {
    this.#drafts.clear();
  }

  /**
   * @param {FormBlock} block
   * @param {{press: (button: Button) => void, advice: Inputs, invalid?: string, after: unknown}} context
   */
  template(block, { press, advice, invalid, after }) {
    /** @param {Inputs} changes */
    const change = (changes) => {
      rememberSwitches(this.#game, block.fields, changes);
      this.#drafts.set(block.name, { ...this.#drafts.get(block.name), ...changes });
      this.#host.draw();
    };
    const id = `${this.#host.uid}-${block.name}`;
    const form = { id, fields: block.fields, values: this.values(block), invalid, change };
    const primary = block.buttons.filter((button) => button.primary);
    const onEnter =
      primary.length === 1 ? primary[0] : block.buttons.length === 1 ? block.buttons[0] : null;

    /** @param {Button} button */
    const draw = (button) =>
      html`<button
        type=${button === onEnter ? "submit" : "button"}
        @click=${() => press(button)}
        class="mr-button ${button.die ? "has-die" : button.primary ? "is-primary" : ""}"
        ?data-advised=${button.key}
      >
        ${button.die ? dieShape(button.die) : nothing}<span>${button.label}</span>
        ${button.hint ? html`<small>${button.hint}</small>` : nothing}
        ${button.key && advice[button.key] ? html`<small class="mr-advice">${advice[button.key]}</small>` : nothing}
      </button>`;

    return html`<form
        class="mr-form"
        data-form=${block.name}
        @submit=${(/** @type {Event} */ event) => event.preventDefault()}
      >
        ${block.title ? html`<p class="mr-caption">${block.title}</p>` : nothing} ${fieldsIn(form)}
        <p class="mr-buttons">${block.buttons.map(draw)}</p>
        ${panels(form)}
      </form>
      ${after}`;
  }
}
