// What the channel's elements have in common.
import { html } from "lit-html";
import { labelOf, playedAt } from "../characters/character-store.js";
import { store } from "../storage/store.js";
import { tableAt } from "../table/documents.js";
import { DrawnElement } from "../view/custom-elements.js";
import { deliveries } from "../sharing/delivered.js";
import { smallButton } from "../view/parts.js";
import { connectionOf, heardIn } from "./connection.js";
import { isArchived } from "./discord.js";
import { outboxOf, updateOutbox } from "./outbox.js";
import { send } from "./sending.js";
import { othersOf, say, troubles } from "./state.js";

/** An element with a `data-table`, which draws again whenever that table's channel has news. */
export class ChannelElement extends DrawnElement {
  static observedAttributes = ["data-table", "data-character", "data-roll"];

  attributeChangedCallback() {
    if (this.isConnected) this.draw();
  }

  get table() {
    return this.dataset.table ?? "";
  }

  get game() {
    return tableAt(this.table).game;
  }

  get connection() {
    return connectionOf(this.table);
  }

  arrive() {
    this.listen(deliveries, "change");
    this.listen(store, "change");
  }
}

/** @param {unknown} words */
export const note = (words) => (words ? html`<p class="mr-note" role="status">${words}</p>` : null);

/** Whatever stands between this phone and its table. @param {Connection} connection */
export function troubleNotes(connection) {
  const { table, gm, revoked, replaced, dropped } = connection;
  if (revoked || replaced || dropped)
    return note(say(revoked ? "revoked" : replaced ? "replaced" : "dropped"));
  const [heard, outbox] = [heardIn(table), outboxOf(connection)];
  const [sending, reading] = [troubles.sending[table], troubles.reading[table]];
  const refused = [outbox.own, ...outbox.posts].find((post) => post.refused)?.refused;
  const retry = async () => {
    await updateOutbox(connection, ({ own, posts }) => {
      for (const post of [own, ...posts]) post.refused = "";
    });
    send(table);
  };
  const gone = (gm ? [gm] : othersOf(connection)).filter((message) => heard[message]?.gone);
  const isUnaccepted = gm && heard[gm]?.players?.includes(outbox.own.message ?? "") === false;
  const offBoard = playedAt(table).filter(({ record }) =>
    heard[gm ?? ""]?.removed?.includes(record.id),
  );
  return [
    sending !== reading && sending,
    isArchived(connection) && say("archived"),
    reading && `${reading} ${say("unread")}`,
    refused && html`${refused} ${smallButton("Try again", retry)}`,
    ...gone.map((message) => say(gm ? "gm_gone" : "player_gone", heard[message].names)),
    isUnaccepted && !gone.length && outbox.own.message && say("unaccepted"),
    ...offBoard.map((loaded) => say("off_board", labelOf(loaded))),
    heard.own?.queued && say("queued", heard.own.queued),
  ].map(note);
}
