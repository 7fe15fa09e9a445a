//! Saves an expedition as it goes, so that it can be left at any moment.

use lobby::Room;
use profile::ExpeditionId;
use profile::stored::expeditions::{Expeditions, SavedExpedition};
use sim::Tick;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::Checkpoint;

use super::rewards;

/// Health and ammunition keep changing in a fight, so they are saved no more often than this.
const INTERVAL_TICKS: Tick = TICKS_PER_SECOND;

/// A change to make to the stored expeditions.
pub enum ExpeditionUpdate {
    Save(Box<SavedExpedition>),
    End(ExpeditionId),
}

impl ExpeditionUpdate {
    pub fn apply(&self, stored: &mut Expeditions) {
        match self {
            Self::Save(saved) => stored.save(saved),
            Self::End(id) => stored.end(*id),
        }
    }
}

#[derive(Default)]
pub struct ExpeditionSaver {
    checked_at: Option<Tick>,
    /// The state that was last saved, with its clock set to zero, and whether a fight was on.
    saved: Option<(Checkpoint, bool)>,
}

impl ExpeditionSaver {
    /// Returns the change to store, if one is due. Call after each update of the room. With `is_stopping`, as for a
    /// pause, the state is saved even if only its clock has moved.
    pub fn update(&mut self, room: &Room, is_stopping: bool, unix_seconds: u64) -> Option<ExpeditionUpdate> {
        let ((tail, seat), map) = (rewards::own_seat(room)?, &room.current_match()?.map);
        let expedition = &tail.wilds.expedition;
        if tail.outcome().is_some() {
            return self.checked_at.take().map(|_| ExpeditionUpdate::End(ExpeditionId(tail.seed.into())));
        }
        let is_fighting = expedition.sealed().is_some();
        let has_fight_changed =
            self.saved.as_ref().is_some_and(|(_, was_fighting)| *was_fighting != is_fighting);
        let is_due = self.checked_at.is_none_or(|tick| tail.tick.wrapping_sub(tick) >= INTERVAL_TICKS);
        if !(is_due || is_stopping || has_fight_changed) {
            return None;
        }
        self.checked_at = Some(tail.tick);
        let checkpoint = Checkpoint::of(tail, tail.arena(&map.arena), seat);
        let mut without_clock = (checkpoint.clone(), is_fighting);
        without_clock.0.plan.progress.seconds = 0;
        (self.saved.replace(without_clock.clone()) != Some(without_clock) || is_stopping).then(|| {
            ExpeditionUpdate::Save(Box::new(SavedExpedition::new(checkpoint, tail, seat, unix_seconds)))
        })
    }
}

#[cfg(test)]
mod tests {
    use lobby::{NodeId, Peer, PlayerId, PlayerInfo, RoomSetup};
    use sim::wilds::{Boon, Difficulty, Loadout, Plan, Quest};
    use sim::{Input, Level, Mode, Rules, Seat, Team, World};

    use super::*;
    use store::samples::read;

    /// An expedition in a real room, with a bot in the player's seat and the stored expeditions in memory.
    struct PlayedExpedition {
        peer: Peer,
        expedition_saver: ExpeditionSaver,
        stored: Expeditions,
        now: u64,
    }

    impl PlayedExpedition {
        fn resume(world: Box<World>, stored: Expeditions) -> Self {
            let mut setup = RoomSetup {
                countdown_ms: 0,
                resumed: Some(world),
                ..RoomSetup::new(PlayerInfo::default(), None)
            };
            setup.settings.rules = Rules::usual(Mode::Wilds);
            let mut peer = Peer::without_head(NodeId { player: PlayerId(0), run: 1 }, setup, 0);
            peer.room.set_ready(true);
            Self { peer, expedition_saver: ExpeditionSaver::default(), stored, now: 0 }
        }

        /// Starts with two hard bots, each with a dish and quests.
        fn start(seed: u32) -> Self {
            let plan = Plan { difficulty: Difficulty::Stroll, ..Plan::default() };
            let mut world = World::new(Rules { plan, ..Rules::usual(Mode::Wilds) }, seed, 0);
            let quests = [Quest::Swatter, Quest::Collector, Quest::Cartographer].into_iter().collect();
            for seat in Seat::all().take(2) {
                world.seat(seat, 7 + seat.index() as u16, Team::Red, Level::Hard);
                sim::wilds::equip(
                    &mut world,
                    seat,
                    &Loadout { quests, boon: Some(Boon::Armed), ..Loadout::default() },
                );
            }
            Self::resume(world, Expeditions::default())
        }

        fn world(&self) -> &World {
            &self.peer.room.current_match().unwrap().tail
        }

        fn save(&mut self, is_stopping: bool) {
            self.expedition_saver
                .update(&self.peer.room, is_stopping, 0)
                .inspect(|update| update.apply(&mut self.stored));
        }

        fn play_until(&mut self, is_there: impl Fn(&World) -> bool) {
            while self.peer.room.current_match().is_none()
                || !(is_there(self.world()) || self.world().outcome().is_some())
            {
                self.now += 8;
                self.peer.update(self.now, &mut || Input::AWAY);
                self.peer.room.take_output();
                self.save(false);
            }
        }

        /// Saves the expedition as text, changes the text with `edit`, and resumes from it.
        fn leave_and_resume(mut self, edit: impl Fn(String) -> String) -> Self {
            self.save(true);
            let stored: Expeditions = read(&edit(store::to_text(&self.stored)));
            let mut played = Self::resume(stored.all()[0].resume(&Loadout::default()), stored);
            played.play_until(|_| true);
            played
        }

        fn checkpoint(&self) -> Checkpoint {
            let current = self.peer.room.current_match().unwrap();
            Checkpoint::of(&current.tail, current.tail.arena(&current.map.arena), Seat::new(0))
        }
    }

    #[test]
    fn a_bot_that_leaves_between_every_two_fights_ends_as_one_that_never_left() {
        let [mut uninterrupted, mut interrupted] = [5; 2].map(PlayedExpedition::start);
        uninterrupted.play_until(|_| false);
        let mut resumptions = 0;
        for fights in 1.. {
            interrupted.play_until(|world| world.wilds.expedition.fights_won >= fights);
            if interrupted.world().outcome().is_some() {
                break;
            }
            interrupted = interrupted.leave_and_resume(|text| text);
            resumptions += 1;
        }
        assert!(
            resumptions >= 12 && !uninterrupted.world().wilds.party[0].catches().is_empty(),
            "{resumptions}"
        );
        assert_eq!(interrupted.checkpoint(), uninterrupted.checkpoint());
        assert_eq!(interrupted.peer.room.epoch().roster.occupants().count(), 2);
        assert!(interrupted.stored.all().is_empty(), "one that is over is not kept");
    }

    #[test]
    fn under_other_rules_the_party_still_goes_on_with_all_that_it_had() {
        let mut played = PlayedExpedition::start(6);
        for fights in 1..=8 {
            played.play_until(|world| world.wilds.expedition.fights_won >= fights);
            let mut before = played.checkpoint();
            played = played.leave_and_resume(|text| text.replace("\nrules = ", "\nrules = 99"));
            assert!(played.world().tick < 10, "it has not come from the snapshot");
            before.plan.progress.seconds = played.checkpoint().plan.progress.seconds;
            assert_eq!(played.checkpoint(), before);
        }
    }

    #[test]
    fn a_guest_goes_on_with_what_their_own_seat_had() {
        let mut played = PlayedExpedition::start(6);
        played.play_until(|world| world.wilds.expedition.fights_won >= 3);
        let (world, guest) = (played.world(), Seat::new(1));
        let checkpoint = Checkpoint::of(world, &played.peer.room.current_match().unwrap().map.arena, guest);
        let resumed = SavedExpedition::new(checkpoint, world, guest, 0).resume(&Loadout::default());
        assert_eq!(
            rewards::rewards_of(&resumed, Seat::new(0)).catches,
            rewards::rewards_of(world, guest).catches
        );
        assert_eq!(
            rewards::rewards_of(&resumed, Seat::new(0)).expedition,
            rewards::rewards_of(world, guest).expedition
        );
    }

    #[test]
    fn a_fight_that_is_left_begins_again_with_the_health_that_was_left() {
        let mut played = PlayedExpedition::start(7);
        let is_hurt = |world: &World| (1..90).contains(&world[Seat::new(0)].health);
        played.play_until(|world| world.wilds.expedition.sealed().is_some() && is_hurt(world));
        let (before, fight) = (played.checkpoint(), played.world().wilds.expedition.sealed().unwrap());
        let played = played.leave_and_resume(|text| text);
        let expedition = played.world().wilds.expedition;
        assert_eq!(played.checkpoint().party, before.party);
        assert!(is_hurt(played.world()) && expedition.sealed().is_none() && !expedition.cleared.has(fight));
    }
}
