import { bar, field, follow, notice, openFold, press, row } from "../keeper.js";
import { copied, visitor } from "../sharing/club.js";
import { expect, open, reload, test } from "../site.js";
import { NAMES, PHONE, linkOf, organiser, pub, recordWin, tables, winner } from "./club.js";

test.use(PHONE);

const THIRTEEN = [...NAMES, "Max"];
const view = (page, name) => page.getByRole("navigation", { name: /^(Tournament|Views of)/ }).getByRole("link", { name }).first().click();
const card = (page, name) => page.locator(".pairing", { hasText: name }).first();

/** Ann is the strongest, and the others follow in the order of their names. */
function club(names = THIRTEEN) {
  return pub({ players: names.map((name, index) => ({ name, rating: 2400 - 40 * index, joined: "2024-02-01" })), log: [] });
}

async function plan(page, league, names, format) {
  await organiser(page, league, "/record");
  await follow(page, "Start a tournament");
  await openFold(page, "Paste a list of names");
  await expect(page.getByRole("button", { name: "+ Guest" })).toBeHidden();
  await field(page, "Names").fill(names.join("\n"));
  await press(page, "Tick them all");
  if (format) await page.getByRole("radio", { name: format }).check();
  await field(page, "Name").fill("Open");
}

/** Gives each open game to the entrant whose name comes first. Returns the games. */
async function playRound(page) {
  const games = await tables(page);
  for (const game of games) {
    await winner(page, game.split(" v ").sort()[0]).click();
    await expect.poll(() => tables(page)).not.toContain(game);
  }
  return games;
}

async function pairRound(page, round) {
  await press(page, `Pair round ${round}`);
  await expect(notice(page)).toContainText(`Round ${round} is paired.`);
}

test("a Swiss of 13 runs five rounds, with a forfeit, a withdrawal and a corrected result", async ({ page }) => {
  test.slow();
  await plan(page, club(), THIRTEEN);
  await expect(page.getByRole("button", { name: "Start: 4 rounds, 24 games" })).toBeEnabled();
  await field(page, "Rounds").fill("13");
  await expect(page.getByText("There cannot be 13 rounds, because each entrant has only 12 to play.")).toBeVisible();
  await field(page, "Rounds").fill("5");
  await openFold(page, "Colours and tables");
  await page.getByRole("radio", { name: "White" }).check();
  await press(page, "Start: 5 rounds, 30 games");

  await expect.poll(() => tables(page)).toEqual(["Ann v Gus", "Hal v Bo", "Cy v Ivy", "Jo v Di", "Ed v Kit", "Lee v Flo"]);
  await expect(page.getByText("Max has a bye.")).toBeVisible();
  await expect(card(page, "Hal")).toContainText("Table 2 · Hal has White");
  await press(page, "Change table 6");
  await press(page, "Forfeit win for Flo");
  await expect(notice(page)).toContainText("Flo beat Lee (unrated: forfeit)");
  const met = ["Lee v Flo", ...(await playRound(page))];
  await pairRound(page, 2);
  met.push(...(await playRound(page)));

  await view(page, "13 entrants");
  await press(page, "Withdraw: Lee");
  await view(page, "Pairings");
  await pairRound(page, 3);
  await reload(page);
  await expect.poll(async () => (await tables(page)).length).toBe(6);
  const third = await tables(page);
  expect(third.join()).not.toContain("Lee");

  // Round 1 is corrected while round 3 is being played.
  await openFold(page, "Earlier rounds");
  await card(page, "Ed beat Kit").getByRole("link", { name: "Edit" }).click();
  await winner(page, "Kit").click();
  await press(page, "Save changes");
  await expect.poll(() => tables(page)).toEqual(third);
  for (const round of [4, 5]) {
    met.push(...(await playRound(page)));
    await pairRound(page, round);
  }
  met.push(...(await playRound(page)));
  expect(new Set(met.map((game) => game.split(" v ").sort().join())).size).toBe(30);

  await follow(page, "See the result");
  await expect(page.getByText("Won by Ann")).toBeVisible();
  await expect(row(page, "Ann").getByRole("cell").nth(1)).toHaveText("5");
  await expect(row(page, "Lee")).toContainText("withdrew");
  await page.getByRole("button", { name: /^Buchholz of Max/ }).click();
  await expect(page.locator(".terms div").first()).toContainText("Round 1: a bye, so their own points");
  await view(page, "Crosstable");
  await expect(row(page, "Kit").getByRole("cell").nth(2)).toHaveText(/^\+\d+b$/);
  await expect(row(page, "Flo").getByRole("cell").nth(2)).toHaveText(/^\+\d+f$/);
  await follow(page, "Ann");
  await expect(page.getByRole("link", { name: "Winner of Open" })).toBeVisible();
});

test("a knockout of 11 gives byes to the top five, replays a draw, and keeps a game that no longer fits", async ({ page }) => {
  await plan(page, club(), NAMES.slice(0, 11), "Knockout");
  await press(page, "Start: 4 rounds, 10 games");
  await expect.poll(() => tables(page)).toEqual(["Hal v Ivy", "Gus v Jo", "Flo v Kit", "Di v Ed"]);
  await card(page, "Hal").getByRole("button", { name: "Tie" }).click();
  await expect.poll(() => tables(page)).toContain("Ivy v Hal");
  while ((await playRound(page)).length > 0);
  await follow(page, "See the result");
  await expect(page.getByText("Won by Ann")).toBeVisible();
  await expect(page.locator(".bracket section").last().locator("p")).toHaveText(["1Ann✓", "2Bo"]);

  await openFold(page, "Share a picture or a post");
  await expect(page.getByAltText("The recap as a picture. Open: 11 games, 11 entrants")).toBeVisible();
  expect(await copied(page, "Copy as a post")).toContain("Ann 1–0 Bo");

  await view(page, "Pairings");
  await openFold(page, "Earlier rounds");
  await card(page, "Bo beat Cy").getByRole("link", { name: "Edit" }).click();
  await winner(page, "Cy").click();
  await expect(page.getByText("no longer count in the tournament, though they stay in the log: Ann beat Bo.")).toBeVisible();
  await press(page, "Save changes");
  await expect(page.locator(".misfits")).toContainText("Final: Ann beat Bo");
  await expect.poll(() => tables(page)).toEqual(["Ann v Cy"]);
});

test("with two tables a game waits, and a member's link and the wall say who plays where", async ({ page, browser }) => {
  await plan(page, club(), NAMES.slice(0, 6));
  await openFold(page, "Colours and tables");
  await page.getByRole("radio", { name: "White" }).check();
  await field(page, "Number of tables").fill("2");
  await press(page, "Start: 3 rounds, 9 games");
  await expect(card(page, "Cy")).toContainText("Waiting for a table");
  await winner(page, "Bo").click();
  await expect(card(page, "Cy")).toContainText("Table 2");

  const member = await visitor(await browser.newPage(PHONE));
  await member.goto(await linkOf(page, "league"));
  await member.getByRole("link", { name: "Open · Round 1 of 3" }).click();
  await field(member, "Who are you?").selectOption("Flo");
  await expect(member.getByText("You play Cy at table 2, with Black.")).toBeVisible();
  await openFold(member, "Who will finish first?");
  await expect(member.locator(".firsts li").first()).toHaveText(/^(Ann|Bo)\d+%$/);
  await bar(member).getByText("Table").click();
  await expect(member.locator(".current")).toContainText("You play Cy at table 2, with Black.");

  await open(page, "#/league/pub/wall");
  await expect(page.locator(".wall-table h2")).toHaveText("Open · Round 1 of 3");
  await expect(page.locator(".wall-pairings li")).toHaveText(["Table 1 Ann (White) v Di", "Table 2 Cy (White) v Flo"]);
});

test("teams are pasted, a pairing is changed by hand, and a game from Play can be counted", async ({ page }) => {
  await plan(page, club(), ["Ann + Bo", "Cy + Di", "Ed + Flo", "Gus + Hal"], "Round robin");
  await press(page, "Start: 3 rounds, 6 games");
  await expect.poll(() => tables(page)).toEqual(["Ann + Bo v Gus + Hal", "Cy + Di v Ed + Flo"]);
  await press(page, "Change table 1");
  await field(page, "Side 2").selectOption("Ed + Flo");
  await expect.poll(() => tables(page)).toEqual(["Ann + Bo v Ed + Flo", "Cy + Di v Gus + Hal"]);

  await plan(page, { ...club(), id: "two" }, ["Ann", "Bo", "Cy"]);
  await press(page, "Start: 2 rounds, 2 games");
  await expect.poll(() => tables(page)).toEqual(["Ann v Bo"]);
  const games = page.url();
  await recordWin(page, "Bo", "Ann", "two");
  await expect(page.getByText("Is this their game of round 1 in Open?")).toBeVisible();
  await press(page, "No, it is another game");
  await page.goto(games);
  await view(page, "3 entrants");
  await openFold(page, "Add a late entrant");
  await page.locator(".picks").getByRole("button", { name: "Di", exact: true }).click();
  await view(page, "Pairings");
  await press(page, "Pair Cy with Di");
  await press(page, "Count it in this round");
  await expect.poll(() => tables(page)).toEqual(["Cy v Di"]);
  await recordWin(page, "Di", "Cy", "two");
  await press(page, "Yes, count it");
  await page.goto(games);
  await expect(page.getByRole("button", { name: "Pair round 2" })).toBeVisible();
});

test("a bracket of 32 fits a phone, and each sheet prints alone", async ({ page }) => {
  const names = Array.from({ length: 32 }, (_, index) => `Player number ${index + 1}`.replace(/\d/g, (digit) => "abcdefghij"[digit]));
  await plan(page, club(names), names, "Knockout");
  await press(page, "Start: 5 rounds, 31 games");
  await view(page, "Bracket");
  await expect(page.locator(".bracket li")).toHaveCount(31);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await press(page, "Semi-finals");
  await expect(page.locator(".bracket li:visible")).toHaveCount(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".bracket li:visible")).toHaveCount(31);
  await expect(page.locator("nav:visible, button:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await view(page, "By name");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".by-name tbody tr:visible")).toHaveCount(32);
});

test("a script gets the standings and the next round, or a clear error", async ({ page }) => {
  await open(page);
  const ask = (games) =>
    page.evaluate((games) => {
      try {
        return window.ladderbook.tournament({ format: "swiss", players: ["Ann", "Bo", "Cy"], games });
      } catch (error) {
        return error.message;
      }
    }, games);
  const played = await ask([{ round: 1, first: "Ann", second: "Bo", result: "1-0" }, { round: 1, first: "Cy", second: null }]);
  expect(played.standings[0]).toEqual({ rank: 1, name: "Cy", points: 1, buchholz: 1, sonnebornBerger: 1 });
  expect(played.next).toEqual([{ round: 2, first: "Cy", second: "Ann" }, { round: 2, first: "Bo", second: null }]);
  expect(await ask([{ round: 1, first: "Ann", secnod: "Bo" }])).toContain("games must be a list");
  expect(await ask([{ round: 1, first: "Ann", second: "Zed" }])).toBe("Game 1: There is no player called Zed.");
});
