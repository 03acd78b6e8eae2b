// The table and a player's page. Among equals at 1600 a win is 16; at 32 apart the favourite's is 15, and the other's 17.

import { bar, field, openFold, openLog, openSettings, press, ranked, result, row, tab, tap } from "../keeper.js";
import { expect, open, reload, test } from "../site.js";

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => page.clock.setFixedTime("2024-06-01T12:00:00"));

const HEAD = "date,winner,loser";
const crowd = (games) => [HEAD, ...Array.from({ length: games }, (_, game) => `2024-05-04,W${game},L${game}`)];
const visit = (page, name) => page.locator(".ranking").getByRole("link", { name, exact: true }).click();

const linkOf = (page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("ladderbook.league."));
    return `#/s/${window.ladderbook.toLink(JSON.parse(localStorage[key])).split("#/s/").pop()}`;
  });

test("the leader is near the top and the bar at the foot, in a link too", async ({ page }) => {
  const away = [0, 1, 2].map((game) => `2023-01-01,Old${game},Gone${game}`);
  await openLog(page, "zone", [...crowd(4), ...away], { name: "The Tuesday Evening Backgammon and Chess Society" });
  await expect(page.locator(".offer")).toBeVisible();
  for (const address of [page.url(), await linkOf(page)]) {
    await open(page, address);
    const { y, height } = await ranked(page).first().boundingBox();
    expect(y + height).toBeLessThanOrEqual(240);
    expect((await bar(page).boundingBox()).y).toBeGreaterThan(560);
    await expect(page.getByText("Calculators")).toBeHidden();
  }
});

test("a row has form, places and points, and no zeros", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2024-01-01,Ann,Bo", "2024-01-01,Cy,Di", "2024-01-02,Cy,Di", "2024-05-01,Bo,Ann"]);
  await expect(ranked(page)).toHaveText(["Cy", "Bo", "Ann", "Di"]);
  await expect(row(page, "Bo").getByRole("img", { name: "up 1 place" })).toBeVisible();
  await expect(row(page, "Bo").getByRole("img", { name: "Lately lost, won" })).toBeVisible();
  await expect(row(page, "Bo").locator(".rating")).toHaveText("1601+17");
  await expect(row(page, "Cy").locator(".rating")).toHaveText("1631");
  await expect(page.locator("tr[data-medal]")).toHaveCount(3);
});

test("idle days are offered when they would matter, and both settings unrank without rerating", async ({ page }) => {
  const away = [0, 1].map((game) => `2023-01-01,Old${game},Gone${game}`);
  await openLog(page, "zone", [HEAD, ...away, "2024-05-01,Ann,Bo", "2024-05-02,Ann,Cy"]);
  await expect(ranked(page)).toHaveCount(7);
  await page.getByText("4 of 7 have been away for 90 days").click();
  await press(page, "No rank after 90 idle days");
  await expect(ranked(page)).toHaveText(["Ann", "Cy", "Bo"]);
  await expect(row(page.getByRole("table", { name: "Away for more than 90 days" }), "Old0")).toContainText("1616");
  await openSettings(page);
  await openFold(page, "Who has a rank");
  await expect(field(page, "Days away before losing a rank")).toHaveValue("90");
  await field(page, "Games needed for a rank").fill("2");
  await press(page, "Save settings");
  await tab(page, "Table");
  await expect(ranked(page)).toHaveText(["Ann"]);
});

test("“This is me” pins a row beyond the first page, and is remembered for the league's links", async ({ page }) => {
  const league = await openLog(page, "zone", crowd(80));
  await open(page, `${league}/player/L9`);
  await press(page, "This is me");
  for (const address of [league, await linkOf(page)]) {
    await open(page, address);
    await reload(page);
    await expect(ranked(page)).toHaveCount(101);
    await expect(page.locator(".me")).toContainText("L9");
    await expect(page.locator(".me")).toBeInViewport({ ratio: 0.9 });
  }
});

test("a player's page leads with a chart that names its games, and says what is next", async ({ page }) => {
  await openLog(page, "zone", [HEAD, "2024-01-01,Ann,Bo", "2024-05-01,Ann,Bo", "2024-05-02,Cy,Di"]);
  await visit(page, "Ann");
  const chart = page.getByRole("slider");
  await expect(chart).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".levels span")).toHaveText(["1600", "1610", "1620", "1630", "1640"]);
  await chart.hover({ position: { x: 100, y: 50 } });
  await expect(page.locator(".readout")).toHaveText(/Ann beat Bo\s*\+16\s*1 Jan 2024\s*1616/);
  await chart.press("ArrowRight");
  await expect(page.locator(".readout")).toHaveText(/\+15\s*1 May 2024\s*1631/);
  await field(page, "Compare with").selectOption("v Bo");
  await expect(page.locator(".levels span")).toHaveText(["1560", "1580", "1600", "1620", "1640"]);
  await page.getByRole("radio", { name: "Month", exact: true }).check();
  await expect(page.locator(".ends span")).toHaveText(["1 May 2024", "1 May 2024"]);
  await expect(page.locator(".figures")).toContainText(/Peak1631.*Streak2 wins.*Best winBorated 1600/);

  await tab(page, "Table");
  await visit(page, "Cy");
  await expect(page.getByText("15 points behind Ann, in place 1.")).toBeVisible();
  // 15 behind, Cy expects 0.478: 32 × 0.522 and 32 × 0.478.
  await expect(page.locator(".prospects tbody tr").first()).toHaveText(/Ann\s*1631\s*\+17\s*−15/);
  const top = async (name) => (await page.getByRole("heading", { name, exact: true }).boundingBox()).y;
  expect(await top("Head to head")).toBeLessThan(await top("Games"));
});

test("an edit redraws only the rows that it changed", async ({ page, context }) => {
  const league = await openLog(page, "zone", [HEAD, "2024-05-20,Ann,Bo", "2024-05-20,Ann,Bo", "2024-05-20,Cy,Di"]);
  const untouched = await row(page, "Ann").elementHandle();
  const other = await context.newPage();
  await other.clock.setFixedTime("2024-06-01T12:00:00");
  await open(other, `${league}/record`);
  await tap(other, "Cy", "Di");
  await result(other, "Di won").click();
  await expect(row(page, "Di").locator(".rating b")).toHaveText("1601");
  expect(await untouched.evaluate((tr) => tr.isConnected)).toBe(true);
});

test("a linked table's rows have short addresses, which are completed as they are used", async ({ page }) => {
  await openLog(page, "zone", crowd(1250));
  const link = await linkOf(page);
  await open(page, link);
  await expect(ranked(page)).toHaveCount(100);
  expect(await page.locator("a").evaluateAll((links) => Math.max(...links.map((a) => a.hash.length)))).toBeLessThan(40);
  const [first, second] = await ranked(page).allTextContents();
  await ranked(page).nth(1).focus();
  await expect(ranked(page).nth(1)).toHaveAttribute("href", `${link}/player/${second}`);
  await visit(page, first);
  await reload(page);
  await expect(page.getByRole("heading", { name: first, exact: true })).toBeVisible();
});
