import { readFile, writeFile } from "node:fs/promises";
import { answer, button, choose, expectTable, file, importMore, importNew, input, paste, teach, told } from "./importing.js";
import { openSettings, tableAsOf } from "./keeper.js";
import { download, expect, expectAccessible, open, reload, test } from "./site.js";

const FIVE_GAMES = ["Søren 1616", "Jörg 1614", "Anaïs 1587", "Mei 1583"];
const SAME_LOG = [
  "clean.csv",
  "excel-europe.csv",
  "excel-unicode.txt",
  "markdown.md",
  "no-header.csv",
  "two-scores.csv",
  "name-spellings.csv",
];
const MARKUP_NAMES = ["<b>Bold</b>", "[/code]", "=1+1", "a|b", "@everyone", "```", 'Smith, "Ace"', "李雷"];

async function readByApi(page, name, options, asOf) {
  const bytes = [...(await readFile(input(name)))];
  return page.evaluate(
    ([bytes, options, asOf]) => {
      const { league, problems } = window.ladderbook.read(new Uint8Array(bytes), options);
      const standings = window.ladderbook.standings(league, asOf);
      return { problems, standings, table: standings.map(({ name, rating }) => `${name} ${rating}`) };
    },
    [bytes, options, asOf],
  );
}

test("seven forms of one log give one table, with nothing to answer", async ({ page }) => {
  for (const name of SAME_LOG) {
    await open(page, "#/import");
    await choose(page, input(name));
    await expect(page.getByText("5 games and 4 new players to import.", { exact: true })).toBeVisible();
    await expect(page.locator(".problems li")).toHaveCount(name === "excel-europe.csv" ? 1 : 0);
    await page.getByLabel("Rules", { exact: true }).selectOption("zone");
    await expectTable(page, FIVE_GAMES);
    await button(page, "Import").click();
    await expect(page.getByText("Imported 5 games and 4 new players.")).toBeVisible();
    await expectTable(page, FIVE_GAMES);
    await page.evaluate(() => localStorage.clear());
    await reload(page);
  }
});

test("ladderbook.read gives what the screen does", { tag: "@journey" }, async ({ page }) => {
  await open(page);
  const [zone, ladder] = [{ system: "zone" }, { system: "ladder" }];
  for (const name of SAME_LOG) {
    const problems = name === "excel-europe.csv" ? [{ message: expect.stringContaining("windows-1252") }] : [];
    expect(await readByApi(page, name, zone), name).toMatchObject({ table: FIVE_GAMES, problems });
  }
  const { problems } = await readByApi(page, "bad-rows.csv", zone);
  expect(problems).toMatchObject([3, 4, 5, 6].map((line) => ({ line, skipped: true })));
  await expect(readByApi(page, "ambiguous-dates.csv", zone)).rejects.toThrow("dayFirst");
  // Whoever wins the later of the two games ends a point up.
  expect((await readByApi(page, "ambiguous-dates.csv", { ...zone, dayFirst: true })).table[0]).toBe("Jörg 1601");
  expect((await readByApi(page, "ambiguous-dates.csv", { ...zone, dayFirst: false })).table[0]).toBe("Anaïs 1601");
  expect((await readByApi(page, "ladder-words.csv", ladder)).table).toEqual(["Gunther 26", "Ivan 12", "Monty 11"]);
  expect((await readByApi(page, "opening-standings.txt", ladder, "2005-09-01")).standings).toMatchObject([
    { name: "Gunther", rating: 310, active: true },
    { name: "Ivan K", rating: 180, active: true },
    { name: "Monty", rating: 0, active: false },
  ]);
  const { standings } = await readByApi(page, "markup-names.csv", zone);
  expect(standings.map(({ name }) => name).sort()).toEqual(MARKUP_NAMES.toSorted());
});

test("bad rows are listed, a misspelt winner can be mended, and the rest go in", async ({ page }) => {
  await open(page, "#/import");
  await expectAccessible(page);
  await choose(page, input("bad-rows.csv"));
  await expect(page.locator(".problems li")).toHaveText([
    /Line 3, skipped: .*neither player. Did you mean “Jörg”/,
    /Line 4, skipped: Mei is on both sides/,
    /Line 5, skipped: There is no such date/,
    /Line 6, skipped: A name is missing/,
  ]);
  await expect(page.getByText(/^2 games and 4 new players to import/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Merge").click();
  await expect(page.getByText(/^3 games and 4 new players to import/)).toBeVisible();
  await button(page, "Keep apart").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await button(page, "Import the good rows").click();
  await expect(page.getByText("Imported 2 games and 4 new players.")).toBeVisible();
});

test("day and month order is asked, never guessed", async ({ page }) => {
  await open(page, "#/import");
  await choose(page, input("ambiguous-dates.csv"));
  await expect(page.getByText("Which comes first in “03/04/2024” on line 2")).toBeVisible();
  await expect(button(page, "Import")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByLabel("The day", { exact: true }).check();
  await expect.poll(() => told(page)).toContain("3 Apr 2024: Jörg beat Anaïs");
  await page.getByLabel("The month", { exact: true }).check();
  await expect.poll(() => told(page)).toContain("4 Mar 2024: Jörg beat Anaïs");
  await expect(page.getByText("Line 2: 03/04/2024 · Jörg · Anaïs").first()).toBeAttached();
});

test("Ladder files are recognised, dropped or pasted", async ({ page }) => {
  await open(page, "#/import");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "games.csv"));
      return transfer;
    },
    await readFile(input("ladder-words.csv"), "utf8"),
  );
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await expectTable(page, ["Gunther 26", "Ivan 12", "Monty 11"]);

  await paste(page, await readFile(input("opening-standings.txt"), "utf8"));
  await expectTable(page, ["Gunther 310", "Ivan K 180", "Monty 0"]);
  await reload(page);
  await button(page, "Import").click();
  await tableAsOf(page, "2005-09-01");
  await expect(page.getByRole("table", { name: "Standings" })).toContainText(/Gunther.*Veteran.*Ivan K.*Intermediate/);
  await expect(page.getByRole("table", { name: /Off the ladder/ })).toContainText("Monty");
});

test("columns and settings can be changed, and the preview follows", async ({ page }) => {
  await open(page, "#/import");
  await paste(page, "2024-03-04\tAnn\tBo");
  await expectTable(page, ["Ann 1606.9", "Bo 1393.1"]);
  await page.getByLabel("Rules", { exact: true }).selectOption("zone");
  await teach(page, { Players: ["Ann", "Bo"] });
  await answer(page, "Bo");
  await expectTable(page, ["Bo 1616", "Ann 1584"]);
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Starting rating").fill("1000");
  await page.getByLabel("League name").fill("Thursday club");
  await expectTable(page, ["Bo 1016", "Ann 984"]);
  await button(page, "Import").click();
  await expect(page.getByRole("heading", { name: "Thursday club" })).toBeVisible();
  await expectTable(page, ["Bo 1016", "Ann 984"]);
});

test("a longer file adds only what is new, as one undo", async ({ page }) => {
  const log = await readFile(input("clean.csv"), "utf8");
  await importNew(page, file("march.csv", log.split("\n").slice(0, 2).join("\n")), "zone");
  await importMore(page);
  await choose(page, input("clean.csv"));
  await expect(page.getByText("4 games and 2 new players to import. The league already has 1 game")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel(/Add those games again/).check();
  await expect(page.getByText(/^5 games and 2 new players/)).toBeVisible();
  await page.getByLabel(/Add those games again/).uncheck();
  await expect(page.getByText(/^4 games and 2 new players/)).toBeVisible();
  await button(page, "Import").click();
  await expect(page.getByText(/^Imported 4 games/)).toBeVisible();
  await expectTable(page, FIVE_GAMES);
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  await expectTable(page, ["Jörg 1616", "Anaïs 1584"]);

  await open(page, "#/import");
  await choose(page, input("clean.csv"));
  await page.getByLabel("Import into").selectOption({ label: "Imported league" });
  await expect(page.getByText(/^4 games and 2 new players/)).toBeVisible();
});

test("exports open in Excel and come back unchanged, and so does a backup", async ({ page, newProfile }) => {
  await importNew(page, input("markup-names.csv"));
  const names = async (page) => (await page.locator("tbody a").allTextContents()).sort();
  await expect.poll(() => names(page)).toEqual(MARKUP_NAMES.toSorted());
  await openSettings(page);
  const files = [];
  for (const label of ["Export log", "Export players", "Export standings", "Download backup"]) {
    files.push(await download(button(page, label)));
  }
  for (const { name, text } of files.slice(0, 3)) {
    expect(name).toMatch(/\.csv$/);
    expect(text).toMatch(/^\ufeff[^]*'=1\+1,[^]*\r\n$/);
  }
  for (const { name, bytes } of files) {
    const other = await newProfile();
    await open(other, "#/import");
    await choose(other, file(name, bytes));
    if (name.endsWith(".csv")) await button(other, "Import").click();
    await expect.poll(() => names(other), name).toEqual(MARKUP_NAMES.toSorted());
  }
});

test("what is not a table, or is too large, is named", async ({ page }, testInfo) => {
  await open(page, "#/import");
  for (const [contents, message] of [
    ["PK\x03\x04xl/workbook.xml", /The workbook is damaged/],
    ['{"games": []}', /This JSON holds no list/],
    [Buffer.alloc(20 * 1024 * 1024 + 1), /20 MB/],
  ]) {
    await writeFile(testInfo.outputPath("club"), contents);
    await choose(page, testInfo.outputPath("club"));
    await expect(page.getByText(message)).toBeVisible();
  }
});

test("a long file shows progress, and one game too many is refused", async ({ page }) => {
  const rows = Array.from({ length: 200_001 }, (_, row) => `2024-03-04,A${row % 300},B${row % 7}`);
  await open(page, "#/import");
  await page.evaluate(() => {
    // A clock that leaps makes the work long on any machine.
    let now = 0;
    performance.now = () => (now += 25);
    window.progressShown = new Set();
    const note = () => window.progressShown.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await choose(page, file("long.csv", ["date,winner,loser", ...rows].join("\n")));
  await expect(page.getByText(/at most 200,000 games/)).toBeVisible({ timeout: 30_000 });
  expect(await page.evaluate(() => [...window.progressShown].filter(Boolean).length)).toBeGreaterThan(1);
});
