//! The editor driven as a user drives it, without a window.

mod drawing;
mod exchange;
mod finding_the_way;
mod keeping;
mod rating;
mod shaping;
mod solving;
mod things;
mod tour;

use std::fs;
use std::path::PathBuf;

use bevy::input::keyboard::KeyCode;
use bevy::input::mouse::MouseButton;
use serde_json::Value;
use tempfile::TempDir;

use super::command::{Command, Menu};
use super::swatch::Swatch;
use super::view::{Hotspot, PALETTE_LIST, STAGE};
use crate::engine::Launch;
use crate::level::{Draft, Legend};
use crate::picture::{Colour, Point, Rect};
use crate::shell::input::{Control, Event};
use crate::store::Language;
use crate::testing::rig::Rig;

const ROOM: &str = "........\n........\n........\n.P....G.\n########\n";

/// As `kado edit` on `a.level` in the home folder, which is there if it has a text.
fn editing(text: Option<&str>) -> Rig {
    let home = TempDir::new().unwrap();
    text.inspect(|text| fs::write(home.path().join("a.level"), text).unwrap());
    edit_in(home, Language::ENGLISH)
}

/// Those of a level without a legend, before the palette is scrolled.
fn hotspots() -> impl Iterator<Item = (Hotspot, Rect)> {
    super::view::hotspots(&Legend::default(), 0)
}

fn edit_in(home: TempDir, language: Language) -> Rig {
    let file = home.path().join("a.level");
    Rig::open(home, language, Launch::Editor(&file))
}

fn pixels_of(rig: &Rig, colour: Colour) -> usize {
    let picture = rig.shoot("last");
    let points = (STAGE.y..STAGE.bottom()).flat_map(|y| (STAGE.x..STAGE.right()).map(move |x| Point::new(x, y)));
    points.filter(|&point| picture.get(point) == colour).count()
}

impl Rig {
    fn file(&self) -> PathBuf {
        self.home.path().join("a.level")
    }

    fn on_disk(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    fn saved(&mut self) -> String {
        self.ctrl(KeyCode::KeyS);
        self.on_disk()
    }

    /// All within one tick, as fast hands or a slow frame deliver it.
    fn chord(&mut self, modifier: KeyCode, key: KeyCode) {
        [modifier, key].into_iter().for_each(|key| self.down(key));
        [key, modifier].into_iter().for_each(|key| self.up(key));
        self.settle();
    }

    fn ctrl(&mut self, key: KeyCode) {
        self.chord(KeyCode::ControlLeft, key);
    }

    fn write(&mut self, text: &str) {
        text.chars().for_each(|character| self.send(Event::Typed(character.into())));
        self.wait(1);
    }

    fn tile(&self, (column, row): (i32, i32)) -> Point {
        let status = self.status();
        let [x, y, zoom] = [&status["origin"][0], &status["origin"][1], &status["zoom"]].map(|n| n.as_f64().unwrap());
        let along = |origin: f64, tiles: i32| (origin + (f64::from(tiles) + 0.5) * zoom).floor() as i32;
        Point::new(along(x, column), along(y, row))
    }

    /// All within one tick.
    fn drag_points(&mut self, button: MouseButton, points: &[Point]) {
        self.send(Event::Pointer(points[0]));
        self.send(Event::Down(Control::Mouse(button)));
        points[1..].iter().for_each(|&point| self.send(Event::Pointer(point)));
        self.send(Event::Up(Control::Mouse(button)));
        self.settle();
    }

    fn drag(&mut self, button: MouseButton, tiles: &[(i32, i32)]) {
        self.drag_points(button, &tiles.iter().map(|&tile| self.tile(tile)).collect::<Vec<_>>());
    }

    fn paint(&mut self, tiles: &[(i32, i32)]) {
        self.drag(MouseButton::Left, tiles);
    }

    fn legend_on_disk(&self) -> Legend {
        Draft::from_bytes(&self.file(), &fs::read(self.file()).unwrap_or_default()).unwrap().legend()
    }

    /// Turns the wheel over the palette until it shows. A line of the legend must be saved first.
    fn reach(&mut self, spot: Hotspot) -> Point {
        if let Some(area) = super::view::place_of_option(spot) {
            return area.centre();
        }
        for notches in [[-1; 20], [1; 20]].concat() {
            let mut spots =
                super::view::hotspots(&self.legend_on_disk(), self.status()["palette"].as_i64().unwrap() as i32);
            if let Some((_, area)) = spots.find(|&(other, area)| other == spot && area.height > 4) {
                return area.centre();
            }
            self.send(Event::Pointer(PALETTE_LIST.centre()));
            self.send(Event::Wheel(notches));
            self.wait(1);
        }
        panic!("{spot:?} never shows");
    }

    fn click(&mut self, spot: Hotspot) {
        let point = self.reach(spot);
        self.drag_points(MouseButton::Left, &[point]);
    }

    /// Picks a command from its menu.
    fn menu(&mut self, command: Command) {
        let menu = Menu::ALL.into_iter().find(|menu| menu.commands().any(|other| other == command)).unwrap();
        self.click(Hotspot::Button(Command::Menu(menu)));
        let (_, row) = super::dialogs::rows_of(menu).into_iter().find(|&(other, _)| other == command).unwrap();
        self.drag_points(MouseButton::Left, &[row.centre()]);
    }

    fn dip(&mut self, kind: crate::level::Kind) {
        self.click(Hotspot::Swatch(Swatch::Kind(kind)));
    }

    fn verdict(&mut self) -> Value {
        let is_busy = |rig: &Self| {
            ["checking", "solving", "rating", "collecting"].iter().any(|busy| rig.status()["verdict"] == *busy)
        };
        self.eventually(|rig| !is_busy(rig))
    }
}
