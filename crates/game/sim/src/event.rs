//! What happened in a tick, as data for pictures and sound. An event is named by its cause and not by its
//! tick, since a rollback often moves a hit by one.

use super::wilds::Species;
use super::{Angle, Seat, Vec2, Weapon, byte_enum};

/// Far more than a tick produces. Past it events are dropped, so that the list never allocates.
const MAX_EVENTS: usize = 2048;

byte_enum! {
    EventKind {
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
        /// It follows the `Reflect` that it is about.
        Perfect,
        /// The window closed, and had met nothing.
        Miss,
        /// `rally` is that of the shot that did it.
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
        /// For these three, `detail` is the round's number.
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
        /// For these two, `detail` is the upgrade: it has been picked, or has just done something.
        Picked,
        Upgrade,
        BorderClosing,
        /// One of the dead has thrown a shot in from the border.
        Lob,
        /// A mirror has sent a shot back.
        Mirrored,
        /// For these five, `serial` is the prop. A barrel's end is a `Blast`.
        CrateBroken,
        Fuse,
        PropBack,
        DoorOpened,
        DoorClosed,
        /// These two come together. Of a fighter, `detail` is [`Event::OF_A_FIGHTER`].
        GateEntered,
        GateLeft,
        /// From here on, `species` and `monster` say which monster it is about, if any.
        Noticed,
        /// For these two, `detail` is the [`super::wilds::Manner`] of the move.
        WindUp,
        Strike,
        MonsterHit,
        /// Off a shell, or a guard.
        Glanced,
        /// A monster has sent a shot back.
        Deflected,
        Dodged,
        Staggered,
        Mended,
        Dazed,
        Fainted,
        /// `detail` is 1 for a rare one.
        Caught,
        /// `detail` is the level.
        LevelUp,
        /// A player has become their companion, or with a `detail` of 1, themselves again.
        Became,
        /// `detail` is the phase.
        BossPhase,
        /// The actor has helped the victim up.
        Revived,
        /// For these two, `detail` is the clearing.
        Ambush,
        Cleared,
        Treasure,
        /// `detail` is the region.
        RegionEntered,
        /// For these two, `detail` is the quest.
        QuestTaken,
        QuestDone,
    }
}

byte_enum! {
    /// What did the harm, or would.
    Means { Shot, Volley, Lob, Mine, Ram, Fire, Border, Barrel, Monster }
}

/// How sure an event must be before it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// As soon as the head has it.
    Predicted,
    /// Once its victim's input for that tick is known too.
    Answered,
    /// Only from the tail, so that it is never taken back.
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
            | Became => Certainty::Predicted,
            Hit | Block | ShieldBroken => Certainty::Answered,
            Kill | Streak | Capture | PointLost | Spray | Lesson | MatchOver | RoundBegan | RoundWon
            | RoundDrawn | Feast | DraftBegan | Picked | BorderClosing | Fainted | Caught | LevelUp
            | BossPhase | Revived | Ambush | Cleared | Treasure | RegionEntered | QuestTaken | QuestDone => {
                Certainty::Confirmed
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub actor: Seat,
    /// The actor, where nobody else is involved.
    pub victim: Seat,
    pub serial: u16,
    pub rally: u8,
    pub detail: u8,
    pub weapon: Weapon,
    pub means: Means,
    /// The monster that it is about, or whose attack it was, and that monster's serial, or 0.
    pub species: Option<Species>,
    pub monster: u16,
    pub pos: Vec2,
    pub angle: Angle,
}

/// Equal for two events with the same cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventKey(EventKind, Seat, Seat, u16, u8, u8, Means, u16);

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
            means: Means::Shot,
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
            self.means,
            self.monster,
        )
    }
}

pub struct Events(Vec<Event>);

impl Default for Events {
    fn default() -> Self {
        Self(Vec::with_capacity(MAX_EVENTS))
    }
}

impl Events {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn push(&mut self, event: Event) {
        if self.0.len() < MAX_EVENTS {
            self.0.push(event);
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<Event> {
        self.0.get(index).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = Event> + Clone {
        self.0.iter().copied()
    }
}
