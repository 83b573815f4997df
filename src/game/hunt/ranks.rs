//! The ranks of the hunt. Each adds one rule to those of the ranks below it.

use super::HuntTable;

pub(crate) const TOP_RANK: u32 = RANKS.len() as u32;

pub(super) struct Rank {
    rule: &'static str,
    pub adjust: fn(&mut HuntTable),
}

pub(super) const RANKS: [Rank; 10] = [
    Rank { rule: "More monsters have traits.", adjust: |table| table.trait_odds += 60 },
    Rank {
        rule: "The warden comes eight turns sooner.",
        adjust: |table| table.patience = table.patience.map(|it| it - 8),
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
        adjust: |table| table.menace = table.menace.map(|it| it + 100),
    },
    Rank { rule: "Flips last a turn less.", adjust: |table| table.rules.flip_turns = Some(4) },
    Rank {
        rule: "New monsters come in larger bands.",
        adjust: |table| {
            for band in &mut table.bands {
                band.size += 1;
            }
        },
    },
    Rank {
        rule: "The stairs no longer refill your charges.",
        adjust: |table| table.floor_charges = 0,
    },
    Rank { rule: "The rival must be caught once more.", adjust: |table| table.rival_lives += 1 },
    Rank {
        rule: "Your shove and your dash rest two turns longer.",
        adjust: |HuntTable { rules, .. }| {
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
