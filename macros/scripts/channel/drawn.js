// What the channel's elements have in common.
import { html } from "lit-html";
import { characterStore } from "../characters/character-store.js";
import { DrawnElement } from "../view/custom-elements.js";
import { deliveries } from "../sharing/delivered.js";
import { smallButton } from "../view/parts.js";
import { connectionOf } from "./connection.js";
import { isArchived } from "./discord.js";
import { heardIn } from "./outbox.js";
import { send, updateOutbox } from "./sending.js";
import { othersOf, outboxes, say, troubles } from "./state.js";

/** An element with a `data-game`, which draws again whenever that game's channel has news. */
export class ChannelElement extends DrawnElement {
  static observedAttributes = ["data-character", "data-roll"];

  attributeChangedCallback() {
    if (this.isConnected) this.draw();
  }

  get game() {
    return this.dataset.game ?? "";
  }

  get connection() {
    return connectionOf(this.game);
  }

  arrive() {
    this.listen(deliveries, "change");
    this.listen(characterStore, "change");
    this.listen(window, "storage");
  }
}

/** @param {unknown} words */
export const note = (words) => (words ? html`<p class="mr-note" role="status">${words}</p>` : null);

/** Whatever stands between this phone and its table. @param {Connection} connection */
export function troubleNotes(connection) {
  const { game, gm, revoked } = connection;
  if (revoked) return note(say("revoked"));
  const [heard, outbox] = [heardIn(game), outboxes[game]];
  const [sending, reading] = [troubles.sending[game], troubles.reading[game]];
  const refused = outbox && [outbox.own, ...outbox.posts].find((post) => post.refused)?.refused;
  const retry = async () => {
    await updateOutbox(connection, ({ own, posts }) => {
      for (const post of [own, ...posts]) post.refused = "";
    });
    send(game);
  };
  const gone = (gm ? [gm] : othersOf(connection)).filter((message) => heard[message]?.gone);
  const isUnaccepted = gm && heard[gm]?.players?.includes(outbox?.own.message ?? "") === false;
  return [
    sending !== reading && sending,
    isArchived(connection) && say("archived"),
    reading && `${reading} ${say("unread")}`,
    refused && html`${refused} ${smallButton("Try again", retry)}`,
    ...gone.map((message) => say(gm ? "gm_gone" : "player_gone", heard[message].names)),
    isUnaccepted && !gone.length && outbox?.own.message && say("unaccepted"),
  ].map(note);
}
