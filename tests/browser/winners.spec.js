// A result agrees with the facts that are entered with it: the centres, the score and the names.

import {
  editOldest, expectTable, field, fillGame, follow, manage, notice, openLog, openPlayerForm, pick, picked, press, recordGame,
  result, row, startLeague, tab, tap, unfold,
} from "./keeper.js";
import { club, keeperOf } from "./sharing/club.js";
import { expect, expectAccessible, open, reload, test } from "./site.js";

const POWERS = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];
const tally = (page) => page.locator(".tally");

async function seatSeven(page) {
  await startLeague(page, "Ghost");
  await tab(page, "Play");
  for (const power of POWERS) await field(page, power).fill(power.slice(0, 3));
}

async function fillCentres(page, counts) {
  for (const [side, count] of counts.entries()) await field(page, `${POWERS[side]}: Centres`).fill(String(count));
}

async function retickEngland(page) {
  await unfold(page, ".field-fold");
  await field(page, "England wins or draws").uncheck();
  await field(page, "England wins or draws").check();
}

test("Board score takes 18 centres for a solo, whatever was ticked", async ({ page }) => {
  await open(page, "#/board");
  await retickEngland(page);
  await field(page, "Austria: Aus").fill("18");
  await field(page, "England: Eng").fill("4");
  const scores = row(page.getByRole("table", { name: "Each power's score" }), "Sum of squares").getByRole("cell");
  await expect(scores).toHaveText(["100", "0", "0", "0", "0", "0", "0"]);
  await expect(field(page, "England wins or draws")).not.toBeChecked();
  await field(page, "Austria: Aus").fill("17");
  await expect(tally(page)).toHaveText("33 of 34 centres · 6-way draw");
});

test("Ghost Rating takes 18 centres for a solo, whatever was ticked", async ({ page }) => {
  await open(page, "#/ghost");
  await retickEngland(page);
  await fillCentres(page, [18, 4]);
  // 700 / 17.5 × (1 − 1 / 7)
  await expect(page.locator(".headline")).toContainText("Austria gains most: +34.29");
});

test("Play saves 18 centres as a solo, whatever was ticked", async ({ page }) => {
  await seatSeven(page);
  for (const power of ["England", "France"]) await field(page, `${power}: Won or drew`).check();
  await fillCentres(page, [18, 4, 8, 2, 1, 1, 0]);
  await expect(page.getByText("A power with 18 centres has a solo")).toBeVisible();
  await press(page, "Save game");
  await expect(notice(page)).toContainText("Solo for Aus (Austria, 18)");
});

test("typing centres adds no power to a draw that was ticked by hand", async ({ page }) => {
  await seatSeven(page);
  for (const power of ["Austria", "England"]) await field(page, `${power}: Won or drew`).check();
  await fillCentres(page, [12, 10, 8, 2, 1, 1, 0]);
  await expect(tally(page)).toHaveText("34 of 34 centres · 2-way draw");
  await reload(page);
  await expect(tally(page)).toHaveText("34 of 34 centres · 2-way draw");
  await press(page, "Let the survivors draw");
  await expect(tally(page)).toHaveText("34 of 34 centres · 6-way draw");
});

test("a stored draw with 18 centres opens, is pointed out, and can be corrected", async ({ page }) => {
  const rows = POWERS.map((power, side) => `1,2024-03-04,${power.slice(0, 3)},${power},${[18, 4, 8, 2, 1, 1, 0][side]}`);
  await openLog(page, "ghost", ["game,date,player,power,centres", ...rows]);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("ladderbook.league."));
    const league = JSON.parse(localStorage.getItem(key));
    const england = league.log[0].seats[1];
    england[2] = 1;
    localStorage.setItem(key, JSON.stringify(league));
  });
  await reload(page);
  const warning = page.getByText("4 Mar 2024: Austria has 18 centres, which is a solo");
  await expect(warning).toBeVisible();
  await expectAccessible(page);
  await tab(page, "Games");
  await expect(page.locator(".entries")).toContainText("2-way draw");
  await follow(page, "Correct this game");
  await press(page, "Save changes");
  await expect(page.locator(".entries")).toContainText("Solo for Aus");
  await expect(warning).toHaveCount(0);
});

test("a score against the chosen winner is asked about, and can be turned round or confirmed", async ({ page }) => {
  await startLeague(page, "Zone");
  await fillGame(page, ["Ann", "Bo"]);
  await field(page, "Ann: Score").fill("7");
  await field(page, "Bo: Score").fill("11");
  await result(page, "Ann won").click();
  await expect(page.getByText("“Ann beat Bo 7–11” goes against its score")).toBeVisible();
  await expect(page.getByText("Answer the question above first.")).toBeVisible();
  await press(page, "Turn the score round");
  await press(page, "Save game");
  await expect(notice(page)).toContainText("Saved: Ann beat Bo 11–7");

  await editOldest(page);
  await result(page, "Bo won").click();
  await field(page, "Yes, the score and the result are both right").check();
  await press(page, "Save changes");
  await expect(notice(page)).toContainText("Corrected: Bo beat Ann 7–11");
});

/** Di was once called Ann. */
const RENAMED = club({
  system: "zone",
  settings: {},
  players: [
    { name: "Di", formerNames: ["Ann"], rating: 1700 },
    { name: "Bo", rating: 1600 },
  ],
  log: [],
});

test("a game under a former name is asked about, and can be either person's", async ({ page }) => {
  await keeperOf(page, RENAMED);
  await recordGame(page, ["Ann", "Bo"], "Ann won");
  await expect(page.getByText("Ann is a former name of Di. Is this Di?")).toBeVisible();
  await press(page, "Use Di");
  await expect(picked(page)).toHaveText(["Di", "Bo"]);
  // The favourite by 100 expects 0.64.
  await expect(result(page, "Di won")).toContainText("+12 / −20");

  await tap(page, "Di");
  await pick(page, "Ann");
  await field(page, "No, Ann is a new player").check();
  await expect.soft(result(page, "Ann won")).toContainText("+16 / −16");
  await press(page, "Save game");
  await expectTable(page, "Di 1700", "Ann 1616", "Bo 1584");
});

test("adding or renaming a player under someone's former name is asked about", async ({ page }) => {
  await keeperOf(page, RENAMED);
  await manage(page, "Bo", "Rename, retire");
  await field(page, "Name").fill("Ann");
  await press(page, "Save player");
  await expect(page.getByText("Answer the question above first.")).toBeVisible();

  await openPlayerForm(page);
  await field(page, "Name").fill("Ann");
  await press(page, "Add player");
  await expect(page.getByText("Ann is a former name of Di")).toBeVisible();
  await field(page, "Yes, Ann is not Di").check();
  await press(page, "Add player");
  await expect(notice(page)).toContainText("Ann is added.");
});
