// The only module that knows Discord's API. Requests go to the address that the site was built with.
import { Trouble } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { config } from "../page/site.js";
import { say, updateConnection } from "./state.js";

const GIVE_UP_MS = 15_000;
const [UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, OLD_MESSAGE_LIMIT, NEEDS_THREAD] = [
  10008, 10015, 30046, 220001,
];

/** Only "blocked" leaves it open whether Discord did what was asked. */
export class Failure extends Trouble {
  /** @param {"offline" | "blocked" | "busy" | "revoked" | "deleted" | "refused"} kind */
  constructor(kind, message = say(kind)) {
    super({ message });
    this.kind = kind;
  }
}

/** When each of Discord's waits ends, for every tab. @returns {Record<string, number>} */
const waits = () => remembered.get("channel-waits", {});

/** In milliseconds, before any request, or before an edit to this message. */
export const waitBefore = (message = "") =>
  Math.max(0, ...["all", message].map((key) => (waits()[key] ?? 0) - Date.now()));

/**
 * @param {Connection} connection @param {string} method @param {string} [message] its id
 * @param {ChannelMessage} [body]
 */
async function request(connection, method, message = "", body) {
  const { id, token, thread } = connection.webhook;
  if (connection.revoked) throw new Failure("revoked");
  if (!navigator.onLine) throw new Failure("offline");
  if (waitBefore(body && message)) throw new Failure("busy");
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
  if (response?.ok && /^\d+$/.test(reply?.id)) return reply;
  if (status === 429 || reply?.code === OLD_MESSAGE_LIMIT) {
    const key = reply?.code === OLD_MESSAGE_LIMIT ? message : "all";
    const until = Date.now() + 1000 * (Number(reply?.retry_after) || 30);
    remembered.set("channel-waits", { ...waits(), [key]: until });
    throw new Failure("busy");
  }
  // An error page that is not Discord's own says nothing about the webhook.
  if (!status || status < 400 || status >= 500 || !reply) throw new Failure("blocked");
  if (status === 401 || reply.code === UNKNOWN_WEBHOOK) {
    updateConnection(connection, { revoked: true });
    throw new Failure("revoked");
  }
  if (reply.code === UNKNOWN_MESSAGE) throw new Failure("deleted");
  throw new Failure(
    "refused",
    say(reply.code === NEEDS_THREAD ? "forum" : "refused", reply.message),
  );
}

/**
 * Waits out a 429, unless the wait is longer than someone who has tapped would bear.
 * @template T @param {() => Promise<T>} ask @returns {Promise<T>}
 */
export const patiently = (ask) =>
  ask().catch(async (error) => {
    if (error.kind !== "busy" || waitBefore() > GIVE_UP_MS) throw error;
    await new Promise((resolve) => setTimeout(resolve, waitBefore()));
    return patiently(ask);
  });

/** The webhook's name, and a link to its channel. @param {Connection} connection */
export async function lookUp(connection) {
  const { name, guild_id, channel_id } = await request(connection, "GET");
  const channel = connection.webhook.thread ?? channel_id;
  return { name: String(name), link: `https://discord.com/channels/${guild_id}/${channel}` };
}

/**
 * Post a message, or edit the one with this id.
 * @param {Connection} connection @param {ChannelMessage} body @param {string} [message]
 * @returns {Promise<string>} its id
 */
export const write = async (connection, body, message) =>
  (await request(connection, message ? "PATCH" : "POST", message, body)).id;

/**
 * The text that holds a phone's card; "" if that, or its whole message, has been removed.
 * @param {Connection} connection @param {string} message @returns {Promise<string>}
 */
export const readCard = (connection, message) =>
  request(connection, "GET", message).then(
    ({ embeds }) => String(embeds?.[0]?.description ?? ""),
    (error) => (error.kind === "deleted" ? "" : Promise.reject(error)),
  );
