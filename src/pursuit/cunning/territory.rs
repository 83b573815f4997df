//! The tiles that the evader reaches before its pursuers: what both sides fight over.

/// Leads are capped and summed a chunk at a time, so that 16 bits hold them.
const CHUNK: usize = 256;
const LEAD_CAP: i16 = 255;

const SLACK_WEIGHT: i32 = 440;
const FAR_SLACK_WEIGHT: i32 = 160;
const LAST_STAND_WEIGHT: i32 = 210;

/// A tile's *lead* is how many steps sooner the evader gets there than a pursuer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Territory {
    /// The leads over the nearer pursuer, summed: the Cover heuristic, weighted by how firmly each
    /// tile is held.
    pub slack: i32,
    /// The same over the further pursuer, which tells a pincer from a queue.
    pub far_slack: i32,
    /// When the pursuers reach the last tile that the evader can get to unharmed: TrailMax.
    pub last_stand: i32,
}

impl Territory {
    /// From each actor's steps to every tile. `head_start` is 1 if the evader is to move.
    ///
    /// This is the search's inner loop. With no branch and no overflow check, the compiler runs it
    /// eight tiles at a time.
    pub fn of([first, second]: [&[i16]; 2], evader: &[i16], head_start: i16) -> Self {
        let mut whole = Self::default();
        let pursuers = first.chunks(CHUNK).zip(second.chunks(CHUNK));
        for ((first, second), evader) in pursuers.zip(evader.chunks(CHUNK)) {
            let mut slack = 0u16;
            let mut far_slack = 0u16;
            let mut last_stand = 0;
            for ((&first, &second), &evader) in first.iter().zip(second).zip(evader) {
                let near = first.min(second);
                let far = first.max(second);
                let lead = |pursuer: i16| {
                    pursuer.wrapping_sub(evader).wrapping_add(head_start).clamp(0, LEAD_CAP) as u16
                };
                slack = slack.wrapping_add(lead(near));
                far_slack = far_slack.wrapping_add(lead(far));
                last_stand = last_stand.max(if lead(near) > 1 { near } else { 0 });
            }
            whole.slack += i32::from(slack);
            whole.far_slack += i32::from(far_slack);
            whole.last_stand = whole.last_stand.max(last_stand.into());
        }
        whole
    }

    /// What it is worth to the evader. A chase lasts as long as its ground is wide, so the sums
    /// count by their square roots.
    pub fn worth(self) -> i32 {
        // The root is taken in sixteenths, so that a small change still counts.
        let side = |weight: i32, area: i32| weight * (area * 16 * 16).isqrt() / 16;
        side(SLACK_WEIGHT, self.slack)
            + side(FAR_SLACK_WEIGHT, self.far_slack)
            + LAST_STAND_WEIGHT * self.last_stand
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a corridor, with the pursuers to move.
    fn territory(length: i16, pursuers: [i16; 2], evader: i16) -> Territory {
        let from = |source: i16| Vec::from_iter((0..length).map(|tile| (tile - source).abs()));
        Territory::of([&from(pursuers[0]), &from(pursuers[1])], &from(evader), 0)
    }

    #[test]
    fn a_pincer_leaves_only_the_ground_between() {
        let expected = Territory { slack: 1 + 3 + 1, far_slack: 7 * 3, last_stand: 3 };
        assert_eq!(territory(7, [0, 6], 3), expected);
    }

    #[test]
    fn sums_pass_sixteen_bits_in_a_long_corridor() {
        assert_eq!(territory(2000, [0, 0], 1000).slack, 127 * 128 + (2000 - 628) * 255);
    }
}
