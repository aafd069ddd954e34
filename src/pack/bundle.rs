//! A pack on its way into one file: checked, proved a level at a time, and zipped.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::check::survey_in_steps;
use super::copy::{AUTHORS_RUN, Files, gather, is_carried, unwritten};
use super::{Contents, Source, exits};
use crate::base::file_name::{is_same, stem_for};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::time::Ticks;
use crate::formats::is_level_file;
use crate::formats::share::proof_of;
use crate::level::Level;
use crate::platform::files;
use crate::platform::tasks::{pause, run_through};
use crate::replay::Replay;

pub(crate) struct Bundle {
    root: PathBuf,
    files: Files,
    /// The same as a friend will get it, with nothing outside to lean on.
    zipped: Source,
    /// Their names in the pack, in the order of play.
    pub levels: Vec<String>,
    /// For each level, the named exits that need proofs of their own.
    pub exits: Vec<BTreeSet<String>>,
    /// For the first levels, as far as they have been tried.
    pub proofs: Vec<Proof>,
    pub warnings: Vec<Report>,
    /// Files that are no part of the pack.
    pub left_out: Vec<String>,
}

pub(crate) enum Proof {
    /// One of the pack's own replays finishes the level.
    Own(String),
    /// The solver found a run of this length, which goes into the zip.
    Found(Ticks),
    Missing(Report),
}

impl Bundle {
    /// Fails with all that `check` finds, if any of that is an error.
    pub fn gather(root: &Path) -> Result<Self, Vec<Report>> {
        run_through(Self::gather_in_steps(root))
    }

    pub async fn gather_in_steps(root: &Path) -> Result<Self, Vec<Report>> {
        let one = |report| vec![report];
        let (Contents { source, manifest, .. }, reports) = survey_in_steps(Source::open(root).map_err(one)?).await;
        let warnings = without_errors(reports)?;
        pause().await;
        let exits = exits::awaited(&manifest);
        let levels: Vec<_> = manifest.entries.into_iter().map(|entry| entry.level.file).collect();
        let is_played = |name: &str| levels.iter().any(|level| Path::new(level).starts_with(name));
        let belongs = |name: &&str| {
            is_carried(name) && !source.is_outside(name) && (is_played(name) || !is_level_file(name.as_ref()))
        };
        let (names, left_out): (Vec<_>, Vec<_>) = source.names().partition(belongs);
        let (files, left_out) =
            (gather(&source, names.into_iter()).map_err(one)?, left_out.into_iter().map(str::to_owned));
        let zip = zip_of(&files, root).await.map_err(one)?;
        without_errors(survey_in_steps(Source::of_zip(root, zip.clone()).map_err(one)?).await.1)?;
        let zipped = Source::of_zip(root, zip).map_err(one)?;
        Ok(Self {
            root: root.to_owned(),
            files,
            zipped,
            levels,
            exits,
            proofs: Vec::new(),
            warnings,
            left_out: left_out.collect(),
        })
    }

    /// The level that has its turn.
    pub fn next_level(&self) -> Option<&str> {
        self.levels.get(self.proofs.len()).map(String::as_str)
    }

    /// Tries that level's own replays, and then asks `solve`. The same for each of its exits.
    pub fn prove_next(&mut self, mut solve: impl FnMut(&Level) -> Option<Replay>) {
        run_through(self.prove_next_in_steps(async |level| solve(level)));
    }

    pub async fn prove_next_in_steps(&mut self, solve: impl AsyncFnMut(&Level) -> Option<Replay>) {
        if let Some(name) = self.next_level().map(str::to_owned) {
            let proof = self.prove(&name, solve).await.unwrap_or_else(Proof::Missing);
            self.proofs.push(proof);
        }
    }

    async fn prove(
        &mut self,
        name: &str,
        mut solve: impl AsyncFnMut(&Level) -> Option<Replay>,
    ) -> Result<Proof, Report> {
        // A zip drops a folder that holds everything.
        let inside = self.zipped.levels().into_iter().filter(|inside| Path::new(name).ends_with(inside));
        let level = self.zipped.level(&inside.max_by_key(String::len).unwrap_or_default()).into_result()?;
        // A level inside a project has no place beside it.
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let start = match name.rsplit_once('.').filter(|_| self.files.contains_key(name)) {
            Some((start, _)) => start.to_owned(),
            None => format!("proofs/{}", stem_for(name, "level")),
        };
        let beside = ["replay", AUTHORS_RUN, "all.replay"].map(|end| format!("{start}.{end}"));
        let proving = |wanted: &String| {
            let (file, bytes) = self.files.iter().find(|(file, _)| is_same(file, wanted))?;
            proof_of(&level, &Replay::parse(bytes).ok()?).ok().map(|_| file.clone())
        };
        let file = self.root.join(name);
        let unproved = |fault| Report::of(&file, Finding::error(fault));
        let proof = if let Some(own) = beside.iter().chain([&format!("ghosts/{stem}.replay")]).find_map(proving) {
            Proof::Own(own)
        } else {
            let run = solve(&level).await.ok_or_else(|| unproved(phrase!("fault-unproved", replay = beside[0])))?;
            self.add_run(&beside[0], &run);
            Proof::Found(run.length())
        };
        for exit in &self.exits[self.proofs.len()].clone() {
            pause().await;
            if !self.runs_beside(&start).any(|run| exits::leaves_by(&level, exit, &run)) {
                let replay = format!("{start}.exit-{}.replay", stem_for(exit, "secret"));
                let run = exits::find(&level, exit, &mut solve).await;
                let run = run.ok_or_else(|| unproved(phrase!("fault-exit-unproved", name = *exit, replay)))?;
                self.add_run(&replay, &run);
            }
        }
        Ok(proof)
    }

    /// It takes the place of any file that a friend's disk would take for the same.
    fn add_run(&mut self, name: &str, run: &Replay) {
        self.files.retain(|other, _| !is_same(other, name));
        self.files.insert(name.to_owned(), run.to_string().into_bytes());
    }

    /// `START.replay`, and each `START.SOMETHING.replay`.
    fn runs_beside(&self, start: &str) -> impl Iterator<Item = Replay> {
        let start = format!("{start}.");
        let files = self.files.iter().filter(move |(name, _)| name.starts_with(&start) && name.ends_with(".replay"));
        files.filter_map(|(_, bytes)| Replay::parse(bytes).ok())
    }

    /// Writes the zip and returns its size, but only once every level is proved.
    pub fn write(&self, out: &Path) -> Result<usize, Vec<Report>> {
        run_through(self.write_in_steps(out))
    }

    pub async fn write_in_steps(&self, out: &Path) -> Result<usize, Vec<Report>> {
        let missing = |proof: &Proof| if let Proof::Missing(report) = proof { Some(report.clone()) } else { None };
        let missing: Vec<_> = self.proofs.iter().filter_map(missing).collect();
        if !missing.is_empty() || self.next_level().is_some() {
            return Err(missing);
        }
        let written = zip_of(&self.files, out).await.and_then(|zip| {
            // The proofs may have taken it past a limit.
            Source::of_zip(out, zip.clone())?;
            files::write_atomically(out, &zip).map(|()| zip.len()).map_err(|cause| unwritten(out, &cause))
        });
        written.map_err(|report| vec![report])
    }
}

fn without_errors(mut reports: Vec<Report>) -> Result<Vec<Report>, Vec<Report>> {
    reports.retain(|report| !report.findings.is_empty());
    if reports.iter().any(Report::has_errors) { Err(reports) } else { Ok(reports) }
}

/// It holds no date, so the same files give the same bytes.
async fn zip_of(contents: &Files, name: &Path) -> Result<Vec<u8>, Report> {
    let write = async || -> io::Result<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in contents {
            zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
            zip.write_all(bytes)?;
            pause().await;
        }
        Ok(zip.finish()?.into_inner())
    };
    let zip = write().await.map_err(|cause| unwritten(name, &cause))?;
    if zip.len() as u64 > files::MAX_FILE_BYTES { Err(Report::of(name, files::too_large())) } else { Ok(zip) }
}
