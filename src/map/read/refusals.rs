//! Files that are known for what they are and cannot be played, each with a cure.

use super::Fault;
use super::lines::Line;
use super::preamble::claims_the_file;

struct Unreadable {
    extensions: &'static [&'static str],
    recognises: fn(&[Line]) -> bool,
    cause: &'static str,
    cure: &'static str,
}

const REXPAINT: Unreadable = Unreadable {
    extensions: &["xp"],
    // Its CSV and XML list one cell after another, and are no grids either.
    recognises: |lines| {
        starts(lines, "x,y,ascii") || (starts(lines, "<image>") && has(lines, "<ascii>"))
    },
    cause: "this is a REXPaint image, not a text map",
    cure: "in REXPaint, export it as TXT, and open that file",
};

const REFUSALS: [Unreadable; 5] = [
    Unreadable {
        extensions: &["tmx", "tmj"],
        recognises: |lines| {
            (has(lines, "<map ") && has(lines, "<layer"))
                || has(lines, "\"tilelayer\"")
                || has(lines, "tiledversion")
        },
        cause: "this is a Tiled map, whose layers are not read",
        cure: "in Tiled, choose File > Export As > CSV, and open the file of the layer with the walls",
    },
    REXPAINT,
    Unreadable {
        extensions: &[],
        recognises: |lines| {
            let is_line = |word| lines.iter().any(|it| it.text.trim().eq_ignore_ascii_case(word));
            ["objects", "legend", "levels"].into_iter().all(is_line)
        },
        cause: "this is a PuzzleScript game, in which sprites and levels look alike",
        cure: "copy the grids below LEVELS into a file of their own, and open that",
    },
    Unreadable {
        extensions: &["hsb"],
        recognises: |lines| {
            let has_header = || lines.iter().any(claims_the_file);
            starts(lines, "border_size=")
                || ((is_staggered(lines) || is_honeycomb(lines)) && !has_header())
        },
        cause: "this is a hexagonal grid, and Quarry's tiles are square",
        cure: "redraw it with one glyph to a square, or read each character as one with --format typed",
    },
    Unreadable {
        extensions: &["xpm"],
        recognises: |lines| starts(lines, "/* XPM */"),
        cause: "this is an XPM picture, not a map",
        cure: "copy its rows of pixels into a file of their own, and open that",
    },
];

pub(super) fn check_text(lines: &[Line], extension: &str) -> Result<(), Fault> {
    let applies = |it: &&Unreadable| it.extensions.contains(&extension) || (it.recognises)(lines);
    REFUSALS.iter().find(applies).map_or(Ok(()), |it| Err(Fault::whole(it.cause, it.cure)))
}

/// For a file that is no text.
pub(super) fn of_bytes(bytes: &[u8], extension: &str) -> Option<Fault> {
    let (cause, cure) = match bytes {
        _ if REXPAINT.extensions.contains(&extension) => (REXPAINT.cause, REXPAINT.cure),
        [0x1f, 0x8b, ..] => (
            "this is a gzip file, such as a REXPaint image, and not text",
            "unpack it; or in REXPaint, export it as TXT",
        ),
        [b'P', b'K', 3, 4, ..] => (
            "this is a zip file, such as a workbook, and not text",
            "unpack it; or save the sheet as CSV",
        ),
        _ => return None,
    };
    Some(Fault::whole(cause, cure))
}

fn starts(lines: &[Line], prefix: &str) -> bool {
    lines.iter().take(2).any(|line| line.text.trim_start().starts_with(prefix))
}

/// A map's name or hint may say anything.
fn has(lines: &[Line], text: &str) -> bool {
    lines.iter().any(|line| line.text.contains(text) && !claims_the_file(line))
}

/// Whether some block has its glyphs set apart by spaces, and each row half a tile from the last.
fn is_staggered(lines: &[Line]) -> bool {
    // The column's parity plus the line's, if it is the same for all of a line's glyphs.
    let parity = |line: &Line| {
        let mut columns = line.text.chars().enumerate().filter(|it| it.1 != ' ').map(|it| it.0);
        let first = columns.next()?;
        columns.all(|it| it % 2 == first % 2).then_some((first + line.number) % 2)
    };
    let goes_on = |a: &Line, b: &Line| {
        a.number + 1 == b.number && parity(a).is_some_and(|it| parity(b) == Some(it))
    };
    // A diamond drawn in squares is staggered too, but it comes to a point.
    let is_broad = |line: &Line| line.text.split_whitespace().nth(2).is_some();
    // So may some rows be of a square map, whose other rows have walls side by side.
    let is_among_squares = |block: &[Line]| {
        let beside = [block[0].number - 1, block[block.len() - 1].number + 1];
        let index_of = |number| lines.binary_search_by_key(&number, |it| it.number).ok();
        beside.into_iter().filter_map(index_of).any(|index| lines[index].text.contains("##"))
    };
    lines
        .chunk_by(goes_on)
        .any(|block| block.len() > 2 && is_broad(&block[0]) && !is_among_squares(block))
}

/// Whether hexagons are drawn in slashes. So are the letters of a banner, but that has a map below.
fn is_honeycomb(lines: &[Line]) -> bool {
    let floors = [r"\_/", r"\__/", r"\___/", r"\____/", r"\ / \ /"];
    let has_floor =
        |line: &&Line| line.text.contains('\\') && floors.iter().any(|it| line.text.contains(it));
    lines.iter().filter(has_floor).count() > 1 && !has(lines, "###") && !has(lines, "...")
}
