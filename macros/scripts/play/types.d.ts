interface Action {
  type: string;
  seen?: string;
  values?: Inputs;
  overruled?: string[];
  stepped_from?: Inputs;
  [input: string]: unknown;
}

type Forecast = ForecastParts & View;

/** A step's result once the titles and pages that its view names have been added. */
interface StepResult extends BareStep {
  view: PlayView;
}

/** The browser logs some events of its own, which have only a kind and a text. */
type PlayEvent = Pick<StepEvent, "kind" | "text"> & Partial<StepEvent>;

interface SheetSpec extends GameSheet {
  /** Whether the whole sheet shows on this page. */
  here: boolean;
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
  /** `asked` keeps the faces on screen. `ahead` are the faces tapped before Python replies. */
  | { name: "acting"; asked?: FacesWanted; ahead?: number[] }
  | { name: "needs faces"; asked: FacesWanted }
  | { name: "refused"; fault: Fault; place: Place; move?: Move }
  /** Undo waits for the player to accept that these cards cannot be called back. */
  | { name: "confirming undo"; cards: SentCard[]; place: Place };

/** Where something was done: a block's key, then the keys of all that followed it. */
type Place = string[];

/** What the last change did. */
interface Notice {
  text: string;
  place: Place;
}

/** The dice that a page has thrown, and as much of their result as was published. */
interface Thrown {
  shown: Die[];
  dice?: DiceBlock;
  headline?: HeadlineBlock;
}

interface EarlyRoll extends Thrown {
  id: string;
  at: number;
  seat: Seat;
  form: string;
  action: Action;
  rules: TableRules;
  private: boolean;
}

/** A view on screen. Only one that Python has drawn for the stored state has a cache key. */
interface ShownView extends PlayView {
  cacheKey?: string;
  early?: EarlyRoll;
}

/** Who is playing which tool, and where. `owner` names a tab's page, for rolls with no character. */
interface Seat extends Pick<ToolSpec, "game" | "plays"> {
  tool: string;
  table: string;
  character: string;
  owner: string;
  card: string;
}
