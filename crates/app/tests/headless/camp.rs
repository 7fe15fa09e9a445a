//! The camp: trading, building and guilds.

use glam::Vec2;
use macroquad::miniquad::KeyCode;

use crate::rig::profiles::{collection_text, pet};
use crate::rig::{Button, Controller, Game, Pad, Rig, Setup, Thumbs, assert_agreement};

const GUILD: &str = "Night <Owls>";

fn player(name: &str, monsters: &[(u64, &str)]) -> Setup {
    Setup::page().named(name).with_file("collection.toml", &collection_text(monsters))
}

/// Has the first player open their camp to friends, and the others come to it.
fn meet_in_camp<const GUESTS: usize>(host: &Game, guests: [Setup; GUESTS]) -> [Game; GUESTS] {
    host.click_all(&["wilds", "invite"]);
    host.reads("camp-name", "Your camp");
    let room = host.window().page.room.borrow().clone().unwrap();
    let mut players = 1;
    guests.map(|setup| {
        let guest = host.rig.open(setup.in_room(&room));
        players += 1;
        guest.plays_with(players);
        guest
    })
}

#[test]
fn a_changed_offer_is_confirmed_again_and_the_traders_set_out_together_and_keep_what_they_got() {
    let rig = Rig::new();
    let ada = rig.open(player("Ada", &[(1, "jink"), (2, "burr")]));
    let [bo] =
        meet_in_camp(&ada, [Setup { is_page: false, ..player("Bo", &[(11, "glint"), (12, "stilt")]) }]);
    bo.reads("camp-name", "Ada's camp");
    ada.open_camp_menu();
    ada.click_all(&["people", "trade-0", &pet(1), "wood-after"]);
    bo.reads("companion", "Ada asks to trade");
    bo.open_camp_menu();
    bo.click_all(&["trade-0", &pet(12)]);
    ada.reads("gets", "Stilt (level 2)");
    ada.reads("confirm", "Confirm");
    ada.click("confirm");
    bo.reads("gets", "confirmed: Jink (level 2), 1 wood");

    bo.click(&pet(12));
    bo.reads("gives", "nothing");
    bo.click(&pet(11));
    ada.reads("gets", "You get: Glint");
    ada.reads("gives", "You give: Jink");
    for player in [&ada, &bo] {
        player.soon("the trade can be confirmed", || player.label("confirm").starts_with("Confirm"));
        player.click("confirm");
    }
    for player in [&ada, &bo] {
        player.reads("outcome", "Traded with");
        player.click("done");
    }

    ada.open_camp_menu();
    ada.click_all(&["trail", "start"]);
    [&ada, &bo].into_iter().for_each(|player| player.waits_for_widget("score"));
    bo.plays_with(2);
    assert_agreement(&[&ada, &bo]);
    assert_eq!([ada.stored_species(), bo.stored_species()], [["burr", "glint"], ["jink", "stilt"]]);
}

/// Has two players confirm a trade of a jink for a glint, lets `frames` pass, kills both games, and opens them again.
fn kill_during_a_trade(frames: usize) -> [Game; 2] {
    let rig = Rig::new();
    let ada = rig.open(player("Ada", &[(1, "jink"), (2, "burr")]).lagging(60));
    let [bo] = meet_in_camp(&ada, [player("Bo", &[(11, "glint"), (12, "stilt")]).lagging(60)]);
    ada.open_camp_menu();
    ada.click_all(&["people", "trade-0", &pet(1)]);
    bo.reads("companion", "Ada asks to trade");
    bo.open_camp_menu();
    bo.click_all(&["trade-0", &pet(11)]);
    ada.reads("gets", "Glint");
    for player in [&ada, &bo] {
        player.soon("the trade can be confirmed", || player.label("confirm").starts_with("Confirm"));
    }
    [&ada, &bo].into_iter().for_each(|player| player.click("confirm"));
    rig.frames(frames);
    [(ada.kill(), "Ada"), (bo.kill(), "Bo")].map(|(setup, name)| rig.open(setup.named(name)))
}

fn has_unfinished_trade(player: &Game) -> bool {
    player.open_camp_menu();
    player.click("people");
    let is_unfinished = !player.ids_starting("take-back-").is_empty();
    player.click("done");
    is_unfinished
}

#[test]
fn players_who_are_killed_during_a_trade_lose_no_monster_and_each_has_one_owner_once_they_meet_again() {
    let (untraded, traded) = ([["burr", "jink"], ["glint", "stilt"]], [["burr", "glint"], ["jink", "stilt"]]);
    let mut cut_short = 0;
    for frames in (0..24).step_by(4) {
        let [ada, bo] = kill_during_a_trade(frames);
        for player in [&ada, &bo] {
            assert_eq!(player.stored_species().len(), 2);
            player.click("camp");
            cut_short += usize::from(has_unfinished_trade(player));
            player.leave_match();
        }
        let [bo] = meet_in_camp(&ada, [bo.close().named("Bo")]);
        ada.rig.wait(2000);
        assert!(!has_unfinished_trade(&ada) && !has_unfinished_trade(&bo));
        let owned = [ada.stored_species(), bo.stored_species()];
        assert!(owned == untraded || owned == traded, "killed after {frames} frames: {owned:?}");
    }
    assert!(cut_short > 0);
}

#[test]
fn a_pad_builds_in_the_camp() {
    let game = Rig::new().open(player("Ada", &[]));
    let pad = Pad::plug_in(&game, 0);
    pad.choose("camp");
    game.waits_for_widget("camp-name");
    pad.press(Button::B);
    pad.choose_all(&["build", "structure-pen"]);
    game.shows("builder");
    pad.press(Button::A);
    game.reads("canvas", "Under the cursor: Pen");
    pad.press(Button::B);
    game.shows("match");
    game.stores("collection.toml", "\"10,6\" = \"pen\"");
}

#[test]
fn on_a_phone_a_thumb_builds_a_pot_walks_to_it_and_cooks() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    thumbs.choose("camp");
    thumbs.tap("companion");
    thumbs.choose_all(&["build", "structure-pot"]);
    game.shows("builder");
    thumbs.tap("canvas");
    game.stores("collection.toml", "= \"pot\"");
    thumbs.choose("done");
    game.shows("match");
    game.soon("the pot is in reach", || {
        thumbs.tilt_left_stick(game.way("to_structures").normalize_or_zero());
        game.label("companion").contains("Cooking pot")
    });
    thumbs.tilt_left_stick(Vec2::ZERO);
    thumbs.tap("companion");
    thumbs.choose("dish-1");
    game.stores("collection.toml", "dish = \"Calm\"");
}

/// Ada founds a guild and recruits the others. All end on the title screen.
fn found_a_guild<const RECRUITS: usize>(names: [&str; RECRUITS]) -> (Game, [Game; RECRUITS]) {
    let ada = Rig::new().open(player("Ada", &[(1, "jink")]));
    let recruits = meet_in_camp(&ada, names.map(|name| player(name, &[])));
    ada.open_camp_menu();
    ada.click("guild");
    ada.fill("guild-name", GUILD);
    ada.click("found");
    assert_eq!(ada.label("guild-name"), GUILD);
    ada.click("done");
    ada.open_camp_menu();
    ada.click("people");
    for (name, recruit) in names.iter().zip(&recruits) {
        ada.click(&ada.finds("button", &format!("Invite to guild {name}")));
        recruit.reads("companion", "Ada invites you");
        recruit.open_camp_menu();
        recruit.click(&recruit.finds("button", "Join the guild Ada"));
        recruit.reads("outcome", &format!("You have joined {GUILD}"));
    }
    for player in recruits.iter().chain([&ada]) {
        player.click("done");
        player.leave_match();
    }
    (ada, recruits)
}

/// Builds on the guild's house with no other member there, from the title screen and back to it.
fn build_offline(game: &Game, structure: &str, plots_right: usize) {
    game.click("camp");
    game.open_camp_menu();
    game.click_all(&["guild", "house"]);
    game.build(structure, plots_right);
    game.leave_match();
}

/// What stands on the four plots that these tests build on.
fn house(game: &Game) -> [String; 4] {
    game.open_builder("tent", 0);
    let row = [(); 4].map(|()| {
        let label = game.label("canvas");
        game.press(KeyCode::Right);
        label.rsplit(": ").next().unwrap().to_owned()
    });
    game.click("done");
    row
}

/// How much of each material a player has, as the camp's menu shows it.
fn materials(game: &Game) -> Vec<u32> {
    game.open_camp_menu();
    let label = game.label("materials");
    game.click("done");
    let amounts = Vec::from_iter(label.split(' ').filter_map(|word| word.parse().ok()));
    assert_eq!(amounts.len(), 4, "{label}");
    amounts
}

fn meet_in_hall(members: &[&Game]) {
    members.iter().for_each(|member| member.click("hall"));
    members.iter().for_each(|member| member.plays_with(members.len() as u64));
    members[0].rig.wait(3000);
}

#[test]
fn the_friends_page_shows_whether_a_guild_mate_is_in_the_hall() {
    let (ada, [bo]) = found_a_guild(["Bo"]);
    bo.click("friends");
    bo.reads("in-the-hall", "Nobody");
    ada.click("hall");
    ada.reads("camp-name", GUILD);
    bo.reads("in-the-hall", "A guild mate is in the hall");
}

#[test]
fn three_members_build_together_and_apart_and_have_one_house_from_which_one_is_then_removed() {
    let (ada, [bo, cy]) = found_a_guild(["Bo", "Cy"]);
    let members = [&ada, &bo, &cy];
    meet_in_hall(&members);
    bo.build("tent", 0);
    ada.rig.wait(3000);
    assert_eq!(members.map(|member| house(member)[0].clone()), ["Tent"; 3]);
    let before = materials(&cy);
    members.iter().for_each(|member| member.leave_match());

    build_offline(&ada, "pen", 1);
    build_offline(&bo, "boulder", 2);
    build_offline(&cy, "pot", 2);
    meet_in_hall(&members);
    let merged = house(&ada);
    assert_eq!([&house(&bo), &house(&cy)], [&merged; 2]);
    assert_eq!(merged[..2], ["Tent", "Pen"]);
    let spent = Vec::from_iter(before.iter().zip(materials(&cy)).map(|(before, left)| before - left));
    let (cost, after_removal) = match &*merged[2] {
        "Boulder" => ([0, 0, 0, 0], "Boulder"),
        // The boulder that lost its plot was paid back, and does not stand again when the pot goes.
        "Cooking pot" => ([2, 8, 0, 0], "nothing"),
        other => panic!("{other} stands on the plot that two built on"),
    };
    assert_eq!(spent, cost);
    assert_agreement(&members);
    members.iter().for_each(|member| member.leave_match());

    // Bo does not hear of the removal, and goes to the old hall, where Cy has built again.
    ada.click("camp");
    ada.open_camp_menu();
    ada.click("guild");
    let remove = ada.finds("button", "Remove Cy");
    ada.click_and_pause(&remove);
    ada.click_and_pause(&remove);
    build_offline(&cy, "tree", 3);
    [&bo, &cy, &ada].into_iter().for_each(|member| member.click("hall"));
    cy.logs(&format!("You are no longer in {GUILD}"));
    ada.rig.wait(10_000);
    bo.plays_with(2);
    assert_agreement(&[&ada, &bo]);
    assert_eq!([house(&ada), house(&bo)], [["Tent", "Pen", after_removal, "nothing"]; 2]);
    let cy = cy.reload();
    cy.click("friends");
    assert!(!cy.has("hall"));
}

#[test]
fn a_large_guild_is_listed_a_page_at_a_time() {
    let (ada, _members) = found_a_guild(["Bo", "Cy", "Di", "Ed", "Flo", "Gus"]);
    ada.click_all(&["wilds", "guild"]);
    assert_eq!((ada.label("members"), ada.ids_starting("remove-").len()), ("Members: 7".to_owned(), 5));
    ada.click("page-after");
    assert_eq!(ada.ids_starting("remove-"), ["remove-6"]);
}

#[test]
fn a_member_who_is_removed_in_the_hall_is_told_and_paid_back_and_a_double_click_removes_nobody() {
    let (ada, [bo]) = found_a_guild(["Bo"]);
    meet_in_hall(&[&ada, &bo]);
    let before = materials(&bo);
    bo.build("tent", 0);
    assert_ne!(materials(&bo), before);

    ada.open_camp_menu();
    ada.click("guild");
    let remove = ada.finds("button", "Remove Bo");
    ada.click_all(&[&*remove; 3]);
    ada.pause();
    assert_eq!(ada.label("members"), "Members: 2");
    ada.click(&remove);
    bo.logs(&format!("You are no longer in {GUILD}"));
    ada.plays_with(1);

    let bo = ada.rig.open(bo.close());
    bo.click("friends");
    assert!(!bo.has("hall"));
    bo.click("camp");
    assert_eq!(materials(&bo), before);
    let collection = bo.stored("collection.toml");
    assert!(collection.split("forgiven = ").skip(1).all(|amounts| amounts.starts_with("[0")), "{collection}");
}

#[test]
fn the_guilds_house_opens_to_friends_as_the_hall_which_stays_when_its_coordinator_leaves_the_guild() {
    let (ada, [bo]) = found_a_guild(["Bo"]);
    bo.click("camp");
    bo.open_camp_menu();
    bo.click_all(&["guild", "house"]);
    bo.build("tent", 0);
    bo.open_camp_menu();
    bo.click_all(&["people", "copy-invite"]);
    bo.reads("camp-name", GUILD);
    ada.click("hall");
    ada.plays_with(2);
    ada.build("pen", 2);
    ada.rig.wait(3000);

    bo.open_camp_menu();
    bo.click("guild");
    bo.click_and_pause("leave-guild");
    bo.click("leave-guild");
    ada.plays_with(1);
    ada.reads("camp-name", GUILD);
    assert_eq!(house(&ada)[2], "Pen");
    assert!(!bo.has("camp-name") || !bo.label("camp-name").contains(GUILD));
}
