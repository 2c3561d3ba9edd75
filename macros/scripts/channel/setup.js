// <moonrise-channel-setup>: connecting, joining from an invitation, accepting players, and leaving.
import { html } from "lit-html";
import { characterStore, currentId, labelOf } from "../characters/character-store.js";
import { deleteOutbox } from "../characters/database.js";
import { Prompts } from "../characters/prompts.js";
import { newId } from "../characters/record-store.js";
import { faultOf, python, Trouble } from "../python/client.js";
import { remembered, thisTab } from "../storage/remembered.js";
import { deliveries } from "../sharing/delivered.js";
import { openCard, pasteCard } from "../sharing/paste.js";
import { sendCard } from "../sharing/send.js";
import { config } from "../page/site.js";
import { smallButton } from "../view/parts.js";
import { lookUp, patiently, read, write } from "./discord.js";
import { ChannelElement, note } from "./drawn.js";
import { withLock } from "./lock.js";
import { heardIn } from "./outbox.js";
import { checked, takeIn } from "./reading.js";
import { isDue, send } from "./sending.js";
import { changed, keepHeard, learnWords, outboxes, say, updateConnection } from "./state.js";

/** @param {string} name of a sentence */
const refusal = (name) => new Trouble({ message: say(name) });

/** Takes this phone's sheets out of the channel. @param {Connection} connection */
async function emptyOwnMessage(connection) {
  const message = outboxes[connection.game]?.own.message;
  const body = { content: say("left"), embeds: [] };
  const empty = () => patiently(() => write(connection, body, message));
  if (!message) return;
  await empty().catch(async (error) => {
    // Only a post reopens an archived thread.
    if (error.kind === "archived") await patiently(() => write(connection, body)).then(empty);
    else if (!["deleted", "revoked"].includes(error.kind)) throw error;
  });
}

/** @param {Connection} connection */
async function forget({ game, phone }) {
  for (const key of ["channel", "channel-heard"]) remembered.set(`${key}:${game}`, null);
  delete outboxes[game];
  changed();
  await deleteOutbox(phone);
}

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
    return (this.#ready ??= characterStore.ready().then(learnWords));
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
      const { webhook, gm } = opened.invitation;
      const { connection } = this;
      if (
        connection?.webhook.token === webhook.token &&
        connection?.webhook.thread === webhook.thread
      ) {
        // Only the GM's newer message is news.
        if (connection?.gm && connection.gm !== gm) return this.#offerPhone(gm);
        throw refusal("already");
      }
      const answers = { Connect: () => this.#offerToJoin(webhook, { gm }) };
      this.#prompts.ask({ says: [say("invited")], answers });
    });
  }

  /** @param {Webhook} webhook @param {Pick<Connection, "gm" | "players">} role */
  async #offerToJoin(webhook, role) {
    if (!isSecureContext) throw refusal("insecure");
    const { game } = this;
    const page = location.pathname;
    const characters = this.#played
      .map(({ record }) => record.id)
      .filter((id) => id === currentId(game));
    const draft = { game, phone: newId(), webhook, page, name: "", link: "", characters, ...role };
    Object.assign(draft, await patiently(() => lookUp(draft)));
    const join = () => {
      remembered.set(`channel:${game}`, draft);
      changed();
      send(game);
    };
    this.#prompts.ask({
      says: [
        html`${say("found", draft.name)} ${this.#link(draft)}`,
        say("terms"),
        this.connection && say("replaces"),
        role.gm && !this.#played.length && say("no_characters"),
      ].filter(Boolean),
      shows: this.#choices(characters, (chosen) => (draft.characters = chosen)),
      answers: { Join: () => this.#leave(join) },
    });
  }

  /** The link only points to a message. What that holds is read from the channel. @param {string} message */
  async #offerPhone(message) {
    const { connection, game } = this;
    if (!connection) throw refusal("not_joined");
    if (message === outboxes[game]?.own.message) throw refusal("own_link");
    const { text } = await patiently(() => read(connection, message));
    if (!text) throw refusal("not_there");
    // A card that is too long for a message's own words is pointed to in the same way.
    const path = await python.call("saves.find_card", { text: text.split("\n")[0] });
    if (`/${path}`.includes("/card/#")) return openCard(path);
    const { heard } = await checked(connection, text);
    if (connection.gm && !heard.players) throw refusal("for_gm");
    const accept = async () => {
      const known = heardIn(game);
      const { gm, players = [] } = this.connection ?? connection;
      const rest = players.filter((each) => each !== message && known[each]?.phone !== heard.phone);
      if (rest.length >= 12) throw refusal("full");
      await takeIn(connection, message, text);
      updateConnection(connection, gm ? { gm: message } : { players: [...rest, message] });
      for (const old of gm ? [gm] : players)
        if (![...rest, message].includes(old)) keepHeard(connection, old);
      send(game);
    };
    const says = [say(connection.gm ? "follow" : "accept", heard.names)];
    this.#prompts.ask({ says, answers: { Accept: accept } });
  }

  /** Leaves the channel, if this phone is in one, and then does `next`. @param {() => unknown} [next] */
  async #leave(next) {
    const { connection } = this;
    if (!connection) return next?.();
    const anyway = () => forget(connection).then(next);
    try {
      await withLock(connection.game, () => emptyOwnMessage(connection).then(anyway));
    } catch (error) {
      const answers = { "Try again": () => this.#leave(next), "Leave anyway": anyway };
      this.#prompts.ask({ says: [faultOf(error).message, say("not_left")], answers });
    }
  }

  get #played() {
    return characterStore
      .list()
      .filter(({ record }) => record.game === this.game && !record.shared);
  }

  /** @param {Connection} connection */
  #link = ({ link }) => html`<a href=${link} target="_blank" rel="noreferrer">Open its channel</a>`;

  /** @param {string[]} chosen @param {(chosen: string[]) => unknown} choose */
  #choices(chosen, choose) {
    if (!this.#played.length) return null;
    /** @param {Event} event */
    const change = ({ currentTarget }) => {
      const ticked = /** @type {Element} */ (currentTarget).querySelectorAll(":checked");
      choose([...ticked].map((box) => /** @type {HTMLInputElement} */ (box).value));
    };
    return html`<p class="mr-channel__characters" @change=${change}>
      ${this.#played.map(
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
        await this.#offerToJoin(webhook, { players: [] });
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
    const { game, webhook, players = [] } = connection;
    const { message: gm = "", edited } = outboxes[game]?.own ?? {};
    if (gm && gm !== this.#invitation.gm) {
      const invitation = (this.#invitation = { gm, path: "" });
      python.call("channel.invitation", { game, webhook, gm }).then((path) => {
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
        send(game);
      };
      return html`<li>${heardIn(game)[message]?.names} ${smallButton("Remove", remove)}</li>`;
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
    const { game, name, characters, gm, revoked } = connection;
    const askToLeave = () => {
      const unposted = outboxes[game]?.posts.filter(isDue).length;
      const says = [
        say("leave"),
        revoked && say("not_left"),
        unposted && say("unposted", unposted),
      ].filter(Boolean);
      this.#prompts.ask({ says, answers: { "Yes, leave": () => this.#leave() } });
    };
    /** @param {string[]} chosen */
    const choose = (chosen) => {
      updateConnection(connection, { characters: chosen });
      send(game);
    };
    return html`<p>
        ${say("joined", name)} ${this.#link(connection)}<br />
        ${smallButton("Leave", () => this.#prompts.run(askToLeave), "close")}
      </p>
      ${this.#choices(characters, choose)}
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
