//! Where the parts of a game's screen go, and how large its tiles can be.

use ratatui::layout::{Margin, Rect};

use super::{Scale, centred, cut_foot, cut_right, wrap};
use crate::app::store::zoom::Zoom;
use crate::game::{ModeView, Scene};

const PANEL: u16 = 24;
/// Beside a floor of the hunt, whose monsters have traits to name.
const HUNT_PANEL: u16 = 32;
const WIDE_PANEL: u16 = 44;
/// The rows above such a floor for advice, and below it for the stairs.
const TASK_ROWS: [u16; 2] = [3, 2];
const SIGNPOST: u16 = 48;
/// In fewer columns than this, the panel shrinks to a bar.
const NARROW_WINDOW: u16 = 60;
/// The limits of a panel that lies under the map.
const NARROWEST_STRIP: u16 = 72;
const SHORTEST_STRIP: u16 = 5;
const TALLEST_STRIP: u16 = 9;
const SHORTEST_LOG: u16 = 2;
const LOG: u16 = 3;
const LONGEST_LOG: u16 = 8;
/// The most columns of advice.
const PROSE: u16 = 72;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PanelShape {
    Side,
    /// In columns, under a wide map.
    Strip,
    /// One row, where there is room for no more.
    Bar,
}

#[derive(Clone, Copy)]
pub(super) struct Places {
    pub scale: Scale,
    pub board: Rect,
    pub hint: Option<Rect>,
    /// Under the board, if there is room: what the stairs lead to.
    pub signposts: Rect,
    pub panel: Rect,
    pub shape: PanelShape,
    pub log: Rect,
}

/// The room that a board takes when none of it is scrolled away.
#[derive(Clone, Copy)]
struct WholeBoard {
    width: u16,
    height: u16,
    tile_rows: u16,
    is_hunt: bool,
}

impl WholeBoard {
    fn new(scene: &Scene, tile_rows: u16) -> Self {
        let map = &scene.knowledge.terrain;
        Self {
            width: map.width() as u16 * 2 * tile_rows,
            height: map.height() as u16 * tile_rows,
            tile_rows,
            is_hunt: scene.mode == ModeView::Hunt,
        }
    }

    fn fits(self, area: Rect, more_columns: u16, more_rows: u16) -> bool {
        self.width + more_columns <= area.width && self.height + more_rows <= area.height
    }

    /// The fewest rows that the log and a task need.
    fn text_rows(self) -> u16 {
        SHORTEST_LOG + if self.is_hunt { TASK_ROWS.iter().sum() } else { 0 }
    }

    fn fits_over_strip(self, area: Rect) -> bool {
        area.width >= NARROWEST_STRIP && self.fits(area, 0, self.text_rows() + SHORTEST_STRIP)
    }

    fn leaves_room_in(self, area: Rect) -> bool {
        self.fits(area, PANEL, self.text_rows()) || self.fits_over_strip(area)
    }

    fn panel_shape(self, area: Rect) -> PanelShape {
        match () {
            () if area.width < NARROW_WINDOW => PanelShape::Bar,
            () if self.width + PANEL <= area.width => PanelShape::Side,
            () if self.fits_over_strip(area) => PanelShape::Strip,
            () if self.fits(area, 0, 2) => PanelShape::Bar,
            () => PanelShape::Side,
        }
    }

    /// Of a panel at the side, where the board and the panel share `room` columns.
    fn panel_width(self, room: u16) -> u16 {
        match () {
            () if self.width.max(PROSE) + WIDE_PANEL <= room => WIDE_PANEL,
            () if self.is_hunt && self.width + HUNT_PANEL <= room => HUNT_PANEL,
            () if self.tile_rows > 1 => {
                room.saturating_sub(self.width + 2).clamp(PANEL, HUNT_PANEL)
            }
            () => PANEL,
        }
    }
}

impl Places {
    /// Tiles grow for as long as the panel and a short log keep their room. Past that, the panel
    /// and the log give way to a map that would then fit, since it need not scroll.
    pub fn new(area: Rect, scene: &Scene, hint: Option<&str>, zoom: Zoom) -> Self {
        let scale = Scale::choose(zoom, |rows| WholeBoard::new(scene, rows).leaves_room_in(area));
        let whole = WholeBoard::new(scene, scale.rows);
        let WholeBoard { width, height, is_hunt, .. } = whole;
        let shape = whole.panel_shape(area);
        let area = gathered(
            area,
            width.max(PROSE) + 8 * scale.rows.min(2) + WIDE_PANEL,
            height.max(20) + 8 + LONGEST_LOG,
        );
        let side = if shape == PanelShape::Side { whole.panel_width(area.width) } else { 0 };
        let text_width = (area.width - side).saturating_sub(2).min(PROSE);
        let advice = hint.map(|text| wrap(text, text_width).len().min(99) as u16 + 1);
        // A task keeps its rows once it is done, so that the board does not jump.
        let [above, below] = if is_hunt { TASK_ROWS } else { [advice.unwrap_or(0), 0] };
        let under = match shape {
            PanelShape::Side => 0,
            PanelShape::Strip => area
                .height
                .saturating_sub(height + above + below + LOG)
                .clamp(SHORTEST_STRIP, TALLEST_STRIP),
            PanelShape::Bar => 1,
        };
        let log = log_height(area.height, height + under, above + below);
        let [upper, mut log] = cut_foot(area, log);
        let [mut board, mut panel] =
            if side > 0 { cut_right(upper, side) } else { cut_foot(upper, under) };
        // Where the log is wide enough without it, the panel runs to the foot.
        if side > 0 && board.width >= PROSE + 2 {
            (panel.height, log.width) = (area.height, board.width);
        }
        let mut hint = None;
        let mut signposts = Rect::ZERO;
        if above > 0 && above + height + below <= board.height {
            let all = centred(board, board.width, above + height + below);
            board = Rect { y: all.y + above, height, ..board };
            hint = Some(centred(Rect { height: above, ..all }, text_width, above));
            let foot = Rect { y: board.bottom(), height: below, ..all };
            signposts = centred(foot, width.max(SIGNPOST), below);
        }
        Self { scale, board, hint, signposts, panel, shape, log: log.inner(Margin::new(1, 0)) }
    }
}

/// The log's share of a window, when the board and the panel have `taken` rows and advice would
/// like `wished` more.
fn log_height(window: u16, taken: u16, wished: u16) -> u16 {
    match window.saturating_sub(taken) {
        0 => LOG.min(window / 5),
        spare if spare == wished + SHORTEST_LOG => SHORTEST_LOG,
        spare => spare.min(LOG).max(spare.saturating_sub(8).min(window / 4)).min(LONGEST_LOG),
    }
}

/// In a large window the parts stay together, so that the eye has not far to go. A margin that
/// would be too thin to look meant is given to them.
fn gathered(window: Rect, width: u16, height: u16) -> Rect {
    let width = if width + 12 > window.width { window.width } else { width };
    let height = if height + 6 > window.height { window.height } else { height };
    centred(window, width, height)
}
