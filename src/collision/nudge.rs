//! Corner correction: a move that only clips a corner is steered round it.

use super::{Aabb, Footing, Moved, Terrain, Tiles, Units, Vector};

impl<T: Tiles> Terrain<'_, T> {
    /// Finishes a blocked move along one axis, after the shortest sidestep that clears the way.
    ///
    /// `sidesteps` are one pixel long, and the earlier one wins a tie.
    pub(crate) fn round_corner(&self, hitbox: Aabb, rest: Vector, sidesteps: &[Vector], reach: Units) -> Option<Moved> {
        let clear = |moved: Moved| (!moved.blocked_x && !moved.blocked_y).then_some(moved);
        (1..=reach.pixel())
            .flat_map(|pixels| sidesteps.iter().map(move |&sidestep| sidestep * pixels))
            .filter_map(|sidestep| clear(self.slide(hitbox, sidestep, Footing::Free)))
            .find_map(|aside| clear(self.slide(aside.hitbox, rest, Footing::Free)))
    }
}
