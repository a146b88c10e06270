import { refusal } from "./refusal.js";

export const LARGEST_FILE = 64 * 2 ** 20;

/** Throws a Refusal if the file is too large to read, and otherwise gives it back.
 * @param {File} file */
export function checkedSize(file) {
  if (file.size > LARGEST_FILE) throw refusal("The file is over the limit of 64 MB.");
  return file;
}
