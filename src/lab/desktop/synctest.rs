//! `riposte synctest --headless`: rolls every tick back and simulates it again, at full speed.

use app::session::log::checksum_text;
use lobby::MatchEvent;
use lobby::synctest::{Setup, SyncTest};
use serde_json::json;
use sim::{Input, ScriptedPlayer};

use super::tally::Tally;

/// Runs the test. The last `bots` of the players are bots, and the rest get seeded input that imitates a person.
pub fn run(setup: Setup, bots: usize) -> anyhow::Result<()> {
    let ticks = setup.ticks.unwrap_or(3600);
    let mut pilots: Vec<_> = (0..setup.players.saturating_sub(bots) as u64)
        .map(|seat| ScriptedPlayer::new(u64::from(setup.seed) << 8 | seat))
        .collect();
    let (mut test, mut tally, mut events) = (SyncTest::new(setup), Tally::default(), Vec::new());
    let bar = super::parallel::progress_bar(ticks.into(), "ticks");
    for _ in bar.wrap_iter(0..ticks) {
        test.advance(
            |world, arena, seat| {
                pilots.get_mut(seat.index()).map_or(Input::AWAY, |pilot| pilot.input(world, arena, seat))
            },
            &mut events,
        )
        .map_err(|mismatch| anyhow::anyhow!(app::wording::mismatch(mismatch)))?;
        for found in events.drain(..) {
            if let MatchEvent::Confirmed(_, event) = found {
                tally.count(&event);
            }
        }
    }
    bar.finish_and_clear();
    let world = test.world();
    Ok(super::print(&json!({
        "ticks": world.tick,
        "checksum": checksum_text(world.checksum()),
        "hits": tally.hits,
        "reflects": tally.reflects,
        "deaths": tally.deaths(),
        "weapons_fired": tally.weapons_fired(),
    }))?)
}
