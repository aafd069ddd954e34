//! The row of buttons along the top.

use super::{Hotspot, Look, TOOLBAR, button_face};
use crate::editor::Editor;
use crate::editor::command::Command;
use crate::editor::tools::Tool;
use crate::picture::{Canvas, Colour, Font, Icon, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;

const SIDE: i32 = 14;
const GROUP_GAP: i32 = 3;

#[derive(Clone, Copy)]
pub(super) enum Face {
    Icon(Icon),
    Sign(&'static str),
    /// The command's name, in a button of this width.
    Name(i32),
    /// A dotted leap.
    Route,
    /// Two leaps from one point.
    Arcs,
    Sliders,
}

const GROUPS: &[&[(Command, Face)]] = &[
    &[
        (Command::Save, Face::Icon(Icon::Disk)),
        (Command::Undo, Face::Icon(Icon::Undo)),
        (Command::Redo, Face::Icon(Icon::Redo)),
    ],
    &[
        (Command::Use(Tool::Pencil), Face::Icon(Icon::Pencil)),
        (Command::Use(Tool::Rectangle), Face::Icon(Icon::Rectangle)),
        (Command::Use(Tool::Fill), Face::Icon(Icon::Bucket)),
        (Command::Use(Tool::Pick), Face::Icon(Icon::Eyedropper)),
        (Command::Use(Tool::Select), Face::Icon(Icon::Selection)),
        (Command::Use(Tool::Properties), Face::Sliders),
        (Command::Use(Tool::Hand), Face::Icon(Icon::Hand)),
    ],
    &[(Command::Cut, Face::Name(28)), (Command::Copy, Face::Name(29)), (Command::Paste, Face::Name(36))],
    &[
        (Command::ZoomOut, Face::Sign("-")),
        (Command::ZoomIn, Face::Sign("+")),
        (Command::ShowAll, Face::Icon(Icon::Magnifier)),
        (Command::ToggleGrid, Face::Sign("#")),
        (Command::ToggleRoutes, Face::Route),
        (Command::ToggleReach, Face::Arcs),
    ],
    &[(Command::Resize, Face::Icon(Icon::Resize)), (Command::Settings, Face::Icon(Icon::Gear))],
    &[(Command::Use(Tool::PlayHere), Face::Icon(Icon::Flag)), (Command::Play, Face::Name(47))],
    &[(Command::Help, Face::Icon(Icon::Question)), (Command::Close, Face::Icon(Icon::Cross))],
];

pub(super) fn buttons() -> impl Iterator<Item = (Command, Face, Rect)> {
    let in_groups = (0..).zip(GROUPS).flat_map(|(group, buttons)| buttons.iter().map(move |&button| (group, button)));
    in_groups.scan(TOOLBAR.x + 3, |pen, (group, (command, face))| {
        let width = if let Face::Name(width) = face { width } else { SIDE };
        let area = Rect::new(*pen + group * GROUP_GAP, TOOLBAR.y + 2, width, SIDE);
        *pen += width + 1;
        Some((command, face, area))
    })
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    for (command, face, area) in buttons() {
        let is_lit = command == Command::Use(editor.tools.tool());
        let is_dimmed = match command {
            Command::ToggleGrid => !editor.view.shows_grid,
            Command::ToggleRoutes => !editor.view.shows_routes,
            Command::ToggleReach => !editor.view.shows_reach,
            _ => !editor.can(command),
        };
        button_face(canvas, area, Look::of(is_lit, editor.hovers(Hotspot::Button(command))));
        let (middle, text_at) = (area.centre(), area.centre().offset(0, -6));
        match face {
            Face::Icon(icon) => canvas.icon(middle.offset(-4, -4), icon),
            Face::Sign(sign) => _ = canvas.text(text_at.offset(-1, 1), sign, Style::large(Colour::WHITE).centred()),
            Face::Name(_) if command == Command::Play => {
                let name = cx.words.say(command.id());
                let start = text_at.offset(-(Font::Small.width(&name) + 10) / 2, 1);
                ui::counter(canvas, start, Icon::Play, &name, Style::small(Colour::LIME));
            }
            Face::Name(_) => {
                _ = canvas.text(
                    text_at.offset(0, 1),
                    &cx.words.say(command.id()),
                    Style::small(Colour::WHITE).centred(),
                )
            }
            Face::Sliders => {
                for (knob, y) in [(-3, -4), (1, -1), (-2, 2)] {
                    canvas.fill(Rect::new(middle.x - 4, middle.y + y + 1, 8, 1), Colour::MIST);
                    canvas.fill(Rect::new(middle.x + knob, middle.y + y, 2, 3), Colour::GOLD);
                }
            }
            Face::Arcs => {
                let long = [(-5, 4), (-3, -2), (-1, -4), (1, -4), (3, -1), (4, 4)];
                let short = [(-5, 4), (-3, 1), (-1, 1), (0, 4)];
                for (points, colour) in [(&long[..], Colour::SKY), (&short[..], Colour::WHITE)] {
                    for pair in points.windows(2) {
                        canvas.line(middle.offset(pair[0].0, pair[0].1), middle.offset(pair[1].0, pair[1].1), colour);
                    }
                }
            }
            Face::Route => {
                for (x, y) in [(-5, 2), (-4, -1), (-1, -3), (2, -1), (3, 2)] {
                    canvas.fill(Rect::new(middle.x + x, middle.y + y, 2, 2), Colour::LIME);
                }
            }
        }
        if is_dimmed {
            canvas.fill(area.grown(-1), Colour::DUSK.faded(170));
        }
    }
}
