// What the import's tests share.

import { fileURLToPath } from "node:url";
import { expect, open } from "./site.js";

export const input = (name) => fileURLToPath(new URL(`../inputs/${name}`, import.meta.url));
export const file = (name, contents) => ({ name, mimeType: "text/csv", buffer: Buffer.from(contents) });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const choose = (page, chosen) => page.getByLabel("Choose a file").setInputFiles(chosen);
export const paste = (page, text) => page.getByLabel("Or paste cells").fill(text);

/** The games that the preview, or one of its groups, puts in words. */
export async function told(within) {
  return (await within.locator(".told").allTextContents()).map((words) => words.replace(/[\u2068\u2069]/g, ""));
}

export async function confirm(page) {
  await button(page, "Import").click();
  await expect(page.getByText(/^Imported \d/)).toBeVisible();
}

export async function importNew(page, chosen, system) {
  await open(page, "#/import");
  await choose(page, chosen);
  if (system) await page.getByLabel("Rules", { exact: true }).selectOption(system);
  await confirm(page);
}

export async function importMore(page) {
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("link", { name: "Import into this league" }).click();
}

/** The rows of the preview's table or the league's, as "name rating". */
export function expectTable(page, expected) {
  const rows = (all) =>
    all.map((row) => `${row.querySelector("a, bdi").textContent} ${(row.querySelector(".rating b") ?? row.cells[2]).textContent}`);
  return expect.poll(() => page.locator("tbody tr").evaluateAll(rows)).toEqual(expected);
}

/** The leagues in storage, as their backups. */
export function stored(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("ladderbook.league."))
      .map((key) => JSON.parse(localStorage[key])),
  );
}

/** Teaches the sheet by tapping cells of its example row, given as `{ Players: ["Ann", "Bo"], Result: ["1-0"] }`. */
export async function teach(page, taps) {
  const cells = page.locator(".example");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  if (!(await cells.isVisible())) await page.locator("summary", { hasText: "Show it with one row" }).click();
  for (const [step, values] of Object.entries(taps)) {
    await page.getByRole("radio", { name: step, exact: true }).check();
    for (const value of values) await cells.getByText(value, { exact: true }).click();
  }
  await button(page, "Read every row like this").click();
}

/** Answers the question that is open. */
export const answer = (page, label) => page.locator(".asked.open").getByRole("radio", { name: label, exact: true }).click();
