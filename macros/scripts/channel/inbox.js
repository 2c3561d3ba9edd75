// <moonrise-channel-inbox>: reads the channel while its tool is in view, and lists the cards that wait.
import { html } from "lit-html";
import { characters } from "../characters/character-store.js";
import { python } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { siteUrl } from "../page/site.js";
import { contextAt } from "../table/context.js";
import { rulesOf, setCurrentId } from "../table/in-use.js";
import { ChannelElement, note, troubleNotes } from "./drawn.js";
import { heardIn } from "./connection.js";
import { outboxOf } from "./outbox.js";
import { readRound } from "./reading.js";
import { changed, learnWords, othersOf, say } from "./state.js";

const IDLE_MS = 600_000;

/** @returns {string[]} */
const dismissed = () => remembered.get("channel-dismissed", []);

/** @param {string} id */
function dismiss(id) {
  remembered.set("channel-dismissed", [...dismissed().slice(-200), id]);
  changed();
}

class Inbox extends ChannelElement {
  /** @type {WaitingCard[]} */
  #waiting = [];
  /** The request that the waiting cards were worked out from. */
  #asked = "";
  #activeAt = 0;
  #rounds = 0;
  #timer = 0;
  #isReading = false;
  #isIdle = false;
  /** The connection that is being read. @type {string | undefined} */
  #phone;

  arrive() {
    // A tool inside a page of rules has no inbox.
    if (!this.dataset.plays) return;
    super.arrive();
    const wake = () => {
      [this.#activeAt, this.#rounds] = [performance.now(), 0];
      this.#read();
    };
    this.listen(document, "visibilitychange", wake);
    this.listen(window, "pageshow", wake);
    this.listen(window, "online", () => this.#read());
    this.listen(window, "hashchange");
    // Not on the press itself: the note's going would move what is under the thumb.
    for (const type of ["click", "keyup", "wheel", "touchmove"])
      this.listen(window, type, () =>
        this.#isIdle ? wake() : (this.#activeAt = performance.now()),
      );
  }

  async #read() {
    const isWanted = () => this.isConnected && !document.hidden;
    if (this.#isReading) return;
    clearTimeout(this.#timer);
    this.#isIdle = performance.now() - this.#activeAt > IDLE_MS;
    if (this.#isIdle || !isWanted() || !this.connection) return this.draw();
    this.#isReading = true;
    const wait = await readRound(this.table, isWanted, this.#rounds++);
    this.#isReading = false;
    this.#timer = window.setTimeout(() => this.#read(), wait);
  }

  /** @param {Connection} connection */
  async #findWaiting(connection) {
    const { game, table } = connection;
    const [heard, since] = [heardIn(table), outboxOf(connection).since];
    const sheets = () => characters(table);
    // The character in use gets first pick.
    const shared = connection.characters
      .filter((id) => sheets().some(({ record }) => record.id === id && !record.shared))
      .sort((a, b) => Number(b === this.dataset.character) - Number(a === this.dataset.character));
    const cards = othersOf(connection).flatMap((message) => heard[message]?.cards ?? []);
    const own = heard.own?.cards ?? [];
    const request = { game, own, heard: cards, since, characters: shared, table: rulesOf(table) };
    const asked = JSON.stringify([request, sheets().map(({ record }) => record.revision)]);
    if (!since || asked === this.#asked) return;
    this.#asked = asked;
    const { others } = await contextAt(table);
    const waiting = await python.call("channel.waiting", { ...request, others });
    if (asked !== this.#asked) return;
    this.#waiting = waiting;
    this.draw();
  }

  /** @param {WaitingCard} card */
  #row({ id, line, path, character }) {
    // With no sheet, nothing else would remember that it was opened.
    const open = () => (character ? setCurrentId(this.game, character) : dismiss(id));
    return html`<p class="mr-notice mr-waiting">
      <a href=${siteUrl(path)} @click=${open}>${line}</a>
      <button
        type="button"
        class="mr-icon-button"
        data-icon="close"
        aria-label="Dismiss"
        @click=${() => dismiss(id)}
      ></button>
    </p>`;
  }

  template() {
    const { connection } = this;
    const { plays } = this.dataset;
    if (!connection || !plays) return null;
    if (this.#phone !== connection.phone) {
      [this.#phone, this.#activeAt, this.#waiting] = [connection.phone, performance.now(), []];
      learnWords();
      queueMicrotask(() => this.#read());
    }
    this.#findWaiting(connection);
    const shown = this.#waiting.filter(
      ({ id, path }) => siteUrl(path) !== location.href && !dismissed().includes(id),
    );
    return html`${troubleNotes(connection)} ${note(this.#isIdle && say("idle"))}
      <div aria-live="polite">${shown.map((card) => this.#row(card))}</div>`;
  }
}
customElements.define("moonrise-channel-inbox", Inbox);
