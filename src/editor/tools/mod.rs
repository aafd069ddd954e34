//! What a press, a drag and a release do to the document. The mouse and the keyboard both drive it.

mod selecting;

pub(super) use selecting::{Carried, Shortfall};

use super::document::{Brush, Clip, Document, Grade, Region};
use crate::collision::Cell;
use crate::level::{Glyph, Kind, PropertyType, Role};
use selecting::{InHand, Turned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pencil,
    Line,
    Rectangle,
    Hill,
    Fill,
    Pick,
    Select,
    Properties,
    Hand,
    PlayHere,
}

impl Tool {
    pub fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Rectangle | Self::Fill)
    }
}

/// What is going on between a press and its release.
enum Gesture {
    Stroke(Brush),
    /// It is drawn anew at each move, as a hill is.
    Line(Cell, Brush),
    Hill(Vec<Cell>, Grade),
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
    in_hand: Option<InHand>,
    turned: Option<Turned>,
    /// Of the hills that their own tool draws.
    pub grade: Grade,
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
            in_hand: None,
            turned: None,
            grade: Grade::Steep,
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

    pub fn take_up(&mut self, tool: Tool) {
        (self.tool, self.in_hand) = (tool, None);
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
            _ if self.in_hand.is_some() => return self.put_down(document, erases),
            tool if tool.paints() && brush.role() == Role::Start => Some(Gesture::PlaceStart),
            Tool::Rectangle => Some(Gesture::Rectangle(cursor, brush)),
            Tool::Line => Some(Gesture::Line(cursor, brush)),
            Tool::Hill if !erases => Some(Gesture::Hill(vec![cursor], self.grade)),
            // A click still puts down one tile, and only a drag makes a hill.
            Tool::Pencil if let Some(grade) = Grade::of(brush.thing.kind()) => {
                document.glyph_for(&brush).into_iter().for_each(|glyph| document.set(cursor, glyph));
                self.gesture = Some(Gesture::Hill(vec![cursor], grade));
                return;
            }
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
            Tool::Pencil | Tool::Hill | Tool::Properties | Tool::Hand | Tool::PlayHere => None,
        };
        self.redraw(document);
    }

    fn redraw(&self, document: &mut Document) {
        match &self.gesture {
            Some(Gesture::Hill(stroke, grade)) => {
                document.abandon_step();
                document.hill(stroke, *grade);
            }
            Some(Gesture::Line(from, brush)) => {
                document.abandon_step();
                match document.glyph_for(brush) {
                    Some(glyph) if Grade::of(glyph.kind()).is_some() => document.ramp(*from, self.cursor, glyph.kind()),
                    Some(glyph) if glyph.role().stands_alone() => document.thin_line(*from, self.cursor, glyph),
                    Some(glyph) => document.line(*from, self.cursor, glyph),
                    None => {}
                }
            }
            _ => {}
        }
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
        if let Some(Gesture::Hill(stroke, _)) = &mut self.gesture {
            stroke.push(cell);
        }
        (self.cursor, self.is_choosing) = (cell, false);
        self.redraw(document);
    }

    /// Gives the cell of a thing, if the press chose one.
    pub fn release(&mut self, document: &mut Document) -> Option<Cell> {
        let cursor = self.cursor;
        match self.gesture.take() {
            None | Some(Gesture::Stroke(_) | Gesture::Line(..) | Gesture::Hill(..)) => {}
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
                    document.put_back(&clip.tiles, target.first);
                }
                self.selection = Some(target);
            }
        }
        document.end_step();
        std::mem::take(&mut self.is_choosing).then(|| document.thing_over(cursor))?
    }

    /// Ends a gesture without its release. What a stroke has drawn stays.
    pub fn interrupt(&mut self, document: &mut Document) {
        match self.gesture.take() {
            Some(Gesture::Move { source, .. }) => self.selection = Some(source),
            Some(Gesture::Line(..) | Gesture::Hill(..)) => document.abandon_step(),
            _ => {}
        }
        self.is_choosing = false;
        document.end_step();
    }

    /// The rectangle that is being dragged out, and what it will be painted with, if anything.
    pub fn outline(&self) -> Option<(Region, Option<&Brush>)> {
        match &self.gesture {
            Some(Gesture::Rectangle(from, brush)) => Some((Region::between(*from, self.cursor), Some(brush))),
            Some(Gesture::Select(from)) => Some((Region::between(*from, self.cursor), None)),
            _ => None,
        }
    }

    /// The box around a line that is being drawn.
    pub fn line_span(&self) -> Option<Region> {
        if let Some(Gesture::Line(from, _)) = self.gesture { Some(Region::between(from, self.cursor)) } else { None }
    }

    /// What a press would put at the cursor.
    pub fn preview(&self, document: &Document) -> Option<Brush> {
        let is_ready = self.tool.paints() && matches!(self.gesture, None | Some(Gesture::PlaceStart));
        is_ready.then(|| document.paired(&self.brush))
    }
}
