//! From frames that may say anything to scenes that are safe to draw.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::schema::{At, Cost, Frame, Monster, Outcome};
use super::{terms, worded};
use crate::app::store::names::{Name, restore_any, restore_find, restore_traits};
use crate::content::{Terrain, Traits};
use crate::game::{
    Gear, GoalView, Hit, Knowledge, Loss, Mark, ModeView, MonsterId, MonsterView, PlayerView,
    Scene, ShotView, Status, Who,
};
use crate::grid::{Grid, Pos};
use crate::text::excerpt;

/// Far more than any fog lets through.
const MOST_LIT: i32 = 10_000;

pub(super) fn advance(scene: Option<Scene>, frame: Frame) -> Option<Scene> {
    let mut scene =
        scene.or_else(|| frame.rows.is_some().then(|| blank(Grid::filled(1, 1, None))))?;
    apply(&mut scene, frame).map(|()| scene)
}

fn blank(terrain: Grid<Option<Terrain>>) -> Scene {
    Scene {
        title: String::new(),
        mode: ModeView::Map,
        floor: 0,
        goal: GoalView::Wander,
        turn: 0,
        status: Status::Playing,
        knowledge: Knowledge::of(terrain, None),
        family: None,
        player: PlayerView {
            at: Pos::default(),
            heading: crate::grid::Dir::E,
            hearts: 0,
            max_hearts: 0,
        },
        monsters: Vec::new(),
        shots: Vec::new(),
        finds: Vec::new(),
        landmarks: Vec::new(),
        decoy: None,
        lanes: Vec::new(),
        marks: Vec::new(),
        costly_shoves: Vec::new(),
        is_unmarked: false,
        gear: Gear::default(),
        par: None,
        warden_in: None,
        pay: None,
        minds: None,
        run: None,
    }
}

/// Puts a frame's changes into the scene, or returns `None` if any makes no sense.
pub(super) fn apply(scene: &mut Scene, frame: Frame) -> Option<()> {
    /// Replaces a list if the frame has it.
    fn update<S, T>(
        list: &mut Vec<T>,
        stored: Option<Vec<S>>,
        restore: impl Fn(S) -> Option<T>,
    ) -> Option<()> {
        if let Some(stored) = stored {
            *list = stored.into_iter().map(restore).collect::<Option<_>>()?;
        }
        Some(())
    }

    if let Some(rows) = frame.rows {
        *scene = Scene { floor: scene.floor.wrapping_add(1), ..blank(Knowledge::parse(&rows)?) };
        scene.family = restore_any(&frame.family).ok()?;
        scene.knowledge.sight = frame.sight.map(|it| it.clamp(1, 99));
    }
    let (width, height) = (scene.knowledge.terrain.width(), scene.knowledge.terrain.height());
    let place = |[x, y]: At| {
        ((0..width).contains(&x) && (0..height).contains(&y)).then_some(Pos::new(x, y))
    };
    for (at, glyph) in frame.changes.unwrap_or_default() {
        Arc::make_mut(&mut scene.knowledge.terrain)[place(at)?] = Terrain::of_glyph(glyph);
    }
    if let Some(runs) = frame.lit {
        let mut lit = Vec::new();
        for [x, y, length] in runs {
            let top = place([x, y]).filter(|_| length <= MOST_LIT - lit.len() as i32)?;
            lit.extend((0..length).map(|down| Pos::new(top.x, top.y + down)));
        }
        lit.sort_unstable();
        scene.knowledge.lit = Some(lit.into());
    }
    if let Some((at, heading, hearts, max_hearts)) = frame.player {
        scene.player = PlayerView {
            at: place(at)?,
            heading: heading.restore().ok()?,
            hearts,
            max_hearts: max_hearts.max(hearts),
        };
    }
    if let Some(title) = &frame.title {
        scene.title = excerpt(title, 100);
    }
    if let Some(words) = &frame.goal {
        scene.goal = GoalView::Recorded(excerpt(words, 100));
    }
    if let Some(term) = frame.aim {
        scene.goal = terms::goal(&term).unwrap_or(GoalView::Recorded(String::new()));
    }
    scene.turn = frame.turn.unwrap_or(scene.turn);
    scene.status = match frame.status {
        Some(Outcome::Playing) => Status::Playing,
        Some(Outcome::Won) => Status::Won,
        Some(Outcome::Failed) => Status::Lost(Loss::TaskFailed),
        // Format 2 held a failed task as a death.
        Some(Outcome::Lost(..)) if scene.goal == GoalView::Failed => Status::Lost(Loss::TaskFailed),
        Some(Outcome::Lost(kind, blow)) => {
            Status::Lost(Loss::Slain(kind.restore().ok()?, blow.restore().ok()?))
        }
        None => scene.status,
    };
    scene.decoy = frame.decoys.map_or(scene.decoy, |decoys| place(*decoys.first()?));
    let minds = frame.minds.map_or_else(
        || scene.monsters.iter().map(|it| it.mind).collect::<Vec<_>>(),
        |minds| minds.iter().map(|mind| restore_any(mind).ok().flatten()).collect(),
    );
    let ids = |test: fn(&MonsterView) -> bool| {
        scene.monsters.iter().filter(|it| test(it)).map(|it| it.id.0).collect()
    };
    let in_earshot = frame.in_earshot.unwrap_or_else(|| ids(|it| it.hears_horn));
    let hurrying = frame.hurrying.unwrap_or_else(|| ids(|it| it.moves_twice));
    let traits: BTreeMap<_, _> = match frame.traits {
        Some(traits) => traits
            .iter()
            .map(|(id, names)| (*id, restore_traits(names).unwrap_or(Traits::NONE)))
            .collect(),
        None => scene.monsters.iter().map(|it| (it.id.0, it.traits)).collect(),
    };
    update(&mut scene.monsters, frame.monsters, |monster| view(monster, place))?;
    for (monster, mind) in scene.monsters.iter_mut().zip(minds) {
        monster.mind = mind;
    }
    for monster in &mut scene.monsters {
        monster.hears_horn = in_earshot.binary_search(&monster.id.0).is_ok();
        monster.moves_twice = hurrying.binary_search(&monster.id.0).is_ok();
        monster.traits = traits.get(&monster.id.0).copied().unwrap_or(Traits::NONE);
    }
    if let Some(landmarks) = frame.landmarks {
        let known = |(at, term): &(At, String)| Some((place(*at)?, terms::landmark(term)?));
        scene.landmarks = landmarks.iter().filter_map(known).collect();
    }
    update(&mut scene.shots, frame.shots, |(at, is_bolt)| {
        Some(ShotView { at: place(at)?, is_bolt })
    })?;
    update(&mut scene.finds, frame.finds, |(at, item)| {
        Some((place(at)?, restore_find(&item).ok()?))
    })?;
    update(&mut scene.lanes, frame.lanes, place)?;
    update(&mut scene.marks, frame.threats, |at| mark((at, Vec::new()), place))?;
    update(&mut scene.marks, frame.costs, |cost| mark(cost, place))?;
    update(&mut scene.costly_shoves, frame.shove_costs, |cost| mark(cost, place))?;

    if let Some(pairs) = frame.gauges {
        let readings =
            Vec::from_iter(pairs.iter().map(|(label, words)| worded::term(label, words)));
        terms::restore_readings(scene, &readings);
    }
    if let Some(readings) = frame.readings {
        terms::restore_readings(scene, &readings);
    }
    if let Some(titles) = frame.gifts {
        scene.gear.upgrades = titles.iter().filter_map(|it| worded::upgrade(it)).collect();
    }
    if let Some(upgrades) = frame.upgrades {
        scene.gear.upgrades = upgrades.iter().filter_map(|it| terms::upgrade(it)).collect();
    }
    Some(())
}

fn mark((at, hits): Cost, place: impl Fn(At) -> Option<Pos>) -> Option<Mark> {
    let hit = |(id, kind, at, blow): (_, Name, _, Name)| {
        let by = Who { id: MonsterId(id), kind: kind.restore().ok()?, at: place(at)? };
        Some(Hit { by, blow: blow.restore().ok()? })
    };
    Some(Mark { at: place(at)?, hits: hits.into_iter().map(hit).collect::<Option<_>>()? })
}

fn view(monster: Monster, place: impl Fn(At) -> Option<Pos>) -> Option<MonsterView> {
    let (id, kind, at, stance, heading, condition, flipped_for, immune_for, has_key) = monster;
    Some(MonsterView {
        id: MonsterId(id),
        kind: kind.restore().ok()?,
        at: place(at)?,
        stance: stance.restore().ok()?,
        heading: restore_any(&heading).ok()?,
        condition: restore_any(&condition).ok()?,
        traits: Traits::NONE,
        mind: None,
        hears_horn: false,
        moves_twice: false,
        flipped_for,
        immune_for,
        has_key,
    })
}
