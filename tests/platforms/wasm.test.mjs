// Tests of the JavaScript module, on the dungeon.wasm that DUNGEON_WASM names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { MAX_CAP, UNREACHABLE, WALL, load } from "../../examples/wasm/dungeon.js";

const bytes = readFileSync(process.env.DUNGEON_WASM);
const dungeon = await load(bytes);
const grid = [[-1, -2, -3], [-9, -9, -4]];

test("the module has no imports, and the simd128 kernel", async () => {
  const { module, instance } = await WebAssembly.instantiate(bytes);
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const { memory, dungeon_backend } = instance.exports;
  assert.equal(Buffer.from(memory.buffer, dungeon_backend(), 8).toString(), "simd128\0");
});

test("the answer, the route and the table", () => {
  assert.equal(dungeon.minHp(grid), 11n);
  assert.deepEqual(dungeon.route(grid), { minHp: 11n, moves: "RRD" });
  assert.deepEqual([...dungeon.table(grid)], [11n, 10n, 8n, 23n, 14n, 5n]);
  assert.deepEqual([...dungeon.table([[0, WALL], [-3, 0]], MAX_CAP)], [4n, UNREACHABLE, 4n, 1n]);
});

test("ever larger grids, for which both sides grow the memory", () => {
  const kept = dungeon.table(grid);
  for (const side of [3, 601, 40, 1300, 1301, 2500]) {
    const large = { cells: new Int32Array(side * side).fill(-1), rows: side, cols: side };
    const moves = "R".repeat(side - 1) + "D".repeat(side - 1);
    assert.deepEqual(dungeon.route(large), { minHp: BigInt(2 * side), moves });
    assert.equal(dungeon.minHp(large), dungeon.table(large)[0]);
  }
  assert.equal(kept[3], 23n);
});

test("bad grids", () => {
  const short = { cells: new Int32Array(5), rows: 2, cols: 3 };
  for (const bad of [[[1], [1, 2]], [new Array(3000)], [[1], , [1]], [[0.5]], [[2 ** 31]], [["1"]], short]) {
    assert.throws(() => dungeon.minHp(bad), RangeError);
  }
  assert.throws(() => dungeon.minHp(grid, 2 ** 32 + 99), RangeError);
  assert.throws(() => dungeon.minHp([]), { status: 2, message: /empty/ });
  assert.throws(() => dungeon.route(grid, 10), { status: 8 });
});
