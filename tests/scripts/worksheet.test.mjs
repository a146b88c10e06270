import assert from "node:assert/strict";
import { test } from "node:test";
import { publicAddress } from "../../web/js/shell/files/public-address.js";
import { bestLayout, CRAMPED_CELL } from "../../web/js/shell/files/worksheet-layout.js";

test("QR codes lead only to an address that the world can reach", () => {
  assert.equal(publicAddress(" example.org/clew/?a#b ", ""), "https://example.org/clew/");
  assert.equal(publicAddress("", "https://a.example.org/#size=3x3"), "https://a.example.org/");
  assert.equal(publicAddress("http://172.32.0.1/", ""), "http://172.32.0.1/");
  for (const host of [
    "localhost:80",
    "10.1.2.3",
    "192.168.0.7",
    "172.20.0.1",
    "169.254.1.1",
    "100.64.0.1",
    "127.1",
    "staffroom",
    "nas.local",
    "[::1]",
    "[fd00::1]",
  ])
    assert.equal(publicAddress(host, ""), null, host);
  assert.equal(publicAddress("", "file:///clew/index.html"), null);
  for (const text of ["not an address", "ftp://example.org", "me@example.org", "a,b.org"])
    assert.throws(() => publicAddress(text, ""), /must be a web address/, text);
});

test("a page's mazes and codes stay on it and apart, and four of the usual size suit a pencil", () => {
  const pageOf = (isLandscape) => ({
    x: 40,
    y: 76,
    width: isLandscape ? 762 : 515,
    height: isLandscape ? 479 : 726,
  });
  for (const size of [
    [32, 22],
    [10, 40],
    [20, 20],
  ]) {
    for (const code of [0, 45, 104]) {
      for (let count = 1; count <= 6; count += 1) {
        const { rooms, isLandscape, isCodeBeside } = bestLayout(pageOf, count, size, code);
        const page = pageOf(isLandscape);
        const boxes = rooms.map(({ x, y, width, height }) => [
          x,
          y,
          x + width + (isCodeBeside ? code : 0),
          y + height + (isCodeBeside ? 0 : code),
        ]);
        assert.equal(boxes.length, count);
        for (const box of boxes) {
          assert.ok(box[2] <= page.x + page.width + 1e-6 && box[3] <= page.y + page.height + 1e-6);
          assert.ok(
            boxes.every(
              (other) =>
                other === box ||
                other[0] >= box[2] ||
                box[0] >= other[2] ||
                other[1] >= box[3] ||
                box[1] >= other[3],
            ),
          );
        }
      }
    }
  }
  assert.ok(bestLayout(pageOf, 4, [32, 22], 50).cell > CRAMPED_CELL);
  assert.equal(bestLayout(pageOf, 1, [32, 22], 50).isLandscape, false);
});
