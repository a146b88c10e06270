// The site's files lie in a folder named after their contents, so scripts find them from their own
// place. The build bundles them all into js/ in that folder.

/** @param {string} path */
export const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
export async function fetchText(path) {
  const response = await fetch(assetUrl(path));
  if (!response.ok) throw new Error(`${path} did not load`);
  return response.text();
}

/** Rejects if it is no picture. @param {Blob} file */
export async function decodeImage(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    if (image.width === 0 || image.height === 0) throw new Error("The picture is empty");
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
