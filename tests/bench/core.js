// The rating core: against its peers, and against itself at ten times the size.

import { fileURLToPath } from "node:url";
import { readSite } from "../support/host.js";
import { diplomacy, duels } from "./logs.js";
import { median, ms, report, start } from "./measure.js";

/** Runs in the page. The contenders take turns, so that a busy moment slows them alike. */
async function race([pair, table]) {
  const [{ default: load, Log, PeerLog }, openskill] = await Promise.all([import("./replay.js"), import("./openskill.js")]);
  await load();
  const turns = (rounds, contenders) => {
    const times = contenders.map(() => []);
    for (let round = 0; round < rounds; round++) {
      contenders.forEach((run, index) => {
        const began = performance.now();
        if (!Number.isFinite(run())) throw new Error("A rating is not a number");
        times[index].push(performance.now() - began);
      });
    }
    return times;
  };
  const [zone, backgammon, ladder, glicko] = ["zone", "backgammon", "ladder", "glicko"].map(
    (system) => new Log(system === "ladder" ? pair.ladderCsv : pair.csv, system),
  );
  const [peer, jdpr] = [new PeerLog(new Uint32Array(pair.pairs), pair.players), new Log(table.csv, "jdpr")];
  const rateTables = () => {
    const ratings = Array.from({ length: table.players }, () => openskill.rating());
    for (const { seats, winners } of table.tables) {
      const rank = seats.map((_, power) => (power < winners ? 1 : 2));
      const rated = openskill.rate(seats.map((player) => [ratings[player]]), { rank });
      seats.forEach((player, power) => (ratings[player] = rated[power][0]));
    }
    return ratings[0].mu;
  };
  return [
    turns(41, [() => peer.replay(), () => zone.standings(), () => backgammon.standings(), () => ladder.standings()]),
    turns(9, [rateTables, () => jdpr.standings()]),
    turns(41, [() => peer.glicko(), () => glicko.standings()]),
  ];
}

export async function replay(newPage, host) {
  const files = { ...readSite(fileURLToPath(new URL("../../target/bench", import.meta.url))), "index.html": "<title>Replay</title>" };
  const page = await newPage();
  await page.goto(host.deploy(files, "/bench/"));
  const pair = duels(100_000, 500);
  pair.ladderCsv = pair.csv.replace(/$/gm, ",mv").replace(/.*/, "date,player1,player2,result");
  const [two, seven, glickos] = await page.evaluate(race, [pair, diplomacy(10_000, 500, 0)]);
  const [peer, ...ours] = two.map(median);
  for (const [index, system] of ["Zone", "backgammon", "Ladder"].entries()) {
    const figure = `${ms(ours[index])}, ${(ours[index] / peer).toFixed(2)} of skillratings' ${ms(peer)}`;
    report(`Replay and rank 100,000 ${system} games`, figure, "1, then 0.5");
  }
  const [peerGlicko, glicko] = glickos.map(median);
  report("Replay and rank 100,000 Glicko games", `${ms(glicko)}, ${(glicko / peerGlicko).toFixed(2)} of skillratings' Glicko's ${ms(peerGlicko)}`, "1");
  const [openskill, jdpr] = seven.map(median);
  report("Replay and rank 10,000 seven-player games", `${ms(jdpr)}, ${(openskill / jdpr).toFixed(0)} × as fast as openskill's ${ms(openskill)}`, "20 ×");
  console.log("The peers use other formulas, keep no history and rank nobody.");
}

/** WebAssembly memory never shrinks, so its growth in a fresh page is an operation's peak. */
async function cost(newPage, operation, input) {
  const page = await newPage();
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memory ??= made.instance.exports.memory;
      return made;
    };
  });
  await start(page, "./");
  const { times, bytes, output } = await page.evaluate(
    ([operation, input]) => {
      const argument = ["standings", "toLink"].includes(operation) ? JSON.parse(input) : input;
      const [before, times] = [window.memory.buffer.byteLength, []];
      let bytes, output;
      for (let round = 0; round < 7; round++) {
        const began = performance.now();
        output = window.ladderbook[operation](argument, operation === "read" ? { system: "zone" } : undefined);
        times.push(performance.now() - began);
        bytes ??= window.memory.buffer.byteLength - before;
      }
      return { times, bytes, output: operation === "read" ? JSON.stringify(output.league) : String(output) };
    },
    [operation, input],
  );
  await page.close();
  return { time: median(times), bytes, output };
}

export async function scaling(newPage) {
  const costs = [];
  for (const games of [10_000, 100_000]) {
    const read = await cost(newPage, "read", duels(games, games / 20).csv);
    const toLink = await cost(newPage, "toLink", read.output);
    costs.push({ read, standings: await cost(newPage, "standings", read.output), toLink, fromLink: await cost(newPage, "fromLink", toLink.output) });
  }
  for (const [operation, small] of Object.entries(costs[0])) {
    const large = costs[1][operation];
    const figure = `time × ${(large.time / small.time).toFixed(1)} (${ms(large.time)}), memory × ${(large.bytes / small.bytes).toFixed(1)} (${(large.bytes / 1e6).toFixed(0)} MB)`;
    report(`ladderbook.${operation}, 10,000 to 100,000 games`, figure, "× 12");
  }
}
