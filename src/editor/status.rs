//! What tests of the window can see of the editor.

use serde_json::{Value, json};

use super::Editor;
use super::analysis::{Items, Standing};
use super::dialogs::Dialog;
use super::view;

pub(super) fn of(editor: &Editor) -> Value {
    let Editor { document, tools, view, .. } = editor;
    let (analysis, origin, cursor) = (editor.analyst.of(document), view.camera.origin(), tools.cursor());
    let verdict = match analysis.standing {
        Standing::Checking => json!("checking"),
        Standing::Faulty => json!("faulty"),
        Standing::Solving => json!("solving"),
        Standing::Solved(..) if analysis.progress.is_some() => json!("rating"),
        Standing::Solved(_, Items::Searching) => json!("collecting"),
        Standing::Solved(..) => json!("solved"),
        Standing::Unsolved(verdict, _) => json!(verdict),
    };
    let notes = analysis.notes.iter().take(8).map(|note| json!([note.id, note.cell.map(|at| [at.column, at.row])]));
    json!({
        "screen": "editor", "dialog": editor.dialog.as_ref().map(Dialog::name), "unsaved": document.is_unsaved(),
        "size": [document.size().width, document.size().height], "cursor": [cursor.column, cursor.row],
        "origin": [origin.x, origin.y], "zoom": view.camera.zoom().status(), "tool": format!("{:?}", tools.tool()),
        "file": view::state_of(editor).0, "place": view::place_of(cursor),
        "brush": tools.brush().thing.to_string(), "palette": editor.offset(view::Bar::Palette),
        "difficulty": analysis.figures().map(|(difficulty, _)| difficulty), "reach": view.shows_reach,
        "verdict": verdict, "notes": notes.collect::<Vec<_>>(),
    })
}
