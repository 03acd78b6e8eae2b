// With text at twice its size on a 360 px phone, no field overlaps another or cuts off its own text.

import { field, openFold, openSample, press, startLeague, tab, tap } from "./keeper.js";
import { expect, open, test } from "./site.js";

test.use({ viewport: { width: 360, height: 740 } });

/** Runs in the page. Describes each label, input or message that overlaps another, or does not fit. */
function layoutFaults() {
  const isClipped = (element) => element !== null && (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
  const isShown = (element) => element.checkVisibility() && !isClipped(element) && !element.matches(".segments input");
  const boxOf = (element) => {
    if (element.matches("input, select, textarea")) return element.getBoundingClientRect();
    const range = document.createRange();
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    range.setStartBefore(texts.at(0) ?? element);
    range.setEndAfter(texts.at(-1) ?? element);
    return range.getBoundingClientRect();
  };
  const parts = ".field :is(input, select, textarea, legend, .caption, .fault), .field:not(.check) > label, .by-power td";
  const elements = [...document.querySelectorAll(parts)].filter(isShown);
  const name = (element) => `${element.localName} “${(element.labels?.[0] ?? element).textContent}”`;
  const faults = [];
  for (const [index, element] of elements.entries()) {
    const box = boxOf(element);
    if (box.right > innerWidth && !element.matches("td")) faults.push(`${name(element)} leaves the screen`);
    if (element.matches("[type=text], [type=date], select") && box.height < 1.2 * parseFloat(getComputedStyle(element).fontSize) + 8) {
      faults.push(`${name(element)} is too low for its text`);
    }
    if (element.matches("[inputmode=decimal], [inputmode=numeric]") && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`${name(element)} is too narrow for its number`);
    }
    for (const earlier of elements.slice(0, index)) {
      const other = boxOf(earlier);
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 2) faults.push(`${name(element)} overlaps ${name(earlier)}`);
    }
  }
  return faults;
}

/** Checks the screen at an address, or else the one that is open. */
async function expectNoOverlap(page, address) {
  if (address) await open(page, address);
  await expect(page.locator(".field").first()).toBeAttached();
  await expect(page.locator(".loading")).toHaveCount(0);
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "200%";
    for (const fold of document.querySelectorAll("main details:not(.games details)")) fold.open = true;
  });
  await expect.soft.poll(() => page.evaluate(layoutFaults), { message: page.url(), timeout: 2000 }).toEqual([]);
}

test("Home, starting a league, and the calculators", async ({ page }) => {
  for (const address of [
    "",
    "new",
    "jdpr",
    "jdpr?field=range&variant=other&role=starter",
    "jdpr?field=each",
    "ladder?a-size=2&a2=1",
    "zone?sides=3&c1=1500",
    "backgammon",
    "ghost",
    "glicko?sides=3&c1=1500",
    "board",
    "board?c1=30",
  ]) {
    await expectNoOverlap(page, `#/${address}`);
  }
});

for (const title of ["JDPR", "Ladder", "Backgammon"]) {
  test(`a league's forms: ${title}`, async ({ page }) => {
    const league = await openSample(page, title);
    for (const address of ["", "/record", "/log", "/settings", "/player/Mei", "/new-season", "/try", "/share/chat", "/share/forum"]) {
      await expectNoOverlap(page, league + address);
    }
  });
}

test("adding players, a penalty, and the members' link", async ({ page }) => {
  const league = await openSample(page, "Elo");
  for (const address of ["/add", "/adjust"]) await expectNoOverlap(page, league + address);
  await open(page, `${league}/share/link`);
  await openFold(page, "Set up a link that stays current");
  await expectNoOverlap(page);
});

test("the form with singles, three in order, and doubles with every option", async ({ page }) => {
  await startLeague(page, "Zone", "Club", "Ann, Bo, Cy, Di");
  await tab(page, "Play");
  await tap(page, "Ann", "Bo");
  await field(page, "Ann: Score").fill("121");
  await expectNoOverlap(page);
  await tap(page, "Cy");
  await expectNoOverlap(page);
  await tap(page, "Di");
  for (const name of ["Note", "Options", "+ Set"]) await press(page, name);
  await field(page, "Unrated").check();
  await expectNoOverlap(page);
});
