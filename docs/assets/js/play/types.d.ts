// From rules/core/play/.

interface Action {
  type: string;
  seen?: string;
  values?: Inputs;
  overruled?: string[];
  stepped_from?: Inputs;
  [input: string]: unknown;
}

interface Button {
  label: string;
  action?: Action;
  fills?: Inputs;
  hint?: string;
  primary?: boolean;
  die?: Die;
  suits?: Inputs;
  odds?: Question;
  likeliest?: boolean;
}

interface FormBlock {
  type: "form";
  name: string;
  fields: Field[];
  buttons: Button[];
  values: Inputs;
  look?: "meters" | "dice" | "choices";
  live?: Action;
  forecast?: string;
  beside?: string[];
  rolls?: boolean;
  linked?: boolean;
}
interface GroupBlock {
  type: "group";
  name: string;
  title: string;
  blocks: Block[];
  summary?: string;
  copy_of?: string;
  at?: string;
}
interface TileBlock {
  type: "tile";
  name: string;
  title: string;
  summary: string;
  form: FormBlock;
  blocks: Block[];
}
interface SendBlock {
  type: "send";
  name: string;
  line: string;
  path: string;
}
interface ArrivalBlock {
  type: "arrival";
  code: string;
}
type ControlBlock = FormBlock | GroupBlock | TileBlock | SendBlock | ArrivalBlock;

interface Forecast extends View {
  chances?: Inputs;
  marks?: Inputs;
  values?: Inputs;
}

interface SheetSpec {
  kinds: FieldOption[];
  fields: Field[];
  page: string;
  /** Whether the whole sheet shows here. */
  here: boolean;
  format: string;
  version: number;
  largest: number;
}

interface ToolSpec {
  id: string;
  game: string;
  plays: "character" | "card" | "table";
  view: string;
  roller: string;
  sheet: Omit<SheetSpec, "here"> | null;
  opening: PlayView;
}

interface PlayView extends View {
  seen: string;
}

interface PlayState {
  character: { kind: string; name: string } | null;
  roll: unknown;
  sent?: { id: string }[];
}

interface TableRules {
  values: Inputs;
  rows: unknown[];
  /** House rules: each changed figure, by its name in `set.<figure>`. */
  numbers?: Inputs;
}

interface Change {
  state: PlayState;
  events: { kind: string; text: string }[];
}

interface StepResult extends Change {
  view: PlayView;
  others?: Record<string, Change>;
  table?: TableRules;
}

/** A tap on its way to Python. `form` names the form that it was made in. */
interface Move {
  form: string;
  action: Action;
  faces: string | null;
}

interface FacesWanted {
  move: Move;
  fault: Fault;
  typed: string;
  wrong?: Fault;
}

type Phase =
  | { name: "opening" }
  | { name: "idle" }
  /** `asked` keeps the faces on screen, with any that are tapped before Python replies. */
  | { name: "acting"; asked?: FacesWanted; early?: number[] }
  | { name: "needs faces"; asked: FacesWanted }
  | { name: "refused"; fault: Fault; place: Place; move?: Move };

/** Where something was done: a block's key, then the keys of all that followed it. */
type Place = string[];

/** What the last change did, and the way to take it back or do it again. */
interface Notice {
  text: string;
  place: Place;
  way?: "undo" | "redo";
}
