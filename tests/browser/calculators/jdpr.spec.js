// Expected figures are from the JDPR user's guide, or worked by hand from the formula.

import { faultOf, field, press } from "../keeper.js";
import { expect, open, test } from "../site.js";
import { ending, headline, PHONE, threshold } from "./calculator.js";

const verdict = (page) => page.locator(".verdict");
const choose = (page, name) => page.getByRole("radio", { name }).check();

test("it answers the guide's case before anyone types, and stores nothing", { tag: "@journey" }, async ({ page }) => {
  await open(page, "#/jdpr");
  await expect(headline(page)).toContainText("A 5-way draw or better gains points.");
  await expect(ending(page, "Solo")).toHaveText(/\+201\.82\s*1602\s*\+6\.00/);
  await expect(ending(page, "4-way draw")).toHaveText(/\+12\.82\s*1413\s*0\.00/);
  await expect(ending(page, "Loss")).toHaveText(/−50\.18\s*1350\s*−1\.00/);
  await page.getByText("The working").click();
  await expect(page.getByText("3 × 12 × (1.75 − 1.3939) = +12.82")).toBeVisible();

  await page.getByText("The four tables").click();
  await expect(page.locator("mark")).toHaveText([/^1\.8/, /^3\.0/, /^12\.0/, /^1\.4/]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the guide's other guess updates as it is typed, and loses the note on the guide's rounding", async ({ page }) => {
  await open(page, "#/jdpr");
  await page.getByText("The working").click();
  await expect(page.getByText("The guide prints 14")).toBeVisible();
  await field(page, "My rating").clear();
  await field(page, "My rating").pressSequentially("1500");
  await field(page, "Their average").fill("1000");
  await expect(ending(page, "Solo")).toContainText("+173.43");
  await expect(headline(page)).toContainText("A 3-way draw or better");
  await expect(page.getByText("The guide prints 14")).toHaveCount(0);
});

test("on a phone every ending is in view with the main inputs", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "#/jdpr");
  for (const shown of [field(page, "My rating"), field(page, "Their average"), ending(page, "Loss")]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
});

test("a provisional player is not counted as rated, unless the address says so", async ({ page }) => {
  // E = 1 + 40 / 14, X = 7 / (1 + 6 × e^−0.3) = 1.2856, and V = 7.5 × 0.5 × (1 + f / 7).
  const address = "#/jdpr?rating=1250&games=4&average=1100&press=none";
  await open(page, address);
  await expect(ending(page, "Solo")).toContainText("+153.50");
  await field(page, "Rated opponents").fill("3");
  await expect(ending(page, "Solo")).toContainText("+118.08");

  await open(page, `${address}&rated=7`);
  await expect(field(page, "Rated players")).toHaveValue("7");
  await expect(ending(page, "Solo")).toContainText("+165.31");
  await press(page, "Count only my opponents");
  await expect(ending(page, "Solo")).toContainText("+153.50");
});

test("a variant changes the endings and their value, and nothing that was typed", async ({ page }) => {
  await open(page, "#/jdpr?average=1400");
  await page.getByText("Variant, power").click();
  await field(page, "Variant").selectOption("Sail Ho");
  // A = 14 × 16 × 9 / (34 × 4 × 18), so a solo among equals is 3 × 12 × A × (4 − 1).
  await expect(ending(page, "Solo")).toContainText("+88.94");
  await expect(ending(page, "5-way draw")).toHaveCount(0);

  await field(page, "Rated opponents").fill("2");
  await field(page, "My power").selectOption("3");
  await field(page, "Variant").selectOption("Modern");
  await expect(field(page, "Rated opponents")).toHaveValue("2");
  await expect(field(page, "My power")).toHaveValue("3");
  // 3 × 6 × (1 + 3 / 10) × (10 − 1)
  await expect(ending(page, "Solo")).toContainText("+210.60");
});

test("a closed fold names its unusual choices, and opens for a refusal", async ({ page }) => {
  await open(page, "#/jdpr?variant=Modern&role=starter&edition=2003");
  await expect(page.locator(".chip:visible")).toHaveText([
    "Variant: Modern",
    "I played: Part of it, from the start",
    "Which formula: 2003 edition",
  ]);
  await expect(field(page, "Variant")).toBeHidden();
  await open(page, "#/jdpr?variant=other");
  await expect(await faultOf(page, "Supply centres")).toBeVisible();
});

test("a range gives both its ends", async ({ page }) => {
  await open(page, "#/jdpr?field=range&low=900&high=1200");
  // 1400 against 900 is the guide's 1500 against 1000.
  await expect(ending(page, "Solo")).toHaveText(/\+173\.43\s*\+201\.82\s*1573–1602/);
  await expect(headline(page).locator("p")).toHaveText([
    "A 3-way draw or better gains points anywhere in this range.",
    "If they average 1200, even a 5-way draw does.",
  ]);
});

test("Range and Each one always have the average that was last given", async ({ page }) => {
  await open(page, "#/jdpr");
  await field(page, "Their average").fill("1400");
  await choose(page, "Range");
  await expect(field(page, "Their average: from")).toHaveValue("1200");
  await expect(field(page, "Their average: to")).toHaveValue("1600");
  await choose(page, "Each one");
  // Among equals: 3 × 12 × (7 − 1).
  await expect(ending(page, "Solo")).toContainText("+216.00");

  await field(page, "Opponent 2").fill("1200");
  await choose(page, "Average");
  // (5 × 1400 + 1200) / 6
  await expect(field(page, "Their average")).toHaveValue("1366.67");
  await choose(page, "Each one");
  await expect(field(page, "Opponent 2")).toHaveValue("1200");
  await choose(page, "Range");
  await field(page, "Their average: from").fill("800");
  await field(page, "Their average: to").fill("1000");
  await choose(page, "Average");
  await expect(field(page, "Their average")).toHaveValue("900");
  await choose(page, "Each one");
  for (const opponent of [1, 2]) await expect(field(page, `Opponent ${opponent}`)).toHaveValue("900");
  await choose(page, "Range");
  await expect(field(page, "Their average: from")).toHaveValue("800");
});

test("another variant keeps every opponent, and seats the further ones at their average", async ({ page }) => {
  await open(page, "#/jdpr?average=1500");
  await choose(page, "Each one");
  await field(page, "Opponent 2").fill("1200");
  await page.reload();
  await page.getByText("Variant, power, part of a game").click();
  await field(page, "Variant").selectOption("Modern");
  // (5 × 1500 + 1200) / 6
  await expect(field(page, "Opponent 9")).toHaveValue("1450");
  await expect(field(page, "Opponent 2")).toHaveValue("1200");
});

test("the plot marks the player's case, and says where each draw begins to gain", async ({ page }) => {
  await open(page, "#/jdpr");
  const plot = page.getByRole("img", { name: /Each ending's change/ });
  await expect(plot.locator("polyline")).toHaveCount(8);
  await expect(plot).toContainText("Your field: 1200");
  const middle = async (mark) => {
    const { x, y, width, height } = await mark.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const at = (text) => middle(plot.getByText(text, { exact: true }));
  const [solo, zero, hundred, field] = [
    await middle(plot.locator("circle").first()),
    await at("0"),
    await at("+100"),
    await at("1200"),
  ];
  expect((100 * (zero.y - solo.y)) / (zero.y - hundred.y)).toBeCloseTo(201.82, -0.5);
  expect(solo.x).toBeCloseTo(field.x, -0.5);
  // An N-way gains above 1400 + 500 × ln((N − 1) / 6).
  await expect(page.locator(".break-even dd")).toHaveText(["504", "851", "1053", "1197", "1309", "1400"]);
});

test("take the draw or push on", async ({ page }) => {
  await open(page, "#/jdpr");
  await expect(page.locator(".needed dd")).toHaveText(["25%", "50%", "75%"]);
  await field(page, "3-way, %").pressSequentially("20");
  await field(page, "4-way, %").pressSequentially("70");
  // 0.2 × 33.82 + 0.7 × 12.82 − 0.1 × 50.18
  await expect(verdict(page)).toHaveText(/Take the draw.*sure \+12\.82.*averages \+10\.72/);
  await field(page, "Solo, %").fill("11");
  await expect(page.getByText("These chances add up to 101%")).toBeVisible();
  await field(page, "Solo, %").fill("10");
  await expect(verdict(page)).toContainText("Push on");

  await page.getByText("Variant, power").click();
  await field(page, "I played").selectOption("replacement");
  await expect(threshold(page, "needed", "Solo")).toHaveText("5.6%");
  await field(page, "I played").selectOption("starter");
  await expect(threshold(page, "needed", "Solo")).toHaveText("37.8%");
});

test("a push may end in a worse draw", async ({ page }) => {
  await open(page, "#/jdpr");
  await field(page, "Solo, %").fill("20");
  await field(page, "Loss, %").fill("40");
  await expect(page.getByText("These chances add up to 60%")).toBeVisible();
  await field(page, "5-way, %").fill("40");
  // 0.2 × 201.82 + 0.4 × 0.22 − 0.4 × 50.18
  await expect(verdict(page)).toHaveText(/Push on.*averages \+20\.38, and loses 40%/);
});

test("an offer that the board cannot have gets a refusal, and no verdict", async ({ page }) => {
  await open(page, "#/jdpr?draw=7&show=7&p1=20");
  await page.getByText("Variant, power").click();
  await field(page, "Variant").selectOption("Sail Ho");
  await expect(await faultOf(page, "The draw on offer")).toContainText("4 powers, so no 7-way draw");
  await expect(verdict(page)).toHaveCount(0);
  await expect(field(page, "For the ending")).toHaveValue("4");
  await field(page, "The draw on offer").selectOption("2");
  await expect(verdict(page)).toContainText("Take the draw");

  await open(page, "#/jdpr?variant=other&powers=3&factor=1");
  await expect(field(page, "The draw on offer")).toHaveValue("3");
});

test("the rules page has the push rule, and marks what is assumed for a shared power as ours", async ({ page }) => {
  await open(page, "#/rules/jdpr");
  await expect(page.locator("section", { hasText: "Published by" })).toContainText("needs a chance above K / N");
  await expect(page.locator("section", { hasText: "Our choices" })).toContainText("its other holder");
});
