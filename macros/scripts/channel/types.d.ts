// From macros/finish/whole_site.py and macros/pages/tool_spec.py.

interface SiteConfig {
  /** The address of Discord's API. */
  discord: string;
}

interface ToolSpec {
  joins: boolean;
}

// From rules/core/play/state.py.

interface PlayState {
  roll_tag?: { id: string } | null;
}

// From rules/bridge/channel.py.

interface Webhook {
  id: string;
  token: string;
  thread?: string;
}

interface ChannelMessage {
  content: string;
  embeds: { description: string }[];
}

/** What another phone's message said when it was last read. */
interface Heard {
  phone: string;
  message: string;
  names: string;
  players: string[] | null;
  cards: unknown[];
  rolls: Record<string, string>;
  text?: string;
  gone?: boolean;
}

interface WaitingCard {
  id: string;
  line: string;
  path: string;
  character: string;
}

// The browser's own.

interface Connection {
  game: string;
  /** New at each joining. */
  phone: string;
  webhook: Webhook;
  name: string;
  /** To the channel, in Discord. */
  link: string;
  /** The address of the page that it was made on. */
  page: string;
  characters: string[];
  /** The id of the GM's message. The GM's own phone has none. */
  gm?: string;
  /** On the GM's phone, the ids of the accepted players' messages. */
  players?: string[];
  private?: boolean;
  revoked?: boolean;
}

interface PostVersion {
  step: string;
  line: string;
  threw?: boolean;
  undone?: boolean;
}

/** One message in the channel, as it should be. */
interface Post {
  /** Of its roll or its card. */
  id: string;
  at: number;
  versions: PostVersion[];
  character?: string;
  path?: string;
  /** Its line is already as Discord should have it. */
  worded?: boolean;
  /** It needs sending whenever these two differ. */
  edition: number | string;
  sent?: number | string;
  /** Its id in the channel. */
  message?: string;
  /** A phone's own message has its card only once it has been edited. */
  edited?: boolean;
  /** A request to post it has left, and may have arrived. */
  tried?: boolean;
  again?: boolean;
  late?: boolean;
  deleted?: boolean;
  /** Why Discord would not take it. */
  refused?: string;
}

interface Outbox {
  posts: Post[];
  /** The message that this phone keeps up to date, and the id that it first had. */
  own: Post;
  since?: string;
}

/** A change to a connection's outbox, which is harmless to make twice. */
interface OutboxChange {
  phone: string;
  change: (outbox: Outbox) => void;
}
