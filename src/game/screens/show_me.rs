//! *Show me*: a ghost takes the easiest way from the hero to the next checkpoint.

use std::time::Duration;

use crate::picture::{Canvas, Colour, Font, Rect, SCREEN, Style};
use crate::platform::tasks::{Task, Urgency};
use crate::playtest::show_me;
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::play::demonstration::Demonstration;
use crate::shell::play::run::Run;
use crate::shell::ui;
use crate::sim::{Assists, Buttons, Sim};

/// After this long, any way is better than waiting for the easiest.
const PATIENCE: Duration = Duration::from_secs(15);
const PANEL_WIDTH: i32 = 220;

pub(super) enum ShowMe {
    Looking(Task<Option<Vec<Buttons>>>),
    Showing(Box<Demonstration>),
    NoWay,
}

impl ShowMe {
    pub fn new(run: &Run) -> Self {
        let (level, now) = (run.sim().level().clone(), run.sim().save());
        Self::Looking(Task::start(Urgency::Awaited, async move |pace| {
            let (mut goes_on, mut sim) = (pace.patience(PATIENCE), Sim::new(&level));
            sim.restore(&now);
            sim.set_assists(Assists::default());
            show_me(&level, &sim.save(), &mut goes_on).await
        }))
    }

    /// Returns false when the player wants to go on. The run stands still, and is assisted once a way shows.
    pub fn update(&mut self, run: &mut Run, cx: &mut Context) -> bool {
        let is_dismissed = cx.input.commands().contains(&Command::Back) || cx.input.wants_pause();
        match self {
            Self::Showing(demonstration) => return demonstration.update(cx),
            Self::NoWay => return !cx.input.pressed_anything(),
            Self::Looking(_) if is_dismissed => return false,
            Self::Looking(task) => match task.take() {
                None => {}
                Some(None) => *self = Self::NoWay,
                Some(Some(way)) => {
                    run.mark_assisted();
                    let shown = Demonstration::new(run.sim().level(), run.art().clone(), run.sim().save(), way);
                    *self = Self::Showing(Box::new(shown));
                }
            },
        }
        true
    }

    /// What lies over the player's own run while there is nothing to show.
    pub fn draw_message(&self, cx: &Context, canvas: &mut Canvas) {
        let text = cx.words.say(if matches!(self, Self::NoWay) { "show-no-way" } else { "show-looking" });
        let lines = Font::Small.wrap(&text, PANEL_WIDTH).len() as i32;
        let room = ui::dialog(canvas, &cx.words.say("pause-show-me"), PANEL_WIDTH, lines * Font::LINE_HEIGHT + 6);
        canvas.paragraph(room.corner(), PANEL_WIDTH, &text, Style::small(Colour::MIST));
        if matches!(self, Self::Looking(_)) {
            let swept = (cx.time.0 * 3) as i32 % (PANEL_WIDTH + 40) - 40;
            canvas.fill(Rect::new(room.x + swept, room.bottom() - 2, 40, 2).within(room), Colour::GOLD);
        }
        let back = (cx.input.menu_prompt(Command::Back), cx.words.say("hint-back"));
        ui::hints(canvas, SCREEN.corner().offset(SCREEN.width - 4, SCREEN.height - 14), &[back]);
    }
}
