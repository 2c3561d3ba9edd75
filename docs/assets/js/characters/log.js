// <moonrise-log>: a character's rolls and changes by day, newest first, with a recap of each day.
import { html, nothing } from "lit-html";
import { copy } from "../announce.js";
import { DrawnElement } from "../element.js";
import { python } from "../python/client.js";
import { smallButton } from "../view/parts.js";
import { characterStore, nameOf } from "./character-store.js";
import { counted, dayOf, timeOf } from "./phrases.js";
import { wordsOf } from "./steps.js";

const FIRST_SHOWN = 20;

/** @param {LogEntry} entry */
const dateOf = (entry) => new Date(entry.at).toDateString();

class Log extends DrawnElement {
  /** @type {LogEntry[]} */
  #entries = [];
  #shown = 0;
  /** @type {{key: string, text: Promise<string>} | null} */
  #recap = null;

  /** @param {LogEntry[]} entries a character's own `log` */
  set entries(entries) {
    if (entries === this.#entries) return;
    [this.#entries, this.#recap] = [entries, null];
    this.draw();
  }

  /** @param {number} count */
  #show(count) {
    this.#shown = count;
    this.draw();
  }

  /** The whole day, in order, without what was undone. @param {LogEntry} sample one of that day's */
  #recapOf(sample) {
    const key = dateOf(sample);
    if (this.#recap?.key === key) return this.#recap.text;
    const undone = new Set(this.#entries.map((entry) => entry.undoes));
    const lines = this.#entries
      .filter((entry, index) => entry.lines.length && !undone.has(index) && dateOf(entry) === key)
      .map(wordsOf);
    const loaded = characterStore.list().find(({ log }) => log === this.#entries);
    const heading = `${loaded ? `${nameOf(loaded)}, ` : ""}${dayOf(sample.at)}`;
    return (this.#recap = { key, text: python.call("saves.recap", { heading, lines }) }).text;
  }

  /** @param {[LogEntry, boolean][]} entries of one day, each with whether it was undone */
  #day(entries) {
    const [[sample]] = entries;
    // Safari copies only in the very moment of a tap, so the text is fetched as the finger lands.
    return html`<p class="mr-log__day" @pointerdown=${() => this.#recapOf(sample)}>
        <b>${dayOf(sample.at)}</b>
        ${smallButton("Copy recap", async () => copy(await this.#recapOf(sample), "Recap"), "copy")}
      </p>
      <ol class="mr-log">
        ${entries.map(([entry, undone]) => {
          const text =
            entry.kind === "undo"
              ? `Undo: ${wordsOf(this.#entries[entry.undoes ?? -1]) || "an earlier step"}`
              : `${entry.redoes === undefined ? "" : "Redo: "}${entry.lines.join("\n")}`;
          return html`<li data-kind=${entry.kind}>
            <time>${timeOf(entry.at)}</time>
            ${undone ? html`<span><s>${text}</s> <small>(undone)</small></span>` : html`<span>${text}</span>`}
          </li>`;
        })}
      </ol>`;
  }

  template() {
    const count = this.#entries.length;
    const first = Math.max(0, count - this.#shown);
    const undone = new Set(this.#entries.slice(first).map((entry) => entry.undoes));
    /** @type {Map<string, [LogEntry, boolean][]>} */
    const days = new Map();
    for (let index = count; index-- > first;) {
      const entry = this.#entries[index];
      const day = days.get(dateOf(entry)) ?? [];
      day.push([entry, undone.has(index)]);
      days.set(dateOf(entry), day);
    }
    /** @param {Event} event */
    const toggled = (event) =>
      this.#show(/** @type {HTMLDetailsElement} */ (event.target).open ? FIRST_SHOWN : 0);
    return html`<details class="mr-fold" @toggle=${toggled}>
      <summary>Log <small>${counted(count, "entry", "entries")}</small></summary>
      ${[...days.values()].map((entries) => this.#day(entries))}
      ${first ? smallButton("Show earlier", () => this.#show(this.#shown + 100)) : nothing}
    </details>`;
  }
}
customElements.define("moonrise-log", Log);
