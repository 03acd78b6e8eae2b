// Visits each first screen with an empty cache, and weighs what the host sent before its answer appeared.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { FIRST_SCREENS, visit } from "./support/first-screens.js";
import { FOLDER, Host, readSite } from "./support/host.js";

/** A browser with a window asks for these at once, though a headless one may not. */
const ALWAYS_COUNTED = ["icon.svg", "manifest.json"];

const site = readSite();
const weigh = (names) => names.reduce((sum, name) => sum + gzipSync(site[name], { level: 9 }).length, 0);
const bytes = (count) => count.toLocaleString("en");

const browser = await chromium.launch(launchOptions);
try {
  for (const screen of FIRST_SCREENS) {
    const host = await Host.serve(site);
    const page = await browser.newPage({ baseURL: host.url });
    const { clock } = await visit(page, screen).finally(() => page.close().then(() => host.stop()));
    const early = host.requests.filter((_, index) => host.requestTimes[index] < clock);
    const names = early.map((path) => path.slice(FOLDER.length) || "index.html");
    names.push(...ALWAYS_COUNTED.filter((name) => !names.includes(name)));
    const weight = weigh(names);
    console.log(
      `${bytes(weight).padStart(9)}  ${screen.name}, in ${names.length} files, of ${bytes(screen.budget)} allowed`,
    );
    if (weight > screen.budget) {
      console.error(`error: ${screen.name} is ${bytes(weight - screen.budget)} bytes over budget`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
console.log(`${bytes(weigh(Object.keys(site))).padStart(9)}  the whole site, which has no budget`);
