// The page as a user meets it: the first visit, typing and saving in a big league, and a league of archive size.

import { FIRST_SCREENS, visit } from "../support/first-screens.js";
import { diplomacy, duels } from "./logs.js";
import { median, ms, report, slowDown, start, untilPainted } from "./measure.js";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** A link the size of a real club's: 2,800 matches among 70 players. */
async function clubLink(page) {
  await start(page, "./");
  const toLink = (csv) => window.ladderbook.toLink(window.ladderbook.read(csv, { system: "backgammon" }).league);
  return page.evaluate(toLink, duels(2800, 70).csv).finally(() => page.close());
}

export async function firstUse(newPage) {
  const [whatIf, table] = FIRST_SCREENS;
  for (const screen of [whatIf, table, { ...table, name: "2,800 games' table", address: await clubLink(await newPage()) }]) {
    const [text, answer] = [[], []];
    for (let round = 0; round < 5; round++) {
      const page = await newPage();
      const devtools = await slowDown(page, 4);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
      answer.push((await visit(page, screen)).painted);
      text.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
      await page.close();
    }
    report(`Slow line and CPU, ${screen.name}: text`, ms(median(text)), "1000 ms");
    report(`Slow line and CPU, ${screen.name}: answer`, ms(median(answer)), screen === whatIf ? "2500 ms" : "2300 ms");
  }
}

export async function interaction(newPage) {
  const page = await newPage();
  await start(page, "./");
  const id = await page.evaluate((csv) => {
    const { league } = window.ladderbook.read(csv, { system: "zone" });
    localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league));
    return league.id;
  }, duels(10_000, 500).csv);
  await page.goto(`#/league/${id}`);
  await page.reload();
  const devtools = await slowDown(page, 4);
  const field = (label) => page.getByLabel(label, { exact: true });
  const key = async (name, shown) => {
    await page.waitForTimeout(1000);
    return untilPainted(page, "keydown", () => page.keyboard.press(name), shown);
  };
  const [search, name, tap, save] = [[], [], [], []];
  await page.locator(".finder summary").click();
  await field("Find a player").focus();
  for (let round = 0; round < 5; round++) search.push(await key("1", "176 players"), await key("Backspace", "500 players"));
  await page.goto(`#/league/${id}/season?from=2000-01-01&to=2020-12-31`);
  await page.getByText("10,000 games").waitFor();
  for (const [speed, rate] of [["full", 1], ["slow", 4]]) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const season = [];
    for (let round = 0; round < 7; round++) {
      await page.goBack();
      await page.waitForTimeout(1000);
      season.push(await untilPainted(page, "hashchange", () => page.goForward(), "10,000 games"));
    }
    report(`10,000 games, ${speed} CPU: a season of them all`, `${ms(median(season))}, at worst ${ms(Math.max(...season))}`, "100 ms");
  }
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const click = async (button, shown) => {
    await page.waitForTimeout(1000);
    return untilPainted(page, "click", () => button.click(), shown);
  };
  const picks = page.locator(".picks button");
  for (let round = 1; round <= 9; round++) {
    await field("Find or add a player").fill("Player 49");
    name.push(await key(String(round), `Player 49${round}`));
    await picks.first().click();
    tap.push(await click(page.locator('.picks [aria-pressed="false"]').first(), "Who won?"));
    save.push(await click(page.locator(".verdicts button").first(), `Saved: Player 49${round}`));
  }
  const times = { "a key in the table's search": search, "a key in the form's search": name, "a tap on a player": tap, "a tap that saves": save };
  for (const [what, each] of Object.entries(times)) {
    report(`10,000 games, slow CPU: ${what}`, `${ms(median(each))}, at worst ${ms(Math.max(...each))}`, "50 ms");
  }
}

/** Runs in the page: scrolls a little each frame, and gives the time between frames. */
async function frameTimes() {
  const stamps = [];
  while (stamps.length < 180) {
    stamps.push(await new Promise(requestAnimationFrame));
    scrollBy(0, 120);
  }
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}

export async function archive(newPage) {
  const page = await newPage();
  const time = async (act, shown) => {
    const began = performance.now();
    await act();
    await shown.waitFor({ timeout: 120_000 });
    return ms(performance.now() - began);
  };
  const file = { name: "archive.csv", mimeType: "text/csv", buffer: Buffer.from(diplomacy(10_000, 17_000, 3).csv) };
  const [confirm, table] = [page.getByRole("button", { name: "Import", exact: true }), page.getByText("17,000 players on")];
  await start(page, "#/import");
  report("10,000 games, 100,000 seats, 17,000 players: preview", await time(() => page.locator("input[type=file]").setInputFiles(file), confirm));
  report("  import and save", await time(() => confirm.click(), table));
  const stored = await page.evaluate(() => Object.values(localStorage).join("").length);
  report("  stored", `${stored.toLocaleString("en")} characters`, "5,242,880");
  report("  reopen", await time(() => page.reload(), table));
  await page.getByRole("button", { name: /^Show \d+ more/ }).click();
  const frames = await page.evaluate(frameTimes);
  report("  scroll 200 rows", `${ms(median(frames))} a frame, at worst ${ms(Math.max(...frames))}`, "16.7 ms");
}
