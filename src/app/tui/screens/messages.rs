//! A game's log, with the turn of each message.

use ratatui_core::text::Line;

use super::Next;
use super::page::Page;
use crate::app::tui::theme::Hue;
use crate::game::Message;

/// What a page has left beside the column of turns.
const TEXT_WIDTH: u16 = 69;

pub(super) fn open(log: Vec<Message>) -> Next {
    let page = Page::new("Messages", move |canvas, _| {
        let mut lines = Vec::new();
        for message in &log {
            let mut turn = message.turn.to_string();
            for mut line in canvas.wrapped(&message.text, TEXT_WIDTH, Hue::of_tone(message.tone)) {
                let margin = format!("{:>5}  ", std::mem::take(&mut turn));
                line.spans.insert(0, canvas.theme.span(margin, Hue::Dim));
                lines.push(line);
            }
        }
        if lines.is_empty() { vec![Line::from("Nothing has happened yet.")] } else { lines }
    });
    Next::push(page.at_end())
}
