// Choosing a character, above a tool; and backing up, sending and deleting them, below it.
import { html, nothing } from "lit-html";
import { cardsOf } from "../sharing/character-cards.js";
import { pasteCard } from "../sharing/paste.js";
import { copyCard } from "../sharing/send.js";
import { config, siteUrl } from "../page/site.js";
import { control } from "../view/controls.js";
import { note, smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";
import { exportBackup, importBackup } from "./backups.js";
import { Prompts, reveal } from "./prompts.js";
import { changesSinceExport, tableDataToSave } from "./exporting.js";
import { characterAt, characters, labelOf, nameOf } from "./character-store.js";
import { bringBack, DAYS_TO_BRING_BACK, deleting, erase, removedCharacters } from "./deleted.js";
import { undoImport } from "./import-step.js";
import { NewCharacter } from "./new-character.js";
import { counted, momentOf } from "./phrases.js";
import { python } from "../python/client.js";
import { changedAt, tableOf } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { reversalOf } from "../storage/undo.js";
import { moveCharacter, nameOfTable, tableAt, tablesOf } from "../table/documents.js";

const REMIND_AFTER = 20;
const NEW = "+";
const NEW_APP = html`This app may not see your browser’s characters. In the browser, open
Characters, tap “Send this one” or “Export all”, and copy it. Then tap “Import one” here.`;

const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");

/** A tool draws its `bar` above the view, and its `foot` below. */
export class Manager {
  #game;
  #sheet;
  #host;
  #prompts;
  #new;
  /** An import can be undone for as long as its page is open. */
  #hasImported = false;

  /** @param {string} game @param {SheetSpec} sheet @param {ManagerHost} host */
  constructor(game, sheet, host) {
    this.#game = game;
    this.#sheet = sheet;
    this.#host = host;
    this.#prompts = new Prompts(host);
    this.#new = new NewCharacter(game, sheet, host, this.#show);
  }

  /** Turns to a character, and leaves behind whatever was being asked about another. @param {string} id */
  #show = (id) => {
    this.#prompts.dismiss();
    this.#host.choose(id);
    reveal(`${this.#host.uid}-bar`);
  };

  /** A character whose game is unknown is listed everywhere, so that it can still be downloaded. @param {LoadedCharacter[]} all */
  #ofThisGame(all) {
    return all.filter(
      ({ record: { game } }) => game === this.#game || !config.games.includes(game),
    );
  }

  /** It exports everything, unless it is for `only` one. @param {string} label @param {LoadedCharacter} [only] */
  #exportButton(label, only) {
    const task = async () => {
      if (python.status === "ready") await this.#host.saveEdits();
      await exportBackup(this.#prompts, this.#sheet, only?.record.id);
    };
    const hasAnything = characters().length || Object.keys(tableDataToSave([], true)).length;
    return hasAnything ? this.#prompts.button(label, task, "download") : nothing;
  }

  /** @param {Blob} file */
  #import(file) {
    /** @param {SavedCharacter[]} imported */
    const show = (imported) => {
      this.#hasImported = true;
      const first = imported.find(({ game, shared }) => game === this.#game && !shared);
      if (first) this.#show(first.id);
    };
    this.#prompts.run(() => importBackup(this.#prompts, this.#sheet, file, show));
  }

  /** @param {LoadedCharacter} gone one of `removedCharacters` */
  async #bringBack(gone) {
    const id = gone.record.removed?.id ?? "";
    const restore = async () => {
      await bringBack(gone);
      if (!gone.record.shared) this.#show(id);
    };
    const live = characterAt(id);
    if (!live) return restore();
    this.#prompts.ask({
      says: [
        `This would replace the ${labelOf(live)} who is here now, last changed ${momentOf(changedAt(live))}. That one can then be brought back in turn.`,
      ],
      answers: { "Replace them": restore },
    });
  }

  /** @param {LoadedCharacter} loaded */
  #askToDelete(loaded) {
    const label = labelOf(loaded);
    const remove = async () => {
      await store.apply(() => deleting([loaded.record.id]).changes);
      const [gone] = removedCharacters();
      this.#prompts.ask({
        says: [`Deleted ${label}.`],
        answers: { "Bring back": () => this.#bringBack(gone) },
        dismiss: "Done",
      });
    };
    const entries = counted(loaded.log.length, "log entry", "log entries");
    this.#prompts.ask({
      says: [
        `Delete ${label}, with ${entries}, last changed ${momentOf(changedAt(loaded))}? You have ${DAYS_TO_BRING_BACK} days to bring them back.`,
      ],
      answers: { "Yes, delete": remove },
    });
  }

  /** One tap makes the card and copies it. @param {LoadedCharacter} loaded */
  #send(loaded) {
    const { id } = loaded.record;
    const made = this.#host.saveEdits().then(async () => (await cardsOf(id))[0]);
    copyCard(made);
    this.#prompts.run(async () => {
      await made;
      this.#prompts.ask({
        says: ["The copy for your GM is ready to paste. It holds only what the board shows."],
        shows: html`<moonrise-character-cards
          .characterId=${id}
          .saveEdits=${this.#host.saveEdits}
        ></moonrise-character-cards>`,
        dismiss: "Done",
      });
    });
  }

  /** @param {LoadedCharacter[]} played @param {LoadedCharacter | undefined} current @param {unknown} extra */
  #picker(played, current, extra) {
    /** @param {LoadedCharacter} loaded */
    const at = ({ record }) =>
      tablesOf(this.#game)[1] ? ` · ${nameOfTable(tableAt(tableOf(record)))}` : "";
    const options = [
      { value: "", label: "No character" },
      ...played.map((loaded) => ({ value: loaded.record.id, label: labelOf(loaded) + at(loaded) })),
      { value: NEW, label: "New character…" },
    ];
    const picker = control({
      field: { name: "character", label: "Character", default: null, control: "picker", options },
      id: `${this.#host.uid}-character`,
      label: "Character",
      value: current?.record.id ?? "",
      invalid: false,
      set: (id) => {
        if (id === NEW) return this.#new.open();
        this.#prompts.dismiss();
        this.#host.choose(id);
      },
    });
    return html`<div id="${this.#host.uid}-bar" class="mr-character-bar" tabindex="-1">
      ${picker} ${extra}
    </div>`;
  }

  #invitation() {
    if (!this.#sheet.here || this.#new.isOpen) return nothing;
    const isNewApp = isInstalled() && !characters().length;
    return html`<p class="mr-actions mr-invitation">
        ${smallButton("New character", () => this.#new.open(), "plus")}
        ${isNewApp ? smallButton("Import one", () => reveal(`${this.#host.uid}-bring`)) : nothing}
      </p>
      ${note(isNewApp && NEW_APP)}`;
  }

  /** Draws the picker, and whatever the reader must know about storage. @param {LoadedCharacter | undefined} current @param {unknown} [extra] */
  bar(current, extra) {
    const mine = this.#ofThisGame(characters());
    const played = mine.filter(({ record }) => !record.shared);
    const warnings = [mine.length || this.#sheet.here ? store.warning : "", store.notice];
    /** @param {string} message */
    const alarm = (message) =>
      html`<div class="mr-alarm">
        ${faultMessage({ message }, this.#exportButton("Export all"))}
      </div>`;
    return html`${played.length ? this.#picker(played, current, extra) : this.#invitation()}
    ${warnings.filter(Boolean).map(alarm)} ${mine.filter(({ fault }) => fault).map(this.#damaged)}
    ${this.#new.template()}`;
  }

  /** @param {LoadedCharacter} loaded */
  #damaged = (loaded) => {
    const message = `${labelOf(loaded)} cannot be opened, and is left untouched. ${loaded.fault}`;
    return faultMessage({ message }, [
      this.#exportButton("Download it", loaded),
      this.#prompts.button("Delete it", () => this.#askToDelete(loaded), "close"),
    ]);
  };

  /** @param {LoadedCharacter | undefined} current */
  #reminder(current) {
    const changes = current && !current.fault ? changesSinceExport(current) : 0;
    if (changes < (this.#sheet.here ? 1 : REMIND_AFTER)) return nothing;
    return html`<p class="mr-note mr-reminder" data-tone=${changes < REMIND_AFTER ? "" : "warning"}>
      ${counted(changes, "change is", "changes are")} in this browser only.
      ${this.#exportButton("Export a backup")}
    </p>`;
  }

  /** @param {LoadedCharacter} loaded */
  #moves({ record }) {
    /** @param {string} table */
    const move = async (table) => {
      await this.#host.saveEdits();
      await moveCharacter(record.id, table);
      this.#show(record.id);
    };
    return tablesOf(this.#game)
      .filter(({ id }) => id !== tableOf(record))
      .map((table) =>
        this.#prompts.button(`Move to “${nameOfTable(table)}”`, () => move(table.id)),
      );
  }

  #removed() {
    const removed = this.#ofThisGame(removedCharacters());
    if (!removed.length) return nothing;
    /** @param {LoadedCharacter} loaded */
    const askToErase = (loaded) =>
      this.#prompts.ask({
        says: [`Erase this ${nameOf(loaded)} for good? Only a backup could bring them back.`],
        answers: { "Delete for good": () => erase(loaded) },
      });
    return html`<details class="mr-fold is-minor" data-removed>
      <summary>Deleted and replaced <small>${removed.length}</small></summary>
      ${removed.map(
        (loaded) =>
          html`<p class="mr-note">
            <b>${nameOf(loaded)}</b>, ${loaded.record.removed?.replaced ? "replaced" : "deleted"}
            ${momentOf(loaded.record.removed?.at ?? 0)}<br />
            ${this.#prompts.button("Bring back", () => this.#bringBack(loaded), "undo")}
            ${this.#prompts.button("Erase", () => askToErase(loaded), "close")}
          </p>`,
      )}
    </details>`;
  }

  /** @param {Event} event */
  #fileChosen = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = "";
    if (file) this.#import(file);
  };

  /** Draws what goes under a tool. @param {LoadedCharacter | undefined} current */
  foot(current) {
    if (!this.#sheet.here) {
      return html`${this.#reminder(current)} ${this.#prompts.template()}
        <p class="mr-actions">
          <a class="mr-button is-quiet" data-icon="sheet" href=${siteUrl(this.#sheet.page)}
            >${current ? "Open the sheet" : "Keep a character, and rolls do the bookkeeping"}</a
          >
        </p>`;
    }
    const sound = current && !current.fault;
    const canTakeBack = this.#hasImported && reversalOf("imports", "undo")?.page === "import";
    const takeBack = this.#prompts.button("Take back the import", undoImport, "undo");
    return html`${this.#reminder(current)}
      <details class="mr-fold" data-manager aria-busy=${this.#prompts.busy}>
        <summary>Characters <small>new, import, send, back up</small></summary>
        <p class="mr-actions mr-chores">
          ${smallButton("New character", () => this.#new.open(), "plus")}
          ${sound ? smallButton("Send this one", () => this.#send(current), "link") : nothing}
          ${this.#exportButton("Export all")}
          ${sound ? [this.#exportButton("Export this one", current), this.#moves(current)] : nothing}
          ${sound ? this.#prompts.button("Delete", () => this.#askToDelete(current), "close") : nothing}
        </p>
        ${this.#prompts.template()}
        <div id="${this.#host.uid}-bring" class="mr-prompt-area" tabindex="-1">
          ${pasteCard((text) => this.#import(new Blob([text])))}
          <label class="mr-button is-quiet" data-icon="upload"
            >Import a backup file <input class="mr-unseen" type="file" @change=${this.#fileChosen}
          /></label>
          ${canTakeBack && !this.#prompts.isAsking ? takeBack : nothing}
        </div>
        ${this.#removed()}
        <p class="mr-note">
          Characters are kept in this browser only, so export after each session. If one is missing,
          look where you made it: each browser, a chat app’s built-in one, and an iPhone’s Home
          Screen app all start with storage of their own.
        </p>
        <p class="mr-note">
          Safari wipes a site’s storage after seven days of use without a visit to it. A Home Screen
          app is spared that.
        </p>
      </details>`;
  }
}
