//! Bots. A bot thinks inside the step and produces the same [`Input`] as a player, so bots cost no bandwidth and can
//! take any seat on any tick. All that a bot remembers is in its fighter's [`BotMemory`].

mod bot;
mod characters;
mod danger;
pub mod defence;
pub mod exploring;
mod footwork;
mod goals;
mod hazards;
mod scripted_player;
mod senses;
mod shooting;

pub use self::bot::Bot;
pub use self::scripted_player::ScriptedPlayer;
use crate::input::{Button, Input, Inputs};
use crate::map::Terrain;
use crate::modes::Mode;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::Character;
use crate::world::World;

const BOTS: [(&str, Character); MAX_SEATS] = {
    use Character::*;
    [
        ("Prime", Hider),
        ("Seconde", Rallier),
        ("Tierce", Rusher),
        ("Quarte", Sniper),
        ("Quinte", Hider),
        ("Sixte", Sniper),
        ("Septime", Rallier),
        ("Octave", Sniper),
        ("Feint", Hider),
        ("Lunge", Rusher),
        ("Remise", Rallier),
        ("Fleche", Rusher),
        ("Coupe", Rusher),
        ("Appel", Sniper),
        ("Glide", Hider),
        ("Beat", Rallier),
    ]
};

/// The name of the bot that fills `seat`.
pub fn bot_name(seat: Seat, mode: Mode) -> &'static str {
    mode.spec().bot_name.unwrap_or(BOTS[seat.index()].0)
}

/// The character that goes with that name. It counts only where bots fight one another with guns.
pub fn bot_character(seat: Seat, mode: Mode) -> Character {
    let spec = mode.spec();
    let has_one = spec.has_guns && !spec.has_monsters && spec.bot_name.is_none();
    if has_one { BOTS[seat.index()].1 } else { Character::Plain }
}

/// Returns `inputs`, with a bot's input in place of each that holds [`Button::Away`].
pub fn fill_in(world: &mut World, terrain: &Terrain, inputs: &Inputs) -> Inputs {
    let hooks = &world.mode().spec().hooks;
    let (mut filled, mut dangers) = (*inputs, None);
    let is_bot = |seat: Seat| inputs[seat.index()].holds(Button::Away);
    for seat in Seat::all().filter(|&seat| is_bot(seat)) {
        let input = match hooks.scripted_input.and_then(|script| script(world, terrain, seat)) {
            Some(input) => input,
            None if !world[seat].is_alive() => Input::IDLE.aiming(world[seat].aim),
            None => {
                let dangers = dangers.get_or_insert_with(|| danger::assess(world, terrain, is_bot));
                let mut bot = Bot::new(world, terrain, seat, dangers[seat.index()]);
                let input = (hooks.think)(&mut bot);
                world[seat].memory = bot.memory;
                input
            }
        };
        // The button stays held, so that the screens can tell who is a bot just now.
        filled[seat.index()] = input.with(Button::Away, true);
    }
    filled
}

/// Looks round, picks a goal, and returns an input that only walks toward the goal.
pub fn navigate(bot: &mut Bot) -> Input {
    senses::look(bot);
    goals::plan(bot);
    Input::IDLE.moving(footwork::walk(bot)).with(Button::Sneak, footwork::sneaks(bot))
}

/// How a bot plays against other fighters.
pub fn fight(bot: &mut Bot) -> Input {
    let input = navigate(bot);
    defence::defend(bot, input)
        .or_else(|| hazards::shoot_prop(bot, input))
        .or_else(|| characters::rush(bot, input))
        .unwrap_or_else(|| shooting::attack(bot, input))
}
