// From a calculator to a record of one's own. Expected figures are worked by hand from each system's formula.

import { bar, field, follow, notice, openFold, press } from "../keeper.js";
import { copied, visitor } from "../sharing/club.js";
import { expect, expectAccessible, open, reload, test } from "../site.js";
import { ending, PHONE } from "./calculator.js";

test.use({ viewport: PHONE });

const GUNBOAT = "#/jdpr?rating=1250&games=4&press=none&average=1100";
const own = (page) => page.locator(".own-notice");
const endings = (page) => page.locator(".ended").getByRole("button");
const nextDay = (page) => page.clock.setFixedTime("2024-03-09T12:00:00");

async function end(page, name) {
  await openFold(page, "This is how it ended");
  await endings(page).filter({ hasText: new RegExp(`^${name}`) }).click();
  await expect(notice(page)).toContainText("saved. Now");
}

test("a saved solo is where the next day's what-if starts @journey", async ({ page, context }) => {
  await open(await visitor(page), GUNBOAT);
  await expect(ending(page, "Solo")).toContainText("+153.50");
  await end(page, "Solo");
  await expect(field(page, "My rating")).toHaveValue("1403.5");
  await expect(endings(page)).toHaveCount(0);

  const later = await context.newPage();
  await nextDay(later);
  await open(later, "#/");
  await expect(later.getByRole("link", { name: /^My rating/ })).toContainText("JDPR 1403.5 · +153.5 on 8 Mar 2024");
  await later.getByRole("link", { name: /^JDPR what-if/ }).click();
  await expect(own(later)).toHaveText("Starting from your rating: 1403.5 after 5 games.");
  await expect(field(later, "My rating")).toHaveValue("1403.5");
  await expect(field(later, "Games played")).toHaveValue("5");
  await expect(field(later, "Press")).toHaveValue("none");
  await openFold(later, "This is how it ended");
  await expect(endings(later)).toHaveCount(8);
  await expectAccessible(later);

  await follow(later, "1403.5 after 5 games");
  await expect(bar(later).getByRole("link")).toHaveText(["Rating", "Games", "Share"]);
  await expect(later.getByText("Solo for Me against guests averaging 1100").last()).toBeVisible();
  await expect(later.getByRole("button", { name: "This is me" })).toBeHidden();
  await expectAccessible(later);

  await follow(later, "Games");
  await follow(later, "Edit");
  await press(later, "Loss");
  // 27 / 7 × 195 / 28 × −1.2856
  await expect(later.locator(".entries li").first()).toContainText(/Loss for Me.*−34\.5/);
});

test("undo takes the calculator back, and other figures cannot be saved", async ({ page }) => {
  await open(await visitor(page), GUNBOAT);
  await end(page, "Solo");
  await end(page, "Loss");
  await expect(field(page, "Games played")).toHaveValue("6");
  await notice(page).getByRole("button", { name: /^Undo/ }).click();
  await expect(field(page, "My rating")).toHaveValue("1403.5");

  await field(page, "My rating").fill("2000");
  await reload(page);
  await expect(own(page)).toContainText("Your own rating is 1403.5 after 5 games.");
  await expect(field(page, "My rating")).toHaveValue("2000");
  await openFold(page, "This is how it ended");
  await expect(page.getByText("These figures are not those of your record")).toBeVisible();
  await expect(endings(page)).toHaveCount(0);
  await own(page).getByRole("button", { name: "Use my rating" }).click();
  await expect(field(page, "My rating")).toHaveValue("1403.5");
  await expect(endings(page)).toHaveCount(8);
});

test("someone else's link keeps its own figures, and mine gives away no record", async ({ page }) => {
  await open(await visitor(page), GUNBOAT);
  await end(page, "Solo");
  expect(await copied(page, "Copy link")).toMatch(/#\/jdpr\?rating=1403\.5&games=5&press=none&average=1100$/);
  for (const address of ["#/jdpr?average=900", "#/jdpr?average=950&mine=own-another"]) {
    await open(page, address);
    await expect(own(page)).toContainText("Your own rating is");
    await expect(field(page, "My rating")).toHaveValue("1400");
  }
});

test("a range asks for one average", async ({ page }) => {
  await open(await visitor(page), "#/jdpr?rating=1250&games=4&press=none&field=range");
  await openFold(page, "This is how it ended");
  await expect(page.getByText("once you give one average")).toBeVisible();
  await field(page, "Their average, as it turned out").fill("1100");
  await endings(page).first().click();
  await expect(own(page)).toContainText("1403.5 after 5 games");
});

test("a game in progress follows the rating, and is finished once", async ({ page }) => {
  await open(await visitor(page), "#/jdpr?rating=1250&games=4&average=1300");
  await openFold(page, "Keep this game for later");
  await field(page, "A name for this game").fill("Spring <b>");
  await press(page, "Keep it for later");
  await expect(notice(page)).toContainText("Spring <b> is kept");

  await open(page, GUNBOAT);
  await press(page, "Use my rating");
  await end(page, "Solo");
  await follow(page, "Home");
  await reload(page);
  const kept = page.getByRole("link", { name: /^Spring <b>/ });
  await kept.click();
  await expect(field(page, "My rating")).toHaveValue("1403.5");
  await expect(field(page, "Their average")).toHaveValue("1300");
  await end(page, "3-way");
  await follow(page, "Home");
  await expect(page.getByRole("link", { name: /^My rating/ })).toBeVisible();
  await expect(kept).toHaveCount(0);
  await page.getByRole("button", { name: /^Undo/ }).last().click();
  await expect(kept).toHaveCount(1);
});

for (const [address, result, label, after] of [
  // 32 × 10 / 11
  ["#/zone", "Win", "Side 1 rating", "1629"],
  // Equals playing one point for 4 × 0.5, with no newcomer ramp.
  ["#/backgammon?a1=1500&b1=1500&length=1&a1-exp=400", "Loss", "Player 1 rating", "1498"],
  // A solo among equals takes the whole pot of 7 × 100 / 17.5, less the stake.
  ["#/ghost?you=France&c1=0&c2=0&c3=18&c4=16&c5=0&c6=0&c7=0", "Solo as France", "France: Rating", "134.29"],
]) {
  test(`${address.split("?")[0]} saves what it showed, and starts from there`, async ({ page }) => {
    await open(await visitor(page), address);
    await end(page, result);
    await expect(field(page, label)).toHaveValue(after);
    await expect(own(page)).toContainText(`${after} after 1 game`);
  });
}
