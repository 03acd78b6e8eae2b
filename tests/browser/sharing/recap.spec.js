// The recap for a group chat: its text, its picture, and the ways they leave the page.

import MarkdownIt from "markdown-it";
import { PNG } from "pngjs";
import { download, expect, expectAccessible, reload, test } from "../site.js";
import { button, club, copied, keeperOf, win } from "./club.js";

/** On Thursday Bo has also beaten Di, for 11 and 4. */
const TWO_EVENINGS = club({ log: [win("2024-03-04", 2, 0), win("2024-03-07", 1, 3)] });
const picture = (page) => page.getByAltText("The recap as a picture");

/** Keeps each text that is painted, in `window.painted`. */
async function watchPainting(page) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.painted.push(text);
      fillText.call(this, text, ...place);
    };
  });
}

test("the recap is of the last evening, of another, of the week or of a season, and the kind is remembered", async ({ page }) => {
  await keeperOf(page, { ...TWO_EVENINGS, version: 3, seasons: [{ name: "Spring", from: "2024-03-01", to: "2024-05-31" }] }, "chat");
  expect(await copied(page, "Copy as text")).toContain("Thursday 7 Mar 2024: 1 game, 2 players\n\nBiggest gain: Bo +11\n\nWho played");
  await page.getByLabel("Which").selectOption("Monday 4 Mar 2024");
  expect(await copied(page, "Copy as text")).toContain("Biggest upset: Cy beat Ann, rated 155 higher");
  await page.getByLabel("Recap of").selectOption("Week");
  await reload(page);
  expect(await copied(page, "Copy as text")).toContain("Week of 4 Mar 2024: 2 games, 4 players");
  await expect(picture(page)).toHaveAttribute("alt", /Week of 4 Mar 2024/);
  await page.getByLabel("Recap of").selectOption("Season");
  expect(await copied(page, "Copy as text")).toMatch(/Spring so far: 2 games[^]*by points\n🥇 Bo 1\n🥇 Cy 1\n🥉 Ann 0/u);
  await page.getByText("The recap as text").click();
  await expectAccessible(page);
});

test("a month's recap ranks by the league's usual rule", async ({ page }) => {
  const log = [win("2024-03-04", 1, 0), win("2024-03-05", 1, 0), win("2024-03-06", 0, 1), win("2024-03-07", 2, 3)];
  await keeperOf(page, club({ log }), "chat");
  await page.getByLabel("Recap of").selectOption("Season");
  // On a ladder that is the average, from three games: Bo won two of three, and Cy has played only one.
  expect(await copied(page, "Copy as text")).toMatch(/March 2024 so far: 4 games[^]*by average\n🥇 Bo 0\.67\n🥈 Ann 0\.33\n\n/u);
});

test("the picture downloads as a PNG that says what the text says", async ({ page }) => {
  await watchPainting(page);
  await keeperOf(page, club(), "chat");
  const { name, bytes } = await download(button(page, "Download picture"));
  expect(name).toBe("Friday-Club-Monday-4-Mar-2024.png");
  const { width, data } = PNG.sync.read(bytes);
  expect([width, ...data.subarray(0, 4)]).toEqual([1080, 0x0f, 0x6b, 0x5c, 255]);
  const said = ["Friday Club", "Monday 4 Mar 2024", "+15", "−2", "Cy beat Ann marginally", "Di", "248", "▲1"];
  expect(await page.evaluate(() => window.painted)).toEqual(expect.arrayContaining(said));
});

test("the share sheet gets the picture as a file, and a refusal is told", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = [file.type, (await createImageBitmap(file)).width];
    };
  });
  await keeperOf(page, club(), "chat");
  await button(page, "Share the picture").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["image/png", 1080]);
  await button(page, "Share the picture").click();
  await expect(page.getByText("The share sheet would not take the picture.")).toBeVisible();
});

test("names are only text, in a chat and in the picture", async ({ page }) => {
  const names = ["<img src=x>", "*a* @everyone", "[x](http://a.org)", "`b` ~~c~~ _d_"];
  const league = { ...structuredClone(TWO_EVENINGS), name: "# </svg>www.a.org" };
  names.forEach((name, line) => (league.players[line].name = name));
  await watchPainting(page);
  await keeperOf(page, league, "chat");
  await page.getByLabel("Recap of").selectOption("Week");
  await page.getByText("The recap as text").click();
  const text = await copied(page, "Copy as text");
  expect(text).not.toContain("@");
  expect(new Set(new MarkdownIt({ html: true, linkify: true }).render(text).match(/<\w+/g))).toEqual(new Set(["<p"]));
  await expect(picture(page)).toHaveAttribute("alt", /Week/);
  expect(await page.evaluate(() => window.painted)).toEqual(expect.arrayContaining([league.name, ...names]));
  await expect(page.locator("main img[src=x]")).toHaveCount(0);
});

test("a league with no games says when there will be a recap", async ({ page }) => {
  await keeperOf(page, club({ log: [] }), "chat");
  await expect(page.getByText("After the first game")).toBeVisible();
  await expect(picture(page)).toHaveCount(0);
});
