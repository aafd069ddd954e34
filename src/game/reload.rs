//! Notices when a level's file is saved.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::finding::Report;
use crate::level::{Checked, Level};
use crate::pack::Assets;
use crate::platform::files;
use crate::platform::watcher::Watcher;

pub(super) struct Reloader {
    /// As the user typed it.
    name: String,
    /// From the root, because the current folder may be the one that is deleted.
    file: PathBuf,
    /// What the last look found.
    contents: Option<Vec<u8>>,
    watcher: Watcher,
}

impl Reloader {
    pub fn watching(file: &Path) -> io::Result<Self> {
        let (name, file) = (file.display().to_string(), files::absolute(file));
        let watcher = Watcher::of(&file)?;
        Ok(Self { name, contents: files::read_ordinary(&file).ok(), file, watcher })
    }

    /// The level with its art, or its faults, if the file has changed since the last call.
    pub fn poll(&mut self) -> Option<Result<(Level, Assets), Report>> {
        if !self.watcher.has_stirred() {
            return None;
        }
        let read = files::read_ordinary(&self.file);
        if read.as_ref().ok() == self.contents.as_ref() {
            return None;
        }
        self.contents = read.as_ref().ok().cloned();
        let level = read.and_then(|bytes| Checked::from_bytes(&self.file, &bytes).into_result());
        let level = level.map_err(|report| Report { file: self.name.clone(), ..report });
        Some(level.and_then(|level| Ok((level, Assets::beside(&self.file)?))))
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
