// Numbers in words.

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {number} number */
export const formatNumber = (number) => numbers.format(number);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
