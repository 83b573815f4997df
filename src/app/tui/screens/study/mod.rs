//! Looking into a game, in play or in a replay: an overlay, and one monster's reasons.

mod examine;
mod reasons;
mod steps;

use ratatui_core::text::Line;

pub(super) use examine::{describe, landmark_in_words};

use crate::app::input::bindings::Action;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Highlights, Stage, legend, reading_at};
use crate::game::{Game, MonsterId, MonsterView, Overlay, OverlayView, Scene, TablesWanted};
use crate::grid::{Pos, Viewport};
use crate::text::cycled_or_none;
use reasons::{Account, SUBJECTS};

/// An overlay as it was last worked out.
struct Drawn {
    overlay: Overlay,
    viewport: Viewport,
    view: OverlayView,
}

/// A monster's reasons as they were last worked out.
struct Explained {
    id: MonsterId,
    account: Account,
}

#[derive(Default)]
pub(super) struct Study {
    pub overlay: Option<Overlay>,
    /// The monster that is being explained.
    pub subject: Option<MonsterId>,
    /// Whether the explanation goes on to the way from that monster's tile to the screen.
    pub shows_sum: bool,
    drawn: Option<Drawn>,
    explained: Option<Explained>,
}

impl Study {
    /// For when the game has changed.
    pub fn forget(&mut self) {
        self.drawn = None;
        self.explained = None;
    }

    pub fn is_open(&self) -> bool {
        self.overlay.is_some() || self.subject.is_some()
    }

    /// Closes the explanation, or if there is none the overlay.
    pub fn close_one(&mut self) {
        self.shows_sum = false;
        if self.subject.take().is_none() {
            self.overlay = None;
        }
    }

    /// It takes the place of any explanation.
    pub fn next_overlay(&mut self) {
        self.subject = None;
        self.overlay = cycled_or_none(self.overlay, 1);
    }

    /// The nearest monster, and then each of the others. Returns whether there is one.
    pub fn next_subject(&mut self, scene: &Scene) -> bool {
        let ids: Vec<_> = scene.nearest(SUBJECTS).iter().map(|monster| monster.id).collect();
        let next = ids.iter().position(|&id| Some(id) == self.subject).map_or(0, |index| index + 1);
        self.subject = ids.get(next).or(ids.first()).copied();
        self.subject.is_some()
    }

    pub fn switch_sum(&mut self) {
        self.shows_sum = !self.shows_sum;
    }

    /// The tile of the monster that is being explained. One that has left the scene is given up.
    pub fn locate_subject(&mut self, scene: &Scene) -> Option<Pos> {
        let monster = self.subject_in(scene);
        self.subject = monster.map(|it| it.id);
        monster.map(|it| it.at)
    }

    pub fn subject_in<'a>(&self, scene: &'a Scene) -> Option<&'a MonsterView> {
        scene.monster(self.subject?)
    }

    /// Works out whatever is missing. `solve` is given the tables that it must wait for.
    pub fn update(&mut self, game: &mut Game, viewport: Viewport, solve: &dyn Fn(&TablesWanted)) {
        let overlay = self.overlay;
        let subject = self.subject;
        self.drawn.take_if(|it| {
            Some(it.overlay) != overlay
                || it.viewport != viewport
                || it.view == OverlayView::Pending
        });
        self.explained
            .take_if(|it| Some(it.id) != subject || matches!(it.account, Account::Pending));
        if let Some(overlay) = overlay.filter(|_| self.drawn.is_none()) {
            let view = game.overlay(overlay, viewport.tiles()).inspect_err(solve);
            let view = view.unwrap_or(OverlayView::Pending);
            self.drawn = Some(Drawn { overlay, viewport, view });
        }
        if let Some(id) = subject.filter(|_| self.explained.is_none()) {
            let account = match game.explain(id).inspect_err(solve) {
                Ok(explanation) => {
                    explanation.map_or(Account::Empty, |it| Account::Given(it.into()))
                }
                Err(_) => Account::Pending,
            };
            self.explained = Some(Explained { id, account });
        }
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.drawn, Some(Drawn { view: OverlayView::Pending, .. }))
            || matches!(self.explained, Some(Explained { account: Account::Pending, .. }))
    }

    /// What is on a tile, and what the overlay says of it.
    pub fn examine(
        &self,
        canvas: &Canvas,
        scene: &Scene,
        at: Pos,
        width: u16,
    ) -> Vec<Line<'static>> {
        let reading = self.drawn.as_ref().and_then(|drawn| reading_at(&drawn.view, at));
        let reading = canvas.wrapped(&reading.unwrap_or_default(), width, Hue::Accent);
        [describe(canvas, scene, at, width), reading].concat()
    }

    /// Adds itself to a frame. Its own notes give way to any others that would crowd them.
    pub fn dress<'a>(
        &'a self,
        canvas: &Canvas,
        camera: &Camera,
        stage: &mut Stage,
        highlights: &mut Highlights<'a>,
        notes: &mut Vec<Line<'static>>,
    ) {
        let scene = stage.scene;
        let explained = self.subject_in(scene).zip(self.explained.as_ref());
        let own = match (explained, &self.drawn) {
            (Some((monster, Explained { account, .. })), _) => {
                stage.aside = reasons::lines(canvas, scene, monster, account, stage.aside_width());
                if let Account::Given(explanation) = account {
                    highlights.tints = steps::tints(explanation);
                }
                highlights.cursor = highlights.cursor.or(Some(monster.at));
                if canvas.is_plain() {
                    Vec::new()
                } else if self.shows_sum {
                    reasons::placement(canvas, camera, monster.at, stage.note_width())
                } else {
                    let key = canvas.key(Action::Confirm);
                    let offer = format!("{key} shows the way from its tile to the screen.");
                    canvas.wrapped(&offer, stage.note_width(), Hue::Dim)
                }
            }
            (None, Some(Drawn { overlay, view, .. })) => {
                highlights.overlay = Some(view);
                legend(*overlay, view, scene.player.at, canvas.theme)
            }
            (None, None) => Vec::new(),
        };
        if notes.len() < 2 {
            notes.splice(..0, own);
        }
    }
}
