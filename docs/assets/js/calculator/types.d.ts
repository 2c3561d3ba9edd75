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
}

interface Answer extends View {
  inputs: Inputs;
  chance?: string;
  details: { id: string; title: string }[];
}

interface CalculatorSpec {
  id: string;
  game: string;
  page: string;
  fields: Field[];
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
  figures: [chance: string, value: string, detail: string, tone: string, exact: boolean][];
  label_of: number[];
  figure_of: number[];
}

interface Glance {
  chance: string;
  headline: HeadlineBlock;
}
