//! Something to tell a user, in no language yet: a message's id, and the values for its places.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::digest::Digest;
use super::messages::{Messages, Part};
use super::text::close_to;
use super::time::Ticks;

/// `phrase!("fault-zip-link", name = excerpt(name))`. A bare `name` stands for `name = name`.
///
/// The id is a literal, so that a test can hold every use against the messages under `assets/text/`.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::phrase::Phrase::new($id, vec![$((
            stringify!($name),
            $crate::base::phrase::Filling::value(&$crate::base::phrase::phrase!(@value $name $($value)?)),
        )),*])
    };
}
pub(crate) use phrase;

/// It prints in English. No words are looked up until it is shown, so making one is cheap, and so is a clone.
///
/// One that only adds to another, as a place or a guess does, holds that one as its value `fault`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Phrase(Arc<Contents>);

#[derive(PartialEq, Eq)]
struct Contents {
    id: &'static str,
    part: Part,
    values: Vec<(&'static str, Value)>,
}

/// What stands in a `{ $name }` place. Numbers stay numbers, so that a message can choose its plural.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Value {
    Number(i128),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    /// For [`phrase!`] alone.
    pub fn new(id: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self(Arc::new(Contents { id, part: Part::Message, values }))
    }

    pub fn id(&self) -> &'static str {
        self.0.id
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.values.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    fn inner(&self) -> Option<&Self> {
        if let Value::Phrase(inner) = self.get("fault")? { Some(inner) } else { None }
    }

    /// Itself, without what was added to it.
    pub fn gist(&self) -> &Self {
        self.inner().map_or(self, Self::gist)
    }

    /// Its message's `.hint`, or else that of the phrase that it adds to.
    pub fn hint(&self) -> Option<Self> {
        if !Messages::english().has(self.id(), Part::Hint) {
            return self.inner()?.hint();
        }
        Some(Self(Arc::new(Contents { id: self.id(), part: Part::Hint, values: self.0.values.clone() })))
    }

    /// Adds the known word that `word` may be a slip for, if there is one.
    pub fn guessing<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match close_to(word, known) {
            Some(meant) => phrase!("fault-with-guess", fault = self, meant),
            None => self,
        }
    }

    /// `clean` gets each text among its values, which may be a stranger's.
    pub fn told(&self, messages: &Messages, clean: fn(&str) -> String) -> String {
        messages.fill(self.id(), self.0.part, &self.0.values, clean)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.told(Messages::english(), str::to_owned))
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?}", self.to_string())
    }
}

impl serde::Serialize for Phrase {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

/// The causes that a language can put in its own words. The system's are for English.
pub(super) const IO_KINDS: [(ErrorKind, &str); 13] = [
    (ErrorKind::NotFound, "not-found"),
    (ErrorKind::PermissionDenied, "denied"),
    (ErrorKind::AlreadyExists, "exists"),
    (ErrorKind::IsADirectory, "folder"),
    (ErrorKind::NotADirectory, "not-folder"),
    (ErrorKind::ReadOnlyFilesystem, "read-only"),
    (ErrorKind::StorageFull, "full"),
    (ErrorKind::QuotaExceeded, "full"),
    (ErrorKind::FileTooLarge, "too-large"),
    (ErrorKind::InvalidFilename, "bad-name"),
    (ErrorKind::ResourceBusy, "busy"),
    (ErrorKind::UnexpectedEof, "cut-short"),
    (ErrorKind::OutOfMemory, "no-memory"),
];

impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        let kind = IO_KINDS.iter().find(|(kind, _)| *kind == error.kind()).map_or("other", |&(_, name)| name);
        phrase!("fault-of-system", kind, said = error.to_string())
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}

/// Only for the command line: the window must not show what has no translation.
impl From<String> for Phrase {
    fn from(words: String) -> Self {
        phrase!("fault-in-english", words)
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

/// What can fill a place in a message.
pub(crate) trait Filling {
    fn value(&self) -> Value;
}

macro_rules! fillings {
    ($own:ident => $value:expr; $($kind:ty),+) => {$(
        impl Filling for $kind {
            fn value(&self) -> Value {
                let $own = self;
                $value
            }
        }
    )+};
}

fillings!(number => Value::Number(*number as i128); u8, u16, u32, u64, usize, i32, i64);
fillings!(text => Value::Text(text.to_string()); str, String, Cow<'_, str>, char, Ticks, Digest);
fillings!(path => Value::Text(path.to_string()); std::path::Display<'_>);
fillings!(path => path.display().value(); std::path::Path, std::path::PathBuf);
fillings!(error => Value::Phrase(error.into()); io::Error);
fillings!(phrase => Value::Phrase(phrase.clone()); Phrase);

impl<T: Filling + ?Sized> Filling for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}
