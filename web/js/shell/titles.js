/** @import { Store } from "./store.js" */
/** @import { Pick, Role } from "./types.js" */

/**
 * An algorithm's name, with the options that were changed.
 * @param {Store} store
 * @param {Role} role
 * @param {Pick} pick
 */
export function titleOf(store, role, { id, options }) {
  const algorithm = store.algorithm(role, id);
  const changed = Object.entries(options).map(([name, value]) => {
    const { choices } = algorithm.options.find((option) => option.id === name) ?? {};
    // A choice that has a name of its own, as heuristics do, has it before a colon.
    const own = choices?.find((choice) => choice.id === value)?.name.match(/^(.+):/);
    return own?.[1] ?? `${name} ${value}`;
  });
  return algorithm.name + (changed.length > 0 ? ` (${changed.join(", ")})` : "");
}
