//! What lies on the ground, or flies over it.

use serde::{Deserialize, Serialize};

use crate::app::store::names::{Name, restore_find};
use crate::app::store::replay::bounds::{Bounds, each};
use crate::app::store::{At, Checked, is_default};
use crate::content::Find;
use crate::game::hunt::Job;
use crate::game::{self, Scene, ShotView};
use crate::grid::Pos;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Things {
    #[serde(default, skip_serializing_if = "is_default")]
    shots: Vec<Shot>,
    /// A key where there is no name.
    #[serde(default, skip_serializing_if = "is_default")]
    finds: Vec<(At, Option<Name>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    landmarks: Vec<(At, Landmark)>,
    #[serde(default, skip_serializing_if = "is_default")]
    decoy: Option<At>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Shot {
    at: At,
    #[serde(default, skip_serializing_if = "is_default")]
    is_bolt: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Landmark {
    Site(Name),
    Arrival { kind: Name, turns: u32 },
    Stairs { place: Name, task: Name },
    Trace,
    Chamber(Name),
    Chest(Name),
}

impl Things {
    pub fn of(
        shots: &[ShotView],
        finds: &[(Pos, Find)],
        landmarks: &[(Pos, game::Landmark)],
        decoy: Option<Pos>,
    ) -> Self {
        let shot = |&ShotView { at, is_bolt }: &_| Shot { at: at.pair(), is_bolt };
        Self {
            shots: shots.iter().map(shot).collect(),
            finds: finds.iter().map(|&(at, find)| (at.pair(), Name::of_find(find))).collect(),
            landmarks: landmarks.iter().map(|&(at, it)| (at.pair(), Landmark::of(it))).collect(),
            decoy: decoy.map(Pos::pair),
        }
    }

    pub fn put_in(self, scene: &mut Scene) -> Checked<()> {
        let Self { shots, finds, landmarks, decoy } = self;
        let bounds = Bounds::of(scene);
        scene.shots =
            each(shots, |Shot { at, is_bolt }| Ok(ShotView { at: bounds.place(at)?, is_bolt }))?;
        scene.finds = each(finds, |(at, find)| Ok((bounds.place(at)?, restore_find(&find)?)))?;
        scene.landmarks = each(landmarks, |(at, it)| Ok((bounds.place(at)?, it.restore()?)))?;
        scene.decoy = decoy.map(|at| bounds.place(at)).transpose()?;
        Ok(())
    }
}

impl Landmark {
    fn of(landmark: game::Landmark) -> Self {
        match landmark {
            game::Landmark::Site(site) => Self::Site(Name::of(site)),
            game::Landmark::Arrival(kind, turns) => Self::Arrival { kind: Name::of(kind), turns },
            game::Landmark::Stairs(Job { place, task }) => {
                Self::Stairs { place: Name::of(place), task: Name::of(task) }
            }
            game::Landmark::Trace => Self::Trace,
            game::Landmark::Chamber(source) => Self::Chamber(Name::of(source)),
            game::Landmark::Chest(upgrade) => Self::Chest(Name::of(upgrade)),
        }
    }

    fn restore(self) -> Checked<game::Landmark> {
        Ok(match self {
            Self::Site(site) => game::Landmark::Site(site.restore()?),
            Self::Arrival { kind, turns } => game::Landmark::Arrival(kind.restore()?, turns),
            Self::Stairs { place, task } => {
                game::Landmark::Stairs(Job { place: place.restore()?, task: task.restore()? })
            }
            Self::Trace => game::Landmark::Trace,
            Self::Chamber(source) => game::Landmark::Chamber(source.restore()?),
            Self::Chest(upgrade) => game::Landmark::Chest(upgrade.restore()?),
        })
    }
}
