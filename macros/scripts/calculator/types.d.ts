/** What a character's sheet gives to a calculator. */
interface FromSheet extends Fitted {
  name?: string;
  revisions?: string;
  /** Whether the sheet has anything for this calculator, used or not. */
  relevant?: boolean;
  /** Every input that the sheet has, used or not. */
  given?: Inputs;
  /** Which of the sheet's things the inputs are for, where the reader has a choice. */
  picks?: Field[];
  /** What the sheet says of its inputs, where nothing is wrong. */
  remarks?: string[];
}

/** What a link and the reader chose, and whether the rest is the page's example or the defaults. */
interface Origins {
  linked: Inputs;
  typed: Inputs;
  example: boolean;
  /** A what-if's changed numbers. Without them, the table's house rules apply. */
  changed_numbers?: Inputs;
}

interface Glance {
  chance: string;
  headline: HeadlineBlock;
}
