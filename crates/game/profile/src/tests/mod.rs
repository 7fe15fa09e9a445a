//! A room in memory, in which each player has a stored collection and runs the real protocol in one or more windows. A
//! test can stop the room at any write or message, to stand in for a crash.

mod bad_messages;
mod camp;
mod guilds;
mod histories;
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

/// Player N starts with the monsters 10N + 1 to 10N + 3, and with plenty of materials.
fn starting_collection(player: usize) -> Collection {
    let catches =
        (1..=3).map(|number| Pet::new(10 * player as u64 + number, Species::Jink, 2, false)).collect();
    let mut collection = Collection::default();
    collection.add_rewards(&ExpeditionRewards {
        catches,
        materials: Materials([500; 4]),
        ..ExpeditionRewards::empty(ExpeditionId(1))
    });
    collection
}

fn monster_ids(collection: &Collection) -> Vec<u64> {
    collection.monsters.iter().map(|pet| pet.id()).collect()
}

/// One running copy of the game.
struct Window {
    player: usize,
    node: NodeId,
    protocol: CampProtocol,
    unwritten: Vec<CollectionEdit>,
    events: Vec<CampEvent>,
}

#[derive(Clone)]
struct Packet {
    from: NodeId,
    to: NodeId,
    bytes: Vec<u8>,
}

struct TestRoom {
    /// Each player's collection, as it is stored.
    stored: Vec<Collection>,
    keys: Vec<Keyring>,
    windows: Vec<Window>,
    in_flight: VecDeque<Packet>,
    delivered: Vec<Packet>,
    windows_opened: u32,
    now: u64,
    /// How many more writes and deliveries may happen before the room stops.
    steps_left: usize,
}

impl TestRoom {
    fn of(players: usize) -> Self {
        Self {
            stored: (0..players).map(starting_collection).collect(),
            keys: (0..players).map(keys).collect(),
            windows: Vec::new(),
            in_flight: VecDeque::new(),
            delivered: Vec::new(),
            windows_opened: 0,
            now: 0,
            steps_left: usize::MAX,
        }
    }

    fn open(&mut self, player: usize) -> NodeId {
        self.windows_opened += 1;
        let node = NodeId { player: PlayerId(player as u64), run: self.windows_opened };
        let name = Name::new(&format!("Player {player}"));
        let protocol = CampProtocol::new(
            node,
            self.keys[player].clone(),
            name,
            self.windows_opened.into(),
            self.windows_opened.into(),
        );
        self.windows.push(Window { player, node, protocol, unwritten: Vec::new(), events: Vec::new() });
        node
    }

    /// Closes a window, which loses the edits that it had not written.
    fn crash(&mut self, node: NodeId) {
        self.windows.retain(|window| window.node != node);
    }

    fn window(&mut self, node: NodeId) -> &mut Window {
        self.windows.iter_mut().find(|window| window.node == node).unwrap()
    }

    fn request(&mut self, node: NodeId, request: CampRequest) {
        self.window(node).protocol.request(request);
    }

    fn view(&self, node: NodeId) -> CampView {
        let window = self.windows.iter().find(|window| window.node == node).unwrap();
        window.protocol.view(&self.stored[window.player])
    }

    fn take_step(&mut self) -> bool {
        self.steps_left.checked_sub(1).map(|left| self.steps_left = left).is_some()
    }

    /// Has one window write its pending edits or, if it has none, update its protocol.
    fn run_window(&mut self, index: usize) {
        let connected: Vec<_> = self.windows.iter().map(|window| window.node).collect();
        if !self.windows[index].unwritten.is_empty() {
            if self.take_step() {
                let window = &mut self.windows[index];
                let edits = std::mem::take(&mut window.unwritten);
                // The real store may apply an edit twice.
                edits.iter().chain(&edits).for_each(|edit| edit(&mut self.stored[window.player]));
            }
            return;
        }
        let window = &mut self.windows[index];
        let others: Vec<_> = connected.into_iter().filter(|&node| node != window.node).collect();
        let output = window.protocol.update(&self.stored[window.player], &others, self.now);
        window.unwritten = output.edits;
        window.events.extend(output.events);
        self.in_flight.extend(output.messages.into_iter().map(|(to, bytes)| Packet {
            from: window.node,
            to,
            bytes,
        }));
    }

    fn deliver_one(&mut self) {
        if !self.in_flight.is_empty() && self.take_step() {
            let packet = self.in_flight.pop_front().unwrap();
            if let Some(window) = self.windows.iter_mut().find(|window| window.node == packet.to) {
                window.protocol.receive(packet.from, &packet.bytes);
            }
            self.delivered.push(packet);
        }
    }

    /// Runs the windows and delivers their messages until nothing more happens, for at most 30 rounds.
    fn run(&mut self) {
        for _ in 0..30 {
            self.now += 50;
            let was_quiet = self.windows.iter().all(|window| window.unwritten.is_empty());
            (0..self.windows.len()).for_each(|index| self.run_window(index));
            if was_quiet
                && self.in_flight.is_empty()
                && self.windows.iter().all(|window| window.unwritten.is_empty())
            {
                return;
            }
            (0..self.in_flight.len()).for_each(|_| self.deliver_one());
        }
    }

    /// Closes every window, opens one for each of `players`, and lets them exchange messages.
    fn meet<const N: usize>(&mut self, players: [usize; N]) -> [NodeId; N] {
        self.windows.clear();
        let nodes = players.map(|player| self.open(player));
        self.run();
        nodes
    }

    fn offer(&mut self, node: NodeId, partner: NodeId, monsters: &[u64], wood: u16) {
        let player = self.window(node).player;
        let offered = monsters
            .iter()
            .map(|&id| self.stored[player].offerable_monster(MonsterId(id)).unwrap())
            .collect();
        self.request(
            node,
            CampRequest::Offer(partner, Offer { monsters: offered, materials: Materials([wood, 0, 0, 0]) }),
        );
    }

    fn confirm(&mut self, node: NodeId) {
        let contract = self.view(node).trade.unwrap().contract.unwrap();
        self.request(node, CampRequest::Confirm(contract));
    }

    /// Player 0 has offered monster 1 and 7 wood, and player 1 has offered monster 11. Neither has confirmed.
    fn with_open_trade() -> (Self, [NodeId; 2]) {
        let mut room = Self::of(3);
        let [ada, bo] = room.meet([0, 1]);
        room.offer(ada, bo, &[1], 7);
        room.offer(bo, ada, &[11], 0);
        room.run();
        (room, [ada, bo])
    }

    /// Player 0 has founded a guild with `players` members in all. Two more players are in no guild.
    fn with_guild(players: usize) -> Self {
        let mut room = Self::of(players + 2);
        let settings = GuildSettings { name: GuildName::new("Night Owls"), ..GuildSettings::default() };
        membership::found_guild(&mut room.stored[0], &keys(0), &Name::new("Player 0"), &settings, [7; 32], 0);
        (1..players).for_each(|player| room.invite(0, player));
        (1..players).for_each(|player| _ = room.meet([0, player]));
        room
    }

    fn invite(&mut self, member: usize, guest: usize) {
        let [member, guest] = self.meet([member, guest]);
        self.request(member, CampRequest::InviteToGuild(guest));
        self.run();
        self.request(guest, CampRequest::AcceptInvitation(member));
        self.run();
    }

    fn change_house(&mut self, player: usize, changes: &[LayoutChange]) -> Result<(), BuildError> {
        building::build(&mut self.stored[player], BuildSite::GuildHouse, changes, &self.keys[player])
    }

    /// Replaces whatever is on a plot in the first row of the guild's house, and returns that change.
    fn put(
        &mut self,
        player: usize,
        column: i32,
        structure: Option<Structure>,
    ) -> Result<LayoutChange, BuildError> {
        let change = self.stored[player].layout(BuildSite::GuildHouse).change_to(plot(column), structure);
        self.change_house(player, &[change]).map(|()| change)
    }

    /// Imports another profile's keys and collection into `player`'s.
    fn import(&mut self, player: usize, keys: &Keyring, collection: &Collection) {
        let own = &self.keys[player];
        let new = keys.iter().filter(|signer| own.find(signer.key()).is_none());
        self.keys[player] = Keyring::new(own.first().clone(), own.iter().skip(1).chain(new).cloned());
        self.stored[player].import(&self.keys[player], collection);
    }

    fn leave_guild(&mut self, player: usize) {
        let guild_id = self.guild(player).id();
        membership::leave_guild(&mut self.stored[player], &self.keys[player], guild_id);
    }

    fn guild(&self, player: usize) -> &Guild {
        &self.stored[player].guilds.current().unwrap().guild
    }
}
