//! Reading the gauges of format 1, which recorded them in the words that the panel had then.

use crate::game::run::Upgrade;
use crate::text::Named;

/// The term for a pair such as `charges` and `3 of 5`, `dash` and `ready`, or `item2` and `decoy`.
pub(super) fn term(label: &str, words: &str) -> String {
    let numbers: Vec<_> =
        words.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    match (label, &numbers[..]) {
        // "0, +1 in 12"
        ("charges", [_, _, turns]) => format!("refill {turns}"),
        ("item1", _) => format!("item 0 {words}"),
        ("item2", _) => format!("item 1 {words}"),
        ("mind", _) => format!("mind {words}"),
        // "ready"
        (_, []) => format!("{label} 0"),
        _ => format!("{label} {}", numbers.join(" ")),
    }
}

pub(super) fn upgrade(title: &str) -> Option<Upgrade> {
    Upgrade::ALL.iter().copied().find(|it| it.title() == title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wording_of_format_1_is_understood() {
        let worded = [
            ("charges", "3 of 8", "charges 3 8"),
            ("charges", "0, +1 in 12", "refill 12"),
            ("horn", "costs 2", "horn 2"),
            ("flips", "0", "flips 0"),
            ("par", "16", "par 16"),
            ("dash", "ready", "dash 0"),
            ("shove", "in 3", "shove 3"),
            ("snared", "1 turn", "snared 1"),
            ("smoke", "5 turns", "smoke 5"),
            ("warden", "in 180", "warden 180"),
            ("item2", "swap", "item 1 swap"),
            ("mind", "cunning", "mind cunning"),
        ];
        for (label, words, expected) in worded {
            assert_eq!(term(label, words), expected);
        }
        let titles = "Stout Heart,Deep Quiver,Long Echo,Deep Breath,Fleet Foot,Leap,Heavy Hand,\
            Piercing Bolt,Barbed Bolt,Soft Step,Keen Nose,Momentum,Spined Coat";
        assert!(titles.split(',').all(|title| upgrade(title).is_some()));
    }
}
