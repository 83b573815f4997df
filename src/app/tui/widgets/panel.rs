//! The panel, beside the map or under it, and the one-row bar that stands in for it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::gauges::{self, Gauge};
use super::{Canvas, MonsterList, cut_foot, fit};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::Stance;
use crate::game::{MonsterId, Scene};
use crate::text::{Named, capitalised};

/// The narrowest column of a panel that lies under the map.
const COLUMN: u16 = 26;
/// Where the turn and each gauge's value start, so that they line up.
const VALUE_COLUMN: u16 = 11;
/// Under an aside, the list is left out unless it has this many rows, with its heading.
const SHORTEST_LIST: usize = 4;

pub(super) struct Panel<'a> {
    pub scene: &'a Scene,
    pub selected: Option<MonsterId>,
}

impl Panel<'_> {
    /// An `aside` takes the place of the gauges. Returns the list, and the room that is left.
    pub fn draw_beside(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        aside: &[Line<'static>],
    ) -> (MonsterList, Rect) {
        canvas.fill(area, Hue::Card);
        let area = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
        let mut lines =
            if aside.is_empty() { self.status(canvas, area.width) } else { aside.to_vec() };
        if !aside.is_empty() && aside.len() + SHORTEST_LIST > area.height.into() {
            canvas.lines(area, lines);
            return Default::default();
        }
        lines.extend([Line::default(), stance_counts(self.scene, canvas.theme).into()]);
        // The list needs a row to say that it is cut short.
        if lines.len() >= area.height.into() {
            lines.retain(|line| line.width() > 0);
        }
        let mut rest = [canvas.lines(area, lines)];
        let monster_list = MonsterList::draw(canvas, &mut rest, self.scene, self.selected);
        (monster_list, self.draw_upgrades(canvas, rest[0]))
    }

    /// The gauges fill the first columns, and the monsters the rest.
    pub fn draw_under(&self, canvas: &mut Canvas, area: Rect) -> (MonsterList, Rect) {
        canvas.fill(area, Hue::Card);
        let count = (area.width / COLUMN).clamp(2, 4);
        let width = area.width / count;
        let mut columns: Vec<_> = (0..count)
            .map(|it| Rect { x: area.x + it * width + 1, width: width - 1, ..area })
            .collect();
        let mut lines = self.status(canvas, width - 1);
        lines.retain(|line| line.width() > 0);
        let height = usize::from(area.height.max(1));
        let used = lines.len().div_ceil(height).min(columns.len() - 1);
        for (lines, &column) in lines.chunks(height).zip(&columns[..used]) {
            canvas.lines(column, lines.iter().cloned());
        }
        columns[used] =
            canvas.lines(columns[used], [stance_counts(self.scene, canvas.theme).into()]);
        let monster_list =
            MonsterList::draw(canvas, &mut columns[used..], self.scene, self.selected);
        (monster_list, self.draw_upgrades(canvas, columns[columns.len() - 1]))
    }

    fn status(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let scene = self.scene;
        let theme = canvas.theme;
        let mut lines = vec![Line::from(theme.strong(fit(&scene.title, width), Hue::Accent))];
        lines.extend(canvas.wrapped(&scene.goal.to_string(), width, Hue::Text));
        let mut vitals = hearts(scene, theme);
        let used = vitals.iter().map(Span::width).sum::<usize>();
        let turn = format!("Turn {}", scene.turn);
        vitals.push(theme.span(
            format!("{}{turn}", " ".repeat(usize::from(VALUE_COLUMN).saturating_sub(used).max(1))),
            Hue::Dim,
        ));
        vitals.extend(scene.gear.purse.map(|loot| theme.span(format!("  $ {loot}"), Hue::Loot)));
        lines.extend([Line::default(), vitals.into()]);
        lines.extend(gauges::all(scene).map(|gauge| gauge_line(canvas, gauge)));
        lines
    }

    /// Upgrades take what room the monsters leave, at the foot.
    fn draw_upgrades(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let upgrades = Vec::from_iter(self.scene.gear.upgrades.iter().map(|it| it.title()));
        let lines = canvas.wrapped(&upgrades.join(", "), area.width, Hue::Dim);
        if lines.len() > area.height.into() {
            return area;
        }
        let [spare, foot] = cut_foot(area, lines.len() as u16);
        canvas.lines(foot, lines);
        spare
    }
}

pub(super) fn draw_bar(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let theme = canvas.theme;
    let mut spans = hearts(scene, theme);
    spans.push(theme.span(format!(" Turn {}  ", scene.turn), Hue::Dim));
    spans.extend(stance_counts(scene, theme));
    spans.push(theme.span(format!("  {}", scene.goal), Hue::Text));
    spans.extend(
        gauges::vital(scene).map(|it| theme.span(format!("  {} {}", it.label, it.value), Hue::Dim)),
    );
    spans.push(theme.strong(format!("  {}", scene.title), Hue::Accent));
    // Half a word would be worse than none.
    while spans.iter().map(Span::width).sum::<usize>() >= area.width.into() && spans.pop().is_some()
    {
    }
    canvas.fill(area, Hue::Card);
    canvas.render(Rect { x: area.x + 1, ..area }, Line::from(spans));
}

fn hearts(scene: &Scene, theme: Theme) -> Vec<Span<'static>> {
    let left = scene.player.hearts;
    let all = scene.player.max_hearts;
    if all > 5 {
        return vec![theme.span(format!("♥ {left}/{all}"), Hue::Chase)];
    }
    vec![
        theme.span("♥ ".repeat(left as usize), Hue::Chase),
        theme.span("♡ ".repeat(all.saturating_sub(left) as usize), Hue::Dim),
    ]
}

fn stance_counts(scene: &Scene, theme: Theme) -> Vec<Span<'static>> {
    let count = |stance| {
        let wild = scene.monsters.iter().filter(|it| !it.kind.species().is_tame);
        let number = wild.filter(|monster| monster.stance == stance).count();
        let hue = if number > 0 { Hue::of_stance(stance) } else { Hue::Dim };
        let word = theme.strong(stance.name().to_uppercase(), hue);
        [word, theme.span(format!(" {number:<4} "), Hue::Dim)]
    };
    Stance::ALL.iter().copied().flat_map(count).collect()
}

fn gauge_line(canvas: &Canvas, Gauge { label, action, value, hue }: Gauge) -> Line<'static> {
    let key = action.map(|action| canvas.key(action)).unwrap_or_default();
    let label = capitalised(label) + " ";
    let key = fit(&key, (VALUE_COLUMN - label.len() as u16).max(key.len() as u16 + 1));
    let theme = canvas.theme;
    Line::from(vec![
        theme.span(label, Hue::Dim),
        theme.span(key, Hue::Accent),
        theme.span(value, hue),
    ])
}
