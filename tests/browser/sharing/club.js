// A small Ladder club, and the steps that the sharing tests have in common.

import { expect, open, reload } from "../site.js";

export const TODAY = "2024-03-08";

/** The default chart, a row for each rank. */
const CHART = [
  [15, 11, 7, 4, 1, 17, 13, 9, 6, 3, 19, 15, 11, 8, 5, 21, 17, 13, 10, 7],
  [12, 8, 4, 1, 0, 14, 10, 6, 3, 0, 16, 12, 8, 5, 2, 18, 14, 10, 7, 4],
  [9, 5, 1, -2, -5, 11, 7, 3, 0, -3, 13, 9, 5, 2, -1, 15, 11, 7, 4, 1],
  [6, 2, -2, -5, -8, 8, 4, 0, -3, -6, 10, 6, 2, -1, -4, 12, 8, 4, 1, -2],
].flat();

/** A marginal victory, between positions in the list of players. */
export function win(date, winner, loser) {
  return { date, seats: [[winner, 0, 1], [loser, 1, 2]] };
}

/** In the backup's form. Cy's win leaves Ann 248, Cy 110, Bo 98 and Di 40. */
export function club(changes = {}) {
  return {
    format: "ladderbook",
    version: 1,
    id: "club",
    name: "Friday Club",
    system: "ladder",
    settings: { chart: CHART },
    players: [
      { name: "Ann", rating: 250, joined: "2024-02-01" },
      { name: "Bo", rating: 98, joined: "2024-02-01" },
      { name: "Cy", rating: 95, joined: "2024-02-01" },
      { name: "Di", rating: 40, joined: "2023-12-15" },
    ],
    log: [win("2024-03-04", 2, 0)],
    ...changes,
  };
}

export const CLUB_TABLE = ["Ann 248", "Cy 110", "Bo 98", "Di 40"];

/** Lets the page use the clipboard, and fixes its day. */
export async function visitor(page, day = TODAY) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(`${day}T12:00:00`);
  return page;
}

/** Stores the league, and opens one of its ways to share: "forum", "chat" or "link". */
export async function keeperOf(page, league, way = "forum") {
  await open(await visitor(page), `#/league/${league.id}/share/${way}`);
  await page.evaluate((league) => localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league)), league);
  await reload(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("navigation", { name: "This league" }).getByRole("link", { name });
export const chooseFormat = (page, format) => page.getByLabel("Post format").selectOption(format);
export const linkIn = (post) => post.match(/http[^\s\])]+/)[0];
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Presses a button, and returns what it put on the clipboard. */
export async function copied(page, name) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  await expect.poll(read).not.toBe("");
  return read();
}

const WAYS = { chat: "Tell the group chat", forum: "Post to a forum", link: "Give members a link" };

/** Goes to one of the open league's ways to share. */
export async function share(page, way) {
  await tab(page, "Share").click();
  await page.getByRole("link", { name: WAYS[way] }).click();
  await expect(page.getByRole("heading", { name: WAYS[way] })).toBeVisible();
}

/** Copies one of the open league's links: "league", "standings" or "organiser's". */
export async function copiedLink(page, kind = "league") {
  await share(page, "link");
  if (kind !== "league") await page.getByText("Notes, and other links").click();
  return copied(page, `Copy the ${kind} link`);
}

/** Checks the ranked players, each as "name rating". */
export async function expectTable(page, lines) {
  const rows = page.getByRole("table", { name: "Standings" }).locator("tbody tr");
  const line = (row) => `${row.querySelector("a").textContent} ${parseFloat(row.querySelector(".rating b").textContent)}`;
  await expect.poll(async () => Promise.all((await rows.all()).map((row) => row.evaluate(line)))).toEqual(lines);
}
