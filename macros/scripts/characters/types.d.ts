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
