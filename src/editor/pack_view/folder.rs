//! A pack's folder as it is on the disk. Each change is checked, written at once, and can be taken back.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::toml_text::{TomlText, quoted};
use crate::base::decoding::decode;
use crate::base::finding::{Report, Severity};
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::lines;
use crate::formats::MANIFEST;
use crate::pack::{Contents, Source, quick_survey};
use crate::platform::files;
use crate::platform::tasks::{Task, Urgency};

/// One file before and after a change. Nothing, where there is no file.
pub(super) struct Write {
    pub file: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

pub(super) struct PackFolder {
    pub path: PathBuf,
    /// Nothing, if the folder is not there yet or cannot be read.
    pub contents: Option<Contents>,
    pub reports: Vec<Report>,
    /// Gives the rest of the reports.
    ghost_check: Option<Task<Vec<Report>>>,
    /// As it was last read.
    manifest: Option<Vec<u8>>,
    done: Vec<Vec<Write>>,
    undone: Vec<Vec<Write>>,
}

pub(super) fn bytes_of(file: &Path) -> Option<Vec<u8>> {
    files::read_ordinary(file).ok()
}

impl PackFolder {
    pub fn open(path: &Path) -> Self {
        let (contents, reports, ghost_check, manifest, done, undone) = Default::default();
        let mut folder = Self { path: files::resolved(path), contents, reports, ghost_check, manifest, done, undone };
        folder.reread();
        folder
    }

    pub fn reread(&mut self) {
        self.manifest = bytes_of(&self.manifest_file());
        (self.contents, self.reports) = match Source::open(&self.path).map(quick_survey) {
            Ok((contents, reports)) => (Some(contents), reports),
            Err(report) => (None, files::exists(&self.path).then_some(report).into_iter().collect()),
        };
        let path = self.path.clone();
        let check =
            async move || Some(Contents::open_in_steps(Source::open(&path).ok()?).await.ok()?.unused_ghosts().await);
        let has_ghosts = self.contents.as_ref().is_some_and(Contents::has_ghosts);
        self.ghost_check =
            has_ghosts.then(|| Task::start(Urgency::Spare, async move |_| check().await.unwrap_or_default()));
    }

    /// Says whether there are new reports.
    pub fn take_late_reports(&mut self) -> bool {
        let late = self.ghost_check.as_mut().and_then(Task::take).unwrap_or_default();
        let has_any = !late.is_empty();
        self.reports.extend(late);
        has_any
    }

    pub fn manifest_file(&self) -> PathBuf {
        self.path.join(MANIFEST)
    }

    pub fn is_stale(&self) -> bool {
        bytes_of(&self.manifest_file()) != self.manifest
    }

    /// The manifest, or one to start from. Nothing, if it is not even TOML.
    pub fn text(&self, title: &str, author: &str) -> Option<TomlText> {
        TomlText::parse(match &self.manifest {
            Some(bytes) => lines(&decode(bytes).ok()?).flat_map(|line| [line.text, "\n"]).collect(),
            None if files::kind_at(&self.manifest_file()).is_some() => return None,
            None => format!("title = {}\nauthor = {}\n", quoted(title), quoted(author)),
        })
    }

    /// Refuses a manifest that has more faults than the one that is there.
    pub fn checked(&self, text: &TomlText) -> Result<Write, Phrase> {
        let has_returns = self.manifest.as_ref().is_some_and(|old| old.contains(&b'\r'));
        let text = format!("{}\n", text.as_str().trim_end());
        let after = if has_returns { text.replace('\n', "\r\n") } else { text }.into_bytes();
        files::create_folder(&self.path)?;
        let source = Source::open(&self.path).map_err(|report| report.summary())?;
        let (old, new) = (self.faults(&self.reports), self.faults(&quick_survey(source.with_file(MANIFEST, &after)).1));
        match new.iter().find(|fault| !old.contains(fault)) {
            Some(fault) if new.len() > old.len() => Err(fault.clone()),
            _ => Ok(Write { file: self.manifest_file(), before: self.manifest.clone(), after: Some(after) }),
        }
    }

    fn faults(&self, reports: &[Report]) -> Vec<Phrase> {
        let own = reports.iter().filter(|report| Path::new(&report.file) == self.manifest_file());
        let errors = own.flat_map(|report| &report.findings).filter(|finding| finding.severity == Severity::Error);
        errors.map(|finding| finding.message.clone()).collect()
    }

    /// With `joins` it is undone together with the change before it.
    pub fn write(&mut self, write: Write, joins: bool) -> Result<(), Phrase> {
        if write.before == write.after {
            return Ok(());
        }
        let written = put(&write.file, &write.before, &write.after);
        self.reread();
        written?;
        match self.done.last_mut().filter(|_| joins) {
            Some(step) => step.push(write),
            None => self.done.push(vec![write]),
        }
        self.undone.clear();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A step whose files have changed since is dropped, and they stay as they are.
    pub fn undo(&mut self) -> Result<(), Phrase> {
        let reverse = self.done.pop().map(|step| self.take_back(step)).transpose()?;
        self.undone.extend(reverse);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Phrase> {
        let reverse = self.undone.pop().map(|step| self.take_back(step)).transpose()?;
        self.done.extend(reverse);
        Ok(())
    }

    /// Gives the step that takes this back in turn.
    fn take_back(&mut self, step: Vec<Write>) -> Result<Vec<Write>, Phrase> {
        let reverse = |Write { file, before, after }| Write { file, before: after, after: before };
        let step: Vec<_> = step.into_iter().rev().map(reverse).collect();
        step.iter().try_for_each(|write| expect(&write.file, &write.before))?;
        let written = step.iter().try_for_each(|write| put(&write.file, &write.before, &write.after));
        self.reread();
        written.map(|()| step)
    }
}

fn expect(file: &Path, known: &Option<Vec<u8>>) -> Result<(), Phrase> {
    if bytes_of(file) == *known { Ok(()) } else { Err(phrase!("fault-changed-elsewhere", file)) }
}

fn put(file: &Path, before: &Option<Vec<u8>>, after: &Option<Vec<u8>>) -> Result<(), Phrase> {
    expect(file, before)?;
    // Replacing a file by renaming would ignore its own permissions.
    let written = match after {
        _ if files::about(file).is_ok_and(|there| there.is_read_only) => Err(ErrorKind::PermissionDenied.into()),
        Some(bytes) => {
            file.parent().map_or(Ok(()), files::create_folder).and_then(|()| files::write_atomically(file, bytes))
        }
        None => files::remove(file),
    };
    written.map_err(|cause: io::Error| phrase!("fault-not-written", file, cause))
}
