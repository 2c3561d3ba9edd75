/**
 * What every stored name starts with, so that two sites on one origin keep separate data.
 * Changing it would hide characters that are already stored.
 * @param {URL} root
 */
export const scopeOf = (root) => `moonrise:${root.pathname}`;
