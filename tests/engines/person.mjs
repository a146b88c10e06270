// Uses a page as a hand would: presses last, the pointer moves on afterwards, and keys go wherever
// the focus was left.
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Visitor } from "../corpus/checks.mjs";

const { PNG } = createRequire(new URL("../../web/package.json", import.meta.url))("pngjs");

const PRESS_MS = 150;

export class Person extends Visitor {
  async arrive() {
    await super.arrive();
    await this.page.evaluate(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
    });
  }

  async begin(link) {
    await this.arrive();
    return this.open(link);
  }

  /** A point in a control, by its shares of the width and height. It is scrolled into view. */
  pointIn(selector, across = 0.5, down = 0.5) {
    return this.until(
      ([query, right, low]) => {
        const [name, text] = query.split("|");
        const control = [...document.querySelectorAll(name)].find(
          (one) =>
            one.checkVisibility({ visibilityProperty: true }) &&
            (!text || one.textContent.trim() === text),
        );
        if (!control || getComputedStyle(control).pointerEvents === "none") return null;
        control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return { x: x + width * right, y: y + height * low };
      },
      [selector, across, down],
    );
  }

  /** After a bar, a selector may have the control's text. */
  async click(selector, across, down) {
    return this.drag(await this.pointIn(selector, across, down));
  }

  async drag(first, ...others) {
    const { mouse } = this.page;
    await mouse.move(first.x, first.y);
    await mouse.down();
    await sleep(PRESS_MS);
    for (const { x, y } of others) await mouse.move(x, y);
    await mouse.up();
    return this.rested();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    return this.rested();
  }

  async rested() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return this.settled();
  }

  shownScene() {
    return this.page.evaluate(() => window.clew.scene());
  }

  textOf(selector) {
    return this.page.evaluate((query) => document.querySelector(query).textContent, selector);
  }

  /** The middle of all that has one of the theme's colours in the first maze, or null if nothing has. */
  async centreOf(name) {
    const [corner, far] = [
      await this.pointIn(".viewport", 0, 0),
      await this.pointIn(".viewport", 1, 1),
    ];
    const hex = await this.page.evaluate(
      (role) => getComputedStyle(document.body).getPropertyValue(`--maze-${role}`).trim(),
      name,
    );
    const colour = [...Buffer.from(hex.slice(1), "hex")];
    const { data, width } = PNG.sync.read(Buffer.from(await this.page.screenshot()));
    const sum = { x: 0, y: 0, count: 0 };
    for (let y = Math.ceil(corner.y); y < far.y; y += 1) {
      for (let x = Math.ceil(corner.x); x < far.x; x += 1) {
        if (colour.some((value, i) => Math.abs(data[4 * (y * width + x) + i] - value) > 6))
          continue;
        Object.assign(sum, { x: sum.x + x, y: sum.y + y, count: sum.count + 1 });
      }
    }
    return sum.count > 0 ? { x: sum.x / sum.count, y: sum.y / sum.count } : null;
  }
}
