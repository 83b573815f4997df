//! Each thing is explained once, when it first matters. A tip waits for no key.

use super::idea::Idea;
use crate::app::input::bindings::Action;
use crate::app::session::{Records, Session};
use crate::app::tui::widgets::{Canvas, chosen_kills};
use crate::content::{Find, Place, Stance, Terrain, Trait};
use crate::game::{
    Command, Condition, Flips, Game, GoalView, Landmark, MonsterView, Refusal, Scene, Status, Tool,
};
use crate::grid::{Dir, Pos};
use crate::text::Named;

/// A trait or a monster is explained when it is this near, and a machine when it is nearer still.
const NEAR: i32 = 4;
const AT_HAND: i32 = 2;
/// By this turn a new player has had the tips that matter most.
const SETTLED: u32 = 20;
const WARDEN_NEAR: u32 = 10;

#[derive(Clone, Copy)]
pub(super) enum Tip {
    Rule(&'static Rule),
    Idea(Idea),
}

pub(super) struct Rule {
    /// As the log of results keeps it.
    name: &'static str,
    /// Whether a plain map gives it too. A hunt, and a map under its rules, give them all.
    is_for_maps: bool,
    is_due: fn(&Scene, &Game) -> bool,
    /// The key that stands for `{}`, if any does.
    key: Option<Action>,
    text: &'static str,
    /// For `--plain`, if the text points at something that is drawn.
    plain_text: Option<&'static str>,
}

/// The first so many rules, of the marks and the kills, matter more than a new monster or machine.
const URGENT_RULES: usize = 2;

/// The most pressing first, since a turn has room for one.
const RULES: &[Rule] = &[
    Rule {
        name: "marks",
        is_for_maps: false,
        is_due: |scene, _| !scene.marks.is_empty(),
        key: None,
        text: "A × is exact: end your move there and you lose a heart, or at ×2 two. Any other tile that you can reach is safe for this turn.",
        plain_text: Some(
            "A marked move costs a heart, or more if it says so. Marks are exact: any other move is safe for this turn.",
        ),
    },
    Rule {
        name: "kills",
        is_for_maps: false,
        is_due: |scene, _| chosen_kills(scene).next().is_some(),
        key: None,
        text: "A move at a green ★ gets the monsters with a † killed. Each kill pays a charge and loot, and several at once pay more.",
        plain_text: Some(
            "You are told which moves get monsters killed. Each kill pays a charge and loot, and several at once pay more.",
        ),
    },
    Rule {
        name: "raid",
        is_for_maps: false,
        is_due: |scene, _| scene.finds.iter().any(|it| it.1 == Find::Heart),
        key: None,
        text: "The ♥ is a new heart, and your rival comes to steal it. Get there first, or catch him before he reaches the stairs.",
        plain_text: None,
    },
    Rule {
        name: "horn",
        is_for_maps: false,
        is_due: |scene, _| any_within(scene, 2, &|it| it.hears_horn && it.stance == Stance::Chase),
        key: Some(Action::Flip),
        text: "{} blows the horn. It takes charges but no turn, and flips the underlined monsters. Step onto an evader to catch it.",
        plain_text: Some(
            "{} blows the horn. It takes charges but no turn, and flips the monsters in its reach. Step onto an evader to catch it.",
        ),
    },
    Rule {
        name: "snare",
        is_for_maps: false,
        is_due: |scene, _| {
            has_tool(scene, Tool::Snare) && any_within(scene, 2, &MonsterView::is_coming)
        },
        key: Some(Action::Flip),
        text: "{} sets a snare underfoot, for charges but no turn. Step away: what follows you onto it is held and flipped, so step back and catch it.",
        plain_text: None,
    },
    Rule {
        name: "shadow",
        is_for_maps: false,
        is_due: |scene, _| {
            has_tool(scene, Tool::Shadow) && any_within(scene, 2, &MonsterView::is_coming)
        },
        key: Some(Action::Flip),
        text: "{} leaves your shadow & here, for charges but no turn. Step away: monsters go for it, and evaders keep away from it, even toward you.",
        plain_text: None,
    },
    Rule {
        name: "corner",
        is_for_maps: false,
        is_due: |scene, game| {
            let is_cut_off = |&dir: &Dir| game.refusal(Command::Step(dir)) == Some(Refusal::Corner);
            !scene.marks.is_empty() && Dir::ALL.iter().any(is_cut_off)
        },
        key: None,
        text: "No diagonal step cuts a corner of wall or of water, for you or for them. When you are in danger, such tiles are barred └─.",
        plain_text: Some(
            "No diagonal step cuts a corner of wall or of water, for you or for them.",
        ),
    },
    Rule {
        name: "lane",
        is_for_maps: false,
        is_due: |scene, _| !scene.lanes.is_empty(),
        key: None,
        text: "A blow, a shot or a flood crosses the : tiles next turn. A monster that you lead onto them dies.",
        plain_text: Some(
            "A blow, a shot or a flood is coming next turn. A monster that you lead into its way dies.",
        ),
    },
    Rule {
        name: "dodge",
        is_for_maps: true,
        is_due: |scene, _| scene.shots.iter().any(|shot| !shot.is_bolt),
        key: None,
        text: "A shooter aims where you will be if you repeat your last step. Stop or turn, and the shot may hit a monster instead.",
        plain_text: None,
    },
    Rule {
        name: "raised-horn",
        is_for_maps: false,
        is_due: |scene, _| {
            any_within(scene, i32::MAX, &|it| {
                it.condition == Some(Condition::WoundUp) && it.kind.tactic().flips_monsters
            })
        },
        key: None,
        text: "The rival blows his horn next turn, and it flips every monster within six tiles. He stands still for it, and then needs five turns to get his breath back.",
        plain_text: None,
    },
    Rule {
        name: "cornered",
        is_for_maps: true,
        is_due: |scene, _| any_within(scene, 1, &|it| it.condition == Some(Condition::Cornered)),
        key: None,
        text: "An evader beside you is cornered. It bites next turn unless you catch it or give it room.",
        plain_text: None,
    },
    Rule {
        name: "shove",
        is_for_maps: false,
        is_due: |scene, _| {
            scene.gear.shove_in == 0 && any_within(scene, 1, &MonsterView::is_coming)
        },
        key: None,
        text: "Step at a chaser to shove it. That takes no charge, and water behind it drowns it.",
        plain_text: None,
    },
    Rule {
        name: "flip-end",
        is_for_maps: false,
        is_due: |scene, _| any_within(scene, NEAR, &|it| it.flipped_for > 0),
        key: None,
        text: "The number counts the turns left in a flip. Then the monster turns back, and for three turns it cannot be flipped.",
        plain_text: Some(
            "A flip lasts a few turns. Then the monster turns back, and for three turns it cannot be flipped.",
        ),
    },
    Rule {
        name: "dash",
        is_for_maps: false,
        is_due: |scene, _| {
            scene.gear.dash_in == Some(0) && any_within(scene, 2, &|it| it.stance == Stance::Evade)
        },
        key: Some(Action::Dash),
        text: "{} and a direction dashes two tiles. It catches an evader where you land, and opens a gap on a chaser.",
        plain_text: None,
    },
    Rule {
        name: "charges",
        is_for_maps: false,
        is_due: |scene, _| scene.gear.flips.charges().is_some_and(|held| held <= 1),
        key: None,
        text: "Charges come back: one for each catch, each kill and each loot $. With none at all, one returns by itself.",
        plain_text: None,
    },
    Rule {
        name: "bolt",
        is_for_maps: false,
        is_due: |scene, game| {
            let can_fire = |it: &MonsterView| {
                !matches!(
                    game.refusal(Command::Fire(it.at)),
                    Some(Refusal::Lacks(_) | Refusal::NoCharges(_))
                )
            };
            any_within(scene, NEAR, &|it| it.can_flip() && can_fire(it))
        },
        key: Some(Action::Fire),
        text: "{} aims a bolt, which flips one monster for one charge. It takes a turn.",
        plain_text: None,
    },
    Rule {
        name: "facing",
        is_for_maps: true,
        is_due: |scene, game| {
            let is_behind = |it: &MonsterView| {
                it.is_coming()
                    && game.refusal(Command::Fire(it.at)).is_none()
                    && game.aim(it.at).turns > 1
            };
            scene.gear.flips != Flips::Unlimited && any_within(scene, NEAR, &is_behind)
        },
        key: None,
        text: "You face the way that you last stepped or fired. A bolt at something behind you takes two turns, so fire early.",
        plain_text: None,
    },
    Rule {
        name: "herding",
        is_for_maps: true,
        is_due: |scene, _| {
            let is_spent = matches!(scene.gear.flips, Flips::Left(0) | Flips::Refill(_));
            let must_catch = matches!(scene.goal, GoalView::Catch { .. } | GoalView::Task { .. });
            is_spent && must_catch && any_within(scene, NEAR, &|it| it.stance == Stance::Evade)
        },
        key: None,
        text: "An evader is as fast as you. With no flip to lure it, drive it into a dead end, or along a wall into a corner.",
        plain_text: None,
    },
    Rule {
        name: "arrival",
        is_for_maps: false,
        is_due: |scene, _| scene.landmarks.iter().any(|it| matches!(it.1, Landmark::Arrival(..))),
        key: None,
        text: "A number on the floor counts down to a new monster. They keep coming, so waiting has a price.",
        plain_text: Some("A new monster is on its way. They keep coming, so waiting has a price."),
    },
    Rule {
        name: "warden",
        is_for_maps: false,
        is_due: |scene, _| is_warden_near(scene),
        key: None,
        text: "The warden comes when his clock runs out, and then ever sooner. He is fast, cannot be flipped or fooled, and leaves once he has taken a heart.",
        plain_text: None,
    },
    Rule {
        name: "give-up",
        is_for_maps: false,
        is_due: |scene, game| is_warden_near(scene) && game.refusal(Command::GiveUp).is_none(),
        key: Some(Action::GiveUp),
        text: "{} gives up the task. The stairs open at once, but it costs a heart and this floor's upgrade.",
        plain_text: None,
    },
    Rule {
        name: "fork",
        is_for_maps: false,
        is_due: |scene, _| scene.goal == GoalView::Stairs && scene.stairs().count() > 1,
        key: Some(Action::Exit),
        text: "Each staircase leads to a different place. {} tells you the rule of each, and travels to the one that you choose.",
        plain_text: None,
    },
    Rule {
        name: "chamber",
        is_for_maps: false,
        is_due: |scene, _| {
            let is_near = |at: Pos| at.steps_to(scene.player.at) <= NEAR;
            scene
                .landmarks
                .iter()
                .any(|&(at, it)| matches!(it, Landmark::Chamber(_)) && is_near(at))
        },
        key: Some(Action::Examine),
        text: "The violet door hides a relic, a captive or a bargain, and {} on it tells which. Opening it brings the warden sooner.",
        plain_text: Some(
            "A sealed door hides a relic, a captive or a bargain, and {} on it tells which. Opening it brings the warden sooner.",
        ),
    },
    Rule {
        name: "preview",
        is_for_maps: false,
        is_due: |scene, _| {
            scene.turn >= SETTLED && any_within(scene, NEAR, &MonsterView::is_coming)
        },
        key: Some(Action::Examine),
        text: "{} on a tile beside you, or on your own, shows where each monster would go after that move.",
        plain_text: None,
    },
    Rule {
        name: "item",
        is_for_maps: false,
        is_due: |scene, _| scene.gear.items[0].is_some(),
        key: Some(Action::FirstItem),
        text: "{} uses your first item. That takes no turn, so keep it for a turn on which every tile is marked.",
        plain_text: None,
    },
];

fn any_within(scene: &Scene, steps: i32, test: &dyn Fn(&MonsterView) -> bool) -> bool {
    scene.monsters.iter().any(|it| it.at.steps_to(scene.player.at) <= steps && test(it))
}

pub(super) fn is_warden_near(scene: &Scene) -> bool {
    // He is the one chaser that cannot be flipped.
    let is_warden = |it: &MonsterView| it.is_coming() && !it.kind.species().can_flip;
    matches!(scene.warden_in, Some(..=WARDEN_NEAR)) || scene.monsters.iter().any(is_warden)
}

fn has_tool(scene: &Scene, wanted: Tool) -> bool {
    scene.gear.tool.is_some_and(|it| it.tool == wanted)
}

impl Tip {
    /// The most pressing tip that has never been shown, which then counts as shown.
    pub fn take_due(session: &Session, records: &Records) -> Option<Self> {
        let Session { scene, game, origin, .. } = session;
        let is_choosing = scene.hunt.as_ref().is_some_and(|hunt| !hunt.offer.is_empty());
        // A lesson has its own words.
        let is_taught = session.terms().is_some() || origin.map().is_some_and(|it| !it.is_lesson());
        if !is_taught || scene.status != Status::Playing || is_choosing {
            return None;
        }
        let has_kit = session.terms().is_some() || scene.gear.flips.charges().is_some();
        let rules = |rules: &'static [Rule]| {
            rules.iter().filter(move |rule| has_kit || rule.is_for_maps).map(Self::Rule)
        };
        let monsters = Place::ALL.iter().map(|place| Idea::Monster(place.row().monster));
        let machines = Place::ALL.iter().flat_map(|place| place.row().machines);
        let traps = Terrain::ALL.iter().filter(|it| it.is_trap());
        let grounds = machines.chain(traps).copied().filter(|&it| Idea::is_notable(it));
        let ideas = monsters
            .chain(Trait::ALL.iter().copied().map(Idea::Trait))
            .chain(grounds.map(Idea::Ground));
        let (urgent, others) = RULES.split_at(URGENT_RULES);
        let mut tips = rules(urgent).chain(ideas.map(Self::Idea)).chain(rules(others));
        let tip =
            tips.find(|tip| !records.results().has_shown(tip.name()) && tip.is_due(scene, game))?;
        records.note_tip(tip.name());
        Some(tip)
    }

    fn is_due(self, scene: &Scene, game: &Game) -> bool {
        match self {
            Self::Rule(rule) => (rule.is_due)(scene, game),
            Self::Idea(Idea::Trait(wanted)) => {
                // The advice for a task says what to do with its quarry.
                let quarry = match scene.goal {
                    GoalView::Task { kind, .. } if kind.row().site.is_some() => kind.quarry(),
                    _ => None,
                };
                any_within(scene, NEAR, &|it| it.traits.has(wanted) && Some(it.kind) != quarry)
            }
            Self::Idea(Idea::Monster(kind)) => any_within(scene, NEAR, &|it| it.kind == kind),
            Self::Idea(Idea::Ground(terrain)) => {
                scene.player.at.within(AT_HAND).any(|at| scene.knowledge.at(at) == Some(terrain))
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.name,
            Self::Idea(idea) => idea.name(),
        }
    }

    pub fn text(self, canvas: &Canvas) -> String {
        match self {
            Self::Rule(rule) => {
                let text = rule.plain_text.filter(|_| canvas.is_plain()).unwrap_or(rule.text);
                rule.key.map_or(text.into(), |action| text.replace("{}", &canvas.key(action)))
            }
            Self::Idea(idea) => idea.text(),
        }
    }
}
