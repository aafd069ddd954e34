use bevy::input::keyboard::KeyCode::{self, *};
use tempfile::TempDir;

use super::*;
use crate::shell::input::{Event, signals};
use crate::store::Language;

const AREA: Rect = Rect::new(10, 10, 100, TextField::HEIGHT);

struct Desk {
    field: TextField,
    cx: Context,
    _home: TempDir,
}

impl Desk {
    fn with(field: TextField) -> Self {
        let home = TempDir::new().unwrap();
        let mut desk = Self { field, cx: Context::new(home.path().to_owned(), Language::ENGLISH), _home: home };
        desk.send([]);
        desk
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &str {
        events.into_iter().for_each(|event| self.cx.input.push(event));
        for signal in signals::read(&self.cx.input) {
            self.field.take(&signal, self.cx.input.pointer, &mut self.cx);
        }
        self.cx.end_tick();
        self.field.draw(&mut Canvas::new(120, 30), AREA, true, self.cx.time);
        self.field.text()
    }

    fn chord(&mut self, keys: &[KeyCode]) -> &str {
        let controls = || keys.iter().copied().map(Control::Key);
        self.send(controls().map(Event::Down).chain(controls().map(Event::Up)))
    }

    fn write(&mut self, text: &str) -> &str {
        self.send(text.chars().map(|character| Event::Typed(character.into())))
    }

    /// From the end of one start of the text to the end of another.
    fn drag(&mut self, from: &str, to: &str) {
        let at = |start| Event::Pointer(AREA.corner().offset(PADDING + Font::Small.width(start), 5));
        let button = Control::Mouse(MouseButton::Left);
        self.send([at(from), Event::Down(button)]);
        self.send([at(to), Event::Up(button)]);
    }
}

#[test]
fn shift_selects_by_letters_and_words_and_typing_replaces() {
    let mut desk = Desk::with(TextField::new("ring the bell", ""));
    desk.chord(&[End]);
    desk.chord(&[ControlLeft, ShiftLeft, ArrowLeft]);
    assert_eq!(desk.write("gong"), "ring the gong");
    desk.chord(&[Home]);
    desk.chord(&[ShiftLeft, ArrowRight]);
    assert_eq!(desk.write("s"), "sing the gong");
    desk.chord(&[ShiftLeft, End]);
    assert_eq!(desk.chord(&[Backspace]), "s");
}

#[test]
fn the_mouse_selects_by_a_drag_or_a_double_click() {
    let mut desk = Desk::with(TextField::new("ring the bell", ""));
    desk.drag("ring the", "ring");
    assert_eq!(desk.chord(&[Delete]), "ring bell");
    (0..2).for_each(|_| desk.drag("ring be", "ring be"));
    assert_eq!(desk.write("on"), "ring on");
}

#[test]
fn a_paste_becomes_one_line_within_the_limit() {
    let mut desk = Desk::with(TextField::new("old", "").limited_to(10));
    desk.send([Event::Pasted("one\r\ntwo\tthree\n".to_owned())]);
    assert_eq!(desk.write("x"), "one two th");
}

#[test]
fn what_is_cut_can_be_pasted() {
    let mut desk = Desk::with(TextField::new("ring bell ", ""));
    desk.drag("", "ring");
    assert_eq!(desk.chord(&[ControlLeft, KeyX]), " bell ");
    desk.chord(&[End]);
    assert_eq!(desk.chord(&[ControlLeft, KeyV]), " bell ring");
}

#[test]
fn undo_takes_back_a_word_at_a_time() {
    let mut desk = Desk::with(TextField::new("old", ""));
    desk.write("new name");
    assert_eq!(desk.chord(&[ControlLeft, KeyZ]), "new ");
    assert_eq!(desk.chord(&[ControlLeft, KeyZ]), "old");
    assert_eq!(desk.chord(&[ControlLeft, KeyY]), "new ");
}
