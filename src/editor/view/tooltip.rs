//! Says what the mouse rests on, with its key, or what is at the cursor.

use super::{Hotspot, PALETTE, STAGE, WHOLE};
use crate::base::time::Ticks;
use crate::editor::Editor;
use crate::editor::command::Command;
use crate::editor::document::Grade;
use crate::editor::names;
use crate::editor::tools::Tool;
use crate::level::Thing;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::playtest::Leap;
use crate::shell::context::Context;
use crate::shell::ui;
use crate::shell::words::Words;

/// Longer than others over the level, where a tip hides the work.
const THING_DELAY: Ticks = Ticks(30);
const MOST_LINES: usize = 9;
const MOST_WIDTH: i32 = 220;
const PADDING: i32 = 5;

pub(crate) struct Tip {
    pub title: String,
    pub keys: Option<String>,
    pub text: String,
    /// What it must not cover.
    pub about: Rect,
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    if let Some(tip) = tip(editor, cx).filter(|_| editor.dialog.is_none()) {
        let is_beside = PALETTE.contains(tip.about.centre());
        tip.draw(canvas, is_beside.then_some(STAGE.x + 3));
    }
}

impl Tip {
    pub const DELAY: Ticks = Ticks(12);

    pub fn of(command: Command, about: Rect, words: &Words) -> Self {
        let text = words.say(&format!("{}-tip", command.id()));
        Self { title: words.say(command.id()), keys: Some(command.keys()).filter(|keys| !keys.is_empty()), text, about }
    }

    /// Under or over its subject, or level with it from a given `left`.
    pub fn draw(self, canvas: &mut Canvas, left: Option<i32>) {
        let Self { title, keys, text, about } = self;
        let cap_width = keys.as_ref().map_or(0, |keys| ui::key_cap_width(keys) + 8);
        let mut lines = Font::Small.wrap(&text, MOST_WIDTH);
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES - 1.., ["…"]);
        }
        let width =
            lines.iter().map(|line| Font::Small.width(line)).fold(Font::Small.width(&title) + cap_width, i32::max);
        let size = Rect::new(0, 0, width + 2 * PADDING, (lines.len() as i32 + 1) * Font::LINE_HEIGHT + 2 * PADDING);
        let wanted = if let Some(left) = left {
            Point::new(left, about.y)
        } else if about.bottom() + 5 + size.height <= STAGE.bottom() {
            // Under a thing there is mostly ground, and above it its links.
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
        canvas.paragraph(
            pen.offset(0, Font::LINE_HEIGHT + 2),
            MOST_WIDTH,
            &lines.join("\n"),
            Style::small(Colour::MIST),
        );
    }
}

fn tip(editor: &Editor, cx: &Context) -> Option<Tip> {
    let (words, legend) = (&cx.words, editor.document.legend());
    let Some((spot, rested)) = editor.controls.hover else {
        return tip_at_cursor(editor, words);
    };
    let (_, about) = editor.hotspots().find(|&(other, _)| other == spot).filter(|_| rested >= Tip::DELAY)?;
    let (title, keys, text) = match spot {
        Hotspot::Button(command) => return Some(Tip::of(command, about, words)),
        Hotspot::Grade(Grade::Steep) => (words.say("hill-steep"), None, words.say("hill-steep-tip")),
        Hotspot::Grade(Grade::Gentle) => (words.say("hill-gentle"), None, words.say("hill-gentle-tip")),
        Hotspot::Minimap => {
            return Some(Tip::of(Command::ToggleMinimap, about, words)).filter(|_| rested >= THING_DELAY);
        }
        Hotspot::Swatch(swatch) => {
            let thing = swatch.brush(legend).thing;
            (names::kind_name(thing.kind(), words), swatch.keys(legend), description(&thing, words))
        }
        Hotspot::Bar(_) => return None,
        Hotspot::Path => (words.say("edit-file"), None, editor.file.path().display().to_string()),
    };
    Some(Tip { title, keys, text, about })
}

fn tip_at_cursor(editor: &Editor, words: &Words) -> Option<Tip> {
    let (document, cursor) = (&editor.document, editor.tools.cursor());
    let about = Some(editor.view.camera.area_of_cell(cursor)).filter(|area| STAGE.contains(area.centre()))?;
    if let Some(note) = editor.analyst.of(document).notes.iter().find(|note| note.cell == Some(cursor)) {
        return Some(Tip { title: note.message(words), keys: None, text: note.hint(words), about });
    }
    let has_rested = editor.controls.rest.1 >= THING_DELAY;
    has_rested.then(|| thing_tip(editor, about, words).or_else(|| leap_tip(editor, about, words)))?
}

fn leap_tip(editor: &Editor, about: Rect, words: &Words) -> Option<Tip> {
    let rating = editor.analyst.of(&editor.document).rating.as_ref().filter(|_| editor.view.shows_routes)?;
    let cursor = editor.tools.cursor();
    let near = Rect::of_cell(cursor).grown(4);
    let is_here = |leap: &&Leap| leap.cell == cursor || leap.path.iter().any(|&point| near.contains(point));
    let leap = rating.leaps.iter().filter(is_here).min_by_key(|leap| leap.window)?;
    let title = words.fill("edit-leap", &[("percent", &format!("{:.0}", leap.chance * 100.0))]);
    let id = if leap.window >= Leap::WIDEST_WINDOW { "edit-leap-wide" } else { "edit-leap-window" };
    Some(Tip { title, keys: None, text: words.fill(id, &[("ticks", &leap.window.0)]), about })
}

fn thing_tip(editor: &Editor, about: Rect, words: &Words) -> Option<Tip> {
    let (document, cursor) = (&editor.document, editor.tools.cursor());
    let cell = document.thing_over(cursor)?;
    let thing = document.thing_at(cell).filter(|_| cell == cursor || editor.tools.tool() == Tool::Properties)?;
    let (title, keys) = (names::kind_name(thing.kind(), words), Some(Command::Use(Tool::Properties).keys()));
    let lines = names::summary(&thing, words);
    let text = if lines.is_empty() { words.say("form-defaults") } else { lines.join("\n") };
    Some(Tip { title, keys, text, about })
}

fn description(thing: &Thing, words: &Words) -> String {
    if thing.is_plain() { names::kind_tip(thing.kind(), words) } else { names::summary(thing, words).join("\n") }
}
