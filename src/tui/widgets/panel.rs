//! The side panel, and the one-row bar that stands in for it beside a wide map.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::tiles::{KEY, arrow, letter};
use super::{Canvas, fit};
use crate::bestiary::Stance;
use crate::game::{Condition, Gauge, MonsterView, Scene};
use crate::store::bindings::Action;
use crate::text::{Named, capitalised};
use crate::tui::theme::{Hue, Theme};

/// From this width, the panel says what each monster is doing.
const ROOMY: u16 = 42;

pub(super) fn draw_panel(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let theme = canvas.theme;
    canvas.fill(area, Hue::Card);
    let area = area.inner(Margin::new(1, 0));
    let mut lines = vec![Line::from(theme.strong(fit(&scene.title, area.width), Hue::Accent))];
    lines.extend(canvas.wrapped(&scene.goal, area.width, Hue::Text));
    let mut vitals = hearts(scene, theme);
    let used = vitals.iter().map(Span::width).sum::<usize>();
    let turn = format!("Turn {}", scene.turn);
    vitals.push(
        theme.span(format!("{}{turn}", " ".repeat(11usize.saturating_sub(used).max(1))), Hue::Dim),
    );
    lines.extend([Line::default(), vitals.into()]);
    let (gifts, gauges): (Vec<_>, Vec<_>) = scene.gauges.iter().partition(|it| it.0 == Gauge::Gift);
    lines.extend(gauges.iter().map(|(gauge, value)| gauge_line(canvas, *gauge, value)));
    lines.extend([Line::default(), stance_counts(scene, theme).into()]);
    let area = canvas.lines(area, lines);

    let rows_each =
        if area.width >= ROOMY && scene.monsters.len() * 2 <= area.height.into() { 2 } else { 1 };
    let is_crowded = scene.monsters.len() > area.height.into();
    let shown = scene.nearest(usize::from(area.height).saturating_sub(is_crowded.into()));
    let rest = is_crowded
        .then(|| theme.span(format!("and {} more", scene.monsters.len() - shown.len()), Hue::Dim));
    let entries = shown
        .iter()
        .flat_map(|it| [monster_line(it, theme), habit(it, theme)].into_iter().take(rows_each));
    let area = canvas.lines(area, entries.chain(rest.map(Line::from)));

    // Upgrades take what room the monsters leave, at the foot.
    let gifts: Vec<_> = gifts.iter().map(|(_, title)| title.as_str()).collect();
    let lines = canvas.wrapped(&gifts.join(", "), area.width, Hue::Dim);
    if let Some(gap) = area.height.checked_sub(lines.len().min(999) as u16) {
        canvas.lines(Rect { y: area.y + gap, height: area.height - gap, ..area }, lines);
    }
}

pub(super) fn draw_bar(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let theme = canvas.theme;
    let mut spans = hearts(scene, theme);
    spans.push(theme.span(format!(" Turn {}  ", scene.turn), Hue::Dim));
    spans.extend(stance_counts(scene, theme));
    spans.push(theme.span(format!("  {}", scene.goal), Hue::Text));
    let is_vital =
        |gauge| matches!(gauge, Gauge::Charges | Gauge::Flips | Gauge::Warden | Gauge::Mind);
    let gauges = scene.gauges.iter().filter(|it| is_vital(it.0));
    spans.extend(gauges.map(|(gauge, value)| theme.span(format!("  {gauge} {value}"), Hue::Dim)));
    spans.push(theme.strong(format!("  {}", scene.title), Hue::Accent));
    // Half a word would be worse than none.
    while spans.iter().map(Span::width).sum::<usize>() >= area.width.into() && spans.pop().is_some()
    {
    }
    canvas.fill(area, Hue::Card);
    canvas.render(Rect { x: area.x + 1, ..area }, Line::from(spans));
}

fn hearts(scene: &Scene, theme: Theme) -> Vec<Span<'static>> {
    let (left, all) = (scene.player.hearts, scene.player.max_hearts);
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
        let number = scene.monsters.iter().filter(|monster| monster.stance == stance).count();
        let hue = if number > 0 { Hue::of_stance(stance) } else { Hue::Dim };
        let word = theme.strong(stance.name().to_uppercase(), hue);
        [word, theme.span(format!(" {number:<4} "), Hue::Dim)]
    };
    Stance::ALL.iter().copied().flat_map(count).collect()
}

fn gauge_line(canvas: &Canvas, gauge: Gauge, value: &str) -> Line<'static> {
    let (label, action) = match gauge {
        Gauge::Horn => ("horn", Some(Action::Toggle)),
        Gauge::Dash => ("dash", Some(Action::Dash)),
        Gauge::Mind => ("mind", Some(Action::Mind)),
        Gauge::FirstItem => ("item", Some(Action::FirstItem)),
        Gauge::SecondItem => ("item", Some(Action::SecondItem)),
        other => (other.name(), None),
    };
    let key = action.map(|action| canvas.key(action)).unwrap_or_default();
    let turns = value.strip_prefix("in ").and_then(|turns| turns.parse::<u32>().ok());
    let hue = match gauge {
        Gauge::Warden if turns.is_none_or(|turns| turns <= 20) => Hue::Chase,
        Gauge::Snared => Hue::Warning,
        Gauge::FirstItem | Gauge::SecondItem => Hue::Item,
        Gauge::Dash | Gauge::Shove if turns.is_some() => Hue::Dim,
        _ => Hue::Text,
    };
    let label = capitalised(label) + " ";
    let key = fit(&key, (11 - label.len() as u16).max(key.len() as u16 + 1));
    let theme = canvas.theme;
    Line::from(vec![
        theme.span(label, Hue::Dim),
        theme.span(key, Hue::Accent),
        theme.span(value, hue),
    ])
}

fn monster_line(monster: &MonsterView, theme: Theme) -> Line<'static> {
    let key = if monster.has_key { KEY } else { ' ' };
    let note = match (monster.condition, monster.heading) {
        (Some(Condition::Asleep), _) => "zzz".into(),
        (Some(Condition::Held), _) => "held".into(),
        (Some(Condition::Bristling), _) => "bites".into(),
        _ if monster.flipped_for > 0 => monster.flipped_for.to_string(),
        _ if monster.immune_for > 0 => format!("({})", monster.immune_for),
        (_, heading) => heading.map(arrow).map(String::from).unwrap_or_default(),
    };
    // In one style, so that it takes few bytes for two rows to change places.
    let (letter, stance) =
        (letter(monster.kind, monster.stance), monster.stance.name().to_uppercase());
    theme
        .span(
            format!("{letter} {:<7}{key} {stance} {note}", monster.kind),
            Hue::of_stance(monster.stance),
        )
        .into()
}

fn habit(monster: &MonsterView, theme: Theme) -> Line<'static> {
    let species = monster.kind.species();
    let habit = if monster.stance == Stance::Chase { species.chasing } else { species.evading };
    theme.span(format!("  {habit}"), Hue::Dim).into()
}
