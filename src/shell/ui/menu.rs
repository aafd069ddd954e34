//! A list of rows that the keyboard, a gamepad or the mouse picks from.

use std::cell::Cell;

use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::{Command, Event};
use crate::sound::Effect;
use crate::store::Tenths;

/// What the player did with a menu. A number is a row's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Picked(usize),
    /// By -1 for left, or 1 for right.
    Nudged(usize, i32),
    Cancelled,
}

pub(crate) enum Value {
    /// The label stands alone, in the middle.
    None,
    Text(String),
    Bar(Tenths),
    /// The screen paints the right part of the row.
    Custom,
}

pub(crate) struct Row {
    pub label: String,
    pub value: Value,
}

impl Row {
    pub fn plain(label: String) -> Self {
        Self { label, value: Value::None }
    }
}

#[derive(Default)]
pub(crate) struct Menu {
    pub selected: usize,
    /// Where it was last drawn, and its top row there, for the mouse and for scrolling.
    shown: Cell<(Rect, usize)>,
    /// Where the selected row's left and right arrows were drawn.
    arrows: Cell<[Rect; 2]>,
}

impl Menu {
    pub const ROW_HEIGHT: i32 = 13;

    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    pub fn height(rows: usize) -> i32 {
        rows as i32 * Self::ROW_HEIGHT
    }

    pub fn update(&mut self, cx: &mut Context, rows: usize) -> Option<Choice> {
        let (before, last) = (self.selected, rows.saturating_sub(1));
        let (area, top) = self.shown.get();
        let row_at = |point: Point| {
            area.contains(point)
                .then(|| top + ((point.y - area.y) / Self::ROW_HEIGHT) as usize)
                .filter(|&row| row < rows)
        };
        self.selected = cx.input.moved_to().or(cx.input.clicked()).and_then(row_at).unwrap_or(self.selected);
        for event in cx.input.events() {
            if let Event::Wheel(notches) = *event {
                self.selected = self.selected.saturating_add_signed(-notches as isize).min(last);
            }
        }
        let mut choice = cx.input.clicked().and_then(|point| {
            let arrow = self.arrows.get().into_iter().zip([-1, 1]).find(|(arrow, _)| arrow.contains(point));
            row_at(point).map(|row| arrow.map_or(Choice::Picked(row), |(_, step)| Choice::Nudged(row, step)))
        });
        for command in cx.input.commands() {
            match command {
                _ if choice.is_some() => {}
                Command::Up => self.selected = self.selected.checked_sub(1).unwrap_or(last),
                Command::Down => self.selected = if self.selected >= last { 0 } else { self.selected + 1 },
                Command::Left => choice = Some(Choice::Nudged(self.selected, -1)),
                Command::Right => choice = Some(Choice::Nudged(self.selected, 1)),
                Command::Accept => choice = (rows > 0).then_some(Choice::Picked(self.selected)),
                Command::Back => choice = Some(Choice::Cancelled),
            }
        }
        match choice {
            Some(Choice::Picked(_)) => cx.play(Effect::MenuAccept),
            Some(Choice::Cancelled) => cx.play(Effect::MenuBack),
            _ if self.selected != before => cx.play(Effect::MenuMove),
            _ => {}
        }
        choice
    }

    /// Scrolls if `area` is too short. Returns the place of each row that shows.
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, rows: &[Row]) -> Vec<(usize, Rect)> {
        let room = (area.height / Self::ROW_HEIGHT).max(1) as usize;
        let top = self.shown.get().1.clamp((self.selected + 1).saturating_sub(room), self.selected);
        self.shown.set((area, top));
        if rows.len() > room {
            let share = |part: usize| (area.height as usize * part / rows.len()) as i32;
            canvas.fill(Rect::new(area.right() + 2, area.y + share(top), 2, share(room).max(2)), Colour::VIOLET);
        }
        let place = |index: usize| Rect::new(area.x, area.y + Self::height(index - top), area.width, Self::ROW_HEIGHT);
        let places: Vec<_> = (top..rows.len().min(top + room)).map(|index| (index, place(index))).collect();
        for &(index, place) in &places {
            let value = draw_row(cx, canvas, place, &rows[index], index == self.selected);
            if index == self.selected {
                let arrows =
                    value.map(|value| [value.x - 12, value.right() - 1].map(|x| Rect { x, width: 12, ..place }));
                self.arrows.set(arrows.unwrap_or_default());
                for (arrow, icon) in arrows.into_iter().flatten().zip([Icon::Left, Icon::Right]) {
                    canvas.icon(arrow.corner().offset(2, 2), icon);
                }
            }
        }
        places
    }
}

/// Returns the place of its value, if that can be changed.
fn draw_row(cx: &Context, canvas: &mut Canvas, place: Rect, row: &Row, is_selected: bool) -> Option<Rect> {
    let style = Style::large(if is_selected { Colour::GOLD } else { Colour::MIST }).outlined();
    let (nod, end) = ((cx.time.0 / 16 % 2) as i32, Point::new(place.right() - 12, place.y + 1));
    let room = if matches!(row.value, Value::None) { place.width - 24 } else { place.width - 100 };
    let label = Font::Large.shortened(&row.label, room);
    let start = match row.value {
        Value::None => Point::new(place.centre().x - Font::Large.width(&label) / 2, end.y),
        _ => Point::new(place.x + 12, end.y),
    };
    if is_selected {
        if !matches!(row.value, Value::None) {
            canvas.fill(place, Colour::DUSK);
        }
        canvas.icon(start.offset(nod - 12, 1), Icon::Cursor);
    }
    canvas.text(start, &label, style);
    let width = match &row.value {
        Value::None | Value::Custom => return None,
        Value::Text(text) => canvas.text(end, text, style.right_aligned()),
        Value::Bar(filled) => {
            for step in 0..10 {
                let lit = if is_selected { Colour::GOLD } else { Colour::LILAC };
                canvas.fill(
                    Rect::new(end.x - 50 + step * 5, end.y + 2, 4, 7),
                    if step < filled.get().into() { lit } else { Colour::SLATE },
                );
            }
            50
        }
    };
    Some(Rect { x: end.x - width, width, ..place })
}
