//! Random histories of three profiles, which do all that players can and meet in any order through real envoys.
//! `RIPOSTE_SEED=N` runs one history, and prints its steps.

use std::collections::BTreeSet;

use sim::Rng;

use super::*;
use crate::guild::Charter;

const HISTORIES: u64 = 10_000;
const STEPS: usize = 14;
const PLAYERS: usize = 3;
/// So few that members keep building on the same ones.
const PLOTS: u32 = 4;
const STRUCTURES: [Structure; 4] = [Structure::Tent, Structure::Board, Structure::Fence, Structure::Pot];

#[derive(Clone, Copy, Debug)]
enum Step {
    Build,
    Move,
    TakeDown,
    Undo,
    Trade,
    Found,
    Invite,
    Leave,
    Remove,
    Export,
    Import,
    Meet,
}

/// Each as often as it is to be drawn.
const DECK: [(Step, u32); 12] = [
    (Step::Build, 6),
    (Step::Move, 3),
    (Step::TakeDown, 2),
    (Step::Undo, 2),
    (Step::Trade, 1),
    (Step::Found, 1),
    (Step::Invite, 2),
    (Step::Leave, 2),
    (Step::Remove, 2),
    (Step::Export, 2),
    (Step::Import, 2),
    (Step::Meet, 4),
];

struct History {
    rng: Rng,
    meeting: Meeting,
    builders: [Builder; PLAYERS],
    exports: Vec<(Keyring, Collection)>,
    /// Those who have left a guild or been removed from it, on any device.
    partings: Vec<(Charter, Key)>,
    /// Who was invited by whom. One whose sponsor was removed before the leader heard of them goes too.
    sponsors: Vec<(Charter, Key, Key)>,
    removals: Vec<(Charter, Key)>,
    /// Everyone who has been seen to be a member.
    joinings: Vec<(usize, Charter, Key)>,
}

/// What a player has, with what unfinished trades are holding.
fn wealth(kept: &Collection) -> [i64; 4] {
    let mut wealth = kept.balance();
    for (_, deal) in kept.deals().filter(|(_, deal)| deal.stage != Stage::TakenBack) {
        let gained = if deal.is_done() { deal.gets().materials } else { Materials::default() };
        (0..4).for_each(|kind| {
            wealth[kind] += i64::from(deal.gives().materials.0[kind]) - i64::from(gained.0[kind])
        });
    }
    wealth
}

impl History {
    fn pick<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        (!all.is_empty()).then(|| all[self.rng.below(all.len() as u32) as usize].clone())
    }

    fn any_plot(&mut self) -> Plot {
        plot(self.rng.below(PLOTS) as i32)
    }

    fn change(&mut self, player: usize, site: Site, change: Change) {
        let kept = &mut self.meeting.disks[player];
        let is_allowed = kept.layout(site).allows(change);
        if kept.build(site, &[change], &self.meeting.keys[player]).is_ok() && is_allowed {
            let layout = kept.layout(site);
            for (plot, piece) in change.results() {
                assert_eq!(layout.get(plot).map(|it| it.structure), piece.map(|it| it.structure));
            }
            if site == Site::House {
                self.builders[player].remember(&layout, &[change]);
            }
        }
    }

    /// The trade may be cut short at any write or parcel, and then taken back.
    fn trade(&mut self, players: [usize; 2]) {
        let nodes = self.meeting.gather(players);
        for (side, player) in players.into_iter().enumerate() {
            let kept = &self.meeting.disks[player];
            let free = Vec::from_iter(ids(kept).into_iter().filter(|&id| !kept.is_in_trade(Id(id))));
            let wood = kept.materials().0[0].min(self.rng.below(12) as u16);
            let monsters = Vec::from_iter(self.pick(&free));
            self.meeting.offer(nodes[side], nodes[1 - side], &monsters, wood);
        }
        self.meeting.talk();
        for node in nodes {
            if self
                .meeting
                .outlook(node)
                .table
                .is_some_and(|table| table.contract.is_some() && table.can_take)
            {
                self.meeting.confirm(node);
            }
        }
        self.meeting.steps_left = self.rng.below(20) as usize;
        self.meeting.talk();
        self.meeting.steps_left = usize::MAX;
        self.meeting.in_flight.clear();
        let kept = &mut self.meeting.disks[players[0]];
        if self.rng.one_in(2) {
            Vec::from_iter(kept.deals().map(|(id, _)| id)).into_iter().for_each(|id| kept.take_back(id));
        }
    }

    fn take(&mut self, step: Step, player: usize, other: usize) {
        let keys = self.meeting.keys[player].clone();
        let membership = self.meeting.disks[player].membership().cloned();
        let site = if membership.is_some() && !self.rng.one_in(5) { Site::House } else { Site::Camp };
        let layout = self.meeting.disks[player].layout(site);
        let standing = self.pick(&Vec::from_iter(layout.plots().iter().map(|(plot, _)| plot)));
        match (step, standing, membership) {
            (Step::Build, ..) => {
                let change = layout.put(self.any_plot(), self.pick(&STRUCTURES));
                self.change(player, site, change);
            }
            (Step::Move, Some(from), _) => {
                let change = Change::Move { piece: layout.get(from).unwrap(), from, to: self.any_plot() };
                self.change(player, site, change);
            }
            (Step::TakeDown, Some(plot), _) => self.change(player, site, layout.put(plot, None)),
            (Step::Undo, ..) => _ = self.meeting.change_house(player, &self.builders[player].undo()),
            (Step::Trade, ..) => self.trade([player, other]),
            (Step::Found, ..) => {
                let chance = std::array::from_fn(|_| self.rng.bits() as u8);
                let now = self.meeting.runs.into();
                self.meeting.disks[player].found_guild(
                    &keys,
                    &Name::default(),
                    &Style::default(),
                    chance,
                    now,
                );
            }
            (Step::Invite, _, Some(Membership { key, guild }))
                if self.meeting.disks[other].membership().is_none() =>
            {
                self.meeting.invite(player, other);
                let joined = self.meeting.disks[other].membership();
                self.sponsors.extend(joined.map(|guest| (guild.charter(), guest.key, key)));
            }
            (Step::Leave, _, Some(Membership { key, guild })) => {
                self.partings.push((guild.charter(), key));
                self.meeting.disks[player].leave_guild(&keys);
            }
            (Step::Remove, _, Some(Membership { key, guild })) => {
                let member = self.pick(&guild.members()).unwrap().key;
                if guild.leader() == Some(key) && member != key {
                    self.partings.push((guild.charter(), member));
                    self.removals.push((guild.charter(), member));
                }
                let chance = std::array::from_fn(|_| self.rng.bits() as u8);
                self.meeting.disks[player].remove_from_guild(&keys, member, chance);
            }
            (Step::Export, ..) => {
                self.exports.push((keys, read(&store::to_text(&self.meeting.disks[player]))))
            }
            (Step::Import, ..) if !self.exports.is_empty() => {
                let (keys, export) = self.exports[self.rng.below(self.exports.len() as u32) as usize].clone();
                self.meeting.import(player, &keys, &export);
            }
            (Step::Meet, ..) if self.rng.one_in(4) => _ = self.meeting.gather([0, 1, 2]),
            (Step::Meet, ..) => _ = self.meeting.gather([player, other]),
            _ => {}
        }
    }

    /// Whether another profile can sign as `player`'s member. What that one builds is then this one's own doing.
    fn is_key_shared(&self, player: usize) -> bool {
        let others = || (0..PLAYERS).filter(|&other| other != player).map(|other| &self.meeting.keys[other]);
        self.meeting.disks[player].memberships().any(|it| others().any(|keys| keys.find(it.key).is_some()))
    }

    fn take_and_check(&mut self, step: Step, player: usize, other: usize) {
        let before: Vec<_> = self.meeting.disks.iter().map(wealth).collect();
        self.take(step, player, other);
        let may_pay = matches!(step, Step::Build | Step::Undo | Step::Import);
        for (index, kept) in self.meeting.disks.iter().enumerate() {
            assert!(kept.balance().iter().all(|&amount| amount >= 0), "player {index} is in debt");
            let has_paid = wealth(kept).iter().zip(before[index]).any(|(&after, before)| after < before);
            let is_own_act = (may_pay && index == player) || self.is_key_shared(index);
            assert!(!has_paid || is_own_act, "player {index} has paid for another's act");
            for Membership { key, guild } in kept.memberships().filter(|it| it.is_current()) {
                assert!(self.meeting.keys[index].find(*key).is_some(), "player {index} has lost a key");
                if !self.joinings.contains(&(index, guild.charter(), *key)) {
                    self.joinings.push((index, guild.charter(), *key));
                }
            }
        }
    }

    /// Once all have met.
    fn check_the_end(&mut self) {
        let Meeting { disks, keys, .. } = &mut self.meeting;
        let owned: BTreeSet<_> = disks.iter().flat_map(ids).collect();
        assert_eq!(owned.len(), 3 * PLAYERS, "a monster is lost");
        if keys.iter().all(|keys| keys.iter().count() == 1) {
            assert_eq!(
                disks.iter().map(Collection::count).sum::<usize>(),
                owned.len(),
                "a monster is doubled"
            );
        }
        let goes_with_sponsor = |charter, key| {
            self.removals
                .iter()
                .any(|&(guild, removed)| guild == charter && self.sponsors.contains(&(charter, key, removed)))
        };
        for &(player, charter, key) in &self.joinings {
            let is_member = disks[player]
                .memberships()
                .any(|it| it.guild.charter() == charter && it.guild.has_member(key));
            let has_gone = self.partings.contains(&(charter, key)) || goes_with_sponsor(charter, key);
            assert!(is_member || has_gone, "player {player} is locked out");
        }
        let guilds = Vec::from_iter(disks.iter().filter_map(Collection::membership));
        for (one, other) in guilds.iter().flat_map(|one| guilds.iter().map(move |other| (one, other))) {
            if one.guild.charter() == other.guild.charter() {
                assert!(
                    one.guild == other.guild,
                    "two who take themselves for members have different records"
                );
            }
        }
        for (kept, keys) in disks.iter_mut().zip(keys).filter(|(kept, _)| kept.membership().is_some()) {
            let guild = &kept.membership().unwrap().guild;
            assert!(guild.leader().is_some_and(|leader| guild.has_member(leader)), "nobody leads");
            kept.take_in(&Haul { materials: Materials([1; 4]), ..Haul::empty(Id(99)) });
            kept.build(Site::House, &[Layout::default().put(plot(9), Some(Structure::Fence))], keys).unwrap();
            assert!(kept.plots(Site::House).get(plot(9)).is_some());
        }
    }
}

/// Player 0 has founded a guild, with `members` in it. They have so little that spending it twice matters.
fn start(members: usize) -> Vec<Collection> {
    let mut disks = Meeting::in_a_guild(members).disks;
    disks.truncate(PLAYERS);
    let poor =
        |kept: &Collection| read(&store::to_text(kept).replace("[500, 500, 500, 500]", "[6, 0, 0, 0]"));
    disks.iter().map(poor).collect()
}

fn run(seed: u64, starts: &[Vec<Collection>]) {
    let meeting =
        Meeting { disks: starts[seed as usize % starts.len()].clone(), runs: 100, ..Meeting::of(PLAYERS) };
    let (builders, exports, partings, sponsors, removals, joinings) = Default::default();
    let mut history =
        History { rng: Rng::new(seed), meeting, builders, exports, partings, sponsors, removals, joinings };
    let deck = Vec::from_iter(DECK.iter().flat_map(|&(step, count)| (0..count).map(move |_| step)));
    for _ in 0..STEPS {
        let (step, player) = (history.pick(&deck).unwrap(), history.rng.below(PLAYERS as u32) as usize);
        let other = (player + 1 + history.rng.below(2) as usize) % PLAYERS;
        if std::env::var_os("RIPOSTE_SEED").is_some() {
            println!("player {player}: {step:?}, with player {other}");
        }
        history.take_and_check(step, player, other);
    }
    history.meeting.gather([0, 1, 2]);
    history.check_the_end();
}

#[test]
fn in_10_000_histories_nobody_is_in_debt_pays_for_another_loses_a_monster_or_is_locked_out() {
    let starts = &[1, 2, 3, 3].map(start);
    if let Ok(seed) = std::env::var("RIPOSTE_SEED") {
        return run(seed.parse().unwrap(), starts);
    }
    let fails = |&seed: &u64| std::panic::catch_unwind(|| run(seed, starts)).is_err();
    let failures = std::thread::scope(|scope| {
        let halves = [0, 1].map(|first| scope.spawn(move || (first..HISTORIES).step_by(2).find(fails)));
        halves.map(|half| half.join().unwrap())
    });
    assert_eq!(failures, [None; 2], "run one again with RIPOSTE_SEED");
}
