//! What each object of a map stands for, and the cells that it covers.

use std::rc::Rc;

use super::Gid;
use super::legend::CHARACTER;
use super::linked::Linked;
use super::map::{Content, Map, Patch};
use super::object::{Object, Shape};
use super::property::Property;
use super::template::{Template, Templates};
use super::tileset::{Tile, Tilesets};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::flat::Piece;
use crate::formats::import::node::MAX_CELLS;
use crate::formats::import::outline::{Anchor, Cover, Figure, MapCell, Outline, Pixels, Span};
use crate::formats::import::source::{Offset, Source};
use crate::level::{Kind, PropertyType, Role, Thing};

/// Of all objects together. A template's count again for each of its objects.
const MAX_PROPERTIES: usize = 400_000;

/// Something that is painted on the grid, in the order of the layers.
pub(super) enum Stroke<'a> {
    Tiles(&'a Patch),
    Thing { offset: Offset, piece: Piece, cover: Cover, has_own_tile: bool },
}

/// A finding about an object, kept until it is known whether the map was made for another game.
pub(super) struct Remark {
    offset: Offset,
    finding: Finding,
    /// In such a map it is still worth a warning.
    is_for_any_map: bool,
}

impl Remark {
    pub fn tell(self, is_foreign: bool, source: &Source<'_>, report: &mut Report) {
        let severity = if is_foreign { Severity::Warning } else { self.finding.severity };
        if self.is_for_any_map || !is_foreign {
            report.add_with(severity, || source.at(self.offset, Finding { severity, ..self.finding }));
        }
    }
}

pub(super) fn strokes_of<'a>(
    map: &'a Map,
    tilesets: &Tilesets,
    linked: &mut Linked<'_>,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<(Vec<Stroke<'a>>, Vec<Remark>), Finding> {
    let (mut strokes, mut remarks, mut templates) = (Vec::new(), Vec::new(), Templates::default());
    let (no_template, mut cells, mut properties) = (Rc::default(), 0, 0);
    for content in &map.contents {
        let own = match content {
            Content::Tiles(patch) => {
                strokes.push(Stroke::Tiles(patch));
                continue;
            }
            Content::Object(object) => object,
        };
        let template = match &own.template {
            Some(file) => templates.get(file, own.offset, linked, source, report)?,
            None => Rc::clone(&no_template),
        };
        let mut instance = Instance::new(own, &template, tilesets, map, &mut remarks);
        properties += instance.properties().count();
        if properties > MAX_PROPERTIES {
            return Err(
                source.at(own.offset, Finding::error(phrase!("fault-object-properties", most = MAX_PROPERTIES)))
            );
        }
        let Some(piece) = instance.piece() else { continue };
        let cover = instance.cover(piece.thing.kind(), &mut cells).map_err(|limit| source.at(own.offset, limit))?;
        let has_own_tile = instance.tile.is_some_and(Tile::is_own);
        strokes.push(Stroke::Thing { offset: own.offset, piece, cover, has_own_tile });
    }
    Ok((strokes, remarks))
}

/// An object, with what its template and its tile give it.
struct Instance<'a> {
    own: &'a Object,
    base: &'a Object,
    map: &'a Map,
    gid: Option<Gid>,
    tile: Option<Tile<'a>>,
    shape: Shape,
    degrees: f64,
    size: Pixels,
    remarks: &'a mut Vec<Remark>,
}

impl<'a> Instance<'a> {
    fn new(
        own: &'a Object,
        template: &'a Template,
        tilesets: &'a Tilesets,
        map: &'a Map,
        remarks: &'a mut Vec<Remark>,
    ) -> Self {
        let base = &template.object;
        let (gid, tilesets) = if own.tile.is_some() { (own.tile, tilesets) } else { (base.tile, &template.tilesets) };
        let tile = gid.and_then(|gid| tilesets.find(gid));
        let mut size = own.size.filter(|size| size.has_area()).or(base.size).or(own.size).unwrap_or_default();
        if gid.is_some() {
            let whole = tile.and_then(Tile::size).unwrap_or(map.cell);
            size =
                Pixels::new(if size.x == 0.0 { whole.x } else { size.x }, if size.y == 0.0 { whole.y } else { size.y });
        }
        let shape = own.shape.as_ref().or(base.shape.as_ref()).cloned().unwrap_or_default();
        Self { own, base, map, gid, tile, shape, degrees: own.degrees.or(base.degrees).unwrap_or(0.0), size, remarks }
    }

    fn properties(&self) -> impl Iterator<Item = &'a Property> + use<'a> {
        self.base.properties.iter().chain(&self.own.properties)
    }

    fn anchor(&self) -> Anchor {
        Anchor::new(self.own.place, self.degrees)
    }

    /// The cell under the middle of what Tiled draws.
    fn middle(&self) -> MapCell {
        let middle = match (self.gid, &self.shape) {
            (Some(gid), _) => {
                let alignment = self.tile.map_or(Pixels::new(0.0, 1.0), |tile| tile.set.alignment);
                let stretch = self.size / self.tile.and_then(Tile::size).unwrap_or(self.size);
                let shift = self.tile.map_or(Pixels::default(), |tile| tile.set.shift) * stretch;
                let swap = if gid.swaps_axes() { (self.size.y - self.size.x) / 2.0 } else { 0.0 };
                self.size.half() - self.size * alignment + shift + Pixels::new(swap, swap)
            }
            (None, Shape::Point) => Pixels::default(),
            (None, _) => self.size.half(),
        };
        self.anchor().in_map(middle).cell(self.map.cell)
    }

    fn remark(&mut self, finding: Finding, is_for_any_map: bool) {
        let finding = self.middle().named_in(finding);
        self.remarks.push(Remark { offset: self.own.offset, finding, is_for_any_map });
    }

    /// Its class decides, and without one its tile's.
    fn bare_thing(&mut self) -> Option<Thing> {
        let class = self.own.class.as_deref().or(self.base.class.as_deref());
        let pictured = self.tile.and_then(Tile::thing);
        let thing = match (class.map(Kind::find), pictured) {
            (Some(Ok(kind)), Some(thing)) if kind != thing.kind() => {
                let message = phrase!("fault-other-picture", kind = kind.name(), pictured = thing.kind().name());
                self.remark(Finding::warning(message), false);
                return Some(Thing::new(kind));
            }
            (Some(Ok(kind)), None) => return Some(Thing::new(kind)),
            (_, Some(thing)) => thing,
            (found, None) => {
                self.leave_out(found.and_then(Result::err));
                return None;
            }
        };
        let turns = ((self.degrees / 90.0).round() as i64).rem_euclid(4);
        let (thing, misfit) = (0..turns).fold(self.gid?, |gid, _| gid.turned()).flipped(thing);
        misfit.into_iter().for_each(|finding| self.remark(finding, false));
        Some(thing)
    }

    fn leave_out(&mut self, unknown_class: Option<Finding>) {
        let is_text = matches!(self.shape, Shape::Text(_));
        let finding = match unknown_class {
            Some(unknown) => Finding { severity: Severity::Warning, ..unknown }
                .within(|fault| phrase!("fault-object-left-out", fault)),
            None if let Shape::Text(words) = &self.shape => {
                let (one, other) = (Kind::Sign.name(), Kind::Friend.name());
                Finding::warning(phrase!("fault-text-left-out", text = excerpt(words), one, other))
            }
            None => Finding::warning(phrase!("fault-no-class")),
        };
        self.remark(finding, is_text);
    }

    fn piece(&mut self) -> Option<Piece> {
        let mut piece = Piece::from(self.bare_thing()?);
        let kind = piece.thing.kind();
        match (self.shape.clone(), text_property(kind)) {
            (Shape::Line, _) => {
                let finding = Finding::warning(phrase!("fault-line", kind = kind.name()));
                self.remark(finding, true);
                return None;
            }
            (Shape::Text(words), Some(name)) => {
                piece.thing.set(name, &words).unwrap_or_else(|finding| self.remark(finding, true));
            }
            _ => {}
        }
        // Before things had properties, a placed tile could have any, for other tools.
        let may_be_old = kind.is_built_in() && self.gid.is_some() && self.own.class.is_none();
        let mut faults = Vec::new();
        let is_overridden = |base: &&Property| self.own.properties.iter().take(64).any(|own| own.name == base.name);
        for property in self.base.properties.iter().filter(|base| !is_overridden(base)).chain(&self.own.properties) {
            if property.name == CHARACTER {
                piece.character = property.value().ok().and_then(|value| value.parse().ok());
            } else if let Err(unknown) = kind.find_property(&property.name) {
                faults.push(Finding {
                    severity: if may_be_old { Severity::Warning } else { Severity::Error },
                    ..unknown
                });
            } else {
                faults.extend(property.value().and_then(|value| piece.thing.set(&property.name, value)).err());
            }
        }
        faults.into_iter().for_each(|finding| self.remark(finding, true));
        Some(piece)
    }

    /// Adds its cost to `spent`.
    fn cover(&mut self, kind: Kind, spent: &mut u64) -> Result<Cover, Finding> {
        let cell = self.map.cell;
        // However thin it is drawn, it is a cell thick.
        let half = Pixels::new(self.size.x.abs().max(cell.x), self.size.y.abs().max(cell.y)).half();
        let figure = match (self.gid, self.shape.clone()) {
            (None, Shape::Rectangle) => Figure::Rectangle { centre: self.size.half(), half },
            (None, Shape::Ellipse) => Figure::Ellipse { centre: self.size.half(), half },
            (None, Shape::Polygon(corners)) => Figure::Polygon(corners),
            _ => {
                self.doubt_stretching(kind);
                return Ok(Cover::Corners(Span::of(self.middle())));
            }
        };
        let mut outline = Outline::new(self.anchor(), figure, cell);
        let whole = outline.span;
        outline.span = self.map.span().map_or(whole, |map| whole.within(map));
        *spent = spent.saturating_add(outline.cost());
        if *spent > MAX_CELLS as u64 {
            return Err(Finding::error(phrase!("fault-object-cells", most = MAX_CELLS)));
        }
        if outline.cells().next().is_none() {
            return Ok(Cover::Corners(Span::of(outline.middle)));
        }
        if outline.span != whole {
            let finding = Finding::warning(phrase!("fault-partly-outside", kind = kind.name()));
            self.remark(finding, true);
        }
        Ok(if kind.role() == Role::Room { Cover::Corners(outline.span) } else { Cover::Area(Box::new(outline)) })
    }

    fn doubt_stretching(&mut self, kind: Kind) {
        let (whole, cell) = (self.tile.and_then(Tile::size).unwrap_or(self.map.cell), self.map.cell);
        let is_long = self.size.x >= 1.5 * whole.x.max(cell.x) || self.size.y >= 1.5 * whole.y.max(cell.y);
        if self.gid.is_some() && is_long && !kind.role().stands_alone() {
            let finding = Finding::warning(phrase!("fault-stretched", kind = kind.name()));
            self.remark(finding, false);
        }
    }
}

fn text_property(kind: Kind) -> Option<&'static str> {
    kind.properties().iter().find(|property| property.kind == PropertyType::Text).map(|property| property.name)
}
