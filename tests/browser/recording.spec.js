// A game in each rule set. Expected figures are worked by hand from the formulas.

import {
  addPlayer, expectTable, faultOf, field, fillGame, follow, latestChanges, notice, pick, picked, picks, press, recordGame,
  recordWin, result, row, showOptions, startLeague, tab, tableAsOf, tap,
} from "./keeper.js";
import { expect, reload, test } from "./site.js";

test("Ladder: the rules' example, which survives a reload", { tag: "@journey" }, async ({ page }) => {
  await startLeague(page, "Ladder");
  await addPlayer(page, "Gunther", 310);
  await addPlayer(page, "Ivan", 180);
  await tab(page, "Play");
  const search = field(page, "Find or add a player");
  await search.pressSequentially("gu");
  await tap(page, "Gunther");
  await search.fill("ivan");
  await search.press("Enter");
  await expect(result(page, "Ivan won marginally")).toContainText("+12 /");
  await result(page, "Ivan won marginally").click();
  await expect(latestChanges(page)).toHaveText(["Ivan +12", "Gunther 0"]);
  await reload(page);
  await expectTable(page, "Gunther 310", "Ivan 192");
  await page.locator(".ranking").getByText("Ivan").click();
  await expect(page.getByText("58 points to Veteran.")).toBeVisible();
  await page.locator(".games summary").click();
  await expect(page.getByText("Marginal victory: +12, an original cell")).toBeVisible();
});

test("Ladder: an idle player is listed apart, and the table can be seen on any date", async ({ page }) => {
  await startLeague(page, "Ladder");
  await recordGame(page, ["Ann", "Bo"], "Draw", "2022-11-30");
  await tableAsOf(page, "2023-02-28");
  await expect(page.getByRole("table", { name: "Standings" }).locator("tbody .place")).toHaveText(["1", "1"]);
  await field(page, "Table as of").fill("2023-03-01");
  await expect(row(page.getByRole("table", { name: "Off the ladder" }), "Ann")).toContainText("7");
  await field(page, "Find a player").fill("BO");
  await expect(page.locator(".ranking a")).toHaveText(["Bo"]);
});

test("Zone: two players, a team, three sides and an unrated game", async ({ page }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await fillGame(page, ["Ann", "Bo", "Cy"]);
  await field(page, "Teams").selectOption("Teams of 2 v 1");
  await result(page, "Ann + Bo won").click();
  await expectTable(page, "Ann 1632", "Bo 1600", "Cy 1584");

  await fillGame(page, ["Di", "Ed", "Flo"]);
  await field(page, "Teams").selectOption("No teams, in finishing order");
  await field(page, "Di: Place").selectOption("3rd");
  await field(page, "Flo: Place").selectOption("1st");
  await expect(picks(page).getByRole("button", { pressed: true })).toHaveText(["Dinew", "Ednew", "Flonew"]);
  const order = page.locator(".finishing li > p");
  await expect(order).toHaveText(["Di−16", "Ed0", "Flo+16"]);
  await showOptions(page);
  await field(page, "Unrated").check();
  await expect(order).toHaveText(["Di", "Ed", "Flo"]);
  await press(page, "Save in this order");
  await expect(notice(page)).toContainText("1. Flo, 2. Ed, 3. Di (unrated)");
  await expect(latestChanges(page)).toHaveText(["Flo 0", "Ed 0", "Di 0"]);
});

test("Zone: the fifth incomplete costs 96 among equals", async ({ page }) => {
  await startLeague(page, "Zone");
  for (let day = 1; day <= 5; day++) {
    await fillGame(page, ["Ann", "Bo"], `2024-03-0${day}`);
    await showOptions(page);
    await page.getByText("Someone left before the end").click();
    await field(page, "Ann left").check();
    await press(page, "Save game");
    await expect(notice(page)).toContainText("Ann left");
    if (day === 3) {
      await tab(page, "Table");
      await page.locator(".ranking").getByText("Ann").click();
      const outlook = "Has left 3 games, which would have cost 48 points as losses. Every fifth is paid for. One is forgiven after 50 more finished games.";
      await expect(page.getByText(outlook)).toBeVisible();
    }
  }
  await expectTable(page, "Bo 1600", "Ann 1504");
});

test("backgammon: newcomers over 5 points, with no tie and no team", async ({ page }) => {
  await startLeague(page, "Backgammon");
  await fillGame(page, ["Ann", "Cy", "Bo"]);
  await expect(picked(page)).toHaveText(["Ann", "Bo"]);
  await expect(page.getByRole("group", { name: "Who won" }).getByRole("button")).toHaveText([/^Ann won/, /^Bo won/]);
  await result(page, "Ann won").click();
  // 4 × 4.95 × √5 × ½
  await expect(latestChanges(page)).toHaveText(["Ann +22.14", "Bo −22.14"]);
  await expectTable(page, "Ann 1522", "Bo 1478");
});

test("Diplomacy: a solo among newcomers, with a mercy position", async ({ page }) => {
  await startLeague(page, "Diplomacy");
  await tab(page, "Play");
  const powers = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];
  for (const power of powers) await field(page, power).fill(power.slice(0, 3));
  await press(page, "Save game");
  await expect(page.getByText("A rated game needs at least one winner")).toBeVisible();
  await field(page, "France: Won or drew").check();
  await field(page, "Replacements, years and points").check();
  await page.getByRole("button", { name: "+ Replacement" }).first().click();
  await field(page, "Austria, replacement 1").fill("Sub");
  await field(page, "Austria: Played, %").fill("40");
  await field(page, "Austria, replacement 1: Played, %").fill("40");
  await expect(page.getByText("The parts played of Austria add up to 80%")).toBeVisible();
  await field(page, "Austria, replacement 1: Played, %").fill("60");
  await press(page, "Save game");
  // E = 5 and V = 7.5, so the solo is 37.5 × (7 − 1) and each loss 37.5.
  await expect(latestChanges(page)).toHaveText(["Fra +225.0", "Aus −37.5", "Sub 0.0", ...["Eng", "Ger", "Ita", "Rus", "Tur"].map((name) => `${name} −37.5`)]);
  const losers = ["Aus", "Eng", "Ger", "Ita", "Rus", "Tur"].map((name) => `${name} 963`);
  await expectTable(page, "Fra 1225", "Sub 1000", ...losers);
  await expect(row(page, "Fra")).toHaveText(/provisional.*YARS\s\+6\.0/);

  await tab(page, "Games");
  await follow(page, "Edit");
  await expect(field(page, "Austria, replacement 1: Played, %")).toHaveValue("60");
  await field(page, "Press").selectOption("none");
  await press(page, "Save changes");
  await expect(latestChanges(page).first()).toHaveText("Fra +112.5");
});

test("an impossible game is refused beside its field", async ({ page }) => {
  await startLeague(page, "Zone");
  await fillGame(page, ["Ann"]);
  await field(page, "Date").press("Enter");
  await expect(page.locator(".fault")).toHaveText("Tap at least two players.");
  // Nobody can be on both sides.
  await field(page, "Find or add a player").fill("ANN");
  await field(page, "Find or add a player").press("Enter");
  await expect(picked(page)).toHaveText(["Ann"]);
  await expect(page.getByRole("group", { name: "Who won" })).toHaveCount(0);
  await pick(page, "Bo");
  await field(page, "Ann: Score").fill("x");
  await result(page, "Tie").click();
  await expect(await faultOf(page, "Ann: Score")).toHaveText("Enter one number.");
  await expect(field(page, "Ann: Score")).toBeFocused();
  await tab(page, "Games");
  await expect(page.getByText("No games yet.")).toBeVisible();
});

test("a double tap saves once, and the same game again is allowed and called so", async ({ page }) => {
  await startLeague(page, "Zone");
  await fillGame(page, ["Ann", "Bo"]);
  await result(page, "Ann won").dblclick();
  await expect(page.locator(".fault")).toHaveCount(0);
  await expectTable(page, "Ann 1616", "Bo 1584");

  await recordGame(page, ["Bo", "Ann"], "Ann won");
  await expect(notice(page)).toContainText("Saved again: Ann beat Bo.");
  await expectTable(page, "Ann 1631", "Bo 1569");
});

test("the same Diplomacy board again is queried and allowed", async ({ page }) => {
  const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
  await startLeague(page, "Diplomacy", "Club", names.join("\n"));
  await tab(page, "Play");
  for (let board = 0; board < 2; board++) {
    await tap(page, ...names);
    await field(page, "France: Won or drew").check();
    await press(page, "Save game");
  }
  await expect(page.getByText("Answer the question above first.")).toBeVisible();
  await expect(page.locator(".entries li")).toHaveCount(1);
  await field(page, "Yes, it happened again").check();
  await press(page, "Save game");
  await expect(page.locator(".entries li")).toHaveCount(2);
});

test("a game can be recorded by keyboard alone", async ({ page }) => {
  await startLeague(page, "Zone");
  await tab(page, "Play");
  const tabTo = (control) =>
    expect(async () => {
      await page.keyboard.press("Tab");
      await expect(control).toBeFocused({ timeout: 50 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  await tabTo(field(page, "Find or add a player"));
  for (const key of [..."Ann", "Enter", ..."Bo", "Enter"]) await page.keyboard.press(key);
  await tabTo(result(page, "Ann won"));
  await page.keyboard.press("Enter");
  await expect(notice(page)).toContainText("Saved: Ann beat Bo.");
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the date is the keeper's own today", async ({ page }) => {
    await page.clock.setFixedTime("2024-03-04T20:00:00Z");
    await startLeague(page, "Zone");
    await tab(page, "Play");
    await expect(field(page, "Date")).toHaveValue("2024-03-05");
  });
});
