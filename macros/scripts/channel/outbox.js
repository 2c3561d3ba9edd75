// All that play knows of a channel: what a step, or its Undo, adds to the outbox.
import { remembered } from "../storage/remembered.js";
import { hasLeft, markDelivered } from "../sharing/delivered.js";
import { connectionOf } from "./connection.js";

// A longer card fits in no message, so it is copied as on any other phone.
const LONGEST_CARD = 3000;

/** @param {string} game @param {OutboxChange["change"]} change @returns {OutboxChange[]} */
export function outboxChanges(game, change) {
  const connection = connectionOf(game);
  return connection && !connection.revoked ? [{ phone: connection.phone, change }] : [];
}

/**
 * @param {Outbox} outbox @param {Partial<Post> & {id: string}} about @param {PostVersion} version
 * @param {boolean} mayStart whether to make the post, if there is none
 */
export function addVersion({ posts }, about, version, mayStart = true) {
  let post = posts.find(({ id }) => id === about.id);
  if (!post && mayStart)
    posts.push((post = { ...about, at: Date.now(), versions: [], edition: 0 }));
  if (!post || post.versions.some(({ step }) => step === version.step)) return;
  post.versions.push(version);
  post.edition = Number(post.edition) + 1;
}

/**
 * What a step posts. A roll is public or private from its first throw, and so are its cards.
 * @param {string} game @param {string} character who acted, or ""
 * @param {StepResult} result @param {string | undefined} rollBefore the id of the roll that was in hand
 */
export function postsOfStep(game, character, { events, roll, cards = [] }, rollBefore) {
  const connection = connectionOf(game);
  const isCovered = connection && (!character || connection.characters.includes(character));
  const isNew = roll?.id !== rollBefore;
  const isPublic = roll ? (isNew ? isCovered && !connection.private : hasLeft(roll)) : isCovered;
  const posted = cards.filter(({ path }) => path.length < LONGEST_CARD);
  if (!isPublic || !(roll || posted.length)) return { changes: [], cards: [] };
  if (roll) markDelivered(roll.id);
  const step = events[0]?.id ?? "";
  const changes = outboxChanges(game, (outbox) => {
    if (roll) {
      const version = { step, line: roll.chat, threw: roll.threw };
      addVersion(outbox, { id: roll.id, character }, version, isNew);
    }
    for (const { id, line, path } of posted) addVersion(outbox, { id, path }, { step, line });
  });
  return { changes, cards: changes.length ? posted : [] };
}

/** @param {string} game @param {string | undefined} step the id of its first event @param {Way} way */
export const postsOfReversal = (game, step, way) =>
  outboxChanges(game, ({ posts }) => {
    for (const post of posts)
      for (const version of post.versions.filter((each) => each.step === step)) {
        version.undone = way === "undo";
        post.edition = Number(post.edition) + 1;
      }
  });

/** What each phone last said, by the id of its message. @param {string} game @returns {Record<string, LastHeard>} */
export const heardIn = (game) => remembered.get(`channel-heard:${game}`, {});

/** @param {string} game @param {string} character */
export const latestPostedRoll = (game, character) =>
  Object.values(heardIn(game)).findLast(({ rolls }) => rolls?.[character])?.rolls[character];
