//! Lets the player hear what a stage shows.

use audio::{Listener, Mixer};
use render::stage::{Appearances, Stage};
use sim::{Arena, Event};

/// Someone who has no fighter, and watches a stage at full speed.
pub fn listener(stage: &Stage) -> Listener<'_> {
    Listener { scene: &stage.scene, place: stage.camera.centre, seat: None, speed: 1.0 }
}

pub fn play(mixer: &mut Mixer, event: &Event, listener: Listener, looks: &Appearances) {
    mixer.play(event, listener, looks.are_mates(event.actor, event.victim));
}

/// Call on every frame in which a stage is heard, for its footsteps and its echo.
pub fn listen(mixer: &mut Mixer, stage: &Stage, arena: &Arena) {
    mixer.listen(listener(stage), arena, |place| stage.camera.shows(place));
}
