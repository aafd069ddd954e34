//! What the pack view's buttons and keys ask for.

use bevy::input::keyboard::KeyCode;

use crate::editor::command::Shortcut;
use crate::editor::view::{Emblem, Face};
use crate::picture::Icon;
use crate::shell::input::signals::Keystroke;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    OpenPack,
    NewPack,
    Undo,
    Redo,
    NewLevel,
    AddFile,
    AddCard,
    Describe,
    Play,
    Bundle,
    Close,
    Edit,
    Rename,
    Up,
    Down,
    Remove,
    Include,
    Problems,
}

/// Each message has a `-tip`.
const TABLE: &[(Action, &str, Face, Shortcut)] = &[
    (Action::OpenPack, "shelf-open", Face::Emblem(Emblem::Folder), Shortcut::Ctrl('O')),
    (Action::NewPack, "shelf-new-pack", Face::Emblem(Emblem::Pack), Shortcut::Ctrl('N')),
    (Action::Undo, "edit-undo", Face::Icon(Icon::Undo), Shortcut::Ctrl('Z')),
    (Action::Redo, "edit-redo", Face::Icon(Icon::Redo), Shortcut::Ctrl('Y')),
    (Action::Redo, "edit-redo", Face::Icon(Icon::Redo), Shortcut::CtrlShift('Z')),
    (Action::NewLevel, "shelf-level", Face::Emblem(Emblem::Plus), Shortcut::Letter('N')),
    (Action::AddFile, "shelf-add-file", Face::Emblem(Emblem::Level), Shortcut::Letter('A')),
    (Action::AddCard, "shelf-add-card", Face::Emblem(Emblem::Card), Shortcut::Letter('S')),
    (Action::Describe, "shelf-describe", Face::Icon(Icon::Gear), Shortcut::Letter('T')),
    (Action::Play, "shelf-play", Face::Icon(Icon::Play), Shortcut::Letter('P')),
    (Action::Bundle, "shelf-bundle", Face::Emblem(Emblem::Bundle), Shortcut::Letter('B')),
    (Action::Close, "shelf-close", Face::Icon(Icon::Cross), Shortcut::Key(KeyCode::Escape, "Esc")),
    (Action::Edit, "shelf-edit", Face::Icon(Icon::Pencil), Shortcut::Key(KeyCode::Enter, "Enter")),
    (Action::Edit, "shelf-edit", Face::Icon(Icon::Pencil), Shortcut::Key(KeyCode::Space, "Space")),
    (Action::Rename, "shelf-rename", Face::Bare, Shortcut::Key(KeyCode::F2, "F2")),
    (Action::Up, "shelf-up", Face::Emblem(Emblem::Up), Shortcut::Key(KeyCode::PageUp, "PgUp")),
    (Action::Down, "shelf-down", Face::Emblem(Emblem::Down), Shortcut::Key(KeyCode::PageDown, "PgDn")),
    (Action::Remove, "shelf-remove", Face::Emblem(Emblem::Minus), Shortcut::Key(KeyCode::Delete, "Delete")),
    (Action::Remove, "shelf-remove", Face::Emblem(Emblem::Minus), Shortcut::Key(KeyCode::Backspace, "")),
    (Action::Include, "shelf-include", Face::Emblem(Emblem::Plus), Shortcut::Letter('I')),
    (Action::Problems, "shelf-problems", Face::Icon(Icon::Warning), Shortcut::Letter('L')),
];

impl Action {
    pub fn of(stroke: &Keystroke) -> Option<Self> {
        TABLE.iter().find(|(.., shortcut)| shortcut.matches(stroke) && !stroke.is_repeat).map(|&(action, ..)| action)
    }

    fn row(self) -> &'static (Self, &'static str, Face, Shortcut) {
        TABLE.iter().find(|&&(action, ..)| action == self).unwrap_or(&TABLE[0])
    }

    pub fn id(self) -> &'static str {
        self.row().1
    }

    pub fn face(self) -> Face {
        self.row().2
    }

    pub fn keys(self) -> String {
        self.row().3.label()
    }

    /// The others' buttons show only their picture.
    pub fn has_label(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo | Self::Close | Self::Up | Self::Down | Self::Remove | Self::Include)
    }
}
