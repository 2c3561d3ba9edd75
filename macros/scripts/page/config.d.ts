/** The first message to the Python worker. */
interface PythonStart {
  config: SiteConfig;
  game: string;
  /** The page's `navigator.maxTouchPoints`. */
  touchPoints: number;
  /** Whether an earlier start failed. */
  retry?: boolean;
}

type OfflineStage = "unavailable" | "refused" | "text" | "stopped" | "python" | "partial" | "ready";

// From macros/finish/templates/head.html.
interface Window {
  /** The worker, with what it has said so far. */
  earlyPython?: { worker: Worker; heard: Event[] };
  /** Tells the reader if the scripts that are `loading` fail or hang. */
  awaitScripts(loading: Promise<unknown>): void;
}
