//! Where the parts of a game's screen go, and how large its tiles can be.

use ratatui::layout::{Margin, Rect};

use super::{Scale, centred, cut_foot, cut_right, wrap};
use crate::game::{Gauge, Scene};
use crate::store::zoom::Zoom;

const PANEL: u16 = 24;
/// Beside a floor of the hunt, whose monsters have traits to name.
const HUNT_PANEL: u16 = 32;
const WIDE_PANEL: u16 = 44;
/// The rows above such a floor for advice, and below it for the stairs.
const TASK_ROWS: [u16; 2] = [3, 2];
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

impl Places {
    /// Tiles grow for as long as the panel and a short log keep their room. Past that, the panel
    /// and the log give way to a map that would then fit, since it need not scroll.
    pub fn new(area: Rect, scene: &Scene, hint: Option<&str>, zoom: Zoom) -> Self {
        let map = &scene.knowledge.terrain;
        let size = |rows: u16| (map.width() as u16 * 2 * rows, map.height() as u16 * rows);
        let is_hunt = scene.gauges.iter().any(|it| matches!(it, Gauge::Purse(_)));
        let reserved = SHORTEST_LOG + if is_hunt { TASK_ROWS.iter().sum() } else { 0 };
        let fits = |rows, (columns, lines)| {
            size(rows).0 + columns <= area.width && size(rows).1 + lines <= area.height
        };
        let fits_over_strip =
            |rows| area.width >= NARROWEST_STRIP && fits(rows, (0, reserved + SHORTEST_STRIP));
        let scale =
            Scale::choose(zoom, |rows| fits(rows, (PANEL, reserved)) || fits_over_strip(rows));
        let (width, height) = size(scale.rows);
        let shape = match () {
            () if area.width < NARROW_WINDOW => PanelShape::Bar,
            () if width + PANEL <= area.width => PanelShape::Side,
            () if fits_over_strip(scale.rows) => PanelShape::Strip,
            () if fits(scale.rows, (0, 2)) => PanelShape::Bar,
            () => PanelShape::Side,
        };
        let area = gathered(
            area,
            width.max(PROSE) + 8 * scale.rows.min(2) + WIDE_PANEL,
            height.max(20) + 8 + LONGEST_LOG,
        );
        let side = match area.width {
            _ if shape != PanelShape::Side => 0,
            room if width.max(PROSE) + WIDE_PANEL <= room => WIDE_PANEL,
            room if is_hunt && width + HUNT_PANEL <= room => HUNT_PANEL,
            room if scale.rows > 1 => room.saturating_sub(width + 2).clamp(PANEL, HUNT_PANEL),
            _ => PANEL,
        };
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
        let log = match area.height.saturating_sub(height + under) {
            0 => LOG.min(area.height / 5),
            spare if spare == above + below + SHORTEST_LOG => SHORTEST_LOG,
            spare => {
                spare.min(LOG).max(spare.saturating_sub(8).min(area.height / 4)).min(LONGEST_LOG)
            }
        };
        let [upper, mut log] = cut_foot(area, log);
        let [mut board, mut panel] =
            if side > 0 { cut_right(upper, side) } else { cut_foot(upper, under) };
        // Where the log is wide enough without it, the panel runs to the foot.
        if side > 0 && board.width >= PROSE + 2 {
            (panel.height, log.width) = (area.height, board.width);
        }
        let (mut hint, mut signposts) = (None, Rect::ZERO);
        if above > 0 && above + height + below <= board.height {
            let all = centred(board, board.width, above + height + below);
            board = Rect { y: all.y + above, height, ..board };
            hint = Some(centred(Rect { height: above, ..all }, text_width, above));
            signposts = centred(Rect { y: board.bottom(), height: below, ..all }, width, below);
        }
        Self { scale, board, hint, signposts, panel, shape, log: log.inner(Margin::new(1, 0)) }
    }
}

/// In a large window the parts stay together, so that the eye has not far to go. A margin that
/// would be too thin to look meant is given to them.
fn gathered(window: Rect, width: u16, height: u16) -> Rect {
    let width = if width + 12 > window.width { window.width } else { width };
    let height = if height + 6 > window.height { window.height } else { height };
    centred(window, width, height)
}
