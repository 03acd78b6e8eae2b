import { expectTable, field, follow, notice, openFold, openLog, press, recordWin, row, startLeague, tap } from "../keeper.js";
import { linkOf } from "../night/club.js";
import { visitor } from "../sharing/club.js";
import { expect, open, test } from "../site.js";

const HEADINGS = "date,winner,loser";

/** Ann beats Bo in three games of every four. */
const lopsided = (games) => [HEADINGS, ...Array.from({ length: games }, (_, game) => `2024-03-04,${game % 4 === 3 ? "Bo,Ann" : "Ann,Bo"}`)];

test("most games get Glicko, whose new ratings are marked, explained and drawn with a band", async ({ page }) => {
  await open(page, "#/new");
  await expect(page.getByRole("radio").first()).toHaveAccessibleName("Table football, chess, board games and most others (Glicko)");
  await startLeague(page, "Glicko");
  await recordWin(page, "Ann", "Bo");
  await tap(page, "Ann", "Bo");
  await expect(page.getByText("The chance of winning is 71% for Ann.")).toBeVisible();
  await expectTable(page, "Ann 1607?", "Bo 1393?");
  await expect(row(page, "Ann")).toContainText("about 9 to settle");
  await expect(page.locator("main")).not.toContainText("deviation");
  await page.locator(".ranking").getByRole("link", { name: "Ann" }).click();
  await expect(page.getByText("probably within 218 points")).toBeVisible();
  await expect(page.getByText("The band shows")).toBeVisible();
});

test("a newcomer with two lucky wins is listed apart from the regulars", async ({ page }) => {
  await openLog(page, "glicko", [...lopsided(40), "2024-03-05,Cy,Ann", "2024-03-05,Cy,Ann"], { settings: { drift: 0 } });
  await expect(page.getByRole("table", { name: "Standings" }).getByRole("link")).toHaveText(["Ann", "Bo"]);
  await expect(page.getByRole("table", { name: "No rank until their rating settles" }).getByRole("link")).toHaveText(["Cy"]);
});

test("the calculator gives the worked value, and an own record carries its uncertainty on", async ({ page }) => {
  await open(page, "#/glicko?b1=1500&b1-pm=250");
  await expect(page.getByText("Side 1 plays for +106.9 or −106.9.")).toBeVisible();
  await expect(page.getByText("goes from 250 to 218")).toBeVisible();
  await openFold(page, "This is how it ended");
  await expect(page.getByText("set their “Uncertainty” to 100")).toBeVisible();
  await field(page, "Side 2: Uncertainty").fill("100");
  for (const standing of ["1616.61 after 1 game", "after 2 games"]) {
    await page.locator(".finishing-fold").getByRole("button", { name: /^Win/ }).click();
    await expect(page.locator(".own-notice")).toContainText(standing);
    await openFold(page, "This is how it ended");
  }
});

test("Is it fair? compares forecasts with results, and says when the games are too few", async ({ page }) => {
  const players = [{ name: "Ann", rating: 2000 }, { name: "Bo", rating: 1600 }];
  const league = await openLog(page, "zone", lopsided(4), { players, settings: { k: 0.1, wholeNumbers: false } });
  await follow(page, "Is it fair?");
  await expect(page.locator(".verdict")).toHaveText("When the ratings gave someone a 91% chance, they won 75% of the time.");
  await expect(page.getByText("the league has too few games to tell them apart.")).toBeVisible();
  // (3 × ln 1.1 + ln 11) / 4
  await expect(row(page, "Elo")).toContainText("0.671");
  await press(page, "Tune to our games");
  await expect(page.getByText("Tuning needs 90 games with a winner, and this league has 4.")).toBeVisible();
  await open(page, `${league}/try?system=glicko`);
  await expect(page.getByRole("button", { name: "Adopt these rules" })).toBeVisible();
});

test("tuned settings are adopted in one step and undone in another, and a member can only look", async ({ page, browser }) => {
  // A K of 1000 is wildly too sure of itself after every game.
  const league = await openLog(await visitor(page), "zone", lopsided(120), { settings: { k: 1000 } });
  const storedK = () => page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith("ladderbook.league."))[1]).settings.k);
  const member = await visitor(await browser.newPage());
  await member.goto(await linkOf(page, "league", league.split("/").pop()));
  await page.goto(league);
  for (const reader of [member, page]) {
    await follow(reader, "Is it fair?");
    await expect(row(reader, "Elo")).toContainText("clearly worse");
    await press(reader, "Tune to our games");
    await expect(reader.locator(".tuned")).toContainText("These settings forecast better than the present rules");
    await expect(reader.locator(".tuned")).toContainText("chosen on the first 80 games. On the 40 after those");
    await expect(reader.locator(".trial-side")).toHaveCount(2);
  }
  await expect(member.getByRole("button", { name: "Adopt these rules" })).toHaveCount(0);
  await press(page, "Adopt these rules");
  expect(await storedK()).toBeLessThan(100);
  await notice(page).getByRole("button", { name: "Undo" }).press("Enter");
  await expect.poll(storedK).toBe(1000);
});

test("a Ladder says only how often the higher score won", async ({ page }) => {
  const league = await openLog(page, "ladder", ["date,player1,player2,result", "2024-03-04,Ann,Bo,mv", "2024-03-05,Ann,Bo,mv"]);
  await open(page, `${league}/fair`);
  await expect(page.locator(".verdict")).toHaveText("The side with the higher score won 1 of 1 game, or 100%.");
});

test("an open season estimates who will finish first", async ({ page }) => {
  await page.clock.setFixedTime("2024-03-13T12:00");
  const league = await openLog(page, "zone", [HEADINGS, ...Array(20).fill("2024-03-04,Ann,Bo")]);
  await open(page, `${league}/season?from=2024-03-01&to=2024-03-18`);
  await openFold(page, "Who will finish first?");
  await expect(page.locator(".firsts li")).toHaveText(["Annover 99%"]);
  await expect(page.getByText("This is an estimate. We played out 10 more games 1,000 times")).toBeVisible();
});

test("a script reads under Glicko, and gets deviations and a forecast score", async ({ page }) => {
  await open(page);
  const answers = await page.evaluate(() => {
    const { read, standings, forecast } = window.ladderbook;
    const log = "date,winner,loser\n2023-01-01,Ann,Bo";
    const [glicko, zone] = [{ system: "glicko", start: 1000, deviation: 250, drift: 70 }, { system: "zone" }].map((options) => read(log, options).league);
    return [standings(glicko, "2024-01-01")[0], standings(zone)[0], forecast(glicko)];
  });
  expect(answers[0]).toMatchObject({ name: "Ann", rating: expect.closeTo(1106.94, 2), deviation: expect.closeTo(228.76, 2) });
  expect(answers[1]).toEqual({ rank: 1, name: "Ann", rating: 1616, games: 1, active: true });
  expect(answers[2]).toEqual({ games: 1, logLoss: expect.closeTo(Math.LN2, 9) });
});
