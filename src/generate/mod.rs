//! Makes levels from authored pieces, and proves them. `docs/generator.md` explains how.

mod candidate;
mod course;
mod dice;
mod joint;
mod land;
mod layout;
mod mending;
mod names;
mod patch;
mod pieces;
mod plan;
mod premise;
mod request;
mod session;
mod strain;

pub(crate) use pieces::{Library, Measure, PieceFile};
pub use request::Request;
pub use session::{Generated, Generator};

/// Makes a level that is solved, has no finding, and rates within 1 of what was asked. It takes seconds.
///
/// The same request gives the same level on any machine.
///
/// ```no_run
/// let made = kado::generate(&kado::Request::new("picnic", 3));
/// assert!(made.replay.play(&made.level)?.is_finished());
/// # Ok::<(), kado::Report>(())
/// ```
pub fn generate(request: &Request) -> Generated {
    let mut generator = Generator::new(request);
    loop {
        if let Some(generated) = generator.advance() {
            return generated;
        }
    }
}
