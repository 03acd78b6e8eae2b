// Sheets that need an answer or a correction are imported from the screen, without editing the file.

import { button, choose, confirm, file, paste, told } from "./importing.js";
import { expect, expectAccessible, open, test } from "./site.js";

const check = (label) => async (page) => {
  for (const control of await page.getByLabel(label, { exact: true }).all()) await control.check();
};
const fill = (label, text) => (page) => page.getByLabel(label).fill(text);
const games = async (page) => (await told(page)).map((words) => words.replace(/^.*?: /, ""));

const ASKED = [
  ["Date,Winner,Loser\n28-Dec,Ann,Bo\n4-Jan,Cy,Ann", fill(/In which year/, "2023"), ["Ann beat Bo", "Cy beat Ann"]],
  ["opponent,result\nBo,1\nCy,0", fill(/Whose log is it/, "Ann"), ["Ann beat Bo", "Cy beat Ann"]],
  ['winner,loser\n"Ann, Bo","Cy, Di"\n"Cy, Ann","Di, Bo"', check("A team"), ["Ann + Bo beat Cy + Di", "Cy + Ann beat Di + Bo"]],
  ["player,opponent,result\nAnn,Bo,W\nBo,Ann,L", check("Yes: count it once"), ["Ann beat Bo"]],
  ["Black,White,Score\nAnn,Bo,40-24", check("No: from the other"), ["Ann beat Bo 40–24"]],
  ["Game,Player,Strokes\n1,Par,72\n1,Ann,70\n1,Bo,74", check("The lowest"), ["Ann beat Bo 70–74"]],
  ["Ann,Lee,Bo,Ek,1-0\nCy,Ito,Di,Roy,0-1", check("Yes, that is right"), ["Ann Lee beat Bo Ek", "Di Roy beat Cy Ito"]],
  ["Ann Red 31\nBo Tan 20\n\nBo Red 40\nAnn Tan 22", async (page) => {
    await check("The games below are right")(page);
    await check("Yes, that is right")(page);
  }, ["Ann beat Bo 31–20", "Bo beat Ann 40–22"]],
  ["player1,player2,winner\nAnn,Bo,0\nCy,Ann,1", async (page) => {
    await page.getByLabel("“0” means").selectOption("Side 1 won");
    await page.getByLabel("“1” means").selectOption("Side 2 won");
    await check("Those are their meanings")(page);
  }, ["Ann beat Bo", "Ann beat Cy"]],
];

test("each question holds back the import until it is answered", async ({ page }) => {
  await open(page, "#/import");
  for (const [text, answer, expected] of ASKED) {
    await paste(page, text);
    await expect(page.getByText(/questions? to answer before the import/), text).toBeVisible();
    await expect(button(page, "Import")).toHaveCount(0);
    await answer(page);
    await expect.poll(() => games(page), text).toEqual(expected);
    await expect(button(page, "Import")).toBeVisible();
  }
  await expectAccessible(page);
});

test("one kind of game is taken, a code marks games unrated, and the lowest score wins", async ({ page }) => {
  await open(page, "#/import");
  await paste(page, "game,player1,player2,mode,score\nChess,Ann,Bo,R,2-1\nDarts,Bo,Ann,R,3-0\nChess,Cy,Bo,U,5-4");
  await expect(page.locator(".problems")).toContainText(/Not used: “mode”.*“Chess” and “Darts”/);
  await page.getByLabel("Kind of game to take").selectOption("Chess");
  await page.getByText("Leave out some rows").click();
  await page.getByLabel("By the values of").selectOption("4: mode");
  await page.getByLabel("Rows with “U”").selectOption("Unrated");
  await page.getByLabel("The lowest", { exact: true }).check();
  await expect.poll(() => games(page)).toEqual(["Bo beat Ann 1–2", "Bo beat Cy 4–5 (unrated)"]);
  await expectAccessible(page);
  await confirm(page);
});

test("a guessed encoding is named, and another can be chosen", async ({ page }) => {
  await open(page, "#/import");
  await choose(page, file("mac.csv", Buffer.from("winner,loser\nJ\x9arg,Ana\x95s", "latin1")));
  await expect(page.locator(".problems")).toContainText("not in Unicode");
  await page.getByLabel("Text encoding").selectOption("Western European, Mac Roman (macintosh)");
  await expect.poll(() => games(page)).toEqual(["Jörg beat Anaïs"]);
});
