// What every page runs. Anything else arrives through on-demand.js, or an `import()`.
import "./taps.js";
import "./page.js";
import "./on-demand.js";
import "./lookup/previews.js";
import "./navigation.js";
import "./lookup/search.js";
import "./lookup/pins.js";
import "./switches.js";
import "./tables.js";
import "./house-rules/on-demand.js";
import "./channel/loader.js";
// Last: head.html takes its element as the sign that everything above has run.
import "./offline/status.js";
