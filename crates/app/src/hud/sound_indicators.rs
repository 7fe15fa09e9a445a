//! Shows which way a sound came from when its source cannot be seen, for players who cannot hear it. An indicator
//! gives away no more than the sound does.

use audio::HEARING_TILES;
use glam::Vec2;
use render::stage::Stage;
use render::{Canvas, Icon, Image, Paint, Sprite, theme};
use scene::point;
use sim::{Event, EventKind, Seat, Upgrade};

use crate::content;

const LIFE_S: f32 = 0.9;
/// The radius of the ring that the indicators are drawn on, in units.
const RADIUS: f32 = 150.0;

struct Noise {
    actor: Seat,
    pos: Vec2,
    picture: Image,
    paint: Paint,
    age_s: f32,
}

/// The indicators that are showing: at most one for each fighter, for its latest sound.
#[derive(Default)]
pub struct SoundIndicators(Vec<Noise>);

/// The icon and colour of an event's indicator, if the event has one.
fn icon_of(event: &Event) -> Option<(Image, Paint)> {
    Some(match event.kind {
        EventKind::Shot => (event.weapon.into(), theme::HOSTILE),
        EventKind::Charge => (event.weapon.into(), theme::VIOLET),
        EventKind::Reload | EventKind::Switch => (Sprite::Rounds.into(), theme::GOLD),
        EventKind::Roll | EventKind::Spray => (Sprite::Arrow.into(), theme::TEXT),
        EventKind::ShieldRaised | EventKind::Parry | EventKind::Miss | EventKind::Block => {
            (Sprite::Visor.into(), theme::ICE)
        }
        EventKind::Reflect | EventKind::Perfect | EventKind::Mirrored => (Sprite::Visor.into(), theme::GREEN),
        EventKind::Bond => return None,
        EventKind::Hit | EventKind::ArmourHit | EventKind::ShieldBroken | EventKind::Blast => {
            (Sprite::Star.into(), theme::DANGER)
        }
        EventKind::Serve => (Sprite::Circle.into(), theme::DANGER),
        EventKind::Kill | EventKind::LastWord => (Sprite::Skull.into(), theme::TEXT),
        EventKind::Pickup | EventKind::Spawn | EventKind::Feast => (Sprite::Cross.into(), theme::GOLD),
        EventKind::Fuse => (Icon::Warning.into(), theme::DANGER),
        EventKind::CrateBroken | EventKind::PropBack => (Sprite::Square.into(), theme::GOLD),
        EventKind::DoorOpened | EventKind::DoorClosed => (Icon::Leave.into(), theme::TEXT),
        EventKind::GateLeft => (Icon::Target.into(), theme::VIOLET),
        EventKind::Lob => (Upgrade::Cloak.into(), theme::HOSTILE),
        EventKind::Noticed
        | EventKind::WindUp
        | EventKind::Cornered
        | EventKind::Strike
        | EventKind::Deflected => (Icon::Paw.into(), theme::HOSTILE),
        EventKind::Dazed => (Icon::Paw.into(), theme::GREEN),
        EventKind::Upgrade => {
            let upgrade = Upgrade::from_repr(event.detail).unwrap_or_default();
            (upgrade.into(), content::upgrade(upgrade).paint)
        }
        // A shot's impact tells nothing that its firing did not, and the other events are announced in words.
        EventKind::Impact
        | EventKind::Bounce
        | EventKind::GateEntered
        | EventKind::Streak
        | EventKind::Capture
        | EventKind::PointLost
        | EventKind::Lesson
        | EventKind::RoundBegan
        | EventKind::RoundWon
        | EventKind::RoundDrawn
        | EventKind::DraftBegan
        | EventKind::Picked
        | EventKind::BorderClosing
        | EventKind::MonsterHit
        | EventKind::Glanced
        | EventKind::Dodged
        | EventKind::Staggered
        | EventKind::Mended
        | EventKind::Fainted
        | EventKind::Caught
        | EventKind::LevelUp
        | EventKind::Became
        | EventKind::BossPhase
        | EventKind::Revived
        | EventKind::Ambush
        | EventKind::Cleared
        | EventKind::Treasure
        | EventKind::RegionEntered
        | EventKind::QuestTaken
        | EventKind::QuestDone
        | EventKind::MatchOver => return None,
    })
}

impl SoundIndicators {
    pub fn hear(&mut self, event: &Event, stage: &Stage) {
        let pos = point(event.pos);
        let is_hidden = stage.scene.fighter(event.actor).is_some_and(|fighter| fighter.opacity < 0.5);
        let is_seen = stage.camera.shows(pos) && !is_hidden;
        if let Some((picture, paint)) =
            icon_of(event).filter(|_| !is_seen && pos.distance(stage.camera.centre) < HEARING_TILES)
        {
            self.0.retain(|noise| noise.actor != event.actor);
            self.0.push(Noise { actor: event.actor, pos, picture, paint, age_s: 0.0 });
        }
    }

    pub fn update(&mut self, elapsed_s: f32) {
        self.0.iter_mut().for_each(|noise| noise.age_s += elapsed_s);
        self.0.retain(|noise| noise.age_s < LIFE_S);
    }
}

/// Draws each indicator as an arc around the middle of the screen. A nearer sound has a wider arc.
pub fn draw(canvas: &mut Canvas, stage: &Stage, sound_indicators: &SoundIndicators) {
    let middle = canvas.pixels() / 2.0 / canvas.scale;
    for noise in &sound_indicators.0 {
        let offset = noise.pos - stage.camera.centre;
        let span = 0.2 + 0.5 * (1.0 - offset.length() / HEARING_TILES).max(0.0);
        canvas.opacity = (2.0 - 2.0 * noise.age_s / LIFE_S).min(1.0);
        canvas.arc(middle, RADIUS, 4.0, (offset.to_angle() - span / 2.0, span), noise.paint);
        canvas.outlined(
            noise.picture,
            middle + offset.normalize_or_zero() * (RADIUS + 24.0),
            18.0,
            0.0,
            noise.paint,
        );
    }
    canvas.opacity = 1.0;
}
