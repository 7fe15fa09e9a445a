//! Edits the bytes of a world from the middle of a fight. If the world still validates, it is stepped and
//! composed into scenes.

use std::sync::LazyLock;

use scene::{SceneBuilder, SceneSource};
use sim::Map;
use sim::camp::{Furnishing, Plot, Structure};
use sim::wilds::{Loadout, Pet, Species};
use sim::{Events, Input, Level, MAX_SEATS, Mode, Rules, Seat, Team, World};
use strum::VariantArray;

const TICKS: usize = 20;
/// This many bytes at the start of a world hold the fighters, the mode's state and the first shots. Most of
/// the rest is empty slots.
const LIVE_BYTES: usize = 4096;

static FIGHTS: LazyLock<[(Map, Box<World>); 4]> =
    LazyLock::new(|| [Mode::Control, Mode::Wilds, Mode::Duel, Mode::Camp].map(fight));

fn fight(mode: Mode) -> (Map, Box<World>) {
    let (mut world, mut events) = (World::new(Rules::usual(mode), 1, 0), Events::default());
    let map = world.first_map(&Map::built_in(0));
    for (seat, index) in Seat::all().zip(0..8) {
        world.seat(seat, 1, Team::alternating(index as usize), Level::Hard);
        sim::wilds::equip(&mut world, seat, &Loadout::default());
    }
    let roamers = Species::CATCHABLE.iter().map(|&species| Pet::new(1, species, 1, false));
    sim::camp::furnish(
        &mut world,
        &Furnishing::new(Plot::all().zip(Structure::VARIANTS.iter().copied()).collect(), roamers),
    );
    while world.clock < 600 || (mode.spec().is_match && world.projectiles().len() < 4) {
        sim::step(&mut world, &map.arena, &[Input::AWAY; MAX_SEATS], &mut events);
    }
    (map, world)
}

pub fn snapshots(data: &[u8]) {
    let Some((&[choice, held @ ..], edits)) = data.split_first_chunk::<9>() else { return };
    let (map, fight) = &FIGHTS[usize::from(choice) % FIGHTS.len()];
    let mut bytes = bytemuck::bytes_of(&**fight).to_vec();
    let wilds = std::mem::offset_of!(World, wilds);
    for &[low, high, byte] in edits.as_chunks().0 {
        let (start, reach) = match high {
            ..112 => (0, LIVE_BYTES),
            112..224 => (wilds, bytes.len() - wilds),
            224.. => (0, bytes.len()),
        };
        bytes[start + usize::from(u16::from_le_bytes([low, high])) % reach] = byte;
    }
    let Ok((mut world, Map { arena, .. })) = sim::snapshot::open(&bytes, map) else { return };
    let arena = &arena;
    let (mut inputs, mut events, mut scene_builder) =
        ([Input::AWAY; MAX_SEATS], Events::default(), SceneBuilder::default());
    [inputs[0], inputs[1]] = bytemuck::cast(held);
    for tick in 0..TICKS {
        let previous = *world;
        sim::step(&mut world, arena, &inputs, &mut events);
        // Any world that one peer has stepped must be accepted by the next, until the tick count runs out.
        let refusal = sim::snapshot::from_bytes(bytemuck::bytes_of(&*world), arena).err();
        assert!(world.tick >= 1 << 31 || refusal.is_none(), "{refusal:?} in {:?}", world.mode());
        if tick % 10 == 0 {
            let viewer = Some(Seat::new(0));
            scene_builder.compose(
                SceneSource {
                    arena: world.arena(arena),
                    previous: &previous,
                    head: &world,
                    tail: &previous,
                    answered: &world.fighters,
                    lagging: &[],
                    blend: 0.5,
                    viewer,
                    locals: &[],
                },
                0.01,
            );
        }
    }
}
