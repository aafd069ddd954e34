//! A screen as a list of widgets, from the top down. It finds its own size and place, in any language.

use super::row::{Row, cells_in};
use super::{HEADING, MARGIN, Menu};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;

/// The least widths, so that a page keeps its size while its values change. Narrow is for plain rows alone.
const NARROW: i32 = 160;
const WIDE: i32 = 240;
/// Between widgets of different kinds.
const GAP: i32 = 4;
/// Kept clear at the screen's sides, at its top and bottom, and for the hints.
const SIDE_ROOM: i32 = 8;
const END_ROOM: i32 = 3;
const HINT_ROOM: i32 = 15;
const FIGURE_INDENT: i32 = 10;

/// A line of a table of results.
pub(crate) struct Figure {
    pub icon: Icon,
    pub label: String,
    pub value: String,
    pub is_gold: bool,
}

type Painter<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;

enum Widget<'a> {
    Note(String, Colour),
    Figure(Figure, bool),
    Headings(&'a [Icon]),
    Menu(&'a Menu, Vec<Row>),
    Custom(i32, Painter<'a>),
}

#[must_use]
pub(crate) struct Page<'a> {
    title: Option<String>,
    widgets: Vec<Widget<'a>>,
    hints: Option<(&'a str, &'a str)>,
}

impl<'a> Page<'a> {
    /// In a panel with a title, over a dimmed picture.
    pub fn dialog(title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..Self::bare() }
    }

    /// Straight on the picture.
    pub fn bare() -> Self {
        Self { title: None, widgets: Vec::new(), hints: None }
    }

    fn with(mut self, widget: Widget<'a>) -> Self {
        self.widgets.push(widget);
        self
    }

    /// Small words, wrapped and centred.
    pub fn note(self, text: impl Into<String>) -> Self {
        self.with(Widget::Note(text.into(), Colour::LILAC))
    }

    /// A note that asks for something.
    pub fn request(self, text: impl Into<String>) -> Self {
        self.with(Widget::Note(text.into(), Colour::GOLD))
    }

    /// One that is not shown yet still keeps its room.
    pub fn figure(self, figure: Figure, is_shown: bool) -> Self {
        self.with(Widget::Figure(figure, is_shown))
    }

    /// An icon over each column of the cells in the menu below.
    pub fn headings(self, icons: &'a [Icon]) -> Self {
        self.with(Widget::Headings(icons))
    }

    /// It takes the height that the rest leave, and scrolls if that is too little.
    pub fn menu(self, menu: &'a Menu, rows: impl IntoIterator<Item = Row>) -> Self {
        self.with(Widget::Menu(menu, rows.into_iter().collect()))
    }

    /// A strip across the page, for the screen to paint.
    pub fn custom(self, height: i32, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        self.with(Widget::Custom(height, Box::new(paint)))
    }

    /// The messages for accepting and for going back, shown with their keys in the screen's corner.
    pub fn hints(self, accept: &'a str, back: &'a str) -> Self {
        Self { hints: Some((accept, back)), ..self }
    }

    pub fn draw(self, cx: &Context, canvas: &mut Canvas) {
        let screen = canvas.area();
        let (around, above) = if self.title.is_some() { (MARGIN, HEADING) } else { (0, 0) };
        let bottom = screen.bottom() - END_ROOM - if self.hints.is_some() { HINT_ROOM } else { 0 };
        let width = self.width().min(screen.width - 2 * (SIDE_ROOM + around));
        let (strips, height) = self.strips(width, bottom - END_ROOM - above - around);
        let mut area = Rect::around(screen.centre(), width + 2 * around, height + above + around);
        area.y = area.y.min(bottom - area.height).max(END_ROOM);
        let room = self.title.as_ref().map_or(area, |title| super::dialog_in(canvas, title, area));
        for (widget, strip) in self.widgets.into_iter().zip(strips) {
            widget.draw(cx, canvas, strip.moved(room.x, room.y));
        }
        if let Some((accept, back)) = self.hints {
            super::menu_hints(canvas, cx, accept, back);
        }
    }

    fn width(&self) -> i32 {
        let title = self.title.as_ref().map_or(0, |title| Font::Large.width(title) + 2 * MARGIN);
        self.widgets.iter().map(Widget::width).fold(title, i32::max)
    }

    /// Each widget's place, from a corner at zero, and the height of them all.
    fn strips(&self, width: i32, most_height: i32) -> (Vec<Rect>, i32) {
        let stack = |menu_room: i32| {
            let (mut strips, mut bottom) = (Vec::new(), 0);
            for (index, widget) in self.widgets.iter().enumerate() {
                let gap = index.checked_sub(1).map_or(0, |before| self.widgets[before].gap_to(widget));
                let strip = Rect::new(0, bottom + gap, width, widget.height(width, menu_room));
                bottom = strip.bottom();
                strips.push(strip);
            }
            (strips, bottom)
        };
        // With no room, a menu is one row high.
        stack(most_height - stack(0).1 + Menu::ROW_HEIGHT)
    }
}

impl Widget<'_> {
    fn width(&self) -> i32 {
        match self {
            Self::Menu(_, rows) => {
                let least = if rows.iter().all(Row::is_plain) { NARROW } else { WIDE };
                rows.iter().map(Row::width).fold(least, i32::max)
            }
            Self::Figure(Figure { label, value, .. }, _) => {
                WIDE.max(Font::Large.width(label) + Font::Large.width(value) + 4 * FIGURE_INDENT)
            }
            Self::Note(..) => WIDE,
            Self::Headings(_) | Self::Custom(..) => NARROW,
        }
    }

    fn height(&self, width: i32, menu_room: i32) -> i32 {
        match self {
            Self::Note(text, _) => Font::Small.wrap(text, width).len() as i32 * Font::LINE_HEIGHT,
            Self::Figure(..) => Font::LINE_HEIGHT + 1,
            Self::Headings(_) => 9,
            Self::Menu(_, rows) => {
                let whole = [Menu::ROW_HEIGHT, Menu::TIGHT_ROW_HEIGHT].map(|height| height * rows.len() as i32);
                let scrolled = Menu::height((menu_room / Menu::ROW_HEIGHT).max(1) as usize);
                whole.into_iter().find(|&height| height <= menu_room).unwrap_or(scrolled)
            }
            Self::Custom(height, _) => *height,
        }
    }

    fn gap_to(&self, next: &Self) -> i32 {
        if matches!((self, next), (Self::Figure(..), Self::Figure(..)) | (Self::Headings(_), _)) { 0 } else { GAP }
    }

    fn draw(self, cx: &Context, canvas: &mut Canvas, strip: Rect) {
        match self {
            Self::Note(text, colour) => {
                let top = Point::new(strip.centre().x, strip.y);
                canvas.paragraph(top, strip.width, &text, Style::small(colour).centred());
            }
            Self::Figure(_, false) => {}
            Self::Figure(Figure { icon, label, value, is_gold }, true) => {
                let style = Style::large(if is_gold { Colour::GOLD } else { Colour::MIST });
                super::counter(canvas, strip.corner().offset(FIGURE_INDENT, 0), icon, &format!(" {label}"), style);
                canvas.text(Point::new(strip.right() - FIGURE_INDENT, strip.y), &value, style.right_aligned());
            }
            Self::Headings(icons) => {
                for (cell, &icon) in cells_in(strip, icons.len()).zip(icons) {
                    canvas.icon(Point::new(cell.centre().x - 4, cell.y - 1), icon);
                }
            }
            Self::Menu(menu, rows) => _ = menu.draw(cx, canvas, strip, &rows),
            Self::Custom(_, paint) => paint(canvas, strip),
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::mouse::MouseButton;

    use super::*;
    use crate::picture::SCREEN;
    use crate::shell::input::{Control, Event};
    use crate::shell::ui::{Choice, Value};
    use crate::store::Language;

    /// Draws a menu between two strips, and returns where those went.
    fn strips_around(menu: &Menu, rows: Vec<Row>, cx: &Context) -> (Rect, Rect) {
        let (mut above, mut below) = Default::default();
        let page = Page::dialog("Title").custom(9, |_, strip| above = strip).menu(menu, rows);
        let page = page.custom(9, |_, strip| below = strip).hints("hint-select", "hint-back");
        page.draw(cx, &mut Canvas::new(SCREEN.width, SCREEN.height));
        (above, below)
    }

    fn click(menu: &mut Menu, rows: usize, point: Point, cx: &mut Context) -> Option<Choice> {
        let button = Control::Mouse(MouseButton::Left);
        for event in [Event::Pointer(point), Event::Down(button), Event::Up(button)] {
            cx.input.push(event);
        }
        let choice = menu.update(cx, rows);
        cx.end_tick();
        choice
    }

    #[test]
    fn a_menu_of_any_size_stays_on_the_screen_and_its_last_row_can_be_clicked() {
        let home = tempfile::tempdir().unwrap();
        let cx = &mut Context::new(home.path().to_owned(), Language::ENGLISH);
        for count in 1..30 {
            let mut menu = Menu::at(count - 1);
            let rows = (0..count).map(|row| Row::plain("wide ".repeat(row))).collect();
            let (above, below) = strips_around(&menu, rows, cx);
            assert!(above.y > HEADING && above.x > MARGIN, "{count}: {above:?}");
            assert!(below.bottom() + MARGIN < SCREEN.bottom() - HINT_ROOM, "{count}: {below:?}");
            let last = Point::new(below.centre().x, below.y - GAP - 1);
            assert_eq!(click(&mut menu, count, last, cx), Some(Choice::Picked(count - 1)));
        }
    }

    #[test]
    fn a_click_on_a_cell_chooses_its_row_and_its_column() {
        let home = tempfile::tempdir().unwrap();
        let (cx, mut menu) = (&mut Context::new(home.path().to_owned(), Language::ENGLISH), Menu::at(1));
        let cells = Row { label: "Jump".into(), value: Value::Cells(vec![String::new(); 3]) };
        let (above, _) = strips_around(&menu, vec![cells, Row::plain("Back".into())], cx);
        let choice = click(&mut menu, 2, Point::new(above.right() - 3, above.bottom() + GAP + 3), cx);
        assert_eq!((choice, menu.column), (Some(Choice::Picked(0)), 2));
    }
}
