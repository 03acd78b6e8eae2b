// Every screen, at 320 px: no axe violation in light or dark, and nothing that scrolls the page sideways.

import { addPlayer, field, fillGame, follow, openSample, press, recordWin, result, startLeague, tab, tap } from "./keeper.js";
import { expect, expectAccessible, open, test } from "./site.js";

test.use({ viewport: { width: 320, height: 640 } });
test.describe.configure({ timeout: 360_000 });

async function expectFitForAll(page) {
  await expect(page.locator(".loading")).toHaveCount(0);
  // Folds are built when opened, and some hold more folds.
  for (const summary of await page.locator("main details:not([open], .games details + details) > summary").elementHandles()) {
    if (await summary.isVisible()) await summary.click();
  }
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(320);
}

test("the calculators, the rules and the empty screens", async ({ page }) => {
  for (const address of [
    "",
    "jdpr",
    "jdpr?field=range&p1=20",
    "jdpr?field=range&variant=other&factor=0.5&role=starter&p1=20",
    "jdpr?field=each&rating=x",
    "ladder?a-size=3&a2=1&a3=2",
    "ladder?chart=1",
    "zone",
    "zone?sides=3&c1=1500&k=20",
    "backgammon",
    "glicko?sides=3&c1=1500",
    "rules/glicko",
    "ghost",
    "board",
    "board?c1=30",
    "rules/ghost",
    "rules/board",
    "rules/jdpr",
    "rules/ladder",
    "rules/zone",
    "rules/backgammon",
    "new",
    "nowhere",
  ]) {
    await open(page, `#/${address}`);
    await expectFitForAll(page);
  }
});

test("Home and the calculators on a desktop", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const address of ["", "jdpr", "ladder"]) {
    await open(page, `#/${address}`);
    await expect(page.locator(".tiles, .headline").first()).toBeVisible();
    await expectAccessible(page);
  }
});

for (const title of ["JDPR", "Ladder", "Glicko", "Elo", "Backgammon", "Ghost Rating"]) {
  test(`a full league: ${title}`, async ({ page }) => {
    const league = await openSample(page, title);
    await expect(page.locator(".ranking tbody tr")).toHaveCount(10);
    for (const address of ["", "/record", "/stakes", "/share", "/settings", "/player/Mei", "/season?period=days", "/new-season", "/fair?system=zone", "/log"]) {
      await open(page, league + address);
      await expectFitForAll(page);
    }
    await page.getByRole("link", { name: "Edit" }).first().click();
    await expect(page.getByText("Correct this game")).toBeVisible();
    await expectFitForAll(page);
  });
}

test("a tournament's screens, and the wall", async ({ page }) => {
  const league = await openSample(page, "Glicko");
  for (const format of ["swiss", "knockout"]) {
    await open(page, `${league}/play/here?event=tournament&format=${format}`);
    await tap(page, "Mei", "Bea", "Oskar", "Farid", "Priya");
    await expectFitForAll(page);
    await page.getByRole("button", { name: /^Start: / }).click();
    await page.locator(".winner").first().click();
    const tournament = page.url();
    for (const view of ["/games", "/entrants", "/standings", "/crosstable", "/names"]) {
      await open(page, tournament + view);
      await expectFitForAll(page);
    }
  }
  for (const address of [`${league}/wall`, "#/live"]) {
    await open(page, address);
    await expectFitForAll(page);
  }
});

test("the ways to share, adding players, and a penalty", async ({ page }) => {
  const league = await openSample(page, "Elo");
  for (const address of ["/share/chat", "/share/forum", "/share/link", "/adjust", "/add"]) {
    await open(page, league + address);
    await expectFitForAll(page);
  }
  await field(page, "Names").fill("Zed 1700\nYan");
  await expect(page.getByRole("list", { name: "2 players" })).toBeVisible();
  await expectFitForAll(page);
});

test("the form with singles, three in order, and doubles with every option; then a league with kinds", async ({ page }) => {
  await startLeague(page, "Zone", "Club", "Ann, Bo, Cy, Di");
  await recordWin(page, "Ann", "Bo");
  for (const names of [["Ann", "Bo"], ["Cy"]]) {
    await tap(page, ...names);
    await expectFitForAll(page);
  }
  await tap(page, "Di");
  for (const name of ["Note", "Options", "+ Set"]) await press(page, name);
  await field(page, "Kind of game").fill("Table football");
  await expectFitForAll(page);
  await result(page, "Ann + Bo won").click();
  await tab(page, "Table");
  await follow(page, "Doubles");
  await expectFitForAll(page);
});

test("the longest names fit", async ({ page }) => {
  const name = "W".repeat(80);
  const league = await startLeague(page, "Zone", name);
  await expectFitForAll(page);
  await addPlayer(page, name, 1000000);
  await expectFitForAll(page);
  await fillGame(page, [name, "Bo"]);
  await expectFitForAll(page);
  await result(page, "Bo won").click();
  await expectFitForAll(page);
  for (const address of ["/log", "/stakes", "/settings", ""]) {
    await open(page, league + address);
    await expectFitForAll(page);
  }
  await page.locator(".ranking").getByText(name).click();
  await expectFitForAll(page);
  await follow(page, "Home");
  await expectFitForAll(page);
});

test("standings print with their name and date, and without the controls", async ({ page }) => {
  await openSample(page, "Ladder");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("color", "rgb(27, 34, 32)");
  await expect(page.getByText(/10 players on/)).toBeVisible();
  await expect(page.locator(".ranking a:visible")).toHaveCount(10);
  await expect(page.locator(":is(nav, button, .button, input):visible")).toHaveCount(0);
});
