//! Frames as SVG. Blocks and lines are drawn as shapes, since a font would leave gaps between them.
//!
//! Each later frame is a layer of only the cells that changed, which CSS shows from its time on.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Modifier};

use crate::app::tui::theme::Rgb;
use crate::app::tui::widgets::QUADRANTS;
use crate::text::printable;

/// A cell's size in the picture.
const CELL: (u32, u32) = (10, 20);
const BASELINE: u32 = 15;
const STYLE: &str = "text{font:16px 'DejaVu Sans Mono',Menlo,Consolas,monospace}\
    .b{font-weight:bold}.u{text-decoration:underline}path{shape-rendering:crispEdges}";
/// The ink and paper of a theme that sets no colour.
const PLAIN: [Rgb; 2] = [Rgb([208; 3]), Rgb([16; 3])];
/// The strokes of each line-drawing character, from the top left of its cell.
const STROKES: [(char, &str); 8] = [
    ('─', "m0 10h10"),
    ('│', "m5 0v20"),
    ('┬', "m0 10h10m-5 0v10"),
    ('┴', "m0 10h10m-5 0v-10"),
    ('╭', "m10 10h-5v10"),
    ('╮', "m0 10h5v10"),
    ('╰', "m10 10h-5v-10"),
    ('╯', "m0 10h5v-10"),
];

pub(in crate::app::tui) fn still(frame: &Buffer) -> String {
    let mut svg = Svg::default();
    svg.add(Duration::ZERO, frame.clone());
    svg.finish(Duration::ZERO)
}

#[derive(Default)]
pub(super) struct Svg {
    shown: Option<Buffer>,
    layers: Vec<(Duration, String)>,
}

impl Svg {
    pub fn add(&mut self, time: Duration, frame: Buffer) {
        let mut layer = Shapes::default();
        let is_changed =
            |&at: &Position| self.shown.as_ref().is_none_or(|shown| shown[at] != frame[at]);
        for at in frame.area.positions().filter(is_changed) {
            layer.add(at, &frame[at]);
        }
        self.layers.push((time, layer.finish()));
        self.shown = Some(frame);
    }

    /// It starts again after `length`. A viewer that animates nothing shows the first frame.
    pub fn finish(self, length: Duration) -> String {
        let area = self.shown.map_or(Rect::ZERO, |frame| frame.area);
        let width = u32::from(area.width) * CELL.0;
        let height = u32::from(area.height) * CELL.1;
        let mut style = STYLE.to_owned();
        let mut body = String::new();
        let seconds = length.as_secs_f64();
        for (index, (time, layer)) in
            self.layers.iter().enumerate().filter(|(_, it)| !it.1.is_empty())
        {
            if index == 0 {
                body += layer;
                continue;
            }
            let share = 100.0 * time.div_duration_f64(length);
            _ = write!(style, "@keyframes f{index}{{{share:.3}%,to{{opacity:1}}}}");
            _ = writeln!(
                body,
                r#"<g opacity="0" style="animation:f{index} {seconds:.2}s step-end infinite">{layer}</g>"#
            );
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<style>{style}</style>\n{body}</svg>\n"
        )
    }
}

/// Shapes by colour, so that each colour is written once.
#[derive(Default)]
struct Shapes {
    /// Runs along a row, as left, top and width: of whole cells, and then of quadrants over them.
    papers: BTreeMap<Rgb, Vec<[u32; 3]>>,
    quadrants: BTreeMap<Rgb, Vec<[u32; 3]>>,
    strokes: BTreeMap<Rgb, String>,
    /// By row, ink and class.
    words: BTreeMap<(u32, Rgb, &'static str), Vec<Word>>,
}

/// Characters side by side. Some viewers heed only the first place, so no word spans a gap.
#[derive(Default)]
struct Word {
    places: Vec<u32>,
    text: String,
}

impl Word {
    fn to_svg(&self) -> String {
        let places = Vec::from_iter(self.places.iter().map(u32::to_string)).join(" ");
        format!(r#"<tspan x="{places}">{}</tspan>"#, escaped(&self.text))
    }
}

impl Shapes {
    fn add(&mut self, at: Position, cell: &Cell) {
        let x = u32::from(at.x) * CELL.0;
        let y = u32::from(at.y) * CELL.1;
        let [ink, mut paper] = colours(cell);
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        if let Some(bits) = QUADRANTS.iter().position(|&it| it == symbol) {
            for bit in (0..4).filter(|bit| bits >> bit & 1 == 1) {
                let run = [x + bit % 2 * CELL.0 / 2, y + bit / 2 * CELL.1 / 2, CELL.0 / 2];
                extend(self.quadrants.entry(ink).or_default(), run);
            }
        } else if let Some((_, stroke)) = STROKES.iter().find(|it| it.0 == symbol) {
            _ = write!(self.strokes.entry(ink).or_default(), "M{x} {y}{stroke}");
        } else if let Some(shade) = ['░', '▒'].iter().position(|&it| it == symbol) {
            paper = paper.mixed(ink, 25 * (shade as u32 + 1));
        } else {
            let has = |modifier| cell.modifier.contains(modifier);
            let class = match (has(Modifier::BOLD), has(Modifier::UNDERLINED)) {
                (false, false) => "",
                (true, false) => "b",
                (false, true) => "u",
                (true, true) => "b u",
            };
            let words = self.words.entry((y, ink, class)).or_default();
            let reaches_here =
                |word: &mut Word| word.places.last().is_some_and(|it| it + CELL.0 == x);
            let mut word = words.pop_if(reaches_here).unwrap_or_default();
            // A combining mark takes no room, but does take a place in the list.
            word.places.extend(cell.symbol().chars().map(|_| x));
            word.text += cell.symbol();
            words.push(word);
        }
        extend(self.papers.entry(paper).or_default(), [x, y, CELL.0]);
    }

    fn finish(self) -> String {
        let mut text = String::new();
        for (shapes, height) in [(self.papers, CELL.1), (self.quadrants, CELL.1 / 2)] {
            for (colour, runs) in shapes {
                let run = |[x, y, width]: [u32; 3]| format!("M{x} {y}h{width}v{height}H{x}");
                _ = write!(
                    text,
                    r#"<path fill="{colour}" d="{}"/>"#,
                    String::from_iter(runs.into_iter().map(run))
                );
            }
        }
        for (colour, strokes) in self.strokes {
            _ = write!(text, r#"<path fill="none" stroke="{colour}" d="{strokes}"/>"#);
        }
        for ((y, colour, class), words) in self.words {
            let class =
                if class.is_empty() { String::new() } else { format!(r#" class="{class}""#) };
            let y = y + BASELINE;
            let words = String::from_iter(words.iter().map(Word::to_svg));
            _ = write!(text, r#"<text y="{y}" fill="{colour}"{class}>{words}</text>"#);
        }
        text
    }
}

/// Joins a run to one that it follows. The two halves of a row of cells take turns, so two are tried.
fn extend(runs: &mut Vec<[u32; 3]>, [x, y, width]: [u32; 3]) {
    match runs.iter_mut().rev().take(2).find(|run| run[1] == y && run[0] + run[2] == x) {
        Some(run) => run[2] += width,
        None => runs.push([x, y, width]),
    }
}

/// Ink and paper, as a terminal would show them.
fn colours(cell: &Cell) -> [Rgb; 2] {
    let rgb = |colour, plain| match colour {
        Color::Indexed(index) => Rgb::of_index(index),
        Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
        _ => plain,
    };
    let ink = rgb(cell.fg, PLAIN[0]);
    let paper = rgb(cell.bg, PLAIN[1]);
    let ink = if cell.modifier.contains(Modifier::DIM) { ink.mixed(paper, 50) } else { ink };
    if cell.modifier.contains(Modifier::REVERSED) { [paper, ink] } else { [ink, paper] }
}

/// XML has no way to write a control character or either of the last two in the basic plane.
fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_has_a_place_of_its_own_and_markup_stays_text() {
        let svg = still(&Buffer::with_lines(["a<  b"]));
        assert!(svg.contains(r#"<tspan x="0 10">a&lt;</tspan><tspan x="40">b</tspan>"#), "{svg}");
    }
}
