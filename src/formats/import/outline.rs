//! Where a map's editor draws something, and which cells lie under it.

use std::ops::{Add, Div, Mul, Sub};
use std::rc::Rc;

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::collision::Cell;

/// A place or a size in a map's pixels. Y is down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::formats) struct Pixels {
    pub x: f64,
    pub y: f64,
}

macro_rules! on_each_axis {
    ($($trait:ident $method:ident),+) => {$(
        impl $trait for Pixels {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self { x: self.x.$method(other.x), y: self.y.$method(other.y) }
            }
        }
    )+};
}
on_each_axis!(Add add, Sub sub, Mul mul, Div div);

impl Pixels {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn half(self) -> Self {
        Self::new(self.x / 2.0, self.y / 2.0)
    }

    pub fn has_area(self) -> bool {
        self.x > 0.0 && self.y > 0.0
    }

    /// Clockwise. It is rounded, so that a right angle leaves a whole number whole.
    fn turned(self, (sine, cosine): (f64, f64)) -> Self {
        let tidy = |length: f64| (length * 4096.0).round() / 4096.0;
        Self::new(tidy(self.x * cosine - self.y * sine), tidy(self.x * sine + self.y * cosine))
    }

    /// The cell that holds this place.
    pub fn cell(self, size: Self) -> MapCell {
        let index = |along: f64| i64::from(along.floor() as i32);
        MapCell { x: index(self.x / size.x), y: index(self.y / size.y) }
    }

    /// The nearest whole number of cells.
    pub fn rounded_to(self, size: Self) -> MapCell {
        (self + size.half()).cell(size)
    }
}

/// A tile's place as the map's editor shows it. In an infinite map it may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::formats) struct MapCell {
    pub x: i64,
    pub y: i64,
}

impl MapCell {
    pub fn offset(self, cell: Cell) -> Self {
        self.moved(Self { x: cell.column.into(), y: cell.row.into() })
    }

    pub fn moved(self, by: Self) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y }
    }

    pub fn corner(self, size: Pixels) -> Pixels {
        Pixels::new(self.x as f64, self.y as f64) * size
    }

    pub fn named_in(self, finding: Finding) -> Finding {
        finding.within(|fault| phrase!("fault-at-tile", fault, x = self.x, y = self.y))
    }
}

/// A rectangle of cells, which holds both of these. It is empty if they are the wrong way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Span {
    pub first: MapCell,
    pub last: MapCell,
}

impl Span {
    pub fn of(cell: MapCell) -> Self {
        Self { first: cell, last: cell }
    }

    pub fn union(self, other: Self) -> Self {
        let first = MapCell { x: self.first.x.min(other.first.x), y: self.first.y.min(other.first.y) };
        Self { first, last: MapCell { x: self.last.x.max(other.last.x), y: self.last.y.max(other.last.y) } }
    }

    pub fn within(self, other: Self) -> Self {
        let first = MapCell { x: self.first.x.max(other.first.x), y: self.first.y.max(other.first.y) };
        Self { first, last: MapCell { x: self.last.x.min(other.last.x), y: self.last.y.min(other.last.y) } }
    }

    pub fn width_and_height(self) -> (u64, u64) {
        let length = |first: i64, last: i64| u64::try_from(last - first + 1).unwrap_or(0);
        (length(self.first.x, self.last.x), length(self.first.y, self.last.y))
    }

    pub fn area(self) -> u64 {
        let (width, height) = self.width_and_height();
        width.saturating_mul(height)
    }

    pub fn cells(self) -> impl Iterator<Item = MapCell> {
        let rows = (self.first.y..=self.last.y).take_while(move |_| self.first.x <= self.last.x);
        rows.flat_map(move |y| (self.first.x..=self.last.x).map(move |x| MapCell { x, y }))
    }
}

/// An object's anchor, about which it turns.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Anchor {
    place: Pixels,
    turn: (f64, f64),
}

impl Anchor {
    pub fn new(place: Pixels, degrees: f64) -> Self {
        Self { place, turn: degrees.to_radians().sin_cos() }
    }

    pub fn in_map(self, own: Pixels) -> Pixels {
        self.place + own.turned(self.turn)
    }

    fn in_object(self, place: Pixels) -> Pixels {
        (place - self.place).turned((-self.turn.0, self.turn.1))
    }
}

/// Measured from its anchor.
#[derive(Clone)]
pub(in crate::formats) enum Figure {
    Rectangle { centre: Pixels, half: Pixels },
    Ellipse { centre: Pixels, half: Pixels },
    Polygon(Rc<[Pixels]>),
}

impl Figure {
    fn corners(&self) -> Vec<Pixels> {
        match *self {
            Self::Rectangle { centre, half } | Self::Ellipse { centre, half } => {
                let ways = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                ways.map(|(x, y)| centre + half * Pixels::new(x, y)).into()
            }
            Self::Polygon(ref corners) => corners.to_vec(),
        }
    }

    fn holds(&self, place: Pixels) -> bool {
        match *self {
            Self::Rectangle { centre, half } => {
                let away = place - centre;
                away.x.abs() <= half.x && away.y.abs() <= half.y
            }
            Self::Ellipse { centre, half } => {
                let away = (place - centre) / half;
                away.x * away.x + away.y * away.y <= 1.0
            }
            Self::Polygon(ref corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let passes_right = |&(from, to): &(&Pixels, &Pixels)| {
                    (from.y > place.y) != (to.y > place.y)
                        && place.x < from.x + (to.x - from.x) * (place.y - from.y) / (to.y - from.y)
                };
                edges.filter(passes_right).count() % 2 == 1
            }
        }
    }
}

/// A figure on a map's grid. It covers each cell whose centre it holds.
pub(in crate::formats) struct Outline {
    anchor: Anchor,
    figure: Figure,
    cell: Pixels,
    /// Holds every cell that it covers.
    pub span: Span,
    pub middle: MapCell,
}

impl Outline {
    pub fn new(anchor: Anchor, figure: Figure, cell: Pixels) -> Self {
        let corners: Vec<_> = figure.corners().into_iter().map(|corner| anchor.in_map(corner)).collect();
        let extreme = |pick: fn(f64, f64) -> f64| {
            let further = |one: Pixels, other: Pixels| Pixels::new(pick(one.x, other.x), pick(one.y, other.y));
            corners.iter().copied().reduce(further).unwrap_or(anchor.place)
        };
        let (least, most) = (extreme(f64::min), extreme(f64::max));
        let span = Span { first: least.rounded_to(cell), last: most.rounded_to(cell).moved(MapCell { x: -1, y: -1 }) };
        Self { anchor, figure, cell, span, middle: (least + most).half().cell(cell) }
    }

    pub fn cells(&self) -> impl Iterator<Item = MapCell> {
        let centre = |cell: MapCell| cell.corner(self.cell) + self.cell.half();
        self.span.cells().filter(move |&cell| self.figure.holds(self.anchor.in_object(centre(cell))))
    }

    /// How many tests it takes to list its cells.
    pub fn cost(&self) -> u64 {
        let edges = if let Figure::Polygon(corners) = &self.figure { corners.len() } else { 1 };
        self.span.area().max(1).saturating_mul(edges as u64)
    }
}

/// The cells that a thing takes.
pub(in crate::formats) enum Cover {
    /// The first and last cells alone, which may be the same.
    Corners(Span),
    Area(Box<Outline>),
}

impl Cover {
    pub fn cells(&self) -> Box<dyn Iterator<Item = MapCell> + '_> {
        match self {
            Self::Corners(span) => Box::new([span.first, span.last].into_iter()),
            Self::Area(outline) => Box::new(outline.cells()),
        }
    }
}
