//! The side panel, and the one-row bar that stands in for it beside a wide map.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::readings::{Reading, reading};
use super::tiles::{KEY, arrow, letter};
use super::{Canvas, fit};
use crate::bestiary::Stance;
use crate::game::{Condition, Gauge, MonsterView, Scene};
use crate::text::{Named, capitalised};
use crate::tui::theme::{Hue, Theme};

/// From this width, the panel says what each monster is doing.
const ROOMY: u16 = 42;

pub(super) fn draw_panel(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let theme = canvas.theme;
    canvas.fill(area, Hue::Card);
    let area = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
    let mut lines = vec![Line::from(theme.strong(fit(&scene.title, area.width), Hue::Accent))];
    lines.extend(canvas.wrapped(&scene.goal.to_string(), area.width, Hue::Text));
    let mut vitals = hearts(scene, theme);
    let used = vitals.iter().map(Span::width).sum::<usize>();
    let turn = format!("Turn {}", scene.turn);
    vitals.push(
        theme.span(format!("{}{turn}", " ".repeat(11usize.saturating_sub(used).max(1))), Hue::Dim),
    );
    vitals.extend(scene.gauge(|gauge| match gauge {
        Gauge::Purse(loot) => Some(theme.span(format!("  $ {loot}"), Hue::Loot)),
        _ => None,
    }));
    lines.extend([Line::default(), vitals.into()]);
    lines.extend(
        scene.gauges.iter().filter_map(|&gauge| Some(gauge_line(canvas, reading(gauge, scene)?))),
    );
    lines.extend([Line::default(), stance_counts(scene, theme).into()]);
    let area = canvas.lines(area, lines);

    let rows_each =
        if area.width >= ROOMY && scene.monsters.len() * 2 <= area.height.into() { 2 } else { 1 };
    let is_crowded = scene.monsters.len() > area.height.into();
    let shown = scene.nearest(usize::from(area.height).saturating_sub(is_crowded.into()));
    let rest = is_crowded
        .then(|| theme.span(format!("and {} more", scene.monsters.len() - shown.len()), Hue::Dim));
    let entries = shown.iter().flat_map(|it| {
        [monster_line(it, scene, theme, area.width), habit(it, theme)].into_iter().take(rows_each)
    });
    let area = canvas.lines(area, entries.chain(rest.map(Line::from)));

    // Upgrades take what room the monsters leave, at the foot.
    let title =
        |gauge: &Gauge| if let Gauge::Gift(gift) = gauge { Some(gift.title()) } else { None };
    let gifts: Vec<_> = scene.gauges.iter().filter_map(title).collect();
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
    let is_vital = |gauge: &Gauge| {
        matches!(
            gauge,
            Gauge::Charges { .. }
                | Gauge::Refill(_)
                | Gauge::Flips { .. }
                | Gauge::Warden(_)
                | Gauge::Mind(_)
        )
    };
    let readings =
        scene.gauges.iter().copied().filter(is_vital).filter_map(|it| reading(it, scene));
    spans.extend(readings.map(|it| theme.span(format!("  {} {}", it.label, it.value), Hue::Dim)));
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

fn gauge_line(canvas: &Canvas, Reading { label, action, value, hue }: Reading) -> Line<'static> {
    let key = action.map(|action| canvas.key(action)).unwrap_or_default();
    let label = capitalised(label) + " ";
    let key = fit(&key, (11 - label.len() as u16).max(key.len() as u16 + 1));
    let theme = canvas.theme;
    Line::from(vec![
        theme.span(label, Hue::Dim),
        theme.span(key, Hue::Accent),
        theme.span(value, hue),
    ])
}

fn monster_line(monster: &MonsterView, scene: &Scene, theme: Theme, width: u16) -> Line<'static> {
    let key = if monster.has_key { KEY } else { ' ' };
    let count = match (monster.flipped_for, monster.immune_for) {
        (0, 0) => None,
        (0, turns) => Some(format!("({turns})")),
        (turns, _) => Some(turns.to_string()),
    };
    let state = match monster.condition {
        Some(Condition::Asleep) => Some("zzz".into()),
        Some(Condition::Held) => Some("held".into()),
        Some(Condition::Lurking) => Some("waits".into()),
        Some(Condition::Raising) => Some("horn!".into()),
        Some(Condition::Cornered) if scene.would_strike(monster.id) => Some("bites".into()),
        _ => monster.heading.map(arrow).map(String::from),
    };
    // Where the minds differ, each monster's line has its own.
    let mind = monster
        .mind
        .filter(|_| scene.gauges.contains(&Gauge::Mind(None)))
        .map(|mind| mind.to_string());
    let traits = monster.traits.iter().map(|it| it.to_string());
    let notes: Vec<_> = count.into_iter().chain(state).chain(traits).collect();
    let notes = if notes.is_empty() { mind.unwrap_or_default() } else { notes.join(" ") };
    // In one style, so that it takes few bytes for two rows to change places.
    let (letter, stance) =
        (letter(monster.kind, monster.stance), monster.stance.name().to_uppercase());
    theme
        .span(
            fit(&format!("{letter} {:<7}{key}{stance} {notes}", monster.kind), width).trim_end(),
            Hue::of_stance(monster.stance),
        )
        .into()
}

fn habit(monster: &MonsterView, theme: Theme) -> Line<'static> {
    let species = monster.kind.species();
    let habit = if monster.stance == Stance::Chase { species.chasing } else { species.evading };
    theme.span(format!("  {habit}"), Hue::Dim).into()
}
