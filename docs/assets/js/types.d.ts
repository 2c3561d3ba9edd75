// The JSON that Python sends. rules/core/blocks.py and rules/core/inputs.py define it.

type Inputs = Record<string, string>;

interface FieldOption {
  value: string;
  label: string;
  group?: string;
  hint?: string;
  sides?: number;
  colour?: string;
}

interface Field {
  name: string;
  label: string;
  default: string | null;
  control: "text" | "number" | "toggle" | "buttons" | "picker" | "series";
  hint?: string;
  panel?: string;
  when?: [string, string[]];
  low?: number;
  high?: number;
  free?: boolean;
  options?: FieldOption[];
  ruling?: string;
}

interface SeriesField extends Field {
  item: Field;
  fewest: number;
  most: number;
  row: string;
  fresh: string;
}

interface Question {
  calculator: string;
  inputs: Inputs;
}

interface Cell {
  text: string;
  rule?: string;
  question?: Question;
  share?: number;
  best?: boolean;
}

interface Die {
  sides: number;
  face?: number;
  colour?: string;
  badge?: string;
  caption?: string;
  dropped?: boolean;
}

interface Action {
  type: string;
  values?: Inputs;
  overruled?: string[];
}

interface Button {
  label: string;
  action: Action;
  primary?: boolean;
  hint?: string;
  die?: Die;
  key?: string;
}

interface HeadlineBlock {
  type: "headline";
  value: string;
  label?: string;
  detail?: string;
  tone?: string;
  exact?: string;
}
interface NoteBlock {
  type: "note";
  text: string;
  rules?: string[];
  tone?: string;
  question?: Question;
}
interface FactsBlock {
  type: "facts";
  facts: [string, string][];
  title?: string;
}
interface TableBlock {
  type: "table";
  title: string;
  columns: string[];
  rows: Cell[][];
}
interface DiceBlock {
  type: "dice";
  dice: Die[];
  title?: string;
}
interface FormBlock {
  type: "form";
  name: string;
  fields: Field[];
  buttons: Button[];
  values: Inputs;
  title?: string;
  linked?: boolean;
}
interface SectionBlock {
  type: "section";
  name: string;
  title: string;
  blocks: Block[];
  summary?: string;
  opened?: boolean;
}
interface ResultBlock {
  type: "result";
  blocks: Block[];
  chat?: string;
}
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
}

type Block =
  | HeadlineBlock
  | NoteBlock
  | FactsBlock
  | TableBlock
  | DiceBlock
  | FormBlock
  | SectionBlock
  | ResultBlock
  | ChartBlock;

interface View {
  blocks: Block[];
  titles: Record<string, string>;
  pages: Record<string, string>;
}

interface Answer extends View {
  inputs: Inputs;
  chance?: string;
  details: { id: string; title: string }[];
}

interface Fault {
  message: string;
  field?: string;
  overrule?: string;
  needs?: { count: number; sides: number; given: number[] };
}

interface CalculatorSpec {
  id: string;
  game: string;
  page: string;
  fields: Field[];
  opening: Answer;
}

interface SheetSpec {
  kinds: FieldOption[];
  page: string;
  here: boolean;
  format: string;
  version: number;
  largest: number;
}

interface ToolSpec {
  id: string;
  game: string;
  page: string;
  advises: boolean;
  sheet: SheetSpec | null;
  opening: View;
}

interface PlayState {
  character: { kind: string; name: string } | null;
  roll: unknown;
}

interface Step {
  state: PlayState;
  events: { kind: string; text: string }[];
  view: View;
}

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

// What the build writes: macros/finish/whole_site.py and macros/finish/search_data.py.

interface PythonFile {
  url: string;
  size: number;
}

interface SiteConfig {
  build: string;
  lookup: string;
  worker: string;
  python: Record<string, PythonFile>;
  offline: boolean;
  games: string[];
}

interface LookupEntry {
  id: string;
  url: string;
  game: string;
  kind: string;
  title: string;
  text: string;
  standing?: string;
  facts?: [string, string][];
  more?: string;
  why?: string;
  aliases?: string[];
}

interface Window {
  /** Started by macros/finish/templates/head.html, with what it has said so far. */
  earlyPython?: { worker: Worker; heard: Event[] };
}
