//! Collision detection and response, as pure functions on integers.
//!
//! The layers build on each other: [`Units`] and [`Vector`] measure, [`Aabb`], [`Circle`] and
//! [`RotatedBox`] test one pair, [`TileGrid`] holds the map, [`Terrain::slide`] moves a box through
//! it, and [`BroadPhase`] finds the pairs worth testing. Y points down.

mod broad_phase;
mod mover;
mod nudge;
mod rotated;
mod shapes;
mod short_move;
#[cfg(test)]
mod tests;
mod tiles;
mod units;
mod watched;

pub use broad_phase::{BodyId, BroadPhase};
pub use mover::{Footing, Moved, Terrain, cell_corners};
pub use rotated::{RotatedBox, Shadow};
pub use shapes::{Aabb, Circle};
pub(crate) use tiles::{Slope, TileSet};
pub use tiles::{TileGrid, TileKind, Tiles};
pub use units::{Cell, Side, Units, Vector};
pub(crate) use watched::{Sample, Watched};
