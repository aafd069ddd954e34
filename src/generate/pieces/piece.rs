//! One piece, and the patch of each of its forms.

use std::collections::BTreeMap;
use std::path::Path;

use super::doorways::{Way, ends, way_through};
use super::notes::{Figure, Notes, Part};
use super::variant::Variant;
use crate::base::decoding::decode;
use crate::base::finding::{Finding, Report};
use crate::base::text::{fold, plain};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::generate::patch::Patch;
use crate::generate::strain::Strain;
use crate::level::{Draft, Glyph, Grid, Kind, Role, Theme, Thing};

/// A few screens. The landscape costs time by its area.
const LONGEST_SIDE: u16 = 160;
/// For a piece that has not been timed: the ticks for each tile between its ends.
const PACE: u32 = 5;

#[derive(Debug)]
pub(in crate::generate) struct Piece {
    /// As `orbs/two-lanterns`.
    pub name: String,
    pub idea: String,
    pub part: Part,
    /// A second idea that it uses.
    pub with: Option<String>,
    pub theme: Theme,
    pub way: Way,
    /// How many rows higher it is left than entered.
    pub rise: i32,
    /// Of a clean run, with one joint.
    pub time: Ticks,
    pub forms: Vec<Form>,
    /// It is from the user's folder, and is preferred.
    pub is_guest: bool,
    pub(super) notes: Notes,
    grid: Grid<Glyph>,
    things: BTreeMap<char, (Glyph, Thing)>,
}

#[derive(Debug)]
pub(in crate::generate) struct Form {
    /// 0 for the piece as it is drawn, and then its variants in order.
    pub number: usize,
    pub strain: Strain,
    pub has_gem: bool,
    pub has_false_wall: bool,
    pub has_enemies: bool,
    pub(super) rating: Figure,
    variant: Variant,
}

impl Piece {
    /// Quick, since it draws no variant. [`PieceFile`](super::PieceFile) checks those.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let draft = Draft::from_bytes(path, bytes)?;
        decode(bytes).and_then(|text| Self::of(path, &text, draft)).map_err(|fault| Report::of(path, fault))
    }

    fn of(path: &Path, text: &str, draft: Draft) -> Result<Self, Finding> {
        if draft.grid.size().width.max(draft.grid.size().height) > LONGEST_SIDE {
            return Err(Finding::error("this is too large for a piece").hint("keep to 160 tiles a side"));
        }
        let (mut notes, legend, mut things) = (Notes::read(text, &draft)?, draft.legend(), BTreeMap::new());
        for (_, glyph) in draft.grid.iter() {
            things.entry(glyph.character()).or_insert_with(|| (glyph, legend.thing(glyph)));
        }
        let (entrance, exit) = ends(&draft.grid, text)?;
        let way = way_through(&draft.grid, text, notes.part)?;
        let variants = notes.variants.drain(..).enumerate();
        let forms = variants.map(|(number, (rating, variant))| Form::of(number, rating, variant, &things)).collect();
        let theme = draft.entries().find(|(key, _)| *key == "theme").and_then(|(_, name)| Theme::named(name));
        let word = |path: Option<&Path>| plain(&path.and_then(Path::file_stem).unwrap_or_default().to_string_lossy());
        let (idea, rise) = (fold(&word(path.parent())), entrance.row - exit.row);
        Ok(Self {
            name: format!("{idea}/{}", word(Some(path))),
            idea,
            part: notes.part,
            with: notes.with.clone(),
            theme: theme.unwrap_or_default(),
            way,
            rise,
            time: notes.time().unwrap_or(Ticks(PACE * (u32::from(draft.grid.size().width) + rise.unsigned_abs()))),
            forms,
            is_guest: false,
            notes,
            grid: draft.grid,
            things,
        })
    }

    pub(super) fn into_guest(self) -> Self {
        Self { is_guest: true, ..self }
    }

    /// Drawn from left to right, with its `P` and `G`, and with its band of rows so many more times.
    pub fn patch(&self, form: &Form, repeats: usize) -> Patch {
        let (variant, size) = (&form.variant, self.grid.size());
        let glyph = |cell: Cell| self.grid.get(cell).unwrap_or_default();
        let mut patch = Patch::from_fn(size.width.into(), size.height.into(), |cell| {
            variant.swap_for(glyph(cell)).unwrap_or(&self.things[&glyph(cell).character()].1).clone()
        });
        // A thing that this form does without must leave no hole in a cave's wall, or in a pool.
        let holes: Vec<_> = patch.all(Kind::Empty).filter(|&cell| glyph(cell) != Glyph::EMPTY).collect();
        patch.vacate_all(&holes);
        patch = patch.stretched(&variant.columns, &variant.rows);
        patch.fix_facings();
        match &self.notes.band {
            Some(band) => patch.repeated(variant.moved_row(*band.start())..variant.moved_row(band.end() + 1), repeats),
            None => patch,
        }
    }
}

impl Form {
    fn of(number: usize, rating: Figure, variant: Variant, things: &BTreeMap<char, (Glyph, Thing)>) -> Self {
        let kinds = || things.values().map(|(glyph, thing)| variant.swap_for(*glyph).unwrap_or(thing).kind());
        Self {
            number,
            strain: Strain::of_rating(rating.value.unwrap_or_default()),
            has_gem: kinds().any(|kind| kind == Kind::Gem),
            has_false_wall: kinds().any(|kind| kind == Kind::FalseWall),
            has_enemies: kinds().any(|kind| kind.role() == Role::Enemy),
            rating,
            variant,
        }
    }
}
