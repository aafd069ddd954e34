//! A menu that has dropped from the toolbar.

use bevy::input::keyboard::KeyCode;

use crate::editor::Editor;
use crate::editor::command::{Command, Menu};
use crate::editor::form::around;
use crate::editor::view::{Face, Look, Tip, place_of_menu};
use crate::picture::{Canvas, Colour, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::ui;

const WIDTH: i32 = 176;
const ROW_HEIGHT: i32 = 13;
const RULE_HEIGHT: i32 = 5;
const PADDING: i32 = 3;

pub(super) struct OpenMenu {
    menu: Menu,
    lit: Option<Command>,
}

/// Each command with its row.
pub(crate) fn rows_of(menu: Menu) -> Vec<(Command, Rect)> {
    let button = place_of_menu(menu);
    let mut row = Rect::new(button.x + PADDING, button.bottom() + 2 + PADDING, WIDTH, ROW_HEIGHT);
    let mut rows = Vec::new();
    for &group in menu.groups() {
        for &command in group {
            rows.push((command, row));
            row.y += ROW_HEIGHT;
        }
        row.y += RULE_HEIGHT;
    }
    rows
}

impl OpenMenu {
    pub fn new(menu: Menu) -> Self {
        Self { menu, lit: None }
    }

    fn area(&self) -> Rect {
        let rows = rows_of(self.menu);
        let (first, last) = (rows[0].1, rows[rows.len() - 1].1);
        Rect { height: last.bottom() - first.y, ..first }.grown(PADDING)
    }

    /// Once it is done, gives what was picked, if anything was.
    pub fn take(&mut self, signal: &Signal, pointer: Option<Point>) -> Option<Option<Command>> {
        let is_under = |area: Rect| pointer.is_some_and(|point| area.contains(point));
        let row = rows_of(self.menu).into_iter().find(|&(_, area)| is_under(area)).map(|(command, _)| command);
        let other = Menu::ALL.into_iter().find(|&menu| menu != self.menu && is_under(place_of_menu(menu)));
        match signal {
            Signal::Move(_) | Signal::Press(_) if let Some(other) = other => *self = Self::new(other),
            Signal::Move(_) => self.lit = row,
            Signal::Press(_) if row.is_some() || !is_under(self.area()) => return Some(row),
            Signal::Key(stroke) => match stroke.key {
                KeyCode::ArrowUp => self.step(-1),
                KeyCode::ArrowDown => self.step(1),
                KeyCode::ArrowLeft => *self = Self::new(Menu::ALL[around(self.menu as usize, -1, Menu::ALL.len())]),
                KeyCode::ArrowRight => *self = Self::new(Menu::ALL[around(self.menu as usize, 1, Menu::ALL.len())]),
                _ if stroke.is_repeat => {}
                KeyCode::Enter | KeyCode::Space => return Some(self.lit),
                KeyCode::Escape | KeyCode::F10 => return Some(None),
                // The text that its keys paste is on its way.
                _ => return Command::of(stroke).map(|command| Some(command).filter(|&it| it != Command::Paste)),
            },
            _ => {}
        }
        None
    }

    fn step(&mut self, by: i32) {
        let all: Vec<_> = self.menu.commands().collect();
        let place = all.iter().position(|&command| Some(command) == self.lit);
        self.lit = Some(all[around(place.unwrap_or(0), if place.is_some() { by } else { by.min(0) }, all.len())]);
    }

    pub fn draw(&self, editor: &Editor, cx: &Context, canvas: &mut Canvas) {
        let (area, name) = (self.area(), cx.words.say(Command::Menu(self.menu).id()));
        Face::Bare.draw(canvas, place_of_menu(self.menu), &name, Look::Lit, true);
        ui::panel(canvas, area);
        let mut bottom = area.y + PADDING;
        for (command, row) in rows_of(self.menu) {
            if row.y > bottom {
                canvas.fill(Rect { y: bottom + RULE_HEIGHT / 2, height: 1, ..row }, Colour::DUSK);
            }
            bottom = row.bottom();
            if self.lit == Some(command) {
                canvas.fill(row, Colour::SLATE);
                Tip { keys: None, ..Tip::of(command, row, &cx.words) }.draw(canvas, Some(area.right() + 3));
            }
            if editor.is_on(command) == Some(true) {
                canvas.icon(row.corner().offset(1, 2), Icon::Tick);
            }
            let [label, keys] = if editor.can(command) { [Colour::WHITE, Colour::LILAC] } else { [Colour::VIOLET; 2] };
            canvas.text(row.corner().offset(11, 1), &cx.words.say(command.id()), Style::small(label));
            canvas.text(Point::new(row.right() - 2, row.y + 1), &command.keys(), Style::small(keys).right_aligned());
        }
    }
}
