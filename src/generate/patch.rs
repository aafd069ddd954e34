//! A rectangle of things with no legend, which can be stretched, mirrored and laid beside others.

use std::ops::Range;

use crate::collision::Cell;
use crate::level::{Kind, Link, PropertyType, Role, Thing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    rows: Vec<Vec<Thing>>,
}

impl Patch {
    pub fn from_fn(width: i32, height: i32, thing: impl Fn(Cell) -> Thing) -> Self {
        Self { rows: (0..height).map(|row| (0..width).map(|column| thing(Cell::new(column, row))).collect()).collect() }
    }

    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn get(&self, cell: Cell) -> Option<&Thing> {
        self.rows.get(usize::try_from(cell.row).ok()?)?.get(usize::try_from(cell.column).ok()?)
    }

    /// Outside it is solid, as it is in play.
    pub fn kind(&self, cell: Cell) -> Kind {
        self.get(cell).map_or(Kind::Solid, Thing::kind)
    }

    /// Does nothing outside.
    pub fn set(&mut self, cell: Cell, thing: Thing) {
        if self.get(cell).is_some() {
            self.rows[cell.row as usize][cell.column as usize] = thing;
        }
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &Thing)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(row, things)| (0..).zip(things).map(move |(column, thing)| (Cell::new(column, row), thing)))
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Cell> {
        self.iter().filter(move |(_, thing)| thing.kind() == kind).map(|(cell, _)| cell)
    }

    /// Takes things away, and shows what is behind them.
    pub fn vacate_all(&mut self, cells: &[Cell]) {
        // Holes in a row would otherwise vote for each other.
        cells.iter().for_each(|&cell| self.set(cell, Thing::new(Kind::Coin)));
        let backings: Vec<_> = cells.iter().map(|&cell| self.behind(cell)).collect();
        cells.iter().zip(backings).for_each(|(&cell, backing)| self.set(cell, backing));
    }

    /// The air, back wall, false wall or water that most of a cell's sides have.
    fn behind(&self, cell: Cell) -> Thing {
        let is_backing = |thing: &&Thing| {
            thing.kind() == Kind::FalseWall
                || matches!(thing.kind().role(), Role::Empty | Role::BackWall | Role::Medium)
        };
        let seen = |(columns, rows): (i32, i32)| {
            let line = (1..=6).map_while(|far| self.get(cell.offset(columns * far, rows * far)));
            line.take_while(|thing| thing.kind() != Kind::Solid).find(is_backing)
        };
        let sides: Vec<_> = [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter().filter_map(seen).collect();
        let commonest = sides.iter().max_by_key(|&side| sides.iter().filter(|&other| other == side).count());
        commonest.map_or(Thing::new(Kind::Empty), |&thing| thing.clone())
    }

    /// Each listed column and row comes once more, without what stands alone in it.
    pub fn stretched(&self, columns: &[i32], rows: &[i32]) -> Self {
        let sources = |length: i32, doubled: &[i32]| -> Vec<i32> {
            let copies = |index: i32| doubled.iter().filter(|&&other| other == index).count();
            (0..length).flat_map(|index| std::iter::repeat_n(index, copies(index) + 1)).collect()
        };
        let (columns, rows) = (sources(self.width(), columns), sources(self.height(), rows));
        Self::from_fn(columns.len() as i32, rows.len() as i32, |cell| {
            let (column, row) = (columns[cell.column as usize], rows[cell.row as usize]);
            let is_wider = cell.column > 0 && columns[cell.column as usize - 1] == column;
            // The lowest copy keeps what stands on a floor.
            let is_higher = rows.get(cell.row as usize + 1) == Some(&row);
            let thing = &self.rows[row as usize][column as usize];
            if (is_wider || is_higher) && thing.kind().role().stands_alone() {
                self.behind(Cell::new(column, row))
            } else {
                thing.clone()
            }
        })
    }

    /// With a band of rows so many more times, things and all.
    pub fn repeated(&self, band: Range<i32>, times: usize) -> Self {
        let (first, end) = (band.start as usize, band.end as usize);
        let copies = std::iter::repeat_n(&self.rows[first..end], times).flatten();
        Self { rows: self.rows[..first].iter().chain(copies).chain(&self.rows[first..]).cloned().collect() }
    }

    pub fn mirrored(&self) -> Self {
        Self { rows: self.rows.iter().map(|row| row.iter().rev().map(mirrored).collect()).collect() }
    }

    /// Enemies face where the hero comes in, which will no longer be where the level starts.
    pub fn fix_facings(&mut self) {
        let entrance = self.all(Kind::Start).next().unwrap_or_default();
        for (column, thing) in self.rows.iter_mut().flat_map(|row| (0..).zip(row)) {
            if thing.word("facing") == "start" {
                change(thing, "facing", if column < entrance.column { "right" } else { "left" });
            }
        }
    }

    /// Keeps its switches and warps from working those of another patch.
    pub fn number_links(&mut self, number: usize) {
        for thing in self.rows.iter_mut().flatten() {
            if let Some((Link::Channel | Link::Pair, name)) = thing.link() {
                let name = format!("{name}-{number}");
                let mut properties = thing.kind().properties().iter();
                if let Some(property) = properties.find(|property| matches!(property.kind, PropertyType::Name(_))) {
                    change(thing, property.name, &name);
                }
            }
        }
    }
}

/// Leaves the thing as it is if the property has no such value.
fn change(thing: &mut Thing, property: &str, value: &str) {
    let _ = thing.set(property, value);
}

fn mirrored(thing: &Thing) -> Thing {
    const TWINS: [(Kind, Kind); 4] = [
        (Kind::SlopeUp, Kind::SlopeDown),
        (Kind::GentleUpLow, Kind::GentleDownLow),
        (Kind::GentleUpHigh, Kind::GentleDownHigh),
        (Kind::SpikesLeft, Kind::SpikesRight),
    ];
    let mut twins = TWINS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    if let Some((_, twin)) = twins.find(|&(kind, _)| kind == thing.kind()) {
        return Thing::new(twin);
    }
    let mut image = thing.clone();
    for property in thing.kind().properties().iter().filter(|property| matches!(property.kind, PropertyType::Choice(_)))
    {
        let word = thing.word(property.name);
        let flipped = if word.contains("left") { word.replace("left", "right") } else { word.replace("right", "left") };
        change(&mut image, property.name, &flipped);
    }
    image
}
