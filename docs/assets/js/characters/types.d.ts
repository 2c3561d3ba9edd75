// From rules/saves.py.

interface LogEntry {
  at: string;
  kind: string;
  lines: string[];
  undoes?: number;
}

interface SavedCharacter {
  id: string;
  game: string;
  state: PlayState;
  undo: { entry: number; state: PlayState }[];
  log: LogEntry[];
}

interface StoredCharacter extends Omit<SavedCharacter, "log"> {
  version: number;
  revision: string;
  logged: number;
  deleted?: boolean;
}
