//! What a card stands for, and how that is played, kept and edited.

use std::path::PathBuf;

use crate::base::finding::Report;
use crate::formats::Format;
use crate::formats::share::self_contained;
use crate::game::pack::{Home, KEPT_LEVELS, Pack};
use crate::game::screens::once_open::once_open;
use crate::game::screens::trial::{Trial, replays_folder};
use crate::game::screens::{Play, Watch, journey};
use crate::level::{Draft, Level};
use crate::pack::{Access, Assets, copy_into, keep_file, keep_level};
use crate::platform::files;
use crate::replay::{Replay, Timed};
use crate::shell::context::Context;
use crate::shell::packs;
use crate::shell::screen::{Destination, Go};
use crate::shell::title::title;

pub(super) enum Gift {
    Level(Box<Given>),
    Pack(Home, Pack),
}

pub(super) struct Given {
    pub level: Level,
    pub assets: Assets,
    /// Its file, which also names a level that has no name. For a code it is only such a name.
    pub file: PathBuf,
    /// Nothing, for a map inside a pack.
    pub draft: Option<Draft>,
    pub run: Option<Timed>,
    pub origin: Origin,
}

pub(super) enum Origin {
    /// The level came, and the run is its author's.
    Code,
    File,
    /// The run came, and its level was found beside it or in it.
    Replay,
    /// The same, but the level is in one of the player's packs, or else in the campaign.
    ReplayIn {
        home: Option<Home>,
        /// The text to keep. Of a long run that is every leg, as each is a ghost for its own level.
        whole: String,
    },
}

impl Given {
    pub fn title(&self, cx: &Context) -> String {
        title(Some(self.level.header()), &self.file, cx.words.language, &self.assets.words)
    }

    fn keep(&self, cx: &Context) -> Result<&'static str, Report> {
        let run = self.run.as_ref().map(|run| &run.replay);
        if let Origin::ReplayIn { whole, .. } = &self.origin {
            keep_file(&replays_folder(cx), &self.title(cx), "replay", whole.as_bytes())?;
            return Ok("card-kept-replay");
        }
        let text = self.draft.as_ref().map(|draft| self_contained(draft).to_text()).unwrap_or_default();
        keep_level(&packs::folder(cx).join(KEPT_LEVELS), &self.title(cx), &text, run).map(|_| "card-kept-level")
    }
}

impl Gift {
    pub fn heading(&self) -> &'static str {
        match self {
            Self::Pack(..) => "card-of-pack",
            Self::Level(_) if self.is_challenge() => "card-of-replay",
            Self::Level(_) => "card-of-level",
        }
    }

    pub fn is_challenge(&self) -> bool {
        matches!(self, Self::Level(given) if matches!(given.origin, Origin::Replay | Origin::ReplayIn { .. }))
    }

    pub fn run(&self) -> Option<&Replay> {
        if let Self::Level(given) = self { Some(&given.run.as_ref()?.replay) } else { None }
    }

    pub fn can_be_edited(&self) -> bool {
        !matches!(self, Self::Level(given) if given.draft.is_none())
    }

    pub fn play(&self, cx: &mut Context) -> Go {
        let Given { level, assets, file, origin, .. } = match self {
            Self::Pack(_, pack) => return Go::Push(journey::front(pack.clone())),
            Self::Level(given) => &**given,
        };
        let (level, assets, run) = (level.clone(), assets.clone(), self.run().cloned());
        let home = match origin {
            Origin::Code | Origin::File => return Go::push(Play::of_card(file, &level, assets, run, cx)),
            Origin::Replay => return Trial::enter_level(level, assets, run, cx),
            Origin::ReplayIn { home, .. } => home.clone(),
        };
        once_open(home, move |pack, cx| {
            let hash = level.hash().to_string();
            match pack.entries().iter().position(|entry| entry.level.hash == hash) {
                // A race must not clear a level that is still locked.
                Some(index) if pack.access(index) == Access::Open => Trial::enter(&pack, index, run, cx),
                _ => Trial::enter_level(level, assets, run, cx),
            }
        })
    }

    pub fn watch(&self) -> Result<Go, Report> {
        match (self, self.run()) {
            (Self::Level(given), Some(run)) => Ok(Go::push(Watch::new(&given.level, run, given.assets.clone())?)),
            _ => Ok(Go::Stay),
        }
    }

    /// Returns the message that says where it went. A pack is played from there from now on, with what was won so far.
    pub fn keep(&mut self, cx: &mut Context) -> Result<&'static str, Report> {
        let (home, pack) = match self {
            Self::Level(given) => return given.keep(cx),
            Self::Pack(home, pack) => (home, pack),
        };
        let (folder, title) = (packs::folder(cx), home.title(cx));
        let kept = match &*home {
            Home::Path(path) if files::resolved(path).parent() == Some(&files::resolved(&folder)) => path.clone(),
            Home::Path(zip) if files::extension(zip) == "zip" => {
                keep_file(&folder, &title, "zip", &files::read_ordinary(zip)?)?
            }
            _ => copy_into(&folder, &title, pack.source())?,
        };
        let kept = Home::Path(kept);
        let copy = kept.open(cx)?;
        copy.inherit(pack, cx);
        (*home, *pack) = (kept, copy);
        Ok("card-kept-pack")
    }

    /// A level's own file is edited where it is. Anything else becomes a copy.
    pub fn edit(&self, cx: &mut Context) -> Result<Go, Report> {
        let given = match self {
            Self::Pack(home, _) => return Ok(Go::Open(Destination::Edit(home.to_edit(cx)?))),
            Self::Level(given) => given,
        };
        Ok(match (&given.origin, &given.draft) {
            (Origin::File | Origin::Replay, _)
                if Format::of(&given.file) == Some(Format::Text) && !files::is_lent(&given.file) =>
            {
                Go::Open(Destination::Edit(given.file.clone()))
            }
            (_, Some(draft)) => Go::Open(Destination::EditDraft(Box::new(self_contained(draft)))),
            (_, None) => Go::Stay,
        })
    }
}
