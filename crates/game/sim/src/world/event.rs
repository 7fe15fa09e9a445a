//! What happened in a tick, as data for pictures and sound. An event is identified by its cause and not by its tick,
//! since a rollback often moves a hit by a tick.

use strum::VariantArray;

use crate::map::Arena;
use crate::math::{Angle, Vec2};
use crate::seat::Seat;
use crate::tuning::*;

/// Far more events than a tick produces. Any more are dropped, so that the list never allocates.
const MAX_EVENTS: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum EventKind {
    Shot,
    Charge,
    Reload,
    Switch,
    Roll,
    ShieldRaised,
    /// The reflect window opened.
    Parry,
    Block,
    Reflect,
    /// The `Reflect` just before this event was perfect.
    Perfect,
    /// The reflect window closed without meeting anything.
    Miss,
    /// `rally` is that of the shot that broke the shield.
    ShieldBroken,
    Hit,
    /// A shot ended on a wall.
    Impact,
    /// `detail` is the bounces left.
    Bounce,
    Blast,
    /// `detail` is the pad.
    Pickup,
    Spawn,
    Kill,
    /// `detail` is the length of the streak.
    Streak,
    /// `detail` is the point.
    Capture,
    /// `detail` is the point.
    PointLost,
    /// `detail` is the tag.
    Spray,
    /// `detail` is the lesson that was passed.
    Lesson,
    MatchOver,
    /// For this event and the next two, `detail` is the round's number.
    RoundBegan,
    RoundWon,
    RoundDrawn,
    /// In Volley, a new shot has marked its victim.
    Serve,
    /// A kill has healed a vampire.
    Feast,
    /// The dead have fired their ring of shots.
    LastWord,
    DraftBegan,
    /// The upgrade in `detail` was picked.
    Picked,
    /// The upgrade in `detail` has just done something.
    Upgrade,
    BorderClosing,
    /// A ghost has thrown a shot in from the border.
    Lob,
    /// A mirror has sent a shot back.
    Mirrored,
    /// For this event and the next four, `serial` is the prop. A barrel that explodes gives a `Blast`.
    CrateBroken,
    Fuse,
    PropBack,
    DoorOpened,
    DoorClosed,
    /// This event and the next come together. If a fighter went through, `detail` is [`Event::OF_A_FIGHTER`].
    GateEntered,
    GateLeft,
    /// A monster has noticed the party. From here on, `species` and `monster` say which monster an event is about.
    Noticed,
    /// For this event and the next, `detail` is the [`MoveKind`].
    WindUp,
    Strike,
    MonsterHit,
    /// A monster has blocked an attack.
    Glanced,
    /// A monster has sent a shot back.
    Deflected,
    Dodged,
    Staggered,
    Mended,
    Dazed,
    Fainted,
    /// `detail` is 1 for a rare monster.
    Caught,
    /// `detail` is the level.
    LevelUp,
    /// A player has become their pet, or if `detail` is 1, their fighter again.
    Became,
    /// `detail` is the phase.
    BossPhase,
    /// The actor has revived the victim.
    Revived,
    /// A fight has begun. For this event and the next, `detail` is the clearing.
    Ambush,
    Cleared,
    Treasure,
    /// `detail` is the region.
    RegionEntered,
    /// For this event and the next, `detail` is the quest.
    QuestTaken,
    QuestDone,
    /// A return or a parry has knocked a plate off a boss. `detail` is how many are left.
    ArmourHit,
    /// A boss has only its rally left in this phase.
    Cornered,
    /// The actor's companion has done something for their return.
    Bond,
}

/// What did the damage, or would do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum DamageKind {
    Shot,
    Volley,
    Lob,
    Mine,
    Ram,
    Fire,
    Border,
    Barrel,
    Monster,
}

/// How sure an event must be before it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// The event is shown as soon as it is predicted.
    Predicted,
    /// The event is shown once its victim's input for that tick is known.
    Answered,
    /// The event is shown once every input for that tick is known, so it is never taken back.
    Confirmed,
}

impl EventKind {
    pub fn certainty(self) -> Certainty {
        use EventKind::*;
        match self {
            Shot | Charge | Reload | Switch | Roll | ShieldRaised | Parry | Reflect | Perfect | Miss
            | Impact | Bounce | Blast | Pickup | Spawn | Serve | LastWord | Upgrade | Lob | Mirrored
            | CrateBroken | Fuse | PropBack | DoorOpened | DoorClosed | GateEntered | GateLeft | Noticed
            | WindUp | Strike | MonsterHit | Glanced | Deflected | Dodged | Staggered | Mended | Dazed
            | Became | ArmourHit | Bond => Certainty::Predicted,
            Hit | Block | ShieldBroken => Certainty::Answered,
            Kill | Streak | Capture | PointLost | Spray | Lesson | MatchOver | RoundBegan | RoundWon
            | RoundDrawn | Feast | DraftBegan | Picked | BorderClosing | Fainted | Caught | LevelUp
            | BossPhase | Cornered | Revived | Ambush | Cleared | Treasure | RegionEntered | QuestTaken
            | QuestDone => Certainty::Confirmed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub actor: Seat,
    /// The victim is the actor if nobody else is involved.
    pub victim: Seat,
    /// Tells this event from others of its kind by the same actor.
    pub serial: u16,
    /// How often the shot involved has been returned.
    pub rally: u8,
    /// Each [`EventKind`] says what this means.
    pub detail: u8,
    pub weapon: Weapon,
    pub damage_kind: DamageKind,
    /// The species of the monster that the event is about, or whose attack it was.
    pub species: Option<Species>,
    /// The serial of that monster, or 0.
    pub monster: u16,
    pub pos: Vec2,
    pub angle: Angle,
}

/// A key is equal for two events with the same cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventKey(EventKind, Seat, Seat, u16, u8, u8, DamageKind, u16);

impl Event {
    /// A `detail` that no shot's event has.
    pub const OF_A_FIGHTER: u8 = u8::MAX;

    pub fn new(kind: EventKind, actor: Seat, pos: Vec2) -> Self {
        Self {
            kind,
            actor,
            victim: actor,
            serial: 0,
            rally: 0,
            detail: 0,
            weapon: Weapon::Pistol,
            damage_kind: DamageKind::Shot,
            species: None,
            monster: 0,
            pos,
            angle: Angle::default(),
        }
    }

    pub fn key(&self) -> EventKey {
        EventKey(
            self.kind,
            self.actor,
            self.victim,
            self.serial,
            self.rally,
            self.detail,
            self.damage_kind,
            self.monster,
        )
    }

    /// An event about the prop with this index.
    pub(crate) fn of_prop(kind: EventKind, actor: Seat, arena: &Arena, prop: u8) -> Self {
        let pos = Arena::middle_of(arena.props[usize::from(prop)]);
        Self { serial: prop.into(), damage_kind: DamageKind::Barrel, ..Self::new(kind, actor, pos) }
    }
}

pub struct Events(Vec<Event>);

impl Default for Events {
    fn default() -> Self {
        Self(Vec::with_capacity(MAX_EVENTS))
    }
}

impl Events {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn push(&mut self, event: Event) {
        if self.0.len() < MAX_EVENTS {
            self.0.push(event);
        }
    }

    pub(crate) fn get(&self, index: usize) -> Option<Event> {
        self.0.get(index).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = Event> + Clone {
        self.0.iter().copied()
    }

    /// Adds an event for each end of a gate. `entry` says what went in and where, and `jump` leads to the other end.
    pub(crate) fn push_gate_passage(&mut self, entry: Event, jump: Vec2) {
        let pos = Arena::middle_of(Arena::cell(entry.pos));
        self.push(Event { kind: EventKind::GateEntered, pos, ..entry });
        self.push(Event { kind: EventKind::GateLeft, pos: pos + jump, ..entry });
    }
}
