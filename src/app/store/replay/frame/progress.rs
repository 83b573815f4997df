//! How the game stands. The wording is left to whichever release plays the recording.

use serde::{Deserialize, Serialize};

use crate::app::store::names::Name;
use crate::app::store::{Checked, is_default};
use crate::game::{GoalView, Loss, MindsInUse, Scene, Status};
use crate::text::excerpt;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    goal: Goal,
    status: Outcome,
    #[serde(default, skip_serializing_if = "is_default")]
    minds: Option<Minds>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    Catch { monsters: u32 },
    Loot { left: u32, has_exit: bool },
    Task { kind: Name, left: u32, spare: u32 },
    Slain { kind: Name, blow: Name },
    Words(String),
    Wander,
    Exit,
    Forfeit,
    Failed,
    Stairs,
    Escaped,
    Exited,
    Looted,
    Cleared,
    Abandoned,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    Playing,
    Won,
    Slain { kind: Name, blow: Name },
    TaskFailed,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Minds {
    All(Name),
    Mixed,
}

impl Progress {
    pub fn of(goal: &GoalView, status: Status, minds: Option<MindsInUse>) -> Self {
        Self {
            goal: Goal::of(goal),
            status: match status {
                Status::Playing => Outcome::Playing,
                Status::Won => Outcome::Won,
                Status::Lost(Loss::Slain(kind, blow)) => {
                    Outcome::Slain { kind: Name::of(kind), blow: Name::of(blow) }
                }
                Status::Lost(Loss::TaskFailed) => Outcome::TaskFailed,
            },
            minds: minds.map(|minds| match minds {
                MindsInUse::All(mind) => Minds::All(Name::of(mind)),
                MindsInUse::Mixed => Minds::Mixed,
            }),
        }
    }

    pub fn put_in(self, scene: &mut Scene) -> Checked<()> {
        let Self { goal, status, minds } = self;
        scene.goal = goal.restore()?;
        scene.status = match status {
            Outcome::Playing => Status::Playing,
            Outcome::Won => Status::Won,
            Outcome::Slain { kind, blow } => {
                Status::Lost(Loss::Slain(kind.restore()?, blow.restore()?))
            }
            Outcome::TaskFailed => Status::Lost(Loss::TaskFailed),
        };
        scene.minds = match minds {
            Some(Minds::All(mind)) => Some(MindsInUse::All(mind.restore()?)),
            Some(Minds::Mixed) => Some(MindsInUse::Mixed),
            None => None,
        };
        Ok(())
    }
}

impl Goal {
    fn of(goal: &GoalView) -> Self {
        match *goal {
            GoalView::Catch { monsters } => Self::Catch { monsters },
            GoalView::Loot { left, has_exit } => Self::Loot { left, has_exit },
            GoalView::Task { kind, left, spare } => {
                Self::Task { kind: Name::of(kind), left, spare }
            }
            GoalView::Slain(kind, blow) => {
                Self::Slain { kind: Name::of(kind), blow: Name::of(blow) }
            }
            GoalView::Recorded(ref words) => Self::Words(words.clone()),
            GoalView::Wander => Self::Wander,
            GoalView::Exit => Self::Exit,
            GoalView::Forfeit => Self::Forfeit,
            GoalView::Failed => Self::Failed,
            GoalView::Stairs => Self::Stairs,
            GoalView::Escaped => Self::Escaped,
            GoalView::Exited => Self::Exited,
            GoalView::Looted => Self::Looted,
            GoalView::Cleared => Self::Cleared,
            GoalView::Abandoned => Self::Abandoned,
        }
    }

    fn restore(self) -> Checked<GoalView> {
        Ok(match self {
            Self::Catch { monsters } => GoalView::Catch { monsters },
            Self::Loot { left, has_exit } => GoalView::Loot { left, has_exit },
            Self::Task { kind, left, spare } => {
                GoalView::Task { kind: kind.restore()?, left, spare }
            }
            Self::Slain { kind, blow } => GoalView::Slain(kind.restore()?, blow.restore()?),
            Self::Words(words) => GoalView::Recorded(excerpt(&words, 100)),
            Self::Wander => GoalView::Wander,
            Self::Exit => GoalView::Exit,
            Self::Forfeit => GoalView::Forfeit,
            Self::Failed => GoalView::Failed,
            Self::Stairs => GoalView::Stairs,
            Self::Escaped => GoalView::Escaped,
            Self::Exited => GoalView::Exited,
            Self::Looted => GoalView::Looted,
            Self::Cleared => GoalView::Cleared,
            Self::Abandoned => GoalView::Abandoned,
        })
    }
}
