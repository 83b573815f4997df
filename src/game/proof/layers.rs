//! The exact search goes through the positions in layers, by the soonest turn on which each could
//! win. How the layers have grown tells early whether the rest can be got through.

/// Past this many layers ahead, the positions may well have run out.
const HORIZON: u32 = 10;

/// The work that the latest layers have taken.
#[derive(Default)]
pub(super) struct Layers {
    turn: u32,
    /// The layer in hand is the last.
    work: [u64; 3],
}

impl Layers {
    pub fn note(&mut self, turn: u32, work: u64) {
        if turn > self.turn {
            self.turn = turn;
            self.work = [self.work[1], self.work[2], 0];
        }
        self.work[2] += work;
    }

    /// A low guess at the work of all the layers before `turn`. It takes their growth to die away
    /// fast, since a guess that is too high would cost a proof.
    pub fn work_before(&self, turn: u32) -> u64 {
        let [oldest, older, latest] = self.work.map(|it| it.max(1) as f64);
        let mut growth = (older / oldest).max(latest / older);
        let mut layer = older.max(latest);
        let mut total = 0.0;
        for _ in 0..turn.saturating_sub(self.turn + 1).min(HORIZON) {
            growth = growth.min(growth.sqrt());
            layer *= growth;
            total += layer;
        }
        total as u64
    }
}
