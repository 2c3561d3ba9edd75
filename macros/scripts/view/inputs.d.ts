// From rules/core/inputs.py.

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
