//! From a save that may say anything to a world that the rules can trust.

use super::Saved;
use super::hunt::Hunt;
use super::schema::{self, At, Due, Save};
use crate::app::store::names::{Name, restore_all, restore_any, restore_find, restore_traits};
use crate::app::store::{Unreadable, replay};
use crate::content::{Kind, Terrain};
use crate::game::rules::{
    Actor, FlipStage, Goal, Knowledge, Midgame, Monster, MonsterId, Mood, Player, Roster, Schedule,
    Setting, Shot, TURN, Who, World,
};
use crate::game::run::{Kit, Run, RunKind, Wardens};
use crate::game::{Message, Mode, State};
use crate::grid::{Floor, Pos, Ray};
use crate::map::floor_of;
use crate::motion::Spinner;
use crate::pursuit::{DuelTables, Matchup, Trail};
use crate::text::excerpt;

/// Far past what any real save holds, and far short of what would overflow or take long.
const MAX_COUNT: u32 = 1_000_000;
pub(super) const MAX_THINGS: usize = 200;
const MAX_SIDE: i32 = 64;
const LONGEST_OFFER: usize = 8;

pub(super) type Checked<T> = Result<T, Unreadable>;

pub(super) fn ensure(holds: bool, fault: &'static str) -> Checked<()> {
    if holds { Ok(()) } else { Err(Unreadable::damaged(fault)) }
}

/// A tile that can be stood on.
pub(super) fn place(floor: &Floor, at: At) -> Checked<Pos> {
    Some(Pos::from_pair(at))
        .filter(|&at| floor.is_walkable(at))
        .ok_or_else(|| Unreadable::damaged("a position is off the floor"))
}

/// For what only refers to a tile, whose ground may have changed since.
pub(super) fn tile(floor: &Floor, at: At) -> Checked<Pos> {
    Some(Pos::from_pair(at))
        .filter(|&at| floor.has_place(at))
        .ok_or_else(|| Unreadable::damaged("a position is off the floor"))
}

pub(super) fn counts(numbers: &[u32]) -> Checked<()> {
    ensure(numbers.iter().all(|&number| number <= MAX_COUNT), "a count is too large")
}

impl Save {
    pub(super) fn restore(self) -> Checked<Saved> {
        let known = Knowledge::parse(&self.known)
            .ok_or_else(|| Unreadable::damaged("the known terrain is not a grid"))?;
        let whole =
            Knowledge::parse(&self.terrain).filter(|it| it.find(Option::is_none).next().is_none());
        let terrain = whole
            .ok_or_else(|| Unreadable::damaged("the terrain is not a grid"))?
            .map(|it| it.unwrap_or(Terrain::Wall));
        let size = (terrain.width(), terrain.height());
        ensure(
            size == (known.width(), known.height()) && size.0.max(size.1) <= MAX_SIDE,
            "the floor's size is wrong",
        )?;
        let lists = [self.shots.len(), self.run.finds.len(), self.run.upgrades.len()];
        ensure(lists.iter().all(|&length| length <= MAX_THINGS), "a list is too long")?;
        // Wardens come without end, and each keeps its place in the list after it has gone.
        let actors = self.monsters.iter().flatten().count();
        let actors = actors.max(self.schedule.len()).max(self.sleepers.len());
        ensure(actors <= (MAX_SIDE * MAX_SIDE) as usize, "there are too many monsters")?;
        ensure(
            self.tick <= TURN * u64::from(MAX_COUNT) && self.tick.is_multiple_of(TURN),
            "the clock is wrong",
        )?;
        counts(&[self.turn])?;
        replay::check_name(&self.replay)?;

        let floor = floor_of(&terrain);
        let player = self.player.restore(&floor, &self.run)?;
        let seed =
            self.seed.parse().map_err(|_| Unreadable::damaged("the seed is not a number"))?;
        let hunt = self.hunt.as_ref();
        let run = self.run.restore(&floor, seed, hunt)?;
        let slots =
            self.monsters.into_iter().map(|slot| slot.map(|it| it.restore(&floor)).transpose());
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
            self.shots.into_iter().map(|shot| shot.restore(&floor)).collect::<Checked<_>>()?;
        ensure(shots.is_sorted_by(|a, b| a.id < b.id), "the shots are out of order")?;
        let schedule = restore_schedule(self.tick, self.schedule, &monsters, &shots)?;
        let trail = self.trail.iter().take(Trail::LENGTH).map(|places| places.map(Pos::from_pair));
        let tables = DuelTables::new(floor, player.at);
        ensure(tables.can_solve(Matchup::Even), "the floor is too large")?;

        let find = |(at, item): &(At, _)| Ok((place(tables.floor(), *at)?, restore_find(item)?));
        let decoy = |(at, last)| place(tables.floor(), at).map(|at| (at, last));
        let (goal, arrivals) = match hunt {
            Some(hunt) => (Goal::Task(hunt.task(tables.floor())?), hunt.arrivals(tables.floor())?),
            None => (Goal::Keys(self.run.keys_missing), Vec::new()),
        };
        let sleeper = |&(id, at): &(u32, At)| Ok((MonsterId(id), tile(tables.floor(), at)?));
        let sleepers = self.sleepers.iter().map(sleeper).collect::<Checked<_>>()?;
        let setting = Setting {
            tables: tables.clone(),
            terrain,
            sight: None,
            player,
            monsters: Vec::new(),
            turn: self.turn,
            mind: None,
            rules: run.rules(),
            goal,
            finds: self.run.finds.iter().map(find).collect::<Checked<_>>()?,
            arrivals,
        };
        let midgame = Midgame {
            knowledge: Knowledge { sleepers, ..Knowledge::of(known, run.table().sight) },
            monsters,
            shots,
            schedule,
            trail: Trail(trail.collect()),
            decoy: self.run.decoy.map(decoy).transpose()?,
        };
        let world = World::resumed(setting, midgame);
        let message = |(turn, tone, text): (_, Name, String)| {
            Ok(Message { turn, tone: tone.restore()?, text: excerpt(&text, 200) })
        };
        let log = self.log.into_iter().map(message).collect::<Checked<_>>()?;
        Ok(Saved { state: State { world, mode: Mode::Run(run) }, log, replay: self.replay })
    }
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

impl schema::Player {
    fn restore(self, floor: &Floor, run: &schema::Run) -> Checked<Player> {
        let Self { at, hearts, max_hearts, heading, course, free_turn, shove_turn, keys } = self;
        counts(&[
            max_hearts,
            free_turn,
            shove_turn,
            keys,
            run.charges,
            run.dash_turn,
            run.veiled_through,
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
            dash_turn: run.dash_turn,
            veiled_through: run.veiled_through,
            charges: Some(run.charges),
            items: [restore_any(&run.pack[0])?, restore_any(&run.pack[1])?],
        })
    }
}

impl schema::Run {
    fn restore(&self, floor: &Floor, seed: u64, hunt: Option<&Hunt>) -> Checked<Run> {
        counts(&[
            self.dry_turns,
            self.catches,
            self.loot,
            self.keys_missing,
            self.warden_turn,
            self.wardens,
        ])?;
        let kind = hunt.map_or(Ok(RunKind::Classic), Hunt::kind)?;
        let run = Run::new(kind, seed, self.depth, hunt.map_or(0, |hunt| hunt.stairs))
            .ok_or_else(|| Unreadable::damaged("there is no such floor"))?;
        ensure(
            self.offer.len() <= if run.below.is_empty() { 0 } else { LONGEST_OFFER },
            "the offer is wrong",
        )?;
        Ok(Run {
            kit: Kit {
                dry_turns: self.dry_turns,
                upgrades: restore_all(&self.upgrades)?,
                ..run.kit
            },
            catches: self.catches,
            loot: self.loot,
            purse: hunt.map_or(0, |hunt| hunt.purse),
            plan: hunt.map_or(Ok(run.plan), |hunt| hunt.plan(run.plan))?,
            offer: self.offer.iter().map(Name::restore_ware).collect::<Checked<_>>()?,
            wardens: Wardens {
                entrance: tile(floor, self.entrance)?,
                due_turn: self.warden_turn,
                count: self.wardens,
            },
            ..run
        })
    }
}

impl schema::Monster {
    fn restore(self, floor: &Floor) -> Checked<Monster> {
        counts(&[self.held_through, self.reload_turn])?;
        let kind: Kind = self.kind.restore()?;
        let mood = match restore_any(&self.marked_line)? {
            Some(dir) => Mood::WoundUp(Some(dir)),
            None if self.asleep => Mood::Asleep,
            None if self.bristling => Mood::Bristling,
            None if self.lurking => Mood::Lurking,
            None if self.wound_up => Mood::WoundUp(None),
            None => Mood::Awake,
        };
        if let Mood::WoundUp(dir) = mood {
            let fits = kind.wind_up().is_some_and(|it| it.area.is_aimed() == dir.is_some());
            ensure(fits, "a monster has another's wind-up")?;
        }
        Ok(Monster {
            born_mind: None,
            kind,
            at: place(floor, self.at)?,
            stance: self.stance.restore()?,
            mood,
            flip: self
                .flipped_until
                .map(FlipStage::Running)
                .or(self.immune_until.map(FlipStage::Immune))
                .unwrap_or(FlipStage::Ready),
            spinner: Spinner::resumed(self.heading, self.spin),
            course: restore_any(&self.course)?,
            mind: None,
            traits: restore_traits(&self.traits)?,
            twin: self.twin.map(MonsterId),
            held_through: self.held_through,
            reload_turn: self.reload_turn,
            has_key: self.has_key,
        })
    }
}

impl schema::Shot {
    fn restore(self, floor: &Floor) -> Checked<Shot> {
        counts(&[self.id, self.turns_flown])?;
        let from = tile(floor, self.from)?;
        let is_on_map = self.toward.iter().all(|part| (0..MAX_SIDE).contains(part));
        ensure(is_on_map && self.toward != self.from, "a shot has no course")?;
        let shooter = |(id, kind): (_, Name)| {
            kind.restore().map(|kind| Who { id: MonsterId(id), kind, at: from })
        };
        Ok(Shot {
            id: self.id,
            shooter: self.shooter.map(shooter).transpose()?,
            ray: Ray { from, toward: Pos::from_pair(self.toward), leans_high: self.leans_high },
            turns_flown: self.turns_flown,
        })
    }
}
