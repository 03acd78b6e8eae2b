// Faults that a keeper meets in ordinary use. Among equals at 1600 a win is 16.

import {
  addPlayer, editOldest, expectTable, field, fillGame, follow, latestChanges, manage, notice, openFold, openLog, openSettings,
  pick, press, ranked, recordGame, recordWin, result, row, startLeague, tab, tableAsOf, tap, unfold,
} from "../keeper.js";
import { club, win } from "../sharing/club.js";
import { download, expect, expectAccessible, open, reload, test } from "../site.js";

const HEAD = "date,winner,loser";
const undo = (page) => notice(page).getByRole("button", { name: "Undo" });
const POWERS = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];

async function store(page, league) {
  await open(page);
  await page.evaluate((league) => localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league)), league);
  await open(page, `#/league/${league.id}`);
  await reload(page);
}

async function restore(page, text) {
  await open(page, "#/");
  await field(page, "Restore a backup").setInputFiles({ name: "club.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** A finger's two taps on one spot. */
async function doubleTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
}

test.beforeEach(({ page }) => page.clock.setFixedTime("2024-03-08T12:00:00"));

test("a name seen only in unrated games has no rank", async ({ page }) => {
  await openLog(page, "zone", ["date,player1,player2,result,unrated", "2024-03-04,Ann,Bo,win,", "2024-03-05,Bo,Computer,win,yes"]);
  await expect(ranked(page)).toHaveText(["Ann", "Bo"]);
  await expect(row(page, "Bo").locator(".place")).toHaveText("2");
  await expect(page.getByRole("table", { name: "Only in unrated games" })).toContainText("Computer");
});

test("a backdated date outlasts Undo, and the toast names it", async ({ page }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo", "2024-03-01");
  await expect(notice(page)).toContainText("Saved for 1 Mar 2024: Ann beat Bo.");
  await undo(page).click();
  await expect(notice(page)).toContainText("Undone");
  await expect(field(page, "Date")).toHaveValue("2024-03-01");
});

test("a draft keeps its length and its date, and an empty form follows the day", async ({ page }) => {
  await openLog(page, "backgammon", ["date,winner,loser,length", "2024-03-04,Ann,Bo,7"]);
  await tab(page, "Play");
  await expect(field(page, "Match length")).toHaveValue("7");
  await field(page, "Match length").fill("5");
  await recordWin(page, "Bo", "Ann");
  await tap(page, "Ann");
  await undo(page).waitFor({ state: "hidden" });
  await tab(page, "Table");
  await page.clock.setFixedTime("2024-03-09T09:00:00");
  await reload(page);
  await tab(page, "Play");
  await expect(field(page, "Match length")).toHaveValue("5");
  await expect(field(page, "Date")).toHaveValue("2024-03-08");
  await recordWin(page, "Ann", "Bo");
  await expect(notice(page)).toContainText("Saved for 8 Mar 2024: Ann beat Bo, 5-point match.");
  await expect(field(page, "Date")).toHaveValue("2024-03-09");
});

test("a merge is previewed, keeps a carried-over score, and asks where both have one", async ({ page }) => {
  const players = [{ name: "Ann", rating: 320 }, { name: "Annie" }, { name: "Nan", rating: 90 }];
  await store(page, club({ players: players.map((player) => ({ ...player, joined: "2024-03-01" })), log: [] }));
  await manage(page, "Ann", "Merge into another");
  await field(page, "The name to keep").fill("Annie");
  await expect(page.getByText("Annie would have 320 and 0 games.")).toBeVisible();
  await press(page, "Merge");
  await manage(page, "Annie", "Merge into another");
  await field(page, "The name to keep").fill("Nan");
  await press(page, "Merge");
  await expect(page.getByText("Choose one.")).toBeVisible();
  await page.getByRole("radio", { name: "Annie: 320" }).check();
  await expectAccessible(page);
  await press(page, "Merge");
  await expectTable(page, "Nan 320");
});

test("two powers of one Diplomacy game are merged after a warning", async ({ page }) => {
  const seats = POWERS.map((power, seat) => `1,2024-03-04,${power}'s player,${power},${seat ? "loss" : "solo"}`);
  await openLog(page, "jdpr", ["game,date,player,power,result", ...seats]);
  await manage(page, "Italy's player", "Merge into another");
  await field(page, "The name to keep").fill("Turkey's player");
  await expect(page.getByText("They held different powers in 1 game.")).toBeVisible();
  await press(page, "Merge");
  await expect(notice(page)).toContainText("is merged into");
});

test("retiring has a day, and last year's table keeps its champion", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2023-06-01,Ann,Bo"]);
  await manage(page, "Ann", "Rename, retire");
  await field(page, "Retired").check();
  await expect(field(page, "Retired on")).toHaveValue("2024-03-08");
  await press(page, "Save player");
  await tab(page, "Table");
  await expect(ranked(page)).toHaveText(["Bo"]);
  await tableAsOf(page, "2023-12-31");
  await expect(ranked(page)).toHaveText(["Ann", "Bo"]);
});

test("a new spelling in a board's correction offers the rename, and no change is not called one", async ({ page }) => {
  const seats = POWERS.map((power, seat) => `1,2024-03-04,${seat ? power.slice(0, 3) : "mcdonald"},${power},${seat ? "loss" : "solo"}`);
  await openLog(page, "jdpr", ["game,date,player,power,result", ...seats]);
  await editOldest(page);
  await press(page, "Save changes");
  await expect(notice(page)).toContainText("Nothing has been changed");
  await field(page, "Austria").fill("McDonald");
  await expectAccessible(page);
  await press(page, "Rename to McDonald");
  // Among newcomers a solo gains 225, and a loss costs 37.5.
  await expectTable(page, "McDonald 1225", ...POWERS.slice(1).map((power) => `${power.slice(0, 3)} 963`));
});

test("a taken name offers the merge, and an undone rename stays on the player", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2024-03-04,Ann,Bo", "2024-03-05,Anne,Cy"]);
  await manage(page, "Anne", "Rename, retire");
  await field(page, "Name").fill("Annette");
  await press(page, "Save player");
  await undo(page).click();
  await expect(page).toHaveURL(/player\/Anne$/);
  await reload(page);
  await page.getByText("Rename, retire").click();
  await field(page, "Name").fill("ann");
  await press(page, "One person? Merge into Ann");
  await press(page, "Merge");
  await expect(notice(page)).toContainText("Anne is merged into Ann.");
});

test("names are found without their accents, and a near name is offered before a new player", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2024-03-04,Álvaro,Søren", "2024-03-04,Łukasz,O’Neil"]);
  await unfold(page, ".finder");
  for (const [typed, name] of Object.entries({ alvaro: "Álvaro", soren: "Søren", lukasz: "Łukasz", "o'neil": "O’Neil" })) {
    await field(page, "Find a player").fill(typed);
    await expect(ranked(page)).toHaveText([name]);
  }
  await recordGame(page, ["alvaro", "soren"], "Tie");
  await expect(page.getByText("Answer the question above first.")).toBeVisible();
  await press(page, "Use Álvaro");
  await field(page, "No, soren is a new player").check();
  await press(page, "Save game");
  await expect(notice(page)).toContainText("Saved: Álvaro tied with soren.");
});

test("a near name is offered when a result is accepted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const league = await openLog(page, "zone", [HEAD, "2024-03-04,Álvaro,Bo"]);
  const copied = async (name) => {
    await press(page, name);
    await page.getByText("Copied.").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await open(page, `${league}/share/link`);
  await open(page, `${await copied("Copy the league link")}/record`);
  await pick(page, "Alvaro", "Bo");
  await result(page, "Bo won").click();
  await field(page, "No, Alvaro is a new player").check();
  await press(page, "Make the link");
  await open(page, await copied("Copy the result link"));
  await expect(page.getByRole("button", { name: "Accept" })).toHaveAccessibleName(/^Accept, with .?Alvaro.? as a new player$/);
  await press(page, "Use Álvaro");
  await press(page, "Accept");
  await expectTable(page, "Bo 1601", "Álvaro 1599");
});

test("figures beside a Hebrew name read from left to right", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startLeague(page, "Zone");
  await recordGame(page, ["דוד", "Bo"], "Bo won");
  const change = latestChanges(page).last();
  expect((await change.getByText("דוד").boundingBox()).x).toBeLessThan((await change.getByText("−16").boundingBox()).x);

  await editOldest(page);
  await page.getByRole("button", { name: /דוד.? won/ }).click();
  const line = page.locator(".gist li", { hasText: "דוד" });
  const leftOf = (figure) =>
    line.evaluate(({ firstChild: text }, figure) => {
      const [range, start] = [new Range(), text.data.indexOf(figure)];
      range.setStart(text, start);
      range.setEnd(text, start + figure.length);
      return range.getBoundingClientRect().left;
    }, figure);
  expect(await leftOf("דוד")).toBeLessThan(await leftOf("1584"));
  expect(await leftOf("1584")).toBeLessThan(await leftOf("1616"));
});

test("the backup status gives the day and what has changed, and one file holds every league", async ({ page, newProfile }) => {
  await startLeague(page, "Ladder", "Other");
  await restore(page, JSON.stringify(club({ log: [win("2024-03-04", 2, 0), win("2024-03-05", 1, 3)] })));
  await openSettings(page);
  await expect(page.getByText("Backed up or restored on 8 Mar 2024. Since then: no change to this league.")).toBeVisible();
  await editOldest(page);
  await page.getByText("Delete this game").click();
  await press(page, "Delete it");
  await page.clock.setFixedTime("2024-03-10T12:00:00");
  await openSettings(page);
  await expect(page.getByText("on 8 Mar 2024. Since then: 1 entry deleted.")).toBeVisible();
  const { text } = await download(page.getByRole("button", { name: "Back up all leagues" }));
  await press(page, "Yes, I have it");
  await expect(page.getByText("on 10 Mar 2024. Since then: no change")).toBeVisible();

  const other = await newProfile();
  await restore(other, text);
  await expect(other.locator(".doors .strong")).toHaveText(["Friday Club", "Other"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a double tap does one thing", async ({ page }) => {
    await open(page, "#/new");
    await field(page, "League name").fill("Club");
    await page.getByRole("radio", { name: "Chess" }).check();
    await page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
    const start = page.getByRole("button", { name: "Start the league" });
    await start.scrollIntoViewIfNeeded();
    await doubleTap(page, start);
    await expect(page.getByText("No players yet.")).toBeVisible();
    expect(await page.evaluate(() => window.clicks)).toBe(1);
    for (const loser of ["Bo", "Cy", "Di"]) await recordWin(page, "Ann", loser);
    await doubleTap(page, undo(page));
    await tab(page, "Games");
    await expect(page.locator(".entries li")).toHaveCount(2);
    await doubleTap(page, page.locator(".history").getByRole("button", { name: "Undo" }));
    await expect(page.locator(".entries li")).toHaveCount(1);
  });

  test("Restore asks its question on the screen", async ({ page }) => {
    for (const id of ["a", "b", "c", "d", "e", "club"]) await store(page, club({ id }));
    await restore(page, JSON.stringify(club({ log: [] })));
    await expect(page.getByRole("button", { name: "Keep both" })).toBeInViewport();
  });

  test("a long name leaves the stakes and the preview's figures in view", async ({ page }) => {
    await startLeague(page, "Zone");
    const expectInView = async (figure) => {
      const { x, width } = await figure.boundingBox();
      expect(x + width).toBeLessThanOrEqual(360);
    };
    await fillGame(page, ["W".repeat(80), "Bo"]);
    await expectInView(result(page, "Bo won").getByText("+16 / −16"));
    await result(page, "Bo won").click();
    await editOldest(page);
    await result(page, "Tie").click();
    await expectInView(page.locator(".preview td").last());
  });
});

test("the log keeps its search through a correction", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2024-03-04,Ann,Bo", "2024-03-05,Cy,Di"]);
  await tab(page, "Games");
  await field(page, "Search the games").fill("ann");
  await expect(page.locator(".entries li")).toHaveCount(1);
  await follow(page, "Edit");
  await result(page, "Bo won").click();
  await press(page, "Save changes");
  await expect(field(page, "Search the games")).toHaveValue("ann");
  await expect(page.locator(".entries .strong")).toHaveText(["Bo beat Ann"]);
});

test("the Diplomacy variant stays for the next game, and for the next visit", async ({ page, context }) => {
  const league = await startLeague(page, "Diplomacy");
  await tab(page, "Play");
  await field(page, "Variant").selectOption("Another");
  for (const [label, text] of Object.entries({ Powers: "2", "Its factor A, if known": "0.5", "Its name": "Duel", "Power 1": "Ann", "Power 2": "Bo" })) {
    await field(page, label).fill(text);
  }
  await field(page, "Power 1: Won or drew").check();
  await press(page, "Save game");
  await expect(notice(page)).toContainText("Duel");
  const later = await context.newPage();
  await open(later, `${league}/record`);
  for (const each of [page, later]) {
    await expect(field(each, "Its name")).toHaveValue("Duel");
    await expect(field(each, "Power 1")).toHaveValue("");
  }
});

test("a game dated 1026 is queried, and so is a correction that makes a duplicate", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2024-03-04,Ann,Bo", "2024-03-04,Bo,Ann"]);
  await recordGame(page, ["Ann", "Bo"], "Tie", "1026-03-04");
  await expect(page.getByText("4 Mar 1026 is a very long time ago.")).toBeVisible();
  await editOldest(page);
  await result(page, "Bo won").click();
  await press(page, "Save changes");
  await expect(page.getByText("The league already has exactly this on that day.")).toBeVisible();
  await tab(page, "Games");
  await expect(page.locator(".entries .strong")).toHaveText(["Bo beat Ann", "Ann beat Bo"]);
});

test("a player who joins tomorrow is listed, and one who is carried over is no newcomer", async ({ page }) => {
  await startLeague(page, "Zone");
  await addPlayer(page, "Bo", 1600);
  await openFold(page, "Add one player");
  for (const [name, label, text] of [["Ann", "Earlier games", "40"], ["Cy", "Joined", "2024-03-09"]]) {
    await field(page, "Name").fill(name);
    await field(page, label).fill(text);
    await press(page, "Add player");
    await expect(notice(page)).toContainText(`${name} is added.`);
  }
  await recordWin(page, "Bo", "Ann");
  await tab(page, "Table");
  await expect(page.getByRole("table", { name: "Not yet joined" })).toContainText("Cy");
  await expect(row(page, "Ann")).toContainText(/41 games\s*0W 0D 1L here/);
  await expect(row(page, "Ann")).not.toContainText("new");
});
