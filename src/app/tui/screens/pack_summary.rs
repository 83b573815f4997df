//! How a pack has gone, level by level.

use ratatui_core::text::Line;

use super::Target;
use super::page::Page;
use crate::app::session::{LoadedMap, Pack};
use crate::app::store::results::Results;
use crate::app::tui::context::Context;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, fit};
use crate::text::count;

/// `None` if the map is of no pack.
pub(super) fn open(map: &LoadedMap, cx: &Context) -> Option<Target> {
    let pack = map.in_pack()?.0.clone();
    let records = cx.records.clone();
    let page =
        Page::new("The end of the pack", move |canvas, _| lines(&pack, &records.results(), canvas));
    Some(page.into())
}

fn lines(pack: &Pack, results: &Results, canvas: &Canvas) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let won = pack.wins(results);
    let turns: u64 = pack.levels.iter().filter_map(|it| it.best(results)).map(u64::from).sum();
    let at_par = pack
        .levels
        .iter()
        .filter(|it| it.best(results).zip(it.par).is_some_and(|(best, par)| best <= par));
    let mut tally =
        format!("You have won {won} of {} maps, in {}", pack.levels.len(), count(turns, "turn"));
    if pack.levels.iter().any(|level| level.par.is_some()) {
        tally += &format!(", and made par on {}", at_par.count());
    }
    let mut lines = vec![
        theme.strong(pack.credit(), Hue::Accent).into(),
        theme
            .span(tally + ".", if won == pack.levels.len() { Hue::Good } else { Hue::Text })
            .into(),
        Line::default(),
    ];
    let name_width = canvas.area().width.min(80).saturating_sub(34).max(6);
    lines.extend((1..).zip(&pack.levels).map(|(number, level)| {
        let (result, hue) = match level.best(results) {
            Some(best) => (
                count(best, "turn"),
                if level.par.is_some_and(|par| best > par) { Hue::Text } else { Hue::Good },
            ),
            None if level.standing(results).is_some() => ("with clues".into(), Hue::Accent),
            None if level.content.is_err() => ("unreadable".into(), Hue::Warning),
            None => ("not won".into(), Hue::Dim),
        };
        Line::from(vec![
            theme.span(format!("{number:>4}  "), Hue::Dim),
            theme.span(fit(&level.name, name_width), Hue::Text),
            theme.span(format!("{result:>11}"), hue),
            theme.span(level.par.map(|par| format!("  par {par}")).unwrap_or_default(), Hue::Dim),
        ])
    }));
    lines
}
