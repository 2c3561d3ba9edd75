// <moonrise-channel-setup>: connecting, joining from an invitation, accepting players, and leaving.
import { html } from "lit-html";
import { idsOf, labelOf, playedAt } from "../characters/character-store.js";
import { Prompts } from "../characters/prompts.js";
import { store } from "../storage/store.js";
import { isSame, newId } from "../storage/values.js";
import { blankTable } from "../table/blanks.js";
import { isBlank, joinedTo, nameOfTable, tableAt, tablesOf } from "../table/documents.js";
import { chooseTable, currentId } from "../table/in-use.js";
import { faultOf, python, Trouble } from "../python/client.js";
import { thisTab } from "../storage/remembered.js";
import { deliveries } from "../sharing/delivered.js";
import { isForCardPage, openCard, pasteCard } from "../sharing/paste.js";
import { sendCard } from "../sharing/send.js";
import { config } from "../page/site.js";
import { smallButton } from "../view/parts.js";
import { lookUp, patiently, read, write } from "./discord.js";
import { ChannelElement, note } from "./drawn.js";
import { withLock } from "./lock.js";
import { connectionOf, heardIn, joining, leaving, updateConnection } from "./connection.js";
import { addVersion, outboxChanges, outboxOf } from "./outbox.js";
import { readOwn } from "./own-message.js";
import { inheritanceFrom, inheriting, keepNews, opened, replacedBy } from "./roster.js";
import { isDue } from "./sending.js";
import { learnWords, say } from "./state.js";

/** @param {string} name of a sentence */
const refusal = (name) => new Trouble({ message: say(name) });

/** @param {Connection} connection @param {string} message */
async function textIn(connection, message) {
  const { text } = await patiently(() => read(connection, message));
  if (!text) throw refusal("not_there");
  return text;
}

/** Takes this phone's sheets out of the channel. @param {Connection} connection */
async function emptyOwnMessage(connection) {
  const { message, edited } = outboxOf(connection).own;
  const body = { content: say("left"), embeds: [] };
  // Another device may have taken over the GM's message.
  const isOwn = async () => !connection.players || !edited || readOwn(connection);
  const empty = () => patiently(async () => (await isOwn()) && write(connection, body, message));
  if (!message || connection.replaced) return;
  await empty().catch(async (error) => {
    // Only a post reopens an archived thread.
    if (error.kind === "archived") await patiently(() => write(connection, body)).then(empty);
    else if (!["deleted", "revoked"].includes(error.kind)) throw error;
  });
}

class Setup extends ChannelElement {
  #prompts = new Prompts(this);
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
      const card = await python.call("channel.open_card", { game: this.game, text });
      return card.message ? this.#offerPhone(card.message) : this.#offerInvitation(card.invitation);
    });
  }

  /** An invitation from a second group must not take over the first one's table. @param {Invitation} invitation */
  #offerInvitation({ webhook, gm, table: label }) {
    const [{ game }, tables] = [this, tablesOf(this.game)];
    const joined = tables.find(({ id }) => isSame(connectionOf(id)?.webhook, webhook));
    const known = joined ?? tables.find(({ public_id }) => public_id === label?.id);
    if (known) chooseTable(game, known.id);
    const connection = joined && connectionOf(joined.id);
    if (joined && connection) {
      // Only the GM's newer message is news.
      if (![undefined, gm].includes(connection.gm)) return this.#offerPhone(gm);
      const takeOver = () => this.#offerTakeover({ ...connection, gm }, joined, label);
      if (connection.replaced) return takeOver();
      return this.#prompts.ask({
        says: [say("already")],
        answers: { "I am the GM": !!connection.gm && takeOver },
      });
    }
    /** @param {StoredTable} table */
    const at = (table) => () => this.#offerToJoin(webhook, { gm }, table, label);
    const mine = known ?? tableAt(this.table);
    const isTaken = tables[1] || mine.joined || this.connection || !isBlank(mine.state);
    const says = [say("invited")];
    if (known || !isTaken) return this.#prompts.ask({ says, answers: { Connect: at(mine) } });
    const another = { ...blankTable(newId(), game), name: label?.name || "New table" };
    const instead = `Connect “${nameOfTable(mine)}” instead`;
    this.#prompts.ask({
      says,
      answers: { "Join as a new table": at(another), [instead]: at(mine) },
    });
  }

  /**
   * @param {Webhook} webhook @param {Pick<Connection, "gm" | "players">} role
   * @param {StoredTable} at @param {TableLabel} [label] the GM's table
   */
  async #offerToJoin(webhook, role, at, label) {
    if (!isSecureContext) throw refusal("insecure");
    const [{ game, id: table }, page] = [at, location.pathname];
    const played = idsOf(playedAt(table));
    const ticked = connectionOf(table)?.characters ?? played.filter((id) => id === currentId(game));
    const known = { game, table, phone: newId(), webhook, page, characters: ticked, ...role };
    const draft = { ...known, asked: played, ...(await patiently(() => lookUp(known))) };
    this.#prompts.ask({
      says: [
        html`${say("found", draft.name)} ${this.#link(draft)}`,
        say("terms"),
        connectionOf(table) && say("replaces"),
        role.gm && !playedAt(table).length && say("no_characters"),
      ],
      shows: this.#choices(table, ticked, (chosen) => (draft.characters = chosen)),
      answers: {
        Join: () => this.#join(draft, at, label),
        "I am the GM": !!role.gm && (() => this.#offerTakeover(draft, at, label)),
      },
    });
  }

  /**
   * @param {Connection} connection @param {StoredTable} at @param {TableLabel} [label]
   * @param {(table: StoredTable) => DocumentChange[]} [besides] stored with the connection
   */
  #join(connection, at, label, besides = () => []) {
    return this.#leave(connectionOf(at.id), async () => {
      await store.apply(() => {
        const mine = store.get(at.id) ?? at;
        const record = label ? joinedTo(mine, label) : mine;
        return [{ record }, ...joining(connection), ...besides(record)];
      });
      chooseTable(at.game, at.id);
    });
  }

  /**
   * Any holder of a webhook can edit the GM's message, so this device writes it from now on, and
   * the players read on as before.
   * @param {Connection} invited @param {StoredTable} at @param {TableLabel} [label]
   */
  async #offerTakeover({ gm = "", replaced, dropped, ...invited }, at, label) {
    const readGm = async () => (await opened(invited, await textIn(invited, gm))).heard;
    const takeOver = async () => {
      const heard = await readGm();
      const { cards, rules } = await inheritanceFrom(invited, heard);
      const players = (heard.players ?? []).filter(
        (each) => each !== outboxOf(invited).own.message,
      );
      const term = (heard.term ?? 0) + 1;
      const connection = { ...invited, phone: newId(), players, term, removed: heard.removed };
      await this.#join(connection, at, label, (table) => [
        ...(rules ? [{ record: { ...table, state: rules, undo: [], redo: [] } }] : []),
        ...inheriting(at.id, cards),
        ...outboxChanges(connection, (outbox) => {
          Object.assign(outbox, { since: gm, own: { ...outbox.own, message: gm, edited: true } });
          const [id, line] = [newId(), say("taken_over")];
          addVersion(outbox, { id, worded: true, notifies: true }, { step: id, line });
        }),
      ]);
    };
    const says = [say("take_over"), !(await readGm()).rules_card && say("rules_stay")];
    this.#prompts.ask({ says, answers: { "Take over": takeOver } });
  }

  /** The link only points to a message. What that holds is read from the channel. @param {string} message */
  async #offerPhone(message) {
    const { connection } = this;
    if (!connection || connection.replaced) throw refusal("not_joined");
    if (message === outboxOf(connection).own.message) throw refusal("own_link");
    const text = await textIn(connection, message);
    // A card that is too long for a message's own words is pointed to in the same way.
    const path = await python.call("saves.find_card", { text: text.split("\n")[0] });
    if (isForCardPage(path)) return openCard(path);
    const { heard, sheets } = await opened(connection, text);
    if (connection.gm && !heard.players) throw refusal("for_gm");
    const accept = () => {
      const now = this.connection ?? connection;
      const drops = replacedBy(now, message, heard);
      const rest = now.players?.filter((each) => ![message, ...drops].includes(each)) ?? [];
      if (rest.length >= 12) throw refusal("full");
      return keepNews(now, { message, said: { ...heard, text }, sheets, accepts: true, drops });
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
      const remove = () => keepNews(connection, { drops: [message] });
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
    const { table, name, characters: ticked, gm, revoked, replaced } = connection;
    const askToLeave = () => {
      const unposted = outboxOf(connection).posts.filter(isDue).length;
      const says = [
        say("leave"),
        revoked && say("not_left"),
        unposted && say("unposted", unposted),
      ];
      this.#prompts.ask({ says, answers: { "Yes, leave": () => this.#leave(connection) } });
    };
    /** @param {string[]} chosen */
    const choose = (chosen) => updateConnection(connection, { characters: chosen });
    return html`<p>
        ${say("joined", name)} ${this.#link(connection)}<br />
        ${this.#prompts.button("Leave", askToLeave, "close")}
      </p>
      ${this.#choices(table, ticked, choose)}
      ${gm || replaced ? null : revoked ? this.#connectForm() : this.#forGm(connection)}`;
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
