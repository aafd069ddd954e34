//! A form for finding a file: a name that can be typed or pasted, over what a folder holds.

use std::path::{Path, PathBuf};

use super::{Answer, Field, Form, Remark, Row};
use crate::base::file_name::is_portable;
use crate::editor::view::{Emblem, Face, end_of};
use crate::editor::ways_in::own_folder;
use crate::formats::{Format, MANIFEST, in_playing_order};
use crate::picture::Icon;
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::ui::TextField;
use crate::shell::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sought {
    Level,
    LevelOrManifest,
    /// For a level's file.
    Name,
    Pack,
}

pub(crate) struct Browser {
    sought: Sought,
    folder: PathBuf,
    /// Where each row under the name leads.
    links: Vec<PathBuf>,
    /// The name that was last refused, and why.
    refused: Option<(String, &'static str)>,
}

impl Browser {
    pub fn open(sought: Sought, title: &str, folder: &Path, name: &str, cx: &Context) -> (Self, Form) {
        let buttons: &[_] =
            if sought == Sought::Name { &["edit-save", "form-cancel"] } else { &["browse-open", "form-cancel"] };
        let name = Row { label: cx.words.say("browse-name"), field: Field::Text(TextField::new(name, "")) };
        let mut form = Form::new(cx.words.say(title), String::new(), vec![name], buttons).with_fixed_head();
        let mut browser = Self { sought, folder: PathBuf::new(), links: Vec::new(), refused: None };
        browser.enter(folder, &mut form, cx);
        (browser, form)
    }

    fn enter(&mut self, folder: &Path, form: &mut Form, cx: &Context) {
        self.folder = files::resolved(folder);
        let listed = files::list(&self.folder).unwrap_or_default().into_iter().map(|(path, _)| path);
        let (mut folders, mut others): (Vec<_>, Vec<_>) = listed.partition(|path| files::is_folder(path));
        folders.sort_by_cached_key(|path| name_of(path).to_lowercase());
        let manifest = others.iter().find(|path| path.ends_with(MANIFEST) && self.takes_packs()).cloned();
        others.retain(|path| Format::of(path) == Some(Format::Text) && self.sought != Sought::Pack);

        let up = self.folder.parent().map(|up| (up.to_owned(), Face::Emblem(Emblem::Up), cx.words.say("browse-up")));
        let own = Some(files::resolved(&own_folder(cx))).filter(|own| *own != self.folder && !folders.contains(own));
        let own = own.map(|own| (own, Face::Icon(Icon::Star), cx.words.say("browse-own")));
        let named = folders.into_iter().chain(manifest).chain(in_playing_order(others)).map(|path| {
            let emblem = match files::is_folder(&path) {
                _ if path.ends_with(MANIFEST) || files::is_file(&path.join(MANIFEST)) => Emblem::Pack,
                true => Emblem::Folder,
                false => Emblem::Level,
            };
            let label = name_of(&path);
            (path, Face::Emblem(emblem), label)
        });
        form.rows.truncate(1);
        self.links.clear();
        for (path, face, label) in up.into_iter().chain(own).chain(named) {
            form.rows.push(Row { label, field: Field::Link(face, String::new()) });
            self.links.push(path);
        }
        form.text = end_of(&self.folder.to_string_lossy(), Form::WIDTH);
        (form.focus, form.top) = (0, 0);
    }

    fn takes_packs(&self) -> bool {
        matches!(self.sought, Sought::LevelOrManifest | Sought::Pack)
    }

    /// Gives what was chosen. Until then the form stays open, perhaps on another folder.
    pub fn take(&mut self, form: &mut Form, answer: Answer, cx: &Context) -> Option<PathBuf> {
        let typed = form.rows[0].field.value();
        let path = match answer {
            Answer::Row(row) => self.links.get(row - 1)?.clone(),
            // File managers put a copied path in quotes.
            _ => self.folder.join(typed.trim_matches(['"', '\''])),
        };
        let is_typed = !matches!(answer, Answer::Row(_));
        match self.sought {
            Sought::Pack if path.ends_with(MANIFEST) => return path.parent().map(Path::to_owned),
            Sought::Pack if is_pack(&path, cx) || (is_typed && typed.is_empty()) => return Some(path),
            _ if files::is_folder(&path) || path == files::resolved(&own_folder(cx)) => {
                self.enter(&path, form, cx);
                if is_typed {
                    form.rows[0].field.entry()?.set("");
                }
            }
            Sought::Name if !is_typed => {
                form.rows[0].field.entry()?.set(&name_of(&path));
                form.focus = 0;
            }
            Sought::Name if !is_portable(&name_of(&path)) => self.refused = Some((typed, "browse-bad-name")),
            Sought::Name => return Some(as_level(path)),
            _ if self.sought != Sought::Pack && files::is_file(&path) => return Some(path),
            _ if self.sought != Sought::Pack && files::is_file(&as_level(path.clone())) => return Some(as_level(path)),
            _ => self.refused = Some((typed, "browse-missing")),
        }
        None
    }

    pub fn remark(&self, form: &Form, words: &Words) -> Remark {
        match &self.refused {
            Some((name, why)) if *name == form.rows[0].field.value() => Remark::Warning(words.say(why)),
            _ => Remark::Hint(words.say(match self.sought {
                Sought::Name => "browse-name-hint",
                Sought::Pack => "browse-pack-hint",
                Sought::Level | Sought::LevelOrManifest => "browse-level-hint",
            })),
        }
    }
}

fn is_pack(path: &Path, cx: &Context) -> bool {
    files::is_file(&path.join(MANIFEST)) || path == files::resolved(&own_folder(cx))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn as_level(path: PathBuf) -> PathBuf {
    if Format::of(&path) == Some(Format::Text) { path } else { path.with_added_extension("level") }
}
