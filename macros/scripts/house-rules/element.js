// The two pages about changed numbers share one script, which compresses better than two.
import { HouseRuleList } from "./list.js";
import { WhatIf } from "./what-if.js";

customElements.define("moonrise-what-if", WhatIf);
customElements.define("moonrise-house-rules", HouseRuleList);
