// The one form: singles, doubles and placed games by tapping people, on a phone.

import { expectTable, field, follow, notice, openLog, pick, picks, press, result, startLeague, tab, tap } from "../keeper.js";
import { expect, expectAccessible, reload, test } from "../site.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const latest = (page) => page.locator(".entries li").first();

/** Taps where a button is on the screen, so that one out of view or under another fails. */
async function tapInPlace(button) {
  await expect(button).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = await button.boundingBox();
  expect(height).toBeGreaterThanOrEqual(44);
  await button.page().touchscreen.tap(x + width / 2, y + height / 2);
}

async function play(page, rules = "Zone", players = "Ann\nBo\nCy\nDi") {
  await startLeague(page, rules, "Office", players);
  await follow(page, "Record the first game");
}

test("a new keeper pastes a list, records doubles with a score, corrects it and shares the evening @journey", async ({ page }) => {
  await play(page, "Zone", "1. Ann 1800\n2. Bo\n3. Cy\n4. Di");
  await tap(page, "Ann", "Bo", "Cy", "Di");
  await field(page, "Ann + Bo: Score").fill("10");
  await field(page, "Cy + Di: Score").fill("7");
  // The teams average 1700 and 1600, so the first is expected to score 0.64, and K is 32.
  await expect(result(page, "Ann + Bo won")).toContainText("+12 / −20");
  await expectAccessible(page);
  await result(page, "Ann + Bo won").click();
  await expect(notice(page)).toContainText("Saved: Ann + Bo beat Cy + Di 10–7.");
  expect((await notice(page).boundingBox()).height).toBeLessThan(56);

  await follow(page, "Edit");
  await result(page, "Cy + Di won").click();
  await press(page, "Turn the score round");
  await press(page, "Save changes");
  await expect(latest(page)).toContainText("Cy + Di beat Ann + Bo 10–7");
  await expect(latest(page).locator(".changes")).toHaveText("Cy +20Di +20Ann −20Bo −20");

  await tab(page, "Share");
  await page.getByRole("link", { name: "Tell the group chat" }).click();
  await expect(page.getByRole("img", { name: /1 game, 4 players/ })).toBeVisible();
});

for (const [rules, label, saved] of [
  ["Zone", "Lee won", "Lee beat Ann."],
  ["Backgammon", "Lee won", "Lee beat Ann, 5-point match."],
  ["Ladder", "Lee won marginally", "Lee beat Ann marginally."],
]) {
  test(`${rules} singles take three taps, with no scrolling in a club of twelve`, async ({ page }) => {
    await play(page, rules, "Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit, Lee");
    const names = await picks(page).getByRole("button").allTextContents();
    const person = (name) => picks(page).getByRole("button", { name, exact: true });
    for (const button of [person("Ann"), person("Lee"), result(page, label)]) await tapInPlace(button);
    await expect(notice(page)).toContainText(`Saved: ${saved}`);
    // A rematch is no different, and nobody's button has moved.
    await expect(picks(page).getByRole("button")).toHaveText(names);
    for (const button of [person("Ann"), person("Lee"), result(page, label)]) await tapInPlace(button);
    await expect(notice(page)).toContainText("Saved again:");
  });
}

test("four players take five taps as doubles or in order, whichever was played last", async ({ page }) => {
  await play(page);
  await tap(page, "Ann", "Bo", "Cy", "Di");
  await press(page, "No teams: they finished in this order");
  // Each change is the mean of three games between equals: +16, +5.33, −5.33 and −16.
  await expect(latest(page).locator(".changes")).toHaveText("Ann +16Bo +5Cy −5Di −16");
  await tap(page, "Di", "Cy", "Bo", "Ann");
  await press(page, "Save in this order");
  await expect(latest(page)).toContainText("1. Di, 2. Cy, 3. Bo, 4. Ann");
  await tap(page, "Ann", "Di", "Bo", "Cy");
  await result(page, "Bo + Cy won").click();
  await expect(latest(page)).toContainText("Bo + Cy beat Ann + Di");
  await tab(page, "Table");
  await expect(page.getByRole("row", { name: "Bo" }).getByRole("img", { name: "Lately place 2, place 3, won" })).toBeVisible();
});

test("eight players are tapped in any order, and take their places from their scores", async ({ page }) => {
  const scores = { Ann: 5, Bo: 9, Cy: 9, Di: -2, Ed: 1, Flo: 12, Gus: 3, Hal: 0 };
  await play(page, "Zone", Object.keys(scores).join("\n"));
  await tap(page, ...Object.keys(scores));
  await field(page, "Ann: Score").fill("5");
  await press(page, "Save in this order");
  await expect(page.getByText("Enter a score for every side, or for none.")).toBeVisible();
  for (const [name, score] of Object.entries(scores)) await field(page, `${name}: Score`).fill(String(score));
  await press(page, "Take the places from the scores");
  await expectAccessible(page);
  await press(page, "Save in this order");
  await expect(latest(page)).toContainText("1. Flo (12), 2. Bo (9), 2. Cy (9), 4. Ann (5), 5. Gus (3), 6. Ed (1), 7. Hal (0), 8. Di (−2)");
});

test("equal scores share a place, unless the keeper breaks the tie", async ({ page }) => {
  await play(page);
  await tap(page, "Ann", "Bo", "Cy");
  for (const [name, score] of [["Ann", "10"], ["Bo", "8"], ["Cy", "8"]]) await field(page, `${name}: Score`).fill(score);
  await expect(field(page, "Cy: Place")).toHaveValue("2");
  await field(page, "Cy: Place").selectOption("3");
  await press(page, "Save in this order");
  await expect(latest(page)).toContainText("1. Ann (10), 2. Bo (8), 3. Cy (8)");
});

test("a tap on the wrong winner is put right from the score", async ({ page }) => {
  await play(page);
  await tap(page, "Ann", "Bo");
  await field(page, "Ann: Score").fill("4");
  await field(page, "Bo: Score").fill("10");
  await result(page, "Ann won").click();
  await press(page, "Take the result from the score");
  await press(page, "Save game");
  await expect(notice(page)).toContainText("Saved: Bo beat Ann 10–4.");
});

test("a score stays with its player when another is taken out, and through a reload", async ({ page }) => {
  await play(page);
  await tap(page, "Ann", "Bo", "Cy");
  for (const [name, score] of [["Ann", "30"], ["Bo", "20"], ["Cy", "10"]]) await field(page, `${name}: Score`).fill(score);
  await tap(page, "Bo");
  await reload(page);
  await result(page, "Ann won").click();
  await expect(notice(page)).toContainText("Saved: Ann beat Cy 30–10.");
});

test("a correction swaps one player and keeps the seat, the sets and the note", async ({ page }) => {
  await play(page, "Zone", "Ann, Bo, Cy, Di, Ed");
  await tap(page, "Ann", "Bo", "Cy", "Di");
  await press(page, "Note");
  await page.keyboard.type("Final");
  await press(page, "+ Set");
  for (const [label, points] of [["Ann + Bo: Score", 11], ["Cy + Di: Score", 7], ["Ann + Bo: Set 2", 12], ["Cy + Di: Set 2", 10]]) {
    await field(page, label).fill(String(points));
  }
  await result(page, "Ann + Bo won").click();
  await follow(page, "Edit");
  await tap(page, "Ann");
  await pick(page, "Ed");
  await press(page, "Save changes");
  await expect(latest(page)).toContainText("Ed + Bo beat Cy + Di 11–7, 12–10Final");
});

test("Enter in a score saves nothing, and in the search it never guesses", async ({ page }) => {
  await play(page, "Zone", "Robert\nBo");
  const search = field(page, "Find or add a player");
  for (const typed of ["Rob", "bo", "Zed"]) {
    await search.fill(typed);
    await search.press("Enter");
  }
  await expect(picks(page).getByRole("button", { pressed: true })).toHaveText(["Bo", "Zednew"]);
  await field(page, "Bo: Score").fill("1");
  await field(page, "Zed: Score").fill("0");
  await field(page, "Zed: Score").press("Enter");
  await expect(page.getByText("Tap who won.")).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
});

test("a newcomer who is one slip from a member is asked about", async ({ page }) => {
  await play(page, "Zone", "Robert\nBo");
  await pick(page, "Robret", "Bo");
  await result(page, "Robret won").click();
  await press(page, "Use Robert");
  await press(page, "Save game");
  await expectTable(page, "Robert 1616", "Bo 1584");
});

test("among 200 members, the latest are in view and any other is a search away", async ({ page }) => {
  const games = Array.from({ length: 100 }, (_, game) => `2024-03-01,Member ${2 * game},Member ${2 * game + 1}`);
  await openLog(page, "zone", ["date,winner,loser", ...games]);
  await tab(page, "Play");
  await expect(picks(page).getByRole("button")).toHaveCount(12);
  await tap(page, "Member 199");
  await pick(page, "Member 7");
  await result(page, "Member 7 won").click();
  await expect(notice(page)).toContainText("Saved: Member 7 beat Member 199.");
  await expect(picks(page).getByText("Member 7", { exact: true })).toBeVisible();
});

test("taps fill a Diplomacy board power by power", async ({ page }) => {
  await play(page, "Diplomacy");
  await tap(page, "Cy", "Ann");
  await expect(page.getByRole("heading", { name: "Who played France?" })).toBeVisible();
  await expect(field(page, "Austria")).toHaveValue("Cy");
  await expect(field(page, "England")).toHaveValue("Ann");
});

test("the Ladder's stakes say that the chart is reconstructed, and lead to the calculator", async ({ page }) => {
  await play(page, "Ladder", "Ann 0\nBo 0");
  await tap(page, "Ann", "Bo");
  await expect(page.getByText("76 of the chart's 80 cells are Ladderbook's reconstruction.")).toBeVisible();
  await follow(page, "See the working");
  await expect(page).toHaveURL(/\/stakes\?/);
  await expect(field(page, "Side 1 score")).toHaveValue("0");
});

test("a day's games are reordered", async ({ page }) => {
  await openLog(page, "zone", ["date,winner,loser", "2024-03-04,Ann,Bo", "2024-03-04,Bo,Ann"]);
  await expectTable(page, "Bo 1601", "Ann 1599");
  await tab(page, "Games");
  await press(page, "Reorder");
  await press(page, "Earlier: Bo beat Ann");
  await expect(page.locator(".entries .strong")).toHaveText(["Ann beat Bo", "Bo beat Ann"]);
  await expectAccessible(page);
  await expectTable(page, "Ann 1601", "Bo 1599");
});
