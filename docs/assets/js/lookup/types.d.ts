// From macros/finish/search_data.py.

interface LookupEntry {
  id: string;
  url: string;
  game: string;
  kind: string;
  title: string;
  text: string;
  standing?: string;
  facts?: [string, string][];
  more?: string;
  why?: string;
  aliases?: string[];
}
