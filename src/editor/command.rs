//! What buttons and keys can ask for, and the one table of shortcuts.

use bevy::input::keyboard::KeyCode;

use super::tools::Tool;
use crate::shell::input::signals::Keystroke;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Save,
    Undo,
    Redo,
    Use(Tool),
    SelectAll,
    Cut,
    Copy,
    Paste,
    ZoomOut,
    ZoomIn,
    ShowAll,
    ToggleGrid,
    ToggleRoutes,
    ToggleReach,
    Resize,
    Settings,
    BrushProperties,
    Upgrade,
    Notes,
    Play,
    Help,
    Close,
}

#[derive(Clone, Copy)]
enum Shortcut {
    Letter(char),
    Ctrl(char),
    Key(KeyCode, &'static str),
}

/// In the order of the help page. Each message has a `-tip` for the command's button.
const TABLE: &[(Command, &str, Shortcut)] = &[
    (Command::Use(Tool::Pencil), "edit-pencil", Shortcut::Letter('B')),
    (Command::Use(Tool::Rectangle), "edit-rectangle", Shortcut::Letter('R')),
    (Command::Use(Tool::Fill), "edit-fill", Shortcut::Letter('F')),
    (Command::Use(Tool::Pick), "edit-pick", Shortcut::Letter('I')),
    (Command::Use(Tool::Select), "edit-select", Shortcut::Letter('S')),
    (Command::Use(Tool::Properties), "edit-properties", Shortcut::Letter('O')),
    (Command::BrushProperties, "edit-brush", Shortcut::Letter('A')),
    (Command::Use(Tool::Hand), "edit-hand", Shortcut::Letter('H')),
    (Command::ZoomIn, "edit-zoom-in", Shortcut::Letter('Z')),
    (Command::ZoomOut, "edit-zoom-out", Shortcut::Letter('X')),
    (Command::ShowAll, "edit-show-all", Shortcut::Letter('V')),
    (Command::ToggleGrid, "edit-grid", Shortcut::Letter('G')),
    (Command::ToggleRoutes, "edit-routes", Shortcut::Letter('T')),
    (Command::ToggleReach, "edit-reach", Shortcut::Letter('M')),
    (Command::Resize, "edit-resize", Shortcut::Letter('E')),
    (Command::Settings, "edit-settings", Shortcut::Letter('N')),
    (Command::Upgrade, "edit-upgrade", Shortcut::Letter('U')),
    (Command::Notes, "edit-notes", Shortcut::Letter('L')),
    (Command::Use(Tool::PlayHere), "edit-play-here", Shortcut::Letter('P')),
    (Command::Play, "edit-play", Shortcut::Key(KeyCode::Enter, "Enter")),
    (Command::Save, "edit-save", Shortcut::Ctrl('S')),
    (Command::Undo, "edit-undo", Shortcut::Ctrl('Z')),
    (Command::Redo, "edit-redo", Shortcut::Ctrl('Y')),
    (Command::SelectAll, "edit-select-all", Shortcut::Ctrl('A')),
    (Command::Cut, "edit-cut", Shortcut::Ctrl('X')),
    (Command::Copy, "edit-copy", Shortcut::Ctrl('C')),
    (Command::Paste, "edit-paste", Shortcut::Ctrl('V')),
    (Command::Help, "edit-help", Shortcut::Key(KeyCode::F1, "F1")),
    (Command::Close, "edit-close", Shortcut::Key(KeyCode::Escape, "Esc")),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(command, ..)| command)
    }

    pub fn of(stroke: &Keystroke) -> Option<Self> {
        // With AltGr, a letter's key may type a glyph.
        let is_plain = !stroke.ctrl && !stroke.shift && stroke.text.chars().all(char::is_alphabetic);
        let matches = |shortcut| match shortcut {
            Shortcut::Letter(letter) => stroke.letter == Some(letter) && is_plain,
            Shortcut::Ctrl(letter) => stroke.letter == Some(letter) && stroke.ctrl,
            Shortcut::Key(key, _) => stroke.key == key,
        };
        let command = match TABLE.iter().find(|&&(.., shortcut)| matches(shortcut)) {
            Some((Self::Undo, ..)) if stroke.shift => Self::Redo,
            Some(&(command, ..)) => command,
            None => match (stroke.text.as_str(), stroke.ctrl) {
                ("?", false) => Self::Help,
                ("+" | "=", true) => Self::ZoomIn,
                ("-", true) => Self::ZoomOut,
                _ => return None,
            },
        };
        (!stroke.is_repeat || matches!(command, Self::Undo | Self::Redo)).then_some(command)
    }

    fn row(self) -> &'static (Self, &'static str, Shortcut) {
        TABLE.iter().find(|&&(command, ..)| command == self).unwrap_or(&TABLE[0])
    }

    /// The message that names it.
    pub fn id(self) -> &'static str {
        self.row().1
    }

    pub fn keys(self) -> String {
        match self.row().2 {
            Shortcut::Letter(letter) => letter.into(),
            Shortcut::Ctrl(letter) => format!("Ctrl+{letter}"),
            Shortcut::Key(_, label) => label.to_owned(),
        }
    }
}
