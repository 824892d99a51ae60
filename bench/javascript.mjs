// wasm.mjs WASM: times the JavaScript module against a plain loop. The time includes copying the
// rooms.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { load } from "../js/dungeon.js";

const [rows, cols] = [1000, 1000];
const cells = Int32Array.from({ length: rows * cols }, () => Math.floor(Math.random() * 1100) - 1000);
const dungeon = await load(readFileSync(process.argv[2]));

function rollingRow() {
  const row = new Int32Array(cols).fill(2 ** 31 - 1);
  row[cols - 1] = 1;
  for (let r = rows - 1; r >= 0; r--) {
    for (let c = cols - 1, need = 2 ** 31 - 1; c >= 0; c--) {
      row[c] = need = Math.max(1, Math.min(row[c], need) - cells[r * cols + c]);
    }
  }
  return row[0];
}

const runners = [rollingRow, () => Number(dungeon.minHp({ cells, rows, cols }))];
const [expected, best] = [rollingRow(), [Infinity, Infinity]];
for (let round = 0; round < 600; round++) {
  const start = performance.now();
  if (runners[round % 2]() !== expected) throw new Error("The answers differ.");
  best[round % 2] = Math.min(best[round % 2], performance.now() - start);
}
console.log(`${cpus()[0].model}, Node ${process.version}: ${(best[0] / best[1]).toFixed(1)} times the loop`);
