// From rules/core/play/.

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

interface FormBlock {
  type: "form";
  name: string;
  fields: Field[];
  buttons: Button[];
  values: Inputs;
  title?: string;
  linked?: boolean;
}

interface SheetSpec {
  kinds: FieldOption[];
  fields: Field[];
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
