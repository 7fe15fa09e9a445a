//! One of everything that peers send, whose bytes must be those that this protocol version has always had.

use sim::camp::{Banner, Furnishing, Plot, Structure};
use sim::wilds::{Boon, Outfit, Pet, Plan, Quest, Species};
use sim::{Level, MAX_SEATS, Mode};

use super::*;

const ADA: NodeId = NodeId { player: PlayerId(0x0102_0304_0506_0708), run: 1000 };
const BO: NodeId = NodeId { player: PlayerId(2), run: 2000 };
const EPOCH: EpochId = EpochId { number: 300, coordinator: ADA };

fn profile() -> Profile {
    let outfit = Outfit {
        pets: vec![Pet::new(77, Species::Glint, 7, true)],
        quests: [Quest::Hoard].into_iter().collect(),
        boon: Some(Boon::Sweet),
        has_tent: true,
        places_lacking: 0,
    };
    Profile {
        name: Name::new("Ada"),
        colour: Some(3),
        body: 2,
        outfit,
        banner: Some(Banner { field: 1, pattern: 2, emblem: 3 }),
    }
}

fn rows() -> Rows {
    Rows { first: 500, inputs: vec![[Input::from_bits(0x0403_0201); MAX_SEATS]] }
}

fn status(place: Place) -> Message {
    Message::Status(Box::new(Status {
        version: 7,
        turn: 4,
        place,
        profile: profile(),
        profile_id: ProfileId(5),
        wants_seat: true,
        ready_for: 2,
        vote: Some((2, 1)),
        wants_team: Some(sim::Team::Blue),
        hears: vec![BO],
        blames: Some(BO),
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
    let coordinating = Some(CoordinatorStatus {
        in_match: true,
        is_newcomer: false,
        tiebreak,
        settings,
        counting_down: false,
        patience_s: Some(9),
    });
    status(Place::Member { epoch: EPOCH, coordinator: Name::new("Ada"), coordinating })
}

/// With a member of long standing, a newcomer, a bot, a ban, a cup, and every kind of offence.
fn commit() -> Message {
    let mut parent = Epoch::empty(EpochId { number: 299, coordinator: BO });
    parent.admit(ADA, 1, &profile(), 0);
    parent.start_match(&settings(Mode::Teams, MapChoice::Auto, Level::Hard));
    for (player, offence) in (10..).zip([Offence::Stalling, Offence::Diverging]) {
        parent.strike(PlayerId(player), offence, 2, 400);
    }
    parent.lineage.ban(Ban { node: BO, profile: Some(ProfileId(6)) });
    parent.lineage.crown = Some(PlayerId(12));
    let mut cup = Cup::new(5);
    cup.entrants.push(Entrant::default());
    cup.ballot.push(Fixture { rules: Rules::usual(Mode::TeamRounds), map: MapChoice::Auto });
    parent.lineage.cup = Some(cup);
    parent.set_handicap(Seat::new(0), sim::Handicap::Helped);
    let mut epoch = parent.successor(EPOCH, &[(ADA, 2)]);
    let plots = Plot::all().zip([Structure::Tent, Structure::Pond]).collect();
    epoch.furnishing = Some(Box::new(Furnishing::new(plots, profile().outfit.pets.into_iter())));
    epoch.admit(BO, 5, &Profile::default(), 520);
    // A world's bytes belong to the rules, which have a version of their own.
    let opening = Some(Opening { map: "a map".to_owned(), world: vec![1, 2, 3], rows: rows(), head: 510 });
    Message::Commit(Box::new(Commit { epoch, opening }))
}

fn messages() -> Vec<Message> {
    vec![
        coordinating(settings(Mode::Deathmatch, MapChoice::Auto, Level::Easy)),
        coordinating(settings(Mode::Teams, MapChoice::BuiltIn(2), Level::Normal)),
        coordinating(settings(Mode::Control, MapChoice::Custom(text::Text::new("Yard")), Level::Hard)),
        coordinating(settings(Mode::Practice, MapChoice::Auto, Level::Easy)),
        status(Place::Guest { host: Some(ADA) }),
        status(Place::Gone),
        Message::Propose { id: EPOCH, parent: EpochId { number: 299, coordinator: BO }, tail: 500 },
        Message::Report(Report { id: EPOCH, turn: 4, tail: vec![1, 2, 3], rows: rows() }),
        commit(),
        Message::Feed { epoch: EPOCH, rows: rows() },
        Message::Chat { team_only: true, line: ChatLine::new("Ωμέγα") },
        Message::Graffiti { map: u64::MAX, tags: vec![Tag { x: 200, y: 136, design: 4, colour: 2 }] },
        Message::Parcel(vec![1, 2, 3]),
    ]
}

fn pulse() -> Pulse {
    Pulse {
        sent_ms: 60_000,
        echo_ms: Some(17),
        status_seen: 7,
        epoch: Some(EPOCH.tag()),
        wants: 505,
        check: Some((500, 0xdead_beef)),
        play: Some(Play {
            head: 510,
            first: 504,
            inputs: [0x0403_0201, 0x0403_01ff].map(Input::from_bits).into(),
        }),
        stroll: Some(Stroll { input: Input::from_bits(0x0403_0201), place: [300, 70] }),
    }
}

/// A new kind of message does not compile until it is named here. Give it a sample in [`messages`] too.
fn name(message: &Message) -> &'static str {
    match message {
        Message::Status(_) => "Status",
        Message::Propose { .. } => "Propose",
        Message::Report(_) => "Report",
        Message::Commit(_) => "Commit",
        Message::Feed { .. } => "Feed",
        Message::Chat { .. } => "Chat",
        Message::Graffiti { .. } => "Graffiti",
        Message::Parcel(_) => "Parcel",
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
    let mut written = vec![line("Pulse", &pulse().encode())];
    written.extend(messages().iter().map(|message| line(name(message), &message.encode())));
    let advice = format!("raise PROTOCOL_VERSION, and save this under it:\n{}", written.join("\n"));

    // Another release of the compressor may pack the same message differently, so it is the reading that counts.
    let sample = sample();
    let mut packets = sample.lines().map(|line| hex::decode(line.split_once(' ').unwrap().1).unwrap());
    let pulse_bytes = packets.next().unwrap_or_default();
    assert!(
        pulse_bytes == pulse().encode().bytes && Pulse::decode(&pulse_bytes) == Some(pulse()),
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
}
