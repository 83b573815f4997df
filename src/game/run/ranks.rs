//! The ranks of the hunt. Each adds one rule to those of the ranks below it.

use super::table::{Floors, Pools, RunTable};

pub(crate) const TOP_RANK: u32 = RANKS.len() as u32;

pub(super) struct Rank {
    rule: &'static str,
    pub adjust: fn(&mut RunTable),
}

pub(super) const RANKS: [Rank; 10] = [
    Rank { rule: "More monsters have traits.", adjust: |table| pools(table).trait_odds += 25 },
    Rank {
        rule: "The warden comes eight turns sooner.",
        adjust: |table| pools(table).patience -= 8,
    },
    Rank {
        rule: "You hold four charges, not five.",
        adjust: |table| {
            table.rules.max_charges = Some(4);
            table.charges = 4;
        },
    },
    Rank {
        rule: "Every floor starts with more monsters.",
        adjust: |table| pools(table).menace += 140,
    },
    Rank { rule: "Flips last a turn less.", adjust: |table| table.rules.flip_turns = Some(4) },
    Rank {
        rule: "New monsters come in more often.",
        adjust: |table| pools(table).reinforcement -= 2,
    },
    Rank {
        rule: "The stairs no longer refill your charges.",
        adjust: |table| table.floor_charges = 0,
    },
    Rank {
        rule: "The rival must be caught once more.",
        adjust: |table| {
            for (_, lives) in &mut pools(table).rivals {
                *lives += 1;
            }
        },
    },
    Rank {
        rule: "Your shove and your dash rest two turns longer.",
        adjust: |RunTable { rules, .. }| {
            rules.shove_cooldown += 2;
            rules.dash_cooldown = rules.dash_cooldown.map(|turns| turns + 2);
        },
    },
    Rank { rule: "You have two hearts fewer.", adjust: |table| table.hearts -= 2 },
];

/// The rule that a rank adds. Rank 0 adds none.
pub(crate) fn rule_of_rank(rank: u32) -> Option<&'static str> {
    Some(RANKS.get(rank.checked_sub(1)? as usize)?.rule)
}

fn pools(table: &mut RunTable) -> &mut Pools {
    match &mut table.floors {
        Floors::Drawn(pools) => pools,
        Floors::Fixed(_) => unreachable!("only the hunt has ranks"),
    }
}
