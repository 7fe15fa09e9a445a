//! Checks one of every packet against the bytes in `tests/samples/protocol-vN.txt`.

use lobby::message::PROTOCOL_VERSION;
use rollback::wire::{InputRows, PeerRole, Snapshot, Status, TailReport, Tiebreak};
use rollback::{Ban, Member};
use sim::camp::{Banner, Furnishing, Plot, Structure};
use sim::wilds::{Boon, Loadout, Pet, Plan, Quest, Species};
use sim::{Level, MAX_SEATS, Mode};

use super::*;

const ADA: NodeId = NodeId { player: PlayerId(0x0102_0304_0506_0708), run: 1000 };
const BO: NodeId = NodeId { player: PlayerId(2), run: 2000 };
const EPOCH: EpochId = EpochId { number: 300, coordinator: ADA };

fn player_info() -> PlayerInfo {
    let loadout = Loadout {
        pets: vec![Pet::new(77, Species::Glint, 7, true)],
        quests: [Quest::Hoard].into_iter().collect(),
        boon: Some(Boon::Sweet),
        has_tent: true,
        tiers: Default::default(),
        places_lacking: 0,
    };
    PlayerInfo {
        name: Name::new("Ada"),
        colour: Some(3),
        body: 2,
        loadout,
        banner: Some(Banner { field: 1, pattern: 2, emblem: 3 }),
    }
}

fn rows() -> InputRows {
    InputRows { first: 500, inputs: vec![[rollback::Input::from_bits(0x0403_0201); MAX_SEATS]] }
}

fn status(role: PeerRole, coordinating: Option<CoordinatorStatus>) -> Message {
    let game = PlayerStatus {
        info: player_info(),
        ready_for: 2,
        vote: Some(Vote { match_number: 2, choice: 1 }),
        wants_team: Some(sim::Team::Blue),
        coordinator_name: Name::new("Ada"),
        coordinating,
    };
    Message::Status(Box::new(Status {
        version: 7,
        generation: 4,
        role,
        profile_id: ProfileId(5),
        wants_seat: true,
        hears: vec![BO],
        blames: Some(BO),
        game,
    }))
}

fn settings(mode: Mode, map: MapChoice, level: Level) -> MatchSettings {
    let variants = [sim::Variant::Bounce, sim::Variant::FriendlyFire].into_iter().collect();
    let rules = Rules {
        mode,
        score_target: 200,
        time_limit_s: 600,
        variants,
        plan: Plan { seed: Some(4711), ..Plan::default() },
    };
    MatchSettings { rules, map, fill_to: 3, level, window_ticks: 12, cup_matches: 5 }
}

fn coordinating(settings: MatchSettings) -> Message {
    let tiebreak = Some(Tiebreak { tail: 900, age_ms: 70_000 });
    let coordinating =
        Some(rollback::wire::CoordinatorStatus { in_match: true, is_newcomer: false, tiebreak });
    let lobby = CoordinatorStatus { settings, is_counting_down: false, patience_s: Some(9) };
    status(PeerRole::Member { epoch: EPOCH, coordinating }, Some(lobby))
}

fn admit(epoch: &mut Epoch, node: NodeId, info: &PlayerInfo, first_input: Tick) {
    let seat = epoch.roster.seat_player(node.player, info, &epoch.members, sim::MAX_SEATS).index();
    epoch.admit(Member { node, seat, generation: 5, first_input: Some(first_input) });
}

/// Makes a commit with an old member, a newcomer, a bot, a ban, a cup, and every kind of offence.
fn commit() -> Message {
    let mut parent = Epoch::empty(BO);
    admit(&mut parent, ADA, &player_info(), 0);
    parent.match_number = 1;
    parent.roster.prepare_match(&parent.members, Mode::Teams, 3, Level::Hard);
    for (player, offence) in (10..).zip([Offence::Stalling, Offence::Diverging]) {
        parent.strike(PlayerId(player), offence, 400);
    }
    parent.ban(Ban { node: BO, profile: Some(ProfileId(6)) });
    parent.former_coordinators = vec![PlayerId(12)];
    let mut cup = Cup::new(5);
    cup.entrants.push(Entrant::default());
    cup.ballot.push(BallotOption { rules: Rules::usual(Mode::TeamRounds), map: MapChoice::Auto });
    parent.roster.cup = Some(cup);
    parent.roster.set_handicap(Seat::new(0), sim::Handicap::Helped);
    let mut epoch = parent.successor(EPOCH, &[(ADA, 2)]);
    let plots = Plot::all().zip([Structure::Tent, Structure::Pond]).collect();
    epoch.roster.furnishing = Some(Box::new(Furnishing::new(plots, player_info().loadout.pets.into_iter())));
    admit(&mut epoch, BO, &PlayerInfo::default(), 520);
    // A world's bytes belong to the rules, which have a version of their own.
    let snapshot = Some(Snapshot { map: b"a map".to_vec(), world: vec![1, 2, 3], rows: rows(), head: 510 });
    Message::Commit(Box::new(Commit { epoch, snapshot }))
}

fn messages() -> Vec<Message> {
    [
        coordinating(settings(Mode::Deathmatch, MapChoice::Auto, Level::Easy)),
        coordinating(settings(Mode::Teams, MapChoice::BuiltIn(2), Level::Normal)),
        coordinating(settings(Mode::Control, MapChoice::Custom(text::Text::new("Yard")), Level::Hard)),
        coordinating(settings(Mode::Practice, MapChoice::Auto, Level::Easy)),
        status(PeerRole::Guest { host: Some(ADA) }, None),
        status(PeerRole::Gone, None),
        Message::Propose { id: EPOCH, parent: EpochId { number: 299, coordinator: BO }, tail: 500 },
        Message::Report(TailReport { id: EPOCH, generation: 4, tail: vec![1, 2, 3], rows: rows() }),
        commit(),
        Message::SpectatorInputs { epoch: EPOCH, rows: rows() },
    ]
    .into_iter()
    .chain(lobby_messages().iter().map(|message| Message::Game(message.encode())))
    .collect()
}

fn lobby_messages() -> [LobbyMessage; 3] {
    [
        LobbyMessage::Chat { team_only: true, line: ChatLine::new("Ωμέγα") },
        LobbyMessage::Graffiti {
            map: u64::MAX,
            tags: vec![GraffitiTag { x: 200, y: 136, design: 4, colour: 2 }],
        },
        LobbyMessage::Profile(vec![1, 2, 3]),
    ]
}

fn heartbeat() -> Heartbeat {
    Heartbeat {
        sent_ms: 60_000,
        echo_ms: Some(17),
        status_seen: 7,
        epoch: Some(EPOCH.tag()),
        wants: 505,
        checksum: Some((500, 0xdead_beef)),
        inputs: Some(RecentInputs {
            eighths: 5,
            head: 510,
            first: 504,
            inputs: [0x0403_0201, 0x0403_01ff].map(rollback::Input::from_bits).into(),
        }),
        live_state: Some(bytemuck::cast(WarmUpPose {
            input: Input::from_bits(0x0403_0201),
            position: [300, 70],
        })),
    }
}

/// A new kind of message does not compile until it is named here. Give it a sample in [`messages`] too.
fn name(message: &Message) -> &'static str {
    match message {
        Message::Status(_) => "Status",
        Message::Propose { .. } => "Propose",
        Message::Report(_) => "Report",
        Message::Commit(_) => "Commit",
        Message::SpectatorInputs { .. } => "SpectatorInputs",
        Message::Game(_) => "Game",
    }
}

fn line(name: &str, packet: &Packet) -> String {
    format!("{name} {}", hex::encode(&packet.bytes))
}

fn sample() -> String {
    let path =
        format!("{}/../../../tests/samples/protocol-v{PROTOCOL_VERSION}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap_or_default()
}

#[test]
fn the_samples_of_this_protocol_version_are_read_as_what_was_sent() {
    let mut written = vec![line("Heartbeat", &heartbeat().encode())];
    written.extend(messages().iter().map(|message| line(name(message), &message.encode())));
    let advice = format!("raise PROTOCOL_VERSION, and save this under it:\n{}", written.join("\n"));

    // Another release of the compressor may pack a message differently, so messages are compared after
    // unpacking.
    let sample = sample();
    let mut packets = sample.lines().map(|line| hex::decode(line.split_once(' ').unwrap().1).unwrap());
    let heartbeat_bytes = packets.next().unwrap_or_default();
    assert!(
        heartbeat_bytes == heartbeat().encode().bytes
            && Heartbeat::decode(&heartbeat_bytes) == Some(heartbeat()),
        "{advice}"
    );
    let packets: Vec<_> = packets.collect();
    assert!(
        packets.iter().map(|bytes| Message::decode(bytes)).eq(messages().into_iter().map(Some)),
        "{advice}"
    );
    let unpack = |bytes: &[u8]| lz4_flex::decompress_size_prepended(bytes).unwrap();
    let ours = messages().into_iter().map(|message| unpack(&message.encode().bytes));
    assert!(packets.iter().map(|bytes| unpack(bytes)).eq(ours), "{advice}");
}

#[test]
fn every_kind_of_message_has_a_sample() {
    let mut kinds: Vec<_> = messages().iter().map(name).collect();
    kinds.dedup();
    // A message starts with the number of its kind, so the next number must be no kind at all.
    let next_kind = [&[kinds.len() as u8][..], &[0; 200]].concat();
    assert_eq!(Message::decode(&lz4_flex::compress_prepend_size(&next_kind)), None);
    assert_eq!(LobbyMessage::decode(&[&[lobby_messages().len() as u8][..], &[0; 200]].concat()), None);
}

#[test]
fn the_links_have_samples_of_this_protocol_version_too() {
    let path =
        format!("{}/../../../tests/samples/signals-v{PROTOCOL_VERSION}.jsonl", env!("CARGO_MANIFEST_DIR"));
    assert!(std::path::Path::new(&path).exists(), "{path} is missing");
}
