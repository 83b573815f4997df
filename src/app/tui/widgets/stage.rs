//! A whole game on screen: board, panel and log. Play, replays and casts all show this.

use ratatui_core::layout::{Margin, Rect};
use ratatui_core::style::Stylize;
use ratatui_core::text::{Line, Span};

use super::camera::size_of_map;
use super::layout::{PanelShape, Places};
use super::panel::Panel;
use super::{Board, Camera, Canvas, Highlights, MonsterList, caption, centred, commentary, wrap};
use crate::app::store::zoom::Zoom;
use crate::app::tui::theme::Hue;
use crate::game::{Message, Scene};
use crate::grid::Pos;

const ASIDE_CARD: u16 = 30;
/// Nothing covers these rows at the top, which have the hearts.
const VITAL_ROWS: u16 = 2;
/// After more quiet turns than this, the messages are cleared away.
const LULL: u32 = 4;
/// More than a row of the log can hold.
const MESSAGES_PER_ROW: usize = 5;

pub(in crate::app::tui) struct Stage<'a> {
    pub scene: &'a Scene,
    pub log: &'a [Message],
    /// The map's advice, shown above it if there is room, or else in the panel, or in the log at first.
    pub hint: Option<&'a str>,
    /// Shown in place of the gauges, or on a card over the board.
    pub aside: Vec<Line<'static>>,
    /// Whether the panel names the monsters' minds.
    pub shows_minds: bool,
    places: Places,
}

impl<'a> Stage<'a> {
    /// Lays the stage out, and points the camera. `None` for the focus leaves it where it is.
    pub fn set(
        (area, zoom): (Rect, Zoom),
        scene: &'a Scene,
        log: &'a [Message],
        hint: Option<&'a str>,
        camera: &mut Camera,
        focus: Option<Pos>,
    ) -> Self {
        let hint = hint.or(scene.goal.advice());
        let places = Places::new(area, scene, zoom);
        camera.frame_at(places.board, size_of_map(&scene.knowledge.terrain), focus, places.scale);
        Self { scene, log, hint, aside: Vec::new(), shows_minds: true, places }
    }

    pub fn board(&self) -> Rect {
        self.places.board
    }

    pub fn note_width(&self) -> u16 {
        self.places.log.width
    }

    pub fn aside_width(&self) -> u16 {
        let Places { shape, panel, .. } = self.places;
        if shape == PanelShape::Side { panel.width.saturating_sub(1) } else { ASIDE_CARD - 4 }
    }

    /// `notes` follow the log, and push its oldest lines out.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        highlights: &Highlights,
        mut notes: Vec<Line<'static>>,
    ) -> MonsterList {
        if let Some(script) = &mut canvas.script {
            notes.extend(self.aside.iter().cloned());
            let subject = commentary::Subject { scene: self.scene, log: self.log, hint: self.hint };
            commentary::tell(&subject, highlights, &notes, script);
            return MonsterList::default();
        }
        let Places { hint, caption, mut panel, shape, log, .. } = self.places;
        let shows_heading = caption.is_empty() && caption::heading_matters(self.scene);
        Board { scene: self.scene, highlights, shows_heading }.draw(canvas, camera);
        // A long note grows upward over the board. The panel makes room.
        let grown = |notes: &[Line]| {
            let extra = (notes.len() as u16).saturating_sub(log.height);
            let extra = extra.min(log.y.saturating_sub(VITAL_ROWS));
            Rect { y: log.y - extra, height: log.height + extra, ..log }
        };
        if shape == PanelShape::Side && log.right() >= panel.x {
            panel.height = grown(&notes).y.saturating_sub(panel.y);
        }
        let selected = highlights.cursor.and_then(|at| self.scene.monster_at(at)).map(|it| it.id);
        let widget = Panel {
            scene: self.scene,
            selected,
            shows_minds: self.shows_minds,
            has_figures: camera.scale.rows > 1 && !canvas.theme.is_ascii,
        };
        let (monster_list, spare) = match shape {
            PanelShape::Side => widget.draw_beside(canvas, panel, &self.aside),
            PanelShape::Strip => widget.draw_strip(canvas, panel),
            PanelShape::Bar => {
                widget.draw_bar(canvas, panel);
                Default::default()
            }
        };
        caption::draw(canvas, caption, self.scene);
        // Advice may run on over any rows that the map leaves free.
        let hint = Rect { height: camera.area.y.saturating_sub(hint.y), ..hint };
        match self.hint {
            Some(text)
                if !self.places.hint.is_empty()
                    && wrap(text, hint.width).len() <= hint.height.into() =>
            {
                let lines = canvas.wrapped(text, hint.width, Hue::Warning);
                canvas.lines(hint, lines.into_iter().map(Line::centered));
            }
            Some(text) if wrap(text, spare.width).len() < spare.height.into() => {
                canvas.prose(spare, &format!("\n{text}"), Hue::Warning);
            }
            Some(text) if self.log.is_empty() && notes.is_empty() => {
                notes = canvas.wrapped(text, log.width, Hue::Warning)
            }
            _ => {}
        }
        let log = grown(&notes);
        canvas.fill(log.outer(Margin::new(1, 0)), Hue::Paper);
        let room = Rect { height: log.height.saturating_sub(notes.len() as u16), ..log };
        canvas.lines(log, self.log_lines(canvas, room).into_iter().chain(notes));
        if shape != PanelShape::Side && !self.aside.is_empty() {
            self.draw_aside_card(
                canvas,
                highlights.cursor.and_then(|at| camera.cells_of(at)),
                log.y,
            );
        }
        monster_list
    }

    /// On the side that is away from the cursor, and above the row `bottom`.
    fn draw_aside_card(&self, canvas: &mut Canvas, cursor: Option<Rect>, bottom: u16) {
        let window = canvas.area();
        let is_left = cursor.is_some_and(|it| it.x >= window.width / 2);
        let x = if is_left { 0 } else { window.width.saturating_sub(ASIDE_CARD) };
        let top = if self.places.shape == PanelShape::Bar { 1 } else { VITAL_ROWS };
        let column = Rect::new(x, top, ASIDE_CARD, bottom.saturating_sub(top));
        let card = centred(column, ASIDE_CARD, self.aside.len() as u16 + 2);
        let inside = canvas.card(card, "", Hue::Accent);
        canvas.lines(inside, self.aside.iter().cloned());
    }

    /// The latest messages, with those of one turn run together, and all but this turn's faded.
    fn log_lines(&self, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
        let mut lines = Vec::<Line>::new();
        let height = usize::from(area.height);
        let mut later = self.scene.turn;
        let mut fresh = 0;
        for message in self.log.iter().rev().take(height * MESSAGES_PER_ROW) {
            if later > message.turn + LULL {
                break;
            }
            later = message.turn;
            fresh += 1;
        }
        let recent = &self.log[self.log.len() - fresh..];
        for (index, message) in recent.iter().enumerate() {
            let is_old = message.turn != self.scene.turn;
            let hue = if is_old { Hue::Dim } else { Hue::of_tone(message.tone) };
            // The hue alone is close to that of plain text, and the same where there are few colours.
            let faded = |line: Line<'static>| if is_old { line.dim() } else { line };
            let span = canvas.theme.span(format!(" {}", message.text), hue);
            let has_room =
                |line: &&mut Line| line.width() + Span::width(&span) <= area.width.into();
            match lines.last_mut().filter(has_room) {
                Some(line) if recent[index - 1].turn == message.turn => line.push_span(span),
                _ => lines
                    .extend(canvas.wrapped(&message.text, area.width, hue).into_iter().map(faded)),
            }
        }
        lines.split_off(lines.len().saturating_sub(height))
    }
}
