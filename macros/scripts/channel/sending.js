// Empties a table's outbox, in order, and keeps this phone's own message up to date.
import { store } from "../storage/store.js";
import { faultOf, python } from "../python/client.js";
import { root } from "../page/site.js";
import { connectionOf, heardIn, stillJoined } from "./connection.js";
import { Failure, textOf, waitBefore, write } from "./discord.js";
import { withLock } from "./lock.js";
import { markNews } from "./news.js";
import { openConnection, outboxOf, updateOutbox } from "./outbox.js";
import { editionOf, ownWording, postAnew } from "./own-message.js";
import { changed, say, troubles } from "./state.js";

const LATE_MS = 60_000;
// Changes that come closer together than this share one edit of the phone's own message.
const MERGE_MS = 3000;
const [FIRST_RETRY_MS, SLOWEST_RETRY_MS] = [1000, 30_000];
// Far more than Undo can reach.
const MOST_KEPT = 200;

/** @type {Record<string, {timer?: number, sending?: Promise<void>, isBehind?: boolean, failures: number, editedAt: number}>} */
const senders = {};

/** @param {Post} post */
export const isDue = (post) => post.sent !== post.edition && !post.deleted;

/**
 * @param {Connection} connection @param {Post} post
 * @param {(post: Post) => Promise<ChannelMessage | undefined>} wording @param {() => boolean} isLost
 */
async function deliver(connection, post, wording, isLost) {
  const { id, message, tried, edition } = post;
  /** @param {Partial<Post>} parts */
  const note = (parts) =>
    updateOutbox(connection, (outbox) => {
      Object.assign([outbox.own, ...outbox.posts].find((each) => each.id === id) ?? {}, parts);
      outbox.since ??= outbox.own.message;
      outbox.posts = outbox.posts.filter(
        (each, place, all) => isDue(each) || all.length - place <= MOST_KEPT,
      );
    });
  const marks = message ? {} : { again: tried, late: Date.now() - post.at > LATE_MS };
  const body = await wording({ ...post, ...marks });
  if (isLost()) return;
  if (!body) return note({ sent: edition });
  // The try is stored first, since the tab may close before the reply comes.
  if (!message) await note({ ...marks, tried: true });
  const now = stillJoined(connection);
  if (!now || isLost()) return;
  try {
    const written = await write(now, body, message);
    // A long card's pointer holds the id of its own message, and so is added by an edit.
    const lacksPointer = !message && post.path && body.embeds.length;
    const text = id === "own" ? textOf(body) : undefined;
    await note({
      message: written,
      sent: lacksPointer ? 0 : edition,
      edited: Boolean(message),
      text,
    });
  } catch (error) {
    if (!(error instanceof Failure) || error.kind === "blocked") {
      // The edit may have been made, so the text that was written before it cannot be relied on.
      if (post.text) await note({ text: "" });
      throw error;
    }
    if (error.kind === "deleted" && message)
      await (id === "own" ? postAnew(connection, message) : note({ deleted: true }));
    else if (error.kind === "refused") await note({ tried, refused: error.message });
    else {
      if (!message) await note({ tried });
      throw error;
    }
  }
}

/** @param {Post} post @returns {Promise<ChannelMessage>} */
async function wordingOf(post) {
  if (!post.worded) return python.call("channel.message", { post, site: root.href });
  const mark = post.again ? `\n-# ${say("again")}` : "";
  return { content: post.versions[0].line + mark, embeds: [], notifies: post.notifies };
}

/**
 * @param {string} table @param {() => boolean} isLost whether another tab has taken the lock
 * @returns {Promise<number>} how long to wait before going on; 0 if all is sent
 */
async function sendAll(table, isLost) {
  const sender = senders[table];
  // The tab that last held the lock may have sent some.
  await store.refresh();
  for (let connection; !isLost() && (connection = openConnection(table));) {
    const [joined, heard] = [connection, heardIn(table)];
    const { own, posts } = structuredClone(outboxOf(connection));
    own.edition = editionOf(connection);
    // A device that has just taken over does not know who is owed what until it has read everyone.
    const owns = (connection.players ?? []).every((each) => heard[each]) ? [own] : [];
    const due = (own.message ? [...posts, ...owns] : [...owns, ...posts]).filter(
      (post) => isDue(post) && !post.refused,
    );
    // A page that is being hidden may get no later chance.
    const merging = document.hidden ? 0 : sender.editedAt + MERGE_MS - performance.now();
    /** @param {Post} post */
    const waitOf = (post) =>
      Math.max(
        waitBefore(joined, post.message ? "PATCH" : "POST", post.message),
        post === own && own.message ? merging : 0,
      );
    const next = due.find((post) => waitOf(post) <= 0);
    if (!next) return due.length && Math.max(1, Math.min(...due.map(waitOf)));
    await deliver(
      joined,
      next,
      next === own ? (post) => ownWording(joined, post) : wordingOf,
      isLost,
    );
    if (own.message && own.text !== outboxOf(joined).own.text) {
      sender.editedAt = performance.now();
      markNews(joined).catch(() => {});
    }
    sender.failures = 0;
    troubles.sending[table] = "";
  }
  return 0;
}

/** Safe to call at any time, in any number of tabs: one sends, and the rest wait their turn. @param {string} table */
export async function send(table) {
  const sender = (senders[table] ??= { failures: 0, editedAt: -Infinity });
  if (!connectionOf(table)) return;
  sender.isBehind = true;
  await (sender.sending ??= catchUp(table));
}

/** Any failure, the lock's included, leads to another try. @param {string} table */
async function catchUp(table) {
  const sender = senders[table];
  while (sender.isBehind) {
    sender.isBehind = false;
    clearTimeout(sender.timer);
    const wait = await withLock(table, (isLost) => sendAll(table, isLost)).catch((error) => {
      if (error.wait) return error.wait;
      if (error.name !== "AbortError") troubles.sending[table] = faultOf(error).message;
      return Math.min(FIRST_RETRY_MS * 2 ** sender.failures++, SLOWEST_RETRY_MS);
    });
    if (wait) sender.timer = window.setTimeout(() => send(table), wait);
    else troubles.sending[table] = "";
    changed();
  }
  sender.sending = undefined;
}
