// The only module that knows Discord's API. Requests go to the address that the site was built with.
import { Trouble } from "../python/client.js";
import { config } from "../page/site.js";
import { pause, pauseLeft } from "./pauses.js";
import { updateConnection } from "./connection.js";
import { say } from "./state.js";

const GIVE_UP_MS = 15_000;
const [UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, OLD_MESSAGE_LIMIT, ARCHIVED, NEEDS_THREAD] = [
  10008, 10015, 30046, 50083, 220001,
];
const SILENT = 4096;
// Anyone's post reopens an archived thread, so an edit is tried again after this long.
const ARCHIVED_SECONDS = 15;

/** Only "blocked" leaves it open whether Discord did what was asked. */
export class Failure extends Trouble {
  /**
   * @param {"offline" | "blocked" | "busy" | "archived" | "revoked" | "deleted" | "refused"} kind
   * @param {number} wait in milliseconds, before the request may be made again
   */
  constructor(kind, wait = 0, message = say(kind)) {
    super({ message });
    this.kind = kind;
    this.wait = wait;
  }
}

/** @param {Connection} connection */
export const isArchived = (connection) => pauseLeft(connection, "archived") > 0;

/**
 * How many milliseconds a request must wait. Reading, posting and editing are limited apart.
 * @param {Connection} connection @param {string} method @param {string} [message] its id
 */
export function waitBefore(connection, method, message = "") {
  const limits = ["all", method, ...(method === "PATCH" ? [message, "archived"] : [])];
  return Math.max(...limits.map((limit) => pauseLeft(connection, limit)));
}

/**
 * @param {Connection} connection @param {string} method @param {string} [message] its id
 * @param {object} [body]
 */
async function request(connection, method, message = "", body) {
  const { id, token, thread } = connection.webhook;
  const held = () =>
    new Failure(
      method === "PATCH" && isArchived(connection) ? "archived" : "busy",
      waitBefore(connection, method, message) || 1,
    );
  if (connection.revoked) throw new Failure("revoked");
  if (!navigator.onLine) throw new Failure("offline");
  if (waitBefore(connection, method, message)) throw held();
  const url = new URL(`${config.discord}/webhooks/${id}/${token}`);
  if (message) url.pathname += `/messages/${message}`;
  if (method === "POST") url.searchParams.set("wait", "true");
  if (thread && (message || body)) url.searchParams.set("thread_id", thread);
  const response = await fetch(url, {
    method,
    ...(body && {
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...body, allowed_mentions: { parse: [] } }),
    }),
    cache: "no-store",
    credentials: "omit",
    redirect: "error",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(GIVE_UP_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  const status = response?.status;
  const [left, resetAfter] = ["Remaining", "Reset-After"].map((name) =>
    parseFloat(response?.headers.get(`X-RateLimit-${name}`) ?? ""),
  );
  // Every phone shares the webhook's allowance, so a reader leaves the last request to another.
  if (left <= Number(method === "GET") && resetAfter) pause(connection, method, resetAfter);
  if (response?.ok && /^\d+$/.test(reply?.id)) {
    if (method === "POST" && isArchived(connection)) pause(connection, "archived", 0);
    return reply;
  }
  if (reply?.code === ARCHIVED) {
    pause(connection, "archived", ARCHIVED_SECONDS);
    throw held();
  }
  if (status === 429 || reply?.code === OLD_MESSAGE_LIMIT) {
    const isOld = reply?.code === OLD_MESSAGE_LIMIT;
    // Players hang back, each by a different time, so that the GM goes first and they do not collide.
    const extra =
      connection.gm && method !== "POST" ? (isOld ? 1 + 9 * Math.random() : Math.random()) : 0;
    const limit = isOld ? message : reply?.global === false ? method : "all";
    pause(connection, limit, (Number(reply?.retry_after) || resetAfter || 30) + extra);
    throw held();
  }
  // An error page that is not Discord's own says nothing about the webhook.
  if (!status || status < 400 || status >= 500 || !reply) throw new Failure("blocked");
  if (status === 401 || reply.code === UNKNOWN_WEBHOOK) {
    await updateConnection(connection, { revoked: true });
    throw new Failure("revoked");
  }
  if (reply.code === UNKNOWN_MESSAGE) throw new Failure("deleted");
  const why = say(reply.code === NEEDS_THREAD ? "forum" : "refused", reply.message);
  throw new Failure("refused", 0, why);
}

/**
 * Waits out a 429, unless the wait is longer than someone who has tapped would bear.
 * @template T @param {() => Promise<T>} ask @returns {Promise<T>}
 */
export const patiently = (ask) =>
  ask().catch(async (error) => {
    if (error.kind !== "busy" || error.wait > GIVE_UP_MS) throw error;
    await new Promise((resolve) => setTimeout(resolve, error.wait));
    return patiently(ask);
  });

/** The webhook's name, and a link to its channel. @param {Connection} connection */
export async function lookUp(connection) {
  const { name, guild_id, channel_id } = await request(connection, "GET");
  const channel = connection.webhook.thread ?? channel_id;
  return { name: String(name), link: `https://discord.com/channels/${guild_id}/${channel}` };
}

/**
 * Posts a message, or edits the one with this id. An edit with no `embeds` leaves them as they are.
 * @param {Connection} connection @param {Partial<ChannelMessage>} body @param {string} [message]
 * @returns {Promise<string>} its id
 */
export async function write(connection, { notifies, ...body }, message) {
  if (message) return (await request(connection, "PATCH", message, body)).id;
  return (await request(connection, "POST", "", { ...body, flags: notifies ? 0 : SILENT })).id;
}

/**
 * A message's `content`, and the `text` of its embeds, a line each. Both are "" if it was deleted.
 * @param {Connection} connection @param {string} message
 */
export async function read(connection, message) {
  /** @type {Partial<ChannelMessage>} */
  const { content = "", embeds = [] } = await request(connection, "GET", message).catch((error) =>
    error.kind === "deleted" ? {} : Promise.reject(error),
  );
  return { content, text: textOf({ embeds }) };
}

/** @param {Pick<ChannelMessage, "embeds">} message */
export const textOf = ({ embeds }) => embeds.map(({ description }) => description).join("\n");
