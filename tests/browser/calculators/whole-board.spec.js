// The draw as every power sees it, and the board that the three Diplomacy calculators share.

import { field, follow, openFold, press, row } from "../keeper.js";
import { copied, visitor } from "../sharing/club.js";
import { expect, expectAccessible, open, reload, test } from "../site.js";
import { PHONE } from "./calculator.js";

test.use({ viewport: PHONE });

const power = (page, name) => row(page.locator(".draw-offer"), name).locator("td");

test("every power's gain and risk, beside a smaller draw", async ({ page }) => {
  await open(await visitor(page), "#/jdpr?rating=1000&average=1000&press=partial");
  await openFold(page, "The whole board");
  await press(page, "Enter each power's rating");
  await field(page, "Which power is mine").selectOption("England");
  for (const name of ["Austria", "England", "France"]) await field(page, `${name}: In the draw`).check();
  for (const name of ["Austria", "England"]) await field(page, `${name}: In the smaller draw`).check();
  await openFold(page, "Ratings, games, names and centres");
  await field(page, "Austria: Games").fill("30");
  await reload(page);
  // V is 15 and X is 1. E is 2 after 30 games, and 3 after 10.
  await expect(power(page, "Austria")).toContainText(["+40.0", "+75.0", "70.0"]);
  await expect(power(page, "France")).toContainText(["+60.0", "−45.0", "105.0"]);
  await expect(page.getByText("the 2-way draw pays when its chance is above 66.7%")).toBeVisible();
  await expectAccessible(page);
  expect(await copied(page, "Copy for press or email")).toContain("Austria +40.0, or -30.0 with a loss, or +75.0 with a 2-way draw\n");
});

test("centres and names are typed once", async ({ page }) => {
  await open(await visitor(page), "#/board");
  await field(page, "Austria: Aus").fill("11");
  await field(page, "Turkey: Tur").fill("1");
  await follow(page, "This board in Ghost Rating");
  await expect(field(page, "Austria: Centres")).toHaveValue("11");
  await field(page, "My power").selectOption("England");
  await openFold(page, "Names, who drew");
  await field(page, "France: Name").fill("Cy");

  await follow(page, "Home");
  await page.getByRole("link", { name: /^JDPR what-if/ }).click();
  await press(page, "Enter each power's rating");
  await expect(row(page.locator(".draw-offer"), "France")).toContainText("Cy");
  await openFold(page, "Ratings, games, names and centres");
  await field(page, "Turkey: Centres").fill("0");
  await follow(page, "This board in Board score");
  await expect(field(page, "Austria: Aus")).toHaveValue("11");
  await expect(field(page, "Turkey: Tur")).toHaveValue("0");

  await open(page, "#/ghost?c2=9");
  await expect(field(page, "Austria: Centres")).toHaveValue("12");
});

test("a plain-text post has no markup and no columns", async ({ page }) => {
  await open(await visitor(page), "#/jdpr");
  const text = await copied(page, "Copy as plain text");
  expect(text).toContain("\nLoss: Change -50.18; New rating 1350; YARS -1.00\n");
  expect(text).not.toMatch(/[[*`]| {2}/);
});
