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
  chooses?: string;
  copies?: boolean;
  hint?: string;
  primary?: boolean;
  die?: Die;
  suits?: Inputs;
  odds?: Question;
  likeliest?: boolean;
}

type Look = "meters" | "dice" | "choices" | "compact" | "list";

interface FormBlock {
  type: "form";
  name: string;
  fields: Field[];
  buttons: Button[];
  values: Inputs;
  look?: Look;
  live?: Action;
  belongs?: Inputs;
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
  look?: Look;
}
interface RowBlock {
  type: "row";
  name: string;
  character: string;
  title: string;
  summary: string;
  blocks: Block[];
  detail?: string;
  dice?: Die[];
  waiting?: string[];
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
  id: string;
  line: string;
  path: string;
  opens_here?: boolean;
}
interface ArrivalBlock {
  type: "arrival";
  code: string;
}
type ControlBlock = FormBlock | GroupBlock | TileBlock | RowBlock | SendBlock | ArrivalBlock;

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
  plays: "character" | "card" | "table" | "party";
  view: string;
  roller: string;
  whatIf: string | null;
  sheet: Omit<SheetSpec, "here"> | null;
  opening: PlayView;
}

interface PlayView extends View {
  seen: string;
}

/** A card that was made here. `path` is from the site's root. */
interface SentCard {
  id: string;
  kind: string;
  line: string;
  path: string;
  awaits?: string[];
}

interface PlayEvent {
  id?: string;
  kind: string;
  text: string;
  who?: string;
  roll?: string;
}

/** A roll as it stands after a step that made or changed it. */
interface RollReport {
  id: string;
  chat: string;
  threw: boolean;
}

interface PlayState {
  character: { kind: string; name: string } | null;
  roll: unknown;
  last_inputs?: Inputs;
  sent?: SentCard[];
}

interface TableRules {
  values: Inputs;
  rows: unknown[];
  /** House rules: each changed figure, by its name in `set.<figure>`. */
  numbers?: Inputs;
}

interface Change {
  state: PlayState;
  events: PlayEvent[];
}

interface StepResult extends Change {
  view: PlayView;
  roll?: RollReport;
  cards?: SentCard[];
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
  /** `asked` keeps the faces on screen. `ahead` are any that are tapped before Python replies. */
  | { name: "acting"; asked?: FacesWanted; ahead?: number[] }
  | { name: "needs faces"; asked: FacesWanted }
  | { name: "refused"; fault: Fault; place: Place; move?: Move }
  /** Undo waits for the player to accept that these cards cannot be called back. */
  | { name: "confirming undo"; cards: SentCard[]; place: Place };

type Way = "undo" | "redo";

/** What Undo or Redo would do next. */
interface Reversal {
  words: string;
  isRoll: boolean;
  /** The cards that the step made, and that have left the phone. */
  cardsGone: SentCard[];
  form?: FormUsed;
  run(): Promise<unknown>;
}

/** Where something was done: a block's key, then the keys of all that followed it. */
type Place = string[];

/** What the last change did. */
interface Notice {
  text: string;
  place: Place;
}

// From macros/finish/everyday_rolls.py, which says what each part holds.

interface SiteConfig {
  /** The file of each roller's everyday rolls, by the roller's id. */
  rolls?: Record<string, string>;
}

interface RollTable<Row> {
  by: string[];
  rows: Row | Record<string, unknown>;
}

interface NextThrow {
  throw: [count: number, sides: number];
}

interface PublishedRolls {
  action: string;
  fixed: Inputs;
  throws: RollTable<NextThrow>;
  dice: RollTable<Record<string, NextThrow | number[]>>;
  headlines: RollTable<{ shared: object; [total: number]: number }>;
  parts: object[];
  dice_row: DiceBlock;
}

/** The dice that a page has thrown, and as much of their result as was published. */
interface Thrown {
  shown: Die[];
  dice?: DiceBlock;
  headline?: HeadlineBlock;
}

interface EarlyRoll extends Thrown {
  id: number;
  form: string;
  action: Action;
  table: TableRules;
}
