// What every page runs. Anything else arrives through on-demand.js, or an `import()`.
import "./page/taps.js";
import "./page/marker.js";
import "./page/on-demand.js";
import "./lookup/previews.js";
import "./page/navigation.js";
import "./lookup/search.js";
import "./lookup/pins.js";
import "./table/switches.js";
import "./page/table-headings.js";
import "./house-rules/on-demand.js";
import "./channel/loader.js";
// status.js comes last: head.html takes its element as the sign that everything above has run.
import "./offline/status.js";
