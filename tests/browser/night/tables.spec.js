// A table and its game: through deletions, undo, midnight and an update.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, open, reload, test } from "../site.js";
import { field, follow, notice, pick, result } from "../keeper.js";
import { button, copied, stored, tab, visitor } from "../sharing/club.js";
import { NAMES, PHONE, organiser, pub, recordWin, storedLeague, tables, tick, winner } from "./club.js";

test.use(PHONE);

const fixture = (name) => readFileSync(new URL(`../../fixtures/evenings/${name}`, import.meta.url), "utf8");
const expectTables = (page, ...lines) => expect.poll(() => tables(page)).toEqual(lines);
const saveButtons = (page) => page.getByRole("button", { name: /^(Save|Tick the solo)/ });

async function pair(page, names, league = pub()) {
  await organiser(page, league, "/play");
  await tick(page, names);
  await button(page, `Pair these ${names.length}`).click();
}

async function openFullForm(page) {
  await page.getByRole("button", { name: /^Change (table|board) 1$/ }).click();
  await page.getByText(/^Enter (a score or a note|the centres)$/).click();
}

test("a table closes on its result, though an earlier game between the two has been deleted", async ({ page }) => {
  await pair(page, ["Ann", "Bo"]);
  await winner(page, "Ann").click();
  await button(page, "Pair the next round").click();
  await tab(page, "Games").click();
  await page.getByRole("link", { name: "Edit" }).first().click();
  await page.getByText("Delete this game").click();
  await button(page, "Delete it").click();
  await expect(notice(page)).toContainText("Deleted");
  await tab(page, "Play").click();
  await expectTables(page, "Ann v Bo");
  await winner(page, "Bo").click();
  await expectTables(page);
  await reload(page);
  await expect(page.locator(".finished")).toHaveText([/^Bo beat Ann/]);
});

test("an undo after the next round is paired opens its table again", async ({ page }) => {
  await pair(page, ["Ann", "Bo", "Cy", "Di"]);
  await winner(page, "Ann").click();
  await winner(page, "Cy").click();
  await button(page, "Pair the next round").click();
  await expectTables(page, "Ann v Cy", "Bo v Di");
  await page.getByRole("button", { name: /^Undo/ }).last().click();
  await expectTables(page, "Cy v Di", "Ann v Cy", "Bo v Di");
  await winner(page, "Di").click();
  await expectTables(page, "Ann v Cy", "Bo v Di");
});

test("an evening that the release stored goes on, and is stored again as JSON", async ({ page }) => {
  await organiser(page, JSON.parse(fixture("league.json")));
  await page.evaluate((text) => localStorage.setItem("ladderbook.evening.pub", text), fixture("day-and-json.txt"));
  await reload(page);
  await tab(page, "Play").click();
  await expectTables(page, "Cy v Di");
  await expect(page.locator(".finished")).toHaveText([/^Bo beat Ann/]);
  await winner(page, "Di").click();
  await expect(notice(page)).toContainText("7-point match");
  await expect(page.getByText("All 5 are free.")).toBeVisible();
  expect(JSON.parse((await stored(page))["ladderbook.evening.pub"])).toMatchObject({ day: "2024-03-08", evening: { byes: ["Ed"] } });
});

for (const [ending, centres, saved] of [
  ["keeps the draw that was ticked", [4, 4, 10, 3, 3, 2, 8], /2-way draw: \w+ \(France, 10\), \w+ \(Turkey, 8\)/],
  ["makes 18 centres a solo", [18, 4, 4, 2, 2, 2, 2], /Solo for \w+ \(Austria, 18\)/],
]) {
  test(`a board has one Save, which ${ending}`, async ({ page }) => {
    await pair(page, NAMES.slice(0, 7), pub({ system: "jdpr", log: [] }));
    await openFullForm(page);
    await expect(saveButtons(page)).toHaveCount(1);
    await button(page, "Discard this form").click();
    await page.getByRole("button", { name: /^France/ }).click();
    await page.getByRole("button", { name: /^Turkey/ }).click();
    await openFullForm(page);
    for (const [power, count] of centres.entries()) await page.getByLabel(/Centres$/).nth(power).fill(String(count));
    await reload(page);
    await expect(saveButtons(page)).toHaveCount(1);
    await expectAccessible(page);
    await saveButtons(page).click();
    await expect(page.locator(".finished")).toContainText(saved);
  });
}

test("no button saves a match without the score that was typed for it", async ({ page }) => {
  await pair(page, ["Ann", "Bo"]);
  await openFullForm(page);
  await field(page, "Ann: Score").fill("2");
  await field(page, "Bo: Score").fill("1");
  await expect(page.locator(".winner")).toHaveCount(0);
  await result(page, "Ann won").click();
  await button(page, "Save game").click();
  await expect(page.locator(".finished")).toHaveText([/^Ann beat Bo 2–1/]);
  await button(page, "Pair the next round").click();
  await expectTables(page, "Ann v Bo");
});

test("after midnight the form keeps the evening's day, until six", async ({ page }) => {
  await pair(page, ["Ann", "Bo"]);
  await page.clock.setFixedTime("2024-03-09T00:30:00");
  await recordWin(page, "Bo", "Ann");
  expect((await storedLeague(page)).log.at(-1).date).toBe("2024-03-08");
  await tab(page, "Play").click();
  await expectTables(page);
  await follow(page, "Tonight's table");
  await expect(page.getByRole("table", { name: "8 Mar 2024, 1 game" })).toBeVisible();

  await page.clock.setFixedTime("2024-03-09T06:00:00");
  await recordWin(page, "Cy", "Di");
  expect((await storedLeague(page)).log.at(-1).date).toBe("2024-03-09");
});

test("the pinned Pair button never covers the form for a newcomer", async ({ page }) => {
  await organiser(page, pub(), "/play");
  await tick(page, ["Ann", "Bo"]);
  const expectUncovered = async (label) => {
    for (const top of [0, 40, 80, 120]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      const add = await button(page, label).boundingBox();
      expect((await button(page, "Pair these 2").boundingBox()).y).toBeGreaterThanOrEqual(add.y + add.height);
    }
  };
  await field(page, "Find or add a player").fill("Zed");
  await expectUncovered("+ Add Zed");
  await field(page, "Find or add a player").clear();
  await page.getByText("Paste a list of names").click();
  await field(page, "Names").fill("Zed");
  await expectUncovered("Tick them all");
});

test("a member's rematch with the same result has a link of its own", async ({ page, host, newProfile }) => {
  host.publish("pub.json", JSON.stringify(pub()));
  await organiser(page, pub());
  const member = await visitor(await newProfile());
  await open(member, "#/at/pub.json/record");
  await tick(member, ["Ann", "Bo"]);
  const makeLink = async () => {
    await result(member, "Ann won").click();
    return copied(member, "Copy the result link");
  };
  const first = await makeLink();
  await expect.poll(makeLink).not.toBe(first);
  await expect(member.getByText("This is a new link, for another game")).toBeVisible();

  await open(page, first);
  await button(page, "Accept").click();
  await open(page, await copied(member, "Copy the result link"));
  await button(page, "Accept it as another game").click();
  expect((await storedLeague(page)).log).toHaveLength(3);
});

test("someone who comes under a player's former name is asked about", async ({ page }) => {
  const league = pub();
  league.players[0].formerNames = ["Zed", "Yan"];
  await organiser(page, league, "/play");
  for (const [name, answer] of [["Zed", "No, Zed is a new player"], ["Yan", "Use Ann"]]) {
    await pick(page, name);
    await expect(page.getByText(`${name} is a former name of Ann.`)).toBeVisible();
    await button(page, answer).click();
  }
  await button(page, "Pair these 2").click();
  await expectTables(page, "Ann v Zed");
});

for (const [noun, system, players] of [["Table", "zone", 4], ["Board", "jdpr", 14]]) {
  test(`each ${noun.toLowerCase()} shows its number, and keeps it when another finishes`, async ({ page }) => {
    const names = [...NAMES, "Max", "Ned"].slice(0, players);
    await pair(page, names, pub({ system, players: names.map((name) => ({ name })), log: [] }));
    const first = page.getByRole("group", { name: `${noun} 1` });
    const second = page.getByRole("group", { name: `${noun} 2` }).getByText(`${noun} 2`, { exact: true });
    await expect(first.getByText(`${noun} 1`, { exact: true })).toBeVisible();
    await expect(second).toBeVisible();
    await first.getByRole("button").first().click();
    if (noun === "Board") await first.getByRole("button", { name: /^Save/ }).click();
    await expect(first.locator(".finished")).toBeVisible();
    await expect(second).toBeVisible();
  });
}

test("the evening's games take the chosen kind, from the buttons or the full form", async ({ page }) => {
  await open(page);
  const log = "date,winner,loser,kind\n2024-03-01,Ann,Bo,Pool\n2024-03-01,Cy,Di,Darts";
  const league = await page.evaluate((log) => window.ladderbook.read(log, { system: "zone" }).league, log);
  await organiser(page, league, "/play");
  await tick(page, ["Ann", "Bo", "Cy", "Di"]);
  await expect(button(page, "Darts")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Other…").click();
  await field(page, "Kind of game").fill("Snooker");
  await button(page, "Pair these 4").click();
  await reload(page);
  await winner(page, "Bo").click();
  await page.getByRole("button", { name: /^Change table/ }).click();
  await page.getByText("Enter a score or a note").click();
  await result(page, "Ann won").click();
  await button(page, "Save game").click();
  await tab(page, "Games").click();
  await expect(page.locator(".entries .badge")).toHaveText(["Snooker", "Snooker", "Darts", "Pool"]);
});

test("tonight's table counts no losses once a game has places", async ({ page }) => {
  const placed = { date: "2024-03-08", seats: [[0, 0, 1], [1, 1, 2], [2, 2, 3]] };
  await pair(page, ["Ann", "Bo"], pub({ log: [placed] }));
  await follow(page, "Tonight's table");
  await expect(page.locator(".tonight thead th[aria-label]")).toHaveText(["W", "P"]);
  await expect(page.locator(".tonight tr", { hasText: "Bo" }).locator("td")).toContainText(["2", "0", "1"]);
});
