// Prints the WebDriver capabilities with which wasm-bindgen-test starts Chromium.

import { launchOptions } from "./chromium.js";

const { executablePath: binary, args } = launchOptions;
console.log(JSON.stringify({ "goog:chromeOptions": { binary, args } }));
