import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { choose, exported, finished } from "./dialogs.mjs";
import { command, fromWeb, graphOf, scenario } from "./harness.mjs";

const { strFromU8, strToU8, unzipSync, zipSync } = fromWeb("fflate");
const { PNG } = fromWeb("pngjs");

const LINK = "size=9x6&seed=files";
const LENGTH = graphOf(LINK).path.length - 1;
const written = (format, link = LINK) => command(["generate", "--link", link, "--format", format]);

scenario("a file is shown as it was understood, corrected, and watched", async (app, page) => {
  await app.open("step=end");
  assert.match(
    await choose(page, ["maze.png", written("png")]),
    new RegExp(`9 x 6 cells from a picture.*shortest path is ${LENGTH}\\.`),
  );
  assert.match(
    await choose(page, ["maze.csv", written("csv")]),
    /19 x 13 tiles from a table, 1 is wall, start S at 1,1/,
  );
  await page.getByText("Edges and walls").click();
  await page.selectOption("#open-as", "lines");
  await finished(page, "open");
  await app.click("Watch it");
  const { panes } = await app.press("End");
  assert.deepEqual([panes[0].hash, panes[0].length], [graphOf(LINK).hash, LENGTH]);
});

scenario("a maze can be pasted or dropped", async (app, page) => {
  await app.open("step=end");
  for (const type of ["paste", "drop"]) {
    await page.evaluate(
      ([kind, text]) => {
        const data = new DataTransfer();
        if (kind === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped.txt"));
        const options = {
          bubbles: true,
          cancelable: true,
          clipboardData: data,
          dataTransfer: data,
        };
        document.body.dispatchEvent(
          kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options),
        );
      },
      [type, written("text").toString()],
    );
    await finished(page, "open");
    assert.match(
      await page.locator("#open").innerText(),
      new RegExp(`shortest path is ${LENGTH}\\.`),
    );
    await page.keyboard.press("Escape");
  }
});

scenario("a bad file names its cause, and the scene stays", async (app, page) => {
  const before = await app.open(`${LINK}&step=end`);
  const bomb = zipSync({ "xl/workbook.xml": new Uint8Array(65 * 2 ** 20) }, { level: 1 });
  const cases = [
    ["", /is empty/],
    ["#####\n#S S#\n#  E#\n#####\n", /two starts: S at line 2, column 2 and S at line 2, column 4/],
    [written("png").subarray(0, 300), /damaged or cut off/],
    [zipSync({ "notes.txt": strToU8("hello") }), /not an .xlsx workbook/],
    [bomb, /expands to more than the limit of 64 MB/],
  ];
  for (const [bytes, cause] of cases) {
    assert.match(await choose(page, ["file", bytes]), cause);
    assert.ok(await page.getByRole("button", { name: "Watch it" }).isDisabled());
  }
  assert.deepEqual((await app.press("Escape")).panes, before.panes);
});

scenario("a Moving AI map opens with its scenarios", async (app, page) => {
  await app.open("step=end");
  const map = "type octile\nheight 3\nwidth 4\nmap\n....\n....\n.@..\n";
  const rows = "version 1\n0\tm\t4\t3\t0\t0\t1\t0\t1\n0\tm\t4\t3\t0\t0\t3\t2\t3.82842712\n";
  await choose(page, ["m.map.scen", rows], ["m.map", map]);
  await page.fill("#open-scenario", "2");
  await page.keyboard.press("Tab");
  await page.getByText("Its shortest path is 3.83.").waitFor();
  await page.getByText("its published length is 3.83").waitFor();
});

scenario(
  "a drawing too large for a link survives a reload, and is shared as a file",
  async (app, page) => {
    await app.open("step=end");
    const large = "size=380x380&gen=kruskal";
    await choose(page, ["large.txt", written("text", large)]);
    await app.click("Watch it");
    assert.ok(page.url().length < 300);
    await page.reload();
    await app.settled();
    const { panes } = await app.press("End");
    await app.click("Share");
    const file = await app.download("Download the scene file");
    assert.equal(JSON.parse(command(["solve", "-"], file)).length, panes[0].length);
  },
);

scenario("the page writes what the command writes", async (app) => {
  await app.open(`${LINK}&step=end`);
  assert.equal(String(await exported(app, "svg", { look: "print" })), String(written("svg")));
  for (const format of ["text", "csv", "makecode", "clew"]) {
    assert.equal(String(await exported(app, format)), String(written(format)), format);
  }
  const picture = await exported(app, "png", { width: "500", solution: true });
  assert.deepEqual([PNG.sync.read(picture).width, picture.name], [500, "maze-files.png"]);
  assert.equal(JSON.parse(command(["solve", "-"], picture)).length, LENGTH);

  const parts = unzipSync(await exported(app, "tiled"));
  const map = JSON.parse(strFromU8(parts["maze-files.tmj"]));
  assert.equal(
    PNG.sync.read(Buffer.from(parts[map.tilesets[0].image])).width,
    map.tilesets[0].imagewidth,
  );
});

scenario(
  "a workbook looks like its maze, and opens again by its values or by its fills",
  async (app, page) => {
    await app.open(`${LINK}&step=end`);
    const workbook = await exported(app, "xlsx", {
      solution: true,
      cellWidth: "21",
      cellHeight: "24",
    });
    const parts = unzipSync(workbook);
    const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
    for (const wanted of ['showGridLines="0"', 'width="3"', 'ht="18"'])
      assert.ok(sheet.includes(wanted), wanted);
    await page.keyboard.press("Escape");

    const expected = (wall) =>
      new RegExp(
        `19 x 13 tiles from a sheet, ${wall} is wall, start S at 1,1.*path is ${2 * LENGTH}\\.`,
      );
    assert.match(await choose(page, ["maze.xlsx", workbook]), expected("1"));
    parts["xl/worksheets/sheet1.xml"] = strToU8(
      sheet.replace(/(<c r="\w+" s="\d+")><v>1<\/v>/g, "$1>"),
    );
    assert.match(await choose(page, ["fills.xlsx", zipSync(parts)]), expected("black"));
  },
);

/** The drawing commands of each page. */
function pagesOf(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/stream\n(.*?)\nendstream/gs)];
  return streams
    .map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"))
    .filter((text) => text.startsWith("1 0 0 -1"));
}

scenario(
  "a worksheet has its mazes, answers and, with a public address, QR codes",
  async (app, page) => {
    await app.open(`${LINK}&step=end`);
    const count = (text, part) => text.split(part).length - 1;
    const settings = {
      title: "Лабиринты και Mazes",
      count: "5",
      perPage: "3",
      paper: "LETTER",
      difficulty: "hard",
    };
    const pdf = await exported(app, "pdf", settings);
    assert.match(
      await page.locator("#export-result").innerText(),
      /no QR codes, because the address works only on this machine/,
    );
    assert.ok(pdf.includes("/MediaBox [0 0 612 792]"));
    // A maze is one stroke, and an answer two.
    assert.deepEqual(
      pagesOf(pdf).map((text) => count(text, "\nS\n")),
      [3, 2, 6, 4],
    );

    const coded = pagesOf(await exported(app, "pdf", { address: "example.org/clew/" }));
    assert.deepEqual(
      coded.map((text) => count(text, " re\n") > 600),
      [true, true, false, false],
    );
    await page.fill("#export-title", "迷路");
    await page.getByRole("button", { name: "Download", exact: true }).click();
    await page.getByText("The font has no “迷”").waitFor();
  },
);

scenario(
  "a GIF has the whole run, and leaves the step where it was",
  { viewport: { width: 780, height: 460 } },
  async (app) => {
    await app.open("size=6x4&step=9");
    const gif = await exported(app, "gif", { seconds: "2", height: "360" });
    assert.equal(gif.subarray(0, 6).toString(), "GIF89a");
    const lit = await app.page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
        await decoder.tracks.ready;
        const goldIn = async (frameIndex) => {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext(
            "2d",
          );
          context.drawImage(image, 0, 0);
          const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
          return data.filter((red, i) => i % 4 === 0 && red > 240 && data[i + 2] < 110).length;
        };
        const frames = decoder.tracks.selectedTrack.frameCount;
        return { frames, first: await goldIn(0), last: await goldIn(frames - 1) };
      },
      [...gif],
    );
    assert.equal(lit.frames, 26);
    assert.ok(lit.first > 0 && lit.last > 2 * lit.first, JSON.stringify(lit));
    assert.equal((await app.press("Escape")).step, 9);
  },
);
