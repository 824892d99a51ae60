// Tests of the JavaScript module, for `make test-js`. DUNGEON_WASM is the path of dungeon.wasm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import vm from "node:vm";
import { MAX_CAP, UNREACHABLE, WALL, load } from "../dungeon.js";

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
  assert.deepEqual([...dungeon.table([[0, WALL], [-3, 0]], { maxHp: MAX_CAP })], [4n, UNREACHABLE, 4n, 1n]);
});

test("walls need no cap", () => {
  assert.throws(() => dungeon.route([[0, WALL], [WALL, 0]]), { status: 8, message: /walls/ });
  assert.equal(dungeon.minHp([[0, WALL], [-2e9, -2e9]]), 4000000001n);
});

test("the health along a route", () => {
  assert.deepEqual(dungeon.routeHealth(grid, "RRD", 11), BigInt64Array.of(11n, 10n, 8n, 5n, 1n));
  assert.deepEqual([...dungeon.routeHealth(grid, "drr", 11n)], [11n, 10n, 1n, 0n, 0n]);
  assert.deepEqual([...dungeon.routeHealth([[9]], "", 2, { maxHp: 5 })], [2n, 5n]);
  assert.deepEqual([...dungeon.routeHealth([[-1]], "", 2n ** 60n)], [2n ** 60n, 2n ** 60n - 1n]);
});

test("the health table", () => {
  assert.deepEqual(dungeon.healthTable(grid, 11), BigInt64Array.of(11n, 10n, 8n, 10n, 8n, 5n));
  assert.deepEqual([...dungeon.healthTable([[9, WALL, 0]], 2n, { maxHp: 5n })], [2n, 5n, 0n]);
});

test("a route of many letters", () => {
  for (const cols of [4096, 4097, 4098, 9001]) {
    assert.equal(dungeon.route([new Int8Array(cols)]).moves, "R".repeat(cols - 1));
  }
});

test("playing a route reads only its rooms, but checks the shape", () => {
  const holed = [[-1, -2, -3], [NaN, "?", -4]];
  assert.equal(dungeon.routeMinHp(holed, "RRD"), 11n);
  assert.throws(() => dungeon.routeMinHp(holed, "RDR"), /not the string "\?", at row 1, column 1/);
  assert.throws(() => dungeon.routeMinHp([[-1, -2, -3], [0, 0, -4, 0]], "RRD"), /equally long/);
});

test("bad batches", () => {
  const cells = (length, rows, cols) => ({ cells: new Int8Array(length), rows, cols });
  assert.deepEqual([dungeon.batch([]).length, dungeon.batch(cells(0, 2, 3)).length], [0, 0]);
  assert.throws(() => dungeon.batch(cells(7, 2, 3)), { name: "RangeError", message: /not whole grids of 2 x 3/ });
  assert.throws(() => dungeon.batch(cells(6, 0, 3)), RangeError);
  assert.throws(() => dungeon.batch(cells(0, 0, 3)), { status: 2 });
  assert.throws(() => dungeon.batch([grid, cells(6, 3, 2)]), { name: "RangeError", message: /grid 1 is 3 x 2/ });
  assert.throws(() => dungeon.batch([grid, [[0, 0, 0], [0, 0.5, 0]]]), /at grid 1, row 1, column 1/);
  assert.throws(() => dungeon.batch(grid), /Row 0 must be an array/);
  assert.throws(() => dungeon.batch(new Set([grid])), TypeError);
});

test("a bad wall", () => {
  for (const wall of [0.5, 2 ** 31, -128n, "X", null, -Infinity]) {
    assert.throws(() => dungeon.tryMinHp(grid, { wall }), { name: "RangeError", message: /wall must be/ });
  }
});

test("bad moves", () => {
  const play = (moves) => () => dungeon.routeHealth(grid, moves, 11);
  assert.throws(play("RXD"), { status: 9, message: /moves\[1\] is "X"/ });
  assert.throws(play("RR\u0144"), { status: 9, message: /moves\[2\] is "\u0144"/ });
  assert.throws(play("RDD"), { status: 9, message: /1 R and 2 D.*2 x 3 grid takes 2 and 1/ });
  assert.throws(play("RRR"), { status: 9, message: /3 R and 0 D/ });
  assert.throws(play("RR"), { status: 9, message: /2 R and 0 D/ });
  assert.throws(play(["R", "R", "D"]), { name: "TypeError", message: /not an array/ });
  assert.throws(() => dungeon.routeHealth([], "", 1), { status: 2, message: /empty/ });
});

test("a bad start", () => {
  for (const call of [
    (...rest) => dungeon.routeHealth(grid, "RRD", ...rest),
    (...rest) => dungeon.healthTable(grid, ...rest),
    (...rest) => dungeon.exitHp(grid, ...rest),
  ]) {
    assert.throws(() => call(0), { status: 6, message: /at least 1, not 0/ });
    assert.throws(() => call(11n - 2n ** 64n), { status: 6, message: /at least 1/ });
    assert.throws(() => call(101, { maxHp: 100 }), { status: 6, message: /101.*cap of 100/ });
    assert.throws(() => call(2n ** 63n - 1n), { status: 4, message: /startHp.*overflow/ });
    assert.throws(() => call(2n ** 64n + 11n), { status: 4, message: /startHp.*overflow/ });
    assert.throws(() => call(1.5), /whole number, not 1.5/);
    assert.throws(() => call("11"), /whole number, not the string "11"/);
    assert.throws(() => call(), /whole number, not undefined/);
  }
});

test("growing grids, for which both the bindings and the library grow the memory", () => {
  const kept = dungeon.table(grid);
  for (const side of [3, 601, 40, 1300, 1301, 2500]) {
    const large = { cells: new Int32Array(side * side).fill(-1), rows: side, cols: side };
    const moves = "R".repeat(side - 1) + "D".repeat(side - 1);
    assert.deepEqual(dungeon.route(large), { minHp: BigInt(2 * side), moves });
    assert.equal(dungeon.minHp(large), dungeon.table(large)[0]);
    assert.equal(dungeon.routeHealth(large, moves, 2 * side).at(-1), 1n);
    assert.equal(dungeon.healthTable(large, 2 * side).at(-1), 2n);
  }
  assert.equal(kept[3], 23n);
});

test("bad grids", () => {
  const short = { cells: new Int32Array(5), rows: 2, cols: 3 };
  const unfit = [[new Uint32Array(99).fill(2 ** 31)], [new Float64Array(99).fill(Infinity)], [new BigInt64Array(99)]];
  for (const bad of [[[1], [1, 2]], [new Array(3000)], [[1], , [1]], [[0.5]], [[2 ** 31]], [["1"]], short, ...unfit]) {
    assert.throws(() => dungeon.minHp(bad), RangeError);
    assert.throws(() => dungeon.tryMinHp(bad), RangeError);
  }
  assert.throws(() => dungeon.minHp(grid, { maxHp: 2 ** 32 + 99 }), RangeError);
  assert.throws(() => dungeon.minHp([]), { status: 2, message: /empty/ });
  assert.throws(() => dungeon.route(grid, { maxHp: 10 }), { status: 8 });
});

test("the cap is in an options object", () => {
  assert.equal(dungeon.minHp(grid, { maxHp: 11n }), 11n);
  assert.equal(dungeon.minHp(grid, { maxHp: undefined }), 11n);
  assert.throws(() => dungeon.minHp(grid, { maxHp: 10n }), { status: 8 });
  assert.throws(() => dungeon.minHp(grid, { maxHp: 2n ** 32n + 99n }), RangeError);

  const showsTheForm = { name: "TypeError", message: /\{ maxHp: 100 \}/ };
  for (const call of [
    (last) => dungeon.minHp(grid, last),
    (last) => dungeon.batch([grid], last),
    (last) => dungeon.route(grid, last),
    (last) => dungeon.routeMinHp(grid, "RRD", last),
    (last) => dungeon.table(grid, last),
    (last) => dungeon.routeHealth(grid, "RRD", 11, last),
    (last) => dungeon.healthTable(grid, 11, last),
  ]) {
    for (const last of [0, 100, 100n, null, [100], new Map(), { maxHP: 100 }]) {
      assert.throws(() => call(last), showsTheForm);
    }
  }
  assert.throws(() => Array.from([grid], dungeon.minHp), showsTheForm);
});

test("load takes a compiled module, from any realm", async () => {
  const foreign = vm.runInNewContext("new WebAssembly.Module(bytes)", { bytes });
  assert.equal((await load(foreign)).minHp(grid), 11n);
  assert.equal((await load(await WebAssembly.compile(bytes))).minHp(grid), 11n);
});

test("the bindings need no TextDecoder or TextEncoder", (t) => {
  const { TextDecoder, TextEncoder } = globalThis;
  t.after(() => Object.assign(globalThis, { TextDecoder, TextEncoder }));
  Object.assign(globalThis, { TextDecoder: undefined, TextEncoder: undefined });
  assert.equal(dungeon.routeHealth(grid, dungeon.route(grid).moves, 11).at(-1), 1n);
});

test("a getter that calls the library cannot overwrite the rooms", () => {
  const withGetter = (get) => [[-1, -2, -3], Object.defineProperty([-9, -9], 2, { get })];
  const inner = () => dungeon.minHp([[5, 5, 5], [5, 5, 5]]);
  assert.throws(() => dungeon.minHp(withGetter(inner)), { name: "TypeError", message: /getter/ });
  const catching = () => {
    assert.throws(inner);
    return -4;
  };
  assert.equal(dungeon.minHp(withGetter(catching)), 11n);
});

test("a grid that is too large for the memory", async (t) => {
  const square = (side) => new Array(side).fill(new Int32Array(side));
  const saysSo = { status: 5, message: /rooms is too large for the WebAssembly memory/ };
  assert.throws(() => dungeon.minHp(square(23171)), saysSo);
  assert.throws(() => dungeon.table(square(16384)), saysSo);
  const fresh = await load(bytes);
  t.mock.method(WebAssembly.Memory.prototype, "grow", () => {
    throw new RangeError("Maximum memory size exceeded");
  });
  assert.throws(() => fresh.minHp(square(100)), saysSo);
});

test("an error names its cause", () => {
  assert.throws(() => dungeon.minHp([[0, "-1"]]), /not the string "-1", at row 0, column 1/);
  assert.throws(() => dungeon.minHp([[0], [1n]]), /not the BigInt 1n, at row 1, column 0/);
  assert.throws(() => dungeon.minHp([1, 2]), /Row 0 must be an array, not 1/);
  assert.throws(() => dungeon.minHp(grid, { maxHp: "9" }), /maxHp.*not the string "9"/);
  assert.throws(() => dungeon.minHp("level.csv"), /array of rows, not the string/);
});

test("memory does not grow for rooms that are not there", (t) => {
  const grow = t.mock.method(WebAssembly.Memory.prototype, "grow");
  assert.throws(() => dungeon.table({ cells: new Int32Array(6), rows: 9000, cols: 9000 }), /cells/);
  const ragged = [new Int32Array(90000), ...new Array(999).fill([1])];
  assert.throws(() => dungeon.table(ragged), /equally long/);
  assert.equal(grow.mock.callCount(), 0);
});

test("the bindings grow the memory by just enough where doubling fails", async (t) => {
  const fresh = await load(bytes);
  const square = (side) => ({ cells: new Int32Array(side * side).fill(-1), rows: side, cols: side });
  // This takes 62 pages, after which the library takes some of its own.
  fresh.route(square(1000));
  const realGrow = WebAssembly.Memory.prototype.grow;
  const grow = t.mock.method(WebAssembly.Memory.prototype, "grow", function (pages) {
    if (pages > 100) throw new RangeError("Maximum memory size exceeded");
    return realGrow.call(this, pages);
  });
  assert.equal(fresh.minHp(square(1100)), 2200n);
  assert.deepEqual(grow.mock.calls.map((call) => call.arguments[0]), [124, 74]);
});

test("the library also grows by just enough where doubling fails", async () => {
  const { memory, dungeon_route } = (await WebAssembly.instantiate(bytes)).instance.exports;
  // A view of 3000 x 3000 zeros whose rows overlap. Its route takes between 17 and 24 pages.
  const view = memory.grow(1) * 65536;
  new Int32Array(memory.buffer, view, 7).set([view + 64, 3000, 3000, 1, 1, 0, 0]);
  memory.grow(65536 - 25 - memory.buffer.byteLength / 65536);
  assert.equal(dungeon_route(view, view + 32768, 6000, 0), 0);
});
