// Expected figures are from the JDPR user's guide, the Ladder rules' example, the FIBS formula, or worked by hand.

import { addPlayer, faultOf, field, follow, press, row, startLeague } from "./keeper.js";
import { expect, goOffline, offlineReady, open, reload, test } from "./site.js";

const ending = (page, name) => row(page.locator(".endings"), name);

test("the first screen answers the guide's case before anyone types, and stores nothing", async ({ page }) => {
  await open(page);
  await expect(page.locator(".headline")).toContainText("The largest draw that still gains is a 5-way");
  await expect(ending(page, "Solo")).toHaveText(/\+201\.82\s*1602\s*\+6\.00/);
  await expect(ending(page, "4-way draw")).toHaveText(/\+12\.82\s*1413\s*0\.00/);
  await expect(ending(page, "Loss")).toHaveText(/−50\.18\s*1350\s*−1\.00/);
  await expect(page.getByText("3 × 12 × (1.75 − 1.3939) = +12.82")).toBeVisible();

  await page.getByText("The four tables").click();
  await expect(page.locator("mark")).toHaveText([/^1\.8/, /^3\.0/, /^12\.0/, /^1\.4/]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the guide's other guess updates as it is typed, with the focus kept", async ({ page }) => {
  await open(page);
  await field(page, "My rating").clear();
  await field(page, "My rating").pressSequentially("1500");
  await field(page, "Their average rating").fill("1000");
  await expect(ending(page, "Solo")).toContainText("+173.43");
  await expect(page.locator(".headline")).toContainText("3-way (+5.43)");
});

test("opponents can be a range, or six ratings", async ({ page }) => {
  await open(page, "#/jdpr?field=range&low=900&high=1200");
  // 1400 against 900 is the guide's 1500 against 1000.
  await expect(ending(page, "Solo")).toContainText("+173.43 to +201.82");
  await page.getByRole("radio", { name: "Each one" }).check();
  for (let number = 1; number <= 6; number++) await field(page, `Opponent ${number}`).fill("1400");
  await expect(ending(page, "Solo")).toContainText("+216.00");
});

test("take the draw or push on", async ({ page }) => {
  await open(page);
  const needs = (name) => row(page.getByRole("table", { name: /chance that each/ }), name);
  await expect(needs("Solo")).toContainText("25%");
  await expect(needs("3-way draw")).toContainText("75%");
  await field(page, "3-way draw, %").pressSequentially("20");
  await field(page, "4-way draw, %").pressSequentially("70");
  // 0.2 × 33.82 + 0.7 × 12.82 − 0.1 × 50.18
  await expect(page.locator(".verdict")).toHaveText(/Take the draw.*sure \+12\.82.*averages \+10\.72/);
  await field(page, "Solo, %").fill("11");
  await expect(page.getByText("These chances add up to 101%")).toBeVisible();
  await field(page, "Solo, %").fill("10");
  await expect(page.locator(".verdict")).toContainText("Push on");

  await page.getByText("Variant, power").click();
  await field(page, "I played").selectOption("replacement");
  await expect(needs("Solo")).toContainText("5.6%");
  await field(page, "I played").selectOption("starter");
  await expect(needs("Solo")).toContainText("37.8%");
});

test("a variant changes the endings and their value", async ({ page }) => {
  await open(page, "#/jdpr?average=1400");
  await page.getByText("Variant, power").click();
  await field(page, "Variant").selectOption("Sail Ho");
  // A = 14 × 16 × 9 / (34 × 4 × 18), so a solo among equals is 3 × 12 × A × (4 − 1).
  await expect(ending(page, "Solo")).toContainText("+88.94");
  await expect(ending(page, "5-way draw")).toHaveCount(0);
});

test("bad input gets a message beside its field, and a half-typed one does not", async ({ page }) => {
  await open(page);
  for (const [label, bad, good, message] of [
    ["My rating", "abc", "1400", "Enter a number from"],
    ["My rating", "1e999", "1400", "Enter a number from"],
    ["My rating", "1,400", "1400", "Leave out the comma"],
    ["Games played", "-3", "10", "Enter a whole number from 0"],
    ["Rated players", "8", "7", "Enter a number from 0 to 7"],
  ]) {
    await field(page, label).fill(bad);
    await expect(await faultOf(page, label)).toContainText(message);
    await expect(page.locator("main")).not.toContainText(/NaN|Infinity|201\.82/);
    await field(page, label).fill(good);
    await expect(ending(page, "Solo")).toContainText("+201.82");
  }
  await field(page, "My rating").fill("-");
  await expect(await faultOf(page, "My rating")).toBeHidden();
  await field(page, "Games played").focus();
  await expect(await faultOf(page, "My rating")).toBeVisible();
});

test("a damaged link says which part is wrong", async ({ page }) => {
  await open(page, "#/jdpr?rating=14%E&press=loud");
  await expect(await faultOf(page, "My rating")).toContainText("Enter a number");
  await expect(await faultOf(page, "Press")).toContainText("“loud” is not one of the choices");
  await open(page, "#/ladder?chart=1.2.3");
  await expect(page.getByText("The chart in this link is damaged")).toBeVisible();
  await open(page, "#/jdp");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
});

test("the Ladder chart gives the rules' example, teams and changes of rank", async ({ page }) => {
  await open(page, "#/ladder");
  await expect(row(page, "Marginal loss")).toHaveText(/0 → 310\s*\+12 → 192/);
  await expect(row(page, "Draw")).toHaveText(/\+3 → 313\s*\+8 → 188/);
  await expect(page.locator(".points td")).toHaveCount(80);
  await expect(page.locator(".original")).toHaveText(["12*", "8*", "3*", "0*"]);
  await expect(page.locator(".points .lit")).toHaveCount(2);
  await expect(page.getByText("The other 76 are our reconstruction")).toBeVisible();

  await field(page, "Side 1 score").fill("99");
  await press(page, "+ Teammate on side 1");
  await field(page, "Side 1, player 2 score").fill("100");
  await expect(page.locator(".headline")).toContainText("Side 1 (Entry)");
  await expect(row(page, "Draw")).toHaveText(/\+9 → 108\s*up to Intermediate\s*Side 1, player 2\+9 → 109\s*\+4 → 184/);
});

test("the Zone and backgammon calculators give the stakes and the cost of leaving", async ({ page }) => {
  await open(page, "#/zone");
  await expect(page.locator(".headline")).toContainText("+29 or −3. The chance of winning is 9.1%");
  await field(page, "Side 2 rating").fill("1600");
  await expect(row(page.getByRole("table", { name: "The cost of leaving" }), "Side 1")).toHaveText(/−16\s*−19\.2/);
  await follow(page, "Backgammon");
  await expect(row(page, "Win")).toContainText("+40.95 → 1540.95");
  await page.goBack();
  await expect(field(page, "Side 2 rating")).toHaveValue("1600");
});

test("a copied link gives the same screen in a fresh browser, saved players included", async ({ page, context, newProfile }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await startLeague(page, "Ladder");
  await addPlayer(page, "Gunther Jr.", 510);
  await open(page, "#/ladder");
  await field(page, "Side 1: Saved player").fill("gun");
  await press(page, "Gunther Jr.");
  await expect(field(page, "Side 1 score")).toHaveValue("510");
  await press(page, "Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());
  expect(link).toMatch(/[a-z\d]$/i);

  const stranger = await newProfile();
  await open(stranger, link);
  await expect(stranger.locator(".headline")).toContainText("Gunther Jr. (Expert) plays for +8 to −6");
});

test("after one visit the calculator and a league restart with no network", async ({ page, host }) => {
  const league = await startLeague(page, "Ladder");
  await addPlayer(page, "Ivan", 180);
  await offlineReady(page);
  await goOffline(page, host);
  await open(page, "#/jdpr?rating=1500&average=1000");
  await reload(page);
  await expect(ending(page, "Solo")).toContainText("+173.43");
  await open(page, league);
  await expect(row(page, "Ivan")).toContainText("180");
});
