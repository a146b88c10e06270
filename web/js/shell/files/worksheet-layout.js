// Where a worksheet's mazes go on their page. All lengths are in points.

/** @typedef {{ x: number, y: number, width: number, height: number }} Room */

export const GAP = 18;
export const CAPTION_ROOM = 16;
const MILLIMETRE = 72 / 25.4;
/** With cells as wide as this, there is no need to turn the paper. */
const ROOMY_CELL = 5 * MILLIMETRE;
export const CRAMPED_CELL = 3 * MILLIMETRE;

/**
 * Of the ways to set out so many mazes on a page, the one with the largest cells.
 * @param {(isLandscape: boolean) => Room} pageOf
 * @param {number} count
 * @param {number[]} size A maze's width and height, in cells.
 * @param {number} code The side of a QR code, or 0.
 */
export function bestLayout(pageOf, count, [across, down], code) {
  /** @type {(isLandscape: boolean, columns: number, isCodeBeside: boolean) => { isLandscape: boolean, isCodeBeside: boolean, cell: number, rooms: Room[] }} */
  const layoutOf = (isLandscape, columns, isCodeBeside) => {
    const page = pageOf(isLandscape);
    const [stepX, stepY] = [
      (page.width + GAP) / columns,
      (page.height + GAP) / Math.ceil(count / columns),
    ];
    const width = stepX - GAP - (isCodeBeside ? code + GAP / 2 : 0);
    const height = stepY - GAP - GAP / 2 - Math.max(CAPTION_ROOM, isCodeBeside ? 0 : code);
    const rooms = Array.from({ length: count }, (_, i) => ({
      x: page.x + (i % columns) * stepX,
      y: page.y + Math.floor(i / columns) * stepY,
      width,
      height,
    }));
    return { isLandscape, isCodeBeside, cell: Math.min(width / across, height / down), rooms };
  };
  const [upright, turned] = [false, true].map((isLandscape) =>
    [1, 2, 3, 4, 5, 6]
      .flatMap((columns) =>
        [false, true].map((isCodeBeside) =>
          layoutOf(isLandscape, columns, isCodeBeside && code > 0),
        ),
      )
      .reduce((best, next) => (next.cell > 1.03 * best.cell ? next : best)),
  );
  return upright.cell < ROOMY_CELL && turned.cell > 1.08 * upright.cell ? turned : upright;
}
