// <moonrise-channel-inbox>: reads the channel while its tool is in view, and lists the cards that wait.
import { html } from "lit-html";
import { characters, labelOf, playedAt } from "../characters/character-store.js";
import { python } from "../python/client.js";
import { remembered, thisTab } from "../storage/remembered.js";
import { siteUrl } from "../page/site.js";
import { contextAt } from "../table/context.js";
import { rulesOf } from "../table/in-use.js";
import { closeButton, smallButton } from "../view/parts.js";
import { ChannelElement, note, troubleNotes } from "./drawn.js";
import { heardIn, updateConnection } from "./connection.js";
import { outboxOf } from "./outbox.js";
import { readRound } from "./reading.js";
import { changed, learnWords, othersOf, say } from "./state.js";

const IDLE_MS = 600_000;

/** @param {typeof remembered} place @returns {string[]} */
const dismissedIn = (place) => place.get("channel-dismissed", []);

/** @param {WaitingCard} card */
function dismiss({ id, owed }) {
  const place = owed ? thisTab : remembered;
  place.set("channel-dismissed", [...dismissedIn(place).slice(-200), id]);
  changed();
}

/** @param {unknown} inside @param {string} label of the cross @param {() => unknown} close */
const row = (inside, label, close) =>
  html`<p class="mr-notice mr-waiting">${inside} ${closeButton(label, close)}</p>`;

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
    const [{ game, table }, me] = [connection, this.dataset.character ?? ""];
    const [known, since] = [heardIn(table), outboxOf(connection).since];
    const heard = othersOf(connection).map((message) => ({ ...known[message], text: "" }));
    const request = { game, own: known.own ?? {}, heard, since };
    const revisions = characters(table).map(({ record }) => record.revision);
    const asked = JSON.stringify([request, me, revisions, rulesOf(table)]);
    if (!since || asked === this.#asked) return;
    this.#asked = asked;
    const context = { ...(await contextAt(table)), me };
    const waiting = await python.call("channel.waiting", { ...request, context });
    if (asked !== this.#asked) return;
    this.#waiting = waiting;
    this.draw();
  }

  /** @param {WaitingCard} card */
  #row(card) {
    // With no sheet, nothing else would remember that the card was opened.
    const open = () => card.owed || playedAt(this.table).length || dismiss(card);
    const link = html`<a href=${siteUrl(card.path)} @click=${open}>${card.line}</a>`;
    return row(card.path ? link : html`<span>${card.line}</span>`, "Dismiss", () => dismiss(card));
  }

  /** Asks about a character who was made, imported or moved here since joining. @param {Connection} connection */
  #offerToShare(connection) {
    const { table, asked, characters: shared } = connection;
    const unasked = playedAt(table).filter(
      ({ record }) => asked && ![...asked, ...shared].includes(record.id),
    );
    const next = unasked.find(({ record }) => record.id === this.dataset.character) ?? unasked[0];
    if (!asked || !next) return null;
    const { id } = next.record;
    const answer = (characters = shared) =>
      updateConnection(connection, { asked: [...asked, id], characters });
    const share = smallButton("Share with the table", () => answer([...shared, id]), "upload");
    return row(html`<span>${say("share", labelOf(next))} ${share}</span>`, "Do not share", () =>
      answer(),
    );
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
    if (connection.replaced || connection.dropped) return troubleNotes(connection);
    this.#findWaiting(connection);
    const dismissed = [remembered, thisTab].flatMap(dismissedIn);
    const shown = this.#waiting.filter(
      ({ id, path }) => siteUrl(path) !== location.href && !dismissed.includes(id),
    );
    return html`${troubleNotes(connection)} ${note(this.#isIdle && say("idle"))}
      <div aria-live="polite">
        ${this.#offerToShare(connection)}${shown.map((card) => this.#row(card))}
      </div>`;
  }
}
customElements.define("moonrise-channel-inbox", Inbox);
