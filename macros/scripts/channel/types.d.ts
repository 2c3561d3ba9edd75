/** What another phone's message said when it was last read. */
interface LastHeard extends Heard {
  text?: string;
  gone?: boolean;
}

interface Connection {
  game: string;
  table: string;
  /** This phone's id, which is new at each joining. */
  phone: string;
  webhook: Webhook;
  name: string;
  /** The address of the channel, in Discord. */
  link: string;
  /** The address of the page where the phone joined. */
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
  /** The id of the post's roll or card. */
  id: string;
  at: number;
  versions: PostVersion[];
  character?: string;
  path?: string;
  /** The post's line is already as Discord should have it. */
  worded?: boolean;
  /** The post needs sending whenever these two differ. */
  edition: number | string;
  sent?: number | string;
  /** The id that Discord gave the post. */
  message?: string;
  /** A phone's own message has its card only once it has been edited. */
  edited?: boolean;
  /** A request to make the post has left, and may have arrived. */
  tried?: boolean;
  again?: boolean;
  late?: boolean;
  deleted?: boolean;
  /** Why Discord would not take the post. */
  refused?: string;
}

interface Outbox {
  posts: Post[];
  /** The message that this phone keeps up to date, and the id that it first had. */
  own: Post;
  since?: string;
}
