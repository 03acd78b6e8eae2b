// Kinds of game, a league's look, pasted lists, and the rule that a season's link states.

import { expectTable, field, follow, notice, openLog, openSettings, press, result, startLeague, tab, tap } from "../keeper.js";
import { copied, visitor } from "../sharing/club.js";
import { expect, expectAccessible, open, reload, test } from "../site.js";

const LOG = ["date,winner,loser,kind", "2024-03-01,Ann,Bo,Pool", "2024-03-02,Cy,Ann,Darts"];
const kinds = (page) => page.getByRole("navigation", { name: "Kinds of game" });
const rows = (page) => page.locator(".ranking tbody tr").evaluateAll((all) => all.map((row) => `${row.querySelector("a").textContent} ${row.querySelector("b").textContent}`));

test("one kind has its own table, season and player pages, in the keeper's league and in its link", async ({ page, newProfile }) => {
  await openLog(await visitor(page), "zone", LOG);
  // Ann gains 16 at pool. At darts she is then the favourite by 16 points, so Cy gains 17.
  await expectTable(page, "Cy 1617", "Ann 1599", "Bo 1584");
  await follow(page, "Darts");
  await expect.poll(() => rows(page)).toEqual(["Cy 1616", "Ann 1584"]);
  await expectAccessible(page);
  await page.locator(".ranking").getByRole("link", { name: "Cy" }).click();
  await expect(page.locator(".now")).toHaveText("1616");
  await expect(kinds(page).getByRole("link")).toHaveText(["All games", "Darts"]);
  await page.goBack();
  await follow(page, "Seasons");
  await expect(page.getByText("1 game. Ranked by a rating from these games alone")).toBeVisible();

  const member = await newProfile();
  await open(await visitor(member), await copied(page, "Copy link"));
  await expect(kinds(member).locator("[aria-current]")).toHaveText("Darts");
  await expect.poll(() => rows(member)).toEqual(["Cy 1616", "Ann 1584"]);
  await tab(member, "Table");
  await follow(member, "Pool");
  await expect.poll(() => rows(member)).toEqual(["Ann 1616", "Bo 1584"]);
});

test("the form remembers the last kind on the next visit, and offers the others", async ({ page, context }) => {
  const address = await openLog(page, "zone", LOG);
  await tab(page, "Play");
  const chosen = (page) => page.getByRole("group", { name: "Latest kinds" }).getByRole("button", { pressed: true });
  await expect(chosen(page)).toHaveText("Darts");
  await press(page, "Pool");
  await tap(page, "Bo", "Cy");
  await result(page, "Bo won").click();
  await expect(page.locator(".entries .badge").first()).toHaveText("Pool");
  const later = await context.newPage();
  await open(later, `${address}/record`);
  await expect(chosen(later)).toHaveText("Pool");
});

test("a league with one kind sees none of this, until it plays doubles or names another", async ({ page }) => {
  await startLeague(page, "Zone", "Club", "Ann, Bo, Cy, Di");
  await tab(page, "Play");
  await tap(page, "Ann", "Bo");
  await result(page, "Ann won").click();
  await expect(field(page, "Kind of game")).toHaveCount(0);
  await tab(page, "Table");
  await expect(page.locator(".ranking")).toBeVisible();
  await expect(kinds(page)).toHaveCount(0);
  await tab(page, "Play");
  await tap(page, "Ann", "Bo", "Cy", "Di");
  await press(page, "Options");
  await field(page, "Kind of game").fill("Tennis");
  await result(page, "Cy + Di won").click();
  await tab(page, "Table");
  await expect(kinds(page).getByRole("link")).toHaveText(["All games", "Tennis", "Other games", "Singles", "Doubles"]);
});

test("a posted season link keeps ranking by points, and a new one states its rule", async ({ page }) => {
  const games = [...Array(4).fill("Bo,Cy"), ...Array(3).fill("Cy,Bo"), "Bo,Ann", ...Array(4).fill("Ann,Bo")];
  const address = await openLog(await visitor(page), "zone", ["date,winner,loser", ...games.map((game) => `2024-03-01,${game}`)]);
  await open(page, `${address}/season?from=2024-01-01&to=2024-12-31`);
  await expect.poll(() => rows(page)).toEqual(["Bo 5", "Ann 4", "Cy 3"]);
  expect(await copied(page, "Copy link")).toContain("by=points");
  await tab(page, "Table");
  await follow(page, "Seasons");
  await expect(page.locator(".ranking tbody a").first()).toHaveText("Ann");
  await reload(page);
  await expect(page.getByText("No rank until 5 games.")).toBeVisible();
  expect(await copied(page, "Copy link")).toMatch(/by=rating.*least=5/);
});

test("every colour keeps its contrast, and the look reaches members", async ({ page, newProfile }) => {
  const address = await openLog(await visitor(page), "zone", LOG);
  for (const colour of ["Teal", "Blue", "Purple", "Pink", "Red", "Orange", "Olive"]) {
    await openSettings(page);
    await page.getByRole("radio", { name: colour }).check();
    await field(page, "Emoji").fill("🎱");
    await field(page, "League name").click();
    await press(page, "Save settings");
    await expect(page.locator(".league")).toHaveAttribute("data-colour", colour.toLowerCase());
    await tab(page, "Play");
    await expectAccessible(page);
  }
  await open(page, `${address}/share/link`);
  const member = await newProfile();
  await open(member, await copied(page, "Copy the league link"));
  await expect(member.locator(".league")).toHaveAttribute("data-colour", "olive");
  await expect(member.locator(".league-top .emoji")).toHaveText("🎱");
});

test("a pasted attendance list ticks members, adds newcomers, and asks about a near name", async ({ page }) => {
  await startLeague(page, "Zone", "Club", "Robert\nBo\nCy");
  await tab(page, "Play");
  await follow(page, "Club night ›");
  await page.getByText("Paste a list of names").click();
  await field(page, "Names").fill("Tonight:\n- bo\n- Robret\n- Zed 1700");
  await press(page, "Tick them all");
  await expect(page.getByText("Answer the questions above first.")).toBeVisible();
  await press(page, "Yes, use Robert");
  await press(page, "Tick them all");
  await expect(notice(page)).toContainText("Added 1 player.");
  await expect(page.locator(".picks").getByRole("button", { pressed: true })).toHaveText(["Bo", "Robert", "Zed"]);
  await tab(page, "Table");
  await expect.poll(async () => (await rows(page)).sort()).toEqual(["Bo 1600", "Cy 1600", "Robert 1600", "Zed 1700"]);
});

test("Share offers five ways, of which the first three have one main button and at most eight controls", async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { share: async () => {}, canShare: () => true }));
  await openLog(await visitor(page), "zone", LOG);
  const screen = page.locator(".league > :not(.league-top)");
  for (const way of ["Tell the group chat", "Post to a forum", "Give members a link"]) {
    await tab(page, "Share");
    await expect(screen.getByRole("link")).toHaveCount(5);
    await page.getByRole("link", { name: way }).click();
    await expect(screen.locator(".primary:enabled")).toHaveCount(1);
    expect(await screen.locator("a, button, input, select, summary").filter({ visible: true }).count()).toBeLessThanOrEqual(8);
    await expectAccessible(page);
  }
});
