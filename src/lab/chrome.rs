//! What is round every page: the tabs, the verdict, the lesson and the line of hints.

use super::PAGES;
use super::cards::lay_out;
use super::page::{Page, Verdict};
use super::tools::Tool;
use crate::picture::{Art, Canvas, Colour, Font, Point, Pose, Rect, Sprite, Style, hero_sprite};
use crate::shell::context::Context;
use crate::shell::ui;

pub(super) const AREA: Rect = Rect::new(0, 0, 480, 270);
pub(super) const STAGE: Rect = Rect::new(5, 21, 240, 180);
const PANEL: Rect = Rect::new(250, 20, 226, 182);
pub(super) const CARDS: Rect = Rect::new(PANEL.x + 3, PANEL.y + 21, PANEL.width - 6, PANEL.height - 24);
const SWITCH_HEIGHT: i32 = 17;
const LESSON_PANEL: Rect = Rect::new(4, 205, 472, 49);
pub(super) const LESSON: Rect = Rect::new(44, 207, 428, 44);
const HINTS_TOP: i32 = 257;

pub(super) struct Button {
    pub tool: Tool,
    pub area: Rect,
    look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Hint,
    Push,
    Switch(bool),
}

pub(super) fn tab(index: usize) -> Rect {
    Rect::new(4 + 59 * index as i32, 2, 58, 15)
}

/// Everything that can be clicked, apart from the tabs and the stage.
pub(super) fn buttons(page: &dyn Page, cx: &Context) -> Vec<Button> {
    let width =
        |tool: Tool| ui::key_cap_width(&tool.prompt(&cx.input)) + Font::Small.width(&cx.words.say(tool.message)) + 8;
    let common = [Tool::RESET, Tool::NEXT_PAGE, Tool::LEAVE];
    let common_left = AREA.right() - 1 - common.into_iter().map(width).sum::<i32>();
    let mut buttons = Vec::new();
    for (tools, mut left) in [(&page.tools()[..], 3), (&common[..], common_left)] {
        for &tool in tools {
            buttons.push(Button { tool, area: Rect::new(left, HINTS_TOP - 2, width(tool), 15), look: Look::Hint });
            left += width(tool);
        }
    }
    let switches = page.switches();
    let pitch = (CARDS.width + 2) / switches.len().max(1) as i32;
    buttons.extend((0..).zip(switches).map(|(column, (tool, state))| Button {
        tool,
        area: Rect::new(CARDS.x + pitch * column, CARDS.bottom() - SWITCH_HEIGHT, pitch - 2, SWITCH_HEIGHT),
        look: state.map_or(Look::Push, Look::Switch),
    }));
    buttons
}

pub(super) fn draw(page: &dyn Page, current: usize, glow: u8, cx: &Context, canvas: &mut Canvas) {
    let is_hit = page.verdict() == Some(Verdict::Hit);
    let tint = |strength: u32| Colour::WINE.faded((u32::from(glow) * strength / 255) as u8);
    canvas.clear(tint(110).over(Colour::INK));
    (0..PAGES.len()).for_each(|index| draw_tab(index, index == current, cx, canvas));

    ui::panel(canvas, STAGE.grown(1));
    canvas.fill(STAGE, tint(130).over(Colour::NIGHT));
    canvas.clipped(STAGE, |canvas| page.draw(cx, canvas));
    if is_hit {
        [1, 2].into_iter().for_each(|margin| canvas.outline(STAGE.grown(margin), Colour::GOLD));
    }

    ui::panel(canvas, PANEL);
    let title = cx.words.say(&format!("lab-{}-title", PAGES[current].0));
    canvas.text(PANEL.corner().offset(7, 5), &title, Style::large(Colour::WHITE));
    page.verdict().into_iter().for_each(|verdict| draw_verdict(verdict, cx, canvas));
    let rows = page.readout(&cx.words);
    let places = lay_out(&rows, CARDS);
    rows.iter().flatten().zip(&places).for_each(|(card, &place)| card.draw(place, canvas));
    page.illustrate(&places, canvas);

    draw_lesson(&page.lesson(&cx.words), is_hit, cx, canvas);
    buttons(page, cx).iter().for_each(|button| draw_button(button, cx, canvas));
}

fn is_hovered(area: Rect, cx: &Context) -> bool {
    cx.input.pointer.is_some_and(|pointer| area.contains(pointer))
}

fn draw_tab(index: usize, is_current: bool, cx: &Context, canvas: &mut Canvas) {
    let area = tab(index);
    let (ground, number, name) = if is_current {
        (Colour::GOLD, Colour::WINE, Colour::INK)
    } else if is_hovered(area, cx) {
        (Colour::SLATE, Colour::GOLD, Colour::WHITE)
    } else {
        (Colour::DUSK, Colour::GOLD, Colour::MIST)
    };
    canvas.fill(Rect::new(area.x + 1, area.y, area.width - 2, 1), ground);
    canvas.fill(Rect::new(area.x, area.y + 1, area.width, area.height - 1), ground);
    canvas.text(area.corner().offset(4, 2), &(index + 1).to_string(), Style::large(number));
    canvas.text(area.corner().offset(13, 2), &cx.words.say(&format!("lab-{}", PAGES[index].0)), Style::small(name));
}

fn draw_verdict(verdict: Verdict, cx: &Context, canvas: &mut Canvas) {
    let (ground, ink) = match verdict {
        Verdict::Hit => (Colour::GOLD, Colour::WINE),
        Verdict::Miss => (Colour::SLATE, Colour::MIST),
        Verdict::Touch => (Colour::ICE, Colour::NIGHT),
    };
    let text = cx.words.say(&format!("lab-verdict-{}", verdict.name()));
    let width = (Font::Large.width(&text) + 11).max(48);
    let area = Rect::new(CARDS.right() - width, PANEL.y + 4, width, 14);
    canvas.fill(area, ground);
    canvas.text(Point::new(area.centre().x, area.y + 1), &text, Style::large(ink).centred());
}

/// Kado gives the lesson, and cheers at a hit.
fn draw_lesson(lesson: &str, is_hit: bool, cx: &Context, canvas: &mut Canvas) {
    ui::panel(canvas, LESSON_PANEL);
    let kado = hero_sprite(if is_hit { Pose::Cheer } else { Pose::Idle }, cx.time, Default::default());
    let place = Rect::around(Point::new(LESSON_PANEL.x + 20, LESSON_PANEL.centre().y), 32, 32);
    canvas.sprite(Art::built_in(), Sprite { place, ..kado });
    let spare = LESSON.height - Font::Large.wrap(lesson, LESSON.width).len() as i32 * Font::LINE_HEIGHT;
    canvas.paragraph(LESSON.corner().offset(0, spare / 2), LESSON.width, lesson, Style::large(Colour::MIST));
}

fn draw_button(&Button { tool, area, look }: &Button, cx: &Context, canvas: &mut Canvas) {
    let is_lit = tool.can_be_clicked() && is_hovered(area, cx);
    let (prompt, label) = (tool.prompt(&cx.input), cx.words.say(tool.message));
    let mut pen = area.corner().offset(2, 2);
    if look != Look::Hint {
        canvas.fill(area, if is_lit { Colour::VIOLET } else { Colour::SLATE });
        pen = area.corner().offset(3, 3);
    }
    if look == Look::Push {
        pen.x = area.centre().x - (ui::key_cap_width(&prompt) + 3 + Font::Small.width(&label)) / 2;
    }
    pen.x += ui::key_cap(canvas, pen, &prompt) + 3;
    let colour = match look {
        Look::Hint if !is_lit => Colour::LILAC,
        _ => Colour::WHITE,
    };
    canvas.text(pen, &label, Style::small(colour));
    if let Look::Switch(is_on) = look {
        let slot = Rect::new(area.right() - 18, area.y + 5, 15, 7);
        canvas.fill(slot, if is_on { Colour::RED } else { Colour::INK });
        let knob = Rect::new(slot.x + if is_on { 8 } else { 1 }, slot.y + 1, 6, 5);
        canvas.fill(knob, if is_on { Colour::WHITE } else { Colour::VIOLET });
    }
}
