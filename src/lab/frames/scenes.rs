//! The scenes of the benchmark, and how to get to each.

use std::fmt::Write;

use app::Start;
use app::saved::MapId;
use lobby::{Name, PlayerInfo, RoomSetup};
use profile::stored::collection;
use profile::stored::identity::ProfileKeys;
use profile::{GuildName, GuildSettings, MAX_MEMBERS, Signer, membership};
use sim::wilds::{MAX_WILD, Monster, Species};
use sim::{Arena, Events, Input, Level, MAX_SEATS, Map, Mode, Rules, Seat, Team, Variant, World};
use store::{MemoryDisk, REPLAYS_KEPT, Store};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::lab::largest;

/// What a player usually has.
const REPLAYS: usize = REPLAYS_KEPT;
const MAPS: usize = 10;
const MONSTERS: usize = 50;
const LISTED_ROOMS: usize = 10;
const VARIANT_SETS: usize = 6;
const GUILD_MEMBERS: usize = 6;
/// Unless the benchmark is told otherwise, its lists are this many times their usual size.
pub const LIST_SCALE: usize = 10;

pub const ROOM: &str = "bench";

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Scene {
    Title,
    Lobby,
    #[strum(serialize = "match-8")]
    Match8,
    #[strum(serialize = "match-16")]
    Match16,
    #[strum(serialize = "online-8")]
    Online8,
    #[strum(serialize = "online-16")]
    Online16,
    Horde,
    Boss,
    Camp,
    Editor,
    Replays,
    Maps,
    MapPicker,
    Monsters,
    Rooms,
    VariantSets,
    Guild,
}

pub fn deathmatch(fill_to: u8) -> RoomSetup {
    let mut setup = RoomSetup::new(PlayerInfo::default(), None);
    (setup.settings.fill_to, setup.settings.rules) = (fill_to, Rules::usual(Mode::Deathmatch));
    (setup.records_replay, setup.countdown_ms) = (true, 0);
    setup
}

/// Four fighters at the start of an expedition, with `monsters` round them.
fn ambush(monsters: impl Iterator<Item = Species>) -> Start {
    let rules = Rules::usual(Mode::Wilds);
    let (mut world, map) = (World::new(rules, 1, 0), Map::expedition(1));
    Seat::all().take(4).for_each(|seat| world.seat(seat, 1, Team::Red, Level::Hard));
    sim::step(&mut world, &map.arena, &[Input::IDLE; MAX_SEATS], &mut Events::default());
    let party = world[Seat::new(0)].pos;
    let floor = map.arena.cells().filter(|&(x, y)| map.arena.tile(x, y).is_walkable()).map(Arena::middle_of);
    let is_in_ring = |pos: &sim::Vec2| (6..14).contains(&(*pos - party).length().to_num::<i32>());
    for (species, pos) in monsters.zip(floor.filter(is_in_ring).cycle().step_by(3)) {
        world.wilds.add_wild(Monster::new(species, 1, pos).alerted());
    }
    let mut setup = RoomSetup { resumed: Some(world), ..deathmatch(4) };
    setup.settings.rules = rules;
    Start::Match(Box::new(setup))
}

fn found_guild(store: &Store, members: usize) {
    let keys = ProfileKeys::load(store).keys;
    collection::change(store, &mut collection::load(store), move |collection| {
        let settings = GuildSettings { name: GuildName::new("Larks"), ..GuildSettings::default() };
        membership::found_guild(collection, &keys, &Name::new("Ada"), &settings, [0; 32], 0);
        for number in 1..members {
            membership::admit_member(collection, &keys, Signer::new([number as u8; 32]).key());
        }
    });
}

impl Scene {
    /// The rooms of the other players on the server, one for each.
    pub fn others(self, list_scale: usize) -> Vec<String> {
        match self {
            Self::Online8 => vec![ROOM.to_owned(); 7],
            Self::Online16 => vec![ROOM.to_owned(); 15],
            Self::Rooms => (0..LISTED_ROOMS * list_scale).map(|number| format!("room-{number}")).collect(),
            _ => Vec::new(),
        }
    }

    pub fn start(self) -> Start {
        match self {
            Self::Match8 => Start::Match(Box::new(deathmatch(8))),
            Self::Match16 => Start::Match(Box::new(deathmatch(16))),
            Self::Online8 | Self::Online16 => {
                let (server, room) = ("http://localhost".parse(), ROOM.parse());
                Start::Room {
                    server: server.expect("it is a URL"),
                    room: room.expect("it is a name"),
                    watch: false,
                }
            }
            Self::Horde => ambush(Species::CATCHABLE.iter().copied().cycle().take(MAX_WILD)),
            Self::Boss => ambush([Species::Thornmother].into_iter()),
            _ => Start::Menu,
        }
    }

    /// The ids of the widgets to press after the start, and of the screen that they lead to.
    pub fn route(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::Title => (&[], "title"),
            Self::Lobby | Self::MapPicker => (&["more", "custom"], "lobby"),
            Self::Match8 | Self::Match16 | Self::Horde | Self::Boss => (&[], "match"),
            Self::Online8 | Self::Online16 => (&["start"], "match"),
            Self::Camp => (&["wilds", "camp"], "match"),
            Self::Editor => (&["more", "maps", "own-0", "edit"], "editor"),
            Self::Replays => (&["more", "replays"], "replays"),
            Self::Maps => (&["more", "maps"], "maps"),
            Self::Monsters => (&["wilds", "monsters"], "monsters"),
            Self::Rooms => (&["friends", "join"], "join"),
            Self::VariantSets => (&["more", "custom", "variants"], "variants"),
            Self::Guild => (&["wilds", "guild"], "guild"),
        }
    }

    /// Gives the player what the scene shows.
    pub fn fill_profile(self, disk: &MemoryDisk, store: &Store, list_scale: usize) {
        let write =
            |name: &str, text: String| disk.contents().documents.0.insert(name.to_owned(), text.into_bytes());
        write("settings.toml", "version = 2\nname = 'Ada'\nserver = 'http://localhost'".to_owned());
        let save = |design: sim::map::MapDesign| MapId::new(store).save(store, design.clone(), design);
        match self {
            Self::Editor => save(largest::design()),
            Self::Maps | Self::MapPicker => {
                let designs =
                    sim::map::BUILT_IN.iter().filter_map(|map| sim::map::parse_design(map.source).ok());
                designs.cycle().take(MAPS * list_scale).for_each(save);
            }
            Self::Replays => {
                let mut index = "version = 1\n".to_owned();
                for number in 0..REPLAYS * list_scale {
                    let id = format!("{}-0000-Control-Foundry", 1_700_000_000 + number);
                    writeln!(
                        index,
                        "[matches.{id}]\nplayers = ['Ada', 'Bo']\nresult = 'Red won'\nseconds = 90"
                    )
                    .ok();
                    disk.contents().replays.insert(format!("{id}.pinned.replay"), Vec::new());
                }
                write("replays.toml", index);
            }
            Self::Monsters => {
                let mut text = "version = 1\n".to_owned();
                for (number, species) in (1..=MONSTERS * list_scale).zip(Species::CATCHABLE.iter().cycle()) {
                    let (key, level) = (species.key(), 1 + number % 9);
                    writeln!(text, "[monsters.{number:016x}]\nspecies = '{key}'\nlevel = {level}").ok();
                }
                write("collection.toml", text);
            }
            Self::VariantSets => {
                let mut text = "version = 1\n[sets]\n".to_owned();
                for (number, variant) in (1..=VARIANT_SETS * list_scale).zip(Variant::VARIANTS.iter().cycle())
                {
                    writeln!(text, "'Set {number}' = ['{}']", variant.key()).ok();
                }
                write("variant-sets.toml", text);
            }
            Self::Guild => found_guild(store, MAX_MEMBERS.min(GUILD_MEMBERS * list_scale)),
            _ => {}
        }
    }
}
