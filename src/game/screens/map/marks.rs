//! A level's mark on the map, and the tag under it: what it still hides, or the gems that open it.

use crate::game::pack::Pack;
use crate::game::screens::tallies;
use crate::pack::Access;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Sheet, Sprite, Style};

/// Its first row has a cell for each of [`tallies::Hidden`], and its second a level and a boss with nothing left to find.
const SHEET: Sheet = Sheet::Sprites("map-marks");
const MARK_STEP: i32 = 6;

pub(super) fn draw(pack: &Pack, index: usize, canvas: &mut Canvas, at: Point) {
    let (entry, art, corner) = (&pack.entries()[index], &pack.assets().art, at.offset(-4, -4));
    let (is_boss, hidden) = (entry.level.has_boss, tallies::still_hidden(pack, index));
    if pack.access(index) != Access::Open {
        canvas.icon(corner, Icon::LockedNode);
        draw_price(entry.needs.gems, canvas, at.offset(0, 5));
    } else if !pack.record(index).is_cleared() {
        canvas.icon(corner, if is_boss { Icon::OpenBoss } else { Icon::OpenNode });
    } else if hidden.is_empty() {
        canvas.sprite(art, Sprite::cell(SHEET, 8, 1, is_boss.into()).at(corner));
    } else {
        canvas.icon(corner, if is_boss { Icon::ClearedBoss } else { Icon::ClearedNode });
        let tag = Rect::around(at.offset(0, 8), hidden.len() as i32 * MARK_STEP + 1, 7);
        canvas.fill(tag, Colour::INK);
        for (place, mark) in (0..).zip(hidden) {
            canvas.sprite(art, Sprite::cell(SHEET, 8, 0, mark as i32).at(tag.corner().offset(place * MARK_STEP, 0)));
        }
    }
}

fn draw_price(gems: u32, canvas: &mut Canvas, top: Point) {
    if gems > 0 {
        let text = gems.to_string();
        let width = 10 + Font::Small.width(&text);
        let tag = Rect::new(top.x - width / 2, top.y, width, 9);
        canvas.fill(tag, Colour::INK);
        canvas.icon(tag.corner().offset(0, 1), Icon::Gem);
        canvas.text(tag.corner().offset(9, -1), &text, Style::small(Colour::LIME));
    }
}
