// @ts-check
import koffi from "koffi";

const library = koffi.load("libdungeon.so.1");
const minHp64 = library.func(
  "int32_t dungeon_min_hp64(const int32_t *cells, size_t rows, size_t cols, int64_t *out)",
);
const statusMessage = library.func("const char *dungeon_status_message(int32_t status)");

/**
 * @param {number[][]} rows
 * @returns {bigint} A Number would round answers above 2^53.
 */
export function minHp(rows) {
  const cols = rows[0]?.length ?? 0;
  // Check each room, because an Int32Array silently wraps or truncates values. Use a for loop,
  // because every() and flat() skip the holes in an array such as new Array(3000).
  for (const row of rows) {
    if (row?.length !== cols) throw new RangeError("The rows must be equally long.");
    for (const room of row) {
      if (room !== (room | 0)) throw new RangeError(`A room must be a 32-bit integer, not ${room}.`);
    }
  }
  const out = new BigInt64Array(1);
  const status = minHp64(Int32Array.from(rows.flatMap((row) => [...row])), rows.length, cols, out);
  if (status !== 0) throw new Error(statusMessage(status));
  return out[0];
}

console.log(`Least starting health: ${minHp([[-1, -2, -3], [-9, -9, -4]])}`);
try {
  minHp([]);
} catch (error) {
  console.log(String(error));
}
