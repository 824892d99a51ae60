//! Slow and plain solvers that share no code with the library.

const NEVER: i64 = i64::MAX;

pub struct Dungeon {
    pub rooms: Vec<Vec<i32>>,
    /// 0 for none.
    pub cap: i32,
}

impl Dungeon {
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

    /// The full-table recurrence, in i128.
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
                if next != NEVER.into() && next <= most && need <= most {
                    table[r][c] = need.try_into().unwrap();
                }
            }
        }
        table
    }

    /// Plays the game forwards.
    pub fn survives(&self, route: &[u8], mut health: i64) -> bool {
        let most = if self.cap > 0 { self.cap.into() } else { i64::MAX };
        let (mut r, mut c) = (0, 0);
        health <= most
            && [0].iter().chain(route).all(|step| {
                r += usize::from(*step == b'D');
                c += usize::from(*step == b'R');
                health = (health + i64::from(self.rooms[r][c])).min(most);
                health >= 1
            })
    }

    /// The least health that survives `route`: under a small cap by trying each, else by bisection.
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

    /// The answer, by playing every route.
    pub fn search(&self) -> i64 {
        let (rows, cols) = self.shape();
        let len = rows + cols - 2;
        (0..1u32 << len)
            .filter(|downs| downs.count_ones() as usize == rows - 1)
            .map(|downs| (0..len).map(|i| b"RD"[downs as usize >> i & 1]).collect::<Vec<u8>>())
            .map(|route| self.least_health(&route))
            .min()
            .unwrap()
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
