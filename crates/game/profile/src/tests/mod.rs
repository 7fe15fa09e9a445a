//! Players with a disk each, whose windows meet in one room. A test decides which write or parcel is the last.

mod guilds;
mod histories;
mod home;
mod hostile;
mod imports;
mod trades;

use std::collections::VecDeque;

use lobby::{Name, NodeId, PlayerId};
use sim::camp::{Plot, Structure};
use sim::wilds::{Materials, Pet, Species};

use crate::*;

fn signer(player: usize) -> Signer {
    Signer::new([player as u8 + 1; 32])
}

fn keys(player: usize) -> Keyring {
    Keyring::new(signer(player), [])
}

fn read(text: &str) -> Collection {
    store::read(text).unwrap().unwrap().document
}

fn plot(column: i32) -> Plot {
    Plot::new(column, 0).unwrap()
}

/// Player N has the monsters 10N + 1 to 10N + 3.
fn collection(player: usize) -> Collection {
    let catches =
        (1..=3).map(|number| Pet::new(10 * player as u64 + number, Species::Jink, 2, false)).collect();
    let mut collection = Collection::default();
    collection.take_in(&Haul { catches, materials: Materials([500; 4]), ..Haul::empty(Id(1)) });
    collection
}

fn ids(collection: &Collection) -> Vec<u64> {
    collection.pets().map(|pet| pet.id()).collect()
}

struct Window {
    player: usize,
    node: NodeId,
    envoy: Envoy,
    unwritten: Vec<Edit>,
    news: Vec<News>,
}

struct Meeting {
    disks: Vec<Collection>,
    keys: Vec<Keyring>,
    windows: Vec<Window>,
    /// From whom, to whom, and what.
    in_flight: VecDeque<(NodeId, NodeId, Vec<u8>)>,
    /// Every parcel that was delivered.
    overheard: Vec<(NodeId, NodeId, Vec<u8>)>,
    runs: u32,
    now: u64,
    /// How many more writes and deliveries happen.
    steps_left: usize,
}

impl Meeting {
    fn of(players: usize) -> Self {
        Self {
            disks: (0..players).map(collection).collect(),
            keys: (0..players).map(keys).collect(),
            windows: Vec::new(),
            in_flight: VecDeque::new(),
            overheard: Vec::new(),
            runs: 0,
            now: 0,
            steps_left: usize::MAX,
        }
    }

    fn open(&mut self, player: usize) -> NodeId {
        self.runs += 1;
        let node = NodeId { player: PlayerId(player as u64), run: self.runs };
        let name = Name::new(&format!("Player {player}"));
        let envoy = Envoy::new(node, self.keys[player].clone(), name, self.runs.into(), self.runs.into());
        self.windows.push(Window { player, node, envoy, unwritten: Vec::new(), news: Vec::new() });
        node
    }

    /// What it had yet to write is lost.
    fn crash(&mut self, node: NodeId) {
        self.windows.retain(|window| window.node != node);
    }

    fn window(&mut self, node: NodeId) -> &mut Window {
        self.windows.iter_mut().find(|window| window.node == node).unwrap()
    }

    fn wish(&mut self, node: NodeId, wish: Wish) {
        self.window(node).envoy.wish(wish);
    }

    fn outlook(&self, node: NodeId) -> Outlook {
        let window = self.windows.iter().find(|window| window.node == node).unwrap();
        window.envoy.outlook(&self.disks[window.player])
    }

    fn take_step(&mut self) -> bool {
        self.steps_left.checked_sub(1).map(|left| self.steps_left = left).is_some()
    }

    /// One window writes what it was asked to, or else thinks.
    fn turn(&mut self, index: usize) {
        let company: Vec<_> = self.windows.iter().map(|window| window.node).collect();
        if !self.windows[index].unwritten.is_empty() {
            if self.take_step() {
                let window = &mut self.windows[index];
                let edits = std::mem::take(&mut window.unwritten);
                // The store may make an edit twice.
                edits.iter().chain(&edits).for_each(|edit| edit(&mut self.disks[window.player]));
            }
            return;
        }
        let window = &mut self.windows[index];
        let others: Vec<_> = company.into_iter().filter(|&node| node != window.node).collect();
        let errands = window.envoy.update(&self.disks[window.player], &others, self.now);
        window.unwritten = errands.edits;
        window.news.extend(errands.news);
        self.in_flight.extend(errands.parcels.into_iter().map(|(to, bytes)| (window.node, to, bytes)));
    }

    fn deliver_one(&mut self) {
        if !self.in_flight.is_empty() && self.take_step() {
            let (from, to, bytes) = self.in_flight.pop_front().unwrap();
            self.windows.iter_mut().filter(|it| it.node == to).for_each(|it| it.envoy.receive(from, &bytes));
            self.overheard.push((from, to, bytes));
        }
    }

    fn talk(&mut self) {
        for _ in 0..30 {
            self.now += 50;
            let was_quiet = self.windows.iter().all(|window| window.unwritten.is_empty());
            (0..self.windows.len()).for_each(|index| self.turn(index));
            if was_quiet && self.in_flight.is_empty() && self.windows.iter().all(|it| it.unwritten.is_empty())
            {
                return;
            }
            (0..self.in_flight.len()).for_each(|_| self.deliver_one());
        }
    }

    /// Whoever was in the room has gone, and these have come.
    fn gather<const N: usize>(&mut self, players: [usize; N]) -> [NodeId; N] {
        self.windows.clear();
        let nodes = players.map(|player| self.open(player));
        self.talk();
        nodes
    }

    fn offer(&mut self, node: NodeId, partner: NodeId, monsters: &[u64], wood: u16) {
        let player = self.window(node).player;
        let lots = monsters.iter().map(|&id| self.disks[player].lot(Id(id)).unwrap()).collect();
        self.wish(node, Wish::Offer(partner, Offer { lots, materials: Materials([wood, 0, 0, 0]) }));
    }

    fn confirm(&mut self, node: NodeId) {
        let contract = self.outlook(node).table.unwrap().contract.unwrap();
        self.wish(node, Wish::Confirm(contract));
    }

    /// Players 0 and 1 have offered monster 1 with 7 wood, and monster 11. Neither has confirmed.
    fn at_a_table() -> (Self, [NodeId; 2]) {
        let mut meeting = Self::of(3);
        let [ada, bo] = meeting.gather([0, 1]);
        meeting.offer(ada, bo, &[1], 7);
        meeting.offer(bo, ada, &[11], 0);
        meeting.talk();
        (meeting, [ada, bo])
    }

    /// Player 0 has founded it, and invited the rest.
    fn in_a_guild(players: usize) -> Self {
        let mut meeting = Self::of(players + 2);
        let style = Style { name: GuildName::new("Night Owls"), ..Style::default() };
        meeting.disks[0].found_guild(&keys(0), &Name::new("Player 0"), &style, [7; 32], 0);
        (1..players).for_each(|player| meeting.invite(0, player));
        (1..players).for_each(|player| _ = meeting.gather([0, player]));
        meeting
    }

    fn invite(&mut self, member: usize, guest: usize) {
        let [member, guest] = self.gather([member, guest]);
        self.wish(member, Wish::Invite(guest));
        self.talk();
        self.wish(guest, Wish::Accept(member));
        self.talk();
    }

    fn change_house(&mut self, player: usize, changes: &[Change]) -> Result<(), Unbuilt> {
        self.disks[player].build(Site::House, changes, &self.keys[player])
    }

    /// In place of what is there. Returns the change.
    fn put(&mut self, player: usize, column: i32, structure: Option<Structure>) -> Result<Change, Unbuilt> {
        let change = self.disks[player].layout(Site::House).put(plot(column), structure);
        self.change_house(player, &[change]).map(|()| change)
    }

    /// `player` takes in the keys and the collection of an export.
    fn import(&mut self, player: usize, keys: &Keyring, collection: &Collection) {
        let own = &self.keys[player];
        let new = keys.iter().filter(|signer| own.find(signer.key()).is_none());
        self.keys[player] = Keyring::new(own.first().clone(), own.iter().skip(1).chain(new).cloned());
        self.disks[player].import(&self.keys[player], collection);
    }

    fn guild(&self, player: usize) -> &Guild {
        &self.disks[player].membership().unwrap().guild
    }
}
