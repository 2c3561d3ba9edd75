// Loaded on demand. An SVG stays sharp, and no browser's guard against fingerprinting blurs it.
import { generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";

// Beyond this version, a code's dots are too fine for a camera to read from a phone's screen.
const DENSEST = 27;

/** The address of a picture. It throws if the link is too long. @param {string} link */
export const qrPicture = (link) =>
  toSvgDataURL(generate(link, { maxVersion: DENSEST }), { on: "black", off: "white", pad: 4 });
