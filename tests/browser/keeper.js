// What a keeper does, through the screens.

import { expect, open, reload } from "./site.js";

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const bar = (page) => page.getByRole("navigation", { name: "This league" });
export const notice = (page) => page.locator(".toast");
export const row = (within, name) => within.getByRole("rowheader", { name }).locator("..");

export async function tab(page, name) {
  await bar(page).getByText(name).click();
  await expect(bar(page).getByText(name)).toHaveAttribute("aria-current", "page");
}

/** Presses Undo or Redo in the page. */
export async function travel(page, verb) {
  await page.locator(".history").getByRole("button", { name: verb }).click();
}

/** Opens a fold, unless it is open. */
export async function unfold(page, selector) {
  if ((await page.locator(selector).getAttribute("open")) === null) await page.locator(`${selector} > summary`).click();
}

/** Opens the closed fold whose summary has this text. */
export const openFold = (page, text) => page.locator("details:not([open]) > summary", { hasText: text }).click();

/** The message that a field points to. */
export const faultOf = async (page, label) =>
  page.locator(`#${await field(page, label).getAttribute("aria-describedby")} .fault`);

const PLAYED = { Diplomacy: "Diplomacy (JDPR)", Ghost: "Ghost Rating", Ladder: "Wargames", Glicko: "(Glicko)", Zone: "(Elo)", Backgammon: "Backgammon" };

/** `players` is a pasted list. Returns the league's address. */
export async function startLeague(page, rules, name = "Club", players = "") {
  await open(page, "#/new");
  await page.getByRole("radio", { name: PLAYED[rules] }).check();
  await field(page, "League name").fill(name);
  await field(page, "Players").fill(players);
  await press(page, "Start the league");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  return page.url();
}

export async function openSettings(page) {
  await follow(page, "Settings");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
}

export async function addPlayer(page, name, rating) {
  await tab(page, "Table");
  await follow(page, "+ Add players");
  await field(page, "Names").fill(`${name}\t${rating}`);
  await press(page, "Add them");
  await expect(notice(page)).toContainText("Added 1 player.");
}

/** Opens the form that adds one player with their earlier games. */
export async function openPlayerForm(page) {
  await tab(page, "Table");
  await follow(page, "+ Add players");
  await openFold(page, "Add one player");
}

/** The buttons of the people who can be tapped. */
export const picks = (page) => page.locator(".picks");

/** The names of the people who are picked, in the order of their buttons. */
export const picked = (page) => picks(page).getByRole("button", { pressed: true }).locator("bdi");

/** Taps people who are in view, which picks them or lets them go. */
export async function tap(page, ...names) {
  for (const name of names) await picks(page).getByRole("button").filter({ has: page.getByText(name, { exact: true }) }).click();
}

/** Picks people by typing their names. A name that the league lacks is added. */
export async function pick(page, ...names) {
  for (const name of names) {
    await field(page, "Find or add a player").fill(name);
    const known = picks(page).getByRole("button").filter({ has: page.getByText(name, { exact: true }) });
    await known.or(picks(page).locator(".newcomer")).click();
  }
}

/** The button for a result, such as "Ann won", "Ann + Bo won" or "Tie". In a new game, a tap on it saves. */
export const result = (page, label) =>
  page.getByRole("group", { name: "Who won" }).getByRole("button").filter({ has: page.getByText(label, { exact: true }) })
    .or(page.getByRole("group", { name: "Who won" }).getByRole("button", { name: label, exact: true }));

/** Opens Play, and picks the players of a game. */
export async function fillGame(page, names, date) {
  await tab(page, "Play");
  await pick(page, ...names);
  if (date) await field(page, "Date").fill(date);
}

/** Picks the players and taps a result, which saves unless the form has a question. */
export async function recordGame(page, names, label, date) {
  await fillGame(page, names, date);
  await result(page, label).click();
}

export async function showOptions(page) {
  const button = page.getByRole("button", { name: /^Options/ });
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
}

/** The rating changes of the newest game in a list of games, one for each seat, as in "Ann +16". */
export const latestChanges = (page) => page.locator(".entries li").first().locator(".changes p");

export async function recordWin(page, winner, loser, date) {
  await recordGame(page, [winner, loser], `${winner} won`, date);
  await expect(notice(page)).toContainText(`: ${winner} beat ${loser}`);
}

/** Checks the whole table, best first, as lines such as "Ann 1616". */
export async function expectTable(page, ...lines) {
  await tab(page, "Table");
  const read = (rows) =>
    rows.map((tr) => `${tr.querySelector("a").textContent} ${tr.querySelector(".rating b").textContent}`);
  await expect.poll(() => page.locator(".ranking tbody tr").evaluateAll(read)).toEqual(lines);
}

export async function openSample(page, title) {
  await open(page, "#/");
  await press(page, title);
  await expect(page.locator(".league-name").getByText("made up")).toBeVisible();
  return page.url();
}

/** Stores a log as a league, with any changes to its backup, and opens it. Returns its address. */
export async function openLog(page, system, lines, changes = {}) {
  await open(page);
  const id = await page.evaluate(
    ([system, csv, changes]) => {
      const league = { ...window.ladderbook.read(csv, { system }).league, ...changes };
      localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league));
      return league.id;
    },
    [system, lines.join("\n"), changes],
  );
  await open(page, `#/league/${id}`);
  await reload(page);
  return page.url();
}

export async function manage(page, player, section) {
  await tab(page, "Table");
  await page.locator(".ranking").getByRole("link", { name: player, exact: true }).click();
  await page.getByText(section).click();
}

export async function editOldest(page) {
  await tab(page, "Games");
  await page.getByRole("link", { name: "Edit" }).last().click();
}

export async function tableAsOf(page, day) {
  await tab(page, "Table");
  await unfold(page, ".finder");
  await field(page, "Table as of").fill(day);
}

/** Has the season in view add up points, with a rank for everyone. */
export async function rankByPoints(page) {
  await openFold(page, "Change how it ranks");
  await page.getByRole("radio", { name: "Total points" }).check();
  await field(page, "Games needed for a rank").fill("");
}

export const ranked = (page) => page.getByRole("table", { name: "Standings" }).getByRole("link");
