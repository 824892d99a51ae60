// javascript.mjs WASM: times each method of the JavaScript module against its loops in loops.mjs.
// The time includes copying the rooms.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { UNREACHABLE, load } from "../js/dungeon.js";
import { BLOCKED, loopsFor } from "./loops.mjs";

// The calls take different grids in turn, so that the branch predictor cannot learn them.
const ROOMS_PER_ROUND = 50_000;
const MILLISECONDS_PER_FIGURE = 1000;
const GRIDS_PER_BATCH = 64;
// This is enough to survive any route.
const START_HP = 10_000_000;

let seed = 1;
const random = (count) => (seed = (seed * 48271) % (2 ** 31 - 1)) % count;
const harshRoom = () => random(1100) - 1000;
const gameTile = () => (random(8) === 0 ? -128 : random(20) - 14);

// The ways to store a grid. `count` grids are stored back to back.
const flat = (Type, room) => (rows, cols, count) => ({ cells: Type.from({ length: count * rows * cols }, room), rows, cols });
const INT32 = { name: "an `Int32Array`", create: flat(Int32Array, harshRoom) };
const ROWS = { name: "rows", create: (rows, cols) => Array.from({ length: rows }, () => Array.from({ length: cols }, harshRoom)) };
const GAME = { name: "a game", create: flat(Int8Array, gameTile), options: { maxHp: 200, wall: -128 } };

// A size is the side of a square, or the rows and the columns.
const CASES = [
  ["minHp", INT32, [8, 16, 200, 1000]],
  ["minHp", ROWS, [16, 64, 200, 1000]],
  ["tryMinHp", GAME, [[8, 12], 16, 32, 200]],
  ["batch", INT32, [5, 16, 200]],
  ["batch", GAME, [5, 16, 200]],
  ["route", INT32, [8, 16, 200, 1000]],
  ["route", ROWS, [16, 200, 1000]],
  ["table", INT32, [16, 200, 1000]],
  ["healthTable", INT32, [16, 200, 1000]],
  ["exitHp", INT32, [16, 200, 1000]],
  ["routeMinHp", INT32, [16, 200, 1000]],
];

/** Returns a call of the method, which gives the same number as its loop. */
function callOf(dungeon, method, options) {
  const toNumber = (need) => (need === UNREACHABLE ? BLOCKED : Number(need));
  const sumOf = ({ minHp, moves }) => Number(minHp) + moves.length;
  return {
    minHp: (grid) => dungeon.minHp(grid, options),
    tryMinHp: (grid) => dungeon.tryMinHp(grid, options),
    batch: (grids) => toNumber(dungeon.batch(grids, options)[GRIDS_PER_BATCH - 1]),
    route: (grid) => sumOf(dungeon.route(grid, options)),
    table: (grid) => dungeon.table(grid, options)[1],
    healthTable: (grid) => dungeon.healthTable(grid, START_HP, options)[grid.cells.length - 1],
    exitHp: (grid) => dungeon.exitHp(grid, START_HP, options),
    routeMinHp: (grid, moves) => dungeon.routeMinHp(grid, moves, options),
  }[method];
}

/** Returns our speed as a multiple of the fastest loop's, from the best of interleaved rounds. */
function ratio(dungeon, [method, form], size) {
  const [rows, cols = rows] = [size].flat();
  const count = method === "batch" ? GRIDS_PER_BATCH : 1;
  const length = Math.ceil(ROOMS_PER_ROUND / (count * rows * cols));
  const grids = Array.from({ length }, () => form.create(rows, cols, count));
  const routes = grids.map((grid) => method === "routeMinHp" && dungeon.route(grid).moves);
  const loops = loopsFor(method.replace("tryM", "m"), form === ROWS, form.options, START_HP);
  const calls = [callOf(dungeon, method, form.options), ...loops];

  const [best, results] = [calls.map(() => Infinity), calls.map(() => [])];
  for (let round = 0, end = performance.now() + MILLISECONDS_PER_FIGURE; round < 9 || performance.now() < end; round++) {
    calls.forEach((call, index) => {
      const start = performance.now();
      for (let k = 0; k < length; k++) results[index][k] = call(grids[k], routes[k]);
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  const asText = (list) => list.map((result) => (result === UNREACHABLE ? BLOCKED : result)).join();
  if (new Set(results.map(asText)).size !== 1) throw new Error("The results differ.");
  return Math.min(...best.slice(1)) / best[0];
}

const [, script, wasm, caseIndex, sizeIndex] = process.argv;
if (caseIndex !== undefined) {
  const work = CASES[caseIndex];
  console.log(ratio(await load(readFileSync(wasm)), work, work[2][sizeIndex]).toFixed(2));
} else {
  console.log(`${cpus()[0].model}, Node ${process.version}\n\n| JavaScript | Sizes | x the loop |\n|---|---|---|`);
  CASES.forEach(([method, form, sizes], index) => {
    // Each figure has its own process, because code that has seen many types of array is slower.
    const figures = sizes.map((_, k) => `${execFileSync(process.execPath, [script, wasm, index, k])}`.trim());
    const names = sizes.map((size) => [size].flat().join(" x "));
    console.log(`| \`${method}\`, ${form.name} | ${names.join(", ")} | ${figures.join(", ")} |`);
  });
}
