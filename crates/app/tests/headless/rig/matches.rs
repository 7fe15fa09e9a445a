//! What a test can see of a match: its confirmed events, its checksums and its replay.

use std::collections::BTreeMap;

use glam::Vec2;
use serde_json::Value;

use super::Game;

impl Game {
    /// The confirmed events of one kind, oldest first.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.process.trace.borrow().iter().filter(|line| line["event"] == kind).cloned().collect()
    }

    /// How many events of one kind the fighter in `seat` has caused.
    pub fn count(&self, kind: &str, seat: u64) -> usize {
        self.events(kind).iter().filter(|event| event["actor"] == seat).count()
    }

    /// Waits for the next event of one kind.
    pub fn sees(&self, kind: &str) -> Value {
        let seen = self.events(kind).len();
        self.waits_until(&format!("the event {kind}"), || self.events(kind).len() > seen);
        self.events(kind).remove(seen)
    }

    /// Does `action`, and waits for the event that it makes the fighter in `seat` cause.
    pub fn causes(&self, kind: &str, seat: u64, action: impl FnOnce()) {
        let before = self.count(kind, seat);
        action();
        self.soon(&format!("the event {kind} in seat {seat}"), || self.count(kind, seat) > before);
    }

    /// The way from the player's fighter to the first of a traced list, such as `to_enemies`, in tiles. It is zero
    /// if the list is empty.
    pub fn way(&self, list: &str) -> Vec2 {
        let first = self.latest(list).and_then(|line| serde_json::from_value(line[list][0].clone()).ok());
        first.map_or(Vec2::ZERO, Vec2::from_array)
    }

    /// The checksum of each tick. Where several matches have had a tick, it is the last match's.
    fn checksums(&self) -> BTreeMap<u64, Value> {
        let checkpoints = self.traced("tick").into_iter();
        checkpoints.map(|line| (line["tick"].as_u64().unwrap(), line["checksum"].clone())).collect()
    }

    /// Checks that the newest stored replay simulates to a checksum that this game had.
    pub fn assert_replay_verifies(&self) {
        let newest = self.process.disk.contents().replays.values().next_back().cloned();
        let verified = replay::verify(newest.expect("a replay is stored")).unwrap();
        assert_eq!(verified.older_rules, None);
        assert_eq!(self.checksums()[&verified.tick.into()], format!("{:016x}", verified.checksum));
    }
}

/// Lets the games play on for two seconds, and checks that they had the same checksums all that time.
pub fn assert_agreement(games: &[&Game]) {
    games[0].plays_for(10);
    let start = games.iter().map(|game| game.tick()).max().unwrap();
    let ticks = start..start + 120;
    games[0].soon("all play on", || games.iter().all(|game| game.tick() >= ticks.end));
    let checksums =
        |game: &Game| Vec::from_iter(game.checksums().range(ticks.clone()).map(|(_, sum)| sum.clone()));
    assert!(checksums(games[0]).len() >= 12);
    for game in games {
        assert_eq!(checksums(game), checksums(games[0]));
        assert!(!game.has_logged("desync"));
    }
}
