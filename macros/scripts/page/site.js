// Where the site is, and which build of it this tab is running.

export const root = new URL("../../", import.meta.url);

/** @type {SiteConfig} */
export const config = JSON.parse(
  document.querySelector("meta[name=moonrise]")?.getAttribute("content") ?? "{}",
);

/** @param {string} path from the site's root @param {Inputs} [query] */
export function siteUrl(path, query) {
  const url = new URL(path, root);
  if (query) {
    url.search = String(new URLSearchParams(query)).replaceAll("%2C", ",");
  }
  return url.href;
}

/**
 * The path of a game's page, for `siteUrl`. Python's side is rules/core/addresses.py.
 * @param {string} game @param {string} page
 */
export const pageAddress = (game, page) => `${game === config.root_game ? "" : `${game}/`}${page}/`;

/** @param {string} id */
export const shortLink = (id) => siteUrl(`r/${id}/`);

export const currentGame = () =>
  document.querySelector("moonrise-page")?.getAttribute("data-game") ?? "";
