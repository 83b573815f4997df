//! Which of a scene's kills are worth a sign.

use crate::game::{Death, Kills, Scene};
use crate::grid::Dir;
use crate::text::Named;

/// The moves that kill a monster which some other move would spare. One that dies whatever the
/// player does is no reason to choose.
pub(in crate::app::tui) fn chosen_kills(scene: &Scene) -> impl Iterator<Item = &Kills> {
    scene.kills.iter().filter(|kills| !kills.victims.iter().all(|it| is_doomed(scene, it)))
}

fn is_doomed(scene: &Scene, death: &Death) -> bool {
    let here = scene.player.at;
    let steps = Dir::ALL.iter().filter(|&&dir| scene.knowledge.lines().can_step(here, dir));
    steps.map(|&dir| here + dir).chain([here]).all(|at| {
        let kills = scene.kills.iter().find(|it| it.at == at);
        kills.is_some_and(|it| it.victims.iter().any(|victim| victim.who.id == death.who.id))
    })
}
