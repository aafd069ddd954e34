//! How each happening is heard and felt.

use crate::base::time::Ticks;
use crate::level::ItemKind;
use crate::shell::input::Rumble;
use crate::sim::{Feedback, Happened, Sparks};
use crate::sound::Effect;

pub(crate) struct Cue {
    pub effect: Effect,
    /// How long the picture holds still.
    pub freeze: Ticks,
    pub rumble: Rumble,
}

pub(crate) fn cue_for(what: Happened) -> Option<Cue> {
    let (effect, freeze, rumble) = match what {
        Happened::ShotEnded => return None,
        Happened::Jumped => (Effect::Jump, 0, Rumble::None),
        Happened::WallJumped => (Effect::WallJump, 0, Rumble::None),
        Happened::Landed => (Effect::Land, 0, Rumble::None),
        Happened::Dashed => (Effect::Dash, 0, Rumble::Tap),
        Happened::Spun => (Effect::Spin, 0, Rumble::None),
        Happened::Bounced => (Effect::Bounce, 3, Rumble::Knock),
        Happened::Chained(before) => {
            const CHAIN: [&str; 4] = ["chain-1", "chain-2", "chain-3", "chain-4"];
            (Effect::Named(CHAIN[usize::from(before).clamp(1, CHAIN.len()) - 1]), 2, Rumble::Knock)
        }
        Happened::Leapt => (Effect::Named("leap"), 0, Rumble::Tap),
        Happened::Warped => (Effect::Named("warp"), 0, Rumble::Tap),
        Happened::Feedback(&Feedback { sound, sparks }) => match sparks {
            Sparks::Blast => (Effect::Named(sound), 4, Rumble::Quake),
            Sparks::Quake => (Effect::Named(sound), 0, Rumble::Blow),
            Sparks::Confetti => (Effect::Named(sound), 8, Rumble::Blow),
            Sparks::Hit => (Effect::Named(sound), 2, Rumble::Knock),
            _ => (Effect::Named(sound), 0, Rumble::None),
        },
        Happened::Sprang => (Effect::Spring, 0, Rumble::Knock),
        Happened::Took(ItemKind::Coin) => (Effect::Coin, 0, Rumble::None),
        Happened::Took(ItemKind::Gem) => (Effect::Gem, 6, Rumble::Knock),
        Happened::Took(ItemKind::Heart) => (Effect::Heart, 0, Rumble::None),
        Happened::Took(ItemKind::Key) => (Effect::Key, 0, Rumble::None),
        Happened::Defeated(kind) if kind.is_boss() => (Effect::BossDown, 24, Rumble::Quake),
        Happened::Defeated(_) => (Effect::Defeat, 3, Rumble::Knock),
        Happened::BossHit => (Effect::BossHit, 8, Rumble::Blow),
        Happened::Clanged => (Effect::Clang, 2, Rumble::Tap),
        Happened::Hurt => (Effect::Hurt, 5, Rumble::Blow),
        Happened::Died => (Effect::Death, 5, Rumble::Quake),
        Happened::Respawned => (Effect::Respawn, 0, Rumble::None),
        Happened::Checkpoint => (Effect::Checkpoint, 0, Rumble::Tap),
        Happened::Finished => (Effect::Goal, 0, Rumble::Knock),
        Happened::DoorOpened => (Effect::Door, 0, Rumble::Tap),
        Happened::Crumbled => (Effect::Crumble, 0, Rumble::None),
        Happened::Broke => (Effect::Break, 2, Rumble::Knock),
        Happened::Warned => (Effect::Warn, 0, Rumble::None),
        Happened::Fired => (Effect::Shoot, 0, Rumble::None),
        Happened::Thudded => (Effect::Thud, 0, Rumble::Knock),
    };
    Some(Cue { effect, freeze: Ticks(freeze), rumble })
}
