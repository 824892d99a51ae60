// JavaScript bindings for dungeon.wasm, for Node and for browsers.
//
// This file has no imports, so it can be copied into a project with dungeon.wasm from `make wasm`.
// For Node, name the copy dungeon.mjs, unless your package.json says "type": "module".
// @ts-check

/**
 * A grid: either an array of rows, or all the rooms in one row-major array, which is much faster.
 * @typedef {readonly ArrayLike<number>[] | {cells: Int32Array, rows: number, cols: number}} Grid
 */

/**
 * The last argument of every method. `maxHp` is the cap on health, or 0 for none.
 * @typedef {{maxHp?: number | bigint}} Options
 */

/**
 * The bytes of dungeon.wasm, or a `WebAssembly.Module` compiled from them. That type is written as
 * `object`, because TypeScript declares it only for browsers.
 * @typedef {ArrayBuffer | ArrayBufferView | object} Wasm
 */

/**
 * The object that `load` resolves to.
 * @typedef {Awaited<ReturnType<typeof load>>} Dungeon
 */

/** The need of a room from which no health reaches the exit. */
export const UNREACHABLE = 2n ** 63n - 1n;
/** A room that cannot be crossed. */
export const WALL = -(2 ** 31);
/** The largest cap. */
export const MAX_CAP = 2 ** 31 - 1;

/** An error from the library. `status` is its DUNGEON_ERR_ value: 8 means no route. */
export class DungeonError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.name = "DungeonError";
    this.status = status;
  }
}

const ERR_OVERFLOW = 4;
const ERR_NO_MEMORY = 5;
const ERR_INVALID = 6;
const ERR_BAD_MOVES = 9;

const PAGE = 65536;
// The size of the largest array that the library can address.
const MAX_BYTES = 2 ** 31 - 1;
// The argument buffer holds a dungeon_grid at offset 0, then the answer, the rooms and the output.
const ANSWER = 32;
const ROOMS = 64;

/**
 * Instantiates the WebAssembly module, and returns the library's functions. Needs and health are
 * BigInts, because a Number would round values above 2^53.
 * @param {Wasm} wasm
 */
export async function load(wasm) {
  // For bytes, the result holds the instance. For a compiled module, it is the instance.
  const made = await WebAssembly.instantiate(/** @type {BufferSource} */ (wasm));
  const { exports } = made.instance ?? made;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const library = /** @type {Record<string, (...args: (number | bigint)[]) => number>} */ (exports);
  // The address and size of the argument buffer. Growing the memory detaches every typed array
  // over it, so each use creates a new one.
  let buffer = 0;
  let bufferSize = 0;
  // Whether a grid is being copied into the buffer. A getter in that grid can run any code.
  let isCopying = false;

  /**
   * Makes the argument buffer at least `size` bytes long.
   * @param {number} size
   */
  function reserve(size) {
    if (size <= bufferSize) return;
    if (buffer + bufferSize === memory.buffer.byteLength) {
      grow(size - bufferSize);
    } else {
      // The library has allocated pages after the buffer, so the buffer must move, and its old
      // pages leak. Doubling keeps the total leak smaller than the new buffer.
      try {
        buffer = grow(Math.max(size, 2 * bufferSize));
      } catch {
        buffer = grow(size);
      }
    }
    bufferSize = memory.buffer.byteLength - buffer;
  }

  /**
   * Grows the memory by at least `size` bytes, and returns the address of the new bytes.
   * @param {number} size
   */
  function grow(size) {
    return memory.grow(Math.ceil(size / PAGE)) * PAGE;
  }

  /**
   * Reads a NUL-terminated ASCII string. Some test environments have no decoder for text.
   * @param {number} address
   */
  function readString(address) {
    const bytes = new Uint8Array(memory.buffer, address >>> 0);
    const length = bytes.indexOf(0);
    let text = "";
    // A call takes a limited number of arguments.
    for (let start = 0; start < length; start += 4096) {
      text += String.fromCharCode(...bytes.subarray(start, Math.min(start + 4096, length)));
    }
    return text;
  }

  /**
   * Copies `length` 64-bit values out of the memory.
   * @param {number} address
   * @param {number} length
   */
  function readInt64s(address, length) {
    return new BigInt64Array(memory.buffer, address, length).slice();
  }

  function readAnswer() {
    return new DataView(memory.buffer).getBigInt64(buffer + ANSWER, true);
  }

  /**
   * Throws a DungeonError unless `status` is DUNGEON_OK.
   * @param {number} status
   */
  function check(status) {
    if (status === 0) return;
    throw new DungeonError(status, readString(library.dungeon_status_message(status)));
  }

  /**
   * Copies the grid into the argument buffer, and reserves space for the output after it. Returns
   * the grid's size and the output's address.
   * @param {Grid} grid
   * @param {number} cap
   * @param {(rows: number, cols: number) => number} outputBytes
   */
  function writeGrid(grid, cap, outputBytes) {
    if (isCopying) {
      throw new TypeError("A getter in a grid must not call the dungeon that is reading that grid.");
    }
    const { rows, cols } = checkedSize(grid);
    const output = ROOMS + Math.ceil((rows * cols) / 2) * 8;
    if (Math.max(4 * rows * cols, outputBytes(rows, cols)) > MAX_BYTES) throw tooLarge(rows, cols);
    try {
      reserve(output + outputBytes(rows, cols));
    } catch {
      throw tooLarge(rows, cols);
    }

    const cells = new Int32Array(memory.buffer, buffer + ROOMS, rows * cols);
    isCopying = true;
    try {
      if ("cells" in grid) {
        copyRooms(grid.cells, cells, 0, rows * cols, cols);
      } else {
        for (let r = 0; r < rows; r++) copyRooms(grid[r], cells, r * cols, cols, cols);
      }
    } finally {
      isCopying = false;
    }
    new Int32Array(memory.buffer, buffer, 7).set([buffer + ROOMS, rows, cols, cols, 1, cap, 0]);
    return { rows, cols, output: buffer + output };
  }

  return {
    /**
     * Returns the least starting health.
     * @param {Grid} grid
     * @param {Options} [options]
     */
    minHp(grid, options) {
      writeGrid(grid, checkedCap(options), () => 0);
      check(library.dungeon_solve(buffer, buffer + ANSWER));
      return readAnswer();
    },

    /**
     * Returns the least starting health, and a best route as letters R and D.
     * @param {Grid} grid
     * @param {Options} [options]
     */
    route(grid, options) {
      const cap = checkedCap(options);
      const { rows, cols, output } = writeGrid(grid, cap, (rows, cols) => rows + cols);
      check(library.dungeon_route(buffer, output, rows + cols, buffer + ANSWER));
      return { minHp: readAnswer(), moves: readString(output) };
    },

    /**
     * Returns every room's need, row by row. A room with no way to the exit has UNREACHABLE.
     * @param {Grid} grid
     * @param {Options} [options]
     * @returns {BigInt64Array}
     */
    table(grid, options) {
      const cap = checkedCap(options);
      const { rows, cols, output } = writeGrid(grid, cap, (rows, cols) => 8 * rows * cols);
      check(library.dungeon_table(buffer, output, rows * cols));
      return readInt64s(output, rows * cols);
    },

    /**
     * Plays a route, and returns `rows + cols` values: `startHp`, and then the knight's health
     * after each room. The values are 0 from the room that kills him onwards.
     * @param {Grid} grid
     * @param {string} moves The letters R and D, in either case.
     * @param {number | bigint} startHp
     * @param {Options} [options]
     * @returns {BigInt64Array}
     */
    routeHealth(grid, moves, startHp, options) {
      const cap = checkedCap(options);
      const start = checkedStart(startHp, cap);
      const letters = checkedMoves(moves, checkedSize(grid));
      const length = letters.length + 2;
      const { output } = writeGrid(grid, cap, () => 8 * length + letters.length);
      const input = output + 8 * length;
      new Uint8Array(memory.buffer, input).set(letters);
      const status = library.dungeon_route_health(buffer, input, letters.length, start, output, length);
      if (status === ERR_OVERFLOW) throw startTooLarge(start);
      check(status);
      return readInt64s(output, length);
    },

    /**
     * Returns the most health with which the knight can enter each room, row by row. A room that
     * he cannot reach alive has 0.
     * @param {Grid} grid
     * @param {number | bigint} startHp
     * @param {Options} [options]
     * @returns {BigInt64Array}
     */
    healthTable(grid, startHp, options) {
      const cap = checkedCap(options);
      const start = checkedStart(startHp, cap);
      const { rows, cols, output } = writeGrid(grid, cap, (rows, cols) => 8 * rows * cols);
      const status = library.dungeon_health_table(buffer, start, output, rows * cols, 0);
      if (status === ERR_OVERFLOW) throw startTooLarge(start);
      check(status);
      return readInt64s(output, rows * cols);
    },
  };
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isInt32(value) {
  return typeof value === "number" && value === (value | 0);
}

/**
 * Describes a value for an error message, with its type if that is not obvious.
 * @param {unknown} value
 */
function describe(value) {
  if (typeof value === "string") {
    return `the string ${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value)}`;
  }
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return String(value);
}

/**
 * Returns the cap in `options` as a Number, or throws. The cap is not a plain argument, because `map`
 * and `Array.from` would pass each grid's index in its place.
 * @param {Options} [options]
 */
function checkedCap(options = {}) {
  const form = "The last argument must be an object such as { maxHp: 100 }";
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    const hint = "To solve a list of grids, write grids.map((grid) => dungeon.minHp(grid))";
    throw new TypeError(`${form}, not ${describe(options)}. ${hint}.`);
  }
  const unknown = Object.keys(options).find((key) => key !== "maxHp");
  if (unknown !== undefined) throw new TypeError(`${form}, but it has the key ${JSON.stringify(unknown)}.`);

  const { maxHp = 0 } = options;
  const cap = typeof maxHp === "bigint" ? Number(maxHp) : maxHp;
  if (isInt32(cap) && cap >= 0) return cap;
  throw new RangeError(`maxHp must be from 1 to ${MAX_CAP}, or 0 for no cap, not ${describe(maxHp)}.`);
}

/**
 * @param {number} rows
 * @param {number} cols
 */
function tooLarge(rows, cols) {
  const message = `A grid of ${rows} x ${cols} rooms is too large for the WebAssembly memory.`;
  return new DungeonError(ERR_NO_MEMORY, message);
}

/**
 * Returns the starting health as a BigInt that fits in 64 bits, or throws.
 * @param {number | bigint} startHp
 * @param {number} cap
 */
function checkedStart(startHp, cap) {
  if (typeof startHp !== "bigint" && !Number.isInteger(startHp)) {
    throw new RangeError(`startHp must be a whole number, not ${describe(startHp)}.`);
  }
  const start = BigInt(startHp);
  if (start < 1n) throw new DungeonError(ERR_INVALID, `startHp must be at least 1, not ${start}.`);
  if (cap !== 0 && start > cap) {
    throw new DungeonError(ERR_INVALID, `startHp is ${start}, which is above the cap of ${cap}.`);
  }
  if (start !== BigInt.asIntN(64, start)) throw startTooLarge(start);
  return start;
}

/** @param {bigint} start */
function startTooLarge(start) {
  return new DungeonError(ERR_OVERFLOW, `startHp is ${start}, so health could overflow 64 bits.`);
}

/**
 * Returns the moves as bytes, or throws if they do not lead from the entrance to the exit.
 * @param {string} moves
 * @param {{rows: number, cols: number}} size
 */
function checkedMoves(moves, { rows, cols }) {
  if (typeof moves !== "string") {
    throw new TypeError(`The moves must be a string of R and D, not ${describe(moves)}.`);
  }
  const stray = /[^RDrd]/u.exec(moves);
  if (stray) {
    const cause = `moves[${stray.index}] is ${JSON.stringify(stray[0])}`;
    throw new DungeonError(ERR_BAD_MOVES, `The moves must be R and D, but ${cause}.`);
  }
  const rights = moves.replace(/D/gi, "").length;
  const downs = moves.length - rights;
  // An empty grid is left for the library to report.
  if (rows * cols > 0 && (rights !== cols - 1 || downs !== rows - 1)) {
    const expected = `a ${rows} x ${cols} grid takes ${cols - 1} and ${rows - 1}`;
    throw new DungeonError(ERR_BAD_MOVES, `The moves have ${rights} R and ${downs} D, but ${expected}.`);
  }
  return Uint8Array.from(moves, (letter) => letter.charCodeAt(0));
}

/**
 * Returns the grid's size, or throws if the grid is ragged or has the wrong number of cells.
 * @param {Grid} grid
 */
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
 * Copies `count` rooms into `cells` at index `start`, and checks each one. `Int32Array.set` would
 * silently wrap or truncate a value that does not fit, and read a hole as 0.
 * @param {ArrayLike<unknown>} rooms
 * @param {Int32Array} cells
 * @param {number} start
 * @param {number} count
 * @param {number} cols
 */
function copyRooms(rooms, cells, start, count, cols) {
  if (rooms instanceof Int32Array && rooms.length === count) return cells.set(rooms, start);
  for (let i = 0; i < count; i++) {
    const room = rooms[i];
    if (!isInt32(room)) {
      const where = `row ${Math.floor((start + i) / cols)}, column ${(start + i) % cols}`;
      throw new RangeError(`A room must be a 32-bit integer, not ${describe(room)}, at ${where}.`);
    }
    cells[start + i] = room;
  }
}
