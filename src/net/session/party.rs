//! The players at one machine. To the room each is a peer like any other, so joining, leaving and repair
//! need nothing new. They pass packets to one another directly, and only the first keeps a head to draw.

use super::{Command, Connection, View};
use crate::net::link::{Destination, Mesh};
use crate::net::room::Room;
use crate::net::{Choices, Happening, Millis, NodeId, Peer, PlayerId, Profile, Sideline};
use crate::sim::Input;

/// Beside the first player.
pub const MAX_COMPANIONS: usize = 3;
/// After a goodbye, how long the links stay open for it to get out.
const GOODBYE_MS: Millis = 150;

struct Companion {
    number: u8,
    room: Room,
    mesh: Option<Mesh>,
    left_at: Option<Millis>,
}

pub struct Party {
    pub first: Peer,
    mesh: Option<Mesh>,
    companions: Vec<Companion>,
    /// `None` offline.
    destination: Option<Destination>,
    left_at: Option<Millis>,
    now: Millis,
}

fn offline_node(player: u64) -> NodeId {
    NodeId { player: PlayerId(player), run: u32::from_le_bytes(crate::platform::random()) }
}

impl Party {
    pub fn new(choices: Choices, destination: Option<Destination>) -> Self {
        let mesh = destination.clone().map(Mesh::new);
        let first = Peer::new(mesh.as_ref().map_or_else(|| offline_node(0), Mesh::me), choices, 0);
        Self { first, mesh, companions: Vec::new(), destination, left_at: None, now: 0 }
    }

    pub fn is_online(&self) -> bool {
        self.mesh.is_some()
    }

    fn peers(&mut self) -> impl Iterator<Item = (&mut Room, &mut Option<Mesh>)> {
        let companions =
            self.companions.iter_mut().map(|companion| (&mut companion.room, &mut companion.mesh));
        companions.chain([(&mut self.first.room, &mut self.mesh)])
    }

    /// Any of them may be the coordinator, so what the coordinator decides goes to all.
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Ready(ready) => self.first.room.set_ready(ready),
            Command::Profile(profile) => self.first.room.choices.profile = profile,
            Command::Say { line, team_only } => self.first.room.say(line, team_only),
            Command::Plan(plan) => self.peers().for_each(|(room, _)| room.choices.plan = plan.clone()),
            Command::Delay(ticks) => self.peers().for_each(|(room, _)| room.choices.delay_ticks = ticks),
            Command::WantSeat(wanted) => self.peers().for_each(|(room, _)| room.choices.wants_seat = wanted),
            Command::Kick(node) => self.peers().for_each(|(room, _)| room.kick(node)),
            Command::Graffiti { map, tags } => {
                self.peers().for_each(|(room, _)| room.offer_graffiti(map, tags.clone()))
            }
            Command::AddCompanion(number, profile) => self.add(number, profile),
            Command::RemoveCompanion(number) => {
                for companion in self.companions.iter_mut().filter(|companion| companion.number == number) {
                    companion.room.leave();
                    companion.left_at.get_or_insert(self.now);
                }
            }
            Command::Pause(_) => {}
        }
    }

    fn add(&mut self, number: u8, profile: Profile) {
        let mesh = self
            .destination
            .clone()
            .map(|first| Mesh::new(Destination { identity: first.identity.companion(number), ..first }));
        let me = mesh.as_ref().map_or_else(|| offline_node(u64::from(number) + 1), Mesh::me);
        let room =
            Room::new(me, Choices { profile, records: false, ..self.first.room.choices.clone() }, self.now);
        self.companions.push(Companion { number, room, mesh, left_at: None });
        let nodes: Vec<_> = self.peers().map(|(room, _)| room.me).collect();
        for (room, mesh) in self.peers() {
            nodes.iter().for_each(|&node| room.meet(node));
            mesh.iter_mut().for_each(|mesh| mesh.neighbours = nodes.clone());
        }
    }

    /// `input` is asked for a companion's by its number, and for the first player's with `None`.
    pub fn update(&mut self, now: Millis, mut input: impl FnMut(Option<u8>) -> Input) -> Vec<Happening> {
        self.now = now;
        self.peers().for_each(|(room, mesh)| mesh.iter_mut().for_each(|mesh| mesh.receive(room, now)));
        for Companion { number, room, .. } in &mut self.companions {
            // They are ready whenever they are with the first player, who says when to start.
            room.set_ready(room.epoch().member(self.first.room.me).is_some());
            room.update(now, &mut || input(Some(*number)));
            room.happenings.retain(|happening| matches!(happening, Happening::Offender(_)));
        }
        self.send(now);
        self.first.update(now, &mut || input(None));
        self.send(now);
        self.companions.iter_mut().for_each(|companion| companion.room.happenings.clear());
        let gone = self
            .companions
            .extract_if(.., |companion| companion.left_at.is_some_and(|at| now > at + GOODBYE_MS));
        for node in gone.map(|companion| companion.room.me).collect::<Vec<_>>() {
            self.peers().for_each(|(room, _)| room.forget(node));
        }
        std::mem::take(&mut self.first.room.happenings)
    }

    fn send(&mut self, now: Millis) {
        let (nodes, mut local): (Vec<_>, Vec<_>) =
            (self.peers().map(|(room, _)| room.me).collect(), Vec::new());
        for (room, mesh) in self.peers() {
            local
                .extend(room.outbox.extract_if(.., |(to, _)| nodes.contains(to)).map(|sent| (room.me, sent)));
            mesh.iter_mut().for_each(|mesh| mesh.send(room, now));
        }
        for (from, (to, packet)) in local {
            self.peers()
                .filter(|(room, _)| room.me == to)
                .for_each(|(room, _)| room.receive(from, &packet, now));
        }
    }

    /// All of the view but its frame.
    pub fn describe(&self, view: &mut View) {
        (view.room, view.rollbacks) = (self.first.room.view(), self.first.rollbacks());
        view.room.is_coordinator |= self.companions.iter().any(|companion| {
            companion.room.is_coordinator() && companion.room.epoch().id == self.first.room.epoch().id
        });
        let seat = |companion: &Companion| {
            Some((companion.number, self.first.room.epoch().member(companion.room.me)?.seat))
        };
        view.companions = self.companions.iter().filter_map(seat).collect();
        if let Some(mesh) = &self.mesh {
            (view.connection, view.traffic) = (mesh.connection(), mesh.traffic());
            view.room.links.iter_mut().for_each(|link| link.is_relayed = mesh.is_relayed(link.node));
        }
        if view.room.sideline == Some(Sideline::Kicked) {
            view.connection = Connection::Failed(Sideline::Kicked.to_string());
        }
    }

    /// Says goodbye. Returns true once that has had time to get out.
    pub fn leave(&mut self, now: Millis) -> bool {
        self.peers().for_each(|(room, _)| room.leave());
        self.send(now);
        !self.is_online() || now > *self.left_at.get_or_insert(now) + GOODBYE_MS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::plan::Plan;
    use crate::sim::Angle;

    #[test]
    fn four_players_at_one_machine_each_steer_their_own_fighter_and_one_can_leave() {
        let choices = Choices {
            plan: Plan { fill_to: 2, ..Plan::default() },
            countdown_ms: 0,
            ..Choices::new(Profile::default(), None)
        };
        let (mut party, mut view) = (Party::new(choices, None), View::default());
        let aim = |number: Option<u8>| Angle::new(100 * number.map_or(9, i32::from));
        let mut play = |commands: Vec<Command>| {
            commands.into_iter().for_each(|command| party.obey(command));
            for _ in 0..500 {
                party.update(party.now + 4, |number| Input::IDLE.aiming(aim(number)));
            }
            party.describe(&mut view);
            let seats = view
                .companions
                .iter()
                .map(|&(number, seat)| (Some(number), seat))
                .chain([(None, view.room.own_seat.unwrap())]);
            let head = party.first.worlds().unwrap().1;
            seats
                .filter(|&(number, seat)| head[seat].aim == aim(number))
                .map(|(number, _)| number)
                .collect::<Vec<_>>()
        };
        assert_eq!(play(vec![Command::Ready(true)]), [None]);
        let joins = (1..=3).map(|number| Command::AddCompanion(number, Profile::default()));
        assert_eq!(play(joins.collect()), [Some(1), Some(2), Some(3), None]);
        assert_eq!(play(vec![Command::RemoveCompanion(2)]), [Some(1), Some(3), None]);
    }
}
