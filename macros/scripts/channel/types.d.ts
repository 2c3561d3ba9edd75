/** What another phone's message said when it was last read. */
interface LastHeard extends Partial<Heard> {
  text?: string;
  gone?: boolean;
}

interface Connection {
  game: string;
  table: string;
  /** This phone's id, which is new at each joining. */
  phone: string;
  webhook: Webhook;
  /** Looking the webhook up gives its `name`, and the `link` to its channel in Discord. */
  name?: string;
  link?: string;
  /** The address of the page where the phone joined. */
  page: string;
  characters: string[];
  /** The id of the GM's message. The GM's own phone has none. */
  gm?: string;
  /** On the GM's phone, the ids of the accepted players' messages. */
  players?: string[];
  private?: boolean;
  revoked?: boolean;
  /** The user has been asked whether to share each of these characters. */
  asked?: string[];
  /** The GM had accepted this phone, and no longer does. */
  dropped?: boolean;
  /** A GM's device that took over has a later term than the one that it `replaced`. */
  term?: number;
  replaced?: boolean;
  /** The device before this one had removed these characters, whose phones are not yet read. */
  removed?: string[];
}

interface PostVersion extends VersionToWord {
  step: string;
}

/** One message in the channel, as it should be. Its id is that of its roll or card. */
interface Post extends PostToWord {
  versions: PostVersion[];
  /** The post's line is already as Discord should have it. */
  worded?: boolean;
  /** The post needs sending whenever these two differ. */
  edition: number | string;
  sent?: number | string;
  /** A phone's own message has its card only once it has been edited. */
  edited?: boolean;
  /** An own message has the `text` that was last written, unless another device has `overwritten` it. */
  text?: string;
  overwritten?: string;
  notifies?: boolean;
  /** A request to make the post has left, and may have arrived. */
  tried?: boolean;
  /** Why Discord would not take the post. */
  refused?: string;
}

interface Outbox {
  posts: Post[];
  /** The message that this phone keeps up to date, and the id that it first had. */
  own: Post;
  since?: string;
}
