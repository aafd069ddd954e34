//! The credits, over a parade of the cast, with the player's totals.

use serde_json::json;

use super::tallies::draw_totals;
use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::level::{Glyph, Grid, Kind, Role, Size};
use crate::pack::Assets;
use crate::picture::{
    Art, Colour, Font, Point, Pose, Rect, SCREEN, Scene, Sheet, Sprite, Style, enemy_sprite, hero_sprite,
};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::Music;

/// The ground repeats after this many tiles, out of sight of its ends.
const GROUND: Size = Size { width: 720, height: 23 };
const FLOOR_ROW: i32 = 20;
const SECTIONS_A_PAGE: usize = 3;
const FOES_A_TURN: usize = 9;
const PAGE_TIME: Ticks = Ticks(5 * 60);

pub(super) struct Credits {
    pack: Pack,
    ground: Grid<Glyph>,
    time: Ticks,
    art: Art,
}

impl Credits {
    pub fn new(pack: Pack) -> Self {
        let solid = Glyph::of(Role::Tile(crate::collision::TileKind::Solid));
        let ground = Grid::from_fn(GROUND, |cell| if cell.row >= FLOOR_ROW { solid } else { Glyph::EMPTY });
        Self { art: pack.art(), pack, ground, time: Ticks::ZERO }
    }

    /// What was made and by whom: the pack's own lines, and then the game's.
    fn sections(&self, cx: &Context) -> Vec<(String, String)> {
        let (manifest, say) = (self.pack.manifest(), |text| self.pack.say(text, cx).to_owned());
        let listed = manifest.credits.iter().map(|(work, name)| (work, name));
        let author =
            manifest.author.iter().map(|author| (&manifest.title, author)).filter(|_| manifest.credits.is_empty());
        let ours = ["font", "engine"]
            .map(|id| (cx.words.say(&format!("credits-{id}")), cx.words.say(&format!("credits-{id}-by"))));
        listed.chain(author).map(|(work, name)| (say(work), say(name))).chain(ours).collect()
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
        let (art, first) = (&self.art, self.pack.entries()[0].level.header.as_ref());
        let mut scene = Scene::new(&self.ground, first.map(|header| header.theme).unwrap_or_default(), view);
        let mut foot = Point::new(view.right() - 44, FLOOR_ROW * 8);
        scene.sprites.push(hero_sprite(Pose::Run, self.time, Rect::new(foot.x - 6, foot.y - 12, 12, 12).as_aabb()));
        let foes: Vec<_> = Kind::foes().collect();
        // The whole cast does not fit, so it takes turns.
        let turn = (self.time.0 / PAGE_TIME.0 / 2) as usize % foes.len().div_ceil(FOES_A_TURN);
        for &kind in foes.iter().skip(turn * FOES_A_TURN).take(FOES_A_TURN) {
            let sprite = enemy_sprite(kind, 0, (self.time.0 / 6 % 4) as i32);
            let hop = [0, 2, 3, 2, 0, 0][(self.time.0 / 4 + kind as u32) as usize % 6];
            foot.x -= sprite.place.width + 5;
            scene.sprites.push(sprite.standing_on(foot.offset(0, sprite.place.height / 8 - hop)));
        }
        frame.scene = Some((scene, art));

        let (canvas, area) = (&mut frame.canvas, Rect::new(20, 8, 280, 112));
        ui::panel(canvas, area);
        let logo = Sprite::whole(Sheet::Logo);
        let half = Rect::around(Point::new(area.x + 52, area.y + 40), logo.place.width / 2, logo.place.height / 2);
        canvas.sprite(art, Sprite { place: half, ..logo });
        canvas.paragraph(
            half.foot().offset(0, 6),
            92,
            &cx.words.say("credits-thanks"),
            Style::small(Colour::WHITE).centred(),
        );
        let sections = self.sections(cx);
        let pages: Vec<_> = sections.chunks(SECTIONS_A_PAGE).collect();
        for (row, (work, name)) in (0..).zip(pages[(self.time.0 / PAGE_TIME.0) as usize % pages.len()]) {
            let (at, fit) = (Point::new(area.x + 108, area.y + 8 + row * 28), |text| Font::Small.shortened(text, 168));
            canvas.text(at, &fit(work), Style::small(Colour::GOLD));
            canvas.text(at.offset(0, 11), &fit(name), Style::small(Colour::MIST));
        }
        canvas.fill(Rect::new(area.x + 6, area.bottom() - 19, area.width - 12, 1), Colour::SLATE);
        draw_totals(&self.pack, canvas, |width| Point::new(area.centre().x - width / 2, area.bottom() - 15));
        ui::hints(
            canvas,
            Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14),
            &[(cx.input.menu_prompt(Command::Back), cx.words.say("hint-back"))],
        );
    }

    fn assets(&self) -> Option<&Assets> {
        Some(self.pack.assets())
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Ending)
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "credits" })
    }
}
