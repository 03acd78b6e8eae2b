// Which field an error marks, what a field accepts, and how figures are shown.

import { openWithLeague, pickSaved } from "./calculators/calculator.js";
import { faultOf, field, fillGame, openLog, openPlayerForm, picks, press, result, row, startLeague, tab } from "./keeper.js";
import { club, keeperOf } from "./sharing/club.js";
import { expect, open, test } from "./site.js";

const marked = (page) => page.locator("[aria-invalid=true]");

async function expectOnlyMarked(page, label) {
  await expect(field(page, label)).toHaveAttribute("aria-invalid", "true");
  await expect(marked(page)).toHaveCount(1);
}

test("too many centres are the fault of the count that was just typed", async ({ page }) => {
  await open(page, "#/board");
  await field(page, "Austria: Aus").fill("13");
  await expectOnlyMarked(page, "Austria: Aus");
  await open(page, "#/ghost?c2=11");
  await expectOnlyMarked(page, "England: Centres");
});

test("a calculator's empty field says what it wants, and is not marked until it is touched", async ({ page }) => {
  await open(page, "#/jdpr");
  await page.getByText("Variant, power, part of a game").click();
  await field(page, "Variant").selectOption("Another");
  await expect(page.getByText("Enter a whole number from 1 to 999.")).toHaveCount(2);
  await expect(marked(page)).toHaveCount(0);
  await field(page, "Supply centres").focus();
  await field(page, "My rating").focus();
  await expectOnlyMarked(page, "Supply centres");
});

test("a score that is no number marks its own box, and a set added after a refusal is not marked", async ({ page }) => {
  await startLeague(page, "Zone");
  await fillGame(page, ["Ann", "Bo"]);
  await field(page, "Ann: Score").fill("x");
  await field(page, "Bo: Score").fill("7");
  await expectOnlyMarked(page, "Ann: Score");
  await result(page, "Ann won").click();
  await press(page, "+ Set");
  await expect(field(page, "Ann: Set 2")).toBeVisible();
  await expectOnlyMarked(page, "Ann: Score");
});

test("a season that ends before it starts marks the day just typed", async ({ page }) => {
  await open(page, `${await startLeague(page, "Zone")}/new-season`);
  await field(page, "Last day").fill("2024-03-31");
  await field(page, "First day").fill("2024-04-01");
  await expectOnlyMarked(page, "First day");
});

test("Ghost Rating takes a rating with three decimals", async ({ page }) => {
  // The first board's ratings in, the second's out: both are worked by hand from webDiplomacy's formula.
  await open(page, "#/ghost?c1=7&c2=0&c3=9&c4=9&c5=9&c6=0&press=none");
  const ratings = ["112.630", "107.025", "102.439", "94.795", "94.413", "94.413", "94.286"];
  for (const [seat, rating] of ratings.entries()) await page.getByLabel(/: Rating$/).nth(seat).fill(rating);
  await expect(row(page, "France")).toContainText("103.72");
  await expect(marked(page)).toHaveCount(0);
});

test("a saved player's rating has two decimals at most", async ({ page }) => {
  const players = [{ name: "Ann", rating: 1522.137073 }];
  await openWithLeague(page, "#/backgammon", { system: "backgammon", settings: {}, players });
  await field(page, "Player 1: Saved player").fill("an");
  await pickSaved(page, "Ann");
  await expect(field(page, "Player 1 rating")).toHaveValue("1522.14");
  await open(page, "#/league/club/stakes");
  await expect(field(page, "Player 1 rating")).toHaveValue("1522.14");
});

test("a name that cannot be seen is refused", async ({ page }) => {
  await startLeague(page, "Zone");
  await openPlayerForm(page);
  await field(page, "Name").fill("\u3164");
  await press(page, "Add player");
  const refusal = "A name needs at least one character that can be seen.";
  await expect(await faultOf(page, "Name")).toHaveText(refusal);
  await tab(page, "Play");
  await field(page, "Find or add a player").fill("\u3164");
  await expect(await faultOf(page, "Find or add a player")).toHaveText(refusal);
  await expect(picks(page).getByRole("button")).toHaveCount(0);
});

test("a stored name that cannot be seen still opens", async ({ page }) => {
  await keeperOf(page, club({ players: ["Ann", "\u3164", "\u3164\u3164"].map((name) => ({ name, joined: "2024-02-01" })) }));
  await tab(page, "Table");
  await expect(page.locator(".ranking tbody tr")).toHaveCount(3);
});

test("one of anything is singular", async ({ page }) => {
  await openLog(page, "zone", ["date,winner,loser", "2024-03-04,Ann,Bo"]);
  await tab(page, "Games");
  await expect(page.getByText("1 of 1 entry.")).toBeVisible();
  const players = [
    { name: "Ann", rating: 11, joined: "2024-02-01" },
    { name: "Bo", rating: 10, joined: "2024-02-01" },
  ];
  await keeperOf(page, club({ players, log: [] }));
  await open(page, "#/league/club/player/Bo");
  await expect(page.getByText("1 point behind Ann")).toBeVisible();
});
