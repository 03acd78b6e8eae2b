// "Tune to our games" under Glicko, from the tap to the verdict.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { duels } from "./logs.js";
import { median, ms, report, start } from "./measure.js";

export async function tuning(newPage) {
  const folder = process.env.LADDERBOOK_REAL_DATA;
  const csv = folder ? readFileSync(join(folder, "backgammon-club.csv"), "utf8") : duels(2800, 70).csv;
  const page = await newPage();
  await start(page, "./");
  const id = await page.evaluate((csv) => {
    const { league } = window.ladderbook.read(csv, { system: "backgammon" });
    localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league));
    return league.id;
  }, csv);
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(`#/league/${id}/fair?system=glicko`);
    await page.reload();
    const untilVerdict = async (button) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector(".tuned .strong")) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    };
    times.push(await page.getByRole("button", { name: "Tune to our games" }).evaluate(untilVerdict));
  }
  report(`Tune Glicko to ${folder ? "the real backgammon log" : "2,800 made-up games"}`, ms(median(times)), "2,000 ms");
}
