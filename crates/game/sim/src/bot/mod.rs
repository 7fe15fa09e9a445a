//! Bots. They think inside the step and produce the same [`Input`] as a player, so they cost no bandwidth and
//! can take any seat on any tick. All that one remembers is its [`Mind`].

mod attack;
mod danger;
mod defence;
mod footwork;
mod goal;
mod senses;
mod tiles;
mod volley;
mod wilds;

use bytemuck::{Pod, Zeroable};

use self::danger::Danger;
#[cfg(test)]
pub use self::goal::Goal;
use super::navigation::Place;
use super::random::{self, Purpose};
use super::tuning::BotTuning;
use super::{
    Angle, Button, Fighter, Input, Inputs, MAX_SEATS, Mode, Phase, Seat, Terrain, Vec2, World, draft, haunt,
    practice,
};

const NAMES: [&str; MAX_SEATS] = [
    "Prime", "Seconde", "Tierce", "Quarte", "Quinte", "Sixte", "Septime", "Octave", "Feint", "Lunge",
    "Remise", "Fleche", "Coupe", "Appel", "Glide", "Beat",
];

/// What the bot that fills `seat` is called.
pub fn bot_name(seat: Seat, mode: Mode) -> &'static str {
    if mode == Mode::Practice { "Trainer" } else { NAMES[seat.index()] }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Mind {
    /// Where the target was when last in sight.
    pub last_seen: Vec2,
    /// Where to look, while `startled_ticks` or `guard_ticks` runs.
    threat: Angle,
    detour: Angle,
    /// One bit for each pad that it saw empty.
    empty_pads: u32,
    target: Seat,
    /// For how long the target has been in sight, or 0.
    watched_ticks: u8,
    /// For how much longer `last_seen` is worth a visit.
    pub memory_ticks: u8,
    startled_ticks: u8,
    guard_ticks: u8,
    goal: u8,
    place: Place,
    /// Which way it circles an enemy: its sign.
    circling: i8,
    /// Where it was when it last checked its progress, in quarter tiles, wrapped.
    milestone: [u8; 2],
    detour_ticks: u8,
    /// Ticks until it ranks its goals again.
    plan_ticks: u8,
    /// In the Wilds: the way that it is walking, if it is, and the monster that it is after, and for how long.
    is_walking: u32,
    course: Angle,
    quarry: u8,
    quarry_ticks: u8,
}

impl Mind {
    /// A hit that came along `direction` makes a bot turn to look.
    pub fn startle(&mut self, direction: Angle) {
        if self.guard_ticks == 0 {
            (self.threat, self.startled_ticks) = (direction.turned(Angle::STEPS / 2), 40);
        }
    }
}

/// One bot, for the length of one thought.
struct Bot<'a> {
    world: &'a World,
    terrain: &'a Terrain<'a>,
    seat: Seat,
    me: &'a Fighter,
    skill: &'static BotTuning,
    mind: Mind,
    danger: Danger,
    /// The tick, shifted by an amount of its own.
    phase: u32,
    /// Whether it goes ahead in the Wilds, having no person to follow.
    leads: bool,
}

impl<'a> Bot<'a> {
    fn new(world: &'a World, terrain: &'a Terrain<'a>, seat: Seat, danger: Danger) -> Self {
        let phase =
            world.tick.wrapping_add(random::below(1 << 16, world.seed, 0, seat, Purpose::BotFootwork));
        let (me, leads) = (&world[seat], world.mode() == Mode::Wilds && !world.has_people());
        Self { danger, phase, leads, world, terrain, seat, me, skill: me.level().tuning(), mind: me.mind }
    }

    fn think(&mut self) -> Input {
        if self.world.mode() == Mode::Wilds {
            return self.explore();
        }
        self.look();
        self.plan();
        let (stick, sneaks) = (self.walk(), self.sneaks());
        let input = Input::IDLE.moving(stick).with(Button::Sneak, sneaks);
        if self.world.mode() == Mode::Volley {
            return self.play_volley(input);
        }
        self.defend(input).or_else(|| self.shoot_prop(input)).unwrap_or_else(|| self.attack(input))
    }

    /// The enemy in sight, if any.
    fn target(&self) -> Option<&'a Fighter> {
        (self.mind.watched_ticks > 0).then(|| &self.world[self.mind.target])
    }

    /// True once in `ticks`, on a different tick for each seat, which spreads out the costly thinking.
    fn every(&self, ticks: u32) -> bool {
        self.phase.is_multiple_of(ticks)
    }

    /// A number below `bound` that stays the same for `ticks` at a time.
    fn whim(&self, bound: u32, ticks: u32, purpose: Purpose) -> u32 {
        random::below(bound, self.world.seed, self.phase / ticks, self.seat, purpose)
    }

    /// Turns the aim toward `wanted`, no faster than this bot can.
    fn turn(&self, input: Input, wanted: Angle) -> Input {
        let most = self.skill.turn_per_tick;
        input.aiming(self.me.aim.turned(self.me.aim.steps_to(wanted).clamp(-most, most)))
    }

    /// Holds `button` only if it was up a tick ago, so that the rules see a press.
    fn tap(&self, input: Input, button: Button) -> Input {
        input.with(button, !self.me.last_input.holds(button))
    }
}

/// What a bot with this `mind` would do in `seat`, if it led. It changes nothing in the world.
pub fn advise(world: &World, terrain: &Terrain, seat: Seat, mind: &mut Mind) -> Input {
    let danger = danger::assess(world, terrain, |other| other == seat)[seat.index()];
    let mut bot = Bot { mind: *mind, leads: true, ..Bot::new(world, terrain, seat, danger) };
    let input = bot.think();
    *mind = bot.mind;
    input
}

/// `inputs`, with a bot's in place of each that says [`Button::Away`].
pub fn fill_in(world: &mut World, terrain: &Terrain, inputs: &Inputs) -> Inputs {
    let (mut filled, mut dangers) = (*inputs, None);
    let is_bot = |seat: Seat| inputs[seat.index()].holds(Button::Away);
    for seat in Seat::all().filter(|&seat| is_bot(seat)) {
        let me = &world[seat];
        filled[seat.index()] = if world.round.phase() == Phase::Draft {
            draft::bot_input(world, seat)
        } else if !me.is_alive() && world.is_haunting(seat) {
            haunt::bot_input(world, seat)
        } else if !me.is_alive()
            || world.mode() == Mode::Camp
            || (world.mode() == Mode::Practice && seat == practice::PUPIL)
        {
            Input::IDLE.aiming(me.aim)
        } else if world.mode() == Mode::Practice {
            practice::trainer_input(world, terrain, seat)
        } else {
            let danger = dangers.get_or_insert_with(|| danger::assess(world, terrain, is_bot))[seat.index()];
            let mut bot = Bot::new(world, terrain, seat, danger);
            let input = bot.think();
            world[seat].mind = bot.mind;
            input
        }
        // Kept, so that the client can tell who is a bot just now.
        .with(Button::Away, true);
    }
    filled
}
