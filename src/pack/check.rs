//! Everything that is wrong with a pack, or doubtful.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::portable::doubtful_names;
use super::strays::strays;
use super::words::id_of;
use super::{Contents, Source};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::{Place, excerpt};
use crate::formats::MANIFEST;
use crate::platform::tasks::{pause, run_through};

/// A report for each file that is read or warned of. A plain folder may hold packs, and each is checked as one.
pub(crate) fn check(path: &Path) -> Vec<Report> {
    let mut source = match Source::open(path) {
        Ok(source) => source,
        Err(report) => return vec![report],
    };
    let inner = source.take_inner_packs();
    let mut reports = if inner.is_empty() || !source.levels().is_empty() { check_source(source) } else { Vec::new() };
    reports.extend(inner.iter().flat_map(|pack| check(pack)));
    reports
}

pub(crate) fn check_source(source: Source) -> Vec<Report> {
    run_through(survey_in_steps(source)).1
}

/// As `survey_in_steps`, but it plays no ghost, which is most of the work in a pack that has them.
pub(crate) fn quick_survey(source: Source) -> (Contents, Vec<Report>) {
    run_through(survey(source, async |_| Vec::new()))
}

/// As much of a pack as can be read, and a report for each of its files.
pub(super) async fn survey_in_steps(source: Source) -> (Contents, Vec<Report>) {
    survey(source, Contents::unused_ghosts).await
}

async fn survey(source: Source, of_ghosts: impl AsyncFnOnce(&Contents) -> Vec<Report>) -> (Contents, Vec<Report>) {
    let levels = source.levels();
    let (contents, found) = Contents::read(source, &levels).await;
    pause().await;
    let (source, mut reports) = (&contents.source, found.pack);
    // What a manifest with faults uses is not known.
    let is_sound =
        !reports.iter().any(|report| report.has_errors() && Path::new(&report.file) == source.shown(MANIFEST));
    let listed: BTreeSet<_> = contents.manifest.entries.iter().map(|entry| &entry.level.file).collect();
    reports.extend(
        found.levels.into_iter().filter(|(name, _)| !is_sound || listed.contains(name)).map(|(_, report)| report),
    );
    reports.extend(doubtful_names(source));
    if is_sound {
        reports.extend(strays(&contents).into_iter().map(|(name, finding)| Report::of(&source.shown(name), finding)));
        reports.extend(of_ghosts(&contents).await);
        check_words(&contents, &mut reports);
    }
    (contents, reports)
}

/// Something that a player reads.
struct Text<'a> {
    words: &'a str,
    /// The languages that its level has for it.
    own: &'a [String],
    /// A person's name may stay as it is.
    is_optional: bool,
}

fn texts(contents: &Contents) -> Vec<Text<'_>> {
    let manifest = &contents.manifest;
    let cards = manifest.stories.iter().flat_map(|story| &story.cards).map(|card| &card.text);
    let worlds = manifest.worlds.iter().filter_map(|world| world.name.as_ref());
    let scarves = manifest.scarves.iter().map(|scarf| &scarf.name);
    let wanted = worlds.chain(cards).chain(scarves).chain(manifest.credits.iter().map(|(work, _)| work));
    let names = manifest.author.iter().chain([&manifest.title]).chain(manifest.credits.iter().map(|(_, name)| name));
    let in_manifest = wanted.map(|words| (words, false)).chain(names.map(|words| (words, true)));
    let in_levels = manifest.entries.iter().flat_map(|entry| &entry.level.texts);
    let texts = in_manifest.map(|(words, is_optional)| Text { words, own: &[], is_optional });
    let texts = texts.chain(in_levels.map(|(words, own)| Text { words, own, is_optional: false }));
    texts.filter(|text| !text.words.is_empty()).collect()
}

/// Warns of what a language lacks, with the line to add, and of what it has to no purpose.
fn check_words(contents: &Contents, reports: &mut [Report]) {
    let (words, mut by_id) = (&contents.assets.words, BTreeMap::<_, Vec<_>>::new());
    texts(contents).into_iter().for_each(|text| by_id.entry(id_of(text.words)).or_default().push(text));
    for (code, language) in &words.languages {
        let file = contents.source.shown(&language.file);
        let Some(report) = reports.iter_mut().find(|report| Path::new(&report.file) == file && !report.has_errors())
        else {
            continue;
        };
        for (id, texts) in by_id.iter().filter(|(id, _)| !language.messages.contains_key(*id)) {
            // In the pack's own language, only a text that is just an id needs words.
            let is_wanted = |text: &&Text<'_>| {
                !text.is_optional
                    && !text.own.contains(code)
                    && (*code != words.original || (text.words == id && id.contains('-')))
            };
            if let Some(text) = texts.iter().find(is_wanted) {
                let message = phrase!("fault-untranslated", text = excerpt(text.words), id);
                report.add(Finding::warning(message));
            }
        }
        for (id, message) in &language.messages {
            let place = Place { line: message.line, column: 1 };
            let Some(texts) = by_id.get(id) else {
                report.add_with(Severity::Warning, || {
                    let fault = phrase!("fault-idle-message", id = excerpt(id));
                    Finding::warning(fault.guessing(id, by_id.keys().map(String::as_str))).at(place)
                });
                continue;
            };
            if let Some(other) = texts.iter().find(|text| text.words != texts[0].words) {
                let message = phrase!("fault-shared-id", one = excerpt(texts[0].words), other = excerpt(other.words));
                report.add(Finding::warning(message).at(place));
            }
        }
    }
}
