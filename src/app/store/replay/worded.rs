//! Reading the gauges of format 1, which recorded them in the words that the panel had then.

use super::terms;
use crate::game::Gauge;
use crate::game::run::Upgrade;
use crate::text::Named;

/// From pairs such as `charges` and `3 of 5`, `dash` and `ready`, or `item2` and `decoy`.
pub(super) fn gauge(label: &str, words: &str) -> Option<Gauge> {
    let numbers: Vec<_> =
        words.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    terms::gauge(&match (label, &numbers[..]) {
        // "0, +1 in 12"
        ("charges", [_, _, turns]) => format!("refill {turns}"),
        ("item1", _) => format!("item 0 {words}"),
        ("item2", _) => format!("item 1 {words}"),
        ("mind", _) => format!("mind {words}"),
        // "ready"
        (_, []) => format!("{label} 0"),
        _ => format!("{label} {}", numbers.join(" ")),
    })
}

pub(super) fn upgrade(title: &str) -> Option<Gauge> {
    Upgrade::ALL.iter().copied().find(|it| it.title() == title).map(Gauge::Upgrade)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Item;
    use crate::pursuit::Mind;

    #[test]
    fn every_wording_of_format_1_is_understood() {
        let worded = [
            ("charges", "3 of 8", Gauge::Charges { held: 3, most: 8 }),
            ("charges", "0, +1 in 12", Gauge::Refill(12)),
            ("horn", "costs 2", Gauge::Horn { cost: 2 }),
            ("flips", "0", Gauge::Flips { left: 0 }),
            ("par", "16", Gauge::Par { turns: 16 }),
            ("dash", "ready", Gauge::Dash(0)),
            ("shove", "in 3", Gauge::Shove(3)),
            ("snared", "1 turn", Gauge::Snared(1)),
            ("smoke", "5 turns", Gauge::Smoke(5)),
            ("warden", "in 180", Gauge::Warden(180)),
            ("item2", "swap", Gauge::Item(1, Item::Swap)),
            ("mind", "cunning", Gauge::Mind(Some(Mind::Cunning))),
        ];
        for (label, words, expected) in worded {
            assert_eq!(gauge(label, words), Some(expected));
        }
        let titles = "Stout Heart,Deep Quiver,Long Echo,Deep Breath,Fleet Foot,Leap,Heavy Hand,\
            Piercing Bolt,Barbed Bolt,Soft Step,Keen Nose,Momentum,Spined Coat";
        assert!(titles.split(',').all(|title| upgrade(title).is_some()));
    }
}
