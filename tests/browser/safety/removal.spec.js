// Removing a league: never by one tap, with a way back, and with nothing left behind.

import { expectTable, field, follow, notice, openSettings, press, recordWin, tab } from "../keeper.js";
import { pub, tick } from "../night/club.js";
import { CLUB_TABLE, club } from "../sharing/club.js";
import { expect, expectAccessible, open, test } from "../site.js";
import { asStored, backupOf, keyOf, keys, restore, seed, storedText } from "./storing.js";

const history = (page) => page.locator(".history").getByRole("button");

/** What a league with this id may have beside it. */
const recordsOf = (id) => ({
  [`ladderbook.sheets.${id}`]: '{"sheets":[]}',
  [`ladderbook.evening.${id}`]: "2024-03-04 {}",
  [`ladderbook.posted.${id}`]: "[]",
  [`ladderbook.declined.${id}.idle-days`]: "yes",
  [`ladderbook.choices.post.${id}.Discord`]: "rows=5",
  [`ladderbook.choices.recap.${id}`]: "kind=week",
});

test.beforeEach(({ page }) => page.clock.setFixedTime("2024-03-08T12:00:00"));

test("the form and the club night undo a recorded game, and no other kind of step", async ({ page }) => {
  await restore(page, backupOf(pub()));
  await tab(page, "Play");
  await expect(history(page)).toHaveCount(0);
  await follow(page, "Club night ›");
  await expect(page.getByRole("navigation", { name: "Club night" })).toBeVisible();
  await expect(history(page)).toHaveCount(0);

  await recordWin(page, "Ann", "Bo");
  await expect(history(page)).toHaveText([/^Undo recording/]);
  await history(page).click();
  await expect(history(page)).toHaveText([/^Redo recording/]);

  await openSettings(page);
  await field(page, "League name").fill("Saturday Club");
  await press(page, "Save settings");
  await tab(page, "Play");
  await expect(history(page)).toHaveCount(0);
  await tab(page, "Games");
  await expect(history(page)).toHaveText(["Undo changing the settings"]);
});

test("undoing the adding of a league asks first, and Redo brings it back", async ({ page }) => {
  await restore(page, backupOf(club()));
  await notice(page).getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("dialog")).toContainText("It has 1 game and 4 players.");
  await expectAccessible(page);
  await press(page, "Cancel");
  expect(await storedText(page, "club")).not.toBeNull();

  await tab(page, "Games");
  await history(page).click();
  await press(page, "Delete Friday Club");
  await expect(page.getByText("You have undone adding it.")).toBeVisible();
  expect(await storedText(page, "club")).toBeNull();
  await history(page).click();
  await expectTable(page, ...CLUB_TABLE);
});

test("deleting a league removes all that is stored for it, and Undo puts its records back", async ({ page }) => {
  const own = { ...recordsOf("club"), "ladderbook.me.club": "Ann" };
  const others = { ...asStored(club({ id: "club-2", name: "Other" })), ...recordsOf("club-2"), "ladderbook.choices.post": "format=reddit" };
  const recent = { "ladderbook.recent": "club Friday Ladder 2024-03-04 #/s/abc\n" };
  await seed(page, { ...asStored(club()), ...own, ...others, ...recent }, "#/league/club/record");
  await tick(page, ["Ann"]);
  await tab(page, "Games");
  await field(page, "Search the games").fill("Ann");
  await openSettings(page);
  await page.getByText("Delete this league").click();
  await press(page, "Delete Friday Club");
  await expect(page.locator(".doors .strong")).toHaveText(["Other"]);
  expect(await keys(page)).toEqual(Object.keys(others).sort());

  await notice(page).getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".doors .strong")).toHaveText(["Friday Club", "Other"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(own);
});

test("what an earlier release left of a deleted league goes, but a link reader's name and a damaged league's records stay", async ({ page }) => {
  const staying = { [keyOf("broken")]: "{", ...recordsOf("broken"), "ladderbook.me.linked": "Ann" };
  await seed(page, { ...staying, ...recordsOf("gone") }, "#/");
  await expect(page.getByText("is damaged")).toBeVisible();
  expect(await keys(page)).toEqual(Object.keys(staying).sort());
});

test("a league that is deleted in one tab goes from the other too", async ({ page, context }) => {
  await seed(page, asStored(club()), "#/league/club/settings");
  const second = await context.newPage();
  await open(second, "#/league/club");
  await page.getByText("Delete this league").click();
  await press(page, "Delete Friday Club");
  await expect(second.getByText("This league is not in this browser")).toBeVisible();
  await expect(second.getByText("Not saved")).toBeHidden();
  expect(await storedText(second, "club")).toBeNull();
});
