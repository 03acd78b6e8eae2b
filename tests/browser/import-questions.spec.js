// Sheets that need an answer or a correction are imported from the screen, without editing the file.

import { answer, button, choose, confirm, file, paste, stored, teach, told } from "./importing.js";
import { expect, expectAccessible, open, test } from "./site.js";

const check = (...labels) => async (page) => {
  for (const label of labels) await answer(page, label);
};
const fill = (label, text) => (page) => page.getByLabel(label).fill(text);
const games = async (page) => (await told(page)).map((words) => words.replace(/^.*?: /, ""));

const ASKED = [
  ["Date,Winner,Loser\n28-Dec,Ann,Bo\n4-Jan,Cy,Ann", fill(/In which year/, "2023"), ["Ann beat Bo", "Cy beat Ann"]],
  ["opponent,result\nBo,1\nCy,0", fill(/Whose log is it/, "Ann"), ["Ann beat Bo", "Cy beat Ann"]],
  ['winner,loser\n"Ann, Bo","Cy, Di"\n"Cy, Ann","Di, Bo"', check("A team"), ["Ann + Bo beat Cy + Di", "Cy + Ann beat Di + Bo"]],
  ["player,opponent,result\nAnn,Bo,W\nBo,Ann,L", check("Yes: count it once"), ["Ann beat Bo"]],
  ["Black,White,Score\nAnn,Bo,40-24", check("Ann"), ["Ann beat Bo 40–24"]],
  ["Game,Player,Strokes\n1,Par,72\n1,Ann,70\n1,Bo,74", check("The lowest"), ["Ann beat Bo 70–74"]],
  ["Ann,Lee,Bo,Ek,1-0\nCy,Ito,Di,Roy,0-1", check("Ann Lee v Bo Ek"), ["Ann Lee beat Bo Ek", "Di Roy beat Cy Ito"]],
  ["player1,player2,winner\nAnn,Bo,0\nCy,Di,1", check("Ann", "Di"), ["Ann beat Bo", "Di beat Cy"]],
  ["winner,loser,how\nAnn,Bo,mate\nBo,Cy,draw agreed", check("It was a draw"), ["Ann beat Bo", "Bo tied with Cy"]],
];

test("each question holds back the import until it is answered", async ({ page }) => {
  await open(page, "#/import");
  for (const [text, respond, expected] of ASKED) {
    await paste(page, text);
    await expect(page.getByText(/questions? to answer before the import/), text).toBeVisible();
    await expect(button(page, "Import")).toHaveCount(0);
    await respond(page);
    await expect.poll(() => games(page), text).toEqual(expected);
    await expect(button(page, "Import")).toBeVisible();
  }
  await expectAccessible(page);
});

test("a sheet that nothing fits is taught with one row, and an answer can be changed", async ({ page }) => {
  await open(page, "#/import");
  await paste(page, "Venue,Referee,Year,Week\nAnn,Bo,3,5\nCy,Ann,9,2");
  await expect(page.getByText(/No column was found for the players/)).toBeVisible();
  await teach(page, { Players: ["Ann", "Bo"], Result: ["3", "5"] });
  await expect(page.getByText("Line 2 is “Ann · Bo · 3 · 5”. Who won?")).toBeVisible();
  await expectAccessible(page);
  await answer(page, "Ann");
  await expect.poll(() => games(page)).toEqual(["Ann beat Bo 3–5", "Ann beat Cy 2–9"]);
  await page.getByRole("radio", { name: "Bo", exact: true }).check();
  await expect.poll(() => games(page)).toEqual(["Bo beat Ann 5–3", "Cy beat Ann 9–2"]);
  await confirm(page);
});

test("a script answers a question with the option that the error names", async ({ page }) => {
  await open(page);
  const [asked, count] = await page.evaluate(async () => {
    const text = "player,opponent,result\nAnn,Bo,W\nBo,Ann,L";
    const read = async (answers) => window.ladderbook.read(text, { system: "zone", answers });
    return [await read().catch((error) => error.message), (await read({ listedTwice: "yes" })).league.log.length];
  });
  expect(asked).toContain('Set "listedTwice" in answers to "yes"');
  expect(count).toBe(1);
});

test("one kind of game is taken, a code marks games unrated, and the lowest score wins", async ({ page }) => {
  await open(page, "#/import");
  await paste(page, "game,player1,player2,mode,score\nChess,Ann,Bo,R,2-1\nDarts,Bo,Ann,R,3-0\nChess,Cy,Bo,U,5-4");
  await expect(page.locator(".problems")).toContainText("Not used: “mode”");
  await expect(page.getByLabel("Kind of game to take").getByRole("option")).toHaveText(["All of them", "Chess", "Darts"]);
  await page.getByLabel("Kind of game to take").selectOption("Chess");
  await page.getByText("Leave out some rows").click();
  await page.getByLabel("By the values of").selectOption("4: mode");
  await page.getByLabel("Rows with “U”").selectOption("Unrated");
  await page.getByLabel("The lowest", { exact: true }).check();
  await expect.poll(() => games(page)).toEqual(["Bo beat Ann 1–2", "Bo beat Cy 4–5 (unrated)"]);
  await expectAccessible(page);
  await confirm(page);
  const [league] = await stored(page);
  expect(league.log.map(({ kind }) => kind)).toEqual(["Chess", "Chess"]);
});

test("a guessed encoding is named, and another can be chosen", async ({ page }) => {
  await open(page, "#/import");
  await choose(page, file("mac.csv", Buffer.from("winner,loser\nJ\x9arg,Ana\x95s", "latin1")));
  await expect(page.locator(".problems")).toContainText("not in Unicode");
  await page.getByLabel("Text encoding").selectOption("Western European, Mac Roman (macintosh)");
  await expect.poll(() => games(page)).toEqual(["Jörg beat Anaïs"]);
});
