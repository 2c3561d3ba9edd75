// From macros/pages/house_rules_spec.py.

interface HouseRulesSpec {
  game: string;
  title: string;
  /** The addresses of the what-if page, the list of house rules, and "Our table". */
  page: string;
  list: string;
  table: string | null;
  fields: Field[];
}

// From rules/bridge/house_rules.py.

interface MovedOdds {
  words: string;
  instead: string;
  page: string;
  inputs: Inputs;
  before: Cell;
  after: Cell;
}

interface RewordedRule {
  id: string;
  title: string;
  passages: [kind: "" | "removed" | "added", words: string][][];
}

interface WhatIfAnswer {
  changed_numbers: Inputs;
  summary: string;
  odds: MovedOdds[];
  rules: RewordedRule[];
}

interface Review {
  changed_numbers: Inputs;
  phrases: string[];
  failures: string[];
  notes: Record<string, [title: string, note: string]>;
}

interface StoredReview extends Review {
  /** The house rules as they were stored, and the build that checked them. */
  asked: Inputs;
  build: string;
}

interface TableOfChances {
  inputs: Record<string, [low: number, high: number, asked: number]>;
  cells: Cell[];
  others: string[];
}

// From rules/bridge/odds.py.

interface ChangedForm extends Pick<Review, "changed_numbers" | "phrases" | "failures"> {
  fields: Field[];
  picks: Field[];
  example: Inputs;
}
