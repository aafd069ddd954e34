//! The credits, over a parade of the cast, with the player's totals.

use serde_json::json;

use super::map::draw_totals;
use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::level::{Glyph, Grid, Kind, Role, Size, Theme};
use crate::picture::{Art, Colour, Point, Pose, Rect, SCREEN, Scene, Sheet, Sprite, Style, enemy_sprite, hero_sprite};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::Music;

/// The ground repeats after this many tiles, out of sight of its ends.
const MEADOW: Size = Size { width: 720, height: 23 };
const FLOOR_ROW: i32 = 20;
const SECTIONS: [&str; 3] = ["made", "font", "engine"];

pub(super) struct Credits {
    campaign: Pack,
    ground: Grid<Glyph>,
    time: Ticks,
}

impl Credits {
    pub fn new(campaign: Pack) -> Self {
        let solid = Glyph::of(Role::Tile(crate::collision::TileKind::Solid));
        let ground = Grid::from_fn(MEADOW, |cell| if cell.row >= FLOOR_ROW { solid } else { Glyph::EMPTY });
        Self { campaign, ground, time: Ticks::ZERO }
    }
}

impl Screen for Credits {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.time.count_up();
        let is_done = cx.input.commands().iter().any(|command| matches!(command, Command::Accept | Command::Back));
        if is_done || cx.input.clicked().is_some() { Go::Back } else { Go::Stay }
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        let view = SCREEN.moved((self.time.0 % (640 * 8)) as i32, 0);
        let mut scene = Scene::new(&self.ground, Theme::default(), view);
        let mut foot = Point::new(view.right() - 44, FLOOR_ROW * 8);
        scene.sprites.push(hero_sprite(Pose::Run, self.time, Rect::new(foot.x - 6, foot.y - 12, 12, 12).as_aabb()));
        for kind in Kind::foes() {
            let sprite = enemy_sprite(kind, 0, (self.time.0 / 6 % 4) as i32);
            let hop = [0, 2, 3, 2, 0, 0][(self.time.0 / 4 + kind as u32) as usize % 6];
            foot.x -= sprite.place.width + 5;
            scene.sprites.push(sprite.standing_on(foot.offset(0, sprite.place.height / 8 - hop)));
        }
        frame.scene = Some((scene, Art::built_in()));

        let (canvas, area) = (&mut frame.canvas, Rect::new(20, 8, 280, 112));
        ui::panel(canvas, area);
        let logo = Sprite::whole(Sheet::Logo);
        let half = Rect::around(Point::new(area.x + 52, area.y + 40), logo.place.width / 2, logo.place.height / 2);
        canvas.sprite(Art::built_in(), Sprite { place: half, ..logo });
        canvas.paragraph(
            half.foot().offset(0, 6),
            92,
            &cx.words.say("credits-thanks"),
            Style::small(Colour::WHITE).centred(),
        );
        for (row, section) in (0..).zip(SECTIONS) {
            let at = Point::new(area.x + 108, area.y + 8 + row * 28);
            canvas.text(at, &cx.words.say(&format!("credits-{section}")), Style::small(Colour::GOLD));
            canvas.text(at.offset(0, 11), &cx.words.say(&format!("credits-{section}-by")), Style::small(Colour::MIST));
        }
        canvas.fill(Rect::new(area.x + 6, area.bottom() - 19, area.width - 12, 1), Colour::SLATE);
        draw_totals(&self.campaign, canvas, Point::new(area.centre().x, area.bottom() - 15));
        ui::hints(
            canvas,
            Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14),
            &[(cx.input.menu_prompt(Command::Back), cx.words.say("hint-back"))],
        );
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Ending)
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "credits" })
    }
}
