// Checks the type declarations of the installed package. .ci/npm-package.sh compiles and runs this.
import { DungeonError, load, MAX_CAP, UNREACHABLE, WALL } from "dungeon";
import type { Dungeon, Grid } from "dungeon";

const dungeon: Dungeon = await load();
const grid: Grid = { cells: Int32Array.of(0, WALL, -3, 0), rows: 2, cols: 2 };

const route: { minHp: bigint; moves: string } = dungeon.route(grid, { maxHp: MAX_CAP });
const along: BigInt64Array = dungeon.routeHealth(grid, route.moves, route.minHp, { maxHp: MAX_CAP });
const health: BigInt64Array = dungeon.healthTable(grid, 4);
const answers: bigint[] = [grid].map((each) => dungeon.minHp(each));

const results = [along.at(-1), health[3], answers[0], dungeon.table(grid)[1] === UNREACHABLE];
if (results.join() !== "1,1,4,true") throw new Error(`Wrong results: ${results}`);

const tiles = { cells: Int8Array.of(0, -128, -3, 0), rows: 2, cols: 2 };
const more: bigint[] = [
  dungeon.tryMinHp(tiles, { maxHp: 100, wall: -128 }),
  dungeon.routeMinHp({ ...tiles, cells: [0, -Infinity, -3, 0] }, "DR"),
  dungeon.exitHp(tiles, 7),
  ...dungeon.batch([grid, tiles]),
  ...dungeon.batch(tiles),
];
if (more.join() !== "4,4,4,4,4,4") throw new Error(`Wrong results: ${more}`);

export function wrongUses(error: DungeonError): void {
  // @ts-expect-error An answer is a BigInt.
  const answer: number = dungeon.minHp(grid);
  // @ts-expect-error The cap goes in an object.
  dungeon.minHp(grid, 100);
  // @ts-expect-error A wall is a Number.
  dungeon.minHp(grid, { wall: -128n });
  // @ts-expect-error The start is required.
  dungeon.healthTable(grid);
  // @ts-expect-error A status is a number.
  const status: string = error.status;
}
