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
  opening: Answer;
}
