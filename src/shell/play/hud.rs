//! What is drawn over a level in play: hearts, counts, the timer, a boss's health and the signs' keys.

use super::keys::Keys;
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::level::{Hue, ItemKind, Kind, Role};
use crate::picture::{Canvas, Colour, Icon, Point, Rect, SCREEN, Sheet, Sprite, Style};
use crate::shell::context::Context;
use crate::shell::input::Action;
use crate::shell::play::run::Run;
use crate::shell::ui;
use crate::sim::{Health, Sim};

const TEXT: Style = Style::large(Colour::WHITE).outlined();
const WIPE_TIME: Ticks = Ticks(10);

/// All but the top right corner, which a race has for its clock.
pub(crate) fn draw_without_score(run: &Run, cx: &Context, canvas: &mut Canvas) {
    let sim = run.sim();
    if !sim.is_finished() {
        sign_prompts(run, cx, canvas);
        super::speech::draw(run, cx, canvas);
        death_wipe(sim, cx, canvas);
    }
    counts(run, canvas);
    boss_bar(sim, cx, canvas);
}

pub(crate) fn draw(run: &Run, cx: &Context, canvas: &mut Canvas) {
    draw_without_score(run, cx, canvas);
    let (sim, corner) = (run.sim(), Point::new(SCREEN.right() - 4, 2));
    let width = canvas.text(corner, &format!("{:06}", sim.tally().score), TEXT.right_aligned());
    if run.is_assisted() {
        canvas.icon(corner.offset(-width - 11, 1), Icon::Feather);
    }
    if cx.settings().timer {
        canvas.text(
            corner.offset(0, 11),
            &sim.ticks().to_string(),
            Style::large(Colour::LEMON).outlined().right_aligned(),
        );
        let ticks = cx.words.fill("hud-ticks", &[("ticks", &sim.ticks().0)]);
        canvas.text(corner.offset(0, 21), &ticks, Style::small(Colour::MIST).outlined().right_aligned());
    }
}

fn counts(run: &Run, canvas: &mut Canvas) {
    let sim = run.sim();
    let (level, tally, mut pen) = (sim.level(), sim.tally(), Point::new(4, 2));
    for heart in 0..level.header().hp {
        canvas.icon(pen.offset(0, 1), if heart < sim.hero().hp { Icon::Heart } else { Icon::EmptyHeart });
        pen.x += 9;
    }
    let shown = [
        (level.count(ItemKind::Coin) > 0)
            .then(|| (Icon::Coin, format!("{}/{}", tally.coins, level.count(ItemKind::Coin)))),
        match (tally.gems, level.count(ItemKind::Gem)) {
            (_, 0) => None,
            (0, 1) => Some((Icon::MissingGem, String::new())),
            (_, 1) => Some((Icon::Gem, String::new())),
            (taken, total) => Some((Icon::Gem, format!("{taken}/{total}"))),
        },
    ];
    for (icon, text) in shown.into_iter().flatten() {
        pen.x += 5 + ui::counter(canvas, pen.offset(5, 0), icon, &text, TEXT);
    }
    for (hue, keys) in Hue::ALL.map(|hue| (hue, sim.keys(hue))).into_iter().filter(|&(_, keys)| keys > 0) {
        pen.x += 5 + key(run, canvas, pen.offset(5, 1), hue);
        pen.x += if keys > 1 { canvas.text(pen.offset(1, 0), &keys.to_string(), TEXT) } else { 0 };
    }
}

/// Returns its width. A coloured key's bow is the colour's whole emblem, as a smaller shape cannot be told apart.
fn key(run: &Run, canvas: &mut Canvas, corner: Point, hue: Hue) -> i32 {
    if hue == Hue::Gold {
        canvas.sprite(run.art(), Icon::Key.sprite(Point::ZERO).at(corner));
        return 9;
    }
    let [blade, bow] = [0, 2].map(|row| Sprite::cell(Sheet::Sprites("marks"), 8, row, hue as i32).at(corner));
    canvas.sprite(run.art(), blade.moved(5, 0));
    canvas.sprite(run.art(), bow);
    14
}

fn boss_bar(sim: &Sim, cx: &Context, canvas: &mut Canvas) {
    const WIDEST: i32 = 168;
    let Some(Health { kind, left, full }) = sim.boss_health() else {
        return;
    };
    // Past this a segment stands for more than one hit.
    let segments = full.min(WIDEST as u32 / 3) as i32;
    let (step, lit) = ((WIDEST / segments).min(14), (left * segments as u32).div_ceil(full) as i32);
    let bar = Rect::new(SCREEN.centre().x - step * segments / 2, SCREEN.bottom() - 10, step * segments - 1, 4);
    canvas.fill(bar.grown(2), Colour::INK);
    canvas.outline(bar.grown(2), Colour::LILAC);
    for segment in 0..segments {
        let area = Rect::new(bar.x + step * segment, bar.y, step - 1, bar.height);
        canvas.fill(area, if segment < lit { Colour::RED } else { Colour::DUSK });
    }
    let name = cx.words.say(&format!("boss-{}", kind.name()));
    canvas.text(bar.corner().offset(-6, -4), &name, TEXT.right_aligned());
}

/// Hides the camera's jump back to the checkpoint.
fn death_wipe(sim: &Sim, cx: &Context, canvas: &mut Canvas) {
    let dying = sim.hero().player.dying;
    if cx.settings().calm {
    } else if dying.is_running() {
        ui::wipe(canvas, WIPE_TIME + Ticks(1) - dying, WIPE_TIME)
    } else if sim.tally().deaths > 0 {
        ui::wipe(canvas, WIPE_TIME - sim.life(), WIPE_TIME)
    }
}

fn sign_prompts(run: &Run, cx: &Context, canvas: &mut Canvas) {
    let (sim, view) = (run.sim(), run.view(cx));
    for cell in sim.hero().hitbox.grown(Vector::px(56, 40)).cells() {
        let (keys, height) = match sim.level().grid().get(cell).map(|glyph| (glyph.kind(), glyph.role())) {
            Some((_, Role::Prompt(shown))) => (Keys::for_move(shown, cx), 31),
            Some((Kind::Warp, _)) if sim.hero().hitbox.grown(Vector::px(12, 8)).contains(cell.origin()) => {
                (Keys::of(&[Action::Up], cx), 39)
            }
            _ => continue,
        };
        let foot = Rect::of_cell(cell).foot() - view.corner();
        keys.draw(canvas, foot.offset(-keys.width() / 2, -height - (cx.time.0 / 30 % 2) as i32));
    }
}
