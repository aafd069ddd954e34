//! Themes and tunes are names. What a level may name depends on its pack.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use super::{Draft, Origin};
use crate::base::embedded::{assets_in, folders_in};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::name::Name;
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::excerpt;

/// A folder under `themes/`: terrain and a backdrop. The tune of the same name goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Theme(pub Name);

impl Default for Theme {
    fn default() -> Self {
        Self(const { Name::known("meadow") })
    }
}

impl Theme {
    pub fn named(word: &str) -> Option<Self> {
        Name::new(word).map(Self)
    }

    pub fn built_in() -> impl Iterator<Item = Self> {
        Offer::built_in().themes.iter().map(|&name| Self(name))
    }

    pub fn name(&self) -> &str {
        self.0.as_str()
    }

    /// Where it gets what it lacks: `cave-dusk` from `cave`, and that from the default theme.
    pub fn parent(self) -> Option<Self> {
        let shorter = self.name().rsplit_once('-').and_then(|(start, _)| Self::named(start));
        shorter.or((self != Self::default()).then(Self::default))
    }
}

/// The themes and tunes that a level can choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offer {
    pub themes: BTreeSet<Name>,
    pub tunes: BTreeSet<Name>,
}

impl Offer {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Offer> = LazyLock::new(|| {
            let name = |path: &Path| Name::new(path.file_stem()?.to_str()?);
            Offer {
                themes: folders_in("themes").filter_map(Name::new).collect(),
                tunes: assets_in("music").filter_map(|file| name(file.path())).collect(),
            }
        });
        &BUILT_IN
    }

    /// What is wrong with a header entry that names something which is not on offer.
    pub fn lacks(&self, key: &str, value: &str) -> Option<Finding> {
        match key {
            "theme" => self.lacks_theme(value),
            // Before this key had a meaning, a level could have any such line and still open.
            "music" if !value.is_empty() => {
                self.lacks_tune(value).map(|finding| Finding { severity: Severity::Warning, ..finding })
            }
            _ => None,
        }
    }

    pub fn lacks_theme(&self, value: &str) -> Option<Finding> {
        missing(value, &self.themes, |name, choices| phrase!("fault-no-theme", name, choices))
    }

    pub fn lacks_tune(&self, value: &str) -> Option<Finding> {
        missing(value, &self.tunes, |name, choices| phrase!("fault-no-tune", name, choices))
    }

    /// Reports each entry of a draft that [`Offer::lacks`].
    pub fn check(&self, draft: &Draft, origin: &dyn Origin, report: &mut Report) {
        // A value that is no name at all is the header's to report.
        for (index, (key, value)) in draft.entries().enumerate().filter(|(_, (_, value))| Name::new(value).is_some()) {
            if let Some(finding) = self.lacks(key, value) {
                report.add_with(finding.severity, || origin.at_entry(index, finding));
            }
        }
    }
}

fn missing(value: &str, known: &BTreeSet<Name>, fault: fn(String, String) -> Phrase) -> Option<Finding> {
    if Name::new(value).is_some_and(|name| known.contains(&name)) {
        return None;
    }
    let names: Vec<_> = known.iter().map(Name::as_str).collect();
    Some(Finding::error(fault(excerpt(value), names.join(", ")).guessing(value, names)))
}
