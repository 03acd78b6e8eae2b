// How every test starts Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findOnPath(name) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`${name} is not on PATH. Run scripts/test, or set CHROMIUM.`);
  return found;
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findOnPath("chromium"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    // No test can reach a real host, since no name but this computer's can be looked up.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-first-run",
  ],
};
