//! Plays the sounds of the match that a [`Stage`] shows.

use audio::{Listener, Mixer};
use render::stage::{Appearances, Stage};
use sim::{Arena, Event};

/// The listener for a spectator, who has no fighter and watches `stage` at full speed.
pub fn listener(stage: &Stage) -> Listener<'_> {
    Listener { scene: &stage.scene, place: stage.camera.centre, seat: None, speed: 1.0 }
}

pub fn play(mixer: &mut Mixer, event: &Event, listener: Listener, looks: &Appearances) {
    mixer.play(event, listener, looks.are_mates(event.actor, event.victim));
}

/// Plays the footsteps and the echo. Call this on every frame in which `stage` should be heard.
pub fn listen(mixer: &mut Mixer, stage: &Stage, arena: &Arena) {
    mixer.listen(listener(stage), arena, |place| stage.camera.shows(place));
}
