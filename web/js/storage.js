// Small things that are kept in the browser. Storage may be blocked or full, and that is no error.

const PREFIX = "clew.";

/** @param {string} name */
export function remembered(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function remember(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    // It lasts for this visit only.
  }
}
