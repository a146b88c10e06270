// Where a worksheet's QR codes may lead.

import { Refusal } from "../module.js";

const HOST = /^(([a-z\d]([a-z\d-]*[a-z\d])?\.)*[a-z\d]([a-z\d-]*[a-z\d])?|\[[\da-f:.]+\])$/;
const PRIVATE_NAME =
  /^[^.:]+$|\.(localhost|local|lan|home|internal|intranet|corp|test|home\.arpa)$/;
const PRIVATE_IPV4 =
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;
/** Only addresses that begin with 2 or 3 are global. */
const PRIVATE_IPV6 = /^\[(?![23][\da-f]{3}:)/;

/** @param {string} text */
function urlIn(text) {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/**
 * The address that was typed, or else the page's. Null if a pupil's phone could not reach it from anywhere.
 * @param {string} typed
 * @param {string} own
 */
export function publicAddress(typed, own) {
  const text = typed.trim();
  const url = urlIn(text && !text.includes("://") ? `https://${text}` : text || own);
  const isWeb =
    url &&
    /^https?:$/.test(url.protocol) &&
    HOST.test(url.hostname) &&
    !url.username &&
    !/\s/.test(text);
  if (!isWeb) {
    if (!text) return null;
    throw new Refusal({
      field: "address",
      message: "The public address must be a web address, such as https://example.org/clew/.",
    });
  }
  return [PRIVATE_NAME, PRIVATE_IPV4, PRIVATE_IPV6].some((pattern) => pattern.test(url.hostname))
    ? null
    : url.origin + url.pathname;
}
