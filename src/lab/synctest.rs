//! `riposte synctest --headless`.

use serde_json::json;

use super::pilot::Pilot;
use super::tally::Tally;
use crate::net::Happening;
use crate::net::synctest::{Setup, SyncTest};
use crate::sim::Input;

/// The last `bots` of the players are bots, and the rest are pilots.
pub fn run(setup: Setup, bots: usize) -> anyhow::Result<()> {
    let ticks = setup.ticks.unwrap_or(3600);
    let mut pilots: Vec<_> = (0..setup.players.saturating_sub(bots) as u64)
        .map(|seat| Pilot::new(u64::from(setup.seed) << 8 | seat))
        .collect();
    let (mut test, mut tally, mut happenings) = (SyncTest::new(setup), Tally::default(), Vec::new());
    let bar = super::parallel::progress_bar(ticks.into(), "ticks");
    for _ in bar.wrap_iter(0..ticks) {
        test.advance(
            |world, seat| pilots.get_mut(seat.index()).map_or(Input::AWAY, |pilot| pilot.input(world, seat)),
            &mut happenings,
        )?;
        for happening in happenings.drain(..) {
            if let Happening::Confirmed(_, event) = happening {
                tally.count(&event);
            }
        }
    }
    bar.finish_and_clear();
    let world = &test.rollback.world;
    Ok(super::print(&json!({
        "ticks": world.tick,
        "checksum": super::hex(world.checksum()),
        "hits": tally.hits,
        "reflects": tally.reflects,
        "deaths": tally.deaths(),
        "weapons_fired": tally.weapons_fired(),
    }))?)
}
