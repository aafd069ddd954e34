//! What a press, a drag and a release do to the document. The mouse and the keyboard both drive it.

use super::document::{Brush, Clip, Document, Region};
use crate::collision::Cell;
use crate::level::{Glyph, Kind, PropertyType, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pencil,
    Rectangle,
    Fill,
    Pick,
    Select,
    Properties,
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
    Stroke(Brush),
    Rectangle(Cell, Brush),
    /// The start lands on release, so dragging it rubs nothing out.
    PlaceStart,
    Select(Cell),
    Move {
        grabbed: Cell,
        source: Region,
        clip: Clip,
    },
}

pub(super) struct Tools {
    tool: Tool,
    /// The painting tool to come back to.
    painter: Tool,
    brush: Brush,
    /// With the mouse it may lie outside the level.
    cursor: Cell,
    selection: Option<Region>,
    clipboard: Option<Clip>,
    /// The clipboard follows the cursor until a press puts it down.
    is_pasting: bool,
    gesture: Option<Gesture>,
    /// The press chooses the thing at the cursor, unless it turns into a drag.
    is_choosing: bool,
}

impl Tools {
    pub fn new(cursor: Cell) -> Self {
        let (tool, brush) = (Tool::Pencil, Brush::plain(Kind::Solid));
        Self {
            tool,
            painter: tool,
            brush,
            cursor,
            selection: None,
            clipboard: None,
            is_pasting: false,
            gesture: None,
            is_choosing: false,
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn brush(&self) -> &Brush {
        &self.brush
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
    pub fn dip(&mut self, brush: Brush) {
        self.brush = brush;
        self.resume_painting();
    }

    pub fn resume_painting(&mut self) {
        self.take_up(self.painter);
    }

    pub fn press(&mut self, document: &mut Document, erases: bool) {
        let (cursor, brush) =
            (self.cursor, if erases { Brush::plain(Kind::Empty) } else { document.paired(&self.brush) });
        self.gesture = match self.tool {
            _ if self.is_pasting => return self.put_down(document, erases),
            tool if tool.paints() && brush.role() == Role::Start => Some(Gesture::PlaceStart),
            Tool::Rectangle => Some(Gesture::Rectangle(cursor, brush)),
            Tool::Fill => {
                document.glyph_for(&brush).into_iter().for_each(|glyph| document.flood(cursor, glyph));
                None
            }
            Tool::Pencil if !erases && self.is_on_own_kind(document) => {
                self.is_choosing = true;
                Some(Gesture::Stroke(self.brush.clone()))
            }
            tool if tool == Tool::Pencil || erases => {
                document.glyph_for(&brush).into_iter().for_each(|glyph| document.set(cursor, glyph));
                // A new sign has nothing to say yet.
                let has_text =
                    brush.thing.kind().properties().iter().any(|property| property.kind == PropertyType::Text);
                self.is_choosing = has_text && brush.thing.is_plain();
                Some(Gesture::Stroke(brush))
            }
            Tool::Pick => {
                let picked = document.grid().get(cursor).map(|glyph| Brush::picked(glyph, document.legend()));
                return picked.into_iter().for_each(|picked| self.dip(picked));
            }
            Tool::Select => Some(match self.selection.take().filter(|selection| selection.contains(cursor)) {
                Some(source) => {
                    self.is_choosing = true;
                    Gesture::Move { grabbed: cursor, source, clip: document.copy(source) }
                }
                None => Gesture::Select(cursor),
            }),
            Tool::Pencil | Tool::Properties | Tool::Hand | Tool::PlayHere => None,
        };
    }

    /// Painting there would change nothing, or only wipe the thing's properties.
    fn is_on_own_kind(&self, document: &Document) -> bool {
        let own = &self.brush.thing;
        let is_like = |under| *own == under || (own.is_plain() && own.kind() == under.kind());
        !own.kind().properties().is_empty() && document.thing_at(self.cursor).is_some_and(is_like)
    }

    pub fn move_to(&mut self, document: &mut Document, cell: Cell) {
        if cell == self.cursor {
            return;
        }
        if let Some(Gesture::Stroke(brush)) = &self.gesture
            && let Some(glyph) = document.glyph_for(brush)
        {
            document.line(self.cursor, cell, glyph);
        }
        (self.cursor, self.is_choosing) = (cell, false);
    }

    /// Gives the cell of a thing, if the press chose one.
    pub fn release(&mut self, document: &mut Document) -> Option<Cell> {
        let cursor = self.cursor;
        match self.gesture.take() {
            None | Some(Gesture::Stroke(_)) => {}
            Some(Gesture::Rectangle(from, brush)) => {
                if let Some(glyph) = document.glyph_for(&brush) {
                    document.rectangle(Region::between(from, cursor), glyph);
                }
            }
            Some(Gesture::PlaceStart) => {
                document.glyph_for(&self.brush).into_iter().for_each(|glyph| document.place_start(cursor, glyph));
            }
            Some(Gesture::Select(from)) => self.selection = Region::between(from, cursor).within(document.size()),
            Some(Gesture::Move { grabbed, source, clip }) => {
                let target = self.landing(document, grabbed, source);
                if target != source {
                    document.rectangle(source, Glyph::EMPTY);
                    document.stamp(&clip.tiles, target.first);
                }
                self.selection = Some(target);
            }
        }
        document.end_step();
        std::mem::take(&mut self.is_choosing).then(|| document.thing_over(cursor))?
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
        self.is_choosing = false;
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
        if let Some(clip) = self.clipboard.as_ref().filter(|_| !is_cancelled) {
            document.paste(clip, self.cursor);
            self.selection = Region::at(self.cursor, clip.tiles.size()).within(document.size());
        }
    }

    /// The rectangle that is being dragged out, and what it will be painted with, if anything.
    pub fn outline(&self) -> Option<(Region, Option<&Brush>)> {
        match &self.gesture {
            Some(Gesture::Rectangle(from, brush)) => Some((Region::between(*from, self.cursor), Some(brush))),
            Some(Gesture::Select(from)) => Some((Region::between(*from, self.cursor), None)),
            _ => None,
        }
    }

    /// Tiles that are not put down yet, where they would land, and the place that they would leave.
    pub fn carried(&self, document: &Document) -> Option<(&Clip, Region, Option<Region>)> {
        match &self.gesture {
            Some(Gesture::Move { grabbed, source, clip }) => {
                Some((clip, self.landing(document, *grabbed, *source), Some(*source)))
            }
            _ => {
                let clip = self.clipboard.as_ref().filter(|_| self.is_pasting)?;
                Some((clip, Region::at(self.cursor, clip.tiles.size()), None))
            }
        }
    }

    /// What a press would put at the cursor.
    pub fn preview(&self, document: &Document) -> Option<Brush> {
        let is_ready = self.tool.paints() && matches!(self.gesture, None | Some(Gesture::PlaceStart));
        is_ready.then(|| document.paired(&self.brush))
    }
}
