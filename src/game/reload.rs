//! Notices when a level's file is saved, or one that it names: a tileset, or a project's level.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::base::finding::Report;
use crate::formats::{OnDisk, Surroundings, file_of};
use crate::level::{Checked, Level, Offer};
use crate::pack::Assets;
use crate::platform::files;
use crate::platform::watcher::Watcher;

/// Each costs a thread.
const MOST_NAMED_FILES: usize = 16;

/// What each file held, if it could be read.
type Contents = BTreeMap<PathBuf, Option<Vec<u8>>>;

pub(super) struct Reloader {
    /// As the user typed it.
    name: String,
    /// From the root, because the current folder may be the one that is deleted.
    level: PathBuf,
    /// What the last look found.
    contents: Contents,
    own: Watcher,
    /// A file that is missing gets its watcher when it appears.
    named: BTreeMap<PathBuf, Option<Watcher>>,
}

impl Reloader {
    pub fn watching(level: &Path) -> io::Result<Self> {
        let (name, level) = (file_of(level).display().to_string(), files::absolute(level));
        let own = Watcher::of(file_of(&level))?;
        let mut reloader = Self { name, level, contents: Contents::new(), own, named: BTreeMap::new() };
        reloader.look();
        Ok(reloader)
    }

    /// The level with its art, or its faults, if a file has changed since the last call.
    pub fn poll(&mut self) -> Option<Result<(Level, Assets), Report>> {
        let mut has_stirred = self.own.has_stirred();
        for (file, watcher) in &mut self.named {
            has_stirred |= match watcher {
                Some(watcher) => watcher.has_stirred(),
                None => {
                    *watcher = files::is_file(file).then(|| Watcher::of(file).ok()).flatten();
                    watcher.is_some()
                }
            };
        }
        let level = has_stirred.then(|| self.look()).flatten()?.map_err(|report| {
            let is_own = Path::new(&report.file) == file_of(&self.level);
            if is_own { Report { file: self.name.clone(), ..report } } else { report }
        });
        Some(level.and_then(|level| Ok((level, Assets::beside(&self.level)?))))
    }

    /// Nothing, if every file is as it was.
    fn look(&mut self) -> Option<Result<Level, Report>> {
        let (file, noted) = (file_of(&self.level), Noted::default());
        let read = files::read_ordinary(file);
        let own = read.as_ref().ok().cloned();
        let level = read.and_then(|bytes| Checked::among(&noted, &self.level, &bytes).into_result());
        let mut contents = noted.0.into_inner();
        let mut before = std::mem::take(&mut self.named);
        let named = contents.keys().take(MOST_NAMED_FILES);
        self.named = named.map(|file| (file.clone(), before.remove(file).flatten())).collect();
        contents.insert(file.to_owned(), own);
        (std::mem::replace(&mut self.contents, contents) != self.contents).then_some(level)
    }
}

/// The disk, with a note of each file that was asked for.
#[derive(Default)]
struct Noted(RefCell<Contents>);

impl Surroundings for Noted {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Report> {
        let read = OnDisk.read(path);
        self.0.borrow_mut().insert(path.to_owned(), read.as_ref().ok().cloned());
        read
    }

    fn has(&self, path: &Path) -> bool {
        self.0.borrow_mut().entry(path.to_owned()).or_default();
        OnDisk.has(path)
    }

    fn offer(&self, level: &Path) -> Offer {
        OnDisk.offer(level)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::{Duration, Instant};

    use super::*;

    fn level(coins: usize) -> String {
        format!(".\n.P.{:.<9}G\n#############", "O".repeat(coins))
    }

    fn save(file: &Path, coins: usize) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, level(coins)).unwrap();
    }

    /// Waits for the level with so many coins, or for a fault. Only a dead watcher takes as long as this allows.
    #[track_caller]
    fn assert_comes_to(reloader: &mut Reloader, coins: Option<usize>) {
        let wanted = coins.map(|coins| Level::parse(level(coins)).unwrap().hash());
        let deadline = Instant::now() + Duration::from_secs(30);
        while reloader.poll().map(|saved| saved.ok().map(|(level, _)| level.hash())) != Some(wanted) {
            assert!(Instant::now() < deadline, "{coins:?} never came");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[test]
    fn it_outlives_the_folders_above_the_file() {
        let home = tempfile::tempdir().unwrap();
        let (top, file) = (home.path().join("pack"), home.path().join("pack/levels/a.level"));
        save(&file, 0);
        let mut reloader = Reloader::watching(&file).unwrap();
        fs::remove_dir_all(&top).unwrap();
        assert_comes_to(&mut reloader, None);
        save(&file, 1);
        assert_comes_to(&mut reloader, Some(1));
        fs::remove_dir_all(&top).unwrap();
        save(&file, 2);
        assert_comes_to(&mut reloader, Some(2));
        fs::rename(&top, home.path().join("old")).unwrap();
        for coins in [3, 4] {
            save(&file, coins);
            assert_comes_to(&mut reloader, Some(coins));
        }
    }

    #[test]
    fn it_follows_a_level_that_a_project_keeps_in_a_file_of_its_own() {
        let home = tempfile::tempdir().unwrap();
        let (project, file) = (home.path().join("w.ldtk"), home.path().join("w/A.ldtkl"));
        let save = |coins: usize| {
            let draft = crate::level::Draft::from_bytes(Path::new("a.level"), level(coins).as_bytes()).unwrap();
            let text = crate::formats::Export::project(&[draft], &project, &OnDisk).unwrap().map;
            let mut whole: serde_json::Value = serde_json::from_str(&text).unwrap();
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, whole["levels"][0].to_string()).unwrap();
            whole["levels"] = serde_json::json!([{ "identifier": "A", "externalRelPath": "w/A.ldtkl" }]);
            whole["defs"]["entities"].take();
            whole.to_string()
        };
        fs::write(&project, save(0)).unwrap();
        let mut reloader = Reloader::watching(&project.join("A")).unwrap();
        assert!(reloader.poll().is_none());
        save(1);
        assert_comes_to(&mut reloader, Some(1));
        fs::remove_dir_all(file.parent().unwrap()).unwrap();
        assert_comes_to(&mut reloader, None);
        save(2);
        assert_comes_to(&mut reloader, Some(2));
    }

    #[cfg(unix)]
    #[test]
    fn it_follows_a_link_to_wherever_that_points_now() {
        let home = tempfile::tempdir().unwrap();
        let [link, one, other] = ["a.level", "one/a.level", "other/a.level"].map(|name| home.path().join(name));
        save(&one, 0);
        save(&other, 1);
        std::os::unix::fs::symlink(&one, &link).unwrap();
        let mut reloader = Reloader::watching(&link).unwrap();
        fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink(&other, &link).unwrap();
        assert_comes_to(&mut reloader, Some(1));
        save(&other, 2);
        assert_comes_to(&mut reloader, Some(2));
    }
}
