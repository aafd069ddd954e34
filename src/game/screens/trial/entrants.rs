//! The runs that a level can be raced against. Each is played through to be timed.

use std::path::{Path, PathBuf};

use crate::base::finding::Report;
use crate::level::Level;
use crate::pack::Ghosts;
use crate::platform::files;
use crate::platform::tasks::pause;
use crate::replay::{Replay, Timed};
use crate::shell::context::Context;

const MOST_FRIENDS: usize = 24;

/// Where the player's saved replays go, and those of friends.
pub(in crate::game::screens) fn folder(cx: &Context) -> PathBuf {
    cx.home.join("replays")
}

#[derive(Default)]
pub(super) struct Entrants {
    /// The replay that the race was opened with.
    pub challenger: Option<Replay>,
    pub own: Option<Replay>,
    pub ghosts: [Option<Replay>; 2],
}

/// Each with the name of its file.
pub(super) type Friends = Vec<(String, Timed)>;

/// The entrants that finish the level.
pub(super) struct Field {
    pub challenger: Option<Timed>,
    pub own: Option<Timed>,
    pub ghosts: Ghosts,
    pub friends: Friends,
}

impl Entrants {
    /// Fails if the challenger does not finish.
    pub async fn timed(self, level: &Level, folder: &Path) -> Result<Field, Report> {
        let timed = async |run: Option<Replay>| {
            pause().await;
            Some(Timed::of_in_steps(level, run?).await)
        };
        Ok(Field {
            challenger: timed(self.challenger).await.transpose()?,
            own: timed(self.own).await.and_then(Result::ok),
            ghosts: Ghosts::of(level, self.ghosts).await,
            friends: friends(level, folder).await,
        })
    }
}

/// A replay of this level is known by its hash, whatever its name.
pub(super) async fn friends(level: &Level, folder: &Path) -> Friends {
    let mut paths: Vec<_> = files::list(folder).unwrap_or_default().into_iter().map(|(path, _)| path).collect();
    paths.retain(|path| files::extension(path) == "replay");
    paths.sort();
    let mut friends = Vec::new();
    for path in paths {
        pause().await;
        friends.extend(friend(level, &path).await);
        if friends.len() == MOST_FRIENDS {
            break;
        }
    }
    friends
}

async fn friend(level: &Level, path: &Path) -> Option<(String, Timed)> {
    let replay = Replay::read_for(level, path, &files::read_ordinary(path).ok()?).ok();
    let run = Timed::of_in_steps(level, replay.filter(|replay| replay.level_hash() == Some(level.hash()))?).await;
    Some((path.file_stem()?.to_string_lossy().into_owned(), run.ok()?))
}
