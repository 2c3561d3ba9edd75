// What a browser stores. rules/saves.py has the parts that are also exported.

/** A character has no `kind`, as in every release. */
type DocumentKind =
  | "table"
  | "board"
  | "rolls"
  | "pins"
  | "imports"
  | "delivered"
  | "channel"
  | "webhook"
  | "outbox"
  | "last write"
  | "web storage";

/** Undo takes back changes to `state`, `table` and `closed`, and to nothing else. */
interface StoredDocument<State = any> {
  id: string;
  kind?: DocumentKind;
  game?: string;
  /** The table that it belongs to. A character with none is at its game's first table. */
  table?: string;
  state: State;
  undo?: HistoryEntry[];
  redo?: HistoryEntry[];
  /** A deleted document leaves a marker, so that other tabs can tell it from cleared storage. */
  deleted?: boolean;
  /** The store sets these: a new revision with each change, and the length of the log. */
  revision?: string;
  logged?: number;
}

type SavedParts = Pick<SavedCharacter, "version" | "changed" | "shared">;
interface StoredCharacter extends StoredDocument<PlayState>, SavedParts {
  game: string;
  undo: HistoryEntry[];
  /** The time at which it came to this browser orders namesakes. */
  arrived?: number;
  /** A deleted one that can be brought back has the id that it had, and when it went. */
  removed?: { id: string; at: number; replaced: boolean };
  /** The marker of a deleted one says that it was played here, and was no copy. */
  played?: boolean;
}

interface StoredTable extends StoredDocument<TableRules> {
  game: string;
  name: string;
  /** Cards call the table by this id. It is `joined` once that is the id of a GM's table. */
  public_id: string;
  joined?: boolean;
  closed?: boolean;
}

/** A table's rolls with no character: each page's in each tab, and those that Python has yet to play. */
interface StoredRolls extends StoredDocument<Record<string, PlayState>> {
  early: EarlyRoll[];
}

/** A document in memory. */
interface Loaded<Kind extends StoredDocument = StoredDocument> {
  record: Kind;
  log: LogEntry[];
  /** The database held this when the tab last read or wrote the document. */
  stored: { revision?: string; logged?: number } | null;
  /** This says why a character cannot be opened. It is undefined until Python has checked. */
  fault?: string | null;
}
type LoadedCharacter = Loaded<StoredCharacter>;

/** What a document is to become. */
interface DocumentChange {
  record: StoredDocument & Record<string, any>;
  log?: LogEntry[];
  /** The log is another one, not the stored one continued. */
  replaces?: boolean;
  unchecked?: boolean;
}

/** A character changes places with a slot among the deleted. `at` dates what was left live, if anything. */
type Swap = { id: string; slot: string; at?: number };

/** One document's part in a step, as Undo or Redo would restore it. */
interface HistoryEntry extends Omit<UndoEntry, "entry"> {
  table?: string;
  closed?: boolean;
  /** A character's entry points into its log. Any other document's holds what was `told`. */
  entry?: number;
  told?: Told;
  /** A step that was made away from a sheet names its page. */
  page?: string;
  swaps?: Swap[];
}
type Told = Omit<LogEntry, "at">;

/** One document's part in a step. With nothing `told`, it is kept but cannot be undone. */
interface Edit extends Pick<HistoryEntry, "told" | "form"> {
  record: StoredDocument;
  parts: Partial<Pick<HistoryEntry, "state" | "table" | "closed">>;
  /** The step also adds or deletes characters, as `adding` or `deleting` has worked out. */
  moves?: { changes: DocumentChange[]; swaps: Swap[] };
}

type Way = "undo" | "redo";

/** What Undo or Redo would do next. */
interface Reversal {
  /** The key changes whenever the step or any of its documents does. */
  key: string;
  words: string;
  isRoll: boolean;
  /** These cards were made by the step, and have left the phone. */
  cardsGone: SentCard[];
  form?: FormUsed;
  page?: string;
  run(): Promise<unknown>;
}

/** What every page must know before it paints. */
interface StoredSummary {
  tables: Record<string, { game: string; rules: TableRules }>;
  /** The table of each character who is played here. */
  tableOf: Record<string, string>;
  /** Some table has a Discord channel. */
  connected?: boolean;
  pins?: string[];
}
