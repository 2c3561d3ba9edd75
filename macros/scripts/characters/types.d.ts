// From rules/saves.py.

interface LogEntry {
  at: string;
  kind: string;
  lines: string[];
  undoes?: number;
  redoes?: number;
  id?: string;
  who?: string;
  roll?: string;
  line?: number;
  threw?: boolean;
  cards?: SentCard[];
}

interface FormUsed {
  name: string;
  values: Inputs;
}

/** What a backup holds besides characters. */
interface TableData {
  tables?: Record<string, TableRules>;
  boards?: Record<string, PlayState>;
  pins?: string[];
}

interface UndoEntry {
  entry: number;
  state: PlayState;
  joint?: { id: string; among: string[] };
  form?: FormUsed;
}

interface SavedCharacter {
  id: string;
  game: string;
  state: PlayState;
  undo: UndoEntry[];
  redo?: UndoEntry[];
  changed?: string;
  shared?: { at: string };
  log: LogEntry[];
}

// The browser's own.

interface StoredCharacter extends Omit<SavedCharacter, "log"> {
  version: number;
  revision: string;
  logged: number;
  /** When it came to this browser, which orders namesakes. */
  arrived?: number;
  /** A deleted one leaves a marker, so that other tabs can tell it from cleared storage. */
  deleted?: boolean;
  /** On a deleted one that can still be brought back: the id that it had, and when it went. */
  removed?: { id: string; at: number; replaced: boolean };
}

/** A character in memory. */
interface LoadedCharacter {
  record: StoredCharacter;
  log: LogEntry[];
  /** What the database held when this tab last read or wrote it. */
  stored: { revision: string; logged: number } | null;
  /** Why it cannot be opened; undefined until it has been checked. */
  fault?: string | null;
}

/** What a character is to become, unless it has changed since the revision that was `seen`. */
interface CharacterChange {
  record: Omit<StoredCharacter, "revision" | "logged">;
  log: LogEntry[];
  seen?: string;
  /** The log is another one, not the stored one continued. */
  replaces?: boolean;
  unchecked?: boolean;
}

interface CharacterStep {
  loaded: LoadedCharacter;
  state: PlayState;
  events: PlayEvent[];
  /** Only the character who acted has these. */
  roll?: RollReport;
  cards?: SentCard[];
  form?: FormUsed;
}

interface ManagerHost {
  uid: string;
  choose: (id: string) => void;
  draw: () => void;
  /** Stores whatever has been typed on the sheet. */
  saveEdits: () => Promise<void>;
}

/** From rules/character_cards.py. */
interface CharacterCard {
  game: string;
  version: number;
  id: string;
  at: string;
  state: PlayState;
  abridged?: boolean;
}
