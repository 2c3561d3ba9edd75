// All that play knows of a channel: what a step, or its Undo, adds to the outbox.
import { delivering } from "../sharing/delivered.js";
import { store } from "../storage/store.js";
import { connectionOf, heardIn, stillJoined } from "./connection.js";

// A longer card fits in no message, so it is copied as on any other phone.
const LONGEST_CARD = 3000;

/** The channel's scripts set this once they have loaded. @type {{beforeCard?: (table: string) => Promise<void>}} */
export const hooks = {};

/** @returns {Post} */
export const blankOwnPost = () => ({ id: "own", at: 0, versions: [], edition: 0 });

/** @param {Connection} connection @returns {Outbox} */
export function outboxOf({ phone }) {
  const id = `outbox:${phone}`;
  return store.get(id) ?? { id, kind: "outbox", posts: [], own: blankOwnPost() };
}

/** @param {Connection | null} connection @param {(outbox: Outbox) => void} change @returns {DocumentChange[]} */
export function outboxChanges(connection, change) {
  if (!connection) return [];
  const outbox = structuredClone(outboxOf(connection));
  change(outbox);
  return [{ record: /** @type {any} */ (outbox) }];
}

/** @param {Connection} connection @param {(outbox: Outbox) => void} change */
export const updateOutbox = (connection, change) =>
  store.apply(() => outboxChanges(stillJoined(connection), change));

/** Gives a table's connection, if anything can be posted through it. @param {string} table */
export function openConnection(table) {
  const connection = connectionOf(table);
  return connection?.revoked || connection?.replaced ? null : connection;
}

/**
 * @param {Outbox} outbox @param {Partial<Post> & {id: string}} about @param {PostVersion} version
 * @param {boolean} mayStart whether to make the post, if there is none
 */
export function addVersion({ posts }, about, version, mayStart = true) {
  let post = posts.find(({ id }) => id === about.id);
  if (!post && mayStart)
    posts.push((post = { at: Date.now(), ...about, versions: [], edition: 0 }));
  if (!post || post.versions.some(({ step }) => step === version.step)) return;
  post.versions.push(version);
  post.edition = Number(post.edition) + 1;
}

/**
 * Gives what a step posts, or null if it is private. A roll is public or private from its first
 * throw, and so are its cards.
 * @param {string} table @param {string} character who acted, or "" @param {StepResult} result
 * @param {string | undefined} rollBefore the id of the roll that was in hand @param {EarlyRoll} [early]
 */
export function postsOfStep(table, character, result, rollBefore, early) {
  const [connection, { events, roll, cards = [], announcement }] = [connectionOf(table), result];
  if (!connection) return [];
  const isCovered = !character || connection.characters.includes(character);
  const isNew = roll?.id !== rollBefore;
  const wasPosted = outboxOf(connection).posts.some(({ id }) => id === roll?.id);
  const isHidden = (roll || announcement) && (early ?? connection).private;
  if (!(roll && !isNew ? wasPosted : isCovered && !isHidden)) return null;
  const posted = cards.filter(({ path }) => path.length < LONGEST_CARD);
  if (!openConnection(table) || !(roll || posted.length || announcement)) return [];
  const step = events[0]?.id ?? "";
  const changes = outboxChanges(connection, (outbox) => {
    if (roll) {
      const version = { step, line: roll.chat, threw: roll.threw };
      addVersion(outbox, { id: roll.id, character, at: early?.at ?? Date.now() }, version, isNew);
    }
    if (announcement) addVersion(outbox, { id: step }, { step, line: announcement });
    for (const { id, line, path } of posted) addVersion(outbox, { id, path }, { step, line });
  });
  return [...changes, ...delivering(posted.map(({ id }) => id))];
}

/** @param {string} table @param {(Told | undefined)[]} told the step's parts @param {Way} way */
export const postsOfReversal = (table, told, way) =>
  outboxChanges(openConnection(table), ({ posts }) => {
    for (const post of posts)
      for (const version of post.versions.filter(({ step }) =>
        told.some((each) => each?.id === step),
      )) {
        version.undone = way === "undo";
        post.edition = Number(post.edition) + 1;
      }
  });

/** @param {string} table @param {string} character */
export const latestPostedRoll = (table, character) =>
  Object.values(heardIn(table)).findLast((heard) => heard?.rolls?.[character])?.rolls?.[character];
