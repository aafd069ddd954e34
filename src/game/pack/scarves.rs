//! The scarves that the player has earned in a pack, and the one that is worn.

use super::{Pack, State};
use crate::pack::Manifest;
use crate::picture::Art;
use crate::shell::context::Context;

impl Pack {
    /// By its place in the manifest. One that was announced is kept, whatever becomes of the levels.
    pub fn has_scarf(&self, scarf: usize) -> bool {
        self.0.state.borrow().scarves(self.manifest()).contains(&scarf)
    }

    /// Nothing stands for the hero's own.
    pub fn worn_scarf(&self) -> Option<usize> {
        let state = self.0.state.borrow();
        self.manifest().scarves.iter().position(|scarf| Some(&scarf.name) == state.progress.scarf.as_ref())
    }

    pub fn wear(&self, scarf: Option<usize>, cx: &mut Context) {
        let name = scarf.map(|scarf| self.manifest().scarves[scarf].name.clone());
        self.change_state(cx, |state| state.progress.scarf = name);
    }

    /// Those that were earned since the last call.
    pub fn take_new_scarves(&self, cx: &mut Context) -> Vec<usize> {
        let (state, name) = (self.0.state.borrow(), |scarf: usize| self.manifest().scarves[scarf].name.clone());
        let mut new = state.scarves(self.manifest());
        new.retain(|&scarf| !state.progress.scarves.contains(&name(scarf)));
        drop(state);
        if !new.is_empty() {
            self.change_state(cx, |state| state.progress.scarves.extend(new.iter().copied().map(name)));
        }
        new
    }

    /// The pack's art, with the hero in the scarf that is worn.
    pub fn art(&self) -> Art {
        self.art_with(self.worn_scarf())
    }

    pub fn art_with(&self, scarf: Option<usize>) -> Art {
        let art = &self.assets().art;
        let dyed =
            |scarf: usize| self.0.dyed[scarf].get_or_init(|| art.with_scarf(&self.manifest().scarves[scarf].dye));
        scarf.map_or(art, dyed).clone()
    }
}

impl State {
    fn scarves(&self, manifest: &Manifest) -> Vec<usize> {
        let earned = manifest.scarves_earned(&self.standings(manifest));
        let is_kept = |scarf: usize| self.progress.scarves.contains(&manifest.scarves[scarf].name);
        (0..manifest.scarves.len()).filter(|&scarf| earned.contains(&scarf) || is_kept(scarf)).collect()
    }
}
