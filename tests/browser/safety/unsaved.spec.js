// What a tab holds in memory when storage loses it or refuses it, and what two tabs' forms save.

import { expectTable, field, fillGame, notice, openFold, openSettings, press, result } from "../keeper.js";
import { pub, tables, tick } from "../night/club.js";
import { CLUB_TABLE, club } from "../sharing/club.js";
import { download, expect, expectAccessible, open, reload, test } from "../site.js";
import { asStored, fillStorage, keyOf, makeRoom, seed, storedLeague, storedText, warnsOnLeaving } from "./storing.js";

test.beforeEach(({ context }) => context.clock.setFixedTime("2024-03-08T12:00:00"));

/** Changes storage from another tab, which the page then hears of. */
async function fromAnotherTab(page, change, argument) {
  const other = await page.context().newPage();
  await open(other);
  await other.evaluate(change, argument);
  await other.close();
}

async function openSettingFolds(page) {
  for (const summary of ["Who has a rank", "How ratings move"]) await openFold(page, summary);
}

async function pairFour(page) {
  await tick(page, ["Ann", "Bo", "Cy", "Di"]);
  await press(page, "Pair these 4");
}

async function expectPairingsAfterReload(page) {
  expect(await warnsOnLeaving(page)).toBe(false);
  await reload(page);
  await expect.poll(() => tables(page)).toEqual(["Ann v Bo", "Cy v Di"]);
}

test("when storage is cleared the tab keeps its league and its evening, and offers to save them", async ({ page }) => {
  await seed(page, asStored(pub()), "#/league/pub/play");
  await pairFour(page);
  await fromAnotherTab(page, () => localStorage.clear());
  await expect(page.getByText("This tab still has all of Crown Chess")).toBeVisible();
  await expectAccessible(page);
  expect(await warnsOnLeaving(page)).toBe(true);
  expect(await storedText(page, "pub")).toBeNull();
  await press(page, "Save it again");
  await expect(notice(page)).toContainText("Saved.");
  await expectPairingsAfterReload(page);
});

test("a game that is saved just after storage was cleared is stored with the whole league", async ({ page }) => {
  await seed(page, asStored(pub()), "#/league/pub");
  await fillGame(page, ["Ann", "Bo"]);
  await page.evaluate(() => localStorage.clear());
  await result(page, "Ann won").click();
  await expect(notice(page)).toContainText("Saved: Ann beat Bo");
  expect((await storedLeague(page, "pub")).log).toHaveLength(2);
});

test("when the stored copy is damaged the tab keeps its league, and saves over the damage only when asked", async ({ page }) => {
  await seed(page, asStored(club()), "#/league/club");
  await expectTable(page, ...CLUB_TABLE);
  await fromAnotherTab(page, (key) => localStorage.setItem(key, "{broken"), keyOf("club"));
  expect((await download(page.getByRole("button", { name: "Download the damaged copy" }))).text).toBe("{broken");
  expect(await storedText(page, "club")).toBe("{broken");
  await press(page, "Save over the damaged copy");
  await reload(page);
  await expectTable(page, ...CLUB_TABLE);
});

test("Try saving again stores the evening's pairings with the game, and says Saved only then", async ({ page }) => {
  await seed(page, asStored(pub()), "#/league/pub/play");
  await fillStorage(page);
  await pairFour(page);
  await expect(page.getByText("closing this tab will lose the evening's pairings")).toBeVisible();
  expect(await warnsOnLeaving(page)).toBe(true);
  await press(page, "Try saving again");
  await expect(notice(page)).toContainText("It still cannot all be saved.");

  await page.getByRole("link", { name: "Record another game" }).click();
  await tick(page, ["Kit", "Lee"]);
  await result(page, "Kit won").click();
  await expect(notice(page)).toContainText("Done in this tab only");
  await makeRoom(page);
  await press(page, "Try saving again");
  await expect(notice(page)).toContainText("Saved.");
  await expect(page.getByText("Not saved")).toBeHidden();
  expect((await storedLeague(page, "pub")).log).toHaveLength(2);
  await open(page, "#/league/pub/play");
  await expectPairingsAfterReload(page);
});

test("the settings form saves only what was edited in it, even before its tab has heard of another's changes", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await seed(page, asStored(pub()), "#/league/pub/settings");
  await openSettingFolds(page);
  await field(page, "Games needed for a rank").fill("3");
  await field(page, "Keep ratings to whole points").uncheck();

  const second = await context.newPage();
  await open(second, "#/league/pub");
  await openSettings(second);
  await openSettingFolds(second);
  await field(second, "League name").fill("Anchor Chess");
  await field(second, "Days away before losing a rank").fill("90");
  await field(second, "Most points that one game can move").fill("20");
  await press(second, "Save settings");
  await expect.poll(() => storedText(page, "pub")).toContain("Anchor Chess");

  await press(page, "Save settings");
  await expect(notice(page)).toContainText("The settings are saved.");
  await reload(page);
  const expected = { "League name": "Anchor Chess", "Days away before losing a rank": "90", "Games needed for a rank": "3", "Most points that one game can move": "20" };
  for (const [label, text] of Object.entries(expected)) await expect(field(page, label)).toHaveValue(text);
  await expect(field(page, "Keep ratings to whole points")).not.toBeChecked();
});
