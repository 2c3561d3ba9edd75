// From macros/finish/whole_site.py.

interface PythonFile {
  url: string;
  size: number;
}

interface SiteConfig {
  build: string;
  lookup: string;
  worker: string;
  python: Record<string, PythonFile>;
  offline: boolean;
  games: string[];
  /** The scripts that each element needs, if it loads on demand. */
  elements: Record<string, string[]>;
}

interface Window {
  /** Started by macros/finish/templates/head.html, with what it has said so far. */
  earlyPython?: { worker: Worker; heard: Event[] };
}
