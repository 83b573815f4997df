//! One monster making up its mind. Its tactic asks the questions, and this answers them.

use std::sync::Arc;

use super::mind_choice::{hunt_together, mind_of};
use super::{Actor, FlipStage, Intent, Knack, Monster, MonsterId, Mood, World};
use crate::content::{Find, Plan, Reach, Senses, Site, Stance, Tactic, Trait};
use crate::grid::{Dir, Floor, Pos, Ray};
use crate::pursuit::{Chase, DistanceField, Mind, Minds};

/// Within this many tiles of its hunter a stone evader backs into water, and a twin starts to run.
const NEAR: i32 = 3;

/// A small beast makes for a hole that is within this many tiles.
const HOLE_SEARCH: i32 = 5;

/// It can change nothing but the caches in `minds`.
pub(super) struct Thinker<'a> {
    world: &'a World,
    minds: &'a mut Minds,
    id: MonsterId,
    me: &'a Monster,
    tactic: &'static Tactic,
    mind: Mind,
    /// Where it thinks that the player is.
    lure: Pos,
    is_horde: bool,
    sites_read: Option<&'a Arc<[Pos]>>,
}

impl<'a> Thinker<'a> {
    pub fn new(world: &'a World, minds: &'a mut Minds, id: MonsterId, is_horde: bool) -> Self {
        let me = &world.monsters[id];
        Self {
            world,
            minds,
            id,
            me,
            tactic: me.kind.tactic(),
            mind: mind_of(world, me, is_horde),
            lure: world.lure(me),
            is_horde,
            sites_read: None,
        }
    }

    pub fn decide(&mut self) -> Intent {
        if !self.world.can_act(self.me) {
            return if self.is_woken() { Intent::Wake } else { Intent::Wait };
        } else if let Some(intent) =
            self.steal().or_else(|| self.by_trait()).or_else(|| self.barge())
        {
            return intent;
        } else if self.me.is_wound_up() {
            return Intent::Release;
        } else if let Some(intent) = self.by_tunnel() {
            return intent;
        } else if self.lure == self.me.at {
            // It has come to where it last knew the player to be, and found nobody.
            return Intent::Wait;
        }
        let plan = match self.me.stance {
            Stance::Chase => (self.tactic.chase)(self),
            Stance::Evade => (self.tactic.evade)(self),
        };
        debug_assert!(self.is_allowed(plan), "the row of the {} rules out {plan:?}", self.me.kind);
        match plan {
            Plan::Wait => Intent::Wait,
            Plan::Step(to) => Intent::Step(to),
            Plan::Approach if self.tactic.hunts_in_packs && self.mind > Mind::Field => self.hunt(),
            Plan::Approach => Intent::Step(self.approach()),
            Plan::Evade => self.evade(),
            Plan::Shoot(ray) => Intent::Shoot(ray),
            Plan::Cover { toward, step } => Intent::Cover { toward, step },
            Plan::Maul(at) => Intent::Maul(at),
            Plan::WindUp(dir) => Intent::WindUp(dir),
        }
    }

    /// The sites that its tactic has steered by, if any.
    pub fn sites_read(&self) -> Option<Vec<Pos>> {
        self.sites_read.map(|sites| sites.to_vec())
    }

    /// The step that a skittish monster takes as it is flipped, unless it is held.
    pub fn recoil(&mut self) -> Option<Pos> {
        let is_free = self.me.kind.walks() && self.me.held_through <= self.world.turn;
        is_free.then(|| self.escape_route(self.mind.min(Mind::Field)))
    }

    fn is_allowed(&self, plan: Plan) -> bool {
        let kind = self.me.kind;
        let can_step =
            |to| to == self.me.at || (kind.walks() && self.floor().joins(self.me.at, to));
        let must_bite = self.tactic.reach == Reach::Bite
            && self.me.stance == Stance::Chase
            && self.floor().joins(self.me.at, self.lure);
        match plan {
            Plan::Approach => kind.walks(),
            Plan::Step(to) if to == self.lure && self.tactic.reach == Reach::Bite => {
                must_bite || to == self.me.at
            }
            _ if must_bite => false,
            Plan::Wait => true,
            Plan::Evade => kind.walks(),
            Plan::Step(to) => can_step(to),
            Plan::Maul(at) => self.tactic.kills_monsters && can_step(at),
            Plan::Shoot(_) => kind.shoots(),
            Plan::Cover { step, .. } => kind.shoots() && can_step(step),
            Plan::WindUp(dir) => {
                kind.wind_up().is_some_and(|it| it.area.is_aimed() == dir.is_some())
            }
        }
    }

    fn is_woken(&self) -> bool {
        let world = self.world;
        let is_opaque = |at| world.is_opaque(at);
        let sees = || Ray::sees(self.me.at, world.player.at, world.rules.waking_sight, is_opaque);
        self.me.mood == Mood::Asleep
            && world.turn > world.player.veiled_through
            && (sees() || self.is_jostled())
    }

    /// What a trait makes an evader do in place of its tactic.
    fn by_trait(&mut self) -> Option<Intent> {
        let world = self.world;
        let me = self.me;
        if me.stance != Stance::Evade || self.tactic.is_sure_footed || !me.kind.walks() {
            return None;
        }
        let is_near = me.at.steps_to(self.lure) <= NEAR;
        let is_panicked =
            world.rules.has(Knack::SpreadsPanic) && matches!(me.flip, FlipStage::Running(_));
        if is_near && (me.traits.has(Trait::Stone) || is_panicked) {
            let away = Dir::between(self.lure, me.at)?;
            return world.is_brink(me.at, away).then_some(Intent::Plunge(away));
        }
        // A twin stays at hand, for when its turn to hunt comes.
        (!is_near && world.monsters.twin_of(me).is_some()).then(|| Intent::Step(self.approach()))
    }

    /// A thief makes for a heart, and then for an exit, but never past its hunter.
    fn steal(&mut self) -> Option<Intent> {
        let world = self.world;
        let me = self.me;
        if !me.traits.has(Trait::Thieving)
            || me.stance != Stance::Evade
            || !me.kind.walks()
            || me.is_wound_up()
        {
            return None;
        }
        let hearts = world.finds.iter().filter(|it| it.1 == Find::Heart && !me.has_heart);
        let mut goals: Vec<_> = hearts.map(|it| it.0).collect();
        if goals.is_empty() {
            goals.extend(world.terrain.find(|it| it.is_exit()));
        }
        let to_goal = self.minds.distance(&goals);
        to_goal.get(me.at)?;
        let is_safe = |&to: &Pos| {
            (to == me.at || world.is_vacant(to)) && !world.floor().joins(to, world.player.at)
        };
        let best = world.floor().moves(me.at).filter(is_safe).min_by_key(|&to| to_goal.height(to));
        best.map(Intent::Step)
    }

    /// A small chaser takes a tunnel that shortens its way, and a small evader one that is at hand.
    fn by_tunnel(&mut self) -> Option<Intent> {
        let world = self.world;
        let from = self.me.at;
        if world.tunnels.is_empty()
            || !self.me.kind.species().is_small
            || self.me.mood == Mood::Bristling
        {
            return None;
        }
        let to_lure = self.minds.distance(&[self.lure]);
        let direct = to_lure.height(from);
        let is_free = |at| world.is_vacant(at) && world.decoy.is_none_or(|it| it.0 != at);
        let tunnels = world.tunnels.near(from, HOLE_SEARCH).filter(|&(hole, twin)| {
            hole != from && is_free(hole) && (is_free(twin) || twin == world.player.at)
        });
        if self.me.stance == Stance::Evade {
            let is_escape = |&(hole, twin): &_| {
                direct <= 2 && world.floor().joins(from, hole) && to_lure.height(twin) > 3
            };
            let escapes = tunnels.filter(is_escape).map(|(hole, _)| hole);
            return escapes.min_by_key(|hole| (hole.y, hole.x)).map(Intent::Dive);
        }
        let onward: Vec<_> = tunnels
            .map(|(hole, twin)| (hole, to_lure.height(twin)))
            .filter(|it| it.1.saturating_add(1) < direct)
            .collect();
        if onward.is_empty() {
            return None;
        }
        let from_me = self.minds.distance(&[from]);
        let ways = onward
            .into_iter()
            .map(|(hole, rest)| (from_me.height(hole).saturating_add(rest), hole));
        let (_, hole) = ways.min().filter(|&(steps, _)| steps.saturating_add(1) < direct)?;
        if world.floor().joins(from, hole) {
            return Some(Intent::Dive(hole));
        }
        self.step_toward(hole).map(Intent::Step)
    }

    /// A warden whose way is blocked pushes past, so there is no hiding behind another monster.
    fn barge(&mut self) -> Option<Intent> {
        let world = self.world;
        let from = self.me.at;
        let mut way =
            |is_free: &dyn Fn(Pos) -> bool| self.minds.chase(Mind::Field, from, self.lure, is_free);
        if !world.barges(self.me) || way(&|at| world.is_vacant(at)) != from {
            return None;
        }
        // One that was moved would strike tiles that it had not marked.
        let has_marked = |it: &Monster| {
            it.is_wound_up() && it.kind.wind_up().is_some_and(|it| it.area.strikes())
        };
        let gives_way = |it: &Monster| !world.barges(it) && !has_marked(it);
        let to = way(&|at| world.monsters.on(at).is_some_and(gives_way));
        (to != from && world.monsters.on(to).is_some_and(gives_way)).then_some(Intent::Barge(to))
    }

    /// Chasers of one speed move as one, so that they can close in from both sides.
    fn hunt(&mut self) -> Intent {
        let world = self.world;
        let pack = self.pack();
        let places: Vec<_> = pack.iter().map(|&id| world.monsters[id].at).collect();
        let (order, phase) = self.me.tempo(world.schedule.now());
        let is_free = |at| world.is_vacant(at);
        let mut trail = world.trail.clone();
        let chase = Chase::new(&places, self.lure).in_order(order, phase).only_onto(&is_free);
        let steps = self.minds.hunt(self.mind, chase.along(&mut trail)).unwrap_or(places);
        Intent::Together(pack.into_iter().zip(steps).collect(), trail)
    }

    /// This monster, and its fellows that have yet to act at this tick.
    fn pack(&self) -> Vec<MonsterId> {
        let world = self.world;
        let fellows = world.schedule.still_due().filter_map(|actor| {
            let Actor::Monster(id) = actor else { return None };
            let other = world.monsters.get(id)?;
            (hunt_together(world, self.me, other) && world.can_act(other) && other.at != self.lure)
                .then_some(id)
        });
        [self.id].into_iter().chain(fellows).collect()
    }

    fn evade(&mut self) -> Intent {
        let world = self.world;
        let to = self.escape_route(self.mind.min(self.tactic.best_evading_mind));
        let in_reach = |at| world.floor().joins(at, world.player.at);
        let is_cornered = world.rules.has_teamwork() && in_reach(self.me.at) && in_reach(to);
        match self.me.mood {
            _ if !is_cornered => Intent::Step(to),
            Mood::Bristling => Intent::Step(world.player.at),
            _ => Intent::Bristle(to),
        }
    }

    fn escape_route(&mut self, mind: Mind) -> Pos {
        let world = self.world;
        let (order, phase) = self.me.tempo(world.schedule.now());
        let hunter = [self.lure];
        if self.lure == self.me.at {
            return self.me.at;
        }
        let is_free = |at| world.is_vacant(at);
        let chase = Chase::new(&hunter, self.me.at)
            .in_order(order, phase)
            .on_any_turn()
            .only_onto(&is_free)
            .after_idling(world.player.course.is_none());
        self.minds.flee(mind, chase).unwrap_or(self.me.at)
    }

    fn assert_heeds(&self, steps: i32) {
        debug_assert!(steps <= self.tactic.heeds, "the {} looks past `heeds`", self.me.kind);
    }
}

impl Senses for Thinker<'_> {
    fn place(&self) -> Pos {
        self.me.at
    }

    fn prey(&self) -> Pos {
        self.lure
    }

    fn prey_course(&self) -> Option<Dir> {
        self.world.player.course.filter(|_| self.lure == self.world.player.at)
    }

    fn prey_heading(&self) -> Dir {
        debug_assert!(self.tactic.watches_heading, "the {} needs `watches_heading`", self.me.kind);
        Dir::nearest(self.world.player.heading)
    }

    fn prey_stride(&self) -> i32 {
        self.world.rules.stride()
    }

    fn is_loaded(&self) -> bool {
        self.world.turn >= self.me.reload_turn
    }

    /// The friend is a chaser beside it, no nearer to the player, that has had to stand still.
    fn is_jostled(&self) -> bool {
        let world = self.world;
        let is_held_up = |other: &Monster| {
            other.is_coming()
                && other.course.is_none()
                && (!other.kind.shoots() || self.me.mood == Mood::Asleep)
                && world.can_act(other)
                && other.at.steps_to(self.lure) >= self.me.at.steps_to(self.lure).max(2)
        };
        let mut beside = world.floor().steps(self.me.at).filter_map(|at| world.monsters.on(at));
        world.rules.has_teamwork() && beside.any(is_held_up)
    }

    fn floor(&self) -> &Floor {
        self.world.floor()
    }

    fn cover_within(&self, steps: i32) -> Vec<Pos> {
        self.world.terrain.find_near(self.me.at, steps, |it| it.row().is_cover)
    }

    fn is_vacant(&self, at: Pos) -> bool {
        self.assert_heeds(at.steps_to(self.me.at));
        self.world.is_vacant(at)
    }

    fn has_monster(&self, at: Pos) -> bool {
        self.assert_heeds(at.steps_to(self.me.at));
        self.world.monsters.occupies(at)
    }

    fn course_of(&self, at: Pos) -> Option<Dir> {
        debug_assert!(self.tactic.watches_courses, "the {} needs `watches_courses`", self.me.kind);
        self.assert_heeds(at.steps_to(self.me.at));
        self.world.monsters.on(at)?.course
    }

    fn listeners(&self, reach: i32) -> Vec<Stance> {
        self.assert_heeds(reach);
        let listeners = self.world.monsters.all().filter(|it| it.listens_to(self.me.at, reach));
        listeners.map(|it| it.stance).collect()
    }

    fn would_mark(&self, dir: Option<Dir>) -> Vec<Pos> {
        self.world.area_of(self.me, dir)
    }

    fn nearest_meal(&mut self, reach: i32) -> Option<Pos> {
        self.assert_heeds(reach);
        let from = self.me.at;
        // A tame beast leaves the task to the player.
        let task = self.world.goal.task().filter(|_| self.me.is_tame());
        let spared = task.and_then(|it| it.kind.quarry());
        let is_meal = |it: &&Monster| {
            it.stance == Stance::Evade
                && Some(it.kind) != spared
                && !it.kind.species().is_tough
                && it.at.steps_to(from) <= reach
        };
        let mut meals = self.world.monsters.all().filter(is_meal).peekable();
        meals.peek()?;
        let from_me = self.minds.distance(&[from]);
        meals.filter_map(|it| Some((from_me.get(it.at)?, it.at))).min().map(|(_, at)| at)
    }

    fn spares_a_friend(&self, line: &mut dyn Iterator<Item = Pos>, target: Pos) -> bool {
        let mut before_the_target = line.take_while(|&at| at != target);
        self.world.rules.has_teamwork()
            && before_the_target.any(|at| self.world.monsters.occupies(at))
    }

    fn holds_its_fire(&self, ray: Ray) -> bool {
        self.spares_a_friend(&mut self.world.lines().flight(ray), ray.toward)
    }

    fn line_to(&self, at: Pos) -> Option<Ray> {
        self.world.lines().clear(self.me.at, at)
    }

    fn lead(&self, at: Pos, course: Option<Dir>) -> Option<Ray> {
        self.world.lines().lead(self.me.at, at, course, 1)
    }

    fn steps_to(&mut self, site: Site) -> Option<&DistanceField> {
        let task = self.world.goal.task().filter(|task| task.kind.row().site == Some(site))?;
        self.sites_read = Some(&task.sites);
        Some(self.minds.distance(&task.sites))
    }

    fn approach(&mut self) -> Pos {
        let world = self.world;
        // Every mind strikes when it can, and that needs no field to be measured.
        if world.floor().joins(self.me.at, self.lure) {
            return self.lure;
        }
        self.minds.chase(self.mind, self.me.at, self.lure, |at| world.is_vacant(at))
    }

    fn step_toward(&mut self, goal: Pos) -> Option<Pos> {
        let world = self.world;
        // In a horde a field for each goal would cost too much.
        let mind = if self.is_horde { Mind::Brick } else { self.mind };
        let to = self.minds.chase(mind, self.me.at, goal, |at| world.is_vacant(at));
        world.is_vacant(to).then_some(to)
    }

    fn retreat(&mut self, wanted: i32) -> Option<Pos> {
        let gap = self.me.at.steps_to(self.lure);
        let to = (gap < wanted).then(|| self.escape_route(self.mind.min(Mind::Field)));
        to.filter(|to| to.steps_to(self.lure) > gap)
    }
}
