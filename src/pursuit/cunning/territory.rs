//! The tiles that the prey reaches before any pursuer: what both sides fight over.

/// Three measures of the prey's territory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Territory {
    /// Its size: the Cover heuristic.
    pub area: i32,
    /// The prey's lead over the pursuers, summed over its tiles.
    pub slack: i32,
    /// When the pursuers reach the last of it: TrailMax, a lower bound on the chase.
    pub last_stand: i32,
}

impl Territory {
    /// From each actor's distance to every tile, at equal speed and with the pursuers to move.
    /// It is one pass over three arrays, which the compiler runs eight tiles at a time.
    pub fn of(first: &[i16], second: &[i16], prey: &[i16]) -> Self {
        let mut whole = Self::default();
        // Sums over short chunks fit in 16 bits.
        for ((first, second), prey) in
            first.chunks(128).zip(second.chunks(128)).zip(prey.chunks(128))
        {
            let (mut area, mut slack, mut last_stand) = (0i16, 0i16, 0i16);
            for ((&first, &second), &prey) in first.iter().zip(second).zip(prey) {
                let pursuer = first.min(second);
                let lead = pursuer.wrapping_sub(prey).clamp(0, 255);
                area = area.wrapping_add(i16::from(lead > 0));
                slack = slack.wrapping_add(lead);
                last_stand = last_stand.max(if lead > 0 { pursuer } else { 0 });
            }
            whole.area += i32::from(area);
            whole.slack += i32::from(slack);
            whole.last_stand = whole.last_stand.max(last_stand.into());
        }
        whole
    }
}
