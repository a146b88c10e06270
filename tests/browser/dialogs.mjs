// Uses the Open and Export dialogs.

export const finished = (page, id) =>
  page.waitForSelector(`#${id}[open][aria-busy="false"]`, { timeout: 120_000 });

export async function choose(page, ...files) {
  if (!(await page.locator("#open").isVisible()))
    await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.waitForSelector("#open[open]");
  // So that the last file's result is not taken for this one's.
  await page.locator("#open").evaluate((dialog) => dialog.removeAttribute("aria-busy"));
  await page.setInputFiles(
    "#open-files",
    files.map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) })),
  );
  await finished(page, "open");
  return page.locator("#open").innerText();
}

export async function exported(app, format, fill = {}) {
  const { page } = app;
  if (!(await page.locator("#export").isVisible()))
    await page.getByRole("button", { name: "Export" }).click();
  await finished(page, "export");
  await page.selectOption("#export-format", format);
  for (const [name, value] of Object.entries(fill)) {
    const field = page.locator(`#export [name="${name}"]`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate((element) => element.matches("select")))
      await field.selectOption(value);
    else await field.fill(value);
  }
  await finished(page, "export");
  return app.download("Download");
}
