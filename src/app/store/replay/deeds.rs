//! What a recording needs to be played again under the rules: how it began, and each deed in words.

use serde::{Deserialize, Serialize};

use crate::app::store::names::{Name, restore_any};
use crate::content::{Breed, Terrain};
use crate::game::{Command, Deed, Flips, ModeView, MonsterId, Options, Outset, Scene};
use crate::grid::{Dir, Pos};
use crate::map::read::MapFile;
use crate::map::{Draft, Map, write};
use crate::pursuit::Mind;
use crate::text::{Named, excerpt};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Setup {
    name: String,
    /// In the typed format.
    map: String,
    seed: String,
    stance: Option<Name>,
    mind: Option<Name>,
    monsters: Option<usize>,
    fog: bool,
}

impl Setup {
    pub fn of(Outset { map, name, options }: &Outset) -> Self {
        Self {
            name: name.clone(),
            map: write::typed(&Draft { header: map.header.clone(), tiles: map.tiles() }),
            seed: options.seed.to_string(),
            stance: options.stance.map(Name::of),
            mind: options.mind.map(Name::of),
            monsters: options.monsters,
            fog: options.fog,
        }
    }

    pub fn restore(&self) -> Option<Outset> {
        let options = Options {
            seed: self.seed.parse().ok()?,
            stance: restore_any(&self.stance).ok()?,
            mind: restore_any(&self.mind).ok()?,
            monsters: self.monsters,
            fog: self.fog,
        };
        let map = MapFile::typed(&self.map).read(1).ok()?.map;
        Some(Outset { map, name: excerpt(&self.name, 100), options })
    }
}

/// For a recording that has no setup. Without fog, its first scene shows nearly all of one.
pub(super) fn outset_seen_in(scene: &Scene) -> Option<Outset> {
    if scene.mode != ModeView::Map || scene.knowledge.sight.is_some() {
        return None;
    }
    let terrain = scene.knowledge.terrain.map(|known| known.unwrap_or(Terrain::Wall));
    let mut map = Map { finds: scene.finds.clone(), ..Map::bare(terrain, scene.player.at) };
    map.monsters.extend(scene.monsters.iter().map(|it| {
        (Breed { kind: it.kind, traits: it.traits, stance: Some(it.stance), mind: it.mind }, it.at)
    }));
    map.header.hearts = Some(scene.player.hearts);
    map.header.flips = if let Flips::Left(left) = scene.gear.flips { Some(left) } else { None };
    // A recording may say anything, so the map goes through the reader's checks.
    let options = Options { monsters: Some(0), ..Options::default() };
    Setup::of(&Outset { map, name: scene.title.clone(), options }).restore()
}

pub(in crate::app::store) fn in_words(deed: Deed) -> String {
    let command = match deed {
        Deed::Command(command) => command,
        Deed::FlipOne(id) => return format!("flip {}", id.0),
        Deed::Mind(id, mind) => {
            let who = id.map_or("all".into(), |id| id.0.to_string());
            let mind = mind.map_or("own", Named::name);
            return format!("mind {who} {mind}");
        }
    };
    match command {
        Command::Step(dir) => format!("step {dir}"),
        Command::Wait => "wait".into(),
        Command::Flip => "toggle".into(),
        Command::Fire(at) => format!("fire {} {}", at.x, at.y),
        Command::Dash(dir) => format!("dash {dir}"),
        Command::Use(slot, None) => format!("use {slot}"),
        Command::Use(slot, Some(at)) => format!("use {slot} {} {}", at.x, at.y),
        Command::Take => "take".into(),
        Command::GiveUp => "give-up".into(),
        Command::Choose(index) => format!("choose {index}"),
    }
}

pub(in crate::app::store) fn parse(words: &str) -> Option<Deed> {
    let place = |x: &str, y: &str| Some(Pos::new(x.parse().ok()?, y.parse().ok()?));
    let id = |word: &str| word.parse().ok().map(MonsterId);
    Some(Deed::Command(match words.split(' ').collect::<Vec<_>>()[..] {
        ["step", dir] => Command::Step(Dir::named(dir).ok()?),
        ["wait"] => Command::Wait,
        ["toggle"] => Command::Flip,
        ["fire", x, y] => Command::Fire(place(x, y)?),
        ["dash", dir] => Command::Dash(Dir::named(dir).ok()?),
        ["use", slot] => Command::Use(slot.parse().ok()?, None),
        ["use", slot, x, y] => Command::Use(slot.parse().ok()?, Some(place(x, y)?)),
        ["take"] => Command::Take,
        ["give-up"] => Command::GiveUp,
        ["choose", index] => Command::Choose(index.parse().ok()?),
        ["flip", who] => return id(who).map(Deed::FlipOne),
        ["mind", who, mind] => {
            let who = if who == "all" { None } else { Some(id(who)?) };
            let mind = if mind == "own" { None } else { Some(Mind::named(mind).ok()?) };
            return Some(Deed::Mind(who, mind));
        }
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_deed_is_read_back_from_its_words() {
        let at = Pos::new(12, 3);
        let id = MonsterId(7);
        let commands = [
            Command::Step(Dir::NW),
            Command::Wait,
            Command::Flip,
            Command::Fire(at),
            Command::Dash(Dir::S),
            Command::Use(1, None),
            Command::Use(0, Some(at)),
            Command::Take,
            Command::GiveUp,
            Command::Choose(2),
        ];
        let tweaks =
            [Deed::FlipOne(id), Deed::Mind(None, Some(Mind::Field)), Deed::Mind(Some(id), None)];
        for deed in commands.map(Deed::Command).into_iter().chain(tweaks) {
            assert_eq!(parse(&in_words(deed)), Some(deed));
        }
    }

    #[test]
    fn an_unknown_monster_or_mind_is_not_taken_for_another() {
        assert_eq!(["mind x brick", "mind all sly"].map(parse), [None; 2]);
    }
}
