//! A whole game on screen: board, panel and log. Play, replays and casts all show this.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Board, Camera, Canvas, Marks, centred, cut_foot, cut_right, panel, wrap};
use crate::game::{Gauge, Message, Scene};
use crate::grid::Pos;
use crate::tui::theme::Hue;

const PANEL: u16 = 24;
/// Beside a floor of the hunt, whose monsters have traits to name.
const HUNT_PANEL: u16 = 32;
const WIDE_PANEL: u16 = 44;
/// The rows above such a floor for advice, and below it for the stairs.
const TASK_ROWS: [u16; 2] = [3, 2];
const LOG: u16 = 3;
const LONGEST_LOG: u16 = 8;

pub(in crate::tui) struct Stage<'a> {
    pub scene: &'a Scene,
    pub log: &'a [Message],
    /// The map's advice, shown above it if there is room, and otherwise in the log at first.
    pub hint: Option<&'a str>,
    places: Places,
}

struct Places {
    board: Rect,
    hint: Option<Rect>,
    /// Under the board, if there is room: what the stairs lead to.
    signposts: Rect,
    /// One row high if it is the bar.
    panel: Rect,
    log: Rect,
}

impl<'a> Stage<'a> {
    /// Lays the stage out, and points the camera. `None` for the focus leaves it where it is.
    pub fn set(
        area: Rect,
        scene: &'a Scene,
        log: &'a [Message],
        hint: Option<&'a str>,
        camera: &mut Camera,
        focus: Option<Pos>,
    ) -> Self {
        let hint = hint.or(scene.goal.advice());
        let places = Places::new(area, scene, hint);
        camera.frame(places.board, &scene.knowledge.terrain, focus);
        Self { scene, log, hint, places }
    }

    pub fn board(&self) -> Rect {
        self.places.board
    }

    pub fn note_width(&self) -> u16 {
        self.places.log.width
    }

    /// `notes` follow the log, and push its oldest lines out.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        marks: &Marks,
        mut notes: Vec<Line<'static>>,
    ) {
        let Places { hint, signposts, panel, log, .. } = self.places;
        Board { scene: self.scene, marks }.draw(canvas, camera);
        if panel.height > 1 {
            panel::draw_panel(canvas, panel, self.scene)
        } else {
            panel::draw_bar(canvas, panel, self.scene)
        }
        let theme = canvas.theme;
        canvas.lines(
            signposts,
            self.scene.stairs().zip(1..).map(|((_, job), number)| {
                let hue = if job.is_fierce { Hue::Chase } else { Hue::Text };
                Line::from(vec![
                    theme.strong(format!(">{number} "), Hue::Good),
                    theme.span(job.to_string(), hue),
                ])
            }),
        );
        match (self.hint, hint) {
            (Some(text), Some(area)) => {
                canvas.lines(
                    area,
                    canvas.wrapped(text, area.width, Hue::Warning).into_iter().map(Line::centered),
                );
            }
            (Some(text), None) if self.log.is_empty() && notes.is_empty() => {
                notes = canvas.wrapped(text, log.width, Hue::Warning)
            }
            _ => {}
        }
        // A long note grows upward over the board, and is never cut.
        let extra = (notes.len() as u16).saturating_sub(log.height).min(log.y);
        let log = Rect { y: log.y - extra, height: log.height + extra, ..log };
        canvas.fill(log.outer(Margin::new(1, 0)), Hue::Paper);
        let room = Rect { height: log.height.saturating_sub(notes.len() as u16), ..log };
        canvas.lines(log, self.log_lines(canvas, room).into_iter().chain(notes));
    }

    /// The latest messages, with those of one turn run together, and all but this turn's faded.
    fn log_lines(&self, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
        let (mut lines, height) = (Vec::<Line>::new(), usize::from(area.height));
        let recent = &self.log[self.log.len().saturating_sub(height * 5)..];
        for (index, message) in recent.iter().enumerate() {
            let hue =
                if message.turn == self.scene.turn { Hue::of_tone(message.tone) } else { Hue::Dim };
            let span = canvas.theme.span(format!(" {}", message.text), hue);
            let has_room =
                |line: &&mut Line| line.width() + Span::width(&span) <= area.width.into();
            match lines.last_mut().filter(has_room) {
                Some(line) if recent[index - 1].turn == message.turn => line.push_span(span),
                _ => lines.extend(canvas.wrapped(&message.text, area.width, hue)),
            }
        }
        lines.split_off(lines.len().saturating_sub(height))
    }
}

impl Places {
    /// The panel and the log give way to a map that would then fit, since it need not scroll.
    fn new(area: Rect, scene: &Scene, hint: Option<&str>) -> Self {
        let map = &scene.knowledge.terrain;
        let (width, height) = (map.width() as u16 * 2, map.height() as u16);
        // In a large window the parts stay together, so that the eye has not far to go.
        let area = centred(area, width.max(72) + 8 + WIDE_PANEL, height.max(20) + 8 + LONGEST_LOG);
        let is_hunt = scene.gauges.iter().any(|it| matches!(it, Gauge::Purse(_)));
        let is_narrow = area.width < 60;
        let is_bar = is_narrow
            || (width + PANEL > area.width && width <= area.width && height + 2 <= area.height);
        let spare = area.height.saturating_sub(height + u16::from(is_bar));
        let log = if spare == 0 {
            LOG.min(area.height / 5)
        } else {
            spare.min(LOG).max(spare.saturating_sub(8).min(area.height / 4)).min(LONGEST_LOG)
        };
        let [upper, log] = cut_foot(area, log);
        let [mut board, panel] = if is_bar {
            cut_foot(upper, 1)
        } else {
            let panel = match area.width {
                room if width.max(72) + WIDE_PANEL <= room => WIDE_PANEL,
                room if is_hunt && width + HUNT_PANEL <= room => HUNT_PANEL,
                _ => PANEL,
            };
            cut_right(upper, panel)
        };
        let text_width = board.width.saturating_sub(2).min(72);
        let advice = hint.map(|text| wrap(text, text_width).len().min(99) as u16 + 1);
        // A task keeps its rows once it is done, so that the board does not jump.
        let [above, below] = if is_hunt { TASK_ROWS } else { [advice.unwrap_or(0), 0] };
        let (mut hint, mut signposts) = (None, Rect::ZERO);
        if above > 0 && above + height + below <= board.height {
            let all = centred(board, board.width, above + height + below);
            board = Rect { y: all.y + above, height, ..board };
            hint = Some(centred(Rect { height: above, ..all }, text_width, above));
            signposts = centred(Rect { y: board.bottom(), height: below, ..all }, width, below);
        }
        Self { board, hint, signposts, panel, log: log.inner(Margin::new(1, 0)) }
    }
}
