//! What each bomb token is and does.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

/// The charge lands at (400, 224.5), at range 1 of the X-wing and of the Falcon.
fn charged(card: &str) -> (Play, [ShipId; 3]) {
    let bomber = format!("gammasquadronpilot {card}");
    let ships = [("rookiepilot", at(500.0, 224.5, 0.0)), ("hansolo", at(280.0, 224.5, 0.0)), (&*bomber, rebel())];
    let (mut play, ships) = Scene::new(ships).slot(Slot::Bomb).start();
    play.plan(&[(ships[2], straight(3))]).until(is_card_choice).answer(Command::UseCard);
    (play, ships)
}

/// The template ends at (400, 240). The bomber acts at skill 4, after a rookie and before Wedge.
fn mined(card: &str, victim: (&str, Start), moves: Manoeuvre) -> (Play, [ShipId; 2]) {
    let (mut play, ships) = start([victim, (&format!("gammasquadronpilot {card}"), rebel())]);
    play.plan(&[(ships[0], moves)]).until(action_of(ships[1])).act(upgrade_action(None));
    (play, ships)
}

#[test]
fn ionbombs_give_two_ion_tokens_and_so_ionise_a_large_ship() {
    let (mut play, [rookie, falcon, bomber]) = charged("ionbombs");
    play.finish_round();
    assert_eq!([rookie, falcon, bomber].map(|it| play.held(it, Token::Ion)), [2, 2, 0]);
    assert!(play.ship(falcon).is_ionised() && play.ship(rookie).life() == 5 && play.ship(bomber).upgrades[0].discarded);
}

#[test]
fn thermaldetonators_do_a_damage_and_give_a_stress() {
    let (mut play, [rookie, _, bomber]) = charged("thermaldetonators");
    play.finish_round();
    assert_eq!([rookie, bomber].map(|it| (play.ship(it).life(), play.held(it, Token::Stress))), [(4, 1), (6, 0)]);
}

#[test]
fn bombletgenerator_has_each_ship_roll_two_dice_and_is_kept() {
    let (mut play, [rookie, falcon, bomber]) = charged("bombletgenerator");
    play.dice(&[HIT, CRIT, HIT, FOCUS]).finish_round();
    assert_eq!([rookie, falcon].map(|it| play.ship(it).shields), [0, 4]);
    assert!(play.reaches(offer_of(upgrade_of(bomber))));
}

#[test]
fn x_l39_a_cluster_is_three_discs_and_a_net_is_an_hourglass() {
    let discs = mined("clustermines", far_rookie(), STOP).0.view().bombs;
    for (disc, (x, y)) in discs.iter().zip([(400.0, 220.0), (440.0, 219.3), (360.0, 219.3)]) {
        assert_pose(disc.pose, x, y, 180.0);
        assert_near(disc.outline.bounds().max.x - disc.outline.bounds().min.x, 40.0);
    }
    assert_eq!(Vec::from_iter(discs.iter().map(|it| it.nth)), [0, 1, 2]);

    let net = mined("connernet", far_rookie(), STOP).0.view().bombs[0].clone();
    let bounds = net.outline.bounds();
    [(bounds.min.x, 378.5), (bounds.max.x, 421.5), (bounds.min.y, 162.0), (bounds.max.y, 240.0)]
        .into_iter()
        .for_each(|(found, wanted)| assert_near(found, wanted));
    let token = Size::Token { length: 4, width: 4 };
    let covers = |y| net.catches(token, rangeband_geometry::Pose::new(418.0, y, 0.0));
    assert_eq!([covers(235.0), covers(200.0)], [true, false]);
}

#[test]
fn clustermines_go_off_one_by_one_and_deal_only_plain_damage() {
    let (mut play, [wedge, _]) = mined("clustermines", ("wedgeantilles", at(450.0, 100.0, 0.0)), STOP);
    play.finish_round().dice(&[CRIT, CRIT]).fly(&[(wedge, straight(4))]);
    assert_eq!(Vec::from_iter(play.view().bombs.iter().map(|it| it.nth)), [0, 2], "the one that it crossed is gone");
    assert_eq!(play.ship(wedge).shields, 0);

    let (mut play, [wedge, _]) = mined("clustermines", ("wedgeantilles", at(280.0, 220.0, 90.0)), STOP);
    play.finish_round().dice(&[HIT, HIT, CRIT, FOCUS, CRIT, BLANK]).fly(&[(wedge, straight(4))]);
    assert_eq!((play.ship(wedge).hull, play.ship(wedge).faceup.len(), play.view().bombs.len()), (1, 0, 0));
}

#[test]
fn x_l39_every_disc_under_a_ship_goes_off_even_if_the_first_destroys_it() {
    let wreck = Start { shields_lost: 2, facedown: 2, ..at(420.0, 220.0, 0.0) };
    let ships = [("wedgeantilles", wreck), far_rookie(), ("gammasquadronpilot clustermines", rebel())];
    let (mut play, [wedge, _, bomber]) = start(ships);
    play.until(action_of(bomber)).dice(&[HIT]).act(upgrade_action(None));
    assert!(play.ship(wedge).is_destroyed());
    assert_eq!(Vec::from_iter(play.view().bombs.iter().map(|it| it.nth)), [2]);
}

#[test]
fn connernet_does_a_damage_ionises_and_costs_the_action_step() {
    let (mut play, [wedge, _]) = mined("connernet", ("wedgeantilles", at(300.0, 201.0, 90.0)), straight(4));
    assert!(!play.reaches(action_of(wedge)));
    assert_eq!((play.ship(wedge).life(), play.held(wedge, Token::Ion), play.view().bombs), (4, 2, vec![]));
    assert_eq!(seen!(play, Event::NoAction { ship, why } if ship == wedge => why), [NoAction::Skipped]);
}

#[test]
fn x_q26_a_net_on_a_ship_that_is_yet_to_move_leaves_it_its_dial_but_no_action() {
    let (mut play, [wedge, _]) = mined("connernet", ("wedgeantilles", at(400.0, 200.0, 90.0)), straight(3));
    assert!(!play.reaches(action_of(wedge)));
    assert_eq!((play.flown(wedge).0, play.ship(wedge).is_ionised()), (straight(3), true));
    assert_eq!(play.until(action_of(wedge)).flown(wedge).0, straight(1));
}

#[test]
fn x_q26_a_net_on_a_ship_that_has_moved_costs_it_no_action_step() {
    let (mut play, [rookie, _]) = mined("connernet", ("rookiepilot", at(400.0, 200.0, 90.0)), STOP);
    assert!(play.finish_round().ship(rookie).is_ionised());
    assert_eq!(play.until(action_of(rookie)).flown(rookie).0, straight(1));
}

#[test]
fn x_q26_an_ionised_ship_that_drifts_onto_a_net_ends_with_no_ion_tokens() {
    let (mut play, [wedge, _]) =
        mined("connernet", ("wedgeantilles", Start { ion: 1, ..at(320.0, 201.0, 90.0) }), STOP);
    play.finish_round();
    assert_eq!((play.ship(wedge).life(), play.held(wedge, Token::Ion)), (4, 0));
}

#[test]
fn a_position_keeps_each_token_of_one_card_apart() {
    let disc = |x, nth| Dropped { ship: ShipId(1), card: "clustermines".into(), x, y: 600.0, heading: 0.0, nth };
    let mut scene =
        Scene::new([("wedgeantilles", at(500.0, 500.0, 0.0)), ("gammasquadronpilot clustermines", rebel())]);
    scene.file.positions.under_way =
        Some(UnderWay { bombs: vec![disc(300.0, 0), disc(500.0, 0)], ..UnderWay::default() });
    let (mut play, [wedge, _]) = scene.start();
    play.fly(&[(wedge, straight(3))]);
    assert_eq!(Vec::from_iter(play.view().bombs.iter().map(|it| it.pose.x)), [300.0]);
}

#[test]
fn a_card_with_an_ordnance_token_has_two_mines_down_and_each_goes_off_by_itself() {
    let ships =
        [("wedgeantilles", at(300.0, 367.0, 90.0)), ("gammasquadronpilot proximitymines extramunitions", rebel())];
    let (mut play, [wedge, bomber]) = start(ships);
    for dial in [STOP, straight(3)] {
        play.plan(&[(bomber, dial)]).until(action_of(bomber)).act(upgrade_action(None));
        if play.is_at(is_card_choice) {
            play.answer(Command::UseCard);
        }
        play.finish_round();
    }
    assert!(play.ship(bomber).upgrades[0].discarded && play.view().bombs.len() == 2);
    play.fly(&[(wedge, straight(4))]);
    assert_eq!(Vec::from_iter(play.view().bombs.iter().map(|it| it.pose.y.round())), [207.0]);
}

#[test]
fn mines_of_a_card_that_is_no_upgrade_go_off_with_no_number_from_the_oldest_as_earlier_saves_have_it() {
    let layer = "[Action(then: [Drop(Mine)]), When(window: Explodes, then: [Gain(Subject, Stress)])]";
    let scene = Scene::new([("rookiepilot", at(400.0, 100.0, 0.0)), ("academypilot", rebel())]);
    let (mut play, [rookie, tie]) = scene.abilities("academypilot", layer).start();
    for _ in 0..2 {
        play.plan(&[(tie, straight(2))]).until(action_of(tie)).act(Action::Card { card: Card::Pilot, target: None });
        play.finish_round();
    }
    assert_eq!(play.view().bombs.len(), 2);
    play.fly(&[(tie, straight(5)), (rookie, straight(4))]).fly(&[(rookie, straight(2))]);
    assert_eq!((seen!(play, Event::BombExploded { nth, .. } => nth), play.view().bombs.len()), (vec![0, 0], 0));
}
