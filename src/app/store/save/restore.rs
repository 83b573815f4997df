//! From a save that may say anything to a world that the rules can trust.

use std::sync::Arc;

use super::checks::{MAX_COUNT, MAX_THINGS, counts, ensure, place, tile};
use super::schema::{self, Due, Save};
use super::terms::Terms;
use crate::app::store::names::{Name, restore_all, restore_any, restore_find, restore_traits};
use crate::app::store::{At, Checked, Unreadable, replay};
use crate::content::{Kind, Terrain};
use crate::game::hunt::{FLOORS, Hunt, Kit, Wardens};
use crate::game::rules::{
    Actor, FlipStage, Goal, Knowledge, Midgame, Monster, MonsterId, Mood, Player, Roster, Schedule,
    Setting, Shot, TURN, Who, World,
};
use crate::game::{Message, Mode, State};
use crate::grid::{Floor, Pos, Ray};
use crate::map::floor_of;
use crate::motion::Spinner;
use crate::pursuit::{DuelTables, Matchup, Trail};
use crate::text::excerpt;

const MAX_SIDE: i32 = 64;
const LONGEST_OFFER: usize = 8;

pub(super) fn restore(stored: Save) -> Checked<(State, Vec<Message>)> {
    let known = Knowledge::parse(&stored.known)
        .ok_or_else(|| Unreadable::damaged("the known terrain is not a grid"))?;
    let whole =
        Knowledge::parse(&stored.terrain).filter(|it| it.find(Option::is_none).next().is_none());
    let terrain = whole
        .ok_or_else(|| Unreadable::damaged("the terrain is not a grid"))?
        .map(|it| it.unwrap_or(Terrain::Wall));
    let size = (terrain.width(), terrain.height());
    ensure(
        size == (known.width(), known.height()) && size.0.max(size.1) <= MAX_SIDE,
        "the floor's size is wrong",
    )?;
    let lists = [stored.shots.len(), stored.hunt.finds.len(), stored.hunt.upgrades.len()];
    ensure(lists.iter().all(|&length| length <= MAX_THINGS), "a list is too long")?;
    // Wardens come without end, and each keeps its place in the list after it has gone.
    let actors = stored.monsters.iter().flatten().count();
    let actors = actors.max(stored.schedule.len()).max(stored.sleepers.len());
    ensure(actors <= (MAX_SIDE * MAX_SIDE) as usize, "there are too many monsters")?;
    ensure(
        stored.tick <= TURN * u64::from(MAX_COUNT) && stored.tick.is_multiple_of(TURN),
        "the clock is wrong",
    )?;
    counts(&[stored.turn])?;
    ensure(stored.sight.is_none_or(|it| (1..=MAX_SIDE).contains(&it)), "the sight is wrong")?;
    replay::check_name(&stored.replay)?;

    let floor = floor_of(&terrain);
    let player = restore_player(stored.player, &floor, &stored.hunt)?;
    let seed = stored.seed.parse().map_err(|_| Unreadable::damaged("the seed is not a number"))?;
    let terms = &stored.terms;
    let hunt = restore_hunt(&stored.hunt, &floor, seed, terms)?;
    let slots = stored
        .monsters
        .into_iter()
        .map(|slot| slot.map(|it| restore_monster(it, &floor)).transpose());
    let monsters = Roster::new(floor.no_tiles(), slots.collect::<Checked<Vec<_>>>()?);
    let is_paired = |(id, monster): (_, &Monster)| {
        monster.twin != Some(id)
            && monsters.twin_of(monster).is_none_or(|twin| twin.twin == Some(id))
    };
    ensure(monsters.iter().all(is_paired), "the twins do not match")?;
    let mut taken = floor.no_tiles();
    let is_apart = monsters.all().map(|it| it.at).chain([player.at]).all(|at| taken.insert(at));
    ensure(is_apart, "two actors share a tile")?;
    let shots: Vec<_> =
        stored.shots.into_iter().map(|shot| restore_shot(shot, &floor)).collect::<Checked<_>>()?;
    ensure(shots.is_sorted_by(|a, b| a.id < b.id), "the shots are out of order")?;
    let schedule = restore_schedule(stored.tick, stored.schedule, &monsters, &shots)?;
    let trail = stored.trail.iter().take(Trail::LENGTH).map(|places| places.map(Pos::from_pair));
    let tables = DuelTables::new(floor, player.at);
    ensure(tables.can_solve(Matchup::Even), "the floor is too large")?;

    let find = |(at, item): &(At, _)| Ok((tile(tables.floor(), *at)?, restore_find(item)?));
    let decoy = |(at, last)| tile(tables.floor(), at).map(|at| (at, last));
    let sleeper = |&(id, at): &(u32, At)| Ok((MonsterId(id), tile(tables.floor(), at)?));
    let sleepers = stored.sleepers.iter().map(sleeper).collect::<Checked<_>>()?;
    let setting = Setting {
        tables: tables.clone(),
        terrain,
        sight: None,
        player,
        monsters: Vec::new(),
        turn: stored.turn,
        mind: None,
        rules: hunt.rules(),
        goal: Goal::Task(terms.task.restore(tables.floor())?),
        finds: stored.hunt.finds.iter().map(find).collect::<Checked<_>>()?,
        arrivals: terms.arrivals(tables.floor())?,
    };
    let midgame = Midgame {
        knowledge: Knowledge { sleepers, ..Knowledge::of(known, stored.sight) },
        monsters,
        shots,
        schedule,
        trail: Trail(trail.collect()),
        decoy: stored.hunt.decoy.map(decoy).transpose()?,
        trace: stored.trace.map(|at| tile(tables.floor(), at)).transpose()?,
    };
    let world = World::resumed(setting, midgame);
    let message = |(turn, tone, text): (_, Name, String)| {
        Ok(Message { turn, tone: tone.restore()?, text: excerpt(&text, 200) })
    };
    let log = stored.log.into_iter().map(message).collect::<Checked<_>>()?;
    Ok((State { world, mode: Mode::Hunt(hunt) }, log))
}

fn restore_schedule(
    now: u64,
    entries: Vec<(Due, u64)>,
    monsters: &Roster,
    shots: &[Shot],
) -> Checked<Schedule> {
    let mut schedule = Schedule::starting_at(now);
    for (due, delay) in entries {
        ensure(delay < TURN, "the schedule runs too far ahead")?;
        let actor = match due {
            Due::Monster(id) => Actor::Monster(MonsterId(id)),
            Due::Shot(id) => Actor::Shot(id),
        };
        schedule.add(actor, delay);
    }
    let actors = monsters.iter().map(|(id, _)| Actor::Monster(id));
    let mut actors = actors.chain(shots.iter().map(|shot| Actor::Shot(shot.id)));
    let is_due_once = |actor| schedule.entries().filter(|&(due, _)| due == actor).count() == 1;
    ensure(actors.all(is_due_once), "the schedule does not match the monsters")?;
    Ok(schedule)
}

fn restore_player(stored: schema::Player, floor: &Floor, hunt: &schema::Hunt) -> Checked<Player> {
    let schema::Player { at, hearts, max_hearts, heading, course, free_turn, shove_turn, keys } =
        stored;
    counts(&[
        max_hearts,
        free_turn,
        shove_turn,
        keys,
        hunt.charges,
        hunt.dash_turn,
        hunt.veiled_through,
    ])?;
    ensure((1..=max_hearts).contains(&hearts), "the hearts are wrong")?;
    Ok(Player {
        keys,
        at: place(floor, at)?,
        hearts,
        max_hearts,
        heading: Spinner::new(heading).heading(),
        course: restore_any(&course)?,
        free_turn,
        shove_turn,
        dash_turn: hunt.dash_turn,
        veiled_through: hunt.veiled_through,
        charges: Some(hunt.charges),
        items: [restore_any(&hunt.pack[0])?, restore_any(&hunt.pack[1])?],
    })
}

fn restore_hunt(stored: &schema::Hunt, floor: &Floor, seed: u64, terms: &Terms) -> Checked<Hunt> {
    counts(&[
        stored.dry_turns,
        stored.catches,
        stored.loot,
        terms.purse,
        stored.warden_turn,
        stored.wardens,
    ])?;
    ensure((1..=FLOORS).contains(&stored.depth), "there is no such floor")?;
    let mut hunt = Hunt::new(terms.restore()?, seed, terms.route()?, stored.depth);
    if terms.is_last_floor {
        hunt.below = Arc::new([]);
    }
    ensure(
        stored.offer.len() <= if hunt.is_on_last_floor() { 0 } else { LONGEST_OFFER },
        "the offer is wrong",
    )?;
    Ok(Hunt {
        kit: Kit {
            dry_turns: stored.dry_turns,
            upgrades: restore_all(&stored.upgrades)?,
            ..hunt.kit
        },
        catches: stored.catches,
        loot: stored.loot,
        purse: terms.purse,
        place: terms.place.restore()?,
        chest: restore_any(&terms.chest)?,
        offer: stored.offer.iter().map(Name::restore_ware).collect::<Checked<_>>()?,
        wardens: Wardens {
            entrance: tile(floor, stored.entrance)?,
            due_turn: stored.warden_turn,
            count: stored.wardens,
        },
        ..hunt
    })
}

fn restore_monster(stored: schema::Monster, floor: &Floor) -> Checked<Monster> {
    counts(&[stored.held_through, stored.reload_turn])?;
    let kind: Kind = stored.kind.restore()?;
    let mood = match restore_any(&stored.marked_line)? {
        Some(dir) => Mood::WoundUp(Some(dir)),
        None if stored.asleep => Mood::Asleep,
        None if stored.bristling => Mood::Bristling,
        None if stored.lurking => Mood::Lurking,
        None if stored.wound_up => Mood::WoundUp(None),
        None => Mood::Awake,
    };
    if let Mood::WoundUp(dir) = mood {
        let fits = kind.wind_up().is_some_and(|it| it.area.is_aimed() == dir.is_some());
        ensure(fits, "a monster has another's wind-up")?;
    }
    Ok(Monster {
        born_mind: None,
        kind,
        at: place(floor, stored.at)?,
        stance: stored.stance.restore()?,
        mood,
        flip: stored
            .flipped_until
            .map(FlipStage::Running)
            .or(stored.immune_until.map(FlipStage::Immune))
            .unwrap_or(FlipStage::Ready),
        spinner: Spinner::resumed(stored.heading, stored.spin),
        course: restore_any(&stored.course)?,
        mind: None,
        traits: restore_traits(&stored.traits)?,
        twin: stored.twin.map(MonsterId),
        held_through: stored.held_through,
        reload_turn: stored.reload_turn,
        has_key: stored.has_key,
        has_heart: stored.has_heart,
    })
}

fn restore_shot(stored: schema::Shot, floor: &Floor) -> Checked<Shot> {
    counts(&[stored.id, stored.turns_flown])?;
    let from = tile(floor, stored.from)?;
    let is_on_map = stored.toward.iter().all(|part| (0..MAX_SIDE).contains(part));
    ensure(is_on_map && stored.toward != stored.from, "a shot has no course")?;
    let shooter = |(id, kind): (_, Name)| {
        kind.restore().map(|kind| Who { id: MonsterId(id), kind, at: from })
    };
    Ok(Shot {
        id: stored.id,
        shooter: stored.shooter.map(shooter).transpose()?,
        ray: Ray { from, toward: Pos::from_pair(stored.toward), leans_high: stored.leans_high },
        turns_flown: stored.turns_flown,
    })
}
