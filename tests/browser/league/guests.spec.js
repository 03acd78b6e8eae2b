// A visitor's seat, in the game form and at a club night.

import { expectTable, faultOf, field, follow, latestChanges, press, result, tab, tap } from "../keeper.js";
import { organiser, PHONE, pub, tick, winner } from "../night/club.js";
import { expect, expectAccessible, reload, test } from "../site.js";

test.use(PHONE);

const pair = () => pub({ players: [{ name: "Ann", rating: 1600 }, { name: "Guest", rating: 1500 }], log: [] });

async function addGuest(page, rating = "") {
  await press(page, "+ Guest");
  await field(page, "Guest's rating").fill(rating);
  await press(page, "Add guest");
}

test("a guest is rated against, can be corrected, and is in no table", async ({ page }) => {
  await organiser(page, pair(), "/record");
  await tap(page, "Ann");
  await addGuest(page, "20");
  await expect(await faultOf(page, "Guest's rating")).toContainText("from 100");
  await expectAccessible(page);
  await field(page, "Guest's rating").fill("2000");
  await field(page, "Guest's rating").press("Enter");
  await reload(page);
  await result(page, "Ann won").click();
  await tab(page, "Games");
  await expect(page.getByText("Ann beat Guest 1 (2000)").first()).toBeVisible();
  // 32 × 10 / 11
  await expect(latestChanges(page)).toHaveText(["Ann +29"]);

  await follow(page, "Edit");
  await tap(page, "Guest 1 (2000)");
  await addGuest(page);
  await page.getByRole("button", { name: /^Save/ }).click();
  await tab(page, "Table");
  await expectTable(page, "Ann 1616", "Guest 1500");
});

test("two guests play at a club night, and are left out of its table", async ({ page }) => {
  await organiser(page, pair(), "/play");
  await tick(page, ["Ann", "Guest"]);
  await addGuest(page, "1600");
  await addGuest(page, "1500");
  await press(page, "Pair these 4");
  await winner(page, "Ann").click();
  await expect(page.locator(".finished")).toHaveText([/^Ann beat Guest\s1 \(1600\)/]);
  await follow(page, "Tonight's table");
  await expect(page.locator(".tonight tbody tr")).toHaveText([/Ann.*\+16/]);
});
