// The dungeon library in Node and in browsers. Copy this file, and dungeon.wasm from `make wasm`.
// For Node, name the copy dungeon.mjs, unless your package.json says "type": "module".
// @ts-check

/**
 * Rows of 32-bit integers, or all the rooms row by row. The second is much the faster.
 * @typedef {readonly ArrayLike<number>[] | {cells: Int32Array, rows: number, cols: number}} Grid
 */

/** @typedef {number | bigint} Cap */

/** The need of a room from which no health reaches the exit. */
export const UNREACHABLE = 2n ** 63n - 1n;
/** A room that cannot be crossed, provided that there is a cap. */
export const WALL = -(2 ** 31);
/** The cap for a game that has walls, but no limit on health. */
export const MAX_CAP = 2 ** 31 - 1;

/** The library returned an error. `status` is its DUNGEON_ERR_ value: 8 means no route. */
export class DungeonError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.name = "DungeonError";
    this.status = status;
  }
}

const PAGE = 65536;
// The space holds a dungeon_grid, an answer, the rooms, and then any other output.
const ANSWER = 32;
const ROOMS = 64;

/**
 * In each call, `maxHp` caps health, and 0 means no cap. Needs are BigInts, since a Number would
 * round those above 2^53. Each method may be given to an array's `map`.
 * @param {BufferSource} wasm The bytes of dungeon.wasm.
 */
export async function load(wasm) {
  const { exports } = (await WebAssembly.instantiate(wasm)).instance;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const library = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
  let space = 0;
  let spaceSize = 0;

  /** Growing the memory detaches its typed arrays, so none is kept. @param {number} size */
  function reserve(size) {
    if (size <= spaceSize) return;
    if (space + spaceSize === memory.buffer.byteLength) {
      grow(size - spaceSize);
    } else {
      // The library has grown the memory since, so the space starts afresh and the old one is lost.
      // Doubling keeps all such losses together smaller than the new space.
      try {
        space = grow(Math.max(size, 2 * spaceSize));
      } catch {
        space = grow(size);
      }
    }
    spaceSize = memory.buffer.byteLength - space;
  }

  /** Adds at least this many bytes, and returns where they start. @param {number} size */
  function grow(size) {
    return memory.grow(Math.ceil(size / PAGE)) * PAGE;
  }

  /** @param {number} at */
  function text(at) {
    const bytes = new Uint8Array(memory.buffer, at >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Fails, or gives the answer if the call has one. @param {number} status */
  function finish(status) {
    if (status !== 0) throw new DungeonError(status, text(library.dungeon_status_message(status)));
    return new DataView(memory.buffer).getBigInt64(space + ANSWER, true);
  }

  /**
   * Copies the grid in, and leaves room for an output after it.
   * @param {Grid} grid @param {number} maxHp @param {(rows: number, cols: number) => number} outputSize
   */
  function place(grid, maxHp, outputSize) {
    const { rows, cols } = checkedSize(grid);
    const output = ROOMS + Math.ceil((rows * cols) / 2) * 8;
    reserve(output + outputSize(rows, cols));
    const cells = new Int32Array(memory.buffer, space + ROOMS, rows * cols);
    if ("cells" in grid) {
      copyRooms(grid.cells, cells, 0, cols);
    } else {
      for (let r = 0; r < rows; r++) copyRooms(grid[r], cells, r * cols, cols);
    }
    new Int32Array(memory.buffer, space, 7).set([space + ROOMS, rows, cols, cols, 1, maxHp, 0]);
    return { rows, cols, output: space + output };
  }

  return {
    /**
     * The least starting health.
     * @param {Grid} grid @param {Cap} maxHp @param {ArrayLike<unknown>} [mapped]
     */
    minHp(grid, maxHp = 0, mapped) {
      place(grid, checkedCap(grid, maxHp, mapped), () => 0);
      return finish(library.dungeon_solve(space, space + ANSWER));
    },

    /**
     * The least starting health, and a best route as letters R and D.
     * @param {Grid} grid @param {Cap} maxHp @param {ArrayLike<unknown>} [mapped]
     */
    route(grid, maxHp = 0, mapped) {
      const cap = checkedCap(grid, maxHp, mapped);
      const { rows, cols, output } = place(grid, cap, (rows, cols) => rows + cols);
      const minHp = finish(library.dungeon_route(space, output, rows + cols, space + ANSWER));
      return { minHp, moves: text(output) };
    },

    /**
     * Every room's need, row by row, or UNREACHABLE.
     * @param {Grid} grid @param {Cap} maxHp @param {ArrayLike<unknown>} [mapped]
     */
    table(grid, maxHp = 0, mapped) {
      const cap = checkedCap(grid, maxHp, mapped);
      const { rows, cols, output } = place(grid, cap, (rows, cols) => 8 * rows * cols);
      finish(library.dungeon_table(space, output, rows * cols));
      return new BigInt64Array(memory.buffer, output, rows * cols).slice();
    },
  };
}

/** @param {unknown} value @returns {value is number} */
function isInt32(value) {
  return typeof value === "number" && value === (value | 0);
}

/** A value in words, with its type where that would not show. @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return String(value);
}

/**
 * `map` calls its function with an item, the item's index and the array. That index is no cap.
 * @param {Grid} grid @param {Cap} maxHp @param {ArrayLike<unknown> | undefined} mapped
 */
function checkedCap(grid, maxHp, mapped) {
  const cap = typeof maxHp === "bigint" ? Number(maxHp) : maxHp;
  if (mapped !== undefined && mapped?.[cap] === grid) return 0;
  if (isInt32(cap) && cap >= 0) return cap;
  throw new RangeError(`The cap must be from 1 to ${MAX_CAP}, or 0 for none, not ${describe(maxHp)}.`);
}

/** The grid's size, if it really has that many rooms. @param {Grid} grid */
function checkedSize(grid) {
  if (typeof grid !== "object" || grid === null) {
    throw new TypeError(`A grid must be an array of rows, not ${describe(grid)}.`);
  }
  const { rows, cols } = "cells" in grid ? grid : { rows: grid.length, cols: grid[0]?.length ?? 0 };
  for (const size of [rows, cols]) {
    if (!isInt32(size) || size < 0) {
      throw new RangeError(`A grid's rows and cols must be whole numbers, not ${describe(size)}.`);
    }
  }
  if ("cells" in grid) {
    if (grid.cells.length === rows * cols) return { rows, cols };
    throw new RangeError(`There must be rows * cols cells: ${rows * cols}, not ${grid.cells.length}.`);
  }
  for (let r = 0; r < rows; r++) {
    const row = grid[r];
    if (typeof row !== "object" || row?.length === undefined) {
      throw new RangeError(`Row ${r} must be an array, not ${describe(row)}.`);
    }
    if (row.length !== cols) {
      throw new RangeError(`The rows must be equally long: row ${r} has ${row.length}, not ${cols}.`);
    }
  }
  return { rows, cols };
}

/**
 * Copies `rooms` into `cells` from `start` on. An Int32Array by itself would silently wrap or
 * truncate what does not fit, and read a hole as 0.
 * @param {ArrayLike<unknown>} rooms @param {Int32Array} cells @param {number} start @param {number} cols
 */
function copyRooms(rooms, cells, start, cols) {
  if (rooms instanceof Int32Array) return cells.set(rooms, start);
  for (let i = 0; i < rooms.length; i++) {
    const room = rooms[i];
    if (!isInt32(room)) {
      const where = `row ${Math.floor((start + i) / cols)}, column ${(start + i) % cols}`;
      throw new RangeError(`A room must be a 32-bit integer, not ${describe(room)}, at ${where}.`);
    }
    cells[start + i] = room;
  }
}
