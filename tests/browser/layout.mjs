export const CONTROLS =
  ':is(a[href], button, input, select, textarea, summary, [tabindex="0"]):not(:disabled, [tabindex="-1"], svg *)';

/**
 * Runs in the page, and lists what is wrong with how it is laid out.
 * `inView` selects what must be on screen with no scrolling.
 */
export function faultsOfLayout({ controls, inView, isTouch }) {
  const LEAST_MAZE = 80;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (one) =>
    one.id || one.ariaLabel || one.textContent.trim().slice(0, 30) || one.outerHTML.slice(0, 60);
  const scrollerOf = (one) => {
    let parent = one.parentElement;
    while (parent && !/auto|scroll/.test(getComputedStyle(parent).overflowY))
      parent = parent.parentElement;
    return parent;
  };

  for (const selector of inView ? inView.split(", ") : []) {
    if (all(selector).length === 0) faults.push(`${selector} is not shown`);
    for (const one of all(selector)) {
      const { top, bottom, left, right } = one.getBoundingClientRect();
      const room = scrollerOf(one)?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
      if (
        top < room.top - 1 ||
        bottom > Math.min(room.bottom, innerHeight) + 1 ||
        left < 0 ||
        right > innerWidth
      )
        faults.push(`${nameOf(one)} is out of view`);
    }
  }

  /** A control's box, or the box of each line of text, cut to the element that holds it. */
  const boxes = all("button, input, select, textarea").map((one) => ({
    one,
    box: one.getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const one = text.parentElement;
    const isShown = one.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.data.trim() || !isShown || one.closest("button, select, textarea, #cw-grid"))
      continue;
    if (getComputedStyle(one).clipPath !== "none") continue;
    const range = document.createRange();
    range.selectNode(text);
    const frame = one.closest(".counts, .phase, #cw-title")?.getBoundingClientRect();
    for (const { top, bottom, left, right } of range.getClientRects()) {
      // A count that does not fit wraps out of sight.
      if (one.closest(".counts") && top >= frame.bottom - 2) continue;
      // A line's box has some air above and below its letters.
      const box = {
        top: top + 2,
        bottom: bottom - 2,
        left,
        right: Math.min(right, frame?.right ?? right),
      };
      boxes.push({ one, box });
    }
  }
  // What scrolls passes under what does not.
  for (const entry of boxes)
    entry.layer = entry.one.closest("#lab-bar, #messages") ?? scrollerOf(entry.one);
  boxes.forEach(({ one, box, layer }, index) => {
    for (const { one: other, box: theirs, layer: theirLayer } of boxes.slice(0, index)) {
      const across = Math.min(box.right, theirs.right) - Math.max(box.left, theirs.left);
      const down = Math.min(box.bottom, theirs.bottom) - Math.max(box.top, theirs.top);
      const isRound = one.closest("#play-pad") && other.closest("#play-pad");
      // Labels on an axis need a space between them to be read.
      const least = one.closest("svg") ? -3 : 1;
      if (layer === theirLayer && one !== other && !isRound && across > least && down > 1)
        faults.push(`${nameOf(one)} overlaps ${nameOf(other)}`);
    }
  });

  for (const number of all("#cw-grid span:not(:empty)").slice(0, 1)) {
    const field = number.nextElementSibling;
    const { fontSize, paddingTop } = getComputedStyle(field);
    // Capitals and digits are about three quarters of the font's size, in the middle of the line.
    const letterTop =
      (field.clientHeight + parseFloat(paddingTop) - 0.75 * parseFloat(fontSize)) / 2;
    if (number.offsetTop + 0.875 * number.offsetHeight > letterTop)
      faults.push("a letter overlaps its number");
  }

  for (const maze of all(".viewport, #cw-paper")) {
    const { width, height, bottom } = maze.getBoundingClientRect();
    if (Math.min(width, height) < LEAST_MAZE)
      faults.push(`a maze has only ${Math.round(width)} x ${Math.round(height)}`);
    if (bottom > document.documentElement.scrollHeight) faults.push("a maze is cut off");
  }

  for (const control of all(controls)) {
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (width < 10 || height < 10 || !(control.contains(hit) || hit?.id === "canvas"))
      faults.push(`${nameOf(control)} is out of reach`);
    const takesText = control.matches("textarea, select, input:not([type]), input[type=number]");
    if (isTouch && takesText && parseFloat(getComputedStyle(control).fontSize) < 16)
      faults.push(`${nameOf(control)} has text so small that iOS zooms in`);
  }
  if (document.body.scrollWidth > innerWidth) faults.push("it overflows sideways");
  if (document.body.scrollTop > 0)
    faults.push("some of it is where the page cannot be scrolled to");
  for (const one of root.querySelectorAll("*")) one.scrollTop &&= 0;
  return faults;
}
