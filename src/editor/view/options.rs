//! The box under the palette, for whatever is in hand: a brush, the hill tool, or a piece of the level.

use super::palette::BRUSH_BUTTON;
use super::{Emblem, Face, Hotspot, Look, PALETTE_LIST, button_face, measure_of};
use crate::editor::Editor;
use crate::editor::command::Command;
use crate::editor::document::Grade;
use crate::editor::names;
use crate::editor::tools::Tool;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;

const FOR_A_PIECE: &[(Hotspot, Emblem)] = &[
    (Hotspot::Button(Command::Mirror), Emblem::Mirror),
    (Hotspot::Button(Command::UpsideDown), Emblem::UpsideDown),
    (Hotspot::Button(Command::TurnLeft), Emblem::TurnLeft),
    (Hotspot::Button(Command::TurnRight), Emblem::TurnRight),
    (Hotspot::Button(Command::KeepStamp), Emblem::Stamp),
];
const FOR_HILLS: &[(Hotspot, Emblem)] =
    &[(Hotspot::Grade(Grade::Steep), Emblem::Hill), (Hotspot::Grade(Grade::Gentle), Emblem::GentleHill)];

fn laid_out(offered: &[(Hotspot, Emblem)]) -> Vec<(Hotspot, Emblem, Rect)> {
    let pitch = (BRUSH_BUTTON.width + 1) / offered.len() as i32;
    let place = |index: i32| Rect { width: pitch - 1, ..BRUSH_BUTTON.moved(index * pitch, 0) };
    (0..).zip(offered).map(|(index, &(spot, emblem))| (spot, emblem, place(index))).collect()
}

#[cfg(test)]
pub(crate) fn place_of_option(spot: Hotspot) -> Option<Rect> {
    [FOR_A_PIECE, FOR_HILLS].into_iter().flat_map(laid_out).find(|&(other, ..)| other == spot).map(|(.., area)| area)
}

pub(super) fn buttons(editor: &Editor) -> Vec<(Hotspot, Emblem, Rect)> {
    match editor.tools.tool() {
        tool if tool == Tool::Select || editor.tools.piece_size().is_some() => laid_out(FOR_A_PIECE),
        Tool::Hill => laid_out(FOR_HILLS),
        _ => Vec::new(),
    }
}

pub(super) fn shows_brush(editor: &Editor) -> bool {
    buttons(editor).is_empty()
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let (tools, words) = (&editor.tools, &cx.words);
    let heading = match (tools.piece_size(), tools.tool()) {
        (Some(size), _) => {
            let id = if tools.is_stamping() { "palette-stamp" } else { "palette-selection" };
            words.fill(id, &[("size", &measure_of(size))])
        }
        (None, Tool::Select) => words.say("palette-no-selection"),
        (None, Tool::Hill) => words.say(if tools.grade == Grade::Steep { "hill-steep" } else { "hill-gentle" }),
        _ => names::kind_name(tools.brush().thing.kind(), words),
    };
    let at = Point::new(BRUSH_BUTTON.centre().x, PALETTE_LIST.bottom() + 2);
    canvas.text(at, &Font::Small.shortened(&heading, BRUSH_BUTTON.width - 2), Style::small(Colour::GOLD).centred());
    for (spot, emblem, area) in buttons(editor) {
        let is_able = !matches!(spot, Hotspot::Button(command) if !editor.can(command));
        let look = Look::of(spot == Hotspot::Grade(tools.grade), editor.hovers(spot));
        Face::Emblem(emblem).draw(canvas, area, "", look, is_able);
    }
    if shows_brush(editor) && editor.can(Command::BrushProperties) {
        let thing = &tools.brush().thing;
        let values = thing.values().into_iter().map(|(_, property, value)| names::value_name(property, value, words));
        let text =
            if thing.is_plain() { words.say("palette-properties") } else { values.collect::<Vec<_>>().join(", ") };
        button_face(canvas, BRUSH_BUTTON, Look::of(false, editor.hovers(Hotspot::Button(Command::BrushProperties))));
        let text = Font::Small.shortened(&text, BRUSH_BUTTON.width - 6);
        canvas.text(BRUSH_BUTTON.centre().offset(0, -5), &text, Style::small(Colour::WHITE).centred());
    }
}
