// Prints the gzipped weight of dist/, and fails if it is over budget.

import { gzipSync } from "node:zlib";
import { readSite } from "./support/host.js";

const BUDGET = 300_000;

const bytes = (count) => count.toLocaleString("en");
const printRow = (count, label) => console.log(`${bytes(count).padStart(9)}  ${label}`);

let total = 0;
for (const [name, contents] of Object.entries(readSite())) {
  const size = gzipSync(contents, { level: 9 }).length;
  printRow(size, name);
  total += size;
}
printRow(total, `bytes gzipped, of ${bytes(BUDGET)} allowed`);

if (total > BUDGET) {
  console.error(`error: the site is ${bytes(total - BUDGET)} bytes over budget`);
  process.exitCode = 1;
}
