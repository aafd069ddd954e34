//! Everything that a pack holds, read and checked.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Assets, Manifest, Source, manifest};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::time::Ticks;
use crate::formats::MANIFEST;
use crate::level::{Checked, Header, ItemKind, Kind, Level};
use crate::platform::files::MAX_FILE_BYTES;
use crate::platform::tasks::{pause, run_through};

const MOST_LEVELS: usize = 1024;

/// What a list needs to know of a level. The level itself is read again when it is played.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    /// Its name in the source.
    pub file: String,
    /// Nothing, if the file has faults.
    pub header: Option<Header>,
    pub hash: String,
    pub coins: u32,
    pub gems: u32,
    pub has_boss: bool,
    /// The names of its named exits.
    pub exits: BTreeSet<String>,
    /// Its name and the words of its signs, each with the languages that the level itself has for it.
    pub(super) texts: Vec<(String, Vec<String>)>,
}

impl Summary {
    fn of(file: &str, level: Option<&Level>) -> Self {
        let Some(level) = level else {
            return Self { file: file.to_owned(), ..Self::default() };
        };
        let header = level.header();
        let name = header.name.iter().map(|name| (name.clone(), header.translated_names.keys().cloned().collect()));
        let signs = level.legend().entries().map(|(_, thing)| {
            let languages = thing.values().into_iter().filter_map(|(name, ..)| name.strip_prefix("text-"));
            (thing.text("").to_owned(), languages.map(str::to_owned).collect())
        });
        Self {
            file: file.to_owned(),
            header: Some(header.clone()),
            hash: level.hash().to_string(),
            coins: level.count(ItemKind::Coin),
            gems: level.count(ItemKind::Gem),
            has_boss: level.layout().has_boss(),
            exits: level.layout().all(Kind::Goal).filter_map(|goal| Some(goal.thing.link()?.1.to_owned())).collect(),
            texts: name.chain(signs).collect(),
        }
    }

    pub fn stem(&self) -> &str {
        Path::new(&self.file).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub fn par(&self) -> Option<Ticks> {
        self.header.as_ref()?.par
    }
}

pub(crate) struct Contents {
    pub source: Source,
    pub manifest: Manifest,
    pub assets: Assets,
}

/// What reading a pack found.
#[derive(Default)]
pub(super) struct Reports {
    /// Of the manifest, the art, the tunes and the words. An error here stops the pack from opening.
    pub pack: Vec<Report>,
    /// Of each level file, by its name. An error here stops only that level.
    pub levels: Vec<(String, Report)>,
}

impl Contents {
    /// Fails with the first file that stops the pack from opening.
    pub fn open(source: Source) -> Result<Self, Report> {
        run_through(Self::open_in_steps(source))
    }

    pub async fn open_in_steps(source: Source) -> Result<Self, Report> {
        let levels = source.levels();
        let (contents, reports) = Self::read(source, &levels).await;
        reports.pack.into_iter().find(Report::has_errors).map_or(Ok(contents), Err)
    }

    /// Goes on past faults, so that one pass finds them all.
    pub(super) async fn read(source: Source, levels: &[String]) -> (Self, Reports) {
        // A short file can hold a vast level, so a tile counts as a byte of what a zip unpacks to.
        let most_tiles = if source.is_zip() { MAX_FILE_BYTES } else { u64::MAX };
        Self::read_within(source, levels, most_tiles).await
    }

    pub(super) async fn read_within(source: Source, levels: &[String], mut most_tiles: u64) -> (Self, Reports) {
        let (mut reports, mut summaries) = (Reports::default(), Vec::new());
        let mut is_too_many = levels.len() > MOST_LEVELS && !source.is_plain_folder();
        if is_too_many {
            reports
                .pack
                .push(Report::of(source.root(), Finding::error(phrase!("fault-pack-levels", most = MOST_LEVELS))));
        } else if levels.is_empty() {
            let finding = Finding::error(phrase!("fault-empty-pack"));
            reports.pack.push(Report::of(source.root(), finding));
        }
        for (name, Checked { level, report }) in source.each_level(if is_too_many { &[] } else { levels }) {
            let size = level.as_ref().map(|level| level.grid().size());
            let tiles = size.map_or(0, |size| u64::from(size.width) * u64::from(size.height));
            let Some(left) = most_tiles.checked_sub(tiles) else {
                let fault = phrase!("fault-zip-large", most = MAX_FILE_BYTES >> 20);
                reports.pack.push(Report::of(source.root(), Finding::error(fault)));
                is_too_many = true;
                break;
            };
            most_tiles = left;
            summaries.push(Summary::of(name, level.as_ref()));
            reports.levels.push((name.clone(), report));
            pause().await;
        }
        let manifest = if source.has(MANIFEST) && !is_too_many {
            manifest::read(&source, &summaries, &mut reports.pack)
        } else {
            None
        };
        let manifest = manifest.unwrap_or_else(|| Manifest::plain(source.root(), summaries));
        pause().await;
        let assets = Assets::read(&source, &manifest.language, &mut reports.pack).await;
        (Self { source, manifest, assets }, reports)
    }
}
