//! The sounds that last: music before and after play, and the sea and wind during it.

use torchlit_assets::sound::Clip;

use super::{App, Output};

impl App {
    /// The background stops under a menu, so a window that was left is silent.
    pub(super) fn follow_with_sound(&mut self) {
        if self.is_quitting() {
            return;
        }
        let session = self.session.as_ref().filter(|_| self.interlude.is_none());
        // A save is loaded with no sound that would cut the music off.
        if session.is_some() && std::mem::take(&mut self.music_is_playing) {
            self.outputs.push(Output::Silence);
        }
        let volume = self.settings().sound.music.fraction().powi(2);
        let heard = session.filter(|_| self.pages.is_empty());
        let wanted = heard.map(|session| (session.game.map().wall_set, volume));
        if wanted == self.background {
            return;
        }
        let clip = wanted.and_then(|(wall_set, _)| self.setup.sounds.background(wall_set));
        let was_heard = std::mem::replace(&mut self.background, wanted.filter(|_| clip.is_some()));
        if clip.is_some() || was_heard.is_some() {
            self.outputs.push(Output::Background(clip.map(|clip| Clip {
                amplitude: clip.amplitude * volume,
                ..clip
            })));
        }
    }
}
