// What the calculators' tests share.

import { row } from "../keeper.js";
import { club } from "../sharing/club.js";
import { open, reload } from "../site.js";

export const PHONE = { width: 360, height: 640 };
export const ending = (page, name) => row(page.locator(".endings"), name);
export const headline = (page) => page.locator(".headline");
export const threshold = (page, list, name) => page.locator(`.${list} div`, { hasText: name }).locator("dd");
export const pickSaved = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} · `) }).click();

/** Stores a league of players with no games, and opens an address. */
export async function openWithLeague(page, address, { system, settings, players }) {
  await open(page, address);
  const league = club({ name: "Club", system, settings, players, log: [] });
  await page.evaluate((league) => localStorage.setItem("ladderbook.league.club", JSON.stringify(league)), league);
  await reload(page);
}
