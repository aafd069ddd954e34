//! Edits, and taking them back.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::level::{Kind, Thing};

const COMMENTED: &str = "; top\nname: A\ncolour: red\n---\n; sky\n......\n; hero\n.P..G.\n; floor\n######\n; end\n";

fn read(text: &str) -> Draft {
    Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap()
}

fn glyph(character: char) -> Glyph {
    Glyph::from_character(character).unwrap()
}

fn blank(width: u16, height: u16) -> Document {
    Document::new(Draft { grid: Grid::filled(Size { width, height }, Glyph::EMPTY), ..Draft::default() })
}

#[derive(Clone, Debug)]
enum Change {
    Line(Cell, Cell, Glyph),
    Rectangle(Cell, Cell, Glyph),
    Flood(Cell, Glyph),
    Start(Cell),
    Paste(Region, Cell),
    Resize([i32; 4]),
    Extend([i32; 4]),
    Hill(Vec<Cell>, Grade),
    Turn(Region, Turn),
    Entry(&'static str, String),
    Put(Cell, Thing),
    Alter(Cell, &'static str),
}

fn cells() -> impl Strategy<Value = Cell> {
    (-2..10, -2..8).prop_map(|(column, row)| Cell::new(column, row))
}

fn things() -> impl Strategy<Value = Thing> {
    (prop::sample::select(&[Kind::Gate, Kind::Switch, Kind::Key][..]), prop::sample::select(&["", "red", "blue"][..]))
        .prop_map(|(kind, name)| named(Thing::new(kind), name))
}

fn named(mut thing: Thing, name: &str) -> Thing {
    let _ = ["channel", "colour"].map(|key| thing.set(key, name));
    thing
}

fn changes() -> impl Strategy<Value = Change> {
    let glyphs = || prop::sample::select(Glyph::all().collect::<Vec<_>>());
    prop_oneof![
        (cells(), cells(), glyphs()).prop_map(|(from, to, glyph)| Change::Line(from, to, glyph)),
        (cells(), cells(), glyphs()).prop_map(|(from, to, glyph)| Change::Rectangle(from, to, glyph)),
        (cells(), glyphs()).prop_map(|(cell, glyph)| Change::Flood(cell, glyph)),
        cells().prop_map(Change::Start),
        (cells(), things()).prop_map(|(cell, thing)| Change::Put(cell, thing)),
        (cells(), prop::sample::select(&["", "red", "green"][..])).prop_map(|(cell, name)| Change::Alter(cell, name)),
        (cells(), cells(), cells()).prop_map(|(one, other, at)| Change::Paste(Region::between(one, other), at)),
        prop::array::uniform4(-4..5).prop_map(Change::Resize),
        prop::array::uniform4(-4..5).prop_map(Change::Extend),
        (prop::collection::vec(cells(), 1..4), prop::sample::select(&[Grade::Steep, Grade::Gentle][..]))
            .prop_map(|(stroke, grade)| Change::Hill(stroke, grade)),
        (cells(), cells(), prop::sample::select(&[Turn::MIRROR, Turn::RIGHT][..]))
            .prop_map(|(one, other, turn)| Change::Turn(Region::between(one, other), turn)),
        (prop::sample::select(&["name", "author", "colour"][..]), "[a-c :;=あ-]{0,4}")
            .prop_map(|(key, value)| Change::Entry(key, value)),
    ]
}

fn make(document: &mut Document, change: Change) {
    match change {
        Change::Line(from, to, glyph) => document.line(from, to, glyph),
        Change::Rectangle(from, to, glyph) => document.rectangle(Region::between(from, to), glyph),
        Change::Flood(cell, glyph) => document.flood(cell, glyph),
        Change::Start(cell) => document.place_start(cell, glyph('P')),
        Change::Put(cell, thing) => {
            let glyph = document.glyph_for(&Brush::of(thing.clone())).unwrap();
            document.line(cell, cell.offset(1, 1), glyph);
            assert!(document.thing_at(cell).is_none_or(|there| there == thing));
        }
        Change::Alter(cell, name) => {
            if let Some(thing) = document.thing_at(cell).map(|thing| named(thing, name)) {
                let all = |document: &Document| {
                    document.size().cells().map(|cell| document.thing_at(cell)).collect::<Vec<_>>()
                };
                let (cells, before) = (document.joined(cell), all(document));
                document.change(&cells, &thing);
                for ((cell, before), after) in document.size().cells().zip(before).zip(all(document)) {
                    assert_eq!(after, if cells.contains(&cell) { Some(thing.clone()) } else { before });
                }
            }
        }
        Change::Paste(region, at) => document.paste(&document.copy(region), at, Gaps::Erase),
        Change::Resize([left, right, top, bottom]) => {
            document.resize(Margins { left, right, top, bottom }, Edges::Empty)
        }
        Change::Extend([left, right, top, bottom]) => {
            document.resize(Margins { left, right, top, bottom }, Edges::Extended)
        }
        Change::Hill(stroke, grade) => document.hill(&stroke, grade),
        Change::Turn(region, turn) => {
            document.paste(&document.copy(region).turned(turn), region.first, Gaps::SeeThrough)
        }
        Change::Entry(key, value) => document.set_entries([(key, value.as_str())]),
    }
    document.end_step();
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn undo_and_redo_pass_through_every_state_and_each_reads_back_from_its_text(
        changes in prop::collection::vec(changes(), 1..24),
    ) {
        let mut document = Document::new(read(COMMENTED));
        let mut states = vec![document.draft.clone()];
        for change in changes {
            make(&mut document, change);
            let text = document.draft.to_text();
            prop_assert_eq!(&read(&text), &document.draft);
            prop_assert_eq!(document.legend(), &document.draft.legend());
            prop_assert!(document.legend().entries().all(|(entry, _)| document.grid().iter().any(|(_, used)| used == entry)));
            prop_assert_eq!(text.lines().filter(|line| line.starts_with(';')).count(), 5);
            if states.last() != Some(&document.draft) || document.done.len() == states.len() {
                states.push(document.draft.clone());
            }
        }
        for state in states.iter().rev().skip(1) {
            document.undo();
            prop_assert_eq!(state, &document.draft);
        }
        prop_assert!(!document.can_undo() && !document.is_unsaved());
        for state in &states[1..] {
            document.redo();
            prop_assert_eq!(state, &document.draft);
        }
    }

    #[test]
    fn a_fill_paints_exactly_the_joined_tiles(walls in prop::collection::vec(cells(), 0..40), start in cells()) {
        let mut document = blank(8, 6);
        walls.into_iter().for_each(|cell| document.set(cell, glyph('#')));
        let (before, mut expected) = (document.grid().clone(), document.grid().clone());
        if before.get(start).is_some() {
            expected.flood(start, glyph('O'), |cell| before.get(cell) == before.get(start));
        }
        document.flood(start, glyph('O'));
        prop_assert_eq!(document.grid(), &expected);
    }

    #[test]
    fn hills_over_hills_leave_no_slope_that_floats_or_does_not_join(
        hills in prop::collection::vec((prop::collection::vec((-2..34, 3..14), 1..5), any::<bool>()), 1..4),
    ) {
        let mut document = Document::new(read(&format!("{}.P.G.\n{}", ".\n".repeat(11), "#".repeat(32))));
        for (stroke, is_gentle) in hills {
            let stroke: Vec<_> = stroke.into_iter().map(|(column, row)| Cell::new(column, row)).collect();
            document.hill(&stroke, if is_gentle { Grade::Gentle } else { Grade::Steep });
        }
        let notes = crate::editor::analysis::check(document.draft.clone(), crate::level::Offer::built_in()).1.notes;
        let is_about_hills = |id: &str| id.starts_with("note-slope") || ["note-no-start", "note-no-goal"].contains(&id);
        prop_assert!(!notes.iter().any(|note| is_about_hills(note.id)), "{:?}\n{}", notes[0].cell, document.draft.to_text());
    }

    #[test]
    fn a_line_joins_its_ends_edge_to_edge_by_the_fewest_tiles(from in cells(), to in cells()) {
        let (mut document, from, to) = (blank(12, 10), from.offset(2, 2), to.offset(2, 2));
        document.line(from, to, glyph('#'));
        let is_drawn = |cell| document.grid().get(cell) == Some(glyph('#'));
        let joined = Grid::filled(document.size(), false).flood(from, true, is_drawn);
        prop_assert!(joined.contains(&to));
        prop_assert_eq!(joined.len() as i32, (from.column - to.column).abs() + (from.row - to.row).abs() + 1);
    }
}

#[test]
fn comments_follow_their_rows_and_outlive_them() {
    let resized = |margins| {
        let mut document = Document::new(read(COMMENTED));
        document.resize(margins, Edges::Empty);
        document.draft.to_text().split_once("---\n").unwrap().1.to_owned()
    };
    assert_eq!(
        resized(Margins { left: 1, right: -1, top: 1, bottom: 1 }),
        "......\n; sky\n......\n; hero\n..P..G\n; floor\n.#####\n......\n; end\n"
    );
    assert_eq!(
        resized(Margins { top: -1, bottom: -1, ..Margins::default() }),
        "; sky\n; hero\n.P..G.\n; floor\n; end\n"
    );
}

#[test]
fn a_size_past_the_limits_or_of_nothing_is_refused() {
    let size = Size { width: 1024, height: 1024 };
    let grown = |right, bottom| Margins { right, bottom, ..Margins::default() }.applied_to(size);
    assert_eq!(grown(3072, 0), Ok(Size { width: 4096, height: 1024 }));
    assert_eq!([grown(3073, -9), grown(3072, 1), grown(i32::MAX, i32::MAX)], [Err(BadSize::PastLimit); 3]);
    assert_eq!([grown(-1024, 0), grown(0, i32::MIN)], [Err(BadSize::NothingLeft); 2]);
}

#[test]
fn there_is_one_start_after_placing_or_pasting_it() {
    let mut document = Document::new(read("P..P..\n......"));
    document.place_start(Cell::new(1, 1), glyph('P'));
    document.place_start(Cell::new(9, 9), glyph('P'));
    assert_eq!(document.draft.to_text(), "......\n.P....\n");
    let copied = Clip { tiles: read("#P").grid, legend: Legend::default() };
    document.paste(&copied, Cell::new(3, 0), Gaps::Erase);
    assert_eq!(document.draft.to_text(), "...#..\n.P....\n");
    document.paste(&copied, Cell::new(1, 1), Gaps::Erase);
    assert_eq!(document.draft.to_text(), "...#..\n.#P...\n");
}

#[test]
fn history_grows_with_the_change_and_not_with_the_level() {
    let mut document = blank(1000, 1000);
    let mut spans_of = |change| {
        make(&mut document, change);
        let spans = |edit: &Edit| if let Edit::Tiles(spans) = edit { spans.len() } else { 0 };
        document.done.last().unwrap().edits.iter().map(spans).sum::<usize>()
    };
    assert_eq!(spans_of(Change::Flood(Cell::new(500, 500), glyph('#'))), 1000);
    assert_eq!(spans_of(Change::Line(Cell::new(1, 1), Cell::new(9, 1), glyph('O'))), 1);
    assert_eq!(spans_of(Change::Resize([0, 5, 0, -2])), 2);
}

#[test]
fn only_the_saved_state_counts_as_saved() {
    let mut document = blank(4, 4);
    make(&mut document, Change::Start(Cell::new(1, 1)));
    document.mark_saved();
    document.undo();
    assert!(document.is_unsaved());
    document.redo();
    assert!(!document.is_unsaved());
    document.undo();
    make(&mut document, Change::Start(Cell::new(2, 2)));
    assert!(document.is_unsaved() && !document.can_redo());
}

#[test]
fn a_full_header_takes_no_more_lines_and_says_so() {
    let keys: String = (0..crate::level::MAX_HEADER_KEYS).map(|number| format!("key{number}: a\n")).collect();
    let mut document = Document::new(read(&format!("{keys}---\n..")));
    assert_eq!(document.glyph_for(&Brush::plain(Kind::Gate)), None);
    assert!(document.take_refusal() && !document.take_refusal());
    make(&mut document, Change::Entry("name", "A".to_owned()));
    assert!(document.take_refusal() && !document.is_unsaved());
}
