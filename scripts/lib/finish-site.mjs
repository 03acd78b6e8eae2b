// Trunk's post_build hook: stages the program, completes index.html, and writes the service worker.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { stageProgram } from "./program.mjs";
import { bundle, esbuild, sha256, shortHash, source, staged } from "./staging.mjs";

const STYLE_SHEET = /<style[^>]*>(.*?)<\/style>/gs;
const CHARSET = '<meta charset="utf-8">';
const BUILD_PLACEHOLDER = "{{build}}";
/** Where live leagues are read from. Google answers for a sheet with a redirect to its second domain. */
const LIVE_HOSTS = ["https://docs.google.com", "https://*.googleusercontent.com", "https://raw.githubusercontent.com"];

function securityPolicy(script, style) {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(script)}'`,
    `style-src 'sha256-${sha256(style)}'`,
    "img-src 'self' data: blob:",
    `connect-src 'self' ${LIVE_HOSTS.join(" ")}`,
    ...["manifest-src", "worker-src"].map((directive) => `${directive} 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Link previews take only a whole address for their picture, and only the publisher knows it. */
function previewPicture() {
  const address = process.env.LADDERBOOK_SITE_URL;
  if (!address) return "";
  return `<meta property="og:image" content="${new URL("icon-512.png", address.replace(/\/?$/, "/"))}">`;
}

/** The page with its styles and start-up script inside it, so one response paints the screen. */
function finishPage({ wasm, bindings, chunks }) {
  const html = readFileSync(staged("index.html"), "utf8");
  const style = esbuild(["--loader=css"], [...html.matchAll(STYLE_SHEET)].map(([, css]) => css).join("\n"));
  const constants = { WASM_FILE: wasm, BINDINGS_FILE: bindings, CHUNKS: chunks };
  const script = bundle(source("src/offline/start.js"), "iife", constants);
  const head = [
    CHARSET,
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script, style)}">`,
    `<meta name="ladderbook-build" content="${BUILD_PLACEHOLDER}">`,
    `<link rel="preload" href="${wasm}" as="fetch" type="application/wasm" crossorigin>`,
    `<link rel="modulepreload" href="${bindings}">`,
    previewPicture(),
  ];
  // Functions, since `$` has a meaning in a replacement that is text.
  return html
    .replace(STYLE_SHEET, "")
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .replace(CHARSET, () => head.join(""))
    .replace("</head>", () => `<style>${style}</style></head>`)
    .replace("</body>", () => `<script>${script}</script></body>`);
}

function assetDigests() {
  const names = readdirSync(staged(".")).filter((name) => name !== "index.html");
  return Object.fromEntries(names.sort().map((name) => [name, sha256(readFileSync(staged(name)))]));
}

const manifest = JSON.parse(readFileSync(staged("manifest.json"), "utf8"));
writeFileSync(staged("manifest.json"), JSON.stringify(manifest));
writeFileSync(staged("league-manifest.json"), JSON.stringify({ ...manifest, start_url: undefined }));

const program = await stageProgram();
const page = finishPage(program);
const assets = assetDigests();
const { workbooks = [], ...others } = program.chunks;
const onDemand = workbooks.filter((file) => !Object.values(others).flat().includes(file));
const worker = (build) =>
  bundle(source("src/offline/service-worker.js"), "iife", { BUILD: build, ASSETS: assets, ON_DEMAND: onDemand });
const build = shortHash(page + worker(""));

writeFileSync(staged("index.html"), page.replace(BUILD_PLACEHOLDER, build));
writeFileSync(staged("service-worker.js"), worker(build));
