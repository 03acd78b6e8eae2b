// Restoring a backup where its leagues are already, or were.

import { editOldest, expectTable, field, manage, notice, press, recordWin, tab } from "../keeper.js";
import { CLUB_TABLE, club, win } from "../sharing/club.js";
import { download, expect, expectAccessible, test } from "../site.js";
import { asStored, backupOf, fillStorage, keyOf, keys, restore, seed, storedLeague, storedText } from "./storing.js";

const TWO_GAMES = [win("2024-03-04", 2, 0), win("2024-03-07", 1, 3)];
const named = (name, changes) => club({ id: name.toLowerCase(), name, ...changes });

test.beforeEach(({ page }) => page.clock.setFixedTime("2024-03-08T12:00:00"));

async function deleteOldest(page) {
  await editOldest(page);
  await page.getByText("Delete this game").click();
  await press(page, "Delete it");
}

test("yesterday's backup brings back the game that is ticked, and today's game stays", async ({ page }) => {
  const yesterday = club({ system: "zone", settings: {}, players: ["Ann", "Bo", "Cy", "Di"].map((name) => ({ name })), log: TWO_GAMES });
  await seed(page, asStored(yesterday), "#/league/club");
  await recordWin(page, "Ed", "Flo");
  await deleteOldest(page);
  await deleteOldest(page);
  await restore(page, backupOf(yesterday));
  await expect(page.getByRole("button", { name: "Bring back 2 results" })).toBeVisible();
  await expect(page.getByText("already has everything")).toBeHidden();
  await expectAccessible(page);
  await field(page, "7 Mar 2024, Bo beat Di").uncheck();
  await press(page, "Bring back 1 result");
  await expect(notice(page)).toContainText("Brought back 1 result.");
  await tab(page, "Games");
  await expect(page.locator(".entries .strong")).toHaveText(["Ed beat Flo", "Cy beat Ann"]);
});

test("a backup that has both a new game and a removed player offers each", async ({ page }) => {
  const players = [...club().players, { name: "Ed", rating: 20, joined: "2024-02-01" }];
  await seed(page, asStored(club({ players })), "#/league/club");
  await manage(page, "Ed", "Rename, retire");
  await page.getByRole("button", { name: /^Remove/ }).click();
  await restore(page, backupOf(club({ players, log: TWO_GAMES })));
  await press(page, "Add their 1 game");
  await press(page, "Bring back 1 player");
  await expectTable(page, "Ann 248", "Cy 110", "Bo 109", "Di 44", "Ed 20");
});

test("a backup of all leagues asks about each one that differs", async ({ page }) => {
  await seed(page, asStored(named("North", { log: TWO_GAMES }), named("South"), named("East", { log: TWO_GAMES })), "#/");
  await restore(page, backupOf(named("North"), named("South", { log: TWO_GAMES }), named("East"), named("West")));
  await expect(notice(page)).toContainText("Restored 1 league.");
  await expect(page.getByText("League 1 of 3: North")).toBeVisible();
  await press(page, "Leave mine as it is");
  await expect(page.getByText("League 2 of 3: South")).toBeVisible();
  await press(page, "Add their 1 game");
  await expect(page.getByText("League 3 of 3: East")).toBeVisible();
  await press(page, "Replace mine");
  await expect(page.locator(".question")).toHaveCount(0);
  for (const [id, games] of Object.entries({ north: 2, south: 2, east: 1, west: 1 })) {
    expect((await storedLeague(page, id)).log, id).toHaveLength(games);
  }
});

test("with storage full no league is called restored, however often it is tried", async ({ page }) => {
  await seed(page, {}, "#/");
  await fillStorage(page);
  for (let attempt = 0; attempt < 2; attempt++) {
    await restore(page, backupOf(named("North"), named("South")));
    await expect(notice(page).locator("p")).toHaveText("2 leagues could not be saved, since this browser's storage is full.");
    await press(page, "Close");
  }
});

test("restoring over a damaged league asks, offers the damaged text, and leaves one league", async ({ page }) => {
  const damaged = JSON.stringify(club()).slice(0, 90);
  await seed(page, { [keyOf("club")]: damaged }, "#/");
  await restore(page, backupOf(club()));
  expect((await download(page.getByRole("button", { name: "Download the damaged copy" }))).text).toBe(damaged);
  expect(await storedText(page, "club")).toBe(damaged);
  await expectAccessible(page);
  await press(page, "Replace the damaged copy");
  await expect(notice(page)).toContainText("The damaged league is replaced.");
  expect((await keys(page)).filter((key) => key.startsWith(keyOf("")))).toEqual([keyOf("club")]);
  await expectTable(page, ...CLUB_TABLE);
});
