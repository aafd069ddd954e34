//! One row of a menu: a label, and perhaps a value at its right.

use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::store::Tenths;

/// Left of a label for the cursor, and each side of a value for its arrows.
const INDENT: i32 = 12;
const BAR_STEP: i32 = 5;
const MOST_DETAIL: i32 = 70;
pub(super) const CELL_WIDTH: i32 = 54;

pub(crate) enum Value {
    /// The label stands alone, in the middle.
    None,
    /// The label stands alone, in line with those that have values.
    Custom,
    /// Left and right change it.
    Text(String),
    Bar(Tenths),
    /// A remark in small letters, and a mark.
    Detail(String, Option<Icon>),
    /// Left and right choose among them: see [`Menu::column`](super::Menu::column).
    Cells(Vec<String>),
}

pub(crate) struct Row {
    pub label: String,
    pub value: Value,
}

/// The parts of a row that the mouse can hit.
#[derive(Clone, Copy, Default)]
pub(super) struct Targets {
    pub arrows: [Rect; 2],
    pub cells: Rect,
}

impl Row {
    pub fn plain(label: String) -> Self {
        Self { label, value: Value::None }
    }

    pub(super) fn is_plain(&self) -> bool {
        matches!(self.value, Value::None)
    }

    /// What it needs in order to show whole.
    pub(super) fn width(&self) -> i32 {
        INDENT + Font::Large.width(&self.label) + self.value_width()
    }

    /// With the space that is kept clear around it.
    fn value_width(&self) -> i32 {
        match &self.value {
            Value::None | Value::Custom => INDENT,
            Value::Text(text) => Font::Large.width(text) + 2 * INDENT,
            Value::Bar(_) => 10 * BAR_STEP + 2 * INDENT,
            Value::Detail(text, _) => Font::Small.width(text).min(MOST_DETAIL) + 2 * INDENT,
            Value::Cells(cells) => cells.len() as i32 * CELL_WIDTH + INDENT,
        }
    }

    /// `column` is given to the selected row only.
    pub(super) fn draw(&self, cx: &Context, canvas: &mut Canvas, place: Rect, column: Option<usize>) -> Targets {
        let is_selected = column.is_some();
        let style = Style::large(if is_selected { Colour::GOLD } else { Colour::MIST }).outlined();
        let label = Font::Large.shortened(&self.label, place.width - INDENT - self.value_width());
        let left = if self.is_plain() { place.centre().x - Font::Large.width(&label) / 2 } else { place.x + INDENT };
        let (start, end) = (Point::new(left, place.y + 1), Point::new(place.right() - INDENT, place.y + 1));
        if is_selected {
            if !self.is_plain() {
                canvas.fill(place, Colour::DUSK);
            }
            let nod = (cx.time.0 / 16 % 2) as i32;
            canvas.icon(start.offset(nod - INDENT, 1), Icon::Cursor);
        }
        canvas.text(start, &label, style);
        let width = match &self.value {
            Value::None | Value::Custom => return Targets::default(),
            Value::Detail(text, mark) => {
                let text = Font::Small.shortened(text, MOST_DETAIL);
                canvas.text(end.offset(-2, 0), &text, Style::small(Colour::LILAC).right_aligned());
                mark.iter().for_each(|&icon| canvas.icon(end.offset(1, 1), icon));
                return Targets::default();
            }
            Value::Cells(cells) => return draw_cells(canvas, place, cells, column),
            Value::Text(text) => canvas.text(end, text, style.right_aligned()),
            Value::Bar(filled) => draw_bar(canvas, end, *filled, is_selected),
        };
        let arrows = [end.x - width - INDENT, end.x - 1].map(|x| Rect { x, width: INDENT, ..place });
        for (arrow, icon) in arrows.into_iter().zip([Icon::Left, Icon::Right]).filter(|_| is_selected) {
            canvas.icon(arrow.corner().offset(2, 2), icon);
        }
        Targets { arrows, ..Targets::default() }
    }
}

/// Returns its width.
fn draw_bar(canvas: &mut Canvas, end: Point, filled: Tenths, is_selected: bool) -> i32 {
    let (width, lit) = (10 * BAR_STEP, if is_selected { Colour::GOLD } else { Colour::LILAC });
    for step in 0..10 {
        let colour = if step < filled.get().into() { lit } else { Colour::SLATE };
        canvas.fill(Rect::new(end.x - width + step * BAR_STEP, end.y + 2, BAR_STEP - 1, 7), colour);
    }
    width
}

/// Where `count` cells lie at the right end of a row.
pub(super) fn cells_in(place: Rect, count: usize) -> impl Iterator<Item = Rect> {
    (1..=count as i32).rev().map(move |left| Rect { x: place.right() - left * CELL_WIDTH, width: CELL_WIDTH, ..place })
}

fn draw_cells(canvas: &mut Canvas, place: Rect, cells: &[String], column: Option<usize>) -> Targets {
    for (index, (cell, text)) in cells_in(place, cells.len()).zip(cells).enumerate() {
        let is_selected = column == Some(index);
        let style = Style::small(if is_selected { Colour::GOLD } else { Colour::MIST }).centred();
        let top = Point::new(cell.centre().x, cell.y + (cell.height - Font::LINE_HEIGHT) / 2);
        canvas.text(top, &Font::Small.shortened(text, CELL_WIDTH - 6), style);
        if is_selected {
            canvas.outline(Rect::around(cell.centre(), CELL_WIDTH - 2, cell.height), Colour::GOLD);
        }
    }
    let width = cells.len() as i32 * CELL_WIDTH;
    Targets { cells: Rect { x: place.right() - width, width, ..place }, ..Targets::default() }
}
