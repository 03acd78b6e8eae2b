// Boards with centres, seasons, "What do I need?" and trying other rules.

import {
  editOldest, expectTable, faultOf, field, follow, latestChanges, notice, openLog, press, rankByPoints, row, startLeague, tab,
} from "../keeper.js";
import { expect, open, reload, test } from "../site.js";

test.use({ viewport: { width: 360, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] });

const POWERS = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];
const SEVEN = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gus"];

async function fillBoard(page, counts, date = "2024-03-04") {
  await tab(page, "Play");
  await field(page, "Date").fill(date);
  for (const [side, power] of POWERS.entries()) {
    await field(page, power).fill(SEVEN[side]);
    await field(page, `${power}: Centres`).fill(String(counts[side]));
  }
}

/** Each line as its rank, name, games, board tops and total. */
const seasonLines = (page) =>
  page.locator(".season tbody tr").evaluateAll((rows) =>
    rows.map((tr) => [".place", "a", ".small", "b"].map((part) => tr.querySelector(part).textContent.replace(/ (games?|board tops?)| ·/g, "")).join(" ")),
  );

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a club goes from three boards to a posted season table", { tag: "@journey" }, async ({ page, newProfile }) => {
  await startLeague(page, "Diplomacy");
  for (const [counts, ending] of [
    [[12, 10, 8, 2, 1, 1, 0], "6-way draw"],
    [[7, 0, 9, 9, 9, 0, 0], "4-way draw"],
    [[0, 18, 16, 0, 0, 0, 0], "solo"],
  ]) {
    await fillBoard(page, counts);
    await expect(page.locator(".tally")).toHaveText(`34 of 34 centres · ${ending}`);
    await press(page, "Save game");
    await expect(notice(page)).toContainText("Saved");
  }
  await tab(page, "Table");
  await follow(page, "Seasons");
  await follow(page, "See 2024");
  // DipTV's sums of squares for the first two boards, and 100 for the solo.
  const bySquares = ["1 Bram 3 1 131.85", "2 Ada 3 1 62.64", "3 Cleo 3 0.33 48.12"];
  await expect.poll(async () => (await seasonLines(page)).slice(0, 3)).toEqual(bySquares);

  await follow(page, "Name a season");
  await field(page, "Name").fill("Spring [b]2024");
  await field(page, "Last day").fill("2023-06-30");
  await expect(await faultOf(page, "Last day")).toHaveText("The season ends before it starts.");
  await field(page, "Last day").fill("2024-06-30");
  await field(page, "Board score").selectOption("Open Tribute");
  await field(page, "Places that qualify").fill("2");
  await press(page, "Save the season");
  await reload(page);
  const byTribute = ["1 Bram 3 1 402", "2 Ada 3 1 173", "3 Cleo 3 0.33 118", "4 Dov 3 0.33 94", "5 Edda 3 0.33 90", "6 Finn 3 26", "7 Gus 3 0"];
  await expect.poll(() => seasonLines(page)).toEqual(byTribute);
  await expect(page.locator(".under-line")).toContainText("Cleo");
  await expect(page.getByText("340 (18 centres)").locator("..")).toContainText("England Bram");

  await press(page, "Copy the post");
  await expect(page.getByText("Copied.")).toBeVisible();
  const post = await clipboard(page);
  expect(post).toContain("[b]Club: Spring [\u200bb]2024[/b]");
  expect(post).toMatch(/1 {2}Bram +402 +3 +1\n/);

  const member = await newProfile({ permissions: ["clipboard-read", "clipboard-write"] });
  await open(member, post.match(/\[url=(.*?)\]/)[1]);
  await expect.poll(() => seasonLines(member)).toEqual(byTribute);
  await expect(member.getByText("Change this season")).toHaveCount(0);
  await follow(member, "Bram");
  await follow(member, "Winner of Spring [b]2024");
  await expect(member.getByRole("heading", { name: "Spring [b]2024" })).toBeVisible();

  // A followed league's own address works only in its browser, so its season's link holds the league too.
  await press(member, "Keep");
  await member.getByRole("button", { name: /^Follow it/ }).click();
  await expect(member).toHaveURL(/#\/league\//);
  await open(member, `${member.url().split("?")[0]}/season/Spring%20%5Bb%5D2024`);
  await member.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(() => clipboard(member)).toMatch(/#\/s\/3L.*\/season\/Spring/);
});

test("impossible counts are refused beside their field, and a result can be overruled", async ({ page }) => {
  await startLeague(page, "Ghost");
  await fillBoard(page, [12, 10, 8, 2, 1, 3, 0]);
  await expect(await faultOf(page, "Russia: Centres")).toHaveText("The centres add up to 36, but the board has only 34.");
  await fillBoard(page, [18, 18, 0, 0, 0, 0, 0]);
  await expect(await faultOf(page, "England: Centres")).toHaveText("Two powers cannot both have a solo.");
  await fillBoard(page, [12, 10, 8, 2, 1, 1, 0]);
  await field(page, "Turkey: Won or drew").check();
  await expect(page.locator(".powers")).toContainText("A power with no centre cannot solo or share the draw.");
  await field(page, "Turkey: Won or drew").uncheck();
  await field(page, "France: Won or drew").uncheck();
  await press(page, "Save game");
  // Worked by hand from webDiplomacy's formula, with the 8 left out of the draw.
  await expect(latestChanges(page)).toHaveText(["Ada +12.63", "Bram +7.02", "Dov −5.20", "Edda −5.59", "Finn −5.59", "Cleo −5.71", "Gus −5.71"]);
  await expectTable(page, "Ada 112.6", "Bram 107.0", "Dov 94.8", "Edda 94.4", "Finn 94.4", "Cleo 94.3", "Gus 94.3");
  await editOldest(page);
  await expect(field(page, "France: Centres")).toHaveValue("8");
  await expect(field(page, "France: Won or drew")).not.toBeChecked();
});

test("adding counts to an old game does not change who drew", async ({ page }) => {
  const rows = POWERS.map((power, side) => `1,2024-03-04,${SEVEN[side]},${power},${side < 2 ? "draw" : "loss"}`);
  await openLog(page, "jdpr", ["game,date,player,power,result", ...rows]);
  await editOldest(page);
  for (const [side, count] of [12, 10, 8, 2, 1, 1].entries()) await field(page, `${POWERS[side]}: Centres`).fill(String(count));
  await expect(page.locator(".tally")).toHaveText("34 of 34 centres · 2-way draw");
  await expect(page.getByText("The table stays as it is.")).toBeVisible();
});

test("a member learns what they need, this month and in the table", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2024-03-20T12:00:00"));
  await openLog(page, "zone", ["date,winner,loser", "2024-02-29,Cy,Di", "2024-03-01,Ann,Bo", "2024-03-02,Ann,Cy", "2024-03-03,Bo,Di"]);
  await follow(page, "Seasons");
  await follow(page, "This month");
  await rankByPoints(page);
  await expect.poll(() => seasonLines(page)).toEqual(["1 Ann 2 2", "2 Bo 2 1", "3 Cy 1 0", "3 Di 1 0"]);
  await expect(page.locator(".goals")).toHaveText("To take first place from AnnNo result is enough: it would take a score above 1.");
  await field(page, "Points: Loss").fill("0.5");
  await expect(page.locator(".goals dd")).toHaveText("A win against anyone.");

  // Di has 1568, over 30 behind everyone, and no win is worth 20.
  await tab(page, "Table");
  await page.getByText("What do I need?").click();
  await field(page, "For").selectOption("Di");
  await expect(page.locator(".goals dd")).toHaveText("No result in one game is enough.");
});

test("other rules are tried beside the league's own, adopted, and changed back", async ({ page, newProfile }) => {
  const log = ["date,winner,loser,length", "2024-03-04,Ann,Bo,9", "2024-03-05,Ann,Bo,1"];
  const league = await openLog(page, "backgammon", log, { settings: { start: 1800, ramp: false }, players: [{ name: "Ann" }, { name: "Bo", rating: 1800 }] });
  // 2√9, then 4 × (1 − 0.5035), which make 7.99.
  const before = ["Ann 1808", "Bo 1792"];
  await expectTable(page, ...before);

  const member = await newProfile();
  await open(member, `${await page.evaluate(() => window.ladderbook.toLink(JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(".league."))[1])))}/try?system=zone`);
  await expect(row(member.getByRole("table", { name: "Tried" }), "Ann")).toContainText("1631");
  await expect(member.getByRole("button", { name: "Adopt these rules" })).toHaveCount(0);

  await follow(page, "Is it fair?");
  await page.getByRole("radio", { name: "Elo" }).check();
  await field(page, "Ratings that players carried over").selectOption("Keep the numbers");
  await expect(page.locator(".trial-side").last().getByRole("rowheader").first()).toHaveText("Bo");
  await field(page, "Ratings that players carried over").selectOption("Start all at 1600");
  await press(page, "Adopt these rules");
  await expectTable(page, "Ann 1631", "Bo 1569");
  await notice(page).getByRole("button", { name: "Undo" }).press("Enter");
  await expectTable(page, ...before);

  await open(page, `${league}/try?system=ladder`);
  await press(page, "Adopt these rules");
  await expect(page.locator(".league-name")).toContainText("Ladder");
  await reload(page);
  await open(page, `${league}/try?system=backgammon`);
  await press(page, "Adopt these rules");
  await expectTable(page, ...before);
});
