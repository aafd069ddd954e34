//! The menus and the row of buttons along the top.

use super::{Emblem, Hotspot, Look, TOOLBAR, button_face};
use crate::editor::Editor;
use crate::editor::command::{Command, Menu};
use crate::editor::tools::Tool;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;

const SIDE: i32 = 14;
const GROUP_GAP: i32 = 3;

/// What a button shows beside its label.
#[derive(Clone, Copy)]
pub(crate) enum Face {
    Icon(Icon),
    Emblem(Emblem),
    Bare,
}

impl Face {
    pub fn draw_picture(self, canvas: &mut Canvas, centre: Point) {
        match self {
            Self::Icon(icon) => canvas.icon(centre.offset(-4, -4), icon),
            Self::Emblem(emblem) => emblem.draw(canvas, centre),
            Self::Bare => {}
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, label: &str, look: Look, is_able: bool) {
        button_face(canvas, area, look);
        let picture = if matches!(self, Self::Bare) {
            0
        } else if label.is_empty() {
            10
        } else {
            11
        };
        let label = Font::Small.shortened(label, area.width - picture - 1);
        let content = Rect::around(area.centre(), picture + Font::Small.width(&label), 10);
        self.draw_picture(canvas, content.corner().offset(5, 5));
        let colour = if matches!(self, Self::Icon(Icon::Play)) { Colour::LIME } else { Colour::WHITE };
        canvas.text(content.corner().offset(picture, 0), &label, Style::small(colour));
        if !is_able {
            canvas.fill(area.grown(-1), Colour::DUSK.faded(170));
        }
    }
}

const GROUPS: &[&[(Command, Face)]] = &[
    &[
        (Command::Menu(Menu::File), Face::Bare),
        (Command::Menu(Menu::Edit), Face::Bare),
        (Command::Menu(Menu::View), Face::Bare),
    ],
    &[
        (Command::Save, Face::Icon(Icon::Disk)),
        (Command::Undo, Face::Icon(Icon::Undo)),
        (Command::Redo, Face::Icon(Icon::Redo)),
    ],
    &[
        (Command::Use(Tool::Pencil), Face::Icon(Icon::Pencil)),
        (Command::Use(Tool::Line), Face::Emblem(Emblem::Line)),
        (Command::Use(Tool::Rectangle), Face::Icon(Icon::Rectangle)),
        (Command::Use(Tool::Hill), Face::Emblem(Emblem::Hill)),
        (Command::Use(Tool::Fill), Face::Icon(Icon::Bucket)),
        (Command::Stamps, Face::Emblem(Emblem::Stamp)),
        (Command::Use(Tool::Pick), Face::Icon(Icon::Eyedropper)),
        (Command::Use(Tool::Select), Face::Icon(Icon::Selection)),
        (Command::Use(Tool::Properties), Face::Emblem(Emblem::Sliders)),
        (Command::Use(Tool::Hand), Face::Icon(Icon::Hand)),
    ],
    &[
        (Command::ZoomOut, Face::Emblem(Emblem::Minus)),
        (Command::ZoomIn, Face::Emblem(Emblem::Plus)),
        (Command::ShowAll, Face::Icon(Icon::Magnifier)),
        (Command::ToggleReach, Face::Emblem(Emblem::Arcs)),
    ],
    &[
        (Command::Settings, Face::Icon(Icon::Gear)),
        (Command::Use(Tool::PlayHere), Face::Icon(Icon::Flag)),
        (Command::Play, Face::Icon(Icon::Play)),
        (Command::CopyCode, Face::Emblem(Emblem::Code)),
    ],
    &[(Command::Help, Face::Icon(Icon::Question)), (Command::Close, Face::Icon(Icon::Cross))],
];

/// Those that are wider than a square have their names.
fn width_of(command: Command) -> i32 {
    match command {
        Command::Menu(Menu::File) => 36,
        Command::Menu(_) => 24,
        Command::Play => 41,
        _ => SIDE,
    }
}

pub(super) fn buttons() -> impl Iterator<Item = (Command, Face, Rect)> {
    let in_groups = (0..).zip(GROUPS).flat_map(|(group, buttons)| buttons.iter().map(move |&button| (group, button)));
    in_groups.scan(TOOLBAR.x + 3, |pen, (group, (command, face))| {
        let area = Rect::new(*pen + group * GROUP_GAP, TOOLBAR.y + 2, width_of(command), SIDE);
        *pen += area.width + 1;
        Some((command, face, area))
    })
}

/// Of its button.
pub(crate) fn place_of_menu(menu: Menu) -> Rect {
    buttons().find(|&(command, ..)| command == Command::Menu(menu)).map(|(.., area)| area).unwrap_or_default()
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let in_use = if editor.tools.is_stamping() { Command::Stamps } else { Command::Use(editor.tools.tool()) };
    for (command, face, area) in buttons() {
        let is_lit = command == in_use || editor.is_on(command) == Some(true);
        let label = if area.width > SIDE { cx.words.say(command.id()) } else { String::new() };
        face.draw(canvas, area, &label, Look::of(is_lit, editor.hovers(Hotspot::Button(command))), editor.can(command));
    }
}
