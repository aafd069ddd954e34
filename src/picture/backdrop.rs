//! The sky, and three layers that slide past more slowly than the level.

use super::{Depth, Rect, Sheet, Sprite};
use crate::level::Theme;

/// How far the nearest layer sinks as the view climbs.
const MOST_SINKING: i32 = 40;

pub(super) fn backdrop(theme: Theme, view: Rect, level: Rect) -> Vec<Sprite> {
    // A view taller than the sky continues its topmost colour.
    let above = Sprite { place: view, ..Sprite::new(Sheet::Sky(theme), Rect::new(0, 0, 1, 1)) };
    let sky = Sprite::whole(Sheet::Sky(theme));
    let mut sprites: Vec<_> = (view.height > sky.place.height).then_some(above).into_iter().collect();
    let climbed = (level.bottom() - view.bottom()).max(0);
    let layers = [(Sheet::Sky(theme), 0), (Sheet::Far(theme), 1), (Sheet::Mid(theme), 2), (Sheet::Near(theme), 4)];
    for (sheet, eighths) in layers {
        let layer = Sprite::whole(sheet);
        let sunk = (climbed * eighths / 32).min(MOST_SINKING * eighths / 4);
        let first = view.x - (view.x * eighths).div_euclid(8).rem_euclid(layer.place.width);
        let lefts = (first..view.right()).step_by(layer.place.width.max(1) as usize);
        sprites.extend(lefts.enumerate().map(|(copy, left)| {
            // Only the sky is not drawn to repeat. Mirrored, it joins itself in a view wider than the screen.
            let mirrored = eighths == 0 && copy % 2 == 1;
            Sprite { mirrored, ..layer.moved(left, view.bottom() - layer.place.height + sunk) }
        }));
    }
    sprites.into_iter().map(|sprite| sprite.at_depth(Depth::Backdrop)).collect()
}
