//! The panel, beside the map or over it, and the one-row bar that stands in for it.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::gauges::{self, Gauge};
use super::monster_list::ListStyle;
use super::{Canvas, MonsterList, cut_foot, fit};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::Stance;
use crate::game::{MindsInUse, MonsterId, Scene};
use crate::text::{Named, capitalised};

/// The narrowest column of a panel that lies over the map.
const COLUMN: u16 = 26;
/// Where the turn and each gauge's value start, so that they line up.
const VALUE_COLUMN: u16 = 11;
/// Under an aside, the list is left out unless it has this many rows, with its heading.
const SHORTEST_LIST: usize = 4;
/// A panel of no more rows than this has no gap over its list.
const CRAMPED: u16 = 20;
const MOST_HEARTS_DRAWN: u32 = 5;

pub(super) struct Panel<'a> {
    pub scene: &'a Scene,
    pub selected: Option<MonsterId>,
    pub shows_minds: bool,
    /// Whether the map has figures, whose accents the list then repeats.
    pub has_figures: bool,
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
        let mut lines = self.status(canvas, area.width);
        if !aside.is_empty() {
            lines.splice(2.., aside.iter().cloned());
        }
        if !aside.is_empty() && lines.len() + SHORTEST_LIST > area.height.into() {
            canvas.lines(area, lines);
            return Default::default();
        }
        if area.height > CRAMPED {
            lines.push(Line::default());
        }
        lines.push(stance_counts(self.scene, canvas.theme).into());
        // The list needs a row to say that it is cut short.
        if lines.len() >= area.height.into() {
            lines.retain(|line| line.width() > 0);
        }
        let mut rest = [canvas.lines(area, lines)];
        let monster_list = MonsterList::draw(canvas, &mut rest, self.scene, self.style());
        (monster_list, self.draw_upgrades(canvas, rest[0]))
    }

    /// The gauges fill the first columns, and the monsters the rest.
    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect) -> (MonsterList, Rect) {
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
            MonsterList::draw(canvas, &mut columns[used..], self.scene, self.style());
        (monster_list, self.draw_upgrades(canvas, columns[columns.len() - 1]))
    }

    fn status(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let scene = self.scene;
        let theme = canvas.theme;
        let mut lines = vec![Line::from(theme.strong(fit(&scene.title, width), Hue::Accent))];
        let mut vitals = hearts(scene, theme);
        let used = vitals.iter().map(Span::width).sum::<usize>();
        let turn = format!("Turn {}", scene.turn);
        vitals.push(theme.span(
            format!("{}{turn}", " ".repeat(usize::from(VALUE_COLUMN).saturating_sub(used).max(1))),
            Hue::Dim,
        ));
        vitals.extend(scene.gear.purse.map(|loot| theme.span(format!("  $ {loot}"), Hue::Loot)));
        lines.push(vitals.into());
        // Two rows, whatever the goal, so that the gauges stay put.
        lines.extend(canvas.wrapped(&scene.goal.to_string(), width, Hue::Text));
        lines.resize(lines.len().max(4), Line::default());
        let gauges = gauges::all(scene, theme.is_ascii).chain(self.minds());
        lines.extend(gauges.map(|gauge| gauge_line(canvas, gauge)));
        lines
    }

    fn minds(&self) -> Option<Gauge> {
        self.scene.minds.filter(|_| self.shows_minds).map(gauges::minds)
    }

    fn style(&self) -> ListStyle {
        ListStyle {
            selected: self.selected,
            names_minds: self.shows_minds && self.scene.minds == Some(MindsInUse::Mixed),
            has_figures: self.has_figures,
        }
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

    pub fn draw_bar(&self, canvas: &mut Canvas, area: Rect) {
        let scene = self.scene;
        let theme = canvas.theme;
        let mut spans = hearts(scene, theme);
        spans.push(theme.span(format!(" Turn {}  ", scene.turn), Hue::Dim));
        spans.extend(stance_counts(scene, theme));
        spans.push(theme.span(format!("  {}", scene.goal), Hue::Text));
        spans.extend(
            gauges::vital(scene)
                .chain(self.minds())
                .map(|it| theme.span(format!("  {} {}", it.label, it.value), Hue::Dim)),
        );
        spans.push(theme.strong(format!("  {}", scene.title), Hue::Accent));
        // Half a word would be worse than none.
        while spans.iter().map(Span::width).sum::<usize>() >= area.width.into()
            && spans.pop().is_some()
        {}
        canvas.fill(area, Hue::Card);
        canvas.render(Rect { x: area.x + 1, ..area }, Line::from(spans));
    }
}

fn hearts(scene: &Scene, theme: Theme) -> Vec<Span<'static>> {
    let left = scene.player.hearts;
    let all = scene.player.max_hearts;
    if all > MOST_HEARTS_DRAWN {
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
