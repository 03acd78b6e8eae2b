// Runs the parts of the benchmark that the arguments name, or all. Every time is a median.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { Host } from "../support/host.js";
import { replay, scaling } from "./core.js";
import { pairing } from "./pairing.js";
import { archive, firstUse, interaction } from "./screens.js";
import { share } from "./share.js";
import { tuning } from "./tuning.js";

const PARTS = { "first-use": firstUse, replay, interaction, pairing, tuning, scaling, share, archive };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part “${unknown}”. The parts are ${Object.keys(PARTS).join(", ")}.`);

const [host, browser] = await Promise.all([Host.serve(), chromium.launch(launchOptions)]);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const name of names) {
    const contexts = [];
    const newPage = async () => {
      contexts.push(await browser.newContext({ baseURL: host.url, viewport: { width: 360, height: 740 } }));
      return contexts.at(-1).newPage();
    };
    await PARTS[name](newPage, host);
    await Promise.all(contexts.map((context) => context.close()));
  }
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
