//! The overlay that shows how far each move reaches from the cursor.

use super::STAGE;
use crate::collision::Cell;
use crate::editor::Editor;
use crate::editor::document::Document;
use crate::editor::reach::{Footing, reaches};
use crate::level::{Kind, Role};
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;

const COLOURS: [Colour; 5] = [Colour::WHITE, Colour::SKY, Colour::LILAC, Colour::LEMON, Colour::TAN];

/// What the hero would leave from at a cell, and in which directions, as signs.
fn footing_at(document: &Document, cell: Cell) -> (Footing, &'static [i32]) {
    let glyph = |columns, rows| document.grid().get(cell.offset(columns, rows)).unwrap_or_default();
    let is_wall = |columns| glyph(columns, 0).kind() == Kind::Solid;
    let is_in_air = matches!(glyph(0, 1).role(), Role::Empty | Role::BackWall);
    match (glyph(0, 0).kind(), glyph(0, 0).role()) {
        (Kind::Spring, _) => (Footing::Spring, &[-1, 1]),
        (Kind::Orb | Kind::Switch | Kind::Saw, _) | (_, Role::Enemy) => (Footing::Target, &[-1, 1]),
        _ if is_in_air && is_wall(-1) => (Footing::Wall, &[1]),
        _ if is_in_air && is_wall(1) => (Footing::Wall, &[-1]),
        _ => (Footing::Ground, &[-1, 1]),
    }
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let (header, cursor, mut known) =
        (editor.document.header(), editor.tools.cursor(), editor.view.reaches.borrow_mut());
    known.take_if(|(rules, _)| *rules != header.rules);
    let (_, all) = known.get_or_insert_with(|| (header.rules, reaches(header.rules)));
    let ((footing, signs), foot) = (footing_at(&editor.document, cursor), Rect::of_cell(cursor).foot());
    let from_here = all.iter().filter(|reach| reach.footing == footing).zip(COLOURS);
    let shown = from_here.filter(|(reach, _)| !reach.needs.iter().any(|&needed| header.withheld.contains(needed)));
    for (drop, is_shadow) in [(1, true), (0, false)] {
        for ((reach, colour), sign) in shown.clone().flat_map(|arc| signs.iter().map(move |sign| (arc, sign))) {
            let place = |point: Point| editor.view.camera.place(foot.offset(point.x * sign, point.y)).offset(0, drop);
            for pair in reach.path.windows(2) {
                canvas.line(place(pair[0]), place(pair[1]), if is_shadow { Colour::INK } else { colour });
            }
        }
    }
    let names: Vec<_> = shown.map(|(reach, colour)| (cx.words.say(reach.id), colour)).collect();
    let width = names.iter().map(|(name, _)| Font::Small.width(name)).max().unwrap_or(0);
    let key = Rect::new(STAGE.x + 3, STAGE.y + 3, width + 19, names.len() as i32 * Font::LINE_HEIGHT + 3);
    canvas.fill(key, Colour::INK.faded(210));
    for (line, (name, colour)) in (0..).zip(names) {
        let pen = key.corner().offset(3, 1 + line * Font::LINE_HEIGHT);
        canvas.fill(Rect::new(pen.x, pen.y + 5, 9, 2), colour);
        canvas.text(pen.offset(13, 0), &name, Style::small(colour));
    }
}
