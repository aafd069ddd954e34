//! What buttons, menus and keys can ask for, and the one table of shortcuts.

use bevy::input::keyboard::KeyCode;

use super::tools::Tool;
use crate::shell::input::signals::Keystroke;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Menu(Menu),
    New,
    Open,
    Save,
    SaveAs,
    Pack,
    CopyCode,
    Undo,
    Redo,
    Use(Tool),
    Stamps,
    KeepStamp,
    SelectAll,
    Cut,
    Copy,
    Paste,
    Mirror,
    UpsideDown,
    TurnLeft,
    TurnRight,
    ZoomOut,
    ZoomIn,
    ShowAll,
    ToggleGrid,
    ToggleRoutes,
    ToggleReach,
    ToggleMinimap,
    Resize,
    Settings,
    BrushProperties,
    Upgrade,
    Notes,
    Play,
    Help,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    File,
    Edit,
    View,
}

impl Menu {
    pub const ALL: [Self; 3] = [Self::File, Self::Edit, Self::View];

    /// A rule is drawn between each two.
    pub fn groups(self) -> &'static [&'static [Command]] {
        use Command::*;
        match self {
            Self::File => &[&[New, Open, Save, SaveAs], &[CopyCode, Pack], &[Close]],
            Self::Edit => &[
                &[Undo, Redo],
                &[Cut, Copy, Paste, SelectAll],
                &[Mirror, UpsideDown, TurnLeft, TurnRight, KeepStamp],
                &[Resize, Settings, Upgrade],
            ],
            Self::View => {
                &[&[ZoomIn, ZoomOut, ShowAll], &[ToggleGrid, ToggleRoutes, ToggleReach, ToggleMinimap], &[Notes, Help]]
            }
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        self.groups().iter().copied().flatten().copied()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Shortcut {
    None,
    Letter(char),
    Ctrl(char),
    CtrlShift(char),
    Key(KeyCode, &'static str),
}

impl Shortcut {
    pub fn matches(self, stroke: &Keystroke) -> bool {
        let is = |letter, ctrl, shift| (stroke.letter, stroke.ctrl, stroke.shift) == (Some(letter), ctrl, shift);
        match self {
            Self::None => false,
            // With AltGr, a letter's key may type a glyph.
            Self::Letter(letter) => is(letter, false, false) && stroke.text.chars().all(char::is_alphabetic),
            Self::Ctrl(letter) => is(letter, true, false),
            Self::CtrlShift(letter) => is(letter, true, true),
            Self::Key(key, _) => stroke.key == key,
        }
    }

    /// Empty, for none.
    pub fn label(self) -> String {
        match self {
            Self::None => String::new(),
            Self::Letter(letter) => letter.into(),
            Self::Ctrl(letter) => format!("Ctrl+{letter}"),
            Self::CtrlShift(letter) => format!("Ctrl+Shift+{letter}"),
            Self::Key(_, label) => label.to_owned(),
        }
    }
}

/// Each message has a `-tip`. The help lists those that no menu has in this order.
const TABLE: &[(Command, &str, Shortcut)] = &[
    (Command::Use(Tool::Pencil), "edit-pencil", Shortcut::Letter('B')),
    (Command::Use(Tool::Line), "edit-line", Shortcut::Letter('D')),
    (Command::Use(Tool::Rectangle), "edit-rectangle", Shortcut::Letter('R')),
    (Command::Use(Tool::Hill), "edit-hill", Shortcut::Letter('W')),
    (Command::Use(Tool::Fill), "edit-fill", Shortcut::Letter('F')),
    (Command::Stamps, "edit-stamps", Shortcut::Letter('K')),
    (Command::Use(Tool::Pick), "edit-pick", Shortcut::Letter('I')),
    (Command::Use(Tool::Select), "edit-select", Shortcut::Letter('S')),
    (Command::Use(Tool::Properties), "edit-properties", Shortcut::Letter('O')),
    (Command::BrushProperties, "edit-brush", Shortcut::Letter('A')),
    (Command::Use(Tool::Hand), "edit-hand", Shortcut::Letter('H')),
    (Command::Use(Tool::PlayHere), "edit-play-here", Shortcut::Letter('P')),
    (Command::Play, "edit-play", Shortcut::Key(KeyCode::Enter, "Enter")),
    (Command::Menu(Menu::File), "edit-file-menu", Shortcut::Key(KeyCode::F10, "F10")),
    (Command::Menu(Menu::Edit), "edit-edit-menu", Shortcut::None),
    (Command::Menu(Menu::View), "edit-view-menu", Shortcut::None),
    (Command::New, "edit-new", Shortcut::Ctrl('N')),
    (Command::Open, "edit-open", Shortcut::Ctrl('O')),
    (Command::Save, "edit-save", Shortcut::Ctrl('S')),
    (Command::SaveAs, "edit-save-as", Shortcut::CtrlShift('S')),
    (Command::CopyCode, "edit-copy-code", Shortcut::CtrlShift('C')),
    (Command::Pack, "edit-pack", Shortcut::Ctrl('P')),
    (Command::Close, "edit-close", Shortcut::Key(KeyCode::Escape, "Esc")),
    (Command::Undo, "edit-undo", Shortcut::Ctrl('Z')),
    (Command::Redo, "edit-redo", Shortcut::Ctrl('Y')),
    (Command::Redo, "edit-redo", Shortcut::CtrlShift('Z')),
    (Command::Cut, "edit-cut", Shortcut::Ctrl('X')),
    (Command::Copy, "edit-copy", Shortcut::Ctrl('C')),
    (Command::Paste, "edit-paste", Shortcut::Ctrl('V')),
    (Command::SelectAll, "edit-select-all", Shortcut::Ctrl('A')),
    (Command::Mirror, "edit-mirror", Shortcut::Ctrl('F')),
    (Command::UpsideDown, "edit-upside-down", Shortcut::CtrlShift('F')),
    (Command::TurnLeft, "edit-turn-left", Shortcut::CtrlShift('R')),
    (Command::TurnRight, "edit-turn-right", Shortcut::Ctrl('R')),
    (Command::KeepStamp, "edit-keep-stamp", Shortcut::Ctrl('K')),
    (Command::Resize, "edit-resize", Shortcut::Letter('E')),
    (Command::Settings, "edit-settings", Shortcut::Letter('N')),
    (Command::Upgrade, "edit-upgrade", Shortcut::Letter('U')),
    (Command::ZoomIn, "edit-zoom-in", Shortcut::Letter('Z')),
    (Command::ZoomOut, "edit-zoom-out", Shortcut::Letter('X')),
    (Command::ShowAll, "edit-show-all", Shortcut::Letter('V')),
    (Command::ToggleGrid, "edit-grid", Shortcut::Letter('G')),
    (Command::ToggleRoutes, "edit-routes", Shortcut::Letter('T')),
    (Command::ToggleReach, "edit-reach", Shortcut::Letter('M')),
    (Command::ToggleMinimap, "edit-minimap", Shortcut::Letter('C')),
    (Command::Notes, "edit-notes", Shortcut::Letter('L')),
    (Command::Help, "edit-help", Shortcut::Key(KeyCode::F1, "F1")),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(command, ..)| command)
    }

    pub fn of(stroke: &Keystroke) -> Option<Self> {
        let command = match TABLE.iter().find(|(.., shortcut)| shortcut.matches(stroke)) {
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
        self.row().2.label()
    }
}
