//! What the scores of past hunts add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::scores::Score;
use crate::content::Place;
use crate::game::hunt::Hunter;
use crate::sort;
use crate::text::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub won: usize,
    pub played: usize,
}

impl Tally {
    fn of<'a>(scores: impl Iterator<Item = &'a Score>) -> Self {
        scores.fold(Self::default(), |Self { won, played }, score| Self {
            won: won + usize::from(score.won),
            played: played + 1,
        })
    }
}

pub(crate) struct Totals {
    pub hunts: Tally,
    pub best_score: u32,
    /// The wins since the last loss.
    pub streak: usize,
    pub longest_streak: usize,
    pub by_hunter: Vec<(Hunter, Tally)>,
    /// Of the hunts that came to each.
    pub by_place: Vec<(Place, Tally)>,
    /// The deadliest first.
    pub killers: Vec<(String, usize)>,
}

impl Totals {
    /// `scores` are in the order in which their hunts ended.
    pub fn of(scores: &[Score]) -> Self {
        let streaks = || scores.split(|score| !score.won).map(<[_]>::len);
        let as_hunter = |&hunter: &Hunter| {
            let is_theirs = |it: &&Score| it.hunter.as_deref() == Some(hunter.name());
            (hunter, Tally::of(scores.iter().filter(is_theirs)))
        };
        let through = |&place: &Place| {
            let came = |it: &&Score| it.places.iter().any(|name| name == place.name());
            (place, Tally::of(scores.iter().filter(came)))
        };
        let mut killers = BTreeMap::new();
        for killer in scores.iter().filter_map(killer) {
            *killers.entry(killer.to_owned()).or_default() += 1;
        }
        let mut killers = Vec::from_iter(killers);
        sort::by_key(&mut killers, |&(_, deaths)| Reverse(deaths));
        Self {
            hunts: Tally::of(scores.iter()),
            best_score: scores.iter().map(|score| score.score).max().unwrap_or(0),
            streak: streaks().next_back().unwrap_or(0),
            longest_streak: streaks().max().unwrap_or(0),
            by_hunter: Hunter::ALL.iter().map(as_hunter).collect(),
            by_place: Place::ALL.iter().map(through).collect(),
            killers,
        }
    }
}

/// Every release has stored a death as words, such as "Trampled by a ram".
fn killer(score: &Score) -> Option<&str> {
    let (_, with_article) = score.cause.split_once(" by ")?;
    Some(with_article.split_once(' ').map_or(with_article, |(_, name)| name))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn score((hunter, cause, place): (&str, &str, &str)) -> Score {
        let score = json!({
            "date": "2031-01-01", "seed": "1", "score": cause.len(), "depth": 1, "turns": 1,
            "won": cause == "Escaped", "cause": cause, "replay": "run", "hunter": hunter,
            "rank": 0, "places": [place],
        });
        serde_json::from_value(score).unwrap()
    }

    #[test]
    fn hunts_are_counted_by_hunter_place_killer_and_streak() {
        let hunts = [
            ("tracker", "Bitten by an adder", "warrens"),
            ("mason", "Escaped", "warrens"),
            ("mason", "Escaped", "brickworks"),
            ("mason", "Trampled by a ram", "warrens"),
            ("tracker", "Abandoned", "brickworks"),
            ("tracker", "Brought down by a ram", "brickworks"),
            ("tracker", "Escaped", "brickworks"),
        ];
        let totals = Totals::of(&hunts.map(score));
        assert_eq!(totals.hunts, Tally { won: 3, played: 7 });
        assert_eq!((totals.streak, totals.longest_streak, totals.best_score), (1, 2, 21));
        assert!(totals.by_hunter.contains(&(Hunter::Mason, Tally { won: 2, played: 3 })));
        assert!(totals.by_place.contains(&(Place::Warrens, Tally { won: 1, played: 3 })));
        assert_eq!(totals.killers, [("ram".into(), 2), ("adder".into(), 1)]);
    }
}
