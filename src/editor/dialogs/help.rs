//! Two pages with every key and mouse button.

use bevy::input::keyboard::KeyCode;

use crate::editor::command::{Command, Menu};
use crate::editor::view::{Face, Look, WHOLE};
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::ui;
use crate::shell::words::Words;

const ROWS: i32 = 15;
const ROW_HEIGHT: i32 = 14;
const WIDTH: i32 = 456;
const PAGES: [&str; 2] = ["help-drawing", "help-menus"];
/// Each has a `-keys` message.
const GESTURES: [&str; 13] = [
    "help-draw",
    "help-erase",
    "help-pan",
    "help-zoom",
    "help-cursor",
    "help-stride",
    "help-scroll",
    "help-press",
    "help-delete",
    "help-next",
    "help-group",
    "help-glyph",
    "help-home",
];

#[derive(Default)]
pub(super) struct Help {
    page: usize,
}

/// A heading, and under it keys with their meanings.
type Column = (String, Vec<(String, String)>);

fn tab(page: usize) -> Rect {
    Rect::new(WHOLE.centre().x - 92 + 94 * page as i32, WHOLE.bottom() - 24, 90, 14)
}

impl Help {
    /// Says whether it is dismissed.
    pub fn take(&mut self, signal: &Signal, pointer: Option<Point>) -> bool {
        use KeyCode::{ArrowLeft, ArrowRight, Enter, Escape, F1, PageDown, PageUp, Space, Tab};
        match signal {
            Signal::Key(stroke) if stroke.is_repeat => {}
            Signal::Key(stroke) if matches!(stroke.key, ArrowLeft | ArrowRight | Tab | PageUp | PageDown) => {
                self.page = (self.page + 1) % PAGES.len();
            }
            Signal::Key(stroke) => return matches!(stroke.key, Escape | Enter | Space | F1) || stroke.text == "?",
            Signal::Press(_) => match (0..PAGES.len()).find(|&page| pointer.is_some_and(|at| tab(page).contains(at))) {
                Some(page) => self.page = page,
                None => return true,
            },
            _ => {}
        }
        false
    }

    fn columns(&self, words: &Words) -> Vec<Column> {
        let line = |command: Command| (command.keys(), words.say(command.id()));
        if self.page > 0 {
            let column =
                |menu: Menu| -> Column { (words.say(Command::Menu(menu).id()), menu.commands().map(line).collect()) };
            return Menu::ALL.map(column).into();
        }
        let gestures = GESTURES.map(|id| (words.say(&format!("{id}-keys")), words.say(id)));
        let full_screen = ("F11".to_owned(), words.say("option-full-screen"));
        let is_in_menu = |command| Menu::ALL.into_iter().flat_map(Menu::commands).any(|other| other == command);
        let tools = Command::all().filter(|&command| !is_in_menu(command) && !command.keys().is_empty());
        vec![
            (words.say("help-gestures"), gestures.into_iter().chain([full_screen]).collect()),
            (words.say("help-tools"), tools.map(line).collect()),
        ]
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let room = ui::dialog(canvas, &cx.words.say("edit-help"), WIDTH, ROWS * ROW_HEIGHT + 20);
        let columns = self.columns(&cx.words);
        let widths: Vec<_> = columns.iter().map(widths_of).collect();
        let gap = (WIDTH - widths.iter().flatten().sum::<i32>()) / (columns.len() as i32 + 1);
        let mut left = room.x + gap;
        for ((heading, lines), [keys_width, meanings_width]) in columns.iter().zip(widths) {
            let top = Point::new(left + keys_width, room.y - 1);
            canvas.text(top, heading, Style::small(Colour::GOLD));
            for (row, (keys, meaning)) in (1..).zip(lines) {
                let at = top.offset(0, row * ROW_HEIGHT);
                ui::key_cap(canvas, at.offset(-4 - ui::key_cap_width(keys), 0), keys);
                canvas.text(at, meaning, Style::small(Colour::MIST));
            }
            left += keys_width + meanings_width + gap;
        }
        for (page, id) in PAGES.into_iter().enumerate() {
            let is_hovered = cx.input.pointer.is_some_and(|at| tab(page).contains(at));
            Face::Bare.draw(canvas, tab(page), &cx.words.say(id), Look::of(page == self.page, is_hovered), true);
        }
    }
}

/// Of the keys, and of their meanings.
fn widths_of((_, lines): &Column) -> [i32; 2] {
    let widths = lines.iter().map(|(keys, meaning)| [ui::key_cap_width(keys) + 4, Font::Small.width(meaning)]);
    widths.fold([0; 2], |most, line| [most[0].max(line[0]), most[1].max(line[1])])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Language;

    #[test]
    fn every_shortcut_is_listed_and_fits_in_every_language() {
        for words in Language::all().into_iter().map(Words::new) {
            let pages = [0, 1].map(|page| Help { page }.columns(&words));
            assert!(pages.iter().all(|columns| columns.iter().flat_map(widths_of).sum::<i32>() <= WIDTH - 8));
            assert!(pages.iter().flatten().all(|(_, lines)| lines.len() < ROWS as usize));
            let listed: Vec<_> = pages.iter().flatten().flat_map(|(_, lines)| lines).map(|line| &line.0).collect();
            for keys in Command::all().map(Command::keys).filter(|keys| !keys.is_empty()) {
                assert_eq!(listed.iter().filter(|&&other| *other == keys).count(), 1, "{keys}");
            }
        }
    }
}
