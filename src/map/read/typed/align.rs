//! Lining a map's rows up, and taking off what it was wrapped in when it was pasted.

use crate::map::read::section::{Row, Section, Spacing, dedent};

pub(super) fn align(section: &mut Section) {
    let rows = &mut section.rows[..];
    if !section.literal && rows.len() > 1 {
        if is_quoted_in_mail(rows) {
            rows.iter_mut().for_each(|row| row.skip(2));
        }
        if unwrap_source_code(rows) {
            section.notes.push("the quotes or brackets round each row are ignored".into());
        }
        if has_damaged_indentation(rows) {
            rows.iter_mut().for_each(|row| row.skip(row.indentation()));
        }
    }
    dedent(rows);
    if !section.literal && rows.len() > 1 {
        section.spacing = spacing(rows);
    }
    let between = match section.spacing {
        Spacing::Spaced => "spaces",
        Spacing::Separated('\t') => "tabs",
        Spacing::Separated(_) => "separators",
        Spacing::Plain | Spacing::Posts(_) => return,
    };
    section.notes.push(format!("the {between} between the tiles are ignored"));
}

fn is_quoted_in_mail(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.text.starts_with("> "))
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
    let is_grass = inside(&rows[0])
        .is_some_and(|(_, text)| text.contains('"') || !text.contains(['#', '1', '%', 'X', '-']));
    if is_grass || !rows.iter().all(|row| inside(row).is_some()) {
        return false;
    }
    for row in rows {
        if let Some((column, text)) = inside(row) {
            (row.column, row.text) = (row.column + column, text);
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
    (rest_agree && rows[0].indentation() == 0 || rows.iter().any(has_tab))
        && rows.iter().all(|row| width(row) == width(&rows[0]))
}

fn spacing(rows: &[Row]) -> Spacing {
    let separates = |&mark: &char| {
        let is_tile = |field: &str| field.trim().chars().nth(1).is_none();
        rows.iter()
            .all(|row| row.text.matches(mark).nth(1).is_some() && row.text.split(mark).all(is_tile))
    };
    let is_spaced = |row: &Row| row.text.chars().skip(1).step_by(2).all(char::is_whitespace);
    match [',', '\t', ';'].into_iter().find(separates) {
        Some(mark) => Spacing::Separated(mark),
        None if rows[0].text.split_whitespace().nth(2).is_some() && rows.iter().all(is_spaced) => {
            Spacing::Spaced
        }
        None => Spacing::Plain,
    }
}
