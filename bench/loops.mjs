// The loops that a JavaScript user would write instead. They check nothing.
//
// Which way of taking a minimum is fastest depends on the job and the size. So each loop is written
// as a template, and compiled once for each way, as if it had been pasted.

export const BLOCKED = 2 ** 29;

const ways = [
  { min: (a, b) => `Math.min(${a}, ${b})`, max: (a, b) => `Math.max(${a}, ${b})` },
  { min: (a, b) => `(${a} < ${b} ? ${a} : ${b})`, max: (a, b) => `(${a} > ${b} ? ${a} : ${b})` },
  {
    min: (a, b) => `(${b} + ((${a} - ${b}) & ((${a} - ${b}) >> 31)))`,
    max: (a, b) => `(${a} - ((${a} - ${b}) & ((${a} - ${b}) >> 31)))`,
  },
];

// A loop may choose between two neighbours in one way, and limit the result in another.
const forms = ways.flatMap((choose) => ways.map((limit) => ({ choose, limit })));

const needOf = ({ choose, limit }, below, isGame) => `
  const below = ${below}, rest = (${choose.min("need", "below")} - room) | 0;
  need = ${limit.max("rest", 1)};
  ${isGame ? gameRule(limit) : ""}`;

const gameRule = (limit) =>
  limit === ways[2]
    ? `need += (${BLOCKED} - need) & (((maxHp - need) >> 31) | -(room === wall));`
    : `if (room === wall || need > maxHp) need = ${BLOCKED};`;

const eachRoom = (order, grid, beforeRow, body) => `
  for (let r = ${order === "up" ? "rows - 1; r >= 0; r--" : "0; r < rows; r++"}) {
    const base = r * cols, line = ${grid.line};
    ${beforeRow}
    for (let c = ${order === "up" ? "cols - 1; c >= 0; c--" : "0; c < cols; c++"}) {
      const room = ${grid.room};
      ${body}
    }
  }`;

const rollingRow = (form, grid, isGame) => `
  for (let c = 0; c < cols; c++) scratch[c] = ${BLOCKED};
  scratch[cols - 1] = 1;
  ${eachRoom("up", grid, `let need = ${BLOCKED};`, `${needOf(form, "scratch[c]", isGame)} scratch[c] = need;`)}`;

// `needs` has one more row, under the grid.
const fillTable = (form, grid) => `
  for (let c = 0; c < cols; c++) needs[rows * cols + c] = ${BLOCKED};
  needs[rows * cols + cols - 1] = 1;
  ${eachRoom("up", grid, `let need = ${BLOCKED};`, `${needOf(form, "needs[base + cols + c]")} needs[base + c] = need;`)}`;

const sweepHealth = ({ choose }, grid, record) => `
  for (let c = 0; c < cols; c++) scratch[c] = 0;
  scratch[0] = startHp;
  ${eachRoom("down", grid, "let health = 0;", `
    const above = scratch[c], entering = ${choose.max("health", "above")};
    ${record}
    scratch[c] = health = entering > 0 && entering + room > 0 ? (entering + room) | 0 : 0;`)}`;

// Each job's code, which returns the number that the benchmark compares.
const jobs = {
  minHp: (form, grid, isGame) => `${rollingRow(form, grid, isGame)} return scratch[0];`,
  batch: (form, grid, isGame) => `
    const answers = new Int32Array(cells.length / (rows * cols));
    for (let k = 0; k < answers.length; k++) {
      const start = k * rows * cols;
      ${rollingRow(form, { line: "cells", room: "line[start + base + c]" }, isGame)}
      answers[k] = scratch[0];
    }
    return answers[answers.length - 1];`,
  route: (form, grid) => `
    const needs = scratch;
    ${fillTable(form, grid)}
    let moves = "";
    for (let r = 0, c = 0; r + c < rows + cols - 2; ) {
      const here = r * cols + c;
      if (c === cols - 1 || needs[here + cols] < needs[here + 1]) (moves += "D"), r++;
      else (moves += "R"), c++;
    }
    return needs[0] + moves.length;`,
  table: (form, grid) => `const needs = new Int32Array((rows + 1) * cols); ${fillTable(form, grid)} return needs[1];`,
  healthTable: (form, grid) => `
    const table = new Int32Array(rows * cols);
    ${sweepHealth(form, grid, "table[base + c] = entering;")}
    return table[rows * cols - 1];`,
  exitHp: (form, grid) => `${sweepHealth(form, grid, "")} return scratch[cols - 1];`,
  routeMinHp: ({ choose }) => `
    let change = cells[0], lowest = change;
    for (let i = 0, at = 0; i < moves.length; i++) {
      at += 1 + (-(moves.charCodeAt(i) === 68) & (cols - 1));
      change += cells[at];
      lowest = ${choose.min("lowest", "change")};
    }
    return Math.max(1, 1 - lowest);`,
};

/** Returns each form of a job's loop. Its scratch memory is reused, so that allocation is not timed. */
export function loopsFor(job, hasRows, { maxHp, wall } = {}, startHp) {
  const [size, grid] = hasRows
    ? ["const rows = grid.length, cols = grid[0].length;", { line: "grid[r]", room: "line[c]" }]
    : ["const { cells, rows, cols } = grid;", { line: "cells", room: "line[base + c]" }];
  const bodies = new Set(forms.map((form) => jobs[job](form, grid, wall !== undefined)));
  return [...bodies].map((body) => {
    const create = Function("scratch", "maxHp", "wall", "startHp", `return (grid, moves) => { ${size} { ${body} } };`);
    return create(new Int32Array(1 << 21), maxHp, wall, startHp);
  });
}
