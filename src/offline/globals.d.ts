// Constants that the build writes into the scripts.

/** The names of the compiled app and of its wasm-bindgen module. */
declare const WASM_FILE: string;
declare const BINDINGS_FILE: string;
/** The files that each chunk of the app needs. */
declare const CHUNKS: Record<string, string[]>;
/** Each of those files' names, by the name that the splitter gave it. */
declare const CHUNK_FILES: Record<string, string>;
/** A digest of the whole site. */
declare const BUILD: string;
/** Each file but index.html and the service worker, with its SHA-256 in base64. */
declare const ASSETS: Record<string, string>;
/** Those of the assets that only workbooks need. */
declare const ON_DEMAND: string[];

interface Window {
  /** Set by the app: the leagues that storage refused, as JSON text by storage key. */
  ladderbookUnsaved?: Record<string, string>;
}
