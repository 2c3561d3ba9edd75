// The one worker that holds Python. It shares its time between the questions that are open.
import { FileGone } from "./download.js";
import { startPyodide } from "./pyodide.js";

const SLICE_MS = 12;

/** @typedef {{id: number, method: string, args: string, file?: ArrayBuffer, work?: any}} Job */

/** @type {Job[]} */
let jobs = [];
/** @type {any} */
let start;
let scheduled = false;
// Unlike a timer, a message is never delayed, and still lets new messages in first.
const { port1: wake, port2: waker } = new MessageChannel();

/** @param {PythonStart} page */
async function boot(page) {
  const pyodide = await startPyodide(page, fail);
  // macros/bundle/sources.py writes this module, which names the site's games.
  pyodide.pyimport("moonrise_site");
  const bridge = pyodide.pyimport("rules.bridge");
  if (page.game) bridge.library_of(page.game);
  // macros/bundle/prelude.py turned collection off for the start.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  start = bridge.start;
  postMessage({ ready: true });
  schedule();
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: String(error), gone: error instanceof FileGone });
}

function schedule() {
  if (scheduled || !start || !jobs.length) return;
  scheduled = true;
  waker.postMessage(null);
}

/** @param {Job} job @returns {string | undefined} the reply, once there is one */
function advance(job) {
  job.work ??= start(job.method, job.args, ...(job.file ? [job.file] : []));
  const until = performance.now() + SLICE_MS;
  do {
    const { done, value } = job.work.next();
    if (done) return value;
  } while (performance.now() < until);
}

wake.onmessage = () => {
  scheduled = false;
  const job = jobs.shift();
  if (!job) return;
  try {
    const reply = advance(job);
    if (reply === undefined) jobs.push(job);
    else finish(job, { reply });
  } catch (error) {
    if (/** @type {any} */ (error).pyodide_fatal_error) return fail(error);
    finish(job, { crash: String(error) });
  }
  schedule();
};

/** @param {Job} job @param {object} outcome */
function finish(job, outcome) {
  job.work?.destroy();
  postMessage({ id: job.id, ...outcome });
}

onmessage = ({ data }) => {
  if (data.config) {
    boot(data).catch(fail);
  } else if (data.cancel) {
    jobs.find((job) => job.id === data.cancel)?.work?.destroy();
    jobs = jobs.filter((job) => job.id !== data.cancel);
  } else {
    jobs.unshift(data);
    schedule();
  }
};
