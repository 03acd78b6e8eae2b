// Changing history. Among equals at 1600 a win is 16; at 32 apart it is 15 for the favourite and 17 for the other.

import {
  addPlayer, editOldest, expectTable, faultOf, field, fillGame, follow, manage, notice, openFold, openLog, openSettings, press,
  recordGame, recordWin, result, startLeague, tab, travel,
} from "./keeper.js";
import { expect, test } from "./site.js";

test("an old game is corrected, backdated and deleted, and each can be undone and redone", { tag: "@journey" }, async ({ page }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo", "2024-03-04");
  await recordWin(page, "Bo", "Ann", "2024-03-05");
  await expectTable(page, "Bo 1601", "Ann 1599");

  await editOldest(page);
  await field(page, "Date").fill("2024-03-06");
  await press(page, "Save changes");
  await expect(notice(page)).toContainText("Corrected for 6 Mar 2024: Ann beat Bo.");
  await expectTable(page, "Ann 1601", "Bo 1599");

  await editOldest(page);
  await result(page, "Ann won").click();
  await expect(page.locator(".preview")).toContainText(/Ann\s*\+30\s*1631\s*#1/);
  await press(page, "Save changes");
  await expectTable(page, "Ann 1631", "Bo 1569");

  await editOldest(page);
  await page.getByText("Delete this game").click();
  await expect(page.locator(".preview")).toContainText(/Bo\s*\+15\s*1584/);
  await press(page, "Delete it");
  await expect(notice(page)).toContainText("Deleted for 5 Mar 2024: Ann beat Bo.");
  await page.goBack();
  await expect(page.getByText("That game is not in this league.")).toBeVisible();
  await expectTable(page, "Ann 1616", "Bo 1584");

  await tab(page, "Games");
  for (let step = 0; step < 3; step++) await travel(page, "Undo");
  await expectTable(page, "Bo 1601", "Ann 1599");
  await tab(page, "Games");
  await travel(page, "Redo");
  await expectTable(page, "Ann 1601", "Bo 1599");
});

test("a penalty has a date and a reason, and stops at the floor", async ({ page }) => {
  await startLeague(page, "Ladder");
  await addPlayer(page, "Ann", 20);
  await tab(page, "Play");
  await follow(page, "Add a bonus or penalty");
  await field(page, "Player").fill("Ann");
  await page.getByRole("radio", { name: "Penalty" }).check();
  await field(page, "Points").fill("25");
  await field(page, "Reason").fill("<b>No-show</b>");
  await press(page, "Save");
  await expect(page.locator(".entries")).toHaveText(/Penalty of 25 for Ann\s*<b>No-show<\/b>\s*Ann −20/);
  await expectTable(page, "Ann 0");
});

test("players are renamed, merged and retired, and opponents are not merged", async ({ page }) => {
  await openLog(page, "zone", ["date,winner,loser", "2024-03-04,Ann,Bo", "2024-03-05,Anne,Bo"]);

  await manage(page, "Anne", "Merge into another");
  await field(page, "The name to keep").fill("Bo");
  await press(page, "Merge");
  await expect(await faultOf(page, "The name to keep")).toContainText("on 5 Mar 2024, Anne beat Bo");
  await field(page, "The name to keep").fill("Ann");
  await press(page, "Merge");
  await expectTable(page, "Ann 1631", "Bo 1569");

  await manage(page, "Ann", "Rename, retire");
  await field(page, "Name").fill("bo");
  await press(page, "Save player");
  await expect(await faultOf(page, "Name")).toHaveText("There is already a player called Bo.");
  await field(page, "Name").fill("Ann/Marie?");
  await field(page, "Retired").check();
  await press(page, "Save player");
  await expect(page.getByRole("heading", { name: "Ann/Marie?" })).toBeVisible();
  await expectTable(page, "Bo 1569", "Ann/Marie? 1631");
});

test("a setting rates the whole history again, and the stakes follow it", async ({ page }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await openSettings(page);
  await openFold(page, "How ratings move");
  await field(page, "Starting rating").fill("1000");
  await field(page, "Most points that one game can move").fill("100");
  await press(page, "Save settings");
  await expectTable(page, "Ann 1050", "Bo 950");
  await fillGame(page, ["Ann", "Bo"]);
  // The favourite by 100 expects 0.64.
  await expect(result(page, "Ann won")).toContainText("+36 / −64");
  await follow(page, "See the working");
  await expect(page.locator(".headline")).toContainText("Ann plays for +36 or −64");
});

test("the Ladder's chart is edited by cell, or pasted whole", async ({ page }) => {
  await startLeague(page, "Ladder");
  await recordGame(page, ["Ann", "Bo"], "Ann won decisively");
  await openSettings(page);
  await page.getByText("Change the chart").click();
  await field(page, "Entry against Entry: Decisive victory").fill("40");
  await press(page, "Save chart");
  await expectTable(page, "Ann 40", "Bo 1");

  await openSettings(page);
  await page.getByText("Change the chart").click();
  await field(page, "Or paste a whole chart").fill("1 2 3");
  await press(page, "Save chart");
  await expect(await faultOf(page, "Or paste a whole chart")).toContainText("but this has 3");
  const line = (rank) => `${rank}\t${"9\t8\t7\t6\t5\t".repeat(4)}`;
  await field(page, "Or paste a whole chart").fill(["Entry", "Intermediate", "Veteran", "Expert"].map(line).join("\n"));
  await press(page, "Save chart");
  await expectTable(page, "Ann 9", "Bo 5");
});

test("deleting a league can be undone", async ({ page }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await openSettings(page);
  await page.getByText("Delete this league").click();
  await press(page, "Delete Club");
  await expect(page.getByRole("link", { name: "Start a league" })).toBeVisible();
  await expect(page.locator(".door")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["ladderbook.device"]);
  await notice(page).getByRole("button", { name: "Undo" }).click();
  await page.getByRole("link", { name: /^Club/ }).click();
  await expectTable(page, "Ann 1616", "Bo 1584");
});

test("an abandoned correction is marked as unsaved, and can be discarded", async ({ page }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo", "2024-03-04");
  await editOldest(page);
  await result(page, "Bo won").click();
  await editOldest(page);
  await expect(page.getByText("changes that you have not saved")).toBeVisible();
  await press(page, "Discard them");
  await expect(result(page, "Ann won")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("changes that you have not saved")).toBeHidden();
});
