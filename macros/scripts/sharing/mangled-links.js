// Mail and chat apps may encode a card's "#", or break the address before it. Such a link arrives
// at no page, or with its code in the query, and is sent on to the page that opens cards.
import { config, pageAddress, root, siteUrl } from "../page/site.js";

const codeIsInQuery = location.pathname.endsWith("/card/") && !location.hash;
if (codeIsInQuery || document.querySelector("[data-missing]")) {
  const address = location.href.slice(root.href.length);
  // Escapes of slashes, spaces and quoting go. A card's code has only letters and digits.
  const letters = address.replace(/%(25)*[\da-f]{2}|[^a-z\d]/gi, "");
  const game = config.games.find((id) => letters.toLowerCase().includes(id.replaceAll("-", "")));
  const code = letters.match(/MR\d+X[a-z2-7]{16}.*/i);
  if (code) location.replace(siteUrl(`${pageAddress(game ?? config.games[0], "card")}#${code[0]}`));
}
