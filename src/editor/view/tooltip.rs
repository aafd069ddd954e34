//! Says what the mouse rests on, with its key, or what is wrong at the cursor.

use super::palette::{keys_of, name_of};
use super::{Hotspot, PALETTE, STAGE, WHOLE, hotspots};
use crate::base::time::Ticks;
use crate::editor::Editor;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;

const DELAY: Ticks = Ticks(12);
const MOST_WIDTH: i32 = 220;
const PADDING: i32 = 5;

struct Tip {
    title: String,
    keys: Option<String>,
    text: String,
    /// What it must not cover.
    about: Rect,
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let Some(Tip { title, keys, text, about }) = tip(editor, cx).filter(|_| editor.dialog.is_none()) else {
        return;
    };
    let cap_width = keys.as_ref().map_or(0, |keys| ui::key_cap_width(keys) + 8);
    let lines = Font::Small.wrap(&text, MOST_WIDTH);
    let width = lines.iter().map(|line| Font::Small.width(line)).fold(Font::Small.width(&title) + cap_width, i32::max);
    let size = Rect::new(0, 0, width + 2 * PADDING, (lines.len() as i32 + 1) * Font::LINE_HEIGHT + 2 * PADDING);
    let wanted = if PALETTE.contains(about.centre()) {
        Point::new(STAGE.x + 3, about.y)
    } else if about.y < WHOLE.centre().y {
        Point::new(about.x, about.bottom() + 5)
    } else {
        Point::new(about.x, about.y - size.height - 9)
    };
    let area = size.at(Point::new(
        wanted.x.min(WHOLE.right() - size.width - 2).max(2),
        wanted.y.min(WHOLE.bottom() - size.height - 2).max(2),
    ));
    ui::panel(canvas, area);
    let pen = area.corner().offset(PADDING, PADDING - 1);
    canvas.text(pen, &title, Style::small(Colour::GOLD));
    if let Some(keys) = keys {
        ui::key_cap(canvas, pen.offset(width - ui::key_cap_width(&keys), 0), &keys);
    }
    canvas.paragraph(pen.offset(0, Font::LINE_HEIGHT + 2), MOST_WIDTH, &text, Style::small(Colour::MIST));
}

fn tip(editor: &Editor, cx: &Context) -> Option<Tip> {
    let words = &cx.words;
    let Some((spot, rested)) = editor.controls.hover else {
        let cursor = editor.tools.cursor();
        let note = editor.analyst.of(&editor.document).notes.iter().find(|note| note.cell == Some(cursor))?;
        let about = Some(editor.view.camera.area_of_cell(cursor)).filter(|area| STAGE.contains(area.centre()))?;
        return Some(Tip { title: note.message(words), keys: None, text: note.hint(words), about });
    };
    let (_, about) = hotspots().find(|&(other, _)| other == spot).filter(|_| rested >= DELAY)?;
    let (title, keys, text) = match spot {
        Hotspot::Button(command) => {
            (words.say(command.id()), Some(command.keys()), words.say(&format!("{}-tip", command.id())))
        }
        Hotspot::Swatch(glyph) => {
            (name_of(glyph, words), Some(keys_of(glyph)), words.say(&format!("glyph-{}-tip", glyph.name())))
        }
        Hotspot::Bar(_) => return None,
        Hotspot::Path => (words.say("edit-file"), None, editor.file.path().display().to_string()),
    };
    Some(Tip { title, keys, text, about })
}
