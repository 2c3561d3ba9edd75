// <moonrise-log>: a character's rolls and changes by sitting, newest first, with a recap of each.
import { html, nothing } from "lit-html";
import { copy } from "../page/announce.js";
import { DrawnElement } from "../view/custom-elements.js";
import { python } from "../python/client.js";
import { copyCard } from "../sharing/send.js";
import { smallButton } from "../view/parts.js";
import { characters, nameOf } from "./character-store.js";
import { counted, dayOf, timeOf } from "./phrases.js";
import { SITTING_GAP_MS, tableOf, wordsOf } from "../storage/steps.js";

const FIRST_SHOWN = 20;

/** What the log shows as one item. @typedef {LogEntry & {undone?: boolean}} Item */

/**
 * Gives the entries from `first` up to `end`, with each roll and all that was done to it as one item.
 * @param {LogEntry[]} log @param {number} first @param {number} end @returns {Item[]}
 */
function itemsOf(log, first, end) {
  const undone = new Set(log.slice(first).map((entry) => entry.undoes));
  /** @type {Item[]} */
  const items = [];
  /** @type {Map<string | undefined, Item>} */
  const rolls = new Map();
  for (let index = first; index < end; index++) {
    const entry = log[index];
    const roll = rolls.get(entry.roll);
    if (entry.kind === "undo") {
      const words = wordsOf(log[entry.undoes ?? -1]) || "an earlier step";
      items.push({ ...entry, lines: [`Undo: ${words}`, ...entry.lines] });
    } else if (undone.has(index)) {
      items.push({ ...entry, undone: true });
    } else if (roll) {
      const others = entry.lines.filter((_, place) => place !== entry.line);
      if (entry.line !== undefined && roll.line !== undefined)
        roll.lines[roll.line] = entry.lines[entry.line];
      roll.lines.push(...(roll.line === undefined ? entry.lines : others));
      roll.cards = [...(roll.cards ?? []), ...(entry.cards ?? [])];
    } else {
      const item = { ...entry, lines: [...entry.lines] };
      items.push(item);
      if (entry.roll) rolls.set(entry.roll, item);
    }
  }
  return items;
}

/** Finds where the sitting that holds this entry began. @param {LogEntry[]} log @param {number} index */
function sittingStart(log, index) {
  while (
    index &&
    Math.abs(Date.parse(log[index].at) - Date.parse(log[index - 1].at)) < SITTING_GAP_MS
  )
    index--;
  return index;
}

class Log extends DrawnElement {
  /** @type {LogEntry[]} */
  #entries = [];
  #shown = 0;
  /** The recap that was last copied, in as many parts as a chat needs. */
  #recap = { start: -1, parts: /** @type {string[]} */ ([]) };

  /** @param {LogEntry[]} entries a character's own `log` */
  set entries(entries) {
    if (entries === this.#entries) return;
    [this.#entries, this.#recap] = [entries, { start: -1, parts: [] }];
    this.draw();
  }

  get #owner() {
    return characters().find(({ log }) => log === this.#entries);
  }

  /** @param {number} count */
  #show(count) {
    this.#shown = count;
    this.draw();
  }

  /** A recap has a whole sitting, in order, without what was undone. @param {number} start @param {number} end */
  async #firstPartOfRecap(start, end) {
    const log = this.#entries;
    const standing = itemsOf(log, start, end).filter(
      (item) => !item.undone && item.kind !== "undo",
    );
    const loaded = this.#owner;
    const heading = `${loaded ? `${nameOf(loaded)}, ` : ""}${dayOf(log[start].at)}`;
    /** @type {string[]} */
    const parts = await python.call("saves.recap", { heading, lines: standing.map(wordsOf) });
    this.#recap = { start, parts };
    this.draw();
    return parts[0];
  }

  /** @param {Item} item @param {string | undefined} table */
  #item({ at, kind, lines, undone, redoes, roll, cards = [] }, table) {
    const text = `${redoes === undefined ? "" : "Redo: "}${lines.join("\n")}`;
    const copies = cards.map((card) => smallButton("Copy card", () => copyCard(card), "copy"));
    const receipt = html` <moonrise-channel-receipt
      data-table=${table}
      data-roll=${roll}
    ></moonrise-channel-receipt>`;
    return html`<li data-kind=${kind}>
      <time>${timeOf(at)}</time>
      ${undone ? html`<span><s>${text}</s> <small>(undone)</small></span>` : html`<span>${text}${roll && receipt}${copies}</span>`}
    </li>`;
  }

  /** A sitting's entries are shown from `first`. @param {number} start @param {number} first @param {number} end */
  #sitting(start, first, end) {
    const { parts } = this.#recap;
    const recap = () => copy(this.#firstPartOfRecap(start, end), "Recap");
    /** @param {string} part @param {number} place */
    const partButton = (part, place) =>
      smallButton(`Copy part ${place + 1}`, () => copy(part, `Part ${place + 1}`), "copy");
    return html`<p class="mr-log__day">
        <b>${dayOf(this.#entries[start].at)}</b> ${smallButton("Copy recap", recap, "copy")}
      </p>
      ${
        this.#recap.start === start && parts.length > 1
          ? html`<p class="mr-note">
              It takes ${parts.length} chat messages, and the first is copied.<br />
              ${parts.map(partButton)}
            </p>`
          : nothing
      }
      <ol class="mr-log">
        ${itemsOf(this.#entries, first, end)
          .reverse()
          .map((item) => this.#item(item, this.#owner && tableOf(this.#owner.record)))}
      </ol>`;
  }

  template() {
    const count = this.#entries.length;
    const first = Math.max(0, count - this.#shown);
    const sittings = [];
    for (let end = count; end > first;) {
      const start = sittingStart(this.#entries, end - 1);
      sittings.push(this.#sitting(start, Math.max(start, first), end));
      end = start;
    }
    /** @param {Event} event */
    const toggled = (event) =>
      this.#show(/** @type {HTMLDetailsElement} */ (event.target).open ? FIRST_SHOWN : 0);
    return html`<details class="mr-fold" @toggle=${toggled}>
      <summary>Log <small>${counted(count, "entry", "entries")}</small></summary>
      ${sittings}
      ${first ? smallButton("Show earlier", () => this.#show(this.#shown + 100)) : nothing}
    </details>`;
  }
}
customElements.define("moonrise-log", Log);
