// What every page runs. Anything else arrives through on-demand.js, or an `import()`.
import "./page.js";
import "./on-demand.js";
import "./lookup/previews.js";
// After the previews, which take a tap on a term first.
import "./navigation.js";
import "./lookup/search.js";
import "./lookup/pins.js";
import "./switches.js";
import "./offline/status.js";
