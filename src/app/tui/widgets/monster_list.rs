//! The panel's list of monsters. In a crowd it has the nearest.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::tiles::{KEY, arrow, letter, stance_word};
use super::{Canvas, fit, row};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::{Pace, Traits};
use crate::game::{Condition, MindsInUse, MonsterId, MonsterView, Scene};
use crate::text::Named;

/// From this width, the list says what each monster is doing.
const ROOMY: u16 = 42;
/// The width of `M mastiff CHASE `.
const NAME_AND_STANCE: usize = 16;

/// Where each monster was listed, for the mouse.
#[derive(Default)]
pub(in crate::app::tui) struct MonsterList(Vec<(Rect, MonsterId)>);

impl MonsterList {
    /// Fills the `columns` in turn, and leaves each with what is left of it.
    pub(super) fn draw(
        canvas: &mut Canvas,
        columns: &mut [Rect],
        scene: &Scene,
        selected: Option<MonsterId>,
    ) -> Self {
        let theme = canvas.theme;
        let total = scene.monsters.len();
        let room = columns.iter().map(|it| usize::from(it.height)).sum::<usize>();
        let has_habits = matches!(columns, [only] if only.width >= ROOMY) && total * 2 <= room;
        let mut shown =
            scene.most_pressing(if total > room { room.saturating_sub(1) } else { room });
        // Entries keep their places, since two that swapped would cost more bytes than the move.
        if shown.len() == total {
            shown.sort_by_key(|monster| monster.id);
        }
        let mut put = |line: &dyn Fn(u16) -> Line<'static>| {
            let column = columns.iter_mut().find(|it| !it.is_empty())?;
            let place = row(*column, 0);
            *column = canvas.lines(*column, [line(place.width)]);
            Some(place)
        };
        let mut monster_list = Self::default();
        for &monster in &shown {
            let band =
                theme.paper(if selected == Some(monster.id) { Hue::Selection } else { Hue::Card });
            let first = put(&|width| monster_line(monster, scene, theme, width).style(band));
            let second = has_habits.then(|| put(&|_| habit(monster, theme).style(band))).flatten();
            monster_list.0.extend(first.into_iter().chain(second).map(|place| (place, monster.id)));
        }
        if shown.len() < total {
            put(&|_| theme.span(format!("and {} more", total - shown.len()), Hue::Warning).into());
        }
        monster_list
    }

    pub fn monster_at(&self, point: Position) -> Option<MonsterId> {
        self.0.iter().find(|(place, _)| place.contains(point)).map(|&(_, id)| id)
    }
}

fn monster_line(monster: &MonsterView, scene: &Scene, theme: Theme, width: u16) -> Line<'static> {
    let key = if monster.has_key { KEY } else { ' ' };
    let count = match (monster.flipped_for, monster.immune_for) {
        (0, 0) => None,
        (0, turns) => Some(format!("({turns})")),
        (turns, _) => Some(turns.to_string()),
    };
    let tag = monster.kind.wind_up().and_then(|it| it.tag);
    let state = match monster.condition {
        Some(Condition::Asleep) => Some("zzz".into()),
        Some(Condition::Held) => Some("held".into()),
        Some(Condition::Lurking) => Some("waits".into()),
        Some(Condition::LinedUp | Condition::WoundUp) if tag.is_some() => tag.map(String::from),
        Some(Condition::Cornered) if scene.would_strike(monster.id) => Some("bites".into()),
        _ => monster.heading.map(arrow).map(String::from),
    };
    // Where the minds differ, each monster's line has its own.
    let mind = monster
        .mind
        .filter(|_| scene.minds == Some(MindsInUse::Mixed))
        .map(|mind| mind.to_string());
    let is_fast = monster.kind.species().pace == Pace::Fast;
    let pace = if monster.moves_twice {
        Some("2 steps")
    } else {
        (is_fast && state.is_none()).then_some("1 step")
    };
    let room = usize::from(width).saturating_sub(NAME_AND_STANCE);
    let notes_with = |pace: Option<&str>| {
        let mut notes: Vec<_> =
            count.iter().cloned().chain(pace.map(String::from)).chain(state.clone()).collect();
        let taken: usize = notes.iter().map(|note| note.chars().count() + 1).sum();
        notes.extend(traits_in(monster.traits, room.saturating_sub(taken)));
        notes
    };
    let fits = |notes: &Vec<String>| notes.join(" ").chars().count() <= room;
    let notes = Some(notes_with(pace))
        .filter(fits)
        .unwrap_or_else(|| notes_with(monster.moves_twice.then_some("»")));
    let mind = mind.filter(|_| notes.is_empty() || width >= ROOMY);
    let notes = notes.into_iter().chain(mind).collect::<Vec<_>>().join(" ");
    // In one style, so that it takes few bytes for two rows to change places.
    let letter = letter(monster.kind, monster.stance);
    let stance = stance_word(monster.kind, monster.stance);
    theme
        .span(
            fit(&format!("{letter} {:<7}{key}{stance} {notes}", monster.kind), width).trim_end(),
            Hue::of_monster(monster.kind, monster.stance),
        )
        .into()
}

/// By name if there is `room`, and otherwise by badge.
fn traits_in(traits: Traits, room: usize) -> Option<String> {
    let names = traits.iter().map(|it| it.name()).collect::<Vec<_>>().join(" ");
    let badges = || traits.iter().map(|it| it.row().badge).collect();
    (!names.is_empty()).then(|| if names.len() <= room { names } else { badges() })
}

fn habit(monster: &MonsterView, theme: Theme) -> Line<'static> {
    let habit = monster.kind.habit(monster.stance);
    theme.span(format!("  {habit}"), Hue::Dim).into()
}
