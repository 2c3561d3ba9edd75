// From rules/core/calculator.py and rules/core/charts.py.

interface ChartSeries {
  name: string;
  shares: number[];
  texts: string[];
}

interface ChartBlock {
  type: "chart";
  title: string;
  axis: string;
  labels: (number | string)[];
  series: ChartSeries[];
  mark?: { at: number | string; text: string; onward: boolean };
  at_least?: ChartBlock;
}

interface Answer extends View {
  inputs: Inputs;
  chance?: string;
  roll?: Inputs;
  /** What to roll with a sheet that does not give all of the inputs named in `without`. */
  roll_instead?: { without: string[]; inputs: Inputs };
  details: { id: string; title: string }[];
}

/** From rules/core/sheet_inputs.py, with the name of the character. */
interface FromSheet {
  inputs: Inputs;
  notes: string[];
  name?: string;
  revisions?: string;
  /** Whether it has anything for this calculator, used or not. */
  relevant?: boolean;
  /** Every input that it has, used or not. */
  given?: Inputs;
  /** Which of its things the inputs are for, where the reader has a choice. */
  picks?: Field[];
  /** What it says of its inputs, where nothing is wrong. */
  remarks?: string[];
}

/** What a link and the reader chose, and whether the rest is the page's example or the defaults. */
interface Origins {
  linked: Inputs;
  typed: Inputs;
  example: boolean;
  /** Changed chances. Without this, the table's house rules apply. */
  changed_numbers?: Inputs;
}

// From macros/pages/calculator_spec.py.

interface Sibling {
  id: string;
  asks: string;
  page: string;
  takes: Record<string, { most: number; only?: string[]; between?: [number, number] }>;
}

interface CalculatorSpec {
  id: string;
  game: string;
  page: string;
  roller: string | null;
  what_if: string | null;
  fields: Field[];
  picks: Field[];
  belongs: Record<string, string>;
  replaces: Record<string, string>;
  fixed: string[];
  siblings: Sibling[];
  stand_in: ToolSpec | null;
  titles: Record<string, string>;
  opening: Answer;
}

// From macros/finish/everyday.py.

interface SiteConfig {
  everyday?: Record<string, string>;
}

interface Published {
  inputs: [name: string, usual: string | null, values: string[]][];
  labels: string[];
  chances: [chance: string, value: string, detail: string, tone: string, exact: boolean][];
  label_of: number[];
  chance_of: number[];
}

interface Glance {
  chance: string;
  headline: HeadlineBlock;
}
