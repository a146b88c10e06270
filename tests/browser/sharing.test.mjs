// What is on screen is what a link, an embed, a picture and a film hold.
import assert from "node:assert/strict";
import { fromWeb, isNear, scenario } from "./harness.mjs";

const { PNG } = fromWeb("pngjs");
const CAPTION = `<b>A*</b> & "friends"`;
const RACE = `problem=trap&solve=astar,greedy&layers=from,none&caption=${encodeURIComponent(CAPTION)}`;
const EMBER = [0xf0, 0x66, 0x3f];

async function exported(app, format, choices = {}) {
  if (await app.page.isHidden("#export")) await app.click("Export");
  await app.page.selectOption("#export-format", format);
  for (const [id, value] of Object.entries(choices))
    await app.page.selectOption(`#export-${id}`, value);
  return app.download("Download");
}

/** Of the pixels in one half of a picture, the share that are near a colour. */
function shareOf({ data, width }, colour, half) {
  let near = 0;
  for (let at = 0; at < data.length; at += 4) {
    const isLeft = (at / 4) % width < width / 2;
    if (isLeft === (half === "left") && isNear([...data.subarray(at, at + 3)], colour, 14))
      near += 1;
  }
  return (8 * near) / data.length;
}

scenario(
  "a link and an embed hold the step, the lens, the caption and how to play",
  async (app, page) => {
    await app.open("size=20x14&solve=bfs,astar&step=700");
    await app.view("Flood");
    await app.view("Ember");
    await app.click("Share");
    await app.type("Caption", CAPTION);
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    for (const label of ["Play at once", "Loop", "a second", "With the key"])
      await page.locator("#share-popup").getByLabel(label).check();
    const snippet = await page.getByLabel("Embed in a slide").inputValue();
    await app.press("Escape");
    const seen = await app.picture(1);
    assert.ok(seen.count((pixel) => isNear(pixel, EMBER, 14)) > 200);

    await page.goto("about:blank");
    await page.goto(link);
    assert.equal((await app.settled()).step, 700);
    assert.ok((await app.picture(1)).equals(seen));
    assert.equal(await page.locator("#headline b").textContent(), CAPTION);

    await page.goto(snippet.match(/src="(.*?)"/)[1].replaceAll("&amp;", "&"));
    await app.settled();
    const { step, steps } = await app.until((state) => state.playing && state.step < state.steps);
    assert.ok(step >= 700, `it plays at ${step}`);
    assert.ok((await page.isVisible("#key")) && (await page.getByText(CAPTION).isVisible()));
    await app.until((state) => state.step === steps);
    await app.until((state) => state.playing && state.step < steps && state.step >= 700);
  },
);

scenario("pictures have every pane, whole, with its name and layers", async (app, page) => {
  await app.open(`${RACE}&step=end`);
  const { early, head } = await app.colours();
  const zoomed = await app.press("+", "+", "+");
  const picture = PNG.sync.read(await exported(app, "png"));
  assert.equal(picture.width, 1920);
  assert.ok(shareOf(picture, head, "left") > 3 * shareOf(picture, head, "right"), "the arrows");

  const svg = String(await exported(app, "svg"));
  const drawn = await page.evaluate(async (markup) => {
    const whole = new DOMParser().parseFromString(markup, "image/svg+xml");
    const image = Object.assign(new Image(), {
      src: URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" })),
    });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data, width } = pen.getImageData(0, 0, image.width, image.height);
    return {
      texts: [...whole.querySelectorAll("text")].map((text) => text.textContent),
      width,
      data: [...data],
    };
  }, svg);
  for (const text of [
    CAPTION,
    "A*",
    "Greedy best-first",
    `visited ${zoomed.panes[1].visited} · frontier 55`,
  ])
    assert.ok(drawn.texts.includes(text), text);
  // The vector picture is drawn by other code, and never by the zoomed camera.
  const vector = { width: drawn.width, data: Buffer.from(drawn.data) };
  for (const half of ["left", "right"]) {
    const ratio = shareOf(picture, early, half) / shareOf(vector, early, half);
    assert.ok(ratio > 0.7 && ratio < 1.4, `${half}: ${ratio}`);
  }
  const after = await app.press("Escape");
  assert.deepEqual([after.step, after.zoom], [zoomed.step, zoomed.zoom]);
});

scenario("a flood is exported in its palette", async (app) => {
  await app.open("size=40x8&lens=flood&palette=ember&step=end");
  const picture = PNG.sync.read(await exported(app, "png", { side: "3840" }));
  assert.equal(picture.width, 3840);
  assert.ok(shareOf(picture, EMBER, "left") + shareOf(picture, EMBER, "right") > 0.01);
});

scenario(
  "a video has the size and the length that were chosen, and ends solved",
  { viewport: { width: 780, height: 460 } },
  async (app, page) => {
    await app.open(`${RACE}&step=50`);
    const file = await exported(app, "video", { height: "360", seconds: "2" });
    assert.match(file.name, /^maze-trap\.(mp4|webm)$/);
    assert.equal((await app.press("Escape")).step, 50);

    // The page's own policy would not let it play a video.
    await page.goto("about:blank");
    const found = await page.evaluate(
      async (bytes) => {
        const video = Object.assign(document.createElement("video"), {
          src: URL.createObjectURL(new Blob([new Uint8Array(bytes)])),
        });
        await new Promise((onloadeddata, onerror) =>
          Object.assign(video, { onloadeddata, onerror }),
        );
        const goldAt = async (currentTime) => {
          await new Promise((onseeked) => Object.assign(video, { onseeked, currentTime }));
          const pen = new OffscreenCanvas(640, 360).getContext("2d");
          pen.drawImage(video, 0, 0);
          const { data } = pen.getImageData(0, 0, 640, 360);
          return data.filter(
            (red, i) => i % 4 === 0 && red > 200 && data[i + 1] > 160 && data[i + 2] < 120,
          ).length;
        };
        return {
          size: [video.videoWidth, video.videoHeight],
          seconds: video.duration,
          gold: [await goldAt(0.05), await goldAt(4)],
        };
      },
      [...file],
    );
    assert.deepEqual(found.size, [640, 360]);
    assert.ok(Math.abs(found.seconds - 4.5) < 0.1);
    assert.ok(found.gold[1] > 4 * found.gold[0], String(found.gold));
  },
);

scenario("with no encoder, video gets a plain message and the scene stays", async (app, page) => {
  await page.addInitScript(() => delete window.VideoEncoder);
  const before = await app.open(`${RACE}&step=50`);
  await app.click("Export");
  await page.selectOption("#export-format", "video");
  await app.click("Download");
  await page.getByText("This browser has no video encoder.").waitFor();
  assert.deepEqual((await app.press("Escape")).panes, before.panes);
});

scenario("the inspector's numbers are shared with the maze that they are on", async (app) => {
  await app.open("size=7x5&step=end");
  await app.press("i");
  await app.click("Share");
  assert.equal(app.fields().layers, "numbers");
});
