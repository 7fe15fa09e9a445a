//! Runs a few of the rollback crate's random schedules of faults on the real game, with its lobby and rematches.

use rollback::Checkpoint;
use sim::Button;

use super::*;

impl schedule::ScheduledPeer for Peer {
    type Game = Lobby;

    fn start(me: NodeId, match_seconds: Option<u16>, now: Millis) -> Self {
        let map = Map::parse(include_str!("../../../../../tests/samples/map-v1.toml")).unwrap();
        let mut setup = RoomSetup { countdown_ms: 0, ..RoomSetup::new(PlayerInfo::default(), Some(map)) };
        setup.settings.fill_to = 2;
        setup.settings.rules.score_target = 999;
        setup.settings.rules.time_limit_s = match_seconds.unwrap_or(0);
        Peer::without_head(me, setup, now)
    }

    fn room_mut(&mut self) -> &mut rollback::Room<Lobby> {
        &mut self.room.net
    }

    fn input(random_bits: u32) -> Input {
        Input::from_bits(random_bits).with(Button::Away, false)
    }

    fn finish_step(&mut self) -> rollback::Output {
        self.room.set_ready(true);
        let output = self.room.take_output();
        let checkpoints = output.events.into_iter().filter_map(|event| match event {
            MatchEvent::Checkpoint { tick, checksum, players } => {
                Some(Checkpoint { tick, checksum, players })
            }
            _ => None,
        });
        let notices = output.notices.into_iter().filter_map(|notice| match notice {
            Notice::Repaired(report) => Some(rollback::Notice::Repaired(report)),
            Notice::CutOff(node) => Some(rollback::Notice::CutOff(node)),
            _ => None,
        });
        let (checkpoints, notices) = (checkpoints.collect(), notices.collect());
        rollback::Output { checkpoints, notices, decisions: output.decisions, ..Default::default() }
    }
}

#[test]
fn after_any_schedule_of_faults_the_living_share_one_epoch_and_one_tail() {
    schedule::run_many::<Peer>(200);
}
