//! Slow, simple solvers that share no code with the library.

use std::{prelude::v1::*, vec};

const NEVER: i64 = i64::MAX;
const WALL: i32 = i32::MIN;

pub struct Plain {
    pub rooms: Vec<Vec<i32>>,
    /// The cap, or 0 for none.
    pub cap: i32,
}

impl Plain {
    pub fn shape(&self) -> (usize, usize) {
        (self.rooms.len(), self.rooms[0].len())
    }

    pub fn exit_edges(&self) -> (Vec<i64>, Vec<i64>) {
        let (rows, cols) = self.shape();
        ([vec![NEVER; cols - 1], vec![1]].concat(), vec![NEVER; rows])
    }

    pub fn table(&self) -> Vec<Vec<i64>> {
        let (below, right) = self.exit_edges();
        self.table_within(&below, &right)
    }

    /// Computes the need table for the given edges, in i128.
    pub fn table_within(&self, below: &[i64], right: &[i64]) -> Vec<Vec<i64>> {
        let (rows, cols) = self.shape();
        let most = if self.cap > 0 { i128::from(self.cap) } else { i128::MAX };
        let mut table = vec![vec![NEVER; cols]; rows];
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                let down = if r + 1 < rows { table[r + 1][c] } else { below[c] };
                let across = if c + 1 < cols { table[r][c + 1] } else { right[r] };
                let next = i128::from(down.min(across));
                let need = (next - i128::from(self.rooms[r][c])).max(1);
                let is_open = self.rooms[r][c] != WALL && next != NEVER.into();
                if is_open && next <= most && need <= most {
                    table[r][c] = need.try_into().unwrap();
                }
            }
        }
        table
    }

    /// Returns the answer to the original puzzle, which has no cap and no walls.
    pub fn puzzle_answer(&self) -> i64 {
        let (mut below, _) = self.exit_edges();
        for row in self.rooms.iter().rev() {
            let mut need = NEVER;
            for (below, &room) in below.iter_mut().zip(row).rev() {
                need = (need.min(*below) - i64::from(room)).max(1);
                *below = need;
            }
        }
        below[0]
    }

    /// Returns the health after a room, or 0 if the knight is dead.
    fn leave(&self, r: usize, c: usize, entering: i64) -> i64 {
        let most = if self.cap > 0 { self.cap.into() } else { i128::MAX };
        let sum = i128::from(entering) + i128::from(self.rooms[r][c]);
        let is_alive = entering > 0 && self.rooms[r][c] != WALL;
        if is_alive { sum.clamp(0, most).try_into().unwrap() } else { 0 }
    }

    /// Plays the route, and returns `start` followed by the health after each room.
    pub fn play(&self, route: &[u8], start: i64) -> Vec<i64> {
        let (mut r, mut c, mut health) = (0, 0, vec![start]);
        for step in [0].iter().chain(route) {
            r += usize::from(*step == b'D');
            c += usize::from(*step == b'R');
            health.push(self.leave(r, c, health[health.len() - 1]));
        }
        health
    }

    fn survives(&self, route: &[u8], start: i64) -> bool {
        self.play(route, start).last() != Some(&0)
    }

    /// Returns the most health on leaving the exit, and on entering each room.
    pub fn health_table(&self, start: i64) -> (i64, Vec<Vec<i64>>) {
        let (rows, cols) = self.shape();
        let mut table = vec![vec![start; cols]; rows];
        for (r, c) in (1..rows * cols).map(|i| (i / cols, i % cols)) {
            let above = if r > 0 { self.leave(r - 1, c, table[r - 1][c]) } else { 0 };
            let left = if c > 0 { self.leave(r, c - 1, table[r][c - 1]) } else { 0 };
            table[r][c] = above.max(left);
        }
        (self.leave(rows - 1, cols - 1, table[rows - 1][cols - 1]), table)
    }

    /// Marks the rooms that are on a survivable route, by playing every route.
    pub fn survivable_rooms(&self, start: i64) -> Vec<bool> {
        let (rows, cols) = self.shape();
        let mut marks = vec![false; rows * cols];
        for route in self.every_route().filter(|route| self.survives(route, start)) {
            let mut room = 0;
            marks[0] = true;
            for step in route {
                room += if step == b'D' { cols } else { 1 };
                marks[room] = true;
            }
        }
        marks
    }

    /// Finds the least health that survives `route`: by linear search under a small cap, and
    /// otherwise by binary search.
    pub fn least_health(&self, route: &[u8]) -> i64 {
        if (1..=64).contains(&self.cap) {
            return (1..=self.cap.into())
                .find(|&health| self.survives(route, health))
                .unwrap_or(NEVER);
        }
        let (mut dies, mut lives) = (0, if self.cap > 0 { self.cap.into() } else { 1 << 60 });
        if !self.survives(route, lives) {
            return NEVER;
        }
        while lives - dies > 1 {
            let health = (dies + lives) / 2;
            *(if self.survives(route, health) { &mut lives } else { &mut dies }) = health;
        }
        lives
    }

    /// Finds the answer by playing every route.
    pub fn search(&self) -> i64 {
        self.every_route().map(|route| self.least_health(&route)).min().unwrap()
    }

    fn every_route(&self) -> impl Iterator<Item = Vec<u8>> {
        let (rows, cols) = self.shape();
        let len = rows + cols - 2;
        (0..1u32 << len)
            .filter(move |downs| downs.count_ones() as usize == rows - 1)
            .map(move |downs| (0..len).map(|i| b"RD"[downs as usize >> i & 1]).collect())
    }
}

/// Follows the smaller need, and goes right on a tie.
pub fn route(table: &[Vec<i64>]) -> Vec<u8> {
    let need =
        |r: usize, c: usize| table.get(r).and_then(|row| row.get(c)).copied().unwrap_or(NEVER);
    let (mut r, mut c) = (0, 0);
    let step = |_| {
        let goes_right = need(r, c + 1) <= need(r + 1, c);
        *(if goes_right { &mut c } else { &mut r }) += 1;
        if goes_right { b'R' } else { b'D' }
    };
    (2..table.len() + table[0].len()).map(step).collect()
}
