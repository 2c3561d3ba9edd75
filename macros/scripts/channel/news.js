// Players read each other seldom, so one with new cards marks the GM's message, which all read often.
// A mark is `~<message>-<news>` at the end of that message's link, where nobody sees it.
import { patiently, read, write } from "./discord.js";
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

/**
 * Two marks made at once can lose one, so this is also called whenever the GM's message is read.
 * @param {Connection} connection @param {string} [content] the GM's, if it has just been read
 */
export async function markNews(connection, content) {
  const { table, gm = "" } = connection;
  const { own: { message = "", news = "" } = {}, [gm]: theirs } = heardIn(table);
  const players = theirs?.players ?? [];
  if (!news || !players.includes(message) || theirs.gone) return;
  content ??= (await patiently(() => read(connection, gm))).content;
  const marked = withMarks(content, { ...marksIn(content), [message]: news }, players);
  if (marked !== content) await write(connection, { content: marked }, gm);
}
