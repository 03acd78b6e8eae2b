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
  await browser.open(`${host.url}#/ladder`);
  await browser.sees("plays for +11 to −3");

  host.deploy(nextBuild(readSite()));
  await host.start();
  await browser.run(() => document.dispatchEvent(new Event("visibilitychange")));
  await browser.sees("A new version");
  await host.stop();
  await browser.click("Update");
  await browser.until((build) => window.ladderbook && document.querySelector(`meta[content=${build}]`), NEXT_BUILD);
});

journey("the guide's case answers as it is typed, and its address reproduces it", async (browser, host) => {
  await browser.open(`${host.url}#/jdpr`);
  await browser.sees("+201.82");
  await browser.fill("My rating", "1500");
  await browser.fill("Their average", "1000");
  await browser.sees("+173.43");
  await browser.open(await browser.run(() => location.href));
  await browser.sees("+173.43");
});

journey("a keeper records, corrects and undoes a game, and a member opens the link", async (browser, host) => {
  await browser.open(`${host.url}#/new`);
  await browser.fill("League name", "Club");
  await browser.click("Most games, by an older and simpler rule (Elo)");
  await browser.fill("Players", "Jörg, Mei");
  await browser.click("Start the league");
  await browser.click("Record the first game");
  await browser.click("Jörg");
  await browser.click("Mei");
  await browser.click("Jörg won");
  await browser.sees("Saved: Jörg beat Mei.");

  await browser.open(await browser.run(() => location.href));
  await browser.click("Games");
  await browser.click("Edit");
  await browser.click("Mei won");
  await browser.click("Save changes");
  await browser.sees("Corrected: Mei beat Jörg.");
  await browser.click("Undo");
  await browser.sees("Undone:");

  const link = await browser.run(() => {
    const [, saved] = Object.entries(localStorage).find(([key]) => key.startsWith("ladderbook.league."));
    localStorage.clear();
    return window.ladderbook.toLink(JSON.parse(saved));
  });
  await browser.open(link);
  await browser.click("Jörg");
  await browser.sees("1616");
});
