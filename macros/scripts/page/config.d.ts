// From macros/finish/whole_site.py and offline.py.

interface PythonFile {
  url: string;
  size: number;
}

interface SiteConfig {
  build: string;
  lookup: string;
  /** The address of this build's `Edition`. */
  edition: string;
  worker: string;
  python: Record<string, PythonFile>;
  offline: boolean;
  games: string[];
  /** The id of the game that sits at the site's root, if one does. */
  root_game: string;
  /** The site's name. */
  name: string;
  /** The scripts that each element needs, if it loads on demand. */
  elements: Record<string, string[]>;
}

/** The first message to the Python worker. */
interface PythonStart {
  config: SiteConfig;
  game: string;
  /** The page's `navigator.maxTouchPoints`. */
  touchPoints: number;
  /** Whether an earlier start failed. */
  retry?: boolean;
}

/** For each rule's id, a digest of its main words, its title, and one of its words, tables and odds. */
type Edition = Record<string, [string, string, string?]>;

interface StoredSite extends Pick<SiteConfig, "build" | "python"> {
  precache: { url: string; revision: string | null }[];
  /** HTML files that the author added, which do not name the build. */
  strays: string[];
  /** Where each short link leads. */
  links: Record<string, string>;
}

type OfflineStage = "unavailable" | "refused" | "text" | "stopped" | "python" | "partial" | "ready";

// From macros/finish/templates/head.html.
interface Window {
  /** The worker, with what it has said so far. */
  earlyPython?: { worker: Worker; heard: Event[] };
  /** Tells the reader if these fail or hang. */
  awaitScripts(loading: Promise<unknown>): void;
}
