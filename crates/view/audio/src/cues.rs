//! Which sounds an event or a footstep makes.

use glam::Vec2;
use scene::{Scene, point};
use sim::{Arena, DamageKind, Event, EventKind, Pickup, Tile, Upgrade, Variants};

use super::sounds::{Effect, Sound};
use crate::content::variants::{self, Trigger};

/// A kill by a shot that has been returned this often has a boom under its own sound.
const BOOMING_RALLY: u8 = 3;

fn of_variants(variants: Variants, trigger: Trigger) -> impl Iterator<Item = Sound> {
    variants.iter().filter(move |&variant| variants::trigger(variant) == trigger).map(Sound::Variant)
}

fn of_pickup(event: &Event, scene: &Scene) -> Option<Sound> {
    Some(match scene.pads.iter().find(|pad| pad.pos.distance(point(event.pos)) < 0.5)?.pickup {
        Pickup::Health => Sound::Effect(Effect::Health),
        Pickup::Ammo => Sound::Effect(Effect::Ammo),
        Pickup::Weapon(weapon) => Sound::Pickup(weapon),
    })
}

/// The sound that an event makes under any variants.
fn usual(event: &Event, scene: &Scene) -> Option<Sound> {
    Some(Sound::Effect(match event.kind {
        EventKind::Shot => return Some(Sound::Shot(event.weapon)),
        EventKind::Pickup => return of_pickup(event, scene),
        EventKind::Picked | EventKind::Upgrade => {
            return Some(Sound::Upgrade(Upgrade::from_repr(event.detail).unwrap_or_default()));
        }
        // These events happen only under a variant, which supplies their sound.
        EventKind::Feast | EventKind::LastWord => return None,
        // Going through a gate is heard at the gate's other end.
        EventKind::GateEntered => return None,
        EventKind::Noticed
        | EventKind::WindUp
        | EventKind::Strike
        | EventKind::MonsterHit
        | EventKind::Glanced
        | EventKind::Staggered
        | EventKind::Dazed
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
        | EventKind::ArmourHit
        | EventKind::Cornered
        | EventKind::Bond
        | EventKind::QuestTaken
        | EventKind::QuestDone => return super::wilds::of_event(event),
        EventKind::Deflected => Effect::Glass,
        EventKind::Dodged => Effect::Whoosh,
        EventKind::Mended => Effect::Health,
        EventKind::Charge => Effect::Charge,
        EventKind::Reload => Effect::Reload,
        EventKind::Switch => Effect::Click,
        EventKind::Roll => Effect::Whoosh,
        EventKind::Spray => Effect::Spray,
        EventKind::ShieldRaised | EventKind::Parry => Effect::Raise,
        EventKind::Block => Effect::Block,
        EventKind::Reflect => Effect::Reflect,
        EventKind::Perfect => Effect::Perfect,
        EventKind::Miss => Effect::Miss,
        EventKind::ShieldBroken => Effect::Shatter,
        EventKind::Hit if event.damage_kind == DamageKind::Fire => Effect::Burn,
        EventKind::Hit if event.damage_kind == DamageKind::Border => Effect::Shock,
        EventKind::Hit => Effect::Hit,
        EventKind::Impact => Effect::Impact,
        EventKind::Bounce => Effect::Bounce,
        EventKind::Mirrored => Effect::Glass,
        EventKind::CrateBroken => Effect::Splinter,
        EventKind::Fuse => Effect::Fuse,
        EventKind::PropBack => Effect::Thud,
        EventKind::DoorOpened => Effect::Slide,
        EventKind::DoorClosed => Effect::Slam,
        EventKind::GateLeft => Effect::Warp,
        EventKind::Blast if event.damage_kind == DamageKind::Barrel => Effect::Boom,
        EventKind::Blast => Effect::Blast,
        EventKind::Kill => Effect::Death,
        EventKind::Spawn => Effect::Spawn,
        EventKind::Lesson => Effect::Chime,
        EventKind::PointLost | EventKind::RoundDrawn => Effect::Fall,
        EventKind::RoundBegan => Effect::Gong,
        EventKind::Serve => Effect::Serve,
        EventKind::DraftBegan => Effect::Deal,
        EventKind::BorderClosing => Effect::Siren,
        EventKind::Lob => Effect::Lob,
        EventKind::Streak | EventKind::Capture | EventKind::RoundWon | EventKind::MatchOver => {
            Effect::Fanfare
        }
    }))
}

pub fn of_event(event: &Event, scene: &Scene, is_among_mates: bool) -> impl Iterator<Item = Sound> + use<> {
    let is_team_hit = event.kind == EventKind::Hit && is_among_mates;
    let trigger = if is_team_hit { Trigger::TeamHit } else { Trigger::Event(event.kind) };
    let ends_rally =
        matches!(event.kind, EventKind::Kill | EventKind::Fainted) && event.rally >= BOOMING_RALLY;
    usual(event, scene)
        .into_iter()
        .chain(ends_rally.then_some(Sound::Effect(Effect::Boom)))
        .chain(of_variants(scene.variants, trigger))
}

pub fn of_step(pos: Vec2, arena: &Arena, variants: Variants) -> impl Iterator<Item = Sound> + use<> {
    let tile = |offset: Vec2| arena.tile((pos.x + offset.x) as i32, (pos.y + offset.y) as i32);
    let effect = match tile(Vec2::ZERO) {
        Tile::Cover => Effect::Rustle,
        Tile::Ice => Effect::Skate,
        Tile::Plate => Effect::Clunk,
        underfoot if underfoot.belt().is_some() => Effect::Rattle,
        _ if [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(tile).contains(&Tile::Pit) => Effect::Brink,
        _ => Effect::Step,
    };
    [Sound::Effect(effect)].into_iter().chain(of_variants(variants, Trigger::Step))
}
