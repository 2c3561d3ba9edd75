// <moonrise-arrival>: a character's card. Opening it changes nothing until a button is tapped.
import { html, nothing } from "lit-html";
import { Prompts } from "../characters/prompts.js";
import { keepFromCard, undoImport } from "../characters/import-step.js";
import {
  characterAt,
  characters,
  checked,
  labelOf,
  nameOf,
} from "../characters/character-store.js";
import { momentOf } from "../characters/phrases.js";
import { changedAt, tableOf, takeStepOn } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { changedElsewhere, reversalOf } from "../storage/undo.js";
import { isSame } from "../storage/values.js";
import { setCurrentId, tableInUse } from "../table/in-use.js";
import { DrawnElement } from "../view/custom-elements.js";
import { faultOf, python } from "../python/client.js";
import { pageAddress, siteUrl } from "../page/site.js";
import { note } from "../view/parts.js";
import { faultMessage } from "../view/status.js";
import { isForCardPage, openCard } from "./paste.js";

const NO_CHARACTERS = html`This browser holds no characters yet. If it is a chat app’s own, copy the
link, and paste it under Characters in the browser or Home Screen app where you play.`;

/** @typedef {{says: string, choices?: Answers, isRisky?: boolean}} Offer */

class Arrival extends DrawnElement {
  #code = "";
  /** @type {CharacterCard | null} */
  #card = null;
  /** @type {Fault | null} */
  #fault = null;
  /** This says what a tap has done, and stands in for the offer. @type {Offer | null} */
  #done = null;
  #status = "";
  #prompts = new Prompts(this);

  /** @param {string} code */
  set code(code) {
    if (code === this.#code) return;
    [this.#code, this.#card, this.#fault, this.#done] = [code, null, null, null];
    this.draw();
    this.#read(code);
  }

  arrive() {
    this.#status = "";
    this.listen(store, "change");
  }

  /** @param {string} code */
  async #read(code) {
    try {
      /** @type {string} */
      const path = await python.call("saves.find_card", { text: code });
      // A mangled link brings a channel's card here too.
      if (!isForCardPage(path)) {
        history.replaceState(history.state, "", location.pathname);
        return await openCard(path);
      }
      /** @type {CharacterCard} */
      const card = await python.call("saves.read_card", { code });
      await store.ready();
      await checked(card.id);
      if (code === this.#code) this.#card = card;
    } catch (error) {
      if (code === this.#code) this.#fault = faultOf(error);
    }
    this.draw();
  }

  /** @param {string} says @param {() => unknown} [undo] */
  #report(says, undo) {
    const takeBack = async () => {
      await undo?.();
      this.#done = null;
    };
    this.#done = { says, choices: { Undo: Boolean(undo) && takeBack }, isRisky: true };
  }

  /** @param {CharacterCard} card @param {boolean} toPlay */
  async #keep({ id, game, state, at, version }, toPlay) {
    const marks = toPlay ? { changed: at } : { shared: { at } };
    const seen = characterAt(id);
    await store.refresh();
    // Another tab has taken it meanwhile, so the offer is made anew.
    if (characterAt(id) !== seen) return;
    const table = seen ? tableOf(seen.record) : tableInUse(game);
    await keepFromCard({ id, game, table, version, state, undo: [], ...marks });
    if (toPlay) setCurrentId(game, id);
    const says = toPlay
      ? "Now kept in this browser. From here on, play only this copy: the two do not stay in step."
      : "A read-only copy is now in the party.";
    this.#report(says, seen && undoImport);
  }

  /** Replacing is a step, so that the log is kept and Undo takes it back. @param {LoadedCharacter} loaded @param {CharacterCard} card */
  async #replace(loaded, { game, id, state, at }) {
    const text = `Took the sheet from a card, as it was ${momentOf(at)}.`;
    // What this phone has yet to send is still owed.
    const owed = loaded.record.state.sent?.filter(
      (card) => !state.sent.some((each) => each.id === card.id),
    );
    const whole = { ...state, sent: [...(owed ?? []), ...state.sent] };
    await takeStepOn(text, () => {
      if (characterAt(id) !== loaded) throw changedElsewhere();
      return { record: loaded.record, parts: { state: whole } };
    });
    this.#report("Your sheet now matches the card. Its log is kept.", reversalOf(id, "undo")?.run);
    setCurrentId(game, id);
  }

  /** @param {CharacterCard} card @returns {Offer} */
  #offer(card) {
    const mine = characterAt(card.id);
    const copy = () => this.#keep(card, false);
    const play = !card.abridged && (() => this.#keep(card, true));
    const moving = { "Play it on this phone": play };
    if (!mine || (mine.fault && mine.record.game === card.game)) {
      const choice = play
        ? "Play it here, if it is yours. Or keep a read-only copy for the party, if you run the game."
        : "It can be kept as a read-only copy, for the party.";
      const damaged = mine ? " Either replaces the one here, which cannot be opened." : "";
      return { says: choice + damaged, choices: { "Keep a read-only copy": copy, ...moving } };
    }
    if (mine.record.game !== card.game) {
      return { says: "It has the id of another game’s character here, so it cannot be kept." };
    }
    const lead = Date.parse(card.at) - changedAt(mine);
    const age = `The card is ${lead > 0 ? "newer" : "older"} than`;
    const since = `which last changed ${momentOf(changedAt(mine))}`;
    const same = !lead || isSame(card.state, mine.record.state);
    if (mine.record.shared) {
      if (same && lead <= 0) return { says: "Your copy is up to date.", choices: moving };
      const label = lead > 0 ? "Refresh my copy" : "Replace my copy anyway";
      return {
        says: `${age} your copy, ${since}.`,
        choices: { [label]: copy, ...moving },
        isRisky: lead <= 0,
      };
    }
    const played = `You already play ${labelOf(mine)} in this browser`;
    if (same) return { says: `${played}, and the card holds nothing new.` };
    if (card.abridged) return { says: `${played}. This card is a read-only copy, for the GM.` };
    return {
      says: `${played}. ${age} your sheet, ${since}. Replacing it keeps your log, and can be undone.`,
      choices: {
        [`Replace my sheet${lead > 0 ? "" : " anyway"}`]: () => this.#replace(mine, card),
      },
      isRisky: lead <= 0,
    };
  }

  template() {
    const card = this.#card;
    if (!card) return faultMessage(this.#fault);
    const mine = characterAt(card.id);
    const { says, choices = {}, isRisky } = this.#done ?? this.#offer(card);
    const [page, onward] = mine?.record.shared
      ? ["party", "See the party"]
      : ["sheet", "Open the sheet"];
    const choose = () => mine && !mine.record.shared && setCurrentId(card.game, card.id);
    const buttons = this.#prompts.answerButtons(choices);
    const link = mine
      ? html`<a class="mr-button" href=${siteUrl(pageAddress(card.game, page))} @click=${choose}
          >${onward}</a
        >`
      : nothing;
    return html`<div class="mr-question" aria-busy=${this.#prompts.busy}>
      <p class="mr-arrival__name">${nameOf({ record: card })}</p>
      <p class="mr-note">A character sheet, as it was ${momentOf(card.at)}.</p>
      ${mine ? nothing : html`<moonrise-tables data-game=${card.game}></moonrise-tables>`}
      <p role="status">${says}</p>
      ${faultMessage(store.warning ? { message: store.warning } : null)}
      <p class="mr-answers">${isRisky ? [link, buttons] : [buttons, link]}</p>
      ${this.#prompts.template()} ${note(!characters().length && NO_CHARACTERS)}
    </div>`;
  }

  draw() {
    super.draw();
    const ready = this.#card && !this.#prompts.busy;
    const detail = this.#fault || this.#prompts.fault ? "error" : ready ? "ready" : "loading";
    if (detail === this.#status) return;
    this.#status = detail;
    // Later, since the page that hears this may be in the middle of drawing it.
    const event = new CustomEvent("moonrise:arrival", { bubbles: true, detail });
    queueMicrotask(() => this.dispatchEvent(event));
  }
}
customElements.define("moonrise-arrival", Arrival);
