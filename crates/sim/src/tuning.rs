//! The numbers that balance the game, and the tables of weapons and bot levels. Lengths are in tiles and times
//! in ticks, unless a name says otherwise. The distances by which a bot ranks its goals are beside its code.

use serde::{Deserialize, Serialize};

use super::enums::table;
use super::math::{Angle, Fx, ratio};
use super::{Upgrade, byte_enum};

/// Peers play together only when this matches. Raise it with any change to what [`crate::step`] computes.
pub const RULES_VERSION: u16 = 3;

pub const TICKS_PER_SECOND: u32 = 60;

pub(crate) const fn tiles(length: &str) -> Fx {
    Fx::lit(length)
}

/// A speed in tiles a second, as tiles a tick.
pub(crate) const fn per_second(length: &str) -> Fx {
    ratio(Fx::lit(length), 1, TICKS_PER_SECOND as i64)
}

pub(crate) const fn degrees(degrees: i32) -> i32 {
    Angle::steps_in(degrees)
}

// Fighters

pub const RADIUS: Fx = tiles("0.4");
pub const HEALTH: u8 = 100;
pub const RUN_SPEED: Fx = per_second("7");
/// Full speed in five ticks, and the same to stop.
pub const ACCELERATION: Fx = ratio(RUN_SPEED, 1, 5);
/// Behind a shield, sneaking or charging, a fighter moves at this share of the run speed.
pub const SLOWED: Fx = Fx::lit("0.5");
/// Less than [`RADIUS`], so that no push carries a fighter's centre into a wall.
pub const MAX_TRAVEL: Fx = tiles("0.35");
/// How fast two overlapping fighters are eased apart.
pub const JOSTLE_SPEED: Fx = per_second("4");
/// A press that comes this early still counts.
pub const BUFFER_TICKS: u8 = 6;

/// Stamina and shield health are kept in tenths of a point, so that they can change slowly.
pub const STAMINA: u16 = 1000;
pub const STAMINA_PER_TICK: u16 = 5;
/// Stamina comes back only this long after it was last spent.
pub const STAMINA_REST_TICKS: u8 = 30;

// Roll

pub const ROLL_STAMINA: u16 = 350;
/// Invulnerable for the first half.
pub const ROLL_TICKS: u16 = 20;
pub const ROLL_SPEED: Fx = per_second("12");
pub const ROLL_RECOVERY_TICKS: u16 = 7;

// Shield

pub const SHIELD: u16 = 1000;
pub const SHIELD_RADIUS: Fx = tiles("0.66");
pub const SHIELD_HALF_ARC: i32 = degrees(60);
pub const SHIELD_STAMINA: u16 = 100;
/// A broken shield must mend this far before it can be raised.
pub const SHIELD_TO_RAISE: u16 = 150;
/// From lowering the shield until it can be raised again.
pub const SHIELD_COOLDOWN_TICKS: u8 = 10;
pub const SHIELD_MEND_PER_TICK: u16 = 3;
pub const SHIELD_BREAK_STUN_TICKS: u16 = 60;

// Reflect

pub const REFLECT_WINDOW_TICKS: u16 = 12;
/// A return in this many of a window's first ticks is perfect, and gives back a round and this much stamina.
pub const PERFECT_TICKS: u8 = 4;
pub const PERFECT_STAMINA: u16 = 300;
/// From the opening of a window until the next can open. A successful reflect clears it.
pub const REFLECT_COOLDOWN_TICKS: u8 = 30;
/// A window that meets nothing costs this much stamina, and halves any that opens within this long.
pub const MISS_STAMINA: u16 = 150;
pub const SHAKEN_TICKS: u8 = 60;
/// A window opened by pressing fire that meets no shot lowers the shield for this long.
pub const REFLECT_MISS_TICKS: u16 = 15;
/// A reflected shot rests on the shield first, which builds the moment and hides a rollback. By return, from the first.
pub const REFLECT_REST_TICKS: [u8; 6] = [11, 15, 18, 20, 22, 24];
/// However short its weapon's range, a returned shot lives this long.
pub const REFLECT_LIFE_TICKS: u8 = 120;
/// What each return multiplies damage by, in percent.
pub const REFLECT_DAMAGE_PCT: u32 = 160;
/// From this return on, a shot breaks a plain block. So does any perfect one.
pub const GUARD_BREAKING_RALLY: u8 = 2;
/// A returned shot turns toward its target by this share of its speed in each tick: about three degrees.
pub const REFLECT_CURVE: Fx = Fx::lit("0.055");
pub const REFLECT_SPEED_GAIN: Fx = Fx::lit("1.25");
pub const REFLECT_SPEED_CAP: Fx = per_second("42");

// Weapons

pub const SHOT_RADIUS: Fx = tiles("0.1");
/// A shot starts at its shooter's centre and covers this much extra in its first tick, so it can never
/// begin on the far side of a wall or a shield.
pub const MUZZLE: Fx = tiles("0.55");
pub const SWITCH_TICKS: u8 = 12;
pub const LANCE_STUN_TICKS: u16 = 40;
pub const SPLASH_RADIUS: Fx = tiles("2.4");

pub struct WeaponTuning {
    pub name: &'static str,
    pub magazine: u8,
    /// The most spare rounds that can be carried. `None` is endless.
    pub reserve: Option<u8>,
    /// From one shot to the next.
    pub interval_ticks: u8,
    pub reload_ticks: u8,
    /// The visible wind-up. Only an unblockable weapon has one.
    pub charge_ticks: u16,
    pub speed: Fx,
    pub life_ticks: u8,
    pub damage: u8,
    /// What a blast does at its centre. It falls to a third at [`SPLASH_RADIUS`].
    pub splash: u8,
    pub shield_wear: u16,
    /// The speed given to whoever blocks a shot.
    pub push: Fx,
    pub pellets: u8,
    /// Between one pellet and the next.
    pub fan: i32,
    /// The most that chance turns a shot, either way.
    pub spread: i32,
    pub bounces: u8,
    /// The distance at which a bot likes to fight with it.
    pub bot_range: Fx,
}

const PISTOL: WeaponTuning = WeaponTuning {
    name: "Pistol",
    magazine: 6,
    reserve: None,
    interval_ticks: 18,
    reload_ticks: 66,
    charge_ticks: 0,
    speed: per_second("13.5"),
    life_ticks: 130,
    damage: 25,
    splash: 0,
    shield_wear: 200,
    push: per_second("5"),
    pellets: 1,
    fan: 0,
    spread: 0,
    bounces: 0,
    bot_range: tiles("6"),
};

table! {
    /// In the order of the number keys, and of the digits that stand for their pads in a map.
    Weapon: WeaponTuning {
        Pistol => PISTOL,
        Repeater => WeaponTuning {
            name: "Repeater",
            magazine: 24,
            reserve: Some(72),
            interval_ticks: 6,
            reload_ticks: 84,
            speed: per_second("18"),
            life_ticks: 70,
            damage: 14,
            shield_wear: 130,
            push: per_second("2"),
            spread: degrees(5),
            bot_range: tiles("5.5"),
            ..PISTOL
        },
        Scatter => WeaponTuning {
            name: "Scatter",
            magazine: 4,
            reserve: Some(16),
            interval_ticks: 38,
            reload_ticks: 84,
            speed: per_second("19"),
            life_ticks: 19,
            damage: 9,
            shield_wear: 60,
            push: per_second("1.5"),
            pellets: 7,
            fan: degrees(4),
            spread: degrees(1),
            bot_range: tiles("3"),
            ..PISTOL
        },
        Disc => WeaponTuning {
            name: "Disc",
            magazine: 4,
            reserve: Some(16),
            interval_ticks: 24,
            reload_ticks: 72,
            speed: per_second("14"),
            life_ticks: 170,
            damage: 34,
            shield_wear: 250,
            bounces: 3,
            ..PISTOL
        },
        Rocket => WeaponTuning {
            name: "Rocket",
            magazine: 2,
            reserve: Some(8),
            interval_ticks: 48,
            reload_ticks: 96,
            speed: per_second("12.5"),
            life_ticks: 170,
            damage: 75,
            splash: 66,
            shield_wear: 550,
            push: per_second("12"),
            ..PISTOL
        },
        Lance => WeaponTuning {
            name: "Lance",
            magazine: 3,
            reserve: Some(9),
            interval_ticks: 30,
            reload_ticks: 96,
            charge_ticks: 28,
            speed: per_second("34"),
            life_ticks: 50,
            damage: 80,
            shield_wear: SHIELD,
            bot_range: tiles("7.5"),
            ..PISTOL
        },
    }
}

// Pickups

pub const PICKUP_RADIUS: Fx = tiles("0.8");
pub const PICKUP_HEALTH: u8 = 50;
/// A weapon comes loaded, with this many magazines to spare. An ammunition pad gives as many for each weapon.
pub const PICKUP_MAGAZINES: u8 = 2;
pub const HEALTH_PAD_TICKS: u16 = 15 * 60;
pub const AMMO_PAD_TICKS: u16 = 10 * 60;
pub const WEAPON_PAD_TICKS: u16 = 10 * 60;

// Respawn

pub const RESPAWN_TICKS: u16 = 3 * 60;
pub const TEAM_RESPAWN_TICKS: u16 = 5 * 60;
/// Firing ends it early.
pub const PROTECTION_TICKS: u8 = 90;
/// A spawn with an enemy this near is not used while a safer one is free.
pub const SAFE_SPAWN_DISTANCE: Fx = tiles("10");

// Modes

pub const STREAKS: [u8; 4] = [3, 5, 7, 9];
pub const POINT_RADIUS: Fx = tiles("2.3");
/// A point's progress runs from minus this (red) to this (blue).
pub const POINT_FULL: i16 = 600;
/// A tenth of the way each second. An empty point drifts at the same rate.
pub const POINT_FILL_PER_TICK: i16 = 1;
pub const POINT_DRAIN_PER_TICK: i16 = 2;

// Rounds

/// After a round is decided: long enough to see its last kill again.
pub const ROUND_BREAK_TICKS: u16 = 215;
/// With one life and upgrades, fighters take this share of any harm but the border's, and that of a return this late.
pub const ROUNDS_DAMAGE_PCT: u32 = 50;
/// How long a round goes on before its weapon pads are stocked.
pub const ROUND_UNARMED_TICKS: u16 = 14 * 60;
pub const KILLING_RALLY: u8 = 3;
pub const OFFERED: usize = 3;
/// Eight seconds to pick, and then a moment to see what everyone took.
pub const DRAFT_TICKS: u16 = 8 * 60 + DRAFT_LINGER_TICKS;
pub const DRAFT_LINGER_TICKS: u16 = 70;
pub const BORDER_WAIT_TICKS: u16 = 20 * 60;
/// From when it starts until nothing is left inside it.
pub const BORDER_CLOSING_TICKS: u16 = 24 * 60;
pub const BORDER_PULSE_TICKS: u32 = 24;
/// Each pulse does one more damage for this much of the round's age.
pub const BORDER_TICKS_PER_DAMAGE: u16 = 240;
pub const HAUNT_SPEED: Fx = per_second("9");
pub const LOB_SPEED: Fx = per_second("6");
pub const LOB_INTERVAL_TICKS: u8 = 210;

// Upgrades

/// No upgrade makes a shot faster than this.
pub const TOP_SHOT_SPEED: Fx = per_second("55");
/// What a ram, a thunderclap or a cannon's hit throws a fighter at.
pub const SHOVE_SPEED: Fx = per_second("17");
pub const PRISM_TURN: i32 = degrees(14);
pub const PRISM_DAMAGE_PCT: u16 = 80;
pub const BLINK_DISTANCE: Fx = tiles("3");
pub const BLINK_PROTECTION_TICKS: u8 = 30;
/// Each that it holds comes out as two.
pub const BATTERY_SHOTS: u8 = 3;
pub const BATTERY_FAN: i32 = degrees(5);
pub const BATTERY_MEND_PER_TICK: u16 = 2;
pub const MIRROR_TICKS: u8 = 250;
pub const MIRROR_RADIUS: Fx = tiles("1");
pub const MIRROR_ROLL_STAMINA: u16 = 430;
/// These four are added to the shield's half-arc and to the window, or taken from them.
pub const TOWER_HALF_ARC: i32 = degrees(65);
pub const MOONS_NARROWING: i32 = degrees(18);
pub const PATIENCE_TICKS: u16 = 7;
pub const RAZOR_TICKS: u16 = 3;
pub const THUNDER_RADIUS: Fx = tiles("4");
pub const THUNDER_STUN_TICKS: u16 = 28;
pub const THUNDER_STAMINA: u16 = 120;
pub const SIPHON_HEALTH: u8 = 8;
pub const RAM_SPEED: Fx = per_second("16");
pub const RAM_REACH: Fx = tiles("1.4");
pub const RAM_DAMAGE: u8 = 60;
pub const PAYLOAD_SPLASH: u8 = 40;
pub const WHIP_REST_TICKS: u8 = 3;
pub const MOON_STEPS_PER_TICK: i32 = 14;
pub const MOON_HALF_ARC: i32 = degrees(24);
pub const TWIN_FAN: i32 = degrees(6);
pub const SHOT_SPEED_PCT: [(Upgrade, u16); 3] =
    [(Upgrade::Needle, 165), (Upgrade::Hound, 80), (Upgrade::Ricochet, 88)];
/// Of a shot that has not been sent back.
pub const SHOT_DAMAGE_PCT: [(Upgrade, u16); 4] =
    [(Upgrade::Cannon, 190), (Upgrade::Twin, 65), (Upgrade::Frost, 88), (Upgrade::Ember, 75)];
pub const RICOCHET_DAMAGE_PCT: u16 = 150;
pub const CHILL_TICKS: u8 = 100;
pub const CHILLED_SPEED_PCT: u16 = 55;
pub const BURN_TICKS: u8 = 120;
pub const BURN_PULSE_TICKS: u8 = 30;
pub const BURN_DAMAGE: u8 = 6;
/// A shot turns for home at this age, or as it would end.
pub const BOOMERANG_TICKS: u8 = 42;
pub const MINE_DAMAGE: u8 = 70;
pub const CLOAK_TICKS: u8 = 120;
pub const PHOENIX_START_HEALTH: u8 = 70;
pub const PHOENIX_HEALTH: u8 = 15;
pub const PHOENIX_PROTECTION_TICKS: u8 = 60;
pub const PLATE_DAMAGE_PCT: u16 = 80;
pub const PLATE_SPEED_PCT: u16 = 84;

// Handicaps

pub struct HandicapTuning {
    pub name: &'static str,
    /// Of all that is taken.
    pub damage_pct: u16,
    /// Added to the window.
    pub window_ticks: i16,
}

table! {
    #[derive(Serialize, Deserialize)]
    Handicap: HandicapTuning {
        None => HandicapTuning { name: "None", damage_pct: 100, window_ticks: 0 },
        Light => HandicapTuning { name: "Light", damage_pct: 130, window_ticks: -2 },
        Heavy => HandicapTuning { name: "Heavy", damage_pct: 170, window_ticks: -4 },
        Helped => HandicapTuning { name: "Helped", damage_pct: 60, window_ticks: 5 },
    }
}

// Volley

/// There is one shot, and one more for each this many fighters who still stand.
pub const FIGHTERS_PER_VOLLEY: usize = 4;
pub const SERVE_DISTANCE: Fx = tiles("8");
/// From the start of a round or the end of a shot until the next is served, and then until it leaves.
pub const SERVE_TICKS: u16 = 50;
pub const SERVE_REST_TICKS: u8 = 60;
pub const VOLLEY_REST_TICKS: u8 = 12;
pub const VOLLEY_SPEED: Fx = per_second("8.5");
/// It gains this on each tick, so that nobody outruns it for long.
pub const VOLLEY_ACCELERATION: Fx = per_second("0.012");
pub const VOLLEY_SPEED_GAIN: Fx = Fx::lit("1.1");
pub const VOLLEY_SPEED_CAP: Fx = per_second("55");

// Variants

pub const ROULETTE_TICKS: u32 = 15 * 60;
pub const EXTRA_BOUNCES: u8 = 2;
pub const DARK_SIGHT: Fx = tiles("4.5");
pub const HASTE: Fx = Fx::lit("1.45");
pub const ICE_ACCELERATION: Fx = ratio(ACCELERATION, 1, 8);
/// As [`REFLECT_CURVE`].
pub const SEEKER_CURVE: Fx = Fx::lit("0.02");
/// In a last word, or a nova.
pub const RING_SHOTS: i32 = 8;
/// A shot throws its shooter back this many times as fast as it would push whoever blocked it.
pub const RECOIL: Fx = Fx::lit("3.5");

// Tiles

pub const CRATE_HEALTH: u8 = 60;
pub const CRATE_RETURN_TICKS: u16 = 14 * 60;
/// Long enough to roll or to raise a shield.
pub const FUSE_TICKS: u16 = 30;
pub const BARREL_RADIUS: Fx = tiles("3");
/// At its middle. At the edge of the blast it is a third of this.
pub const BARREL_DAMAGE: u8 = 120;
pub const BARREL_RETURN_TICKS: u16 = 16 * 60;
pub const BELT_SPEED: Fx = per_second("4");
/// A door stays open for this long after its plate is left, so that one player can run through.
pub const DOOR_LINGER_TICKS: u16 = 50;
/// It lets through at once. This is only for the eye.
pub const DOOR_SLIDE_TICKS: u8 = 6;

// Practice

pub const TRAINER_DISTANCE: Fx = tiles("7");
pub const TRAINER_PARRY_DISTANCE: Fx = tiles("3");
/// Slow enough for the shield to mend and the reflect to cool down in between.
pub const TRAINER_SHOT_TICKS: u32 = 100;

// Stealth

/// Firing raises the threat level to its highest for this long.
pub const LOUD_TICKS: u8 = 45;
/// For each threat level: the half-angle and the distance within which it is seen.
pub const SIGHT: [(i32, Fx); 5] = [
    (degrees(30), tiles("1")),
    (degrees(40), tiles("2.5")),
    (degrees(50), tiles("5")),
    (degrees(70), tiles("20")),
    (degrees(90), tiles("40")),
];

// Graffiti

pub const TAGS: u8 = 5;
pub const SPRAY_REACH: Fx = tiles("5");
pub const SPRAY_COOLDOWN_TICKS: u8 = 45;

// Bots

pub struct BotTuning {
    pub name: &'static str,
    /// From first seeing an enemy or a shot until acting on it.
    pub reaction_ticks: u8,
    /// It means to open its window in the middle of the time that it has, and is early or late by up to this much.
    pub timing_error_ticks: i32,
    pub aim_error: i32,
    pub turn_per_tick: i32,
    /// How much of a target's movement a shot allows for, in percent.
    pub lead_pct: i64,
    /// How much of the time the trigger is held on a clear target, in percent.
    pub trigger_pct: u32,
    /// What is done about a shot that will hit, in percent. The rest are ignored.
    pub reflect_pct: u32,
    pub block_pct: u32,
    pub roll_pct: u32,
}

table! {
    /// How well a bot plays.
    #[derive(Serialize, Deserialize)]
    Level: BotTuning {
        Easy => BotTuning {
            name: "Easy",
            reaction_ticks: 26,
            timing_error_ticks: 11,
            aim_error: degrees(13),
            turn_per_tick: degrees(5),
            lead_pct: 20,
            trigger_pct: 55,
            reflect_pct: 25,
            block_pct: 15,
            roll_pct: 10,
        },
        Normal => BotTuning {
            name: "Normal",
            reaction_ticks: 17,
            timing_error_ticks: 7,
            aim_error: degrees(7),
            turn_per_tick: degrees(9),
            lead_pct: 60,
            trigger_pct: 80,
            reflect_pct: 65,
            block_pct: 10,
            roll_pct: 15,
        },
        Hard => BotTuning {
            name: "Hard",
            reaction_ticks: 10,
            timing_error_ticks: 6,
            aim_error: degrees(3),
            turn_per_tick: degrees(16),
            lead_pct: 85,
            trigger_pct: 100,
            reflect_pct: 75,
            block_pct: 10,
            roll_pct: 20,
        },
    }
}

byte_enum! {
    /// How a bot uses its shield. Matches have only the first: the others are there to be measured against it.
    Style {
        Timed,
        /// It opens a window whenever it can while an enemy is in sight.
        Mash,
        /// It only blocks and rolls.
        Never,
    }
}

/// A bot at or under this health that cannot roll and has an enemy within [`BOT_DANGER_DISTANCE`] runs away.
pub const BOT_HURT: u8 = 40;
pub const BOT_DANGER_DISTANCE: Fx = tiles("8");
/// How long a bot remembers an enemy that it no longer sees.
pub const BOT_MEMORY_TICKS: u8 = 240;
/// How far ahead it minds the border.
pub const BOT_BORDER_TICKS: u16 = 150;
/// It picks an upgrade after between this long and twice this long.
pub const BOT_PICK_TICKS: u16 = 40;
/// What a bot counts a tile of its path as, in plain steps: a belt that runs against it, one that leads to a barrel
/// or a gate, and a crate or a barrel that it must shoot first.
pub const BOT_UPSTREAM_STEPS: u16 = 3;
pub const BOT_TROUBLE_STEPS: u16 = 4;
pub const BOT_CRATE_STEPS: u16 = 7;
pub const BOT_BARREL_STEPS: u16 = 60;
/// It minds a barrel that is within this many tiles of a fighter.
pub const BOT_BARREL_TILES: i32 = 2;
