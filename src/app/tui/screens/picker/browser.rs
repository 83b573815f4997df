//! Finding a file: what is typed is a path, and the list has what it could go on to.

use std::path::{Path, PathBuf, is_separator};

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::panes;
use super::preview::Preview;
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::Key;
use crate::app::store::files;
use crate::app::store::maps::{MapSource, could_be_map};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::screens::{Next, Screen};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{Canvas, Hint, Menu, fit, key_label};
use crate::grid::Dir;
use crate::text::{is_command, printable};

const LONGEST_PATH: usize = 4096;
/// A larger file is read only once it is chosen, so that the list keeps up with the keys.
const MOST_PREVIEWED_BYTES: u64 = 1 << 20;
const FIELD_HEIGHT: u16 = 3;
const PARENT: &str = "..";

#[derive(Clone)]
struct Found {
    name: String,
    path: PathBuf,
    is_folder: bool,
}

pub(super) struct Browser {
    /// What a relative path starts from.
    base: PathBuf,
    typed: String,
    /// The folder that the path leads to, and all that is in it or why that is not known.
    folder: (PathBuf, Result<Vec<Found>, String>),
    /// Those that fit the last part of the path.
    rows: Vec<Found>,
    menu: Menu,
    preview: Option<Preview>,
}

impl Browser {
    pub fn new() -> Self {
        let mut browser = Self {
            base: std::env::current_dir().unwrap_or_else(|_| ".".into()),
            typed: String::new(),
            folder: (PathBuf::new(), Ok(Vec::new())),
            rows: Vec::new(),
            menu: Menu::default(),
            preview: None,
        };
        browser.follow_path();
        browser
    }

    /// The typed folders with their last separator, and the start of a name.
    fn typed_parts(&self) -> (&str, &str) {
        self.typed.split_at(self.typed.rfind(is_separator).map_or(0, |index| index + 1))
    }

    fn follow_path(&mut self) {
        let (folders, start) = self.typed_parts();
        let start = start.to_owned();
        let folder = match (Path::new(folders).strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.base.join(folders),
        };
        // A name that was not there may have been saved since.
        let is_listed = self.folder.1.iter().flatten().any(|it| it.name.starts_with(&start));
        if folder != self.folder.0 || !is_listed {
            self.folder = (folder.clone(), contents(&folder));
        }
        let lowered = start.to_lowercase();
        let fits = |it: &&Found| {
            let is_hidden = it.name.starts_with('.') && it.name != PARENT;
            it.name.to_lowercase().starts_with(&lowered) && !(is_hidden && start.is_empty())
        };
        self.rows = self.folder.1.iter().flatten().filter(fits).cloned().collect();
        let exact = self.rows.iter().position(|it| it.name == start);
        let map = self.rows.iter().position(|it| !it.is_folder && could_be_map(&it.path));
        self.menu = Menu::at(exact.or(map).unwrap_or(0));
    }

    /// Returns whether the input was text. Every character is, whatever it is bound to.
    fn edit_path(&mut self, input: &Input) -> bool {
        match (input, input.key().and_then(Key::typed)) {
            (_, Some(_)) if self.typed.len() >= LONGEST_PATH => {}
            (_, Some(typed)) => self.typed.push(typed),
            (Input::Paste(text), _) => self.typed.push_str(&as_path(text)),
            (Input::Key(Key::BACKSPACE), _) => _ = self.typed.pop(),
            (Input::Key(Key::DELETE), _) => self.typed.clear(),
            (Input::Key(Key::TAB), _) => {
                if let Some(Found { name, is_folder, .. }) = self.rows.get(self.menu.selected) {
                    let separator = if *is_folder { "/" } else { "" };
                    self.typed = format!("{}{name}{separator}", self.typed_parts().0);
                }
            }
            _ => return false,
        }
        self.follow_path();
        true
    }

    fn enter(&mut self, folder: &Path) {
        self.base = folder.canonicalize().unwrap_or_else(|_| folder.into());
        self.typed.clear();
        self.follow_path();
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inside = canvas.card(area, "Open a file: choose it, or type its path", Hue::Accent);
        let is_relative = Path::new(&self.typed).is_relative() && !self.typed.starts_with('~');
        let base = if is_relative { files::shown(&self.base.join("")) } else { String::new() };
        let line = Line::from(vec![
            theme.span(base, Hue::Dim),
            theme.strong(printable(&self.typed), Hue::Text),
            theme.span("_", Hue::Accent),
        ]);
        // The end of a long path is what is being typed.
        let is_long = line.width() > inside.width.into();
        canvas.render(inside, if is_long { line.right_aligned() } else { line });
    }

    /// Returns the hints for the row that is selected.
    fn draw_selected(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Vec<Hint> {
        let Some(Found { name, path, is_folder }) = self.rows.get(self.menu.selected) else {
            let why = self.folder.1.as_ref().err().map_or("No name here starts so.", |it| it);
            panes::explain(canvas, area, "Not found", why);
            return Vec::new();
        };
        if *is_folder {
            let about = if name == PARENT { "The folder above this one." } else { "A folder." };
            panes::explain(canvas, area, "", about);
            return vec![canvas.hint(Action::Confirm, "open")];
        }
        let mut hints = vec![canvas.hint(Action::Confirm, "play")];
        if files::stamp(path).is_some_and(|(_, size)| size > MOST_PREVIEWED_BYTES) {
            panes::explain(canvas, area, "", "This file is too large for a preview.");
        } else {
            let preview = Preview::kept_in(&mut self.preview, &MapSource::File(path.clone()), cx);
            preview.draw(canvas, area, cx);
            hints.extend(preview.has_levels().then(|| canvas.left_right("level")));
        }
        let edit = canvas.keys.keys(Action::MenuEdit).find(|key| key.typed().is_none());
        hints.extend(edit.map(|key| Hint(key_label(key, canvas.theme.is_ascii), "edit")));
        hints
    }
}

fn contents(folder: &Path) -> Result<Vec<Found>, String> {
    let listed = files::browse(folder)
        .map_err(|error| format!("Cannot read {}: {error}.", files::shown(folder)))?;
    let parent = folder.parent().map(|_| Found {
        name: PARENT.into(),
        path: folder.join(PARENT),
        is_folder: true,
    });
    let found = |(path, is_folder): (PathBuf, bool)| Found {
        name: files::shown_name(&path),
        path,
        is_folder,
    };
    Ok(parent.into_iter().chain(listed.into_iter().map(found)).collect())
}

/// A file that is dragged onto a terminal comes quoted, or with its spaces escaped.
fn as_path(pasted: &str) -> String {
    pasted.trim().trim_matches(['\'', '"']).replace("\\ ", " ").replace(is_command, "")
}

impl Found {
    fn line(&self, width: u16, theme: Theme) -> Line<'static> {
        let (ending, hue) = match self {
            Self { is_folder: true, .. } => ("/", Hue::Accent),
            Self { path, .. } if could_be_map(path) => ("", Hue::Text),
            _ => ("", Hue::Dim),
        };
        theme.span(fit(&format!("{}{ending}", self.name), width), hue).into()
    }
}

impl Screen for Browser {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let panes = panes::split(canvas.body());
        self.draw_field(canvas, Rect { height: FIELD_HEIGHT, ..panes[0].union(panes[1]) });
        let [list, beside] = panes.map(|pane| Rect {
            y: pane.y + FIELD_HEIGHT,
            height: pane.height.saturating_sub(FIELD_HEIGHT),
            ..pane
        });
        let mut hints = vec![canvas.up_down("choose")];
        hints.extend(self.draw_selected(canvas, beside, cx));
        let inside = canvas.card(list, "", Hue::Accent);
        self.menu.draw(canvas, inside, self.rows.len(), |index| {
            self.rows[index].line(inside.width.saturating_sub(2), theme)
        });
        hints.extend([Hint("Tab".into(), "complete"), canvas.hint(Action::Cancel, "back")]);
        canvas.hints(hints);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if self.edit_path(input) {
            return Next::Stay;
        }
        let action = cx.action(Scope::Menu, input);
        let is_picked = self.menu.handle(input, action, self.rows.len()).is_some();
        let Some(Found { path, is_folder, .. }) = self.rows.get(self.menu.selected).cloned() else {
            return Next::by_default(action);
        };
        let source = MapSource::File(path.clone());
        match (action, &mut self.preview) {
            _ if is_picked && is_folder => self.enter(&path),
            _ if is_folder => {}
            (_, shown) if is_picked => return Preview::kept_in(shown, &source, cx).play(cx),
            (Some(Action::MenuEdit), shown) => {
                return Preview::kept_in(shown, &source, cx).edit(cx);
            }
            (Some(Action::Step(Dir::E)), Some(shown)) => shown.turn(1, cx),
            (Some(Action::Step(Dir::W)), Some(shown)) => shown.turn(-1, cx),
            _ => {}
        }
        Next::by_default(action)
    }

    /// The game may have changed the map's best, and an editor the map or the folder.
    fn resume(&mut self, _: &mut Context) {
        let chosen = self.rows.get(self.menu.selected).map(|it| it.path.clone());
        self.folder.1 = contents(&self.folder.0);
        self.follow_path();
        if let Some(index) = self.rows.iter().position(|it| Some(&it.path) == chosen.as_ref()) {
            self.menu = Menu::at(index);
        }
        self.preview = None;
    }
}
