//! Plays a replay's inputs through the rules again, and compares every tick with what was recorded.

use sim::{Arena, Events, Inputs, Map, RULES_VERSION, Tick, World};

use crate::container::{Error, File, Kind, Run};

#[derive(Debug, PartialEq)]
pub struct Verified {
    /// The last tick that is divisible by ten. Under older rules it is the very last tick, since only that has a
    /// whole checksum in the file.
    pub tick: Tick,
    pub checksum: u64,
    /// Whether the file was not cut short.
    pub is_whole: bool,
    /// The rules that the match was played under, if this release cannot simulate them.
    pub older_rules: Option<u16>,
}

pub fn verify(bytes: Vec<u8>) -> Result<Verified, Error> {
    let mut file = File::parse(bytes)?;
    if let Some(damage) = file.damage.take() {
        return Err(damage);
    }
    let (last, older_rules) = match file.rules_version {
        RULES_VERSION => (simulate(&file)?, None),
        older @ ..RULES_VERSION => (read_through(&file)?, Some(older)),
        newer => return Err(Error::NewerRules(newer)),
    };
    let (tick, checksum) = last.ok_or(Error::Empty)?;
    Ok(Verified { tick, checksum, is_whole: !file.is_cut, older_rules })
}

/// The last tick and checksum that were recorded. Under all rules, a world begins with its tick.
fn read_through(file: &File) -> Result<Option<(Tick, u64)>, Error> {
    let (mut tick, mut last) = (None, None);
    for block in &file.blocks {
        match block.kind {
            Kind::Snapshot => {
                tick = Some(
                    file.read(block, |bytes: Vec<u8>| Some(Tick::from_le_bytes(*bytes.first_chunk()?)))?,
                );
            }
            Kind::Run => {
                let run: Run = file.read(block, Some)?;
                let end = tick.ok_or(Error::NoSnapshot)?.wrapping_add(run.checks.len() as Tick);
                tick = Some(end);
                last = Some((end, run.checksum));
            }
            Kind::Map
            | Kind::Header
            | Kind::Events
            | Kind::Scenes
            | Kind::Extras
            | Kind::Props
            | Kind::Banners
            | Kind::Wilds => {}
        }
    }
    Ok(last)
}

fn simulate(file: &File) -> Result<Option<(Tick, u64)>, Error> {
    let mut latest_map: Option<Map> = None;
    // The world, and the map that its match began on. The world itself knows the map of a later round.
    let mut playing = None;
    let mut last = None;
    for block in &file.blocks {
        match block.kind {
            Kind::Map => {
                latest_map = Some(file.read(block, |source: String| Map::parse(&source).ok())?);
            }
            Kind::Snapshot => {
                let check = |bytes: Vec<u8>| sim::snapshot::open(&bytes, latest_map.as_ref()?).ok();
                playing = Some(file.read(block, check)?);
            }
            Kind::Run => {
                let check =
                    |run: Run| (run.inputs.len() == run.checks.len() * size_of::<Inputs>()).then_some(run);
                let run = file.read(block, check)?;
                let (world, map) = playing.as_mut().ok_or(Error::NoSnapshot)?;
                last = play(&run, world, &map.arena)?.or(last);
            }
            Kind::Header
            | Kind::Events
            | Kind::Scenes
            | Kind::Extras
            | Kind::Props
            | Kind::Wilds
            | Kind::Banners => {}
        }
    }
    Ok(last)
}

/// Returns the last of the run's ticks that is divisible by ten, and its checksum.
fn play(run: &Run, world: &mut World, arena: &Arena) -> Result<Option<(Tick, u64)>, Error> {
    let ticks = run.checks.len();
    let mut events = Events::default();
    let mut last = None;
    for (index, &check) in run.checks.iter().enumerate() {
        let row: [u8; size_of::<Inputs>()] = std::array::from_fn(|byte| run.inputs[byte * ticks + index]);
        sim::step(world, arena, &bytemuck::cast(row), &mut events);
        let checksum = world.checksum();
        let is_last = index + 1 == ticks;
        if checksum as u16 != u16::from_le_bytes(check) || (is_last && checksum != run.checksum) {
            return Err(Error::Differs(world.tick));
        }
        if world.tick.is_multiple_of(10) {
            last = Some((world.tick, checksum));
        }
    }
    Ok(last)
}
