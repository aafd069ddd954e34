//! A level too small for its art: flat colours for the terrain, and a small picture of each thing.

use rustc_hash::FxHashMap;

use super::specimen::miniature;
use super::zoom::Zoom;
use crate::collision::{Cell, TileKind};
use crate::editor::document::Region;
use crate::level::{Glyph, Hue, ItemKind, Kind, Legend, Role, Size, Theme};
use crate::picture::{Art, Canvas, Colour, Point, Rect};

/// A pixel looks at no more than this many of its tiles each way.
const MOST_SAMPLES: usize = 4;
/// More would only hide each other.
const MOST_MINIATURES: usize = 1000;
/// Past this many tiles, a thumbnail does not look for its start and goals.
const LARGEST_SEARCH: usize = 300_000;

pub(crate) struct Chart<'a> {
    pub size: Size,
    pub glyph_at: &'a dyn Fn(Cell) -> Option<Glyph>,
    pub legend: &'a Legend,
}

#[derive(Clone, Copy)]
pub(super) enum Detail<'a> {
    /// A dot for the start and for each goal.
    Ends,
    Things(&'a Art, Theme),
}

/// Which tile gives its colour to a pixel that holds several. The later wins, so that a thin floor never vanishes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Air,
    Behind,
    Inside,
    Surface,
    Thing,
    Hazard,
}

impl Chart<'_> {
    /// All of it, in the middle of an area. Returns the part that it covers.
    pub fn thumbnail(&self, canvas: &mut Canvas, room: Rect) -> Rect {
        let zoom = Zoom::fitting(self.size, room).min(Zoom::HALF);
        let whole = zoom.area_of(Region::whole(self.size));
        let area = Rect::around(room.centre(), whole.width, whole.height);
        canvas.clipped(area, |canvas| self.paint(canvas, area, area.corner(), zoom, Detail::Ends));
        area
    }

    /// The part that is `shown`, with the level's top left at `origin`.
    pub(super) fn paint(&self, canvas: &mut Canvas, shown: Rect, origin: Point, zoom: Zoom, detail: Detail<'_>) {
        canvas.shade(shown, |point| {
            let (first, next) = (zoom.cell_at(point - origin), zoom.cell_at(point.offset(1, 1) - origin));
            let spread = |from: i32, to: i32| {
                let count = (to - from).max(1) as usize;
                (from..from + count as i32).step_by(count.div_ceil(MOST_SAMPLES))
            };
            let cells = spread(first.row, next.row)
                .flat_map(|row| spread(first.column, next.column).map(move |column| Cell::new(column, row)));
            cells.map(|cell| self.look_of(cell)).max_by_key(|&(weight, _)| weight).map_or(Colour::NIGHT, |look| look.1)
        });
        let corners = [shown.corner(), Point::new(shown.right(), shown.bottom())].map(|at| zoom.cell_at(at - origin));
        let cells = Region::between(corners[0], corners[1]).within(self.size).into_iter().flat_map(Region::cells);
        let glyphs = cells.filter_map(|cell| Some((cell, (self.glyph_at)(cell)?)));
        let area_of = |cell| zoom.area_of(Region::of_cell(cell)).moved(origin.x, origin.y);
        match detail {
            Detail::Ends if usize::from(self.size.width) * usize::from(self.size.height) > LARGEST_SEARCH => {}
            Detail::Ends => {
                for (cell, _) in glyphs.filter(|(_, glyph)| matches!(glyph.kind(), Kind::Start | Kind::Goal)) {
                    let dot = Rect::around(area_of(cell).foot().offset(0, -2), 3, 3);
                    canvas.fill(dot.grown(1), Colour::INK);
                    canvas.fill(dot, self.look_of(cell).1);
                }
            }
            Detail::Things(art, theme) => {
                let mut things: Vec<_> =
                    glyphs.filter_map(|(cell, glyph)| Some((side_of(glyph.kind(), zoom)?, cell, glyph))).collect();
                // The largest go in front, and are the last to be left out.
                things.sort_by_key(|&(side, ..)| side);
                let mut pictures = FxHashMap::default();
                for &(side, cell, glyph) in &things[things.len().saturating_sub(MOST_MINIATURES)..] {
                    let make = || miniature(&self.legend.thing(glyph), self.legend, art, theme, side);
                    let picture: &Canvas = pictures.entry(glyph).or_insert_with(make);
                    let (whole, foot) = (picture.area(), area_of(cell).foot());
                    canvas.paste(picture, whole, whole.at(foot.offset(-whole.width / 2, 1 - whole.height)));
                }
            }
        }
    }

    fn look_of(&self, cell: Cell) -> (Weight, Colour) {
        use TileKind::{OneWay, Solid, SpikesDown, SpikesLeft, SpikesRight, SpikesUp};
        let Some(glyph) = (self.glyph_at)(cell) else {
            return (Weight::Air, Colour::NIGHT);
        };
        let is_covered = || {
            let covers = |above: Glyph| above.role().tile().is_some_and(|tile| tile == Solid || tile.slope().is_some());
            (self.glyph_at)(cell.offset(0, -1)).is_none_or(covers)
        };
        let hue = || colour_of(self.legend.hue(&self.legend.thing(glyph)));
        match (glyph.kind(), glyph.role()) {
            (_, Role::Empty | Role::Prompt(_) | Role::Room) => (Weight::Air, Colour::NIGHT),
            (_, Role::BackWall) => (Weight::Air, Colour::DUSK),
            (_, Role::Tile(Solid)) if is_covered() => (Weight::Inside, Colour::SLATE),
            (_, Role::Tile(SpikesUp | SpikesDown | SpikesLeft | SpikesRight))
            | (Kind::Saw | Kind::Crusher | Kind::Chaser, _) => (Weight::Hazard, Colour::RED),
            (_, Role::Tile(OneWay) | Role::Block) | (Kind::Cracked, _) => (Weight::Surface, Colour::TAN),
            (_, Role::Tile(_)) => (Weight::Surface, Colour::LILAC),
            (Kind::Water, _) => (Weight::Behind, Colour::hex(0x1f3f73)),
            (_, Role::Medium) => (Weight::Behind, Colour::hex(0x14383a)),
            (_, Role::Track | Role::Area) => (Weight::Behind, Colour::VIOLET),
            (_, Role::Surface) => (Weight::Surface, Colour::ICE),
            (_, Role::MovingWall) => (Weight::Thing, Colour::SKY),
            (Kind::Door | Kind::Gate | Kind::Key | Kind::Switch | Kind::Warp, _) => (Weight::Thing, hue()),
            (_, Role::Barrier) => (Weight::Surface, Colour::PINK),
            (_, Role::Start) => (Weight::Thing, Colour::WHITE),
            (_, Role::Enemy | Role::Boss) => (Weight::Thing, Colour::PINK),
            (_, Role::Item(_)) => (Weight::Behind, Colour::GOLD),
            (Kind::Goal | Kind::Checkpoint, _) => (Weight::Thing, Colour::GREEN),
            (_, Role::Fixture | Role::Ball) => (Weight::Thing, Colour::ICE),
        }
    }
}

/// How large a thing's picture is. The further the view, the fewer kinds have one.
fn side_of(kind: Kind, zoom: Zoom) -> Option<i32> {
    let has_room = |side: i32, tiles: i32| zoom.of_tiles(tiles) >= side;
    match (kind, kind.role()) {
        (Kind::Start | Kind::Goal, _) | (_, Role::Boss) => Some(10),
        (Kind::Key | Kind::Gem | Kind::Switch | Kind::Warp | Kind::Gift | Kind::Checkpoint, _) => Some(8),
        (_, Role::Item(ItemKind::Coin) | Role::Prompt(_) | Role::Room) => None,
        (_, role) => Some(7).filter(|&side| role.stands_alone() && has_room(side, 8)),
    }
}

fn colour_of(hue: Hue) -> Colour {
    match hue {
        Hue::Gold => Colour::GOLD,
        Hue::Red => Colour::ORANGE,
        Hue::Blue => Colour::SKY,
        Hue::Green => Colour::GREEN,
        Hue::Purple => Colour::hex(0xb83d8e),
    }
}
