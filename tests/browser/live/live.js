// The fixtures of the tests of live leagues: the stand-in for Google and GitHub, and a small sheet.

import { HOSTS, Services } from "../../support/services.js";
import { field, press } from "../keeper.js";
import { copied, visitor } from "../sharing/club.js";
import { test as base, expect, open } from "../site.js";

export const ID = "1AbCdEfGhIjKlMnOpQrStUvWxYz0123456789_-abcde";
export const SHEET_URL = `https://docs.google.com/spreadsheets/d/${ID}/edit?usp=sharing`;
/** Under the Zone's Elo, a first win is worth 16, and a second over the same player 15. */
export const SHEET = "Date,Winner,Loser\r\n2024-03-01,Annika,Bo";
export const LATER = `${SHEET}\r\n2024-03-02,Annika,Bo`;
export const TABLE = ["Annika 1616", "Bo 1584"];
export const LATER_TABLE = ["Annika 1631", "Bo 1569"];

export const test = base.extend({
  services: async ({}, use) => {
    const services = await Services.start();
    services.files[ID] = SHEET;
    await use(services);
    services.stop();
  },
  proxy: ({ services }, use) => use(services.proxy),
  ignoreHTTPSErrors: true,
  otherHosts: { hosts: HOSTS },
});

export const says = (page, text) => expect(page.getByText(text).filter({ visible: true })).toBeVisible();

export const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));

export async function readSheet(page, address = SHEET_URL) {
  await field(page, "Address of the sheet").fill(address);
  await press(page, "Read the sheet");
}

export async function nameLeague(page) {
  await field(page, "What do you play?").selectOption("zone");
  await field(page, "League name").fill("Friday Club");
}

/** Sets up a live league from a sheet that raises no question, and returns its link. */
export async function makeLink(page, address = SHEET_URL) {
  await open(await visitor(page), "#/live");
  await readSheet(page, address);
  await nameLeague(page);
  await says(page, "name=Friday%20Club");
  return copied(page, "Copy the live link");
}
