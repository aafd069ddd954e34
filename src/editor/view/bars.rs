//! The two lines below the stage: the solver's verdict, and the file, the cursor and the size.

use super::{FOOTER, Hotspot, Look, VERDICT, button_face};
use crate::collision::Cell;
use crate::editor::Editor;
use crate::editor::analysis::{Analysis, Items, Standing};
use crate::editor::command::Command;
use crate::editor::names;
use crate::editor::storage::FileState;
use crate::level::{Edition, Glyph, Size};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;
use crate::shell::words::Words;
use crate::solver::{Obstacle, Verdict};

pub(super) const PATH: Rect = Rect { width: 290, ..FOOTER };
/// Over the end of the path, while the level has older rules.
pub(super) const UPGRADE: Rect = Rect::new(PATH.right() - 70, FOOTER.y, 70, FOOTER.height);

pub(crate) struct Summary {
    pub text: String,
    pub icon: Icon,
    pub colour: Colour,
}

pub(crate) fn verdict_of(analysis: &Analysis, words: &Words) -> Summary {
    let (icon, colour, text) = match analysis.standing {
        Standing::Checking => (Icon::Clock, Colour::LILAC, words.say("verdict-checking")),
        Standing::Solving => (Icon::Clock, Colour::LILAC, words.say("verdict-solving")),
        Standing::Faulty => {
            let first = analysis.notes.first().map(|note| note.message(words)).unwrap_or_default();
            (Icon::Cross, Colour::PINK, words.fill("verdict-faulty", &[("fault", &first)]))
        }
        Standing::Solved(time, items) => {
            let (colour, more) = match items {
                Items::NoneToTake => (Colour::LIME, String::new()),
                Items::Searching if analysis.progress.is_some() => (Colour::LIME, String::new()),
                Items::Searching => (Colour::LIME, words.say("verdict-collecting")),
                Items::AllTaken(time) => (Colour::LIME, words.fill("verdict-all", &[("time", &time)])),
                Items::Missed(count) => (Colour::LEMON, words.fill("verdict-missed", &[("count", &count)])),
            };
            let rated = match analysis.figures() {
                Some((difficulty, deaths)) => words.fill(
                    "verdict-rated",
                    &[("difficulty", &format!("{difficulty:.1}")), ("deaths", &format!("{deaths:.1}"))],
                ),
                None if analysis.progress.is_some() => words.say("verdict-rating"),
                None => String::new(),
            };
            let parts = [words.fill("verdict-solved", &[("time", &time)]), rated, more];
            (Icon::Tick, colour, parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "))
        }
        Standing::Unsolved(verdict, obstacle) => {
            let text = words.say(match obstacle {
                Obstacle::GoalWalledIn => "verdict-walled-in",
                Obstacle::GateStaysShut => "verdict-gate-shut",
                Obstacle::KeyBehindDoor => "verdict-key-behind-door",
                Obstacle::TooFewKeys => "verdict-too-few-keys",
                Obstacle::OutOfBudget | Obstacle::OutOfMemory => "verdict-gave-up",
                _ => "verdict-stuck",
            });
            if verdict == Verdict::Unreachable {
                (Icon::Cross, Colour::PINK, text)
            } else {
                (Icon::Question, Colour::ORANGE, text)
            }
        }
    };
    Summary { text, icon, colour }
}

/// Column and row, counted from 0 as the solver and Tiled do.
pub(crate) fn place_of(cell: Cell) -> String {
    format!("{}, {}", cell.column, cell.row)
}

pub(crate) fn measure_of(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

/// How the level stands to its file, as a message.
pub(crate) fn state_of(editor: &Editor) -> (&'static str, Colour) {
    match editor.file.state() {
        FileState::Changed => ("edit-file-changed", Colour::ORANGE),
        FileState::Gone => ("edit-file-gone", Colour::ORANGE),
        _ if editor.document.is_unsaved() => ("edit-unsaved", Colour::GOLD),
        FileState::New => ("edit-new-file", Colour::MIST),
        FileState::Same => ("edit-saved", Colour::GREEN),
    }
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    draw_verdict(editor, cx, canvas);
    let Editor { document, file, tools, .. } = editor;
    let (state, colour) = state_of(editor);
    let mut end = PATH.right();
    if editor.can(Command::Upgrade) {
        end = UPGRADE.x - 4;
        button_face(canvas, UPGRADE, Look::of(false, editor.hovers(Hotspot::Button(Command::Upgrade))));
        let offer = cx.words.fill("edit-upgrade-offer", &[("rules", &Edition::NEWEST.name())]);
        canvas.text(UPGRADE.centre().offset(0, -5), &offer, Style::small(Colour::MIST).centred());
    }
    let mut pen = PATH.corner().offset(3, 1);
    pen.x += canvas.text(pen, &cx.words.say(state), Style::small(colour)) + 6;
    canvas.text(pen, &end_of(&file.path().to_string_lossy(), end - pen.x), Style::small(Colour::LILAC));

    let mut pen = Point::new(FOOTER.right() - 3, pen.y);
    let scale = format!("{}  {}%", measure_of(document.size()), editor.view.camera.zoom().of_pixels(100));
    pen.x -= canvas.text(pen, &scale, Style::small(Colour::LILAC).right_aligned()) + 10;
    if let Some(glyph) = document.grid().get(tools.cursor()) {
        let name = if glyph == Glyph::EMPTY { String::new() } else { names::kind_name(glyph.kind(), &cx.words) };
        canvas.text(pen, &format!("{name}  {}", place_of(tools.cursor())), Style::small(Colour::MIST).right_aligned());
    }
}

fn draw_verdict(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let analysis = editor.analyst.of(&editor.document);
    if editor.hovers(Hotspot::Button(Command::Notes)) {
        canvas.fill(VERDICT.grown(-1), Colour::DUSK);
    }
    let (start, keys) = (VERDICT.corner().offset(3, 2), Command::Notes.keys());
    let mut end = Point::new(VERDICT.right(), start.y);
    if !analysis.notes.is_empty() {
        end.x -= ui::key_cap_width(&keys) + 4;
        ui::key_cap(canvas, end, &keys);
    }
    if let Some(progress) = analysis.progress {
        let width = (progress * f64::from(VERDICT.width)) as i32;
        canvas.fill(Rect::new(VERDICT.x, VERDICT.y + 1, width, 1), Colour::LIME);
    }
    let findings = analysis.rating.as_ref().map_or(0, |rating| rating.findings.len());
    for (icon, count) in [(Icon::Warning, analysis.warnings), (Icon::Skull, findings), (Icon::Cross, analysis.errors)] {
        if count > 0 {
            end.x -= Font::Small.width(&count.to_string()) + 14;
            ui::counter(canvas, end, icon, &count.to_string(), Style::small(Colour::WHITE));
        }
    }
    let Summary { text, icon, colour } = verdict_of(analysis, &cx.words);
    ui::counter(canvas, start, icon, &Font::Small.shortened(&text, end.x - start.x - 14), Style::small(colour));
}

/// As much of a path's end as fits, because that is where the name is.
pub(crate) fn end_of(path: &str, width: i32) -> String {
    let reversed: String = path.chars().rev().collect();
    Font::Small.shortened(&reversed, width).chars().rev().collect()
}
