// The main journeys, in the browser that LADDERBOOK_BROWSER names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host, readSite } from "../support/host.js";
import { NEXT_BUILD, nextBuild } from "../support/next-build.js";
import { Browser } from "./webdriver.js";

/** A test with a host and a browser profile of its own. */
function journey(name, steps) {
  test(name, async (context) => {
    const host = await Host.serve();
    context.after(() => host.stop());
    // Then only the service worker can answer once the host has stopped.
    host.cacheControl = "no-store";
    const browser = await Browser.launch(process.env.LADDERBOOK_BROWSER);
    context.after(() => browser.quit());
    await steps(browser, host);
  });
}

const offlineReady = (browser) => browser.until(() => navigator.serviceWorker.controller?.state === "activated");

journey("the page starts, restarts offline, and takes an update", async (browser, host) => {
  await browser.open(host.url);
  assert.equal(await browser.run(() => document.querySelector("#splash, #crash")), null);
  await offlineReady(browser);

  await host.stop();
  await browser.open(`${host.url}index.html?from=forum`);
  await browser.sees("Ladderbook");

  host.deploy(nextBuild(readSite()));
  await host.start();
  await browser.run(() => document.dispatchEvent(new Event("visibilitychange")));
  await browser.sees("A new version");
  await host.stop();
  await browser.click("Update");
  await browser.until((build) => window.ladderbook && document.querySelector(`meta[content=${build}]`), NEXT_BUILD);
});
