// This build against an earlier one, in turns, so that a busy moment slows both alike.

import { readSite } from "../support/host.js";
import { diplomacy, duels, scored } from "./logs.js";
import { median, ms, report, start } from "./measure.js";

/** `time` is given each build's own page and its address. The ratio is the median of the rounds' own. */
async function compare(what, builds, rounds, time) {
  const times = builds.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, build] of builds.entries()) times[index].push(await time(build));
  }
  const ratio = median(times[0].map((now, round) => now / times[1][round]));
  report(what, `${ms(median(times[0]))}, ${ratio.toFixed(2)} of the earlier ${ms(median(times[1]))}`, "1");
}

/** Runs in the page. Each call takes what an earlier one gave. */
function call([method, from, options]) {
  const began = performance.now();
  const result = window.ladderbook[method](window.given[from], options);
  const time = performance.now() - began;
  if (result.problems?.some((problem) => problem.skipped)) throw new Error("A row was skipped");
  window.given[method] = result.league ?? result;
  return time;
}

async function untilPreview(page, address, csv) {
  await page.goto("about:blank");
  await start(page, `${address}#/import`);
  const chooser = await page.locator("input[type=file]").elementHandle();
  return chooser.evaluate(async (input, csv) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([csv], "club.csv"));
    input.files = chosen.files;
    const began = performance.now();
    input.dispatchEvent(new Event("change", { bubbles: true }));
    while (!/100,?000 games/.test(document.querySelector("main").textContent)) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }, csv);
}

export async function earlier(newPage, host) {
  const folder = process.env.LADDERBOOK_EARLIER_BUILD;
  if (!folder) return console.log("Skipped the comparison with an earlier build: LADDERBOOK_EARLIER_BUILD is not set.");
  const builds = [];
  for (const address of [host.url, host.deploy(readSite(folder), "/earlier/")]) {
    builds.push({ address, page: await newPage() });
    await start(builds.at(-1).page, address);
  }
  const { csv: winners } = duels(100_000, 5000);
  const files = [
    ["100,000 seven-player seats", diplomacy(14_286, 5000, 0).csv, "jdpr"],
    ["100,000 games with scores and notes", scored(100_000, 5000), "zone"],
    ["100,000 winners and losers", winners, "zone"],
  ];
  for (const [what, csv, system] of files) {
    for (const { page } of builds) await page.evaluate((file) => void (window.given = { file }), csv);
    await compare(`read, ${what}`, builds, 11, ({ page }) => page.evaluate(call, ["read", "file", { system }]));
  }
  for (const [method, from] of [["standings", "read"], ["toLink", "read"], ["fromLink", "toLink"]]) {
    await compare(`${method}, 100,000 games`, builds, 11, ({ page }) => page.evaluate(call, [method, from]));
  }
  await compare("From choosing that file to its preview", builds, 7, ({ page, address }) => untilPreview(page, address, winners));
}
