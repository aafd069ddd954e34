//! Things with properties. The document picks their characters, and tidies the legend after each step.

use std::collections::BTreeSet;

use super::Document;
use super::edit::Edit;
use crate::collision::Cell;
use crate::level::{
    Draft, Glyph, Grid, HeaderLine, Hue, Kind, Legend, Link, MAX_HEADER_KEYS, PropertyType, Role, Thing,
};

/// A thing to paint with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub thing: Thing,
    /// The one that it had in the legend, and gets again if that is free.
    pub character: Option<char>,
}

impl Brush {
    pub fn of(thing: Thing) -> Self {
        Self { thing, character: None }
    }

    pub fn plain(kind: Kind) -> Self {
        Self::of(Thing::new(kind))
    }

    pub fn picked(glyph: Glyph, legend: &Legend) -> Self {
        Self { thing: legend.thing(glyph), character: Some(glyph.character()).filter(|&own| legend.defines(own)) }
    }

    pub fn role(&self) -> Role {
        self.thing.kind().role()
    }
}

impl Document {
    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn thing_at(&self, cell: Cell) -> Option<Thing> {
        self.grid().get(cell).map(|glyph| self.legend.thing(glyph))
    }

    /// The cell of the thing with properties that is drawn over this one. Most are larger than their tile.
    pub fn thing_over(&self, cell: Cell) -> Option<Cell> {
        let kind = |cell: Cell| self.grid().get(cell).map(Glyph::kind);
        let has_properties = |kind: Kind| !kind.properties().is_empty();
        let is_air = matches!(kind(cell)?.role(), Role::Empty | Role::BackWall);
        let around = [(0, 1), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 2)].map(|(across, down)| cell.offset(across, down));
        let reaches =
            |&near: &Cell| is_air && kind(near).is_some_and(|kind| has_properties(kind) && kind.role().stands_alone());
        Some(cell).filter(|&cell| kind(cell).is_some_and(has_properties)).or_else(|| around.into_iter().find(reaches))
    }

    /// The cells that are one thing with this one, itself first.
    pub fn joined(&self, cell: Cell) -> Vec<Cell> {
        let glyph = self.grid().get(cell).unwrap_or_default();
        let is_same = |other| self.grid().get(other).is_some_and(|other| self.legend.are_same(glyph, other));
        if glyph.role().stands_alone() {
            vec![cell]
        } else {
            Grid::filled(self.size(), false).flood(cell, true, is_same)
        }
    }

    /// Every cell that holds this very thing.
    pub fn cells_of(&self, thing: &Thing) -> impl Iterator<Item = Cell> {
        let is_it = move |glyph: Glyph| glyph.kind() == thing.kind() && self.legend.thing(glyph) == *thing;
        self.grid().iter().filter(move |&(_, glyph)| is_it(glyph)).map(|(cell, _)| cell)
    }

    /// The names of one sort that the level uses.
    pub fn names(&self, wanted: Link) -> BTreeSet<&str> {
        let links = self.legend.entries().filter_map(|(_, thing)| thing.link());
        links.filter(|&(link, _)| link == wanted).map(|(_, name)| name).collect()
    }

    /// A third of a pair would be a fault, so it joins or starts the next pair.
    pub fn paired(&self, brush: &Brush) -> Brush {
        self.paired_with_room(brush, 1)
    }

    pub(super) fn paired_with_room(&self, brush: &Brush, count: usize) -> Brush {
        let properties = brush.thing.kind().properties();
        let pair = properties.iter().find(|property| property.kind == PropertyType::Name(Link::Pair));
        let has_room = |thing: &Thing| {
            self.legend.glyph_of(thing).is_none() || self.cells_of(thing).nth(2usize.saturating_sub(count)).is_none()
        };
        let Some(pair) = pair.filter(|_| !has_room(&brush.thing)) else {
            return brush.clone();
        };
        let names = Hue::NAMES.map(String::from).into_iter().chain((1..).map(|number: u32| number.to_string()));
        let mut renamed = names.filter_map(|name| {
            let mut thing = brush.thing.clone();
            thing.set(pair.name, &name).ok().map(|()| thing)
        });
        renamed.find(has_room).map_or_else(|| brush.clone(), Brush::of)
    }

    /// The glyph for a brush, which may take a new line of the legend. Nothing, if the header is full.
    pub fn glyph_for(&mut self, Brush { thing, character }: &Brush) -> Option<Glyph> {
        let own = |legend: &Legend| {
            let mut entries = legend.entries();
            entries.find(|&(glyph, other)| Some(glyph.character()) == *character && other == thing).map(|entry| entry.0)
        };
        if let Some(glyph) = own(&self.legend).or_else(|| self.legend.glyph_of(thing)) {
            return Some(glyph);
        }
        let is_free = |&wanted: &char| {
            !self.legend.defines(wanted) && self.grid().iter().all(|(_, glyph)| glyph.character() != wanted)
        };
        let mut changed = self.header_only();
        changed
            .header
            .extend(character.filter(is_free).map(|character| HeaderLine::Glyph { character, thing: thing.clone() }));
        let glyph = changed.glyph_for(thing);
        self.was_full |= glyph.is_none();
        let glyph = glyph.filter(|_| self.set_header(changed.header))?;
        self.touched.insert(glyph.character());
        Some(glyph)
    }

    /// Gives other properties to cells of one thing. If they are all of its cells, it keeps its character and line.
    pub fn change(&mut self, cells: &[Cell], thing: &Thing) {
        let Some(old) = cells.first().and_then(|&cell| self.grid().get(cell)) else {
            return;
        };
        if self.legend.thing(old) == *thing {
            return;
        }
        let changing = cells.iter().filter(|&&cell| self.grid().get(cell) == Some(old)).count();
        if changing == self.grid().iter().filter(|&(_, glyph)| glyph == old).count()
            && self.legend.glyph_of(thing).is_none()
        {
            let mut header = self.draft.header.clone();
            for line in header.iter_mut().filter(|line| defined_by(line) == Some(old.character())) {
                *line = HeaderLine::Glyph { character: old.character(), thing: thing.clone() };
            }
            self.set_header(header);
        }
        if let Some(glyph) = self.glyph_for(&Brush::of(thing.clone())) {
            cells.iter().for_each(|&cell| self.set(cell, glyph));
        }
    }

    /// Removes a line of the legend, unless a tile uses it.
    pub fn forget(&mut self, character: char) {
        self.touched.insert(character);
        self.end_step();
    }

    /// Only lines that this step has touched: one that the author left unused stays.
    pub(super) fn drop_unused_lines(&mut self) {
        let mut unused = std::mem::take(&mut self.touched);
        for (_, glyph) in self.grid().iter() {
            if unused.is_empty() {
                return;
            }
            unused.remove(&glyph.character());
        }
        if !unused.is_empty() {
            let is_kept = |line: &&HeaderLine| !defined_by(line).is_some_and(|character| unused.contains(&character));
            self.set_header(self.draft.header.iter().filter(is_kept).cloned().collect());
        }
    }

    pub(super) fn header_only(&self) -> Draft {
        Draft { header: self.draft.header.clone(), ..Draft::default() }
    }

    /// Refuses one that would be too long to read again.
    pub(super) fn set_header(&mut self, header: Vec<HeaderLine>) -> bool {
        let fits = header.iter().filter(|line| !matches!(line, HeaderLine::Comments(_))).count() <= MAX_HEADER_KEYS;
        self.was_full |= !fits;
        if fits && header != self.draft.header {
            self.make(Edit::Header(header));
        }
        fits
    }

    /// Whether a change was refused since the last call, for want of room in the header.
    pub fn take_refusal(&mut self) -> bool {
        std::mem::take(&mut self.was_full)
    }
}

fn defined_by(line: &HeaderLine) -> Option<char> {
    if let HeaderLine::Glyph { character, .. } = line { Some(*character) } else { None }
}
