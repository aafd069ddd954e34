//! The selection, and tiles in hand: moving, pasting, stamping and turning them.

use super::{Gesture, Tool, Tools};
use crate::collision::Cell;
use crate::editor::document::{Clip, Document, Edges, Gaps, Margins, Region, Revision, Turn};
use crate::level::{Draft, Glyph, Size};

/// Tiles that follow the cursor. They are always turned from the original, so that turning back loses no slope.
pub(super) struct InHand {
    original: Clip,
    turn: Turn,
    clip: Clip,
    /// A stamp is see-through, stands on the cursor, and stays in hand.
    is_stamp: bool,
}

impl InHand {
    fn target(&self, cursor: Cell) -> Region {
        let size = self.clip.tiles.size();
        let above = cursor.offset(-(i32::from(size.width) - 1) / 2, 1 - i32::from(size.height));
        Region::at(if self.is_stamp { above } else { cursor }, size)
    }
}

/// A run of turns of the selection. Each starts again from the level before the first, so that the tiles which one
/// covers come back with the next.
pub(super) struct Turned {
    before: Draft,
    source: Region,
    turn: Turn,
    /// What it led to.
    outcome: (Revision, Region),
}

/// What a turn could not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    NoRoom,
    /// So many became plain tiles.
    Slopes(usize),
}

/// Tiles that are not put down yet.
pub(crate) struct Carried<'a> {
    pub clip: &'a Clip,
    pub gaps: Gaps,
    pub target: Region,
    /// The place that they would leave.
    pub source: Option<Region>,
}

impl Tools {
    pub fn selection(&self) -> Option<Region> {
        self.selection
    }

    pub fn select_all(&mut self, document: &Document) {
        self.take_up(Tool::Select);
        self.selection = Some(Region::whole(document.size()));
    }

    pub fn erase_selection(&mut self, document: &mut Document) {
        self.selection.take().into_iter().for_each(|selection| document.rectangle(selection, Glyph::EMPTY));
        document.end_step();
    }

    /// Lets go of the selection and of what is in hand, and says whether there was either.
    pub fn let_go(&mut self) -> bool {
        self.in_hand.take().is_some() | self.selection.take().is_some()
    }

    pub fn deselect(&mut self) {
        self.selection = None;
    }

    pub fn start_pasting(&mut self, clip: Clip) {
        self.take_up(Tool::Select);
        self.hold(clip, false);
    }

    pub fn start_stamping(&mut self, clip: Clip) {
        self.resume_painting();
        self.hold(clip, true);
    }

    fn hold(&mut self, clip: Clip, is_stamp: bool) {
        self.selection = None;
        self.in_hand = Some(InHand { original: clip.clone(), turn: Turn::NONE, clip, is_stamp });
    }

    pub fn is_stamping(&self) -> bool {
        self.in_hand.as_ref().is_some_and(|held| held.is_stamp)
    }

    /// That of the tiles in hand, or else of the selection.
    pub fn piece_size(&self) -> Option<Size> {
        self.in_hand.as_ref().map(|held| held.clip.tiles.size()).or(self.selection.map(Region::size))
    }

    pub fn piece(&self, document: &Document) -> Option<Clip> {
        self.in_hand.as_ref().map(|held| held.clip.clone()).or_else(|| Some(document.copy(self.selection?)))
    }

    pub(super) fn put_down(&mut self, document: &mut Document, is_cancelled: bool) {
        let Some(held) = self.in_hand.take().filter(|_| !is_cancelled) else {
            return;
        };
        let target = held.target(self.cursor);
        if held.is_stamp {
            document.paste(&held.clip, target.first, Gaps::SeeThrough);
            self.in_hand = Some(held);
        } else {
            document.paste(&held.clip, target.first, Gaps::Erase);
            self.selection = target.within(document.size());
        }
    }

    /// Where a dragged selection would land. It stops at the level's edges, so no tile is lost.
    pub(super) fn landing(&self, document: &Document, grabbed: Cell, source: Region) -> Region {
        let wanted = source.first.offset(self.cursor.column - grabbed.column, self.cursor.row - grabbed.row);
        kept_inside(wanted, source.size(), document.size())
    }

    pub fn carried(&self, document: &Document) -> Option<Carried<'_>> {
        if let Some(Gesture::Move { grabbed, source, clip }) = &self.gesture {
            let target = self.landing(document, *grabbed, *source);
            return Some(Carried { clip, gaps: Gaps::Erase, target, source: Some(*source) });
        }
        let held = self.in_hand.as_ref()?;
        let gaps = if held.is_stamp { Gaps::SeeThrough } else { Gaps::Erase };
        Some(Carried { clip: &held.clip, gaps, target: held.target(self.cursor), source: None })
    }

    /// Turns what is in hand, or else the selection about its middle.
    pub fn turn(&mut self, document: &mut Document, by: Turn) -> Option<Shortfall> {
        let lost = match &mut self.in_hand {
            Some(held) => {
                held.turn = held.turn.then(by);
                held.clip = held.original.turned(held.turn);
                held.original.slopes() - held.clip.slopes()
            }
            None => match self.turn_selection(document, self.selection?, by) {
                Some(lost) => lost,
                None => return Some(Shortfall::NoRoom),
            },
        };
        (lost > 0).then_some(Shortfall::Slopes(lost))
    }

    /// Gives how many slopes were lost, or nothing if it would not fit. The whole level takes the shape that it needs.
    fn turn_selection(&mut self, document: &mut Document, selection: Region, by: Turn) -> Option<usize> {
        let (level, Size { width, height }) = (document.size(), selection.size());
        let is_whole = selection == Region::whole(level);
        if by.is_quarter() && !is_whole && (height > level.width || width > level.height) {
            return None;
        }
        let earlier = self.turned.take().filter(|earlier| earlier.outcome == (document.revision(), selection));
        let (before, source, turn) = match earlier {
            Some(Turned { before, source, turn, .. }) => {
                document.start_from(before.clone());
                (before, source, turn.then(by))
            }
            None => (document.draft().clone(), selection, by),
        };
        let original = document.copy(source);
        let (clip, old) = (original.turned(turn), source.size());
        let new = clip.tiles.size();
        let [wider, taller] =
            [(new.width, old.width), (new.height, old.height)].map(|(new, old)| i32::from(new) - i32::from(old));
        let mut target = source;
        if turn != Turn::NONE {
            document.rectangle(source, Glyph::EMPTY);
            if source == Region::whole(document.size()) {
                document.resize(Margins { right: wider, bottom: taller, ..Margins::default() }, Edges::Empty);
            }
            target = kept_inside(source.first.offset(-wider / 2, -taller / 2), new, document.size());
            document.paste(&clip, target.first, Gaps::Erase);
        }
        document.end_step();
        self.selection = Some(target);
        self.turned = Some(Turned { before, source, turn, outcome: (document.revision(), target) });
        Some(original.slopes() - clip.slopes())
    }
}

fn kept_inside(wanted: Cell, size: Size, level: Size) -> Region {
    let furthest =
        Cell::new(level.width.saturating_sub(size.width).into(), level.height.saturating_sub(size.height).into());
    Region::at(Region::between(Cell::default(), furthest).nearest(wanted), size)
}
