// The JSON that Python sends. rules/core/blocks.py defines it.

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
  mark?: string;
  burst?: boolean;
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
type Block =
  | HeadlineBlock
  | NoteBlock
  | FactsBlock
  | TableBlock
  | DiceBlock
  | ControlBlock
  | SectionBlock
  | ResultBlock
  | ChartBlock;

interface View {
  blocks: Block[];
  titles: Record<string, string>;
  pages: Record<string, string>;
}

interface Fault {
  message: string;
  code?: string;
  field?: string;
  overrule?: string;
  remedy?: Button;
  needs?: { count: number; sides: number; given: number[] };
}
