// Trunk's post_build hook: minifies what Trunk staged, names the big files by their contents,
// completes index.html and writes the service worker that knows them all.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STYLE_SHEET = /<style[^>]*>(.*?)<\/style>/gs;

const staged = (name) => join(process.env.TRUNK_STAGING_DIR, name);
const sha256 = (contents) => createHash("sha256").update(contents).digest("base64");
const shortHash = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

function esbuild(options, input) {
  const common = ["--minify", "--log-level=warning", "--charset=utf8"];
  return execFileSync("esbuild", [...common, ...options], { input, encoding: "utf8" }).trim();
}

/** One classic script, with the given constants written into it. */
function bundle(entry, constants) {
  const definitions = Object.entries(constants).map(
    ([name, value]) => `--define:${name}=${JSON.stringify(value)}`,
  );
  return esbuild([entry, "--bundle", "--format=iife", "--target=es2020", ...definitions]);
}

function replaceWithHashedFile(original, extension, contents) {
  const name = `ladderbook-${shortHash(contents)}.${extension}`;
  rmSync(staged(original));
  writeFileSync(staged(name), contents);
  return name;
}

/** wasm-bindgen ends each import's name with 16 random digits. Counting them instead lets both files compress. */
function withCountedImports(wasm, bindings) {
  const names = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const counted = new Map(names.map((name, index) => [name, name.slice(0, -16) + String(index).padStart(16, "0")]));
  // The names keep their length, so no offset in the module moves.
  const rename = (text) => text.replace(/__wbg_\w+?_[\da-f]{16}/g, (name) => counted.get(name) ?? name);
  return [Buffer.from(rename(wasm.toString("latin1")), "latin1"), rename(bindings)];
}

function finishProgram() {
  const [wasm, bindings] = withCountedImports(
    readFileSync(staged("page_bg.wasm")),
    esbuild([staged("page.js"), "--bundle", "--format=esm"]),
  );
  rmSync(staged("snippets"), { recursive: true, force: true });
  return {
    wasm: replaceWithHashedFile("page_bg.wasm", "wasm", wasm),
    bindings: replaceWithHashedFile("page.js", "js", bindings),
  };
}

/** The page with its styles and start-up script inside it, so one response paints the screen. */
function finishPage({ wasm, bindings }) {
  const source = readFileSync(staged("index.html"), "utf8");
  const sheets = [...source.matchAll(STYLE_SHEET)].map(([, css]) => css);
  const style = esbuild(["--loader=css"], sheets.join("\n"));
  const script = bundle("src/offline/start.js", { WASM_FILE: wasm, BINDINGS_FILE: bindings });
  const values = {
    wasm,
    bindings,
    script,
    style,
    scriptHash: `sha256-${sha256(script)}`,
    styleHash: `sha256-${sha256(style)}`,
  };
  return source
    .replace(STYLE_SHEET, "")
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .replace("</head>", "<style>{{style}}</style></head>")
    .replace(/\{\{(\w+)\}\}/g, (placeholder, name) => values[name] ?? placeholder);
}

function assetDigests() {
  const names = readdirSync(staged(".")).filter((name) => name !== "index.html");
  return Object.fromEntries(names.sort().map((name) => [name, sha256(readFileSync(staged(name)))]));
}

const manifest = staged("manifest.json");
writeFileSync(manifest, JSON.stringify(JSON.parse(readFileSync(manifest, "utf8"))));

const page = finishPage(finishProgram());
const assets = assetDigests();
const worker = (build) => bundle("src/offline/service-worker.js", { BUILD: build, ASSETS: assets });
const build = shortHash(page + worker(""));

writeFileSync(staged("index.html"), page.replace("{{build}}", build));
writeFileSync(staged("service-worker.js"), worker(build));
