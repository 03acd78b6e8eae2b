// The board score and Ghost Rating calculators. The scores are DipTV's, and the ratings are worked by hand.

import { faultOf, field, press, row, unfold } from "../keeper.js";
import { expect, open, test } from "../site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const cells = (page, table, scoring) => row(page.getByRole("table", { name: table }), new RegExp(`^${scoring}$`)).getByRole("cell");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a board is scored in every system as it is typed, and its link gives the same", async ({ page, newProfile }) => {
  await open(page, "#/board");
  await expect(cells(page, "Each power's score", "Tribute")).toHaveText(["53", "15", "13", "7", "6", "6", "0"]);
  await expect(cells(page, "one more centre", "Draw size")).toHaveText(["–", "0", "0", "0", "+3.33", "+3.33", "–"]);
  await field(page, "England: Eng").fill("11");
  await expect(await faultOf(page, "England: Eng")).toHaveText("The centres add up to 35, but the board has only 34.");

  await open(page, "#/");
  await open(page, "#/board?c1=7&c2=0&c3=9&c4=9&c5=9&c6=0&out2=1904&out6=1906");
  await unfold(page, ".field-fold");
  await field(page, "Turkey was out in").fill("1904");
  await press(page, "Copy link");
  const other = await newProfile();
  await open(other, await clipboard(page));
  await expect(cells(other, "Each power's score", "Carnage")).toHaveText(["4007", "1500", "6009", "6009", "6009", "3000", "1500"]);
  await press(page, "Copy as a post");
  await expect.poll(() => clipboard(page)).toMatch(/Open Tribute +53 +0 +64 +64 +64 +0 +0\n/);
  await page.getByText("How these rules work").click();
  await expect(page.getByText("DipTV (UEWBot/dipvis)")).toBeVisible();
});

test("Ghost Rating gives each change in both forms, with its arithmetic", async ({ page }) => {
  await open(page, "#/ghost");
  await expect(page.locator(".headline")).toContainText("Austria gains most: +12.63, to 112.63.");
  await page.getByText("The arithmetic").click();
  await expect(page.locator(".working").first()).toContainText("700 / (17.5 × 1) × (0.4586 − 0.1429) = +12.63");
  await field(page, "Rate by").selectOption("Draw size");
  await expect(row(page, "Austria")).toContainText("+0.95100.95");
  await expect(row(page, "Turkey")).toContainText("−5.7194.29");
});

for (const [name, address] of [["Board score", "#/board"], ["Ghost Rating", "#/ghost"]]) {
  test(`${name} says that its board is an example, until a count is changed`, async ({ page }) => {
    await open(page, address);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    const note = page.getByText("This board is an example.");
    await expect(note).toBeVisible();
    await page.getByRole("textbox", { name: /^England: (Eng|Centres)$/ }).fill("9");
    await expect(note).toBeHidden();
  });
}
