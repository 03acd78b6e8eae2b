// What every calculator does with typing, saved players, and going away and back.

import { faultOf, field, follow, press } from "../keeper.js";
import { expect, open, reload, test } from "../site.js";
import { ending, headline, openWithLeague, pickSaved } from "./calculator.js";

test("bad input gets a message beside its field, and a half-typed one does not", async ({ page }) => {
  await open(page, "#/jdpr");
  for (const [label, bad, good, message] of [
    ["My rating", "abc", "1400", "Enter a number from"],
    ["My rating", "1e999", "1400", "Enter a number from"],
    ["My rating", "1,400", "1400", "Leave out the comma if you mean 1400"],
    ["My rating", "1.250", "1400", "Leave out the point if you mean 1250"],
    ["Their average", "1.200", "1200.000", "Leave out the point"],
    ["Games played", "1.000", "10", "Leave out the point"],
    ["Games played", "-3", "10", "Enter a whole number from 0"],
    ["Rated opponents", "7", "6", "Enter a number from 0 to 6"],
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
  await open(page, "#/jdp");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
});

test("a calculator is as it was left, by any way back", async ({ page }) => {
  await open(page, "#/jdpr");
  await field(page, "My rating").fill("1500");
  await field(page, "Their average").fill("1000");
  const expectAsLeft = () => expect(ending(page, "Solo")).toContainText("+173.43");
  const fromMenu = async (name) => {
    await page.getByText("Calculators", { exact: true }).click();
    await follow(page, name);
  };

  await follow(page, "How these rules work, and which parts are ours");
  await reload(page);
  await follow(page, "Go to the calculator");
  await expectAsLeft();
  await fromMenu("Elo");
  await field(page, "Side 2 rating").fill("1600");
  await fromMenu("JDPR what-if");
  await expectAsLeft();
  await page.goBack();
  await expect(headline(page)).toContainText("+16 or −16");
  await follow(page, "Ladderbook");
  await page
    .getByRole("main")
    .getByRole("link", { name: /^JDPR what-if/ })
    .click();
  await expectAsLeft();

  await press(page, "Start again");
  await expect(ending(page, "Solo")).toContainText("+201.82");
});

const LADDER = { system: "ladder", settings: { chart: Array(80).fill(2) }, players: [{ name: "Al", rating: 510 }] };

test("typing a name never picks a saved player", async ({ page }) => {
  await openWithLeague(page, "#/ladder", LADDER);
  await field(page, "Side 1: Saved player").pressSequentially("Alice");
  await expect(headline(page)).toContainText("Alice (Veteran) plays for +11 to −3");
});

test("picking a saved player says what it changed, and can be undone", async ({ page }) => {
  await openWithLeague(page, "#/ladder", LADDER);
  await field(page, "Side 1: Saved player").fill("al");
  await pickSaved(page, "Al");
  await expect(page.getByText("Took Al from Club: score 310 → 510, the league's chart.")).toBeVisible();
  await expect(headline(page)).toContainText("Al (Expert) plays for +2 to +2");
  await press(page, "Undo");
  await expect(headline(page)).toContainText("al (Veteran) plays for +11 to −3");
});

test("a pick keeps a typed count of rated opponents, and a typed setting", async ({ page }) => {
  const players = [{ name: "Cy", rating: 1250, games: 4 }];
  await openWithLeague(page, "#/jdpr?average=1100&press=none&yars=zero-sum", { system: "jdpr", settings: {}, players });
  await field(page, "Rated opponents").fill("3");
  await field(page, "Me: Saved player").fill("c");
  await pickSaved(page, "Cy");
  await expect(page.locator(".picked")).toContainText("rating 1400 → 1250, games 10 → 4. Kept your own form of YARS");
  await expect(field(page, "Rated opponents")).toHaveValue("3");
  // 3.8571 × 3.75 × (1 + 3 / 7) × (7 − 1.2856)
  await expect(ending(page, "Solo")).toContainText("+118.08");
});

test("a copied link gives the same screen in a fresh browser, saved players included", async ({
  page,
  context,
  newProfile,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openWithLeague(page, "#/ladder", { ...LADDER, players: [{ name: "Gunther Jr.", rating: 510 }] });
  await field(page, "Side 1: Saved player").fill("gun");
  await pickSaved(page, "Gunther Jr.");
  await press(page, "Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());
  expect(link).toMatch(/[a-z\d]$/i);

  const stranger = await newProfile();
  await open(stranger, link);
  await expect(headline(stranger)).toContainText("Gunther Jr. (Expert) plays for +2 to +2");
});

test("a league's stakes take the address of an earlier release", async ({ page }) => {
  const players = [
    { name: "Ann", rating: 1700 },
    { name: "Bo", rating: 1500 },
  ];
  const address = "#/league/club/stakes?a1-name=Bo&a1=1500&a1-new=&b1-name=Cy&b1=1500&b1-new=&z";
  await openWithLeague(page, address, { system: "zone", settings: { k: 20 }, players });
  await expect(headline(page)).toContainText("Bo plays for +10 or −10");
});
