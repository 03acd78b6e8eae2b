// The front door, and the links that it remembers.

import { ending, PHONE } from "./calculators/calculator.js";
import { follow, press, startLeague } from "./keeper.js";
import { club } from "./sharing/club.js";
import { expect, expectAccessible, open, test } from "./site.js";

const section = (page, name) => page.locator("section", { has: page.getByRole("heading", { name }) });
const doors = (page, name) => section(page, name).locator(".door .strong");
const calculators = (page, group) => page.getByRole("group", { name: group, exact: true }).getByRole("link");

async function openLinkOf(page, league) {
  await open(page, await page.evaluate((league) => window.ladderbook.toLink(league), league));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(league.name);
}

test("a stranger is told what this is, and finds each calculator by what they play", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Ratings for game clubs");
  await expect(calculators(page, "Diplomacy")).toHaveText([/^JDPR what-if /, /^Ghost Rating /, /^Board score /]);
  await expect(calculators(page, "Other games")).toHaveText([/^Ladder chart .*wargame/, /^Glicko /, /^Elo /, /^Backgammon /]);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", /Ladderbook/);
  await calculators(page, "Diplomacy").first().click();
  await expect(ending(page, "Solo")).toContainText("+201.82");
});

test("a small phone shows “Start a league” and all seven calculators without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await expect(page.getByRole("heading", { name: "Bring in a league" })).toBeAttached();
  const links = page.getByRole("link", { name: "Start a league" }).or(calculators(page, "Diplomacy")).or(calculators(page, "Other games"));
  await expect(links).toHaveCount(8);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the old address of the list of leagues leads to Home", async ({ page }) => {
  await startLeague(page, "Ladder", "Mine");
  await open(page, "#/leagues");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ratings for game clubs");
  await expect(doors(page, "Your leagues")).toHaveText(["Mine"]);
});

test("the footer is on Home only", async ({ page }) => {
  const league = await startLeague(page, "Zone");
  for (const address of [league, `${league}/settings`, "#/jdpr", "#/rules", "#/new", "#/import"]) {
    await open(page, "#/");
    await expect(page.getByRole("contentinfo")).toContainText("No account and no server");
    await open(page, address);
    await expect(page.locator("footer")).toBeHidden();
  }
});

for (const address of ["#/?rating=1500&average=1000", "#?rating=1500&average=1000"]) {
  test(`the bare address with fields is still the what-if: ${address}`, async ({ page }) => {
    await open(page, address);
    await expect(ending(page, "Solo")).toContainText("+173.43");
  });
}

test("on a phone the calculators are in a menu", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "#/jdpr");
  await page.getByText("Calculators", { exact: true }).click();
  await expectAccessible(page);
  await follow(page, "Backgammon");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.getByRole("link", { name: "Ladder chart" })).toBeHidden();
});

test("kept and lately opened leagues come first", async ({ page }) => {
  await startLeague(page, "Ladder", "Mine");
  await openLinkOf(page, club());
  await open(page, "#/");
  const headings = async () => (await page.locator("main h2").allTextContents()).slice(0, 4);
  await expect.poll(headings).toEqual(["Your leagues", "Lately opened", "What is my next game worth?", "Bring in a league"]);
  await expect(doors(page, "Your leagues")).toHaveText(["Mine"]);
  await expectAccessible(page);
  await doors(page, "Lately opened").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday Club");

  await page.goBack();
  await press(page, "Forget Friday Club");
  await expect(section(page, "Lately opened")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("ladderbook.recent"))).toBeNull();
});

test("six links are remembered, one for each league", async ({ page }) => {
  await open(page);
  for (const id of [..."abcdefgc"]) await openLinkOf(page, club({ id, name: `Club ${id}` }));
  await open(page, "#/");
  await expect(doors(page, "Lately opened")).toHaveText([..."cgfedb"].map((id) => `Club ${id}`));
});

test("remembered links give way when a league needs their room", async ({ page }) => {
  await open(page);
  for (const id of [..."abcdef"]) await openLinkOf(page, club({ id, name: `Club ${id}` }));
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other-app", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Full: try a smaller piece.
      }
    }
  });
  await startLeague(page, "Backgammon", "Mine");
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys).toContainEqual(expect.stringMatching(/^ladderbook\.league\./));
  expect(keys).not.toContain("ladderbook.recent");
});
