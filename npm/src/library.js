// Takes the place of the page's file of this name.

const LIBRARIES = {
  fflate: () => import("library:fflate"),
  hucre: () => import("library:hucre"),
  pdfkit: () => import("library:pdfkit"),
};

/** @param {keyof typeof LIBRARIES} name */
export const library = (name) => LIBRARIES[name]();
