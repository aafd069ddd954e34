//! What a run shows in a frame that falls between two ticks.

use super::Run;
use crate::base::time::Ticks;
use crate::picture::{Earlier, Lag, Rect, Scene};
use crate::shell::context::Context;

impl Run {
    /// Call before anything moves. It costs nothing on a screen that keeps step with the ticks.
    pub(super) fn remember_scene(&mut self, cx: &Context) {
        self.earlier = cx.lag.map(|_| (Earlier::of(self.scene(cx)), cx.time));
    }

    /// Nothing if the run stood still in the last tick, or if the overlay must show exactly where things are.
    fn lagging(&self, cx: &Context) -> Option<(&Earlier, Lag)> {
        let (earlier, time) = self.earlier.as_ref()?;
        Some((earlier, cx.lag?)).filter(|_| *time + Ticks(1) == cx.time && !self.is_inspected())
    }

    /// The part of the level that this frame shows.
    pub fn view(&self, cx: &Context) -> Rect {
        let view = self.playback.presenter.view();
        self.lagging(cx).map_or(view, |(earlier, lag)| earlier.view(view, lag))
    }

    pub(super) fn scene_of_frame(&self, cx: &Context) -> Scene<'_> {
        let mut scene = self.scene(cx);
        if let Some((earlier, lag)) = self.lagging(cx) {
            earlier.hold_back(&mut scene, lag);
        }
        scene
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::keyboard::KeyCode;

    use crate::Buttons;
    use crate::picture::{Lag, Sheet};
    use crate::testing::rig::Rig;

    /// The left edges of the view and of the hero: a tick ago, half a tick ago, and now.
    fn shown(rig: &mut Rig) -> [(i32, Option<i32>); 3] {
        [2, 1, 0].map(|halves| {
            rig.shell.cx.lag = Some(Lag::of(halves, 2));
            let (scene, _) = rig.shell.draw().scene.unwrap();
            let mut heroes =
                scene.sprites.iter().filter(|sprite| [Sheet::HERO, Sheet::HERO_SPENT].contains(&sprite.sheet));
            (scene.view.x, heroes.find(|sprite| sprite.silhouette.is_none()).map(|sprite| sprite.place.x))
        })
    }

    fn running_along(row: &str) -> Rig {
        let mut rig =
            Rig::playing(&format!("glyph 0: warp\n---\n{}{row}\n{}", ".\n".repeat(20), "#".repeat(row.len())));
        rig.hold(Buttons::RIGHT);
        shown(&mut rig);
        rig
    }

    #[test]
    fn frames_lead_from_one_tick_to_the_next_without_a_gap_and_stand_still_in_a_pause() {
        let mut rig = running_along(&format!("..P{}G", ".".repeat(120)));
        let (mut last, mut halfway) = (shown(&mut rig)[2], 0);
        for _ in 0..240 {
            rig.wait(1);
            let [start, middle, end] = shown(&mut rig);
            assert_eq!(start, last);
            assert!((start.0..=end.0).contains(&middle.0) && (start.1..=end.1).contains(&middle.1));
            halfway += u32::from(start.0 < middle.0 && middle.0 < end.0 && start.1 < middle.1 && middle.1 < end.1);
            last = end;
        }
        assert!(halfway > 20, "{halfway}");
        rig.tap(&[KeyCode::Escape]);
        assert_eq!(shown(&mut rig), [last; 3]);
    }

    #[test]
    fn a_respawn_is_a_cut() {
        let mut rig = running_along(&format!("..P{}{}G", ".".repeat(60), "^".repeat(40)));
        let mut last = shown(&mut rig);
        let leap = (0..2000).find_map(|_| {
            rig.wait(1);
            let before = std::mem::replace(&mut last, shown(&mut rig));
            (last[2].0 < before[2].0 - 100).then_some(last)
        });
        let frames = leap.unwrap();
        assert!(frames[2].1.is_some() && frames == [frames[2]; 3], "{frames:?}");
    }

    #[test]
    fn a_warp_is_a_cut_whether_or_not_the_camera_moves() {
        for (gap, rest) in [(2, 10), (70, 60)] {
            let row = format!("..P0{}0{}G", ".".repeat(gap), ".".repeat(rest));
            let mut rig = running_along(&row);
            rig.until(|status| status["x"].as_i64() >= Some(18));
            rig.hold(Buttons::NONE);
            rig.wait(10);
            let before = shown(&mut rig)[2].1.unwrap();
            rig.hold(Buttons::UP);
            let leap = (0..60).find_map(|_| {
                rig.wait(1);
                Some(shown(&mut rig)).filter(|frames| frames[2].1 > Some(before + 8))
            });
            let frames = leap.unwrap();
            assert_eq!(frames, [frames[2]; 3]);
        }
    }
}
