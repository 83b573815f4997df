//! The rows under the map, which say what its signs mean and where its stairs lead.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::board::{barred_steps, is_shut};
use super::signs::{illustrated, way_out_style};
use super::square::way_out_glyphs;
use super::tiles::{ARRIVAL, barrier, way};
use super::{Canvas, KILL, chosen_kills, cut_foot, row};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::Place;
use crate::game::hunt::Job;
use crate::game::{Flips, GoalView, Landmark, ModeView, Scene};
use crate::grid::{Dir, Pos};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let theme = canvas.theme;
    canvas.render(row(area, 0), signs(scene, theme, area.width));
    let is_choice = scene.stairs().count() > 1;
    let posts = scene.stairs().zip(1..).map(|(stairs, number)| {
        let sign = way_out_sign(scene, is_choice.then_some(number), theme);
        [sign, theme.span(format!(" {}  ", stairs_in_words(stairs, scene)), Hue::Dim)]
    });
    let [_, rest] = cut_foot(area, area.height.saturating_sub(1));
    if rest.height > 1 {
        canvas.lines(rest, posts.map(Line::from_iter));
    } else {
        canvas.render(rest, Line::from_iter(posts.flatten()));
    }
}

fn way_out_sign(scene: &Scene, number: Option<u32>, theme: Theme) -> Span<'static> {
    let is_shut = is_shut(scene);
    Span::styled(String::from_iter(way_out_glyphs(number, is_shut)), way_out_style(is_shut, theme))
}

fn stairs_in_words((at, job): (Pos, Job), scene: &Scene) -> String {
    let state = if is_shut(scene) { "shut" } else { "open" };
    match scene.monster_at(at) {
        Some(monster) => format!("{state} stairs, under the {}", monster.kind),
        None if at == scene.player.at => format!("{state} stairs, under you"),
        None => format!("{state} stairs, down to {job}"),
    }
}

/// Where bolts are counted, the time that it takes to turn and fire one matters on every turn.
pub(super) fn heading_matters(scene: &Scene) -> bool {
    scene.gear.dash_in.is_some() || matches!(scene.gear.flips, Flips::Left(1..))
}

/// The player, and then as many as fit of the signs that matter now.
fn signs(scene: &Scene, theme: Theme, width: u16) -> Line<'static> {
    let is_arriving = scene.landmarks.iter().any(|it| matches!(it.1, Landmark::Arrival(..)));
    let corner = barred_steps(scene).next().map(|_| String::from_iter(barrier(Dir::NE)));
    let entries = [
        // It stays while a mark may come, so that it does not blink from turn to turn.
        (!scene.marks.is_empty() || !scene.monsters.is_empty()).then(|| "  × costs a heart".into()),
        corner.map(|corner| format!("  {corner} barred")),
        chosen_kills(scene).next().map(|_| format!("  {KILL} kills")),
        (!scene.lanes.is_empty()).then(|| "  : crossed next turn".into()),
        is_arriving.then(|| format!("  {ARRIVAL} a monster is due")),
    ];
    let mut line = Line::from(Span::styled(" you ", theme.block(Hue::Player).bold()));
    if heading_matters(scene) {
        line.push_span(
            theme.span(format!(" face {}", way(scene.player.heading, theme.is_ascii)), Hue::Dim),
        );
    }
    if let Some(words) = way_out(scene) {
        let sign = way_out_sign(scene, None, theme);
        line.extend(["  ".into(), sign, theme.span(format!(" {words}"), Hue::Dim)]);
    }
    for entry in entries.into_iter().flatten() {
        if line.width() + entry.chars().count() <= width.into() {
            line.extend(illustrated(entry, Hue::Dim, theme));
        }
    }
    line
}

/// Unless there is none, or it has a row of its own.
fn way_out(scene: &Scene) -> Option<String> {
    let is_hunt = scene.mode == ModeView::Hunt;
    let is_there = match scene.goal {
        GoalView::Loot { has_exit, .. } => has_exit,
        GoalView::Exit | GoalView::Stairs | GoalView::Forfeit => true,
        GoalView::Task { .. } => is_hunt && scene.place != Some(Place::Lift),
        _ => false,
    };
    let state = if is_shut(scene) { "shut" } else { "open" };
    let name = if is_hunt { "stairs" } else { "exit" };
    (is_there && scene.stairs().next().is_none()).then(|| format!("{state} {name}"))
}
