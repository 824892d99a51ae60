// The entry point of the npm package: dungeon.js, with the WebAssembly module built in.
// @ts-check

import { load as loadFrom } from "./dungeon.js";
// Embedded bytes work in Node, in browsers and under every bundler. No one way of locating a .wasm
// file does: Vite's dev server breaks `new URL("dungeon.wasm", import.meta.url)` in a dependency.
import { wasmBase64 } from "./embedded.js";

export * from "./dungeon.js";

/**
 * Instantiates the WebAssembly module, and returns the library's functions.
 * @param {import("./dungeon.js").Wasm} [wasm] The default is the package's own copy.
 * @returns {Promise<import("./dungeon.js").Dungeon>}
 */
export function load(wasm = Uint8Array.from(atob(wasmBase64), (byte) => byte.charCodeAt(0))) {
  return loadFrom(wasm);
}
