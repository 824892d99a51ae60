// The dungeon library in Node and in browsers. Copy this file, and dungeon.wasm from `make wasm`.
// @ts-check

/**
 * Rows of 32-bit integers, or all the rooms row by row. The second is much the faster.
 * @typedef {readonly ArrayLike<number>[] | {cells: Int32Array, rows: number, cols: number}} Grid
 */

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
 * round those above 2^53.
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
    // If the library has grown the memory since, the space cannot be extended, and starts afresh.
    const isLast = space + spaceSize === memory.buffer.byteLength;
    const pages = Math.ceil((isLast ? size - spaceSize : Math.max(size, 2 * spaceSize)) / PAGE);
    const start = memory.grow(pages) * PAGE;
    [space, spaceSize] = isLast ? [space, spaceSize + pages * PAGE] : [start, pages * PAGE];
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
    const { rows, cols } = "cells" in grid ? grid : { rows: grid.length, cols: grid[0]?.length ?? 0 };
    for (const size of [rows, cols, maxHp]) {
      if (size !== (size | 0) || size < 0) throw new RangeError(`${size} is not a size or a cap.`);
    }
    const output = ROOMS + Math.ceil((rows * cols) / 2) * 8;
    reserve(output + outputSize(rows, cols));
    const cells = new Int32Array(memory.buffer, space + ROOMS, rows * cols);
    if (!("cells" in grid)) {
      for (let r = 0; r < rows; r++) copyRow(grid[r], cells.subarray(r * cols, (r + 1) * cols));
    } else if (grid.cells.length === cells.length) {
      copyRow(grid.cells, cells);
    } else {
      throw new RangeError("There must be rows * cols cells.");
    }
    new Int32Array(memory.buffer, space, 7).set([space + ROOMS, rows, cols, cols, 1, maxHp, 0]);
    return { rows, cols, output: space + output };
  }

  return {
    /** The least starting health. @param {Grid} grid */
    minHp(grid, maxHp = 0) {
      place(grid, maxHp, () => 0);
      return finish(library.dungeon_solve(space, space + ANSWER));
    },

    /** The least starting health, and a best route as letters R and D. @param {Grid} grid */
    route(grid, maxHp = 0) {
      const { rows, cols, output } = place(grid, maxHp, (rows, cols) => rows + cols);
      const minHp = finish(library.dungeon_route(space, output, rows + cols, space + ANSWER));
      return { minHp, moves: text(output) };
    },

    /** Every room's need, row by row, or UNREACHABLE. @param {Grid} grid */
    table(grid, maxHp = 0) {
      const { rows, cols, output } = place(grid, maxHp, (rows, cols) => 8 * rows * cols);
      finish(library.dungeon_table(space, output, rows * cols));
      return new BigInt64Array(memory.buffer, output, rows * cols).slice();
    },
  };
}

/**
 * An Int32Array would silently wrap or truncate what does not fit, and read a hole as 0.
 * @param {ArrayLike<number> | undefined} row @param {Int32Array} to
 */
function copyRow(row, to) {
  if (row?.length !== to.length) throw new RangeError("The rows must be equally long.");
  if (row instanceof Int32Array) return to.set(row);
  for (let c = 0; c < to.length; c++) {
    const room = row[c];
    if (room !== (room | 0)) throw new RangeError(`A room must be a 32-bit integer, not ${room}.`);
    to[c] = room;
  }
}
