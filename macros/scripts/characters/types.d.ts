interface ManagerHost {
  uid: string;
  choose: (id: string) => void;
  draw: () => void;
  /** Stores whatever has been typed on the sheet. */
  saveEdits: () => Promise<void>;
}

/** Each button's task, by its label. One that is false is not offered. */
type Answers = Record<string, (() => unknown) | false>;

interface CharacterCard extends PublishedCharacter {
  game: string;
  state: PlayState;
}
