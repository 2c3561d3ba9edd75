"""The page's own script for early rolls, run under Node with loaded dice."""

import json

from tests.support.project import ROOT, run

SCRIPT = (ROOT / "macros/scripts/play/everyday-rolls.js").as_uri()
_LOOK_UP = f"""import {{ readFileSync }} from "node:fs";
import {{ throwEveryday }} from "{SCRIPT}";
const [file, cases] = process.argv.slice(1).map((path) => JSON.parse(readFileSync(path)));
const found = cases.map(([action, faces]) => throwEveryday(file, action, () => faces.shift()));
console.log(JSON.stringify(found));"""


def node(script, *arguments):
    return json.loads(run("node", "--input-type=module", "-e", script, *arguments).stdout)


def thrown_early(file, cases, scratch):
    """Gives what the page shows for each case, which is an action and its faces."""
    (scratch / "cases.json").write_text(json.dumps(cases))
    return node(_LOOK_UP, file, scratch / "cases.json")
