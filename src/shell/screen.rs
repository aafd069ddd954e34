//! What a screen is: something that takes a tick's input and draws a frame.

use std::path::{Path, PathBuf};

use crate::level::Draft;
use crate::pack::Assets;
use crate::picture::{Art, Canvas, Draw, Rect, SCREEN, Scene};
use crate::platform::tasks::{Task, Urgency};
use crate::shell::arrival::Arrival;
use crate::shell::context::Context;
use crate::sound::Music;

/// Where to go after a tick. Screens lie on a stack, and only the top one is updated.
pub(crate) enum Go {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Closes this dialog, and shows a card or a refusal over the screen below, or in its place if it gives way.
    Present(Box<dyn Screen>),
    /// Pushes the first screen of another set.
    Open(Destination),
    /// The wipe stays shut until this, which is asked in each tick, says where to go.
    Await(Awaited),
    /// To the screen below, or out of the game.
    Back,
    Quit,
}

pub(crate) type Awaited = Box<dyn FnMut(&mut Context) -> Option<Go>>;

/// A set of screens that the others know only by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// The player's own levels.
    Editor,
    /// A level that has no file yet. Saving it adds it to the player's own.
    EditDraft(Box<Draft>),
    /// A level's file, or a pack's folder.
    Edit(PathBuf),
    /// A pack's folder.
    Play(PathBuf),
    Lab,
    /// The card of something that was pasted or dropped.
    Card(Arrival),
}

/// Makes the first screen of a set.
pub(crate) type Opener = fn(Destination, &mut Context) -> Box<dyn Screen>;

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// For a screen that takes longer than a frame to make. The work is done behind the wipe.
    pub fn after<Outcome: Send + 'static>(
        work: impl AsyncFnOnce() -> Outcome + Send + 'static,
        then: impl FnOnce(Outcome, &mut Context) -> Self + 'static,
    ) -> Self {
        let (mut task, mut then) = (Task::start(Urgency::Awaited, async move |_| work().await), Some(then));
        Self::Await(Box::new(move |cx| task.take().and_then(|outcome| Some(then.take()?(outcome, cx)))))
    }
}

pub(crate) struct Frame<'a> {
    /// Starts transparent, and lies in front of the scene.
    pub canvas: Canvas,
    /// A level for the GPU to draw. Its view is the size of [`SCREEN`].
    pub scene: Option<(Scene<'a>, &'a Art)>,
    /// A dialog will be drawn over this screen, which should leave out its own menus.
    pub is_covered: bool,
}

impl Frame<'_> {
    /// All of it as the window shows it, painted without a GPU.
    pub fn painted(&self) -> Canvas {
        let area = self.canvas.area();
        let mut picture = Canvas::new(area.width, area.height);
        picture.clear(Draw::BLANK);
        self.scene.iter().for_each(|(scene, art)| scene.paint(art, &mut picture, area.corner()));
        picture.paste(&self.canvas, area, area);
        picture
    }
}

pub(crate) trait Screen {
    fn update(&mut self, cx: &mut Context) -> Go;

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>);

    /// Its name under `screen`, and whatever else a test of the real window needs to know.
    fn status(&self) -> serde_json::Value;

    /// A pack's art, tunes and words. A screen without any has those of the one below.
    fn assets(&self) -> Option<&Assets> {
        None
    }

    /// Nothing is silence. A dialog is not asked.
    fn music(&self) -> Option<Music> {
        None
    }

    fn area(&self) -> Rect {
        SCREEN
    }

    /// A dialog is drawn over the screen below, and comes and goes without a wipe.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Text is being typed, so the system's input method is switched on.
    fn takes_text(&self) -> bool {
        false
    }

    /// It has a use of its own for pasted text.
    fn takes_paste(&self) -> bool {
        self.takes_text()
    }

    /// It has a use of its own for this dropped file.
    fn takes_drop(&self, _path: &Path) -> bool {
        false
    }

    /// The card of the next thing that is pasted or dropped takes its place, and does not lie on it.
    fn gives_way(&self) -> bool {
        false
    }

    /// The screen above has gone. A screen that is pushed in answer follows within the same wipe.
    fn uncovered(&mut self, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// The window is asked to close. To refuse is to become the top screen, and to ask the player.
    fn may_close(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// The last call, however the screen ends.
    fn leave(&mut self, _cx: &mut Context) {}
}
