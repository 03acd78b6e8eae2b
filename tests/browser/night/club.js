// A pub club of twelve, and the steps that the tests of club nights have in common.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { open } from "../site.js";
import { button, copied, visitor } from "../sharing/club.js";

export const PHONE = { viewport: { width: 360, height: 740 } };
export const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lee"];

/** Ann opens at 1800, and each of the others 40 below the one before. Kit and Lee tied in February, so are 1398 and 1362. */
export function pub(changes = {}) {
  return {
    format: "ladderbook",
    version: 1,
    id: "pub",
    name: "Crown Chess",
    system: "zone",
    settings: {},
    players: NAMES.map((name, index) => ({ name, rating: 1800 - 40 * index, joined: "2024-02-01" })),
    log: [{ date: "2024-02-23", seats: [[10, 0, 1], [11, 1, 1]] }],
    ...changes,
  };
}

/** Stores the league, and opens a tab of it. */
export async function organiser(page, league, path = "") {
  await open(await visitor(page), "#/");
  await page.evaluate((league) => localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league)), league);
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await open(page, `#/league/${league.id}${path}`);
  return page;
}

export async function tick(page, names) {
  for (const name of names) await page.locator(".picks").getByRole("button", { name, exact: true }).click();
}

/** In a form that corrects a game, gives one player's seat to another. */
export async function substitute(form, leaving, coming) {
  await tick(form, [leaving]);
  await form.getByLabel("Find or add a player").fill(coming);
  await tick(form, [coming]);
}

export const winner = (page, name) => page.getByRole("button", { name: new RegExp(`^${name.replace("+", "\\+")} won`) }).first();

/** The unfinished tables, as in "Ann v Bo". */
export const tables = (page) =>
  page.locator(".table-results").evaluateAll((cards) =>
    cards.map((card) => [...card.querySelectorAll(".team")].map((team) => [...team.childNodes].filter((part) => !part.matches?.(".unseen") && part.nodeType !== Node.COMMENT_NODE).map((part) => part.textContent).join("")).join(" v ")),
  );

export async function recordWin(page, one, other, id = "pub") {
  await open(page, `#/league/${id}/record`);
  await tick(page, [one, other]);
  await winner(page, one).click();
}

export async function linkOf(page, kind, id = "pub") {
  await open(page, `#/league/${id}/${kind === "change" ? "merge" : "share/link"}`);
  if (kind === "standings" || kind === "organiser's") await page.getByText("Notes, and other links").click();
  return copied(page, `Copy the ${kind} link`);
}

/** What a camera reads from the screen. */
export async function scan(page) {
  const code = page.getByAltText("QR code of the link").first();
  await code.evaluate((image) => image.scrollIntoView({ block: "center" }));
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return jsQR(Uint8ClampedArray.from(data), width, height).data;
}

export async function keepAs(page, role) {
  await button(page, "Keep").click();
  await button(page, role).click();
}

export const storedLeague = (page, id = "pub") =>
  page.evaluate((id) => window.ladderbook.fromLink(window.ladderbook.toLink(JSON.parse(localStorage[`ladderbook.league.${id}`]))), id);
