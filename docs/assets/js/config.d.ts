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
}

interface Window {
  /** Started by macros/finish/templates/head.html, with what it has said so far. */
  earlyPython?: { worker: Worker; heard: Event[] };
}
