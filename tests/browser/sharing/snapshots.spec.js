// Opening a league's link: reading it, keeping it, and links that are damaged.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { follow, tab as openTab, tap } from "../keeper.js";
import { expect, expectAccessible, open, test } from "../site.js";
import { CLUB_TABLE, button, chooseFormat, club, copied, copiedLink, expectTable, keeperOf, share, stored, tab, visitor, win } from "./club.js";

async function linkOf(newProfile, league) {
  const keeper = await newProfile();
  await keeperOf(keeper, league, "link");
  return copied(keeper, "Copy the league link");
}

/** Bo has also beaten Di, for 11 and 4. */
const LATER = club({ log: [win("2024-03-04", 2, 0), win("2024-03-07", 1, 3)] });
const LATER_TABLE = ["Ann 248", "Cy 110", "Bo 109", "Di 44"];

test("a link opened years later shows its own day, read-only, and stores no league", { tag: "@journey" }, async ({ page, newProfile }) => {
  const link = await linkOf(newProfile, club());
  await open(await visitor(page, "2030-01-01"), link);
  await expect(page.getByRole("heading", { name: "Friday Club" })).toBeVisible();
  await expect(page.getByText("Snapshot of 8 Mar 2024")).toBeVisible();
  await expect(page.getByText("It is 5 years old")).toBeVisible();
  await expect(page.getByText("not verified")).toBeVisible();
  await expectTable(page, CLUB_TABLE);
  await expectAccessible(page);

  await page.locator(".ranking").getByRole("link", { name: "Cy" }).click();
  await expect(page.getByText("140 points to Veteran.")).toBeVisible();
  await expect(page.getByText("Drops off the ladder after 4 Jun 2024")).toBeVisible();
  await openTab(page, "Games");
  await expect(page.getByText("Cy beat Ann marginally")).toBeVisible();
  await expect(page.getByRole("link", { name: "Edit" })).toHaveCount(0);
  await openTab(page, "Play");
  await tap(page, "Cy", "Ann");
  await follow(page, "See the working");
  await expect(button(page, "Copy as a post")).toBeVisible();
  expect(Object.keys(await stored(page))).toEqual(["ladderbook.recent"]);
});

test("Keep restores a league that shares its notes exactly", async ({ page, newProfile }) => {
  const league = club({ shareNotes: true, log: [{ ...win("2024-03-04", 2, 0), note: "Très serré 🎲" }] });
  await open(await visitor(page), await linkOf(newProfile, league));
  await button(page, "Keep").click();
  await button(page, "Keep it as an organiser").click();
  await expect(tab(page, "Share")).toBeVisible();
  expect(JSON.parse((await stored(page))["ladderbook.league.club"])).toMatchObject({ ...league, version: 3 });
});

test("a league that is already here is compared, and replaced undoably or kept beside", async ({ page, newProfile }) => {
  const link = await linkOf(newProfile, LATER);
  await keeperOf(page, club());
  await open(page, link);
  await expect(page.getByText("7 Mar 2024, Bo beat Di marginally")).toBeVisible();
  await button(page, "Keep").click();
  await expectAccessible(page);
  await button(page, "Replace mine").click();
  await expectTable(page, LATER_TABLE);
  await button(page, "Undo").click();
  await expectTable(page, CLUB_TABLE);

  await open(page, link);
  await button(page, "Keep").click();
  await button(page, "Keep both").click();
  await expect(page.getByRole("heading", { name: "Friday Club (copy)" })).toBeVisible();
  await expectTable(page, LATER_TABLE);
  await open(page, "#/league/club");
  await expectTable(page, CLUB_TABLE);
});

test("a standings link gives the table, says it has no games, and warns before replacing a log", async ({ page }) => {
  await keeperOf(page, club());
  await open(page, await copiedLink(page, "standings"));
  await expect(page.getByText("standings only, no games")).toBeVisible();
  await expectTable(page, CLUB_TABLE);
  await button(page, "Keep").click();
  await expect(page.getByText("would remove all your games")).toBeVisible();
});

test("a second link in the same tab is followed, and Back returns", async ({ page, newProfile }) => {
  const [first, second] = [await linkOf(newProfile, club()), await linkOf(newProfile, LATER)];
  await open(page, first);
  await expectTable(page, CLUB_TABLE);
  await page.evaluate((address) => (location.href = address), second);
  await expectTable(page, LATER_TABLE);
  await page.goBack();
  await expectTable(page, CLUB_TABLE);
});

test("a snapshot says when this browser has seen or keeps a newer copy", async ({ page, newProfile }) => {
  const [first, second] = [await linkOf(newProfile, club()), await linkOf(newProfile, LATER)];
  const newer = page.getByRole("link", { name: /newer copy/ });
  await open(await visitor(page), second);
  await expectTable(page, LATER_TABLE);
  await expect(page.getByText(/ old,|newer copy/)).toHaveCount(0);
  await open(page, first);
  await newer.click();
  await expectTable(page, LATER_TABLE);

  const keeper = await newProfile();
  await keeperOf(keeper, LATER);
  await open(keeper, first);
  await expectAccessible(keeper);
  await keeper.getByRole("link", { name: "Open the newer copy in this browser" }).click();
  await expect(keeper).toHaveURL(/#\/league\/club$/);
});

test("a damaged link says how, and shows no part of the league", async ({ page, newProfile }) => {
  const link = await linkOf(newProfile, club());
  const changed = link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19);
  for (const [address, cause] of [
    [link.slice(0, -1), "This link is cut short."],
    [changed, "This link has been altered"],
    [link.replace("#/s/3", "#/s/4"), "This link is from a newer version"],
  ]) {
    await open(page, address);
    await expect(page.getByText(cause)).toBeVisible();
    await expect(page.getByText(/Friday Club|Ann/)).toHaveCount(0);
  }
  await expectAccessible(page);
});

test("the paste box takes a whole post from any site, and says what is wrong with anything else", async ({ page, newProfile }) => {
  const fragment = new URL(await linkOf(newProfile, club())).hash;
  const paste = async (text) => {
    await open(page, "#/leagues");
    await page.getByLabel("Link", { exact: true }).fill(text);
    await button(page, "Open the link").press("Enter");
  };
  await paste("hello");
  await expect(page.getByText("That is not a Ladderbook link")).toBeVisible();
  await paste(fragment.slice(0, 60));
  await expect(page.getByText("This link is cut short.")).toBeVisible();
  await paste(`[b]News[/b] [url=https://example.org/ratings/${fragment}]Open[/url]`);
  await expectTable(page, CLUB_TABLE);
  await paste("https://example.org/ratings/#/backgammon");
  await expect(page).toHaveURL(/#\/backgammon$/);
});

test("the QR code reads as the link, in the dark theme too", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await keeperOf(page, club(), "link");
  await page.getByText("QR code of the league link").click();
  const { data, width, height } = PNG.sync.read(await page.getByAltText("QR code of the link").screenshot());
  const scanned = jsQR(Uint8ClampedArray.from(data), width, height, { inversionAttempts: "dontInvert" });
  expect(scanned?.data).toBe(await copied(page, "Copy the league link"));
});

test("the page and the JavaScript API read each other's links", async ({ page }) => {
  await keeperOf(page, club());
  const link = await copiedLink(page);
  expect(await page.evaluate((link) => window.ladderbook.fromLink(link), link)).toEqual(club({ version: 3 }));
  await open(page, await page.evaluate((league) => window.ladderbook.toLink(league), LATER));
  await expectTable(page, LATER_TABLE);
});

test("the longest name scrolls no screen sideways at 320 px", async ({ page }) => {
  const name = "W".repeat(80);
  const league = club({ name });
  league.players[0].name = name;
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await page.setViewportSize({ width: 320, height: 640 });
  await keeperOf(page, league, "chat");
  await page.getByText("The recap as text").click();
  expect(await overflow()).toBeLessThanOrEqual(0);
  await share(page, "link");
  await page.getByText("QR code of the league link").click();
  await page.getByText("Notes, and other links").click();
  expect(await overflow()).toBeLessThanOrEqual(0);
  await share(page, "forum");
  for (const format of ["Discord", "Markdown (Reddit)"]) {
    await chooseFormat(page, format);
    await page.getByText("Preview").click();
    await page.getByText("The text to paste").click();
    expect(await overflow()).toBeLessThanOrEqual(0);
  }
  await open(page, await copiedLink(page, "standings"));
  await button(page, "Keep").click();
  await expect(button(page, "Keep both")).toBeVisible();
  expect(await overflow()).toBeLessThanOrEqual(0);
});
