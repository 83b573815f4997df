//! The player, moved by one of the monsters' minds. It knows only what the player does.

use std::fmt;

use super::view::Believed;
use super::{Command, TablesWanted};
use crate::content::{Pace, Stance};
use crate::game::rules::Monster;
use crate::grid::Dir;
use crate::pursuit::{Chase, Matchup, Mind, Order};
use crate::sort;
use crate::text::Named;

/// What the player does while a game runs by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Conduct {
    #[default]
    Stand,
    /// From the nearest one or two chasers.
    Evade(Mind),
    /// After the nearest evader.
    Hunt(Mind),
}

impl Conduct {
    pub fn all() -> Vec<Self> {
        let by_each_mind = |conduct: fn(Mind) -> Self| Mind::ALL.iter().copied().map(conduct);
        [Self::Stand]
            .into_iter()
            .chain(by_each_mind(Self::Evade))
            .chain(by_each_mind(Self::Hunt))
            .collect()
    }

    /// The next command, or else the table that must be solved first. The rules may yet refuse it.
    pub(super) fn command<'a>(
        self,
        believed: impl FnOnce() -> Believed<'a>,
    ) -> Result<Command, TablesWanted> {
        let (mind, stance) = match self {
            Self::Stand => return Ok(Command::Wait),
            Self::Evade(mind) => (mind, Stance::Chase),
            Self::Hunt(mind) => (mind, Stance::Evade),
        };
        let Believed { world, minds, is_explored } = believed();
        let me = world.player().at;
        let mind = if is_explored { mind } else { mind.min(Mind::Cunning) };
        let matters = |it: &&Monster| {
            it.stance == stance
                && if stance == Stance::Chase { it.kind.walks() } else { it.is_prey() }
        };
        let mut others: Vec<_> = world.monsters().all().filter(matters).collect();
        let steps = minds.distance(&[me]);
        sort::by_key(&mut others, |it| steps.get(it.at).unwrap_or(u32::MAX));
        let Some(&nearest) = others.first() else { return Ok(Command::Wait) };

        let (order, phase) = nearest.tempo_of_player(world.schedule().now());
        let is_paired = |it: &&&Monster| {
            stance == Stance::Chase && order == Order::EVEN && it.kind.species().pace == Pace::Even
        };
        let places =
            Vec::from_iter([nearest].iter().chain(others.get(1).filter(is_paired)).map(|it| it.at));
        let table = Matchup::of(order, places.len()).filter(|_| mind == Mind::Perfect);
        if let Some(table) = table.filter(|&it| !world.tables().is_ready(it)) {
            return Err(TablesWanted { tables: world.tables().clone(), matchups: vec![table] });
        }
        let alone = [me];
        let is_free = |at| world.is_vacant(at);
        let chase =
            |hunters, prey| Chase::new(hunters, prey).in_order(order, phase).only_onto(&is_free);
        let to = match stance {
            Stance::Chase => minds.flee(mind, chase(&places, me)),
            Stance::Evade => minds.hunt(mind, chase(&alone, nearest.at)).map(|it| it[0]),
        };
        Ok(Dir::between(me, to.unwrap_or(me)).map_or(Command::Wait, Command::Step))
    }
}

impl fmt::Display for Conduct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stand => f.write_str("stand still"),
            Self::Evade(mind) => write!(f, "evade by the {mind} mind"),
            Self::Hunt(mind) => write!(f, "hunt by the {mind} mind"),
        }
    }
}
