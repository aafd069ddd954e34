//! Hands each key press and mouse event to whatever it is meant for.

use bevy::input::keyboard::KeyCode;
use bevy::input::mouse::MouseButton;

use super::Editor;
use super::command::Command;
use super::document::Region;
use super::swatch::Swatch;
use super::tools::Tool;
use super::view::{Bar, Grab, Hotspot, Minimap, PALETTE_LIST, PALETTE_ROW, STAGE};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::picture::Point;
use crate::shell::context::Context;
use crate::shell::input::Control;
use crate::shell::input::signals::{self, Keystroke, Signal};
use crate::shell::screen::Go;
use crate::sound::Effect;

/// How many tiles Shift and an arrow move the cursor.
const STRIDE: i32 = 8;
/// How far Ctrl and an arrow move the view, in pixels.
const PAN_STEP: i32 = 48;
/// How fast the view follows a drag that has left it, in pixels a tick.
const EDGE_SPEED: i32 = 4;

#[derive(Default)]
pub(super) struct Controls {
    pub pointer: Option<Point>,
    /// What the pointer rests on, and for how long.
    pub hover: Option<(Hotspot, Ticks)>,
    /// Where the cursor is, and how long it has been left alone there.
    pub rest: (Cell, Ticks),
    /// A key was pressed since the pointer last moved, so a tooltip would only be in the way.
    is_typing: bool,
    /// The key or button whose release will end the tool's gesture.
    gripping: Option<Control>,
    panning: Option<MouseButton>,
    scrolling: Option<(Bar, Grab)>,
    /// The minimap, while it is dragged.
    pub steering: Option<Minimap>,
}

impl Controls {
    pub fn is_scrolling(&self, bar: Bar) -> bool {
        self.scrolling.is_some_and(|(held, _)| held == bar)
    }

    fn is_dragging(&self) -> bool {
        self.gripping.is_some() || self.panning.is_some() || self.scrolling.is_some() || self.steering.is_some()
    }
}

impl Editor {
    pub(super) fn take_input(&mut self, cx: &mut Context) -> Go {
        let signals = signals::read(&cx.input);
        if !signals.iter().any(|signal| matches!(signal, Signal::Move(_))) {
            // It may have moved during a wipe or a play test.
            self.controls.pointer = cx.input.pointer;
        }
        for signal in signals {
            match signal {
                Signal::Move(point) => self.move_pointer(point),
                Signal::Key(_) => self.controls.is_typing = true,
                _ => {}
            }
            let go = if self.dialog.is_some() { self.signal_dialog(&signal, cx) } else { self.signal(&signal, cx) };
            if !matches!(go, Go::Stay) {
                self.interrupt();
                return go;
            }
        }
        self.scroll_at_edge();
        let is_free = self.dialog.is_none() && !self.controls.is_dragging() && !self.controls.is_typing;
        let spot = self.controls.pointer.filter(|_| is_free).and_then(|pointer| self.spot_at(pointer));
        let rested = self.controls.hover.filter(|&(last, _)| Some(last) == spot).map_or(Ticks::ZERO, |(_, time)| time);
        self.controls.hover = spot.map(|spot| (spot, rested + Ticks(1)));
        let (cursor, (last, rested)) = (self.tools.cursor(), self.controls.rest);
        let is_resting = cursor == last && self.dialog.is_none() && !self.controls.is_dragging();
        self.controls.rest = (cursor, if is_resting { rested + Ticks(1) } else { Ticks::ZERO });
        Go::Stay
    }

    fn signal(&mut self, signal: &Signal, cx: &mut Context) -> Go {
        match *signal {
            Signal::Key(ref stroke) => return self.key(stroke, cx),
            Signal::Press(button) => return self.click(button, cx),
            Signal::Release(control) if self.controls.gripping == Some(control) => {
                self.controls.gripping = None;
                if let Some(cell) = self.tools.release(&mut self.document) {
                    self.choose(cell, cx);
                }
            }
            Signal::Release(Control::Mouse(MouseButton::Left)) if self.controls.scrolling.is_some() => {
                self.controls.scrolling = None;
            }
            Signal::Release(Control::Mouse(MouseButton::Left)) if self.controls.steering.is_some() => {
                self.controls.steering = None;
            }
            Signal::Release(control) => _ = self.controls.panning.take_if(|button| Control::Mouse(*button) == control),
            Signal::Move(_) => self.follow_pointer(),
            Signal::Wheel(notches) => {
                if let Some(pointer) = self.controls.pointer.filter(|&pointer| STAGE.contains(pointer)) {
                    self.view.camera.zoom_by(notches.signum(), pointer);
                    self.follow_pointer();
                } else if self.controls.pointer.is_some_and(|pointer| PALETTE_LIST.contains(pointer)) {
                    self.scroll_to(Bar::Palette, self.offset(Bar::Palette) - notches.signum() * 2 * PALETTE_ROW);
                }
            }
            Signal::Pasted(ref text) => self.paste(text, cx),
            Signal::Composing(_) => {}
        }
        Go::Stay
    }

    fn click(&mut self, button: MouseButton, cx: &mut Context) -> Go {
        let Some(pointer) = self.controls.pointer.filter(|_| !self.controls.is_dragging()) else {
            return Go::Stay;
        };
        match (self.spot_at(pointer), button) {
            (Some(Hotspot::Button(Command::Use(tool))), MouseButton::Left) => {
                cx.play(Effect::MenuMove);
                self.tools.take_up(tool);
            }
            (Some(Hotspot::Button(command)), MouseButton::Left) => return self.perform(command, cx),
            (Some(Hotspot::Swatch(swatch)), MouseButton::Left) => {
                cx.play(Effect::MenuMove);
                self.tools.dip(swatch.brush(self.document.legend()));
            }
            (Some(Hotspot::Bar(which)), MouseButton::Left) => {
                self.controls.scrolling = self.bar(which).map(|bar| (which, bar.grab(pointer)));
                self.move_pointer(pointer);
            }
            (Some(Hotspot::Grade(grade)), MouseButton::Left) => {
                cx.play(Effect::MenuMove);
                self.tools.grade = grade;
            }
            (Some(Hotspot::Minimap), MouseButton::Left) => {
                self.controls.steering = self.minimap();
                self.move_pointer(pointer);
            }
            _ if !self.is_on_level(pointer) => {}
            (_, MouseButton::Middle) => self.controls.panning = Some(button),
            (_, MouseButton::Left) if self.tools.tool() == Tool::Hand => self.controls.panning = Some(button),
            (_, MouseButton::Left | MouseButton::Right) => {
                self.follow_pointer();
                return self.grip(Control::Mouse(button), button == MouseButton::Right, cx);
            }
            _ => {}
        }
        Go::Stay
    }

    fn key(&mut self, stroke: &Keystroke, cx: &mut Context) -> Go {
        if let Some(command) = Command::of(stroke) {
            return match command {
                Command::Close if self.interrupt() || self.tools.let_go() => Go::Stay,
                // The text that its keys paste is on its way.
                Command::Paste => Go::Stay,
                Command::Use(Tool::Hill) if self.tools.tool() == Tool::Hill => {
                    self.tools.grade = self.tools.grade.other();
                    Go::Stay
                }
                Command::Use(Tool::PlayHere) => self.play_from_cursor(cx),
                Command::Use(Tool::Properties) => self.choose_at_cursor(cx),
                _ => self.perform(command, cx),
            };
        }
        let is_fresh = !stroke.is_repeat && self.controls.gripping.is_none();
        let legend = self.document.legend();
        let swatch = Swatch::of(self.tools.brush(), legend);
        match stroke.key {
            KeyCode::ArrowLeft => self.arrow(-1, 0, stroke),
            KeyCode::ArrowRight => self.arrow(1, 0, stroke),
            KeyCode::ArrowUp => self.arrow(0, -1, stroke),
            KeyCode::ArrowDown => self.arrow(0, 1, stroke),
            KeyCode::Home => self.go_to(self.document.start()),
            KeyCode::Tab if stroke.shift => self.dip(swatch.next(-1, legend), cx),
            KeyCode::BrowserBack => self.dip(swatch.next(-1, legend), cx),
            KeyCode::Tab | KeyCode::BrowserForward => self.dip(swatch.next(1, legend), cx),
            KeyCode::PageUp => self.dip(swatch.next_group(-1, legend), cx),
            KeyCode::PageDown => self.dip(swatch.next_group(1, legend), cx),
            KeyCode::ContextMenu if is_fresh => return self.choose_at_cursor(cx),
            KeyCode::Delete | KeyCode::Backspace if is_fresh && self.tools.selection().is_some() => {
                self.tools.erase_selection(&mut self.document);
            }
            key @ (KeyCode::Space | KeyCode::Delete | KeyCode::Backspace) if is_fresh => {
                self.view.camera.reveal(self.tools.cursor());
                return self.grip(Control::Key(key), key != KeyCode::Space, cx);
            }
            _ if stroke.ctrl || !is_fresh => {}
            _ => {
                // A letter by itself is a command, whatever Caps Lock makes of it.
                let symbol = stroke.text.chars().next().filter(|typed| !typed.is_ascii_alphabetic() && *typed != ' ');
                let typed =
                    stroke.letter.filter(|_| stroke.shift).or(symbol).and_then(|typed| Swatch::typed(typed, legend));
                typed.into_iter().for_each(|swatch| self.dip(swatch, cx));
            }
        }
        Go::Stay
    }

    fn dip(&mut self, swatch: Swatch, cx: &mut Context) {
        cx.play(Effect::MenuMove);
        self.tools.dip(swatch.brush(self.document.legend()));
        self.reveal_brush();
    }

    /// With nothing there to choose, it is the brush that the user means.
    fn choose_at_cursor(&mut self, cx: &mut Context) -> Go {
        if self.document.thing_over(self.tools.cursor()).is_none() && self.can(Command::BrushProperties) {
            return self.perform(Command::BrushProperties, cx);
        }
        self.choose(self.tools.cursor(), cx);
        Go::Stay
    }

    fn grip(&mut self, control: Control, erases: bool, cx: &mut Context) -> Go {
        match self.tools.tool() {
            Tool::PlayHere if !erases => {
                self.tools.resume_painting();
                return self.play_from_cursor(cx);
            }
            Tool::Properties if !erases => self.choose(self.tools.cursor(), cx),
            tool => {
                self.controls.gripping = Some(control);
                self.tools.press(&mut self.document, erases);
                if tool == Tool::Pick {
                    self.reveal_brush();
                }
            }
        }
        Go::Stay
    }

    /// Ends any drag, and says whether a tool had one.
    pub(super) fn interrupt(&mut self) -> bool {
        self.tools.interrupt(&mut self.document);
        (self.controls.panning, self.controls.scrolling, self.controls.steering) = (None, None, None);
        self.controls.gripping.take().is_some()
    }

    fn arrow(&mut self, across: i32, down: i32, stroke: &Keystroke) {
        if stroke.ctrl {
            return self.view.camera.pan(Point::new(-across * PAN_STEP, -down * PAN_STEP));
        }
        let stride = if stroke.shift { STRIDE } else { 1 };
        self.go_to(self.view.camera.nearest_shown(self.tools.cursor()).offset(across * stride, down * stride));
    }

    /// Moves the cursor within the level, and the view after it.
    pub(super) fn go_to(&mut self, cell: Cell) {
        let cell = Region::whole(self.document.size()).nearest(cell);
        self.tools.move_to(&mut self.document, cell);
        self.view.camera.reveal(cell);
    }

    fn move_pointer(&mut self, point: Point) {
        self.controls.is_typing = false;
        if let Some(last) = self.controls.pointer.replace(point).filter(|_| self.controls.panning.is_some()) {
            self.view.camera.pan(point - last);
        }
        if let Some((which, grab)) = self.controls.scrolling {
            self.scroll_to(which, grab.offset_at(point));
        }
        if let Some(minimap) = self.controls.steering {
            self.view.camera.centre_on(minimap.cell_at(point));
        }
    }

    /// On the stage, with no control in the way.
    fn is_on_level(&self, pointer: Point) -> bool {
        STAGE.contains(pointer) && self.spot_at(pointer).is_none()
    }

    /// A drag that leaves the stage goes on along its edge.
    fn follow_pointer(&mut self) {
        let follows = |&pointer: &Point| match self.controls.gripping {
            None => self.controls.scrolling.is_none() && self.controls.steering.is_none() && self.is_on_level(pointer),
            Some(control) => matches!(control, Control::Mouse(_)),
        };
        if let Some(pointer) = self.controls.pointer.filter(follows) {
            self.tools.move_to(&mut self.document, self.view.camera.cell_at(on_stage(pointer)));
        }
    }

    fn scroll_at_edge(&mut self) {
        if let (Some(Control::Mouse(_)), Some(pointer)) = (self.controls.gripping, self.controls.pointer) {
            let back = on_stage(pointer) - pointer;
            self.view.camera.pan(Point::new(back.x.signum() * EDGE_SPEED, back.y.signum() * EDGE_SPEED));
            self.follow_pointer();
        }
    }
}

fn on_stage(point: Point) -> Point {
    Point::new(point.x.clamp(STAGE.x, STAGE.right() - 1), point.y.clamp(STAGE.y, STAGE.bottom() - 1))
}
