//! Lining a map's rows up, and taking off what it was wrapped in when it was pasted.

use super::lines::{Line, Row, dedent, offset_in};
use super::section::Section;
use super::shapes::is_wall;
use super::spacing::Spacing;
use crate::map::glyphs::plain;
use crate::map::{Legend, MAX_SIDE};

/// What may stand between every two tiles.
const FILLERS: [&str; 6] = [" ", "|", "', '", "','", "\", \"", "\",\""];

pub(super) fn line_up(section: &mut Section) {
    let rows = &mut section.rows[..];
    if rows.len() > 1 {
        if is_quoted_in_mail(rows) {
            for row in rows.iter_mut() {
                row.skip(2);
            }
            section.notes.push("the `> ` before each row is ignored".into());
        }
        if is_table(rows) {
            for row in rows.iter_mut() {
                row.skip(row.indentation() + 1);
            }
        }
        if unwrap_source_code(rows) {
            section.notes.push("the quotes or brackets round each row are ignored".into());
        }
        if has_damaged_indentation(rows) {
            for row in rows.iter_mut() {
                row.skip(row.indentation());
            }
            section.notes.push("the uneven indentation is ignored".into());
        }
    }
    dedent(rows);
    if rows.len() > 1 {
        section.spacing = spacing(rows);
    }
    let between = match section.spacing {
        Spacing::Every(2) => "spaces or bars",
        Spacing::Separated('\t') => "tabs",
        Spacing::Separated(_) | Spacing::Every(_) => "separators",
        Spacing::Plain | Spacing::Posts(_) => return,
    };
    section.notes.push(format!("the {between} between the tiles are ignored"));
}

/// The rows of a list of strings, or of a list of lists, that is all on one line.
pub(super) fn listed_rows(line: Line) -> Option<Vec<Row>> {
    let (_, list) = line.text.split_once(['[', '{'])?;
    // One row past the limit is enough to have the map refused.
    let texts: Vec<_> = match list.trim_start().chars().next()? {
        '[' | '{' => {
            let lists = list.split(['[', '{']).filter_map(|it| it.split_once([']', '}']));
            lists.map(|it| it.0).take(MAX_SIDE + 1).collect()
        }
        quote @ ('"' | '\'') => list.split(quote).skip(1).step_by(2).take(MAX_SIDE + 1).collect(),
        _ => return None,
    };
    let width = |text: &str| match text.matches(',').count() {
        0 => text.chars().count(),
        commas => commas + 1,
    };
    let is_grid =
        texts.len() > 1 && texts.iter().all(|it| width(it) > 2 && width(it) == width(texts[0]));
    let row =
        |text| Row { text, column: offset_in(line.text, text), is_wrapped: true, ..Row::of(line) };
    is_grid.then(|| texts.into_iter().map(row).collect())
}

fn is_quoted_in_mail(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.text.starts_with("> "))
}

/// `|#|#|#|`, as in Markdown.
fn is_table(rows: &[Row]) -> bool {
    let has_bars = |row: &Row| row.text.trim_start().chars().step_by(2).all(|c| c == '|');
    rows[0].text.contains("|#|#|") && rows.iter().all(has_bars)
}

/// Turns `"#..#",` or `[1, 0, 1],` into the row inside, if every row is like that.
fn unwrap_source_code(rows: &mut [Row]) -> bool {
    fn inside<'a>(row: &Row<'a>) -> Option<(usize, &'a str)> {
        let text = row.text.trim_end_matches([',', ';', ' ', '+', ']', '}']);
        let opened = text.trim_start().trim_start_matches(['[', '{']);
        let is_list = opened.len() < text.trim_start().len() && opened.contains(',');
        let unquoted = |quote| opened.strip_prefix(quote)?.strip_suffix(quote);
        let quoted =
            ['"', '\''].into_iter().find_map(unquoted).map(|it| it.trim_end_matches("\\n"));
        let before = text[..text.len() - opened.len()].chars().count();
        quoted.map(|it| (before + 1, it)).or(is_list.then_some((before, opened)))
    }
    // A map bordered with grass starts and ends with `"` too.
    let is_grass = inside(&rows[0]).is_some_and(|(_, text)| {
        (text.contains('"') && !text.contains(','))
            || !text.contains(|glyph| is_wall(glyph, &Legend::default()))
    });
    if is_grass || !rows.iter().all(|row| inside(row).is_some()) {
        return false;
    }
    for row in rows {
        if let Some((column, text)) = inside(row) {
            row.column += column;
            row.text = text;
            row.is_wrapped = true;
        }
    }
    true
}

/// Rows of one width that are indented by a mix of tabs and spaces, or all alike but the first,
/// whose indentation is easily left out of a selection.
fn has_damaged_indentation(rows: &[Row]) -> bool {
    let width = |row: &Row| row.text.trim_start().chars().count();
    let has_tab = |row: &Row| row.text.chars().take(row.indentation()).any(|c| c == '\t');
    let rest_agree =
        rows.len() > 2 && rows[2..].iter().all(|it| it.indentation() == rows[1].indentation());
    let is_first_odd = rest_agree && rows[0].indentation() == 0 && rows[1].indentation() > 0;
    let is_uneven = rows.iter().any(|row| row.indentation() != rows[0].indentation());
    (is_first_odd || (is_uneven && rows.iter().any(has_tab)))
        && rows.iter().all(|row| width(row) == width(&rows[0]))
}

fn spacing(rows: &[Row]) -> Spacing {
    let separates = |&mark: &char| {
        let is_tile = |field: &str| field.trim().chars().nth(1).is_none();
        rows.iter()
            .all(|row| row.text.matches(mark).nth(1).is_some() && row.text.split(mark).all(is_tile))
    };
    let fills = |filler: &&str| {
        let step = filler.len() + 1;
        let fits = |(at, c): (usize, char)| {
            at % step == 0 || filler[at % step - 1..].starts_with(plain(c))
        };
        rows[0].text.split(|c| filler.contains(plain(c))).filter(|it| !it.is_empty()).count() > 2
            && (*filler != "|" || rows[0].is_wrapped)
            && rows.iter().all(|row| row.text.chars().enumerate().all(fits))
    };
    let separator = [',', '\t', ';'].into_iter().find(separates).map(Spacing::Separated);
    separator
        .or_else(|| FILLERS.into_iter().find(fills).map(|filler| Spacing::Every(filler.len() + 1)))
        .unwrap_or_default()
}
