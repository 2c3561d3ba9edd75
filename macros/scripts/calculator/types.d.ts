/** What Python is told of the character in use, with its name and any trouble in opening it. */
interface SheetInUse {
  character?: unknown;
  context?: PlayContext;
  name?: string;
  warning?: string;
}

/** What a link and the reader chose, and whether the rest is the page's example or the defaults. */
interface Origins {
  linked: Inputs;
  typed: Inputs;
  example: boolean;
  /** A what-if's changed numbers. Without them, the table's house rules apply. */
  changed_numbers?: Inputs;
  /** These say which of the sheet's things the reader means. */
  picked?: Inputs;
  /** What is linked was made for other limits, and may be moved to fit. */
  refits?: boolean;
}
