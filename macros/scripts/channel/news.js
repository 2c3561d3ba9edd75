// Players read each other seldom, so one with new cards marks the GM's message, which all read often.
// A mark is `~<message>-<news>` at the end of that message's link, where nobody sees it. News that is
// not for everyone goes on with `_` and the last digits of each message whose phone should read it.
import { patiently, read, write } from "./discord.js";
import { outboxOf } from "./outbox.js";
import { heardIn } from "./connection.js";

/** Each marked phone's `news`, by the id of its message. @param {string} content @returns {Record<string, string>} */
export const marksIn = (content) =>
  Object.fromEntries([...content.matchAll(/~(\d+)-(\w+)/g)].map((mark) => mark.slice(1)));

/** @param {string} content @param {Record<string, string>} marks @param {string[]} players */
export const withMarks = (content, marks, players) =>
  content.replace(
    /(~\d+-\w+)*(?=>\))/,
    players.map((message) => (marks[message] ? `~${message}-${marks[message]}` : "")).join(""),
  );

/** @param {string} message */
const tagOf = (message) => `_${message.slice(-3)}`;

/** Says whether a phone's mark asks this one to read it. @param {string | undefined} mark @param {LastHeard | undefined} heard */
export function isNews(mark, heard, own = "") {
  const [news, isForSome] = mark?.split("_") ?? [];
  return news && news !== heard?.news && (!isForSome || mark?.includes(tagOf(own)));
}

/** @param {Record<string, LastHeard>} heard @param {string[]} players */
function markOf({ own: { news, cards = [], withdrawn = {} }, ...heard }, players) {
  const ids = cards.flatMap(({ awaits, content }) => awaits ?? Object(content.for).id ?? "");
  const phones = ids.map((id) =>
    players.findLast((each) => heard[each]?.rolls?.[id] !== undefined),
  );
  const isForAll = phones.includes(undefined) || Object.keys(withdrawn).length;
  return [news, ...(isForAll ? [] : new Set(phones.map((each = "") => tagOf(each))))].join("");
}

/**
 * Two marks made at once can lose one, so this is also called whenever the GM's message is read.
 * @param {Connection} connection @param {string} [content] the GM's, if it has just been read
 */
export async function markNews(connection, content) {
  const { table, gm = "" } = connection;
  const [{ own, [gm]: theirs }, { message = "", text }] = [
    heardIn(table),
    outboxOf(connection).own,
  ];
  const players = theirs?.players ?? [];
  // News is marked only once it is in this phone's message, for the others to find.
  if (!own?.news || own.text !== text || !players.includes(message) || theirs.gone) return;
  content ??= (await patiently(() => read(connection, gm))).content;
  const marked = withMarks(
    content,
    { ...marksIn(content), [message]: markOf(heardIn(table), players) },
    players,
  );
  if (marked !== content) await write(connection, { content: marked }, gm);
}
