// JavaScript bindings for dungeon.wasm, for Node and for browsers.
//
// This file has no imports, so it can be copied into a project with dungeon.wasm from `make wasm`.
// For Node, name the copy dungeon.mjs, unless your package.json says "type": "module".
// @ts-check

/**
 * Rooms row by row in one array. A typed array of integers is much faster than a plain array.
 * @typedef {{cells: ArrayLike<number>, rows: number, cols: number}} FlatGrid
 */

/**
 * A grid: either an array of rows, or all the rooms in one array.
 * @typedef {readonly ArrayLike<number>[] | FlatGrid} Grid
 */

/**
 * The last argument of every method. `maxHp` is the cap on health, or 0 for none. A room that holds
 * the value of `wall` is a wall, as well as one that holds WALL or -Infinity.
 * @typedef {{maxHp?: number | bigint, wall?: number}} Options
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
export const UNREACHABLE = 9223372036854775807n; // A bundler may turn ** into Math.pow.
/** A room that cannot be crossed. It does not fit in an Int8Array or an Int16Array. */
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

const OK = 0;
const ERR_OVERFLOW = 4;
const ERR_NO_MEMORY = 5;
const ERR_INVALID = 6;
const ERR_NO_ROUTE = 8;
const ERR_BAD_MOVES = 9;

const PAGE = 65536;
// The size of the largest array that the library can address.
const MAX_BYTES = 2 ** 31 - 1;
// The argument buffer holds a dungeon_grid at offset 0, then the answer, the rooms and the output.
const ANSWER = 32;
const ROOMS = 64;

// A loop copies fewer rooms than this faster than a call of `set` does.
const MIN_ROOMS_TO_SET = 24;
// The number of letters that become a string at once. A call takes a limited number of arguments.
const LETTERS_PER_CALL = 4096;

/**
 * The size of each grid, and the number of grids.
 * @typedef {{rows: number, cols: number, count: number}} Size
 */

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
  // The address and size of the argument buffer.
  let buffer = 0;
  let bufferSize = 0;
  // Creating a typed array takes longer than solving a small grid, so these are kept.
  let bytes = new Uint8Array(0);
  let int32s = new Int32Array(0);
  let int64s = new BigInt64Array(0);
  // Whether a grid is being copied into the buffer. A getter in that grid can run any code.
  let isCopying = false;

  /** Renews the typed arrays if the memory has grown, which leaves them empty. */
  function renewViews() {
    if (bytes.length !== 0) return;
    bytes = new Uint8Array(memory.buffer);
    int32s = new Int32Array(memory.buffer);
    int64s = new BigInt64Array(memory.buffer);
  }

  /**
   * Grows the argument buffer to at least `size` bytes.
   * @param {number} size
   */
  function growBuffer(size) {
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
   * Makes space for `rooms` rooms, and for the output after them. Returns the output's address.
   * @param {Size} size
   * @param {number} rooms
   * @param {number} outputBytes
   */
  function reserve(size, rooms, outputBytes) {
    if (isCopying) {
      throw new TypeError("A getter in a grid must not call the dungeon that is reading that grid.");
    }
    if (4 * rooms > MAX_BYTES || outputBytes > MAX_BYTES) throw tooLarge(size);
    const offset = ROOMS + 4 * (rooms + (rooms & 1));
    if (offset + outputBytes > bufferSize) {
      try {
        growBuffer(offset + outputBytes);
      } catch {
        throw tooLarge(size);
      }
    }
    renewViews();
    return buffer + offset;
  }

  /**
   * Copies the grids into the argument buffer. Returns the address of the space for the output.
   * @template Grids
   * @param {(grids: Grids, size: Size, cells: Int32Array, first: number) => void} copy
   * @param {Grids} grids
   * @param {Size} size
   * @param {number} wall
   * @param {number} outputBytes
   * @param {number} rooms The number of rooms that `copy` writes.
   */
  function write(copy, grids, size, wall, outputBytes, rooms = size.count * size.rows * size.cols) {
    const output = reserve(size, rooms, outputBytes);
    isCopying = true;
    try {
      copy(grids, size, int32s, (buffer + ROOMS) >>> 2);
    } finally {
      isCopying = false;
    }
    if (wall !== WALL) library.dungeon_js_replace_walls(buffer + ROOMS, rooms, wall);
    return output;
  }

  /**
   * Writes the rooms on a route as a dungeon_grid of one row. Returns the address of the space for
   * the output, which is followed by the moves along that row, all R.
   * @param {Grid} grid
   * @param {string} moves
   * @param {number} cap
   * @param {number} wall
   * @param {number} outputBytes
   */
  function writeRoute(grid, moves, cap, wall, outputBytes) {
    const size = checkedSize(grid);
    const { rows, cols } = size;
    // An empty grid is left for the library to report.
    const rooms = rows * cols === 0 ? 0 : rows + cols - 1;
    if (rooms > 0 && moves.length !== rooms - 1) throw badMoves(moves, size);
    const output = write(copyRoute, { grid, moves }, size, wall, outputBytes + moves.length, rooms);
    bytes.fill(0x52, output + outputBytes, output + outputBytes + moves.length);
    const fields = [buffer + ROOMS, 1, rooms, rooms, 1, cap, 0];
    for (let i = 0; i < fields.length; i++) int32s[(buffer >>> 2) + i] = fields[i];
    return output;
  }

  /**
   * Reads ASCII text. Some test environments have no decoder for it.
   * @param {number} address
   * @param {number} end
   */
  function readString(address, end) {
    let text = "";
    let i = address;
    for (; i + LETTERS_PER_CALL <= end; i += LETTERS_PER_CALL) {
      text += String.fromCharCode(...bytes.subarray(i, i + LETTERS_PER_CALL));
    }
    // A short text is much faster without `subarray`.
    for (const b = bytes; i < end; i += 8) {
      const eight = String.fromCharCode(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5], b[i + 6], b[i + 7]);
      text += eight.slice(0, end - i);
    }
    return text;
  }

  /**
   * Copies `length` 64-bit values out of the memory.
   * @param {number} address
   * @param {number} length
   */
  function readInt64s(address, length) {
    return int64s.slice(address >>> 3, (address >>> 3) + length);
  }

  function readAnswer() {
    return int64s[(buffer + ANSWER) >>> 3];
  }

  /**
   * Throws a DungeonError unless the status of a call is OK. The call may have grown the memory.
   * @param {number} status
   * @param {bigint} [start] The starting health, if the call took one.
   */
  function check(status, start) {
    renewViews();
    if (status === OK) return;
    if (status === ERR_OVERFLOW && start !== undefined) throw startTooLarge(start);
    const message = library.dungeon_status_message(status) >>> 0;
    throw new DungeonError(status, readString(message, bytes.indexOf(0, message)));
  }

  /**
   * Finds the answer, and returns the status.
   * @param {Grid} grid
   * @param {Options} [options]
   */
  function solve(grid, options) {
    const { cap, wall } = checkedOptions(options);
    const size = checkedSize(grid);
    write(copyGrid, grid, size, wall, 0);
    return library.dungeon_solve_flat(buffer + ROOMS, size.rows, size.cols, cap, buffer + ANSWER);
  }

  /**
   * Fills the health table, and makes the health at the exit the answer. Returns the table's place.
   * @param {Grid} grid
   * @param {number | bigint} startHp
   * @param {Options} [options]
   */
  function fillHealthTable(grid, startHp, options) {
    const { cap, wall } = checkedOptions(options);
    const start = checkedStart(startHp, cap);
    const size = checkedSize(grid);
    const { rows, cols } = size;
    const length = rows * cols;
    const output = write(copyGrid, grid, size, wall, 8 * length);
    const [cells, exitHp] = [buffer + ROOMS, buffer + ANSWER];
    check(library.dungeon_health_table_flat(cells, rows, cols, cap, start, output, length, exitHp), start);
    return { output, length };
  }

  return {
    /**
     * Returns the least starting health.
     * @param {Grid} grid
     * @param {Options} [options]
     */
    minHp(grid, options) {
      check(solve(grid, options));
      return readAnswer();
    },

    /**
     * Returns the least starting health, or UNREACHABLE if there is no route.
     * @param {Grid} grid
     * @param {Options} [options]
     * @returns {bigint}
     */
    tryMinHp(grid, options) {
      const status = solve(grid, options);
      if (status === ERR_NO_ROUTE) return UNREACHABLE;
      check(status);
      return readAnswer();
    },

    /**
     * Returns the least starting health, or UNREACHABLE, for each of many grids of one shape.
     * @param {readonly Grid[] | FlatGrid} grids An array of grids, or whole grids back to back.
     * @param {Options} [options]
     * @returns {BigInt64Array}
     */
    batch(grids, options) {
      const { cap, wall } = checkedOptions(options);
      const size = checkedBatchSize(grids);
      const { rows, cols, count } = size;
      const output = write(copyBatch, grids, size, wall, 8 * count);
      check(library.dungeon_solve_batch_flat(buffer + ROOMS, rows, cols, cap, count, output));
      return readInt64s(output, count);
    },

    /**
     * Returns the least starting health, and a best route as letters R and D.
     * @param {Grid} grid
     * @param {Options} [options]
     */
    route(grid, options) {
      const { cap, wall } = checkedOptions(options);
      const size = checkedSize(grid);
      const { rows, cols } = size;
      const output = write(copyGrid, grid, size, wall, rows + cols);
      check(library.dungeon_route_flat(buffer + ROOMS, rows, cols, cap, output, rows + cols, buffer + ANSWER));
      return { minHp: readAnswer(), moves: readString(output, output + rows + cols - 2) };
    },

    /**
     * Returns every room's need, row by row. A room with no way to the exit has UNREACHABLE.
     * @param {Grid} grid
     * @param {Options} [options]
     * @returns {BigInt64Array}
     */
    table(grid, options) {
      const { cap, wall } = checkedOptions(options);
      const size = checkedSize(grid);
      const { rows, cols } = size;
      const output = write(copyGrid, grid, size, wall, 8 * rows * cols);
      check(library.dungeon_table_flat(buffer + ROOMS, rows, cols, cap, output, rows * cols));
      return readInt64s(output, rows * cols);
    },

    /**
     * Returns the least starting health for your own route. Reads only the rooms on it.
     * @param {Grid} grid
     * @param {string} moves The letters R and D, in either case.
     * @param {Options} [options]
     */
    routeMinHp(grid, moves, options) {
      const { cap, wall } = checkedOptions(options);
      const { length } = checkedMoves(moves);
      const letters = writeRoute(grid, moves, cap, wall, 0);
      check(library.dungeon_route_min_hp(buffer, letters, length, buffer + ANSWER));
      return readAnswer();
    },

    /**
     * Plays a route, and returns `rows + cols` values: `startHp`, and then the knight's health
     * after each room. The values are 0 from the room that kills him onwards. Reads only the rooms
     * on the route.
     * @param {Grid} grid
     * @param {string} moves The letters R and D, in either case.
     * @param {number | bigint} startHp
     * @param {Options} [options]
     * @returns {BigInt64Array}
     */
    routeHealth(grid, moves, startHp, options) {
      const { cap, wall } = checkedOptions(options);
      const start = checkedStart(startHp, cap);
      const length = checkedMoves(moves).length + 2;
      const output = writeRoute(grid, moves, cap, wall, 8 * length);
      const letters = output + 8 * length;
      check(library.dungeon_route_health(buffer, letters, moves.length, start, output, length), start);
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
      const { output, length } = fillHealthTable(grid, startHp, options);
      return readInt64s(output, length);
    },

    /**
     * Returns the most health on leaving the exit by any route, or 0 if no route is survivable.
     * @param {Grid} grid
     * @param {number | bigint} startHp
     * @param {Options} [options]
     */
    exitHp(grid, startHp, options) {
      fillHealthTable(grid, startHp, options);
      return readAnswer();
    },
  };
}

// Checking the arguments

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

const NO_OPTIONS = { cap: 0, wall: WALL };

/**
 * Returns the cap and the wall as Numbers, or throws. The cap is not a plain argument, because `map`
 * and `Array.from` would pass each grid's index in its place.
 * @param {Options} [options]
 */
function checkedOptions(options) {
  if (options === undefined) return NO_OPTIONS;
  const form = "The last argument must be an object such as { maxHp: 100 }";
  if (options?.constructor !== Object && Object.prototype.toString.call(options) !== "[object Object]") {
    const hint = "To solve a list of grids, write dungeon.batch(grids)";
    throw new TypeError(`${form}, not ${describe(options)}. ${hint}.`);
  }
  for (const key in options) {
    if (key !== "maxHp" && key !== "wall" && Object.keys(options).includes(key)) {
      throw new TypeError(`${form}, but it has the key ${JSON.stringify(key)}.`);
    }
  }

  const { maxHp = 0, wall = WALL } = options;
  const cap = typeof maxHp === "bigint" ? Number(maxHp) : maxHp;
  if (!isInt32(cap) || cap < 0) {
    throw new RangeError(`maxHp must be from 1 to ${MAX_CAP}, or 0 for no cap, not ${describe(maxHp)}.`);
  }
  if (!isInt32(wall)) throw new RangeError(`wall must be a 32-bit integer, not ${describe(wall)}.`);
  return { cap, wall };
}

/** @param {Size} size */
function tooLarge({ rows, cols, count }) {
  const grids = count === 1 ? "A grid" : `A batch of ${count} grids`;
  const message = `${grids} of ${rows} x ${cols} rooms is too large for the WebAssembly memory.`;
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

/** @param {string} moves */
function checkedMoves(moves) {
  if (typeof moves === "string") return moves;
  throw new TypeError(`The moves must be a string of R and D, not ${describe(moves)}.`);
}

/**
 * Returns the error for moves that do not lead from the entrance to the exit.
 * @param {string} moves
 * @param {Size} size
 */
function badMoves(moves, { rows, cols }) {
  const stray = /[^RDrd]/u.exec(moves);
  if (stray) {
    const cause = `moves[${stray.index}] is ${JSON.stringify(stray[0])}`;
    return new DungeonError(ERR_BAD_MOVES, `The moves must be R and D, but ${cause}.`);
  }
  const rights = moves.replace(/D/gi, "").length;
  const found = `${rights} R and ${moves.length - rights} D`;
  const expected = `a ${rows} x ${cols} grid takes ${cols - 1} and ${rows - 1}`;
  return new DungeonError(ERR_BAD_MOVES, `The moves have ${found}, but ${expected}.`);
}

/**
 * @param {number} rows
 * @param {number} cols
 */
function checkSides(rows, cols) {
  if (isInt32(rows) && isInt32(cols) && rows >= 0 && cols >= 0) return;
  const sides = `${describe(rows)} and ${describe(cols)}`;
  throw new RangeError(`A grid's rows and cols must be whole numbers, not ${sides}.`);
}

/**
 * Returns the grid's size, or throws if the grid is ragged or has the wrong number of cells.
 * @param {Grid} grid
 * @returns {Size}
 */
function checkedSize(grid) {
  if (typeof grid !== "object" || grid === null) {
    throw new TypeError(`A grid must be an array of rows, not ${describe(grid)}.`);
  }
  if ("cells" in grid) {
    const { cells, rows, cols } = grid;
    checkSides(rows, cols);
    if (cells?.length === rows * cols) return { rows, cols, count: 1 };
    throw new RangeError(`There must be rows * cols cells: ${rows * cols}, not ${cells?.length}.`);
  }
  const rows = grid.length;
  const cols = grid[0]?.length ?? 0;
  checkSides(rows, cols);
  for (let r = 0; r < rows; r++) {
    const row = grid[r];
    if (typeof row !== "object" || row?.length === undefined) {
      throw new RangeError(`Row ${r} must be an array, not ${describe(row)}.`);
    }
    if (row.length !== cols) {
      throw new RangeError(`The rows must be equally long: row ${r} has ${row.length}, not ${cols}.`);
    }
  }
  return { rows, cols, count: 1 };
}

/**
 * Returns the size of a batch, or throws unless it holds whole grids of one shape.
 * @param {readonly Grid[] | FlatGrid} grids
 * @returns {Size}
 */
function checkedBatchSize(grids) {
  if (typeof grids === "object" && grids !== null && "cells" in grids) {
    const { cells, rows, cols } = grids;
    checkSides(rows, cols);
    // An empty grid is left for the library to report.
    const count = rows * cols === 0 && cells?.length === 0 ? 1 : cells?.length / (rows * cols);
    if (Number.isInteger(count)) return { rows, cols, count };
    throw new RangeError(`There are ${cells?.length} cells, which are not whole grids of ${rows} x ${cols}.`);
  }
  if (!Array.isArray(grids)) {
    throw new TypeError(`A batch must be an array of grids, or { cells, rows, cols }, not ${describe(grids)}.`);
  }
  const { rows, cols } = checkedSize(grids.length > 0 ? grids[0] : []);
  for (let k = 1; k < grids.length; k++) {
    const other = checkedSize(grids[k]);
    if (other.rows !== rows || other.cols !== cols) {
      const shapes = `grid ${k} is ${other.rows} x ${other.cols}, not ${rows} x ${cols}`;
      throw new RangeError(`The grids must have one shape: ${shapes}.`);
    }
  }
  return { rows, cols, count: grids.length };
}

// Copying the rooms. In each function, `first` is the index in `cells` of the call's first room.

/**
 * Returns the room for a value that is not a 32-bit integer, or throws.
 * @param {unknown} value
 * @param {number} index The number of rooms before it, row by row.
 * @param {Size} size
 */
function otherRoom(value, index, { rows, cols, count }) {
  if (value === -Infinity) return WALL;
  const grid = count > 1 ? `grid ${Math.floor(index / (rows * cols))}, ` : "";
  const where = `${grid}row ${Math.floor(index / cols) % rows}, column ${index % cols}`;
  throw new RangeError(`A room must be a 32-bit integer or -Infinity, not ${describe(value)}, at ${where}.`);
}

/**
 * Returns true for a typed array in which every value is a valid room.
 * @param {ArrayLike<number>} rooms
 */
function alwaysFits(rooms) {
  return (
    rooms instanceof Int32Array ||
    rooms instanceof Int8Array ||
    rooms instanceof Int16Array ||
    rooms instanceof Uint8Array ||
    rooms instanceof Uint16Array ||
    rooms instanceof Uint8ClampedArray
  );
}

/**
 * Copies `length` rooms, which have `before` rooms before them. For most arrays, `set` would silently
 * wrap or truncate a value that does not fit, and read a hole as 0.
 * @param {ArrayLike<number>} rooms
 * @param {number} length
 * @param {number} before
 * @param {Size} size
 * @param {Int32Array} cells
 * @param {number} first
 */
function copyRooms(rooms, length, before, size, cells, first) {
  const start = first + before;
  if (length >= MIN_ROOMS_TO_SET && !Array.isArray(rooms) && alwaysFits(rooms) && rooms.length === length) {
    return cells.set(rooms, start);
  }
  let i = 0;
  // Four rooms in each pass take half as long. The second loop goes on from any unusual value.
  for (; i + 3 < length; i += 4) {
    const a = rooms[i], b = rooms[i + 1], c = rooms[i + 2], d = rooms[i + 3];
    if (!(isInt32(a) && isInt32(b) && isInt32(c) && isInt32(d))) break;
    cells[start + i] = a;
    cells[start + i + 1] = b;
    cells[start + i + 2] = c;
    cells[start + i + 3] = d;
  }
  for (; i < length; i++) {
    const room = rooms[i];
    cells[start + i] = isInt32(room) ? room : otherRoom(room, before + i, size);
  }
}

/**
 * @param {Grid} grid
 * @param {Size} size
 * @param {Int32Array} cells
 * @param {number} first
 * @param {number} before The number of rooms in the earlier grids of a batch.
 */
function copyGrid(grid, size, cells, first, before = 0) {
  const { rows, cols } = size;
  if ("cells" in grid) return copyRooms(grid.cells, rows * cols, before, size, cells, first);
  for (let r = 0; r < rows; r++) copyRooms(grid[r], cols, before + r * cols, size, cells, first);
}

/**
 * @param {readonly Grid[] | FlatGrid} grids
 * @param {Size} size
 * @param {Int32Array} cells
 * @param {number} first
 */
function copyBatch(grids, size, cells, first) {
  const rooms = size.rows * size.cols;
  if ("cells" in grids) return copyRooms(grids.cells, size.count * rooms, 0, size, cells, first);
  for (let k = 0; k < size.count; k++) copyGrid(grids[k], size, cells, first, k * rooms);
}

/**
 * Copies the rooms on a route in their order, and throws if the moves leave the grid.
 * @param {{grid: Grid, moves: string}} route
 * @param {Size} size
 * @param {Int32Array} cells
 * @param {number} first
 */
function copyRoute({ grid, moves }, size, cells, first) {
  const { rows, cols } = size;
  if (rows * cols === 0) return;
  const flat = "cells" in grid ? grid.cells : undefined;
  for (let i = 0, row = 0; ; i++) {
    const col = i - row;
    if (row >= rows || col >= cols) throw badMoves(moves, size);
    const room = flat ? flat[row * cols + col] : /** @type {number[][]} */ (grid)[row][col];
    cells[first + i] = isInt32(room) ? room : otherRoom(room, row * cols + col, size);
    if (i === moves.length) return;
    // The moves are unpredictable, so there is no branch on which of "d" and "r" this is.
    const lowercase = moves.charCodeAt(i) | 0x20;
    const down = +(lowercase === 0x64);
    if ((down | +(lowercase === 0x72)) === 0) throw badMoves(moves, size);
    row += down;
  }
}
