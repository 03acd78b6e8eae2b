// What a keeper does, through the screens.

import { expect, open } from "./site.js";

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const tab = (page, name) => page.getByRole("navigation", { name: "This league" }).getByText(name).click();
export const notice = (page) => page.locator(".notices .notice:not(.warning)");
export const row = (within, name) => within.getByRole("rowheader", { name }).locator("..");

/** The message that a field points to. */
export const faultOf = async (page, label) =>
  page.locator(`#${await field(page, label).getAttribute("aria-describedby")} .fault`);

/** `rules` is the start of a rule set's label. Returns the league's address. */
export async function startLeague(page, rules, name = "Club") {
  await open(page, "#/new");
  await field(page, "League name").fill(name);
  await page.getByRole("radio", { name: new RegExp(`^${rules}`) }).check();
  await press(page, "Start the league");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  return page.url();
}

export async function addPlayer(page, name, rating) {
  await tab(page, "Table");
  await follow(page, "Add a player");
  await field(page, "Name").fill(name);
  await page.getByLabel(/^Present/).fill(String(rating));
  await press(page, "Add player");
  await expect(notice(page)).toContainText(`${name} is added.`);
}

export async function fillGame(page, first, second, result, date) {
  await tab(page, "Record");
  await page.getByLabel(/^(Side|Player) 1$/).fill(first);
  await page.getByLabel(/^(Side|Player) 2$/).fill(second);
  await page.getByRole("radio", { name: result, exact: true }).check();
  if (date) await field(page, "Date").fill(date);
}

export async function recordWin(page, winner, loser, date) {
  await fillGame(page, winner, loser, `${winner} won`, date);
  await press(page, "Save game");
  await expect(notice(page)).toContainText(`Saved: ${winner} beat ${loser}`);
}

/** Checks the whole table, best first, as lines such as "Ann 1616". */
export async function expectTable(page, ...lines) {
  await tab(page, "Table");
  const read = (rows) =>
    rows.map((tr) => `${tr.querySelector("a").textContent} ${tr.querySelector(".rating").firstChild.textContent}`);
  await expect.poll(() => page.locator(".ranking tbody tr").evaluateAll(read)).toEqual(lines);
}

export async function openSample(page, title) {
  await open(page, "#/leagues");
  await press(page, title);
  await expect(page.getByText("made up")).toBeVisible();
  return page.url();
}
