// Pairing and recording an evening.

import { expect, expectAccessible, open, reload, test } from "../site.js";
import { field, follow, notice, openSample, result } from "../keeper.js";
import { button, club, tab, visitor } from "../sharing/club.js";
import { NAMES, PHONE, organiser, pub, storedLeague, tables, tick, winner } from "./club.js";

test.use(PHONE);

const expectTables = (page, ...lines) => expect.poll(() => tables(page)).toEqual(lines);

test("twelve players and 15 results take at most 40 taps and no typing, and nobody meets twice", { tag: "@journey" }, async ({ page }) => {
  await organiser(page, pub());
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("click", () => window.taps++, true);
  });
  await tab(page, "Play").click();
  await follow(page, "Club night ›");
  await expect(page.locator(".picks button")).toHaveText(["Kit", "Lee", ...NAMES.slice(0, 10)]);
  await tick(page, NAMES);
  await expectAccessible(page);
  await button(page, "Pair these 12").click();
  await expectTables(page, "Ann v Bo", "Cy v Di", "Ed v Flo", "Gus v Hal", "Ivy v Jo", "Kit v Lee");
  // 40 points apart, the stronger expects 0.557 of K = 32.
  await expect(winner(page, "Ann")).toContainText("1800 +14 / −18");
  await expect(winner(page, "Kit")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const met = new Set();
  for (let game = 0; game < 15; game++) {
    if (game > 0 && game % 6 === 0) await button(page, "Pair the next round").click();
    await expect(page.locator(".table-results")).toHaveCount(6 - (game % 6));
    met.add((await tables(page))[0].split(" v ").sort().join());
    await page.locator(".winner").first().click();
  }
  await follow(page, "Tonight's table");
  await expect(page.getByRole("table", { name: "8 Mar 2024, 15 games" }).getByRole("row").nth(1)).toHaveText(/^1Ann300\+\d+$/);
  await expectAccessible(page);
  expect(met.size).toBe(15);
  expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(40);
});

test("people come and go, a pairing is changed by hand, and the evening outlasts its tab", async ({ page, context }) => {
  await organiser(page, pub(), "/play");
  await tick(page, ["Ann", "Bo", "Cy", "Di", "Lee"]);
  await button(page, "Pair these 5").click();
  await expect(page.getByText("Sitting out: Lee")).toBeVisible();
  await button(page, "Change table 1").click();
  await field(page, "Side 2").selectOption("Cy");
  await expectTables(page, "Ann v Cy", "Bo v Di");
  await expectAccessible(page);
  await winner(page, "Cy").click();
  await expect(notice(page)).toContainText("Saved: Cy beat Ann");
  await button(page, "Undo").click();
  await expectTables(page, "Ann v Cy", "Bo v Di");
  await button(page, "Tie").first().click();

  await page.close();
  const again = await visitor(await context.newPage());
  await open(again, "#/league/pub");
  await tab(again, "Play").click();
  await expectTables(again, "Bo v Di");
  await follow(again, "5 here");
  await tick(again, ["Ann"]);
  await field(again, "Find or add a player").fill("Zed");
  await field(again, "Find or add a player").press("Enter");
  await button(again, "Pair the 3 who are free").click();
  await expectTables(again, "Bo v Di", "Zed v Lee");
  // Bo and Di are still at table 2.
  await button(again, "Change table 1").click();
  await again.getByText("Enter a score or a note").click();
  await expect(again.getByRole("group", { name: "Who won" }).getByRole("button", { pressed: false })).toHaveCount(3);
  await result(again, "Zed won").click();
  await field(again, "Zed: Score").fill("2");
  await field(again, "Lee: Score").fill("1");
  await button(again, "Save game").click();
  await expect(notice(again)).toContainText("Saved: Zed beat Lee 2–1");
  await expectTables(again, "Bo v Di");

  await visitor(again, "2024-03-15");
  await reload(again);
  await expect(again.getByText("The evening of 8 Mar 2024 still has 1 game with no result")).toBeVisible();
  await button(again, "Go back to 8 Mar 2024").click();
  await winner(again, "Bo").click();
  expect((await storedLeague(again)).log.at(-1).date).toBe("2024-03-08");
  await reload(again);
  await follow(again, "Who is here");
  await button(again, "Last time's 6").click();
  await expect(button(again, "Pair these 6")).toBeEnabled();
});

test("everyone plays everyone, and doubles are even", async ({ page }) => {
  await organiser(page, pub(), "/play");
  await tick(page, ["Ann", "Bo", "Cy", "Di"]);
  await page.getByRole("radio", { name: "Doubles" }).check();
  await button(page, "Pair these 4").click();
  await expectTables(page, "Ann + Di v Bo + Cy");
  await button(page, "Change table 1").click();
  await button(page, "Break up").click();
  await follow(page, "4 here");
  await page.getByRole("radio", { name: "All play all" }).check();
  await follow(page, "Pairings");
  for (const left of [6, 4, 2]) {
    await expect(page.getByText(`${left} games to come.`)).toBeVisible();
    await button(page, "Pair the next round").click();
    for (const open of [2, 1]) {
      await expect(page.locator(".table-results")).toHaveCount(open);
      await page.locator(".winner").first().click();
    }
  }
  await expect(page.getByText("Everyone has played everyone.")).toBeVisible();
  await follow(page, "Tonight's table");
  await button(page, "End the evening").click();
  await expect(tab(page, "Play")).toHaveAttribute("href", "#/league/pub/record");
});

test("a ladder game has its margin, and a Diplomacy board its powers", async ({ page }) => {
  await organiser(page, club(), "/play");
  await tick(page, ["Bo", "Di"]);
  await button(page, "Pair these 2").click();
  await button(page, "Bo won decisively +15").click();
  await expect(notice(page)).toContainText("Saved: Bo beat Di decisively");

  await organiser(page, pub({ id: "dip", system: "jdpr", log: [] }), "/play");
  await tick(page, NAMES.slice(0, 8));
  await button(page, "Pair these 8").click();
  await expect(page.getByText("Sitting out: Hal")).toBeVisible();
  const powers = () => page.locator(".board-seat").evaluateAll((seats) => seats.map((seat) => seat.querySelector(".team").textContent));
  const first = await powers();
  await page.getByRole("button", { name: /^France/ }).click();
  await page.getByRole("button", { name: /^Turkey/ }).click();
  await expectAccessible(page);
  await button(page, "Save the 2-way draw").click();
  await expect(notice(page)).toContainText(`2-way draw: ${first[2]} (France), ${first[6]} (Turkey)`);
  await button(page, "Pair the next round").click();
  await expect.poll(powers).toContain("Hal");
  expect((await powers()).filter((name, power) => name === first[power])).toEqual([]);

  const second = await powers();
  await button(page, "Change board 1").click();
  await page.getByText("Enter the centres").click();
  for (const [power, centres] of [18, 6, 4, 3, 2, 1, 0].entries()) await page.getByLabel(/Centres$/).nth(power).fill(String(centres));
  await button(page, "Save game").click();
  await expect(notice(page)).toContainText(`Solo for ${second[0]} (Austria, 18)`);
  await expect(page.getByText("All 8 are free.")).toBeVisible();
});

test("a backgammon evening sets its match length once", async ({ page }) => {
  await open(page, `${await openSample(await visitor(page), "Backgammon")}/play`);
  for (const pick of [0, 1]) await page.locator(".picks button").nth(pick).click();
  await field(page, "Match length").fill("11");
  await button(page, "Pair these 2").click();
  await page.locator(".winner").first().click();
  await expect(notice(page)).toContainText("11-point match");
});
