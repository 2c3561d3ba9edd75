// The small signs of a connection: beside the dice, under each roll, and in a rule's menu.
import { html } from "lit-html";
import { toast } from "../page/announce.js";
import { store } from "../storage/store.js";
import { newId } from "../storage/values.js";
import { tableInUse } from "../table/in-use.js";
import { DrawnElement } from "../view/custom-elements.js";
import { lookup, ruleForChat } from "../lookup/entries.js";
import { python } from "../python/client.js";
import { smallButton } from "../view/parts.js";
import { updateConnection } from "./connection.js";
import { ChannelElement } from "./drawn.js";
import { addVersion, openConnection, outboxOf, updateOutbox } from "./outbox.js";
import { isDue, send } from "./sending.js";
import { say, troubles } from "./state.js";

// Whole lines where they fit, with room left in a message for the mark on a repeat.
const MESSAGE_PARTS = /[^]{1,1800}(?=\n|$)|[^]{1,1800}/g;

/** One tap makes rolls private, and another makes them post again. */
class Status extends ChannelElement {
  template() {
    const { connection } = this;
    const { character } = this.dataset;
    if (!connection) return null;
    if (!openConnection(this.table) || (character && !connection.characters.includes(character)))
      return html`<a class="mr-button is-quiet" href=${connection.page}>Not posting</a>`;
    const isPrivate = Boolean(connection.private);
    return smallButton(
      isPrivate ? "Private" : "Discord",
      () => {
        // A private roll that is still waiting for Python would be posted.
        const isRolling = python.status !== "ready" || this.closest("[aria-busy=true]");
        if (isPrivate && isRolling) return toast(say("still_private"));
        updateConnection(connection, { private: !isPrivate });
        toast(say(isPrivate ? "public" : "private"));
      },
      isPrivate ? "close" : "upload",
    );
  }
}
customElements.define("moonrise-channel-status", Status);

/** Whether a roll has been posted. In a log, one that was never to be posted has no mark. */
class Receipt extends ChannelElement {
  template() {
    const outbox = this.dataset.roll && this.connection ? outboxOf(this.connection) : undefined;
    const post = outbox?.posts.find(({ id }) => id === this.dataset.roll);
    if (!post) return outbox && !this.closest(".mr-log") ? "Not posted" : null;
    if (post.deleted) return "Deleted in Discord";
    if (!isDue(post)) return "Posted ✓";
    return post.message ? "Posted, to be updated" : "Not posted yet";
  }
}
customElements.define("moonrise-channel-receipt", Receipt);

class ShowTable extends DrawnElement {
  #table = "";

  async arrive() {
    const from = await lookup().catch(() => {});
    await store.ready();
    this.#table = tableInUse(from?.entries.get(this.dataset.id ?? "")?.game ?? "");
    this.draw();
  }

  /** @param {Connection} connection */
  async #show(connection) {
    const { table } = connection;
    // Only the rule's own link is an address, and it is last. In brackets, it gets no preview.
    const text = (await ruleForChat(this.dataset.id ?? ""))
      .replace(/[*_~`\\](?=.*\n)/g, "\\$&")
      .replace(/\S+$/, "<$&>");
    const parts = (text.match(MESSAGE_PARTS) ?? []).map((line) => ({ step: newId(), line }));
    await updateOutbox(connection, (outbox) => {
      for (const part of parts) addVersion(outbox, { id: part.step, worded: true }, part);
    });
    await send(table);
    const isSent = outboxOf(connection).posts.some(
      (post) => post.id === parts[0].step && post.message,
    );
    toast(isSent ? "Posted" : troubles.sending[table] || "Sending it to Discord");
  }

  template() {
    const connection = openConnection(this.#table);
    return connection && smallButton("Show the table", () => this.#show(connection));
  }
}
customElements.define("moonrise-show-table", ShowTable);
