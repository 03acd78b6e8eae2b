// The Share tab with the largest games, against itself at ten times the size.

import { median, ms, report, start } from "./measure.js";

const SEATS = 100;

/** Races of a hundred, each among other players, the last of them today. */
function races(games, players) {
  const lines = ["game,date,player,side,place"];
  for (let game = 0; game < games; game++) {
    const date = new Date(Date.now() - (games - game) * 86_400_000).toISOString().slice(0, 10);
    const seated = new Set();
    for (let seed = game + 1; seated.size < SEATS; seed = (seed * 48271) % 2147483647) seated.add(seed % players);
    lines.push(...[...seated].map((player, seat) => `g${game},${date},Player ${player},${seat + 1},${seat + 1}`));
  }
  return lines.join("\n");
}

/** Runs in the page: from a tap on "Post to a forum" until the post is painted. */
async function openShare() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const go = async (path, shown) => {
    document.querySelector(`a[href$="${path}"]`).click();
    while (!document.querySelector(shown)) await painted();
    await painted();
  };
  await go("/share", ".share-ways");
  const began = performance.now();
  await go("/share/forum", ".sending");
  return performance.now() - began;
}

async function timeToShare(newPage, csv, format) {
  const page = await newPage();
  await start(page, "./");
  const id = await page.evaluate((csv) => {
    const { league } = window.ladderbook.read(csv, { system: "zone" });
    localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league));
    return league.id;
  }, csv);
  await page.goto(`#/league/${id}/share/forum`);
  await page.reload();
  await page.getByLabel("Post format").selectOption(format, { timeout: 120_000 });
  const times = [];
  for (let round = 0; round < 5; round++) times.push(await page.evaluate(openShare));
  await page.close();
  return median(times);
}

export async function share(newPage) {
  for (const format of ["Code block (phpBB)", "Discord"]) {
    const small = await timeToShare(newPage, races(100, 300), format);
    const large = await timeToShare(newPage, races(1000, 3000), format);
    report(`Share, 100 to 1,000 games of 100: ${format}`, `time × ${(large / small).toFixed(1)} (${ms(small)}, ${ms(large)})`, "× 12");
  }
}
