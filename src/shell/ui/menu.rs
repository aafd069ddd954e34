//! A list of rows that the keyboard, a gamepad or the mouse picks from.

use std::cell::Cell;

use super::row::{CELL_WIDTH, Row, Targets};
use crate::picture::{Canvas, Colour, Point, Rect};
use crate::shell::context::Context;
use crate::shell::input::{Command, Event};
use crate::sound::Effect;

/// What the player did with a menu. A number is a row's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Picked(usize),
    /// By -1 for left, or 1 for right.
    Nudged(usize, i32),
    Cancelled,
}

#[derive(Default)]
pub(crate) struct Menu {
    pub selected: usize,
    /// The chosen cell, in rows that have cells.
    pub column: usize,
    shown: Cell<Shown>,
}

/// How it was last drawn, for the mouse and for scrolling.
#[derive(Clone, Copy, Default)]
struct Shown {
    area: Rect,
    top: usize,
    row_height: i32,
    targets: Targets,
}

impl Menu {
    pub const ROW_HEIGHT: i32 = 13;
    /// Rows close up to this, if that saves scrolling.
    pub(super) const TIGHT_ROW_HEIGHT: i32 = 12;

    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    pub fn height(rows: usize) -> i32 {
        rows as i32 * Self::ROW_HEIGHT
    }

    pub fn update(&mut self, cx: &mut Context, rows: usize) -> Option<Choice> {
        let (before, last) = (self.selected, rows.saturating_sub(1));
        let Shown { area, top, row_height, targets } = self.shown.get();
        let row_at = |point: Point| {
            area.contains(point).then(|| top + ((point.y - area.y) / row_height) as usize).filter(|&row| row < rows)
        };
        if let Some(point) = cx.input.moved_to().or(cx.input.clicked())
            && let Some(row) = row_at(point)
        {
            self.selected = row;
            if (targets.cells.x..targets.cells.right()).contains(&point.x) {
                self.column = ((point.x - targets.cells.x) / CELL_WIDTH) as usize;
            }
        }
        for event in cx.input.events() {
            if let Event::Wheel(notches) = *event {
                self.selected = self.selected.saturating_add_signed(-notches as isize).min(last);
            }
        }
        let mut choice = cx.input.clicked().and_then(|point| {
            let arrow = targets.arrows.into_iter().zip([-1, 1]).find(|(arrow, _)| arrow.contains(point));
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
        let is_tight = (rows.len() as i32 * Self::TIGHT_ROW_HEIGHT..Self::height(rows.len())).contains(&area.height);
        let row_height = if is_tight { Self::TIGHT_ROW_HEIGHT } else { Self::ROW_HEIGHT };
        let room = (area.height / row_height).max(1) as usize;
        let top = self.shown.get().top.clamp((self.selected + 1).saturating_sub(room), self.selected);
        let top = top.min(rows.len().saturating_sub(room));
        if rows.len() > room {
            let share = |part: usize| (area.height as usize * part / rows.len()) as i32;
            canvas.fill(Rect::new(area.right() + 2, area.y + share(top), 2, share(room).max(2)), Colour::VIOLET);
        }
        let place = |index: usize| Rect { height: row_height, ..area.moved(0, (index - top) as i32 * row_height) };
        let places: Vec<_> = (top..rows.len().min(top + room)).map(|index| (index, place(index))).collect();
        let mut targets = Targets::default();
        for &(index, place) in &places {
            let is_selected = index == self.selected;
            let drawn = rows[index].draw(cx, canvas, place, is_selected.then_some(self.column));
            if is_selected {
                targets.arrows = drawn.arrows;
            }
            if drawn.cells.width > 0 {
                targets.cells = drawn.cells;
            }
        }
        self.shown.set(Shown { area, top, row_height, targets });
        places
    }
}
