//! With `KADO_STATUS` set, prints a line of JSON after each frame, for window tests and benchmarks.

use std::io::Write;

use bevy::ecs::entity::Entities;
use bevy::prelude::*;

use super::{Clock, Game, Step};

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("KADO_STATUS").is_some() {
        app.add_systems(Update, print_status.after(Step::Show));
    }
}

fn print_status(game: NonSend<Game>, clock: Res<Clock>, entities: &Entities, images: Res<Assets<Image>>) {
    let shell = game.0.borrow();
    let mut status = shell.status();
    status["time"] = shell.cx.time.0.into();
    status["language"] = shell.cx.words.language.code().into();
    status["jump_key"] = shell.cx.input.prompt(crate::shell::input::Action::Jump).into();
    status["focused"] = shell.cx.input.has_focus().into();
    status["work_ms"] = (clock.timing().work.as_secs_f64() * 1000.0).into();
    status["entities"] = entities.count_spawned().into();
    status["images"] = images.len().into();
    // Whoever was reading may have gone, and the game plays on.
    let _ = writeln!(std::io::stdout(), "{}", crate::base::text::json_line(&status.to_string()));
}
