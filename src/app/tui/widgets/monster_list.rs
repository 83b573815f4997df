//! The panel's list of monsters. In a crowd it has the most pressing, and the kinds of the rest.

use ratatui_core::layout::{Position, Rect};
use ratatui_core::text::{Line, Span};

use super::badge::{HASTE, HEART, KEY};
use super::tiles::{arrow, letter, stance_word};
use super::{Canvas, fit, fold, row};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::Pace;
use crate::game::{Condition, MonsterId, MonsterView, Scene};
use crate::sort;
use crate::text::Named;

/// From this width, the list says what each monster is doing.
const ROOMY: u16 = 42;
/// A swarm is not searched to its end for another kind, since that is done for each frame.
const MOST_SEARCHED: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct ListStyle {
    pub selected: Option<MonsterId>,
    pub names_minds: bool,
    /// Whether each letter is on its kind's accent, as it is on a figure.
    pub has_figures: bool,
}

/// Where each monster was listed, for the mouse.
#[derive(Default)]
pub(in crate::app::tui) struct MonsterList(Vec<(Rect, MonsterId)>);

impl MonsterList {
    /// Fills the `columns` in turn, and leaves each with what is left of it.
    pub(super) fn draw(
        canvas: &mut Canvas,
        columns: &mut [Rect],
        scene: &Scene,
        style: ListStyle,
    ) -> Self {
        let theme = canvas.theme;
        let total = scene.monsters.len();
        let room = columns.iter().map(|it| usize::from(it.height)).sum::<usize>();
        let has_habits = matches!(columns, [only] if only.width >= ROOMY) && total * 2 <= room;
        let mut shown = scene.most_pressing(room);
        let mut rest = Vec::new();
        let width = columns.last().map_or(0, |it| it.width);
        // The kinds that are left out take up to half of the rows.
        while total > room && shown.len() + rest.len().max(1) > room && shown.pop().is_some() {
            rest = fold(left_out(scene, &shown, theme), width);
            rest.truncate((room / 2).max(1));
        }
        // Entries keep their places, since two that swapped would cost more bytes than the move.
        if shown.len() == total {
            sort::by_key(&mut shown, |monster| monster.id);
        }
        let mut put = |line: &dyn Fn(u16) -> Line<'static>| {
            let column = columns.iter_mut().find(|it| !it.is_empty())?;
            let place = row(*column, 0);
            *column = canvas.lines(*column, [line(place.width)]);
            Some(place)
        };
        let mut monster_list = Self::default();
        for &monster in &shown {
            let band = theme.paper(if style.selected == Some(monster.id) {
                Hue::Selection
            } else {
                Hue::Card
            });
            let first = put(&|width| monster_line(monster, scene, style, theme, width).style(band));
            let second = has_habits.then(|| put(&|_| habit(monster, theme).style(band))).flatten();
            monster_list.0.extend(first.into_iter().chain(second).map(|place| (place, monster.id)));
        }
        for line in rest {
            put(&|_| line.clone());
        }
        monster_list
    }

    pub fn monster_at(&self, point: Position) -> Option<MonsterId> {
        self.0.iter().find(|(place, _)| place.contains(point)).map(|&(_, id)| id)
    }
}

/// "and 4 more: K stoker a adder", so that each letter on the map has its name in the list.
fn left_out(scene: &Scene, shown: &[&MonsterView], theme: Theme) -> Line<'static> {
    let mut named = Vec::from_iter(shown.iter().map(|it| it.kind));
    let count = scene.monsters.len() - shown.len();
    let mut line = Line::from(theme.span(format!("and {count} more "), Hue::Warning));
    for monster in scene.monsters.iter().take(MOST_SEARCHED) {
        if !named.contains(&monster.kind) {
            named.push(monster.kind);
            let name = format!("{} {} ", letter(monster.kind, monster.stance), monster.kind);
            line.push_span(theme.span(name, Hue::of_monster(monster.kind, monster.stance)));
        }
    }
    line
}

fn monster_line(
    monster: &MonsterView,
    scene: &Scene,
    style: ListStyle,
    theme: Theme,
    width: u16,
) -> Line<'static> {
    let &MonsterView { kind, stance, .. } = monster;
    let key = if monster.has_key { KEY } else { ' ' };
    let name = format!(" {kind:<7}{key}{} ", stance_word(kind, stance));
    let room = usize::from(width).saturating_sub(1 + name.chars().count());
    let mut notes = notes(monster, scene, room);
    if let Some(mind) = monster.mind.filter(|_| style.names_minds) {
        if notes.is_empty() {
            notes = mind.to_string();
        } else if width >= ROOMY {
            notes = format!("{notes} {mind}");
        }
    }
    let words = fit(&(name + &notes), width.saturating_sub(1));
    let letter = letter(kind, stance).to_string();
    let hue = Hue::of_monster(kind, stance);
    // At zoom 1 it is all in one style, so that it takes few bytes for two rows to change places.
    let letter = if style.has_figures && theme.has_colour() {
        Span::styled(letter, theme.block(Hue::Coat(kind)).bold())
    } else {
        theme.span(letter, hue)
    };
    Line::from(vec![letter, theme.span(words.trim_end(), hue)])
}

/// One fact about a monster, in its long form and its short.
struct Note {
    word: String,
    badge: String,
}

/// All that its one badge may leave unsaid. From the last, words shrink to badges until they fit.
fn notes(monster: &MonsterView, scene: &Scene, room: usize) -> String {
    let sign = |sign: char| Note { word: sign.into(), badge: sign.into() };
    let word = |word: &str, badge: &str| Note { word: word.into(), badge: badge.into() };
    let count = match (monster.flipped_for, monster.immune_for) {
        (0, 0) => None,
        (0, turns) => Some(format!("({turns})")),
        (turns, _) => Some(turns.to_string()),
    };
    let tag = monster.kind.wind_up().and_then(|it| it.tag);
    let state = match monster.condition {
        Some(Condition::Asleep) => Some(word("asleep", "z")),
        Some(Condition::Held) => Some(word("held", "^")),
        Some(Condition::Lurking) => Some(word("waits", "…")),
        Some(Condition::LinedUp | Condition::WoundUp) => tag.map(|tag| word(tag, "!")),
        Some(Condition::Cornered) if scene.would_strike(monster.id) => Some(word("bites", "!")),
        Some(Condition::Cornered) | None => None,
    };
    let pace = match monster.kind.species().pace {
        // Two numbers side by side would be read as one.
        _ if monster.moves_twice && count.is_some() => Some(sign(HASTE)),
        _ if monster.moves_twice => Some(word("2 steps", &HASTE.to_string())),
        Pace::Fast if state.is_none() && count.is_none() => Some(word("1 step", "")),
        _ => None,
    };
    let traits = monster.traits.iter().map(|it| word(it.name(), &it.row().badge.to_string()));
    let notes = [
        count.map(|count| word(&count, &count)),
        monster.heading.map(|dir| sign(arrow(dir))),
        monster.has_heart.then(|| sign(HEART)),
        state,
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten().chain(traits).chain(pace));
    let with_words = |words: usize| {
        let (long, short) = notes.split_at(words);
        let forms = long.iter().map(|it| &*it.word).chain(short.iter().map(|it| &*it.badge));
        Vec::from_iter(forms.filter(|it| !it.is_empty())).join(" ")
    };
    let mut ways = (1..=notes.len()).rev().map(with_words);
    ways.find(|it| it.chars().count() <= room).unwrap_or_else(|| with_words(0))
}

fn habit(monster: &MonsterView, theme: Theme) -> Line<'static> {
    let habit = monster.kind.habit(monster.stance);
    theme.span(format!("  {habit}"), Hue::Dim).into()
}
