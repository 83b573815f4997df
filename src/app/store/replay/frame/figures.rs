//! The player, the monsters, and the blows that a move would lead to.

use serde::{Deserialize, Serialize};

use crate::app::store::names::{Name, restore_any, restore_traits};
use crate::app::store::replay::bounds::{Bounds, each};
use crate::app::store::{At, Checked, Unreadable, is_default};
use crate::content;
use crate::game::{self, Death, Hit, MonsterId, MonsterView, PlayerView, Scene, Who};
use crate::grid::Pos;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::app::store::replay) struct Player {
    pub at: At,
    pub heading: Name,
    pub hearts: u32,
    pub max_hearts: u32,
}

impl Player {
    pub fn of(&PlayerView { at, heading, hearts, max_hearts }: &PlayerView) -> Self {
        Self { at: at.pair(), heading: Name::of(heading), hearts, max_hearts }
    }

    pub fn restore(self, bounds: Bounds) -> Checked<PlayerView> {
        let Self { at, heading, hearts, max_hearts } = self;
        Ok(PlayerView {
            at: bounds.place(at)?,
            heading: heading.restore()?,
            hearts,
            max_hearts: max_hearts.max(hearts),
        })
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::app::store::replay) struct Monster {
    pub id: u32,
    pub kind: Name,
    pub at: At,
    pub stance: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub condition: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flipped_for: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub immune_for: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_key: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_heart: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mind: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hears_horn: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves_twice: bool,
}

impl Monster {
    pub fn of(monster: &MonsterView) -> Self {
        let MonsterView {
            id,
            kind,
            traits,
            at,
            stance,
            heading,
            condition,
            flipped_for,
            immune_for,
            has_key,
            has_heart,
            mind,
            hears_horn,
            moves_twice,
        } = *monster;
        Self {
            id: id.0,
            kind: Name::of(kind),
            at: at.pair(),
            stance: Name::of(stance),
            traits: traits.iter().map(Name::of).collect(),
            heading: heading.map(Name::of),
            condition: condition.map(Name::of),
            flipped_for,
            immune_for,
            has_key,
            has_heart,
            mind: mind.map(Name::of),
            hears_horn,
            moves_twice,
        }
    }

    pub fn restore(self, bounds: Bounds) -> Checked<MonsterView> {
        Ok(MonsterView {
            id: MonsterId(self.id),
            kind: self.kind.restore()?,
            at: bounds.place(self.at)?,
            stance: self.stance.restore()?,
            traits: restore_traits(&self.traits)?,
            heading: restore_any(&self.heading)?,
            condition: restore_any(&self.condition)?,
            flipped_for: self.flipped_for,
            immune_for: self.immune_for,
            has_key: self.has_key,
            has_heart: self.has_heart,
            mind: restore_any(&self.mind)?,
            hears_horn: self.hears_horn,
            moves_twice: self.moves_twice,
        })
    }
}

/// A monster in a frame's list, which is in order of id.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Listed {
    /// Its id and place. It is otherwise as it was, as most are on most turns.
    Placed(u32, At),
    Whole(Monster),
}

impl Listed {
    pub fn of(monster: &MonsterView) -> Self {
        Self::Whole(Monster::of(monster))
    }

    pub fn since(self, before: &[Self]) -> Self {
        let Self::Whole(now) = &self else { return self };
        match before.binary_search_by_key(&now.id, Self::id).map(|index| &before[index]) {
            Ok(Self::Whole(was)) if *now == (Monster { at: now.at, ..was.clone() }) => {
                Self::Placed(now.id, now.at)
            }
            _ => self,
        }
    }

    fn id(&self) -> u32 {
        let (Self::Placed(id, _) | Self::Whole(Monster { id, .. })) = self;
        *id
    }

    pub fn restore(self, before: &Scene) -> Checked<MonsterView> {
        let bounds = Bounds::of(before);
        match self {
            Self::Whole(monster) => monster.restore(bounds),
            Self::Placed(id, at) => {
                let was = before.monster(MonsterId(id));
                let was = was.ok_or_else(|| Unreadable::damaged("a monster is missing"))?;
                Ok(MonsterView { at: bounds.place(at)?, ..*was })
            }
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Marks {
    #[serde(default, skip_serializing_if = "is_default")]
    moves: Vec<Mark>,
    #[serde(default, skip_serializing_if = "is_default")]
    shoves: Vec<Mark>,
    #[serde(default, skip_serializing_if = "is_default")]
    lanes: Vec<At>,
    #[serde(default, skip_serializing_if = "is_default")]
    kills: Vec<Kills>,
    #[serde(default, skip_serializing_if = "is_default")]
    machine_lines: Vec<At>,
}

impl Marks {
    pub fn of(
        moves: &[game::Mark],
        shoves: &[game::Mark],
        lanes: &[Pos],
        kills: &[game::Kills],
        machine_lines: &[Pos],
    ) -> Self {
        Self {
            moves: moves.iter().map(Mark::of).collect(),
            shoves: shoves.iter().map(Mark::of).collect(),
            lanes: lanes.iter().map(|at| at.pair()).collect(),
            kills: kills.iter().map(Kills::of).collect(),
            machine_lines: machine_lines.iter().map(|at| at.pair()).collect(),
        }
    }

    pub fn put_in(self, scene: &mut Scene) -> Checked<()> {
        let Self { moves, shoves, lanes, kills, machine_lines } = self;
        let bounds = Bounds::of(scene);
        scene.marks = each(moves, |mark| mark.restore(bounds))?;
        scene.costly_shoves = each(shoves, |mark| mark.restore(bounds))?;
        scene.lanes = each(lanes, |at| bounds.place(at))?;
        scene.kills = each(kills, |kills| kills.restore(bounds))?;
        scene.machine_lines = each(machine_lines, |at| bounds.place(at))?;
        Ok(())
    }
}

/// A tile, and the hits on it. These are lists, since a melee has dozens of them in each frame.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::app::store::replay) struct Mark(pub At, pub Vec<Blow>);

/// A tile, and the deaths that a move to it would bring.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Kills(At, Vec<Blow>);

/// The id, kind and place of a monster, and the blow that it deals or dies of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::app::store::replay) struct Blow(u32, Name, At, Name);

impl Mark {
    fn of(game::Mark { at, hits }: &game::Mark) -> Self {
        Self(at.pair(), hits.iter().map(|&Hit { by, blow }| Blow::of(by, blow)).collect())
    }

    pub fn restore(self, bounds: Bounds) -> Checked<game::Mark> {
        let Self(at, hits) = self;
        let hits = each(hits, |it| it.restore(bounds).map(|(by, blow)| Hit { by, blow }))?;
        Ok(game::Mark { at: bounds.place(at)?, hits })
    }
}

impl Kills {
    fn of(game::Kills { at, victims }: &game::Kills) -> Self {
        Self(at.pair(), victims.iter().map(|&Death { who, blow }| Blow::of(who, blow)).collect())
    }

    fn restore(self, bounds: Bounds) -> Checked<game::Kills> {
        let Self(at, victims) = self;
        let victims =
            each(victims, |it| it.restore(bounds).map(|(who, blow)| Death { who, blow }))?;
        Ok(game::Kills { at: bounds.place(at)?, victims })
    }
}

impl Blow {
    fn of(Who { id, kind, at }: Who, blow: content::Blow) -> Self {
        Self(id.0, Name::of(kind), at.pair(), Name::of(blow))
    }

    fn restore(self, bounds: Bounds) -> Checked<(Who, content::Blow)> {
        let Self(id, kind, at, blow) = self;
        let who = Who { id: MonsterId(id), kind: kind.restore()?, at: bounds.place(at)? };
        Ok((who, blow.restore()?))
    }
}
