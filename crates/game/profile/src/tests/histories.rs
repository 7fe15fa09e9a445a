//! Random histories of three profiles, which build, trade, import and meet in any order through the real protocol.
//! `RIPOSTE_SEED=N` runs one history, and prints its steps.

use std::collections::BTreeSet;

use sim::Rng;

use super::*;

const HISTORIES: u64 = 10_000;
const STEPS: usize = 14;
const PLAYERS: usize = 3;
/// The histories use only a few plots, so that members' edits often conflict.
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

/// How likely each kind of step is, relative to the others.
const STEP_WEIGHTS: [(Step, u32); 12] = [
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
    room: TestRoom,
    builders: [Builder; PLAYERS],
    exports: Vec<(Keyring, Collection)>,
    /// The members who have left a guild or been removed from it, on any device.
    departures: Vec<GuildKey>,
    /// Each invitee, with their inviter. An invitee loses their place if the inviter is removed before the leader hears
    /// of them.
    invitations: Vec<(GuildKey, GuildKey)>,
    removals: Vec<GuildKey>,
    /// Every membership that each player has been seen to hold.
    memberships_seen: Vec<(usize, GuildKey)>,
}

/// A member's key in one guild.
type GuildKey = (GuildId, PublicKey);

/// A player's materials as they would be without any trades. Only the player's own building may lower this.
fn wealth(collection: &Collection) -> [i64; 4] {
    let mut wealth = collection.balance();
    for (_, trade) in collection.trades.iter().filter(|(_, trade)| trade.stage != TradeStage::TakenBack) {
        let gained = if trade.is_completed() { trade.gets().materials } else { Materials::default() };
        (0..4).for_each(|kind| {
            wealth[kind] += i64::from(trade.gives().materials.0[kind]) - i64::from(gained.0[kind])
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

    fn change(&mut self, player: usize, site: BuildSite, change: LayoutChange) {
        let collection = &mut self.room.stored[player];
        let before = collection.layout(site);
        let is_allowed = change.applies(|plot| before.get(plot));
        if building::build(collection, site, &[change], &self.room.keys[player]).is_ok() && is_allowed {
            let layout = collection.layout(site);
            for (plot, structure) in change.results() {
                assert_eq!(
                    layout.get(plot).map(|structure| structure.kind),
                    structure.map(|structure| structure.kind)
                );
            }
            if site == BuildSite::GuildHouse {
                self.builders[player].record_for_undo(&layout, &[change]);
            }
        }
    }

    /// Makes a random trade, which may be cut short at any write or message, and may then be taken back.
    fn trade(&mut self, players: [usize; 2]) {
        let nodes = self.room.meet(players);
        for (side, player) in players.into_iter().enumerate() {
            let collection = &self.room.stored[player];
            let free = Vec::from_iter(
                monster_ids(collection)
                    .into_iter()
                    .filter(|&id| !collection.trades.holds_monster(MonsterId(id))),
            );
            let wood = collection.materials().0[0].min(self.rng.below(12) as u16);
            let monsters = Vec::from_iter(self.pick(&free));
            self.room.offer(nodes[side], nodes[1 - side], &monsters, wood);
        }
        self.room.run();
        for node in nodes {
            if self.room.view(node).trade.is_some_and(|trade| trade.contract.is_some() && trade.can_receive) {
                self.room.confirm(node);
            }
        }
        self.room.steps_left = self.rng.below(20) as usize;
        self.room.run();
        self.room.steps_left = usize::MAX;
        self.room.in_flight.clear();
        let collection = &mut self.room.stored[players[0]];
        if self.rng.one_in(2) {
            Vec::from_iter(collection.trades.iter().map(|(id, _)| id))
                .into_iter()
                .for_each(|id| collection.trades.take_back(id));
        }
    }

    fn take(&mut self, step: Step, player: usize, other: usize) {
        let keys = self.room.keys[player].clone();
        let membership = self.room.stored[player].guilds.current().cloned();
        let site =
            if membership.is_some() && !self.rng.one_in(5) { BuildSite::GuildHouse } else { BuildSite::Camp };
        let layout = self.room.stored[player].layout(site);
        let standing = self.pick(&Vec::from_iter(layout.plots().iter().map(|(plot, _)| plot)));
        match (step, standing, membership) {
            (Step::Build, ..) => {
                let change = layout.change_to(self.any_plot(), self.pick(&STRUCTURES));
                self.change(player, site, change);
            }
            (Step::Move, Some(from), _) => {
                let change =
                    LayoutChange::Move { structure: layout.get(from).unwrap(), from, to: self.any_plot() };
                self.change(player, site, change);
            }
            (Step::TakeDown, Some(plot), _) => self.change(player, site, layout.change_to(plot, None)),
            (Step::Undo, ..) => _ = self.room.change_house(player, &self.builders[player].undo()),
            (Step::Trade, ..) => self.trade([player, other]),
            (Step::Found, ..) => {
                let random_bytes = std::array::from_fn(|_| self.rng.bits() as u8);
                let now = self.room.windows_opened.into();
                membership::found_guild(
                    &mut self.room.stored[player],
                    &keys,
                    &Name::default(),
                    &GuildSettings::default(),
                    random_bytes,
                    now,
                );
            }
            (Step::Invite, _, Some(Membership { key, guild }))
                if self.room.stored[other].guilds.current().is_none() =>
            {
                self.room.invite(player, other);
                let joined = self.room.stored[other].guilds.current();
                self.invitations.extend(joined.map(|guest| ((guild.id(), guest.key), (guild.id(), key))));
            }
            (Step::Leave, _, Some(Membership { key, guild })) => {
                self.departures.push((guild.id(), key));
                self.room.leave_guild(player);
            }
            (Step::Remove, _, Some(Membership { key, guild })) => {
                let member = self.pick(&guild.members()).unwrap().key;
                if guild.leader() == Some(key) && member != key {
                    self.departures.push((guild.id(), member));
                    self.removals.push((guild.id(), member));
                }
                let random_bytes = std::array::from_fn(|_| self.rng.bits() as u8);
                membership::remove_member(&mut self.room.stored[player], &keys, member, random_bytes);
            }
            (Step::Export, ..) => self.exports.push((keys, read(&store::to_text(&self.room.stored[player])))),
            (Step::Import, ..) if !self.exports.is_empty() => {
                let (keys, export) = self.exports[self.rng.below(self.exports.len() as u32) as usize].clone();
                self.room.import(player, &keys, &export);
            }
            (Step::Meet, ..) if self.rng.one_in(4) => _ = self.room.meet([0, 1, 2]),
            (Step::Meet, ..) => _ = self.room.meet([player, other]),
            _ => {}
        }
    }

    /// Whether another profile has imported a key that `player` uses in a guild. That profile can then build at
    /// `player`'s cost.
    fn is_key_shared(&self, player: usize) -> bool {
        let others = || (0..PLAYERS).filter(|&other| other != player).map(|other| &self.room.keys[other]);
        self.room.stored[player].guilds.iter().any(|own| others().any(|keys| keys.find(own.key).is_some()))
    }

    fn take_and_check(&mut self, step: Step, player: usize, other: usize) {
        let before: Vec<_> = self.room.stored.iter().map(wealth).collect();
        self.take(step, player, other);
        let may_pay = matches!(step, Step::Build | Step::Undo | Step::Import);
        for (index, collection) in self.room.stored.iter().enumerate() {
            assert!(collection.balance().iter().all(|&amount| amount >= 0), "player {index} is in debt");
            let has_paid =
                wealth(collection).iter().zip(before[index]).any(|(&after, before)| after < before);
            let is_own_act = (may_pay && index == player) || self.is_key_shared(index);
            assert!(!has_paid || is_own_act, "player {index} has paid for another's act");
            for Membership { key, guild } in
                collection.guilds.iter().filter(|membership| membership.is_active())
            {
                assert!(self.room.keys[index].find(*key).is_some(), "player {index} has lost a key");
                if !self.memberships_seen.contains(&(index, (guild.id(), *key))) {
                    self.memberships_seen.push((index, (guild.id(), *key)));
                }
            }
        }
    }

    /// Checks what must hold once all of the players have met.
    fn check_final_state(&mut self) {
        let TestRoom { stored, keys, .. } = &mut self.room;
        let owned: BTreeSet<_> = stored.iter().flat_map(monster_ids).collect();
        assert_eq!(owned.len(), 3 * PLAYERS, "a monster is lost");
        if keys.iter().all(|keys| keys.iter().count() == 1) {
            assert_eq!(
                stored.iter().map(|collection| collection.monsters.count()).sum::<usize>(),
                owned.len(),
                "a monster is doubled"
            );
        }
        let lost_inviter = |guild_id, key| {
            self.removals.iter().any(|&removed| self.invitations.contains(&((guild_id, key), removed)))
        };
        for &(player, (guild_id, key)) in &self.memberships_seen {
            let is_member = stored[player]
                .guilds
                .iter()
                .any(|own| own.guild.id() == guild_id && own.guild.has_member(key));
            let has_gone = self.departures.contains(&(guild_id, key)) || lost_inviter(guild_id, key);
            assert!(is_member || has_gone, "player {player} is locked out");
        }
        let guilds = Vec::from_iter(stored.iter().filter_map(|collection| collection.guilds.current()));
        for (one, other) in guilds.iter().flat_map(|one| guilds.iter().map(move |other| (one, other))) {
            if one.guild.id() == other.guild.id() {
                assert!(
                    one.guild == other.guild,
                    "two who take themselves for members have different records"
                );
            }
        }
        for (collection, keys) in
            stored.iter_mut().zip(keys).filter(|(collection, _)| collection.guilds.current().is_some())
        {
            let guild = &collection.guilds.current().unwrap().guild;
            assert!(guild.leader().is_some_and(|leader| guild.has_member(leader)), "nobody leads");
            collection.add_rewards(&ExpeditionRewards {
                materials: Materials([1; 4]),
                ..ExpeditionRewards::empty(ExpeditionId(99))
            });
            building::build(
                collection,
                BuildSite::GuildHouse,
                &[Layout::default().change_to(plot(9), Some(Structure::Fence))],
                keys,
            )
            .unwrap();
            assert!(collection.plots(BuildSite::GuildHouse).get(plot(9)).is_some());
        }
    }
}

/// Makes the starting collections, in which player 0 leads a guild of `members`. The players have so few materials that
/// spending them twice leads to debt.
fn start(members: usize) -> Vec<Collection> {
    let mut stored = TestRoom::with_guild(members).stored;
    stored.truncate(PLAYERS);
    let poor = |collection: &Collection| {
        read(&store::to_text(collection).replace("[500, 500, 500, 500]", "[6, 0, 0, 0]"))
    };
    stored.iter().map(poor).collect()
}

fn run(seed: u64, starts: &[Vec<Collection>]) {
    let room = TestRoom {
        stored: starts[seed as usize % starts.len()].clone(),
        windows_opened: 100,
        ..TestRoom::of(PLAYERS)
    };
    let (builders, exports, departures, invitations, removals, memberships_seen) = Default::default();
    let mut history = History {
        rng: Rng::new(seed),
        room,
        builders,
        exports,
        departures,
        invitations,
        removals,
        memberships_seen,
    };
    let weighted_steps =
        Vec::from_iter(STEP_WEIGHTS.iter().flat_map(|&(step, count)| (0..count).map(move |_| step)));
    for _ in 0..STEPS {
        let (step, player) =
            (history.pick(&weighted_steps).unwrap(), history.rng.below(PLAYERS as u32) as usize);
        let other = (player + 1 + history.rng.below(2) as usize) % PLAYERS;
        if std::env::var_os("RIPOSTE_SEED").is_some() {
            println!("player {player}: {step:?}, with player {other}");
        }
        history.take_and_check(step, player, other);
    }
    history.room.meet([0, 1, 2]);
    history.check_final_state();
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
