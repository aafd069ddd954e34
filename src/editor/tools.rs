//! What a press, a drag and a release do to the document. The mouse and the keyboard both drive it.

use super::document::{Document, Region};
use crate::collision::{Cell, TileKind};
use crate::level::{Glyph, Grid, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pencil,
    Rectangle,
    Fill,
    Pick,
    Select,
    Hand,
    PlayHere,
}

impl Tool {
    pub fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Rectangle | Self::Fill)
    }
}

/// What is going on between a press and its release.
enum Gesture {
    Stroke(Glyph),
    Rectangle(Cell, Glyph),
    /// The start lands on release, so dragging it rubs nothing out.
    PlaceStart,
    Select(Cell),
    Move {
        grabbed: Cell,
        source: Region,
        tiles: Grid<Glyph>,
    },
}

pub(super) struct Tools {
    tool: Tool,
    /// The painting tool to come back to.
    painter: Tool,
    brush: Glyph,
    /// With the mouse it may lie outside the level.
    cursor: Cell,
    selection: Option<Region>,
    clipboard: Option<Grid<Glyph>>,
    /// The clipboard follows the cursor until a press puts it down.
    is_pasting: bool,
    gesture: Option<Gesture>,
}

impl Tools {
    pub fn new(cursor: Cell) -> Self {
        let (tool, brush) = (Tool::Pencil, Glyph::of(Role::Tile(TileKind::Solid)));
        Self { tool, painter: tool, brush, cursor, selection: None, clipboard: None, is_pasting: false, gesture: None }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn brush(&self) -> Glyph {
        self.brush
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn selection(&self) -> Option<Region> {
        self.selection
    }

    pub fn can_paste(&self) -> bool {
        self.clipboard.is_some()
    }

    pub fn take_up(&mut self, tool: Tool) {
        (self.tool, self.is_pasting) = (tool, false);
        self.painter = if tool.paints() { tool } else { self.painter };
        self.selection = self.selection.filter(|_| matches!(tool, Tool::Select | Tool::Hand));
    }

    /// Also goes back to the last tool that paints.
    pub fn dip(&mut self, glyph: Glyph) {
        self.brush = glyph;
        self.take_up(self.painter);
    }

    pub fn press(&mut self, document: &mut Document, erases: bool) {
        let (cursor, glyph) = (self.cursor, if erases { Glyph::EMPTY } else { self.brush });
        self.gesture = match self.tool {
            _ if self.is_pasting => return self.put_down(document, erases),
            tool if tool.paints() && glyph.role() == Role::Start => Some(Gesture::PlaceStart),
            Tool::Rectangle => Some(Gesture::Rectangle(cursor, glyph)),
            Tool::Fill => {
                document.flood(cursor, glyph);
                None
            }
            tool if tool == Tool::Pencil || erases => {
                document.set(cursor, glyph);
                Some(Gesture::Stroke(glyph))
            }
            Tool::Pick => return document.grid().get(cursor).into_iter().for_each(|picked| self.dip(picked)),
            Tool::Select => Some(match self.selection.take().filter(|selection| selection.contains(cursor)) {
                Some(source) => Gesture::Move { grabbed: cursor, source, tiles: document.copy(source) },
                None => Gesture::Select(cursor),
            }),
            Tool::Pencil | Tool::Hand | Tool::PlayHere => None,
        };
    }

    pub fn move_to(&mut self, document: &mut Document, cell: Cell) {
        if let Some(Gesture::Stroke(glyph)) = self.gesture {
            document.line(self.cursor, cell, glyph);
        }
        self.cursor = cell;
    }

    pub fn release(&mut self, document: &mut Document) {
        match self.gesture.take() {
            None | Some(Gesture::Stroke(_)) => {}
            Some(Gesture::Rectangle(from, glyph)) => document.rectangle(Region::between(from, self.cursor), glyph),
            Some(Gesture::PlaceStart) => document.place_start(self.cursor),
            Some(Gesture::Select(from)) => self.selection = Region::between(from, self.cursor).within(document.size()),
            Some(Gesture::Move { grabbed, source, tiles }) => {
                let target = self.landing(document, grabbed, source);
                if target != source {
                    document.rectangle(source, Glyph::EMPTY);
                    document.stamp(&tiles, target.first);
                }
                self.selection = Some(target);
            }
        }
        document.end_step();
    }

    /// Where a dragged selection would land. It stops at the level's edges, so no tile is lost.
    fn landing(&self, document: &Document, grabbed: Cell, source: Region) -> Region {
        let wanted = source.first.offset(self.cursor.column - grabbed.column, self.cursor.row - grabbed.row);
        let (level, size) = (document.size(), source.size());
        let furthest = Cell::new((level.width - size.width).into(), (level.height - size.height).into());
        Region::at(Region::between(Cell::default(), furthest).nearest(wanted), size)
    }

    /// Ends a gesture without its release. What a stroke has drawn stays.
    pub fn interrupt(&mut self, document: &mut Document) {
        if let Some(Gesture::Move { source, .. }) = self.gesture.take() {
            self.selection = Some(source);
        }
        document.end_step();
    }

    /// Lets go of the selection and of what is being pasted, and says whether there was either.
    pub fn let_go(&mut self) -> bool {
        std::mem::take(&mut self.is_pasting) | self.selection.take().is_some()
    }

    pub fn select_all(&mut self, document: &Document) {
        self.take_up(Tool::Select);
        self.selection = Some(Region::whole(document.size()));
    }

    pub fn copy(&mut self, document: &Document) {
        if let Some(selection) = self.selection {
            self.clipboard = Some(document.copy(selection));
        }
    }

    pub fn erase_selection(&mut self, document: &mut Document) {
        self.selection.take().into_iter().for_each(|selection| document.rectangle(selection, Glyph::EMPTY));
        document.end_step();
    }

    pub fn start_pasting(&mut self) {
        self.take_up(Tool::Select);
        (self.is_pasting, self.selection) = (true, None);
    }

    fn put_down(&mut self, document: &mut Document, is_cancelled: bool) {
        self.is_pasting = false;
        if let Some(tiles) = self.clipboard.as_ref().filter(|_| !is_cancelled) {
            document.paste(tiles, self.cursor);
            self.selection = Region::at(self.cursor, tiles.size()).within(document.size());
        }
    }

    /// The rectangle that is being dragged out, and what it will be painted with, if anything.
    pub fn outline(&self) -> Option<(Region, Option<Glyph>)> {
        match self.gesture {
            Some(Gesture::Rectangle(from, glyph)) => Some((Region::between(from, self.cursor), Some(glyph))),
            Some(Gesture::Select(from)) => Some((Region::between(from, self.cursor), None)),
            _ => None,
        }
    }

    /// Tiles that are not put down yet, where they would land, and the place that they would leave.
    pub fn carried(&self, document: &Document) -> Option<(&Grid<Glyph>, Region, Option<Region>)> {
        match &self.gesture {
            Some(Gesture::Move { grabbed, source, tiles }) => {
                Some((tiles, self.landing(document, *grabbed, *source), Some(*source)))
            }
            _ => {
                let tiles = self.clipboard.as_ref().filter(|_| self.is_pasting)?;
                Some((tiles, Region::at(self.cursor, tiles.size()), None))
            }
        }
    }

    /// What a press would put at the cursor.
    pub fn preview(&self) -> Option<Glyph> {
        (self.tool.paints() && matches!(self.gesture, None | Some(Gesture::PlaceStart))).then_some(self.brush)
    }
}
