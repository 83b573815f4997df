//! A whole game on screen: board, panel and log. Play, replays and casts all show this.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::layout::{PanelShape, Places};
use super::panel::{Panel, draw_bar};
use super::{Board, Camera, Canvas, Highlights, MonsterList, commentary, wrap};
use crate::app::store::zoom::Zoom;
use crate::app::tui::theme::Hue;
use crate::game::run::Job;
use crate::game::{Message, Scene};
use crate::grid::Pos;

const ASIDE_CARD: u16 = 30;
/// After more quiet turns than this, the messages are cleared away.
const LULL: u32 = 4;

pub(in crate::app::tui) struct Stage<'a> {
    pub scene: &'a Scene,
    pub log: &'a [Message],
    /// The map's advice, shown above it if there is room, or else in the panel, or in the log at first.
    pub hint: Option<&'a str>,
    /// Shown in place of the gauges, or on a card over the board.
    pub aside: Vec<Line<'static>>,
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
        let places = Places::new(area, scene, hint, zoom);
        camera.frame_at(places.board, &scene.knowledge.terrain, focus, places.scale);
        Self { scene, log, hint, aside: Vec::new(), places }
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
            commentary::tell(self, highlights, &notes, script);
            return MonsterList::default();
        }
        let Places { hint, signposts, mut panel, shape, log, .. } = self.places;
        Board { scene: self.scene, highlights }.draw(canvas, camera);
        // A long note grows upward over the board, and is never cut. The panel makes room.
        let grown = |notes: &[Line]| {
            let extra = (notes.len() as u16).saturating_sub(log.height).min(log.y);
            Rect { y: log.y - extra, height: log.height + extra, ..log }
        };
        match shape {
            PanelShape::Side if log.right() < panel.x => {}
            PanelShape::Side => panel.height = grown(&notes).y.saturating_sub(panel.y),
            _ => panel.y = grown(&notes).y.saturating_sub(panel.height),
        }
        let selected = highlights.cursor.and_then(|at| self.scene.monster_at(at)).map(|it| it.id);
        let widget = Panel { scene: self.scene, selected };
        let (monster_list, spare) = match shape {
            PanelShape::Side => widget.draw_beside(canvas, panel, &self.aside),
            PanelShape::Strip => widget.draw_under(canvas, panel),
            PanelShape::Bar => {
                draw_bar(canvas, panel, self.scene);
                Default::default()
            }
        };
        let theme = canvas.theme;
        let is_choice = self.scene.stairs().count() > 1;
        let signpost = |((_, job), number): ((Pos, Job), u32)| {
            let sign = if is_choice { format!(">{number} ") } else { "> ".into() };
            Line::from(vec![
                theme.strong(sign, Hue::Good),
                theme.span(format!("down to the {job}"), Hue::Dim),
            ])
        };
        canvas.lines(signposts, self.scene.stairs().zip(1..).map(signpost));
        match (self.hint, hint) {
            (Some(text), Some(area)) if wrap(text, area.width).len() <= area.height.into() => {
                canvas.lines(
                    area,
                    canvas.wrapped(text, area.width, Hue::Warning).into_iter().map(Line::centered),
                );
            }
            (Some(text), _) if wrap(text, spare.width).len() < spare.height.into() => {
                canvas.prose(spare, &format!("\n{text}"), Hue::Warning);
            }
            (Some(text), _) if self.log.is_empty() && notes.is_empty() => {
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
        let height = (self.aside.len() as u16 + 2).min(bottom);
        let inside =
            canvas.card(Rect::new(x, (bottom - height) / 2, ASIDE_CARD, height), "", Hue::Accent);
        canvas.lines(inside, self.aside.iter().cloned());
    }

    /// The latest messages, with those of one turn run together, and all but this turn's faded.
    fn log_lines(&self, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
        let mut lines = Vec::<Line>::new();
        let height = usize::from(area.height);
        let mut later = self.scene.turn;
        let is_fresh = |it: &&Message| std::mem::replace(&mut later, it.turn) <= it.turn + LULL;
        let fresh = self.log.iter().rev().take(height * 5).take_while(is_fresh).count();
        let recent = &self.log[self.log.len() - fresh..];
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
