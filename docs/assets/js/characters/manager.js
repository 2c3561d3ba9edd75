// Choosing, making, importing, exporting and deleting characters.
import { html, nothing } from "lit-html";
import { toast } from "../announce.js";
import { faultOf, python } from "../python/client.js";
import { config, siteUrl } from "../site.js";
import { control } from "../view/controls.js";
import { fieldsIn } from "../view/fields.js";
import { smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";
import { changesSinceExport, exportCharacters, markExported, readSave } from "./files.js";
import { keeper, nameOf, newId } from "./keeper.js";

/** @typedef {import("./database.js").Kept} Kept */
/** @typedef {{uid: string, choose: (id: string) => void, draw: () => void}} Host */

const REMIND_AFTER = 20;

export class Manager {
  #game;
  #sheet;
  #host;
  /** @type {Inputs} */
  #draft;
  /** @type {Fault | null} */
  #fault = null;
  #busy = false;
  /** A question that waits for the reader's word. @type {{text: string, answers: Record<string, () => Promise<void>>} | null} */
  #question = null;

  /** @param {string} game @param {SheetSpec} sheet @param {Host} host */
  constructor(game, sheet, host) {
    this.#game = game;
    this.#sheet = sheet;
    this.#host = host;
    this.#draft = { name: "", kind: sheet.kinds[0].value };
  }

  /** One whose game is unknown is listed everywhere, so that it can still be downloaded. */
  #mine() {
    return keeper
      .list()
      .filter(({ record }) => record.game === this.#game || !config.games.includes(record.game));
  }

  /** @param {() => Promise<void>} task */
  async #attempt(task) {
    if (this.#busy) return;
    [this.#busy, this.#fault, this.#question] = [true, null, null];
    this.#host.draw();
    await task().catch((error) => (this.#fault = faultOf(error)));
    this.#busy = false;
    this.#host.draw();
  }

  async #create() {
    const state = await python.call("play.create", { game: this.#game, values: this.#draft });
    const id = newId();
    await keeper.add([{ id, game: this.#game, state, undo: [], log: [] }], this.#sheet.version);
    this.#draft.name = "";
    this.#host.choose(id);
  }

  /** @param {SavedCharacter[]} characters */
  async #store(characters) {
    await keeper.add(characters, this.#sheet.version);
    markExported(characters);
    const count = characters.length;
    toast(
      count
        ? `Imported ${count} ${count === 1 ? "character" : "characters"}`
        : "Nothing new in that file",
    );
    const first = characters.find(({ game }) => game === this.#game);
    if (first) this.#host.choose(first.id);
  }

  /** @param {File} file */
  async #import(file) {
    const { fresh, clashing } = await readSave(file, this.#sheet);
    if (!clashing.length) return this.#store(fresh);
    const names = clashing.map((record) => nameOf({ record })).join(", ");
    this.#question = {
      text: `The file has a different version of ${names}.`,
      answers: {
        "Keep both": () =>
          this.#store([...fresh, ...clashing.map((each) => ({ ...each, id: newId() }))]),
        "Replace mine": () => this.#store([...fresh, ...clashing]),
      },
    };
  }

  /** @param {Kept} kept */
  #askToDelete(kept) {
    this.#question = {
      text: `Delete ${nameOf(kept)} and the whole log? Only an export can bring them back.`,
      answers: { "Delete for good": () => keeper.remove(kept) },
    };
    this.#host.draw();
  }

  /** Each is checked first: one damaged character would make the whole file unreadable. */
  async #exportAll() {
    if (python.status === "ready")
      await Promise.all(keeper.list().map((kept) => keeper.check(kept)));
    const sound = keeper
      .list()
      .filter((kept) => !kept.fault && kept.record.version === this.#sheet.version);
    if (sound.length) exportCharacters(sound, this.#sheet);
    for (const kept of keeper.list())
      if (!sound.includes(kept)) exportCharacters([kept], this.#sheet);
    this.#host.draw();
  }

  #exportButton(label = "Export all") {
    return smallButton(label, () => this.#exportAll(), "download");
  }

  /** The picker, and whatever the reader must know about storage. @param {Kept | undefined} current @param {unknown} undo */
  bar(current, undo) {
    const mine = this.#mine();
    const options = mine.map((kept, index) => {
      const twin = mine.slice(0, index).filter((other) => nameOf(other) === nameOf(kept)).length;
      return { value: kept.record.id, label: `${nameOf(kept)}${twin ? ` (${twin + 1})` : ""}` };
    });
    /** @type {Field} */
    const field = {
      name: "character",
      label: "Character",
      default: null,
      control: "picker",
      options: [{ value: "", label: "No character" }, ...options],
    };
    const picker = {
      field,
      id: `${this.#host.uid}-character`,
      label: field.label,
      value: current?.record.id ?? "",
      invalid: false,
      set: this.#host.choose,
    };
    const warning = mine.length || this.#sheet.here ? keeper.warning : "";
    const backup = keeper.list().length ? this.#exportButton() : nothing;
    return html`${mine.length ? html`<div class="mr-character-bar">${control(picker)} ${undo}</div>` : nothing}
    ${[warning, keeper.notice].map((message) => faultMessage(message ? { message } : null, backup))}
    ${mine
      .filter((kept) => kept.fault)
      .map((kept) =>
        faultMessage(
          { message: `${nameOf(kept)} cannot be opened, and is left untouched. ${kept.fault}` },
          smallButton("Download it", () => exportCharacters([kept], this.#sheet), "download"),
        ),
      )}`;
  }

  #newCharacter() {
    const { kinds } = this.#sheet;
    /** @type {Field[]} */
    const fields = [{ name: "name", label: "Name", default: null, control: "text" }];
    if (kinds.length > 1)
      fields.push({
        name: "kind",
        label: "Kind",
        default: null,
        control: "buttons",
        options: kinds,
      });
    /** @param {Inputs} changes */
    const change = (changes) => {
      Object.assign(this.#draft, changes);
      this.#host.draw();
    };
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      this.#attempt(() => this.#create());
    };
    return html`<form class="mr-form" data-form="new-character" @submit=${submit}>
      ${fieldsIn({ id: `${this.#host.uid}-new`, fields, values: this.#draft, invalid: this.#fault?.field, change })}
      <p class="mr-buttons"><button class="mr-button is-primary">New character</button></p>
    </form>`;
  }

  #pendingQuestion() {
    if (!this.#question) return nothing;
    const answers = Object.entries({ ...this.#question.answers, Cancel: async () => {} });
    return html`<div class="mr-prompt" role="alert">
      <p>${this.#question.text}</p>
      <p class="mr-buttons">
        ${answers.map(([label, task]) => html`<button type="button" class="mr-button" @click=${() => this.#attempt(task)}>${label}</button>`)}
      </p>
    </div>`;
  }

  /** @param {Event} event */
  #fileChosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = "";
    if (file) this.#attempt(() => this.#import(file));
  }

  /** What goes under a tool. @param {Kept | undefined} current */
  foot(current) {
    const changes = current && !current.fault ? changesSinceExport(current) : 0;
    const reminder =
      changes >= (this.#sheet.here ? 1 : REMIND_AFTER)
        ? html`<p class="mr-note" data-tone=${changes >= REMIND_AFTER ? "warning" : ""}>
            ${changes.toLocaleString("en")} ${changes === 1 ? "change is" : "changes are"} in this
            browser only. ${this.#exportButton("Export a backup")}
          </p>`
        : nothing;
    if (!this.#sheet.here) {
      const invitation = current
        ? "Open the sheet"
        : "Keep a character, and rolls do the bookkeeping";
      return html`${reminder}
        <p class="mr-actions">
          <a class="mr-button is-quiet" data-icon="sheet" href=${siteUrl(this.#sheet.page)}
            >${invitation}</a
          >
        </p>`;
    }
    return html`${reminder}
      <details class="mr-fold" data-manager aria-busy=${this.#busy} ?open=${!current}>
        <summary>Characters <small>new, import, export</small></summary>
        ${this.#newCharacter()}
        <p class="mr-actions">
          <label class="mr-button is-quiet" data-icon="upload"
            >Import
            <input
              class="mr-unseen"
              type="file"
              @change=${(/** @type {Event} */ event) => this.#fileChosen(event)}
            />
          </label>
          ${keeper.list().length ? this.#exportButton() : nothing}
          ${current ? smallButton("Export this one", () => exportCharacters([current], this.#sheet), "download") : nothing}
          ${current ? smallButton("Delete", () => this.#askToDelete(current), "close") : nothing}
        </p>
        ${
          this.#busy
            ? html`<p class="mr-status">
                <span class="mr-working"><progress aria-label="Working"></progress> Working</span>
              </p>`
            : nothing
        }
        ${faultMessage(this.#fault)} ${this.#pendingQuestion()}
        <p class="mr-note">
          Characters are kept in this browser only, so export after each session. Safari clears a
          site’s data after a week of use without a visit, and a chat app’s built-in browser has
          storage of its own: if a character is missing, look in the browser where you made it.
        </p>
      </details>`;
  }
}
