//! The list of a file's maps, on which they are added, ordered, removed and proved.

use ratatui::text::Line;

use super::document::Document;
use super::edited_file::{EditedFile, bare_room};
use super::solution::solve;
use crate::app::input::bindings::Action;
use crate::app::session::Inquiry;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, Menu, centred, cut_foot, fit};
use crate::game::proof::Budget;
use crate::map::Draft;
use crate::map::read::MapError;
use crate::map::write::Slot;
use crate::text::capitalised;

const WIDTH: u16 = 80;

type Verdict = (String, Hue);

struct Row {
    draft: Result<Draft, MapError>,
    /// `None` until it has been solved.
    verdict: Option<Verdict>,
}

pub(super) struct PackForm {
    rows: Vec<Row>,
    pub menu: Menu,
    /// The file before each change that was made here, and the map that was chosen.
    past: Vec<(EditedFile, usize)>,
    /// The search for the first row that has no verdict.
    inquiry: Option<Inquiry<Verdict>>,
}

impl PackForm {
    pub fn new(document: &mut Document) -> Self {
        document.fold();
        let mut form =
            Self { rows: Vec::new(), menu: Menu::default(), past: Vec::new(), inquiry: None };
        form.follow(document);
        form
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// A map that has only moved keeps its verdict.
    fn follow(&mut self, document: &Document) {
        let solved: Vec<_> =
            self.rows.drain(..).filter_map(|it| it.draft.ok().zip(it.verdict)).collect();
        let row = |draft: Result<Draft, MapError>| {
            let verdict = match &draft {
                Ok(draft) => solved.iter().find(|it| it.0 == *draft).map(|it| it.1.clone()),
                Err(error) => Some((capitalised(&error.summary()), Hue::Chase)),
            };
            Row { draft, verdict }
        };
        self.rows = document.file.drafts().into_iter().map(row).collect();
        self.menu.selected = document.level.0 - 1;
        self.inquiry = None;
    }

    /// Does nothing unless `action` is one of the list's own, and can be done.
    pub fn change(&mut self, action: Action, document: &mut Document) -> Result<(), MapError> {
        let here = self.menu.selected;
        let mut order: Vec<_> = (1..=self.len()).map(Slot::Old).collect();
        let chosen = match action {
            Action::AddMap => {
                order.insert(here + 1, Slot::New(bare_room().into()));
                here + 1
            }
            Action::CopyMap => {
                let mut copy = self.rows[here].draft.clone()?;
                copy.header.pack = None;
                copy.header.author.take_if(|_| here == 0);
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
            _ => return Ok(()),
        };
        let before = (document.file.clone(), here + 1);
        document.arrange(order, chosen + 1)?;
        self.past.push(before);
        self.follow(document);
        Ok(())
    }

    pub fn undo(&mut self, document: &mut Document) -> Result<(), MapError> {
        if let Some((earlier, level)) = self.past.pop() {
            let mut file = document.file.clone();
            file.go_back_to(&earlier);
            document.turn_to(file, level)?;
            self.follow(document);
        }
        Ok(())
    }

    pub fn is_pending(&self) -> bool {
        self.rows.iter().any(|row| row.verdict.is_none())
    }

    /// Solves the maps one after another. Returns whether there is news.
    pub fn poll(&mut self, budget: u64) -> bool {
        let Some(row) = self.rows.iter_mut().find(|it| it.verdict.is_none()) else { return false };
        match (&mut self.inquiry, &row.draft) {
            (Some(inquiry), _) => row.verdict = inquiry.answer(),
            (None, Ok(draft)) => {
                let draft = draft.clone();
                self.inquiry = Some(Inquiry::start(budget, move |budget| verdict(&draft, budget)));
            }
            (None, Err(_)) => {}
        }
        self.inquiry.take_if(|_| row.verdict.is_some()).is_some()
    }

    pub fn show(&mut self, canvas: &mut Canvas, remark: Option<&Verdict>, is_unsaved: bool) {
        let theme = canvas.theme;
        let first = self.rows[0].draft.as_ref().ok().map(|it| &it.header);
        let title = first.and_then(|it| it.pack.as_deref()).unwrap_or("The maps of this file");
        let card = centred(canvas.body(), WIDTH, self.len().clamp(8, 999) as u16 + 6);
        let [list, foot] = cut_foot(canvas.card(card, title, Hue::Accent), 3);
        self.menu.draw(canvas, list, self.rows.len(), |index| {
            let Row { draft, verdict } = &self.rows[index];
            let name = draft.as_ref().ok().and_then(|it| it.header.name.clone());
            let size =
                draft.as_ref().map(|it| format!("{}x{}", it.tiles.width(), it.tiles.height()));
            let (words, hue) = verdict.clone().unwrap_or(("Solving...".into(), Hue::Dim));
            Line::from(vec![
                theme.span(format!("{:>3}  ", index + 1), Hue::Dim),
                theme.span(
                    fit(&name.unwrap_or_else(|| format!("Map {}", index + 1)), 20),
                    Hue::Text,
                ),
                theme.span(fit(&format!(" {}", size.unwrap_or_default()), 8), Hue::Dim),
                theme.span(fit(&words, list.width.saturating_sub(35)), hue),
            ])
        });
        let [notes, tools] = cut_foot(foot, 1);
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
        canvas.hints([
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "edit it"),
            canvas.hint(Action::Save, "save"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }
}

fn verdict(draft: &Draft, budget: &mut Budget) -> Verdict {
    match draft.finish(&mut Vec::new()) {
        Ok(_) => solve(draft, budget).unwrap_or(("Too large to solve here.".into(), Hue::Dim)),
        Err(flaw) => (capitalised(&flaw.to_string()) + ".", Hue::Chase),
    }
}
