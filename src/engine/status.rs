//! With `KADO_STATUS` set, prints a line of JSON after each frame, for window tests and benchmarks.
//!
//! With `KADO_STEP` also set to a file's name, each frame is painted there without the GPU, and stays
//! on the screen until a line comes on standard input.

use std::io::Write;
use std::path::PathBuf;

use bevy::ecs::entity::Entities;
use bevy::prelude::*;

use super::audio::Audio;
use super::{Clock, Game, Step};
use crate::picture::{Colour, Draw};

#[derive(Resource)]
struct Stepping(PathBuf);

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("KADO_STATUS").is_some() {
        app.add_systems(Update, print_status.after(Step::Show));
        if let Some(file) = std::env::var_os("KADO_STEP") {
            app.insert_resource(Stepping(file.into())).add_systems(First, || _ = std::io::stdin().lines().next());
        }
    }
}

fn print_status(
    (game, audio): (NonSend<Game>, NonSend<Audio>),
    clock: Res<Clock>,
    entities: &Entities,
    images: Res<Assets<Image>>,
    stepping: Option<Res<Stepping>>,
) {
    let shell = game.0.borrow();
    let mut status = shell.status();
    status["time"] = shell.cx.time.0.into();
    status["language"] = shell.cx.words.language.code().into();
    status["jump_key"] = shell.cx.input.prompt(crate::shell::input::Action::Jump).into();
    status["focused"] = shell.cx.input.has_focus().into();
    status["work_ms"] = (clock.timing().work.as_secs_f64() * 1000.0).into();
    status["entities"] = entities.count_spawned().into();
    status["images"] = images.len().into();
    status["sound"] = audio.status();
    status["lag"] = shell.cx.lag.map(|lag| lag.part_of(100)).into();
    if let Some(stepping) = stepping {
        let frame = shell.draw();
        let list = frame.scene.iter().flat_map(|(scene, _)| scene.draw_list());
        let faded = list.filter_map(|draw| match draw {
            Draw::Sprite(sprite) if sprite.opacity.of(sprite.silhouette.unwrap_or(Colour::WHITE)).alpha() < u8::MAX => {
                Some(format!("{:?}", sprite.sheet))
            }
            _ => None,
        });
        status["faded"] = faded.collect();
        status["painted"] = frame.painted().to_png().and_then(|png| std::fs::write(&stepping.0, png)).is_ok().into();
    }
    // Whoever was reading may have gone, and the game plays on.
    let _ = writeln!(std::io::stdout(), "{}", crate::base::text::json_line(&status.to_string()));
}
