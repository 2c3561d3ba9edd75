// From macros/finish/search_data.py.

interface LookupEntry {
  id: string;
  url: string;
  game: string;
  kind: string;
  title: string;
  text?: string;
  standing?: string;
  facts?: [string, string][];
  tables?: TableBlock[];
  more?: string;
  aliases?: string[];
  asks?: string[];
}

interface Lookup {
  games: Record<string, { title: string; hue: number }>;
  retired: Record<string, string>;
  wording: { small: string[]; vague: string[]; same: Record<string, string> };
  entries: Map<string, LookupEntry>;
}
