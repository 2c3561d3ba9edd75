// <moonrise-channel-setup>: connecting, joining from an invitation, accepting players, and leaving.
import { html } from "lit-html";
import { characters, labelOf } from "../characters/character-store.js";
import { Prompts } from "../characters/prompts.js";
import { store } from "../storage/store.js";
import { isSame, newId } from "../storage/values.js";
import { blankTable } from "../table/blanks.js";
import { isBlank, joinedTo, nameOfTable, tableAt, tablesOf } from "../table/documents.js";
import { chooseTable, currentId } from "../table/in-use.js";
import { faultOf, python, Trouble } from "../python/client.js";
import { thisTab } from "../storage/remembered.js";
import { deliveries } from "../sharing/delivered.js";
import { openCard, pasteCard } from "../sharing/paste.js";
import { sendCard } from "../sharing/send.js";
import { config } from "../page/site.js";
import { smallButton } from "../view/parts.js";
import { lookUp, patiently, read, write } from "./discord.js";
import { ChannelElement, note } from "./drawn.js";
import { withLock } from "./lock.js";
import {
  connectionOf,
  heardIn,
  joining,
  keepHeard,
  leaving,
  updateConnection,
} from "./connection.js";
import { outboxOf } from "./outbox.js";
import { checked, takeIn } from "./reading.js";
import { isDue, send } from "./sending.js";
import { learnWords, say } from "./state.js";

/** @param {string} name of a sentence */
const refusal = (name) => new Trouble({ message: say(name) });

/** Takes this phone's sheets out of the channel. @param {Connection} connection */
async function emptyOwnMessage(connection) {
  const message = outboxOf(connection).own.message;
  const body = { content: say("left"), embeds: [] };
  const empty = () => patiently(() => write(connection, body, message));
  if (!message) return;
  await empty().catch(async (error) => {
    // Only a post reopens an archived thread.
    if (error.kind === "archived") await patiently(() => write(connection, body)).then(empty);
    else if (!["deleted", "revoked"].includes(error.kind)) throw error;
  });
}

/** @param {string} table */
const playedAt = (table) => characters(table).filter(({ record }) => !record.shared);

class Setup extends ChannelElement {
  #prompts = new Prompts(`${this.uid}-prompt`, () => this.draw());
  /** @type {Promise<void> | undefined} */
  #ready;
  /** The invitation's path, and the id of the GM's message that it names. */
  #invitation = { gm: "", path: "" };

  arrive() {
    super.arrive();
    this.listen(window, "hashchange", () => this.#takeCard());
    this.listen(deliveries, "channel-card", () => this.#takeCard());
    queueMicrotask(() => this.#takeCard());
  }

  #prepare() {
    return (this.#ready ??= store.ready().then(learnWords));
  }

  /** An invitation holds the webhook, so it leaves the address before anything else is done. */
  #takeCard() {
    const isInAddress = /^#.*MR\d+X/i.test(location.hash);
    const text = isInAddress ? location.hash : thisTab.get("channel-card", "");
    if (isInAddress) history.replaceState(history.state, "", location.pathname);
    thisTab.set("channel-card", null);
    if (!text) return;
    this.querySelector("details")?.setAttribute("open", "");
    this.#prompts.run(async () => {
      await this.#prepare();
      const opened = await python.call("channel.open_card", { game: this.game, text });
      if (opened.message) return this.#offerPhone(opened.message);
      return this.#offerInvitation(opened.invitation);
    });
  }

  /** An invitation from a second group must not take over the first one's table. @param {Invitation} invitation */
  #offerInvitation({ webhook, gm, table: label }) {
    const [{ game }, tables] = [this, tablesOf(this.game)];
    const joined = tables.find(({ id }) => isSame(connectionOf(id)?.webhook, webhook));
    const known = joined ?? tables.find(({ public_id }) => public_id === label?.id);
    if (known) chooseTable(game, known.id);
    if (joined) {
      // Only the GM's newer message is news.
      if (![undefined, gm].includes(connectionOf(joined.id)?.gm)) return this.#offerPhone(gm);
      throw refusal("already");
    }
    /** @param {StoredTable} table */
    const at = (table) => () => this.#offerToJoin(webhook, { gm }, table, label);
    const mine = known ?? tableAt(this.table);
    const isTaken = tables[1] || mine.joined || this.connection || !isBlank(mine.state);
    /** @type {Record<string, () => unknown>} */
    const answers =
      known || !isTaken
        ? { Connect: at(mine) }
        : {
            "Join as a new table": at({
              ...blankTable(newId(), game),
              name: label?.name || "New table",
            }),
            [`Connect “${nameOfTable(mine)}” instead`]: at(mine),
          };
    this.#prompts.ask({ says: [say("invited")], answers });
  }

  /**
   * @param {Webhook} webhook @param {Pick<Connection, "gm" | "players">} role
   * @param {StoredTable} at @param {TableLabel} [label] the GM's table
   */
  async #offerToJoin(webhook, role, at, label) {
    if (!isSecureContext) throw refusal("insecure");
    const [{ game, id: table }, page] = [at, location.pathname];
    const ticked = playedAt(table)
      .map(({ record }) => record.id)
      .filter((id) => id === currentId(game));
    const draft = {
      game,
      table,
      phone: newId(),
      webhook,
      page,
      name: "",
      link: "",
      characters: ticked,
      ...role,
    };
    Object.assign(draft, await patiently(() => lookUp(draft)));
    const join = async () => {
      await store.apply(() => {
        const record = store.get(table) ?? at;
        return [{ record: label ? joinedTo(record, label) : record }, ...joining(draft)];
      });
      chooseTable(game, table);
    };
    this.#prompts.ask({
      says: [
        html`${say("found", draft.name)} ${this.#link(draft)}`,
        say("terms"),
        connectionOf(table) && say("replaces"),
        role.gm && !playedAt(table).length && say("no_characters"),
      ].filter(Boolean),
      shows: this.#choices(table, ticked, (chosen) => (draft.characters = chosen)),
      answers: { Join: () => this.#leave(connectionOf(table), join) },
    });
  }

  /** The link only points to a message. What that holds is read from the channel. @param {string} message */
  async #offerPhone(message) {
    const { connection, table } = this;
    if (!connection) throw refusal("not_joined");
    if (message === outboxOf(connection).own.message) throw refusal("own_link");
    const { text } = await patiently(() => read(connection, message));
    if (!text) throw refusal("not_there");
    // A card that is too long for a message's own words is pointed to in the same way.
    const path = await python.call("saves.find_card", { text: text.split("\n")[0] });
    if (`/${path}`.includes("/card/#")) return openCard(path);
    const { heard } = await checked(connection, text);
    if (connection.gm && !heard.players) throw refusal("for_gm");
    const accept = async () => {
      const known = heardIn(table);
      const { gm, players = [] } = this.connection ?? connection;
      const rest = players.filter((each) => each !== message && known[each]?.phone !== heard.phone);
      if (rest.length >= 12) throw refusal("full");
      await takeIn(connection, message, text);
      await updateConnection(connection, gm ? { gm: message } : { players: [...rest, message] });
      for (const old of gm ? [gm] : players)
        if (![...rest, message].includes(old)) await keepHeard(connection, old);
      send(table);
    };
    const says = [say(connection.gm ? "follow" : "accept", heard.names)];
    this.#prompts.ask({ says, answers: { Accept: accept } });
  }

  /** Leaves the channel, if there is one, and then does `next`. @param {Connection | null} connection @param {() => unknown} [next] */
  async #leave(connection, next) {
    if (!connection) return next?.();
    const anyway = () => store.apply(() => leaving(connection)).then(next);
    try {
      await withLock(connection.table, () => emptyOwnMessage(connection).then(anyway));
    } catch (error) {
      const answers = { "Try again": () => this.#leave(connection, next), "Leave anyway": anyway };
      this.#prompts.ask({ says: [faultOf(error).message, say("not_left")], answers });
    }
  }

  /** @param {Connection} connection */
  #link = ({ link }) => html`<a href=${link} target="_blank" rel="noreferrer">Open its channel</a>`;

  /** @param {string} table @param {string[]} chosen @param {(chosen: string[]) => unknown} choose */
  #choices(table, chosen, choose) {
    if (!playedAt(table).length) return null;
    /** @param {Event} event */
    const change = ({ currentTarget }) => {
      const ticked = /** @type {Element} */ (currentTarget).querySelectorAll(":checked");
      choose([...ticked].map((box) => /** @type {HTMLInputElement} */ (box).value));
    };
    return html`<p class="mr-channel__characters" @change=${change}>
      ${playedAt(table).map(
        (loaded) =>
          html`<label
            ><input
              type="checkbox"
              value=${loaded.record.id}
              .checked=${chosen.includes(loaded.record.id)}
            />${labelOf(loaded)}</label
          >`,
      )}
    </p>`;
  }

  #connectForm() {
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      const text = form.webhook.value;
      this.#prompts.run(async () => {
        await this.#prepare();
        const webhook = await python.call("channel.webhook", { text, api: config.discord });
        await this.#offerToJoin(webhook, { players: [] }, tableAt(this.table));
        form.reset();
      });
    };
    return html`<ol>
        ${say("steps")
          .split("\n")
          .map((step) => html`<li>${step}</li>`)}
      </ol>
      <form class="mr-paste" @submit=${submit}>
        <label class="mr-label" for=${this.uid}>The webhook’s address</label>
        <input id=${this.uid} name="webhook" type="text" autocomplete="off" spellcheck="false" />
        <button class="mr-button">Connect</button>
      </form>`;
  }

  /** @param {Connection} connection */
  #forGm(connection) {
    const { game, table, webhook, players = [] } = connection;
    const { message: gm = "", edited } = outboxOf(connection).own;
    if (gm && gm !== this.#invitation.gm) {
      const invitation = (this.#invitation = { gm, path: "" });
      const { public_id: id, name } = tableAt(table);
      python.call("channel.invitation", { game, webhook, gm, table: { id, name } }).then((path) => {
        invitation.path = path;
        this.draw();
      });
    }
    const [line, { path }] = [say("invitation"), this.#invitation];
    /** @param {string} message */
    const row = (message) => {
      const remove = () => {
        keepHeard(connection, message);
        updateConnection(connection, { players: players.filter((each) => each !== message) });
      };
      return html`<li>${heardIn(table)[message]?.names} ${smallButton("Remove", remove)}</li>`;
    };
    return html`${
        gm && path && edited
          ? html`<div class="mr-send">
              <p>${line}</p>
              ${sendCard({ line, path })}
            </div>`
          : null
      }
      ${note(say("accepting"))}
      <ul>
        ${players.map(row)}
      </ul>`;
  }

  /** @param {Connection} connection */
  #joined(connection) {
    const { table, name, characters: ticked, gm, revoked } = connection;
    const askToLeave = () => {
      const unposted = outboxOf(connection).posts.filter(isDue).length;
      const says = [
        say("leave"),
        revoked && say("not_left"),
        unposted && say("unposted", unposted),
      ].filter(Boolean);
      this.#prompts.ask({ says, answers: { "Yes, leave": () => this.#leave(connection) } });
    };
    /** @param {string[]} chosen */
    const choose = (chosen) => updateConnection(connection, { characters: chosen });
    return html`<p>
        ${say("joined", name)} ${this.#link(connection)}<br />
        ${smallButton("Leave", () => this.#prompts.run(askToLeave), "close")}
      </p>
      ${this.#choices(table, ticked, choose)}
      ${gm ? null : revoked ? this.#connectForm() : this.#forGm(connection)}`;
  }

  template() {
    const { connection } = this;
    return html`<details
      class="mr-fold mr-channel"
      aria-busy=${this.#prompts.busy}
      @toggle=${() => this.#prepare()}
    >
      <summary>
        Discord <small>${connection ? connection.name : "post rolls to your channel"}</small>
      </summary>
      ${this.#prompts.template()}
      <div ?hidden=${this.#prompts.isAsking}>
        ${connection ? this.#joined(connection) : [note(say("offer")), this.#connectForm()]}
        ${pasteCard()}
      </div>
    </details>`;
  }
}
customElements.define("moonrise-channel-setup", Setup);
