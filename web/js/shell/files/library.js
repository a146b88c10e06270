// Loads a library on first use.

import { assetUrl } from "../assets.js";

/**
 * @param {"d3-force" | "pdfkit" | "hucre" | "fflate" | "gifenc" | "marked" | "uqr" | "mediabunny"} name As tools/libraries.mjs bundles it.
 * @returns {Promise<any>}
 */
export const library = (name) => import(assetUrl(`lib/${name}.js`));
