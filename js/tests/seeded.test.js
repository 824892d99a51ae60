// Compares every method with a plain solver, on every kind of array. DUNGEON_SEED=N chooses other
// random grids.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { UNREACHABLE, WALL, load } from "../dungeon.js";

const dungeon = await load(readFileSync(process.env.DUNGEON_WASM));

let seed = Number(process.env.DUNGEON_SEED ?? 1);
const random = (low, high) => low + Math.floor(((seed = (seed * 48271) % (2 ** 31 - 1)) / 2 ** 31) * (high - low + 1));
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));
const toBigInt = (value) => (value === Infinity ? UNREACHABLE : BigInt(value));

// Each type of array, its range of rooms, and the walls that it can hold without the option `wall`.
const TYPES = [
  [Array, -(2 ** 31) + 1, 2 ** 31 - 1, [WALL, -Infinity]],
  [Array, -99, 30, [WALL, -Infinity]],
  [Float64Array, -(2 ** 31) + 1, 2 ** 31 - 1, [WALL, -Infinity]],
  [Float32Array, -9999, 999, [WALL, -Infinity]],
  [Int32Array, -9999, 999, [WALL]],
  [Int16Array, -32768, 999, []],
  [Int8Array, -128, 127, []],
  [Uint32Array, 0, 2 ** 31 - 1, []],
  [Uint16Array, 0, 65535, []],
  [Uint8Array, 0, 255, []],
  [Uint8ClampedArray, 0, 255, []],
];
const SHAPES = [[1, 1], [1, 9], [7, 1], [3, 4], [8, 12], [17, 30], [70, 53]];

/** Solves a grid in which a wall is -Infinity. */
function plain(grid, cap, start) {
  const [rows, cols] = [grid.length, grid[0].length];
  const needOf = (room, next) => (Math.max(1, next - room) > cap ? Infinity : Math.max(1, next - room));
  const after = (health, room) => (health === 0 ? 0 : Math.max(0, Math.min(cap, health + room)));

  const needs = listOf(rows + 1, () => new Array(cols + 1).fill(Infinity));
  needs[rows][cols - 1] = 1;
  for (let r = rows - 1; r >= 0; r--) {
    for (let c = cols - 1; c >= 0; c--) needs[r][c] = needOf(grid[r][c], Math.min(needs[r + 1][c], needs[r][c + 1]));
  }
  const walk = (goesDown) => {
    const route = { moves: "", rooms: [grid[0][0]] };
    for (let r = 0, c = 0; r + c < rows + cols - 2; route.rooms.push(grid[r][c])) {
      if (c === cols - 1 || (r < rows - 1 && goesDown(r, c))) (route.moves += "D"), r++;
      else (route.moves += "R"), c++;
    }
    return route;
  };
  const own = walk(() => random(0, 1) === 1);
  const along = [start];
  for (const room of own.rooms) along.push(after(along.at(-1), room));

  const leaving = listOf(cols, (c) => (c === 0 ? start : 0));
  const entering = grid.flatMap((row) =>
    row.map((room, c) => {
      const health = Math.max(leaving[c], leaving[c - 1] ?? 0);
      leaving[c] = after(health, room);
      return health;
    }),
  );
  return {
    answer: toBigInt(needs[0][0]),
    bestMoves: walk((r, c) => needs[r + 1][c] < needs[r][c + 1]).moves,
    needs: needs.slice(0, rows).flatMap((row) => row.slice(0, cols)),
    ownMoves: own.moves,
    ownNeed: toBigInt(own.rooms.reduceRight((next, room) => needOf(room, next), 1)),
    along,
    entering,
    exitHp: BigInt(leaving.at(-1)),
  };
}

/** Asserts that `call` returns `expected`, or throws that there is no route if `need` says so. */
function assertIfReachable(need, call, expected = need) {
  if (need === UNREACHABLE) assert.throws(call, { status: 8 });
  else assert.deepEqual(call(), expected);
}

function assertSolved(grid, options, start, expected) {
  const { answer, ownMoves } = expected;
  const sameValues = (found, values) => assert.deepEqual(found, BigInt64Array.from(values, toBigInt));
  assert.equal(dungeon.tryMinHp(grid, options), answer);
  assertIfReachable(answer, () => dungeon.minHp(grid, options));
  assertIfReachable(answer, () => dungeon.route(grid, options), { minHp: answer, moves: expected.bestMoves });
  assertIfReachable(expected.ownNeed, () => dungeon.routeMinHp(grid, ownMoves.toLowerCase(), options));
  sameValues(dungeon.table(grid, options), expected.needs);
  sameValues(dungeon.routeHealth(grid, ownMoves, start, options), expected.along);
  sameValues(dungeon.healthTable(grid, start, options), expected.entering);
  assert.equal(dungeon.exitHp(grid, start, options), expected.exitHp);
}

for (const [Type, low, high, ownWalls] of TYPES) {
  test(`${Type.name}, with rooms from ${low} to ${high}`, () => {
    for (const [rows, cols] of SHAPES) {
      for (const wall of [undefined, low, 0]) {
        for (const maxHp of [0, Math.min(2 ** 31 - 1, random(1, 2 * (high - low)))]) {
          const walls = wall === undefined ? ownWalls : [wall, ...ownWalls];
          const room = () => (walls.length > 0 && random(0, 11) === 0 ? walls[random(0, walls.length - 1)] : random(low, high));
          const grids = listOf(5, () => listOf(rows, () => listOf(cols, room)));
          const start = random(1, maxHp || 9 * (high - low));
          const toPlain = (row) => row.map((value) => (walls.includes(value) ? -Infinity : value));
          const expected = grids.map((grid) => plain(grid.map(toPlain), maxHp || Infinity, start));

          const asRows = (grid) => grid.map((row) => Type.from(row));
          const asCells = (nested) => ({ cells: Type.from(nested.flat(2)), rows, cols });
          const options = { maxHp, wall };
          assertSolved(asRows(grids[0]), options, start, expected[0]);
          assertSolved(asCells(grids[1]), options, start, expected[1]);
          for (const batch of [grids.map(asRows), grids.map(asCells), asCells(grids)]) {
            assert.deepEqual([...dungeon.batch(batch, options)], expected.map(({ answer }) => answer));
          }
        }
      }
    }
  });
}
