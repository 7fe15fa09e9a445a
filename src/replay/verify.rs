//! Plays a replay's inputs through the rules again, and compares every tick with what was recorded.

use anyhow::{Context, bail, ensure};

use super::container::{Error, File, Kind, Run};
use crate::net::plan::Map;
use crate::sim::{self, Events, Inputs, RULES_VERSION, Tick, World};

/// Returns the last tick that is divisible by ten, and its checksum.
pub fn verify(bytes: Vec<u8>) -> anyhow::Result<(Tick, u64)> {
    let mut file = File::parse(bytes)?;
    if let Some(damage) = file.damage.take() {
        bail!(damage);
    }
    ensure!(
        file.rules_version == RULES_VERSION,
        "it was played under rules {} and this Riposte has rules {RULES_VERSION}, so it can be watched but not verified",
        file.rules_version
    );
    let (mut map, mut world, mut events, mut last) = (None, None, Events::default(), None);
    for block in &file.blocks {
        match block.kind {
            Kind::Map => {
                (map, world) = (Some(file.read(block, |source: String| Map::parse(&source).ok())?), None)
            }
            Kind::Snapshot => {
                world = Some(
                    file.read(block, |bytes: Vec<u8>| World::from_bytes(&bytes, &map.as_ref()?.arena).ok())?,
                )
            }
            Kind::Run => {
                let run = file.read(block, |run: Run| {
                    (run.inputs.len() == run.checks.len() * size_of::<Inputs>()).then_some(run)
                })?;
                let (map, world) =
                    map.as_ref().zip(world.as_mut()).context("it has inputs before any snapshot")?;
                for (index, &check) in run.checks.iter().enumerate() {
                    let row: [u8; size_of::<Inputs>()] =
                        std::array::from_fn(|byte| run.inputs[byte * run.checks.len() + index]);
                    sim::step(world, &map.arena, &bytemuck::cast(row), &mut events);
                    let checksum = world.checksum();
                    let agrees = checksum as u16 == u16::from_le_bytes(check)
                        && (index + 1 < run.checks.len() || checksum == run.checksum);
                    ensure!(agrees, "tick {} is the first that differs from what was recorded", world.tick);
                    last = world.tick.is_multiple_of(10).then_some((world.tick, checksum)).or(last);
                }
            }
            _ => {}
        }
    }
    Ok(last.ok_or(Error::Empty)?)
}
