//! Where the parts of a game's screen go, and how large its tiles can be.
//!
//! The window alone decides the layout, so that nothing moves from one turn or map to the next. Only
//! a map that is too large for its place takes room from the rest.

use ratatui_core::layout::{Margin, Rect};

use super::{Scale, centred, cut_foot, cut_right};
use crate::app::store::zoom::Zoom;
use crate::game::{ModeView, Scene};

/// The panel has what the widest floor of a hunt leaves at zoom 2, within these limits.
const WIDEST_FLOOR: u16 = 92;
const PANEL: u16 = 28;
const WIDE_PANEL: u16 = 44;
/// In a window of fewer columns than the usual, or beside a map that would otherwise scroll.
const NARROW_PANEL: u16 = 24;
const USUAL_WINDOW: u16 = 80;
/// In fewer columns than this, the panel shrinks to a bar.
const NARROW_WINDOW: u16 = 60;
/// The limits of a panel that lies over the map.
const NARROWEST_STRIP: u16 = 72;
const SHORTEST_STRIP: u16 = 5;
const TALLEST_STRIP: u16 = 9;
const SHORTEST_LOG: u16 = 2;
const LOG: u16 = 3;
const LONGEST_LOG: u16 = 8;
/// The columns in which any advice takes two rows, and any two stairs one.
const PROSE: u16 = 88;
/// The columns that the log needs.
const LOG_WIDTH: u16 = 74;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PanelShape {
    Side,
    /// In columns, over a wide map.
    Strip,
    /// The top row, where there is room for no more.
    Bar,
}

#[derive(Clone, Copy)]
pub(super) struct Places {
    pub scale: Scale,
    pub board: Rect,
    /// Over the board and under it. Each is empty if the map needs its rows.
    pub hint: Rect,
    pub caption: Rect,
    pub panel: Rect,
    pub shape: PanelShape,
    pub log: Rect,
}

impl Places {
    pub fn new(area: Rect, scene: &Scene, zoom: Zoom) -> Self {
        let map = &scene.knowledge.terrain;
        let size_at = |rows| (map.width() as u16 * 2 * rows, map.height() as u16 * rows);
        let side = panel_width(area.width);
        let usual_log = (area.height / 9).clamp(LOG, LONGEST_LOG);
        let scale = Scale::choose(zoom, &|rows| {
            let (width, height) = size_at(rows);
            let [above, below] = text_rows(area.width - side, scene);
            width + side <= area.width && above + height + below + usual_log <= area.height
        });
        let (width, height) = size_at(scale.rows);
        // A map that needs only a few more columns takes them from the panel.
        let side = match area.width.saturating_sub(width) {
            spare @ NARROW_PANEL.. => side.min(spare),
            _ => side,
        };
        let shape = panel_shape(area, width, height);
        let [mut above, mut below] =
            text_rows(area.width - if shape == PanelShape::Side { side } else { 0 }, scene);
        let over = match shape {
            PanelShape::Side => 0,
            PanelShape::Strip => area
                .height
                .saturating_sub(above + height + below + usual_log)
                .clamp(SHORTEST_STRIP, TALLEST_STRIP),
            PanelShape::Bar => 1,
        };
        let log = match area.height.saturating_sub(over + height) {
            0 => LOG.min(area.height / 5),
            spare => spare.min(usual_log),
        };
        let [upper, mut log] = cut_foot(area, log);
        let [mut panel, rest] = match shape {
            PanelShape::Side => {
                let [rest, panel] = cut_right(upper, side);
                [panel, rest]
            }
            _ => cut_foot(upper, upper.height.saturating_sub(over)),
        };
        // Where the log is wide enough without it, the panel runs to the foot.
        if shape == PanelShape::Side && rest.width >= LOG_WIDTH {
            panel.height = area.height;
            log.width = rest.width;
        }
        let spare = rest.height.saturating_sub(height);
        if above > spare {
            above = 0;
        }
        if above + below > spare {
            below = 0;
        }
        let [hint, rest] = cut_foot(rest, rest.height - above);
        let [board, caption] = cut_foot(rest, below);
        let inset = |area: Rect| area.inner(Margin::new(1, 0));
        let hint = centred(inset(hint), PROSE, above);
        Self { scale, board, hint, caption: inset(caption), panel, shape, log: inset(log) }
    }
}

fn panel_width(window: u16) -> u16 {
    match window {
        ..NARROW_WINDOW => 0,
        NARROW_WINDOW..USUAL_WINDOW => NARROW_PANEL,
        _ => window.saturating_sub(WIDEST_FLOOR).clamp(PANEL, WIDE_PANEL),
    }
}

/// For the advice and the caption, over and under a board of so many `columns`.
fn text_rows(columns: u16, scene: &Scene) -> [u16; 2] {
    match (scene.mode, columns > PROSE) {
        (ModeView::Hunt, true) => [2, 2],
        (ModeView::Hunt, false) => [3, 3],
        (ModeView::Map, true) => [3, 1],
        (ModeView::Map, false) => [4, 1],
    }
}

/// For a whole map of this size. The panel leaves its side only if the map then need not scroll.
fn panel_shape(area: Rect, width: u16, height: u16) -> PanelShape {
    let fits_under = |rows| width <= area.width && height + rows <= area.height;
    if area.width < NARROW_WINDOW {
        PanelShape::Bar
    } else if width + NARROW_PANEL <= area.width {
        PanelShape::Side
    } else if area.width >= NARROWEST_STRIP && fits_under(SHORTEST_STRIP + SHORTEST_LOG) {
        PanelShape::Strip
    } else if fits_under(2) {
        PanelShape::Bar
    } else {
        PanelShape::Side
    }
}
