//! The list of a file's maps, on which they are added, ordered, removed and proved.

use std::collections::BTreeMap;

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::document::Document;
use super::edited_file::bare_room;
use super::header_form::{FormState, HeaderForm};
use super::solution::{Finding, Memory, solve};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::Inquiry;
use crate::app::store::zoom::Zoom;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{
    Camera, Canvas, Hint, Menu, Picked, Square, Squares, centred, cut_foot, fit,
};
use crate::grid::Pos;
use crate::map::read::MapError;
use crate::map::write::Slot;
use crate::map::{Draft, Tile};
use crate::text::capitalised;

const WIDTH: u16 = 80;
/// The most rows for the picture of the chosen map, and the fewest that are worth having.
const PICTURE: u16 = 15;
const LEAST_PICTURE: u16 = 4;

struct Row {
    draft: Result<Draft, MapError>,
    /// Its name, or failing that something else that moves with it.
    label: (String, Hue),
    start: Option<Pos>,
    /// `None` until it has been solved.
    finding: Option<Finding>,
}

pub(super) struct PackForm {
    rows: Vec<Row>,
    menu: Menu,
    /// The search for the first row that has no finding.
    inquiry: Option<Inquiry<Option<Finding>>>,
    /// Over the list, while the pack is being named.
    naming: Option<Box<HeaderForm>>,
}

/// What has come of an input.
pub(super) enum Listed {
    Stays,
    /// The document is another map, or its file has changed.
    Changed,
    /// The same, by the removal of the map of this number.
    Removed(usize),
    /// The map of this number is to be edited.
    Picked(usize),
    /// It is not the list's, but means this in the editor.
    Other(Action),
}

impl PackForm {
    pub fn new(document: &mut Document) -> Self {
        document.fold();
        let mut form =
            Self { rows: Vec::new(), menu: Menu::default(), inquiry: None, naming: None };
        form.follow(document);
        form
    }

    /// A map that has only moved keeps its finding.
    pub fn follow(&mut self, document: &Document) {
        let solved: Vec<_> =
            self.rows.drain(..).filter_map(|it| it.draft.ok().zip(it.finding)).collect();
        let row = |draft: Result<Draft, MapError>| match &draft {
            Ok(map) => Row {
                label: map
                    .header
                    .name
                    .clone()
                    .map_or_else(|| (census(map), Hue::Dim), |it| (it, Hue::Text)),
                start: map.tiles.find(|&it| it == Tile::Player).min(),
                finding: solved.iter().find(|it| it.0 == *map).map(|it| it.1.clone()),
                draft,
            },
            Err(error) => Row {
                label: ("Unreadable".into(), Hue::Dim),
                start: None,
                finding: Some(Finding::plain(capitalised(&error.summary()), Hue::Chase)),
                draft,
            },
        };
        self.rows = document.file.drafts().into_iter().map(row).collect();
        self.menu.selected = document.level - 1;
        self.inquiry = None;
    }

    pub fn handle(
        &mut self,
        input: &Input,
        document: &mut Document,
        cx: &Context,
    ) -> Result<Listed, MapError> {
        if self.naming.is_some() {
            return self.name(input, document);
        }
        let picked = self.menu.handle(input, cx.action(Scope::Menu, input), self.rows.len());
        match (picked, cx.action(Scope::Editor, input), cx.action(Scope::Pack, input)) {
            (Some(Picked(row)), ..) => Ok(Listed::Picked(row + 1)),
            (_, Some(Action::Header), _) => {
                let header = self.rows[0].draft.as_ref().map_err(MapError::clone)?.header.clone();
                self.naming = Some(HeaderForm::of_pack(header).into());
                Ok(Listed::Stays)
            }
            (_, Some(action @ (Action::Undo | Action::Redo)), _) => Ok(Listed::Other(action)),
            (_, _, Some(action)) if action.scope() == Scope::Pack => self.change(action, document),
            (_, action, _) => Ok(action.map_or(Listed::Stays, Listed::Other)),
        }
    }

    fn name(&mut self, input: &Input, document: &mut Document) -> Result<Listed, MapError> {
        let (Some(form), Some(key)) = (&mut self.naming, input.key()) else {
            return Ok(Listed::Stays);
        };
        let state = form.handle(key);
        if !matches!(state, FormState::Open) {
            self.naming = None;
        }
        let FormState::Done(header) = state else { return Ok(Listed::Stays) };
        if self.rows[0].draft.as_ref().is_ok_and(|first| first.header == *header) {
            return Ok(Listed::Stays);
        }
        let here = self.menu.selected;
        document.set_first_header(*header)?;
        self.follow(document);
        self.menu.selected = here;
        Ok(Listed::Changed)
    }

    /// Does nothing unless `action` is one of the list's own, and can be done.
    fn change(&mut self, action: Action, document: &mut Document) -> Result<Listed, MapError> {
        let here = self.menu.selected;
        let mut order: Vec<_> = (1..=self.rows.len()).map(Slot::Old).collect();
        let chosen = match action {
            Action::AddMap => {
                order.insert(here + 1, Slot::New(bare_room().into()));
                here + 1
            }
            Action::CopyMap => {
                let mut copy = self.rows[here].draft.clone()?;
                copy.header.pack = None;
                if here == 0 {
                    copy.header.author = None;
                }
                order.insert(here + 1, Slot::New(copy.into()));
                here + 1
            }
            Action::RemoveMap if order.len() > 1 => {
                order.remove(here);
                here.min(order.len() - 1)
            }
            Action::MoveMapUp if here > 0 => {
                order.swap(here, here - 1);
                here - 1
            }
            Action::MoveMapDown if here + 1 < order.len() => {
                order.swap(here, here + 1);
                here + 1
            }
            _ => return Ok(Listed::Stays),
        };
        document.arrange(order, chosen + 1)?;
        self.follow(document);
        Ok(if action == Action::RemoveMap { Listed::Removed(here + 1) } else { Listed::Changed })
    }

    pub fn is_pending(&self) -> bool {
        self.rows.iter().any(|row| row.finding.is_none())
    }

    /// Solves the maps one after another. Returns whether there is news.
    pub fn poll(&mut self, memory: &mut Memory, budget: u64) -> bool {
        let mut has_news = false;
        for row in self.rows.iter_mut().filter(|it| it.finding.is_none()) {
            let Ok(draft) = &row.draft else { continue };
            row.finding = memory.recall(draft);
            if row.finding.is_none() {
                let inquiry = self.inquiry.get_or_insert_with(|| {
                    let draft = draft.clone();
                    Inquiry::start(budget, move |budget| solve(&draft, budget))
                });
                let Some(answer) = inquiry.answer() else { break };
                if let Some(finding) = &answer {
                    memory.note(draft.clone(), finding.clone());
                }
                row.finding = Some(answer.unwrap_or_else(|| why_unsolved(draft)));
            }
            self.inquiry = None;
            has_news = true;
        }
        has_news
    }

    pub fn draw(&mut self, canvas: &mut Canvas, remark: Option<&(String, Hue)>, is_unsaved: bool) {
        let theme = canvas.theme;
        let first = self.rows[0].draft.as_ref().ok().map(|it| &it.header);
        let title = first.and_then(|it| it.pack.as_deref()).unwrap_or("The maps of this file");
        let rows = self.rows.len().clamp(4, 999) as u16;
        let card = centred(canvas.body(), WIDTH, rows + PICTURE + 5);
        let [upper, foot] = cut_foot(canvas.card(card, title, Hue::Accent), 3);
        let spare = upper.height.saturating_sub(rows.min(8)).min(PICTURE);
        let [list, picture] = cut_foot(upper, if spare < LEAST_PICTURE { 0 } else { spare });
        self.menu.draw(canvas, list, self.rows.len(), |index| {
            let Row { draft, label, finding, .. } = &self.rows[index];
            let size =
                draft.as_ref().map(|it| format!("{}x{}", it.tiles.width(), it.tiles.height()));
            let (words, hue) =
                finding.as_ref().map_or(("Solving...", Hue::Dim), |it| (&it.words.0, it.words.1));
            Line::from(vec![
                theme.span(format!("{:>3}  ", index + 1), Hue::Dim),
                theme.span(fit(&label.0, 20), label.1),
                theme.span(fit(&format!(" {}", size.unwrap_or_default()), 8), Hue::Dim),
                theme.span(fit(words, list.width.saturating_sub(35)), hue),
            ])
        });
        let chosen = &self.rows[self.menu.selected];
        draw_picture(canvas, picture, chosen);
        let [mut notes, tools] = cut_foot(foot, 1);
        let obstacle = chosen.finding.as_ref().and_then(|it| it.obstacle.as_deref());
        if let Some(obstacle) = obstacle.filter(|_| remark.is_none()) {
            notes = canvas.prose(notes, obstacle, Hue::Warning);
        }
        let advice = if is_unsaved {
            ("There are unsaved changes.".into(), Hue::Warning)
        } else {
            ("The saved file is the whole pack, and can be passed on.".into(), Hue::Dim)
        };
        let (text, hue) = remark.unwrap_or(&advice);
        canvas.prose(notes, text, *hue);
        let changes = [
            canvas.hint(Action::AddMap, "add"),
            canvas.hint(Action::CopyMap, "copy"),
            canvas.hint(Action::RemoveMap, "remove"),
            Hint(
                format!("{} {}", canvas.key(Action::MoveMapUp), canvas.key(Action::MoveMapDown)),
                "move",
            ),
            canvas.hint(Action::Undo, "undo"),
            canvas.hint(Action::Header, "name the pack"),
        ];
        canvas.render(tools, canvas.hint_line(changes, tools.width));
        if let Some(form) = &mut self.naming {
            return form.draw(canvas);
        }
        canvas.hints([
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "edit it"),
            canvas.hint(Action::Save, "save"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }
}

fn draw_picture(canvas: &mut Canvas, area: Rect, row: &Row) {
    if let Ok(Draft { tiles, .. }) = &row.draft
        && !area.is_empty()
    {
        let mut camera = Camera::default();
        camera.frame(area, tiles, row.start, Zoom::One);
        Squares::new(&camera, |at| Square::of_tile(tiles[at])).draw_preview(canvas);
    }
}

/// How many it has of each glyph but floor and the player, such as `41# 3$ 2m`.
fn census(draft: &Draft) -> String {
    let mut counts = BTreeMap::<Tile, usize>::new();
    for &tile in draft.tiles.cells().iter().filter(|it| ![Tile::FLOOR, Tile::Player].contains(it)) {
        *counts.entry(tile).or_default() += 1;
    }
    Vec::from_iter(counts.iter().map(|(tile, count)| format!("{count}{}", tile.glyph()))).join(" ")
}

fn why_unsolved(draft: &Draft) -> Finding {
    match draft.finish(&mut Vec::new()) {
        Ok(_) => Finding::plain("Too large to solve here.", Hue::Dim),
        Err(flaw) => Finding::plain(capitalised(&flaw.to_string()) + ".", Hue::Chase),
    }
}
