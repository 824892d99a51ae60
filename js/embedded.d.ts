/** The bytes of dungeon.wasm, in base64. `make npm` generates embedded.js. */
export const wasmBase64: string;
