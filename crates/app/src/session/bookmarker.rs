//! Saves an expedition as it goes, so that it can be left at any moment.

use lobby::Room;
use profile::ExpeditionId;
use profile::stored::expeditions::{Expeditions, SavedExpedition};
use sim::Tick;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::Checkpoint;

use super::harvest;

/// Health and ammunition keep changing in a fight, so they are saved no more often than this.
const INTERVAL_TICKS: Tick = TICKS_PER_SECOND;

pub enum Update {
    Keep(Box<SavedExpedition>),
    End(ExpeditionId),
}

impl Update {
    pub fn apply(&self, stored: &mut Expeditions) {
        match self {
            Self::Keep(saved) => stored.save(saved),
            Self::End(id) => stored.end(*id),
        }
    }
}

#[derive(Default)]
pub struct Bookmarker {
    looked_at: Option<Tick>,
    /// The last that was saved, without its clock, and whether a fight was on.
    saved: Option<(Checkpoint, bool)>,
}

impl Bookmarker {
    /// Call after each update of the room. With `is_stopping`, as for a pause, even the clock is saved.
    pub fn update(&mut self, room: &Room, is_stopping: bool, unix_seconds: u64) -> Option<Update> {
        let ((tail, seat), map) = (harvest::own_seat(room)?, &room.current_match()?.map);
        let expedition = &tail.wilds.expedition;
        if tail.outcome().is_some() {
            return self.looked_at.take().map(|_| Update::End(ExpeditionId(tail.seed.into())));
        }
        let is_fighting = expedition.sealed().is_some();
        let has_fight_changed =
            self.saved.as_ref().is_some_and(|(_, was_fighting)| *was_fighting != is_fighting);
        let is_due = self.looked_at.is_none_or(|tick| tail.tick.wrapping_sub(tick) >= INTERVAL_TICKS);
        if !(is_due || is_stopping || has_fight_changed) {
            return None;
        }
        self.looked_at = Some(tail.tick);
        let bookmark = Checkpoint::of(tail, tail.arena(&map.arena), seat);
        let mut timeless = (bookmark.clone(), is_fighting);
        timeless.0.plan.progress.seconds = 0;
        (self.saved.replace(timeless.clone()) != Some(timeless) || is_stopping)
            .then(|| Update::Keep(Box::new(SavedExpedition::new(bookmark, tail, seat, unix_seconds))))
    }
}

#[cfg(test)]
mod tests {
    use lobby::{NodeId, Peer, PlayerId, PlayerInfo, RoomSetup};
    use sim::wilds::{Boon, Difficulty, Loadout, Plan, Quest};
    use sim::{Input, Level, Mode, Rules, Seat, Team, World};

    use super::*;
    use store::samples::read;

    /// A bot in the player's seat, in a real room, with a store of its own.
    struct Outing {
        peer: Peer,
        bookmarker: Bookmarker,
        stored: Expeditions,
        now: u64,
    }

    impl Outing {
        fn resume(world: Box<World>, stored: Expeditions) -> Self {
            let mut setup = RoomSetup {
                countdown_ms: 0,
                resumed: Some(world),
                ..RoomSetup::new(PlayerInfo::default(), None)
            };
            setup.settings.rules = Rules::usual(Mode::Wilds);
            let mut peer = Peer::without_head(NodeId { player: PlayerId(0), run: 1 }, setup, 0);
            peer.room.set_ready(true);
            Self { peer, bookmarker: Bookmarker::default(), stored, now: 0 }
        }

        /// A hard bot with a dish and quests, and one more beside it.
        fn set_out(seed: u32) -> Self {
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
            self.bookmarker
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

        /// Through the stored text, after `edit` to that.
        fn leave_and_go_on(mut self, edit: impl Fn(String) -> String) -> Self {
            self.save(true);
            let stored: Expeditions = read(&edit(store::to_text(&self.stored)));
            let mut outing = Self::resume(stored.all()[0].resume(&Loadout::default()), stored);
            outing.play_until(|_| true);
            outing
        }

        fn bookmark(&self) -> Checkpoint {
            let current = self.peer.room.current_match().unwrap();
            Checkpoint::of(&current.tail, current.tail.arena(&current.map.arena), Seat::new(0))
        }
    }

    #[test]
    fn a_bot_that_leaves_between_every_two_fights_ends_as_one_that_never_left() {
        let [mut steady, mut restless] = [5; 2].map(Outing::set_out);
        steady.play_until(|_| false);
        let mut resumptions = 0;
        for fights in 1.. {
            restless.play_until(|world| world.wilds.expedition.fights_won >= fights);
            if restless.world().outcome().is_some() {
                break;
            }
            restless = restless.leave_and_go_on(|text| text);
            resumptions += 1;
        }
        assert!(resumptions >= 12 && !steady.world().wilds.party[0].catches().is_empty(), "{resumptions}");
        assert_eq!(restless.bookmark(), steady.bookmark());
        assert_eq!(restless.peer.room.epoch().roster.occupants().count(), 2);
        assert!(restless.stored.all().is_empty(), "one that is over is not kept");
    }

    #[test]
    fn under_other_rules_the_party_still_goes_on_with_all_that_it_had() {
        let mut outing = Outing::set_out(6);
        for fights in 1..=8 {
            outing.play_until(|world| world.wilds.expedition.fights_won >= fights);
            let mut before = outing.bookmark();
            outing = outing.leave_and_go_on(|text| text.replace("\nrules = ", "\nrules = 99"));
            assert!(outing.world().tick < 10, "it has not come from the snapshot");
            before.plan.progress.seconds = outing.bookmark().plan.progress.seconds;
            assert_eq!(outing.bookmark(), before);
        }
    }

    #[test]
    fn a_guest_goes_on_with_what_their_own_seat_had() {
        let mut outing = Outing::set_out(6);
        outing.play_until(|world| world.wilds.expedition.fights_won >= 3);
        let (world, guest) = (outing.world(), Seat::new(1));
        let bookmark = Checkpoint::of(world, &outing.peer.room.current_match().unwrap().map.arena, guest);
        let resumed = SavedExpedition::new(bookmark, world, guest, 0).resume(&Loadout::default());
        assert_eq!(harvest::haul_of(&resumed, Seat::new(0)).catches, harvest::haul_of(world, guest).catches);
        assert_eq!(
            harvest::haul_of(&resumed, Seat::new(0)).expedition,
            harvest::haul_of(world, guest).expedition
        );
    }

    #[test]
    fn a_fight_that_is_left_begins_again_with_the_health_that_was_left() {
        let mut outing = Outing::set_out(7);
        let is_hurt = |world: &World| (1..70).contains(&world[Seat::new(0)].health);
        outing.play_until(|world| world.wilds.expedition.sealed().is_some() && is_hurt(world));
        let (before, fight) = (outing.bookmark(), outing.world().wilds.expedition.sealed().unwrap());
        let outing = outing.leave_and_go_on(|text| text);
        let expedition = outing.world().wilds.expedition;
        assert_eq!(outing.bookmark().party, before.party);
        assert!(is_hurt(outing.world()) && expedition.sealed().is_none() && !expedition.cleared.has(fight));
    }
}
