// The message that this phone keeps up to date. The GM's can pass to another device.
import { characterAt, characters, forCard, playedAt } from "../characters/character-store.js";
import { root } from "../page/site.js";
import { python } from "../python/client.js";
import { isSame } from "../storage/values.js";
import { contextAt } from "../table/context.js";
import { boardOf, tableAt } from "../table/documents.js";
import { heardIn, keepHeard, updateConnection } from "./connection.js";
import { read, textOf } from "./discord.js";
import { marksIn, withMarks } from "./news.js";
import { blankOwnPost, outboxOf, updateOutbox } from "./outbox.js";
import { opened, sharedBy } from "./roster.js";
import { othersOf } from "./state.js";

const DAY_MS = 864e5;
// An edit that Discord has put off goes again at once, on the strength of a reading this recent.
const FRESH_MS = 10_000;

/** Each GM's last reading before an edit, by phone. @type {Record<string, {at: number, content?: string}>} */
const readings = {};

/** @param {Connection} connection */
const playedPosts = (connection) => outboxOf(connection).posts.filter((post) => !post.worded);

/** The edition changes with anything that the message rests on. @param {Connection} connection */
export function editionOf(connection) {
  const { table, players, characters: shared } = connection;
  const [heard, posts, { own }] = [heardIn(table), playedPosts(connection), outboxOf(connection)];
  return JSON.stringify([
    [own.message, own.overwritten, players, shared],
    [boardOf(table), tableAt(table)].map(({ revision }) => revision),
    characters(table).map(({ record }) => record.revision),
    othersOf(connection).map((message) => heard[message]?.news ?? Boolean(heard[message])),
    [posts.at(-1)?.message, posts.reduce((sum, post) => sum + Number(post.sent ?? 0), 0)],
    // Checks lapse by the day.
    Math.floor(Date.now() / DAY_MS),
  ]);
}

/** Starts a new message, for one that was deleted. @param {Connection} connection @param {string} message */
export async function postAnew(connection, message) {
  // The GM's message goes on naming the old one for a while.
  await keepHeard(connection, message, { gone: true });
  await updateOutbox(connection, (outbox) => {
    if (outbox.own.message === message) outbox.own = blankOwnPost();
  });
}

/**
 * Looks whether the message is still this phone's. Of two GM's devices, the later term wins.
 * @param {Connection} connection @returns {Promise<string | undefined>} its content, if it is
 */
export async function readOwn(connection) {
  const { message = "", text: written } = outboxOf(connection).own;
  const { content, text } = await read(connection, message);
  if (!text) return void (await postAnew(connection, message));
  if (!connection.players || text === written) return content;
  const { phone, term = 0 } = (await opened(connection, text)).heard;
  if (phone === connection.phone) return content;
  if (term >= (connection.term ?? 0))
    return void (await updateConnection(connection, { replaced: true }));
  if (written)
    await updateOutbox(connection, ({ own }) =>
      Object.assign(own, { text: "", overwritten: text }),
    );
  return content;
}

/** @param {Connection} connection @param {Post} own @returns {Promise<ChannelMessage | undefined>} nothing, if no edit is to be made */
export async function ownWording(connection, own) {
  const { game, table, phone, players, term = 0 } = connection;
  const context = {
    ...(await contextAt(table)),
    on_board: boardOf(table).state.sent,
    now: Date.now(),
  };
  const [others, known] = [othersOf(connection), heardIn(table)];
  const sheets = playedAt(table)
    .filter(({ record, fault }) => connection.characters.includes(record.id) && !fault)
    .map(forCard);
  const asked_about = others.flatMap((each) => [
    ...(known[each]?.cards ?? []).map(({ id }) => id),
    ...Object.keys(known[each]?.withdrawn ?? {}),
  ]);
  const removed = sharedBy(others, known).filter((id) => !characterAt(id));
  const [gm, posts] = [players && { players, term, removed }, playedPosts(connection)];
  const request = { game, site: root.href, phone, own, sheets, posts, asked_about, context, gm };
  /** @type {Publication} */
  const { message, heard } = await python.call("channel.publish", request);
  const said = { ...heard, text: textOf(message) };
  if (!isSame(said, known.own)) await keepHeard(connection, "own", said);
  if (own.edited && said.text === own.text) return;
  if (!players || !own.edited) return message;
  const last = readings[phone];
  if (!last?.content || performance.now() - last.at > FRESH_MS)
    readings[phone] = { content: await readOwn(connection), at: performance.now() };
  const { content } = readings[phone];
  if (content)
    return { ...message, content: withMarks(message.content, marksIn(content), players) };
}
