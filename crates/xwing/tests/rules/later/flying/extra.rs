//! Extra manoeuvres, SLAM, and turning on the spot (X-L18, X-L19, X-L26).

use rangeband_xwing::Bearing::*;

use super::*;

fn striker(pilot: &str) -> String {
    format!("{pilot} adaptiveailerons")
}

#[test]
fn adaptiveailerons_must_fly_a_white_speed_1_before_the_dial_unless_stressed() {
    let (mut play, [ship, _]) = flying(alone(&striker("scarifdefender"), rebel()), straight(2));
    assert_eq!(offered(play.until(is_choice)), [m(BankLeft, 1), straight(1), m(BankRight, 1)]);
    refused!(play.ask(Command::Pass), Refusal::NotNow);
    assert_pose(change_to(&mut play, straight(1)).until(action_of(ship)).pose(ship), 400.0, 500.0, 0.0);
    for start in [stressed(1), Start { ion: 1, ..rebel() }] {
        assert!(!is_offered(alone(&striker("scarifdefender"), start), straight(2), UPGRADE));
    }
}

#[test]
fn x_q32_an_aileron_move_that_bumps_or_hits_an_asteroid_costs_no_action() {
    let (mut play, [ship, _]) = flying(blocked(&striker("scarifdefender"), rebel(), 400.0, 390.0), straight(3));
    change_to(play.until(is_choice), straight(1)).until(action_of(ship));
    assert_eq!(seen!(play, Event::Moved { ship: it, flight, .. } if it == ship => flight.bumped), [true, false]);
    let (mut play, _) = flying(alone(&striker("scarifdefender"), rebel()).asteroid(400.0, 340.0), straight(3));
    change_to(play.until(is_choice).dice(&[HIT]), straight(1)).until(action_of(ship));
    assert_eq!(play.ship(ship).hull, 3);
}

#[test]
fn adaptiveailerons_are_advised_with_the_dial_that_follows() {
    let (mut play, _) =
        flying(alone(&striker("scarifdefender"), rebel()).asteroid(400.0, 500.0).asteroid(277.0, 475.0), straight(2));
    let decision = play.until(is_choice).due().unwrap().1;
    let own_view = rangeband_core::Game::view(&play.game, rangeband_core::Viewer::Seat(Side::First.seat()));
    assert_eq!(own_view.suggestion(&decision), fly(BankRight, 1));
}

#[test]
fn duchess_may_decline_her_ailerons_while_her_ability_works() {
    let (mut play, [duchess, _]) = flying(alone(&striker("duchess"), rebel()), straight(2));
    assert_pose(change_to(&mut play.until(is_choice).clone(), straight(1)).pose(duchess), 400.0, 500.0, 0.0);
    assert_pose(play.answer(Command::Pass).pose(duchess), 400.0, 420.0, 0.0);
    let (mut play, _) = flying(alone(&striker("duchess"), faceup("injuredpilot", rebel())), straight(2));
    refused!(play.until(is_choice).ask(Command::Pass), Refusal::NotNow);
}

#[test]
fn advancedailerons_also_make_the_banks_of_speed_3_white() {
    let (mut play, [ship, _]) = flying(alone("scarifbasepilot advancedailerons", rebel()), m(BankRight, 3));
    change_to(play.until(is_choice), straight(1)).until(action_of(ship));
    assert_pose(play.pose(ship), 466.863, 541.421, 45.0);
    assert_eq!(play.flown(ship).1, Colour::White);
}

fn slamming(scene: Scene<2>, first: Manoeuvre) -> (Play, ShipId) {
    let (mut play, [ship, _]) = flying(scene, first);
    play.until(action_of(ship));
    (play, ship)
}

/// X-L18.
#[test]
fn x_l26_a_slam_is_a_second_manoeuvre_of_that_speed_and_disables_the_weapons() {
    let (mut play, ship) = slamming(blocked("wardensquadronpilot", rebel(), 600.0, 600.0), straight(2));
    refused!(play.could(Action::Slam(straight(3))), Refusal::NotAnOption);
    refused!(play.could(Action::Slam(koiogran(2))), Refusal::NotAnOption);
    assert_pose(play.act(Action::Slam(m(TurnRight, 2))).pose(ship), 482.5, 502.5, 90.0);
    assert_eq!(seen!(play, Event::Tokens { token, change: 1, .. } => token), [Token::WeaponsDisabled]);
    assert_eq!(seen!(play, Event::NoAttack { ship: it, why } if it == ship => why), [NoAttack::Forbidden]);
}

#[test]
fn x_l26_a_slam_has_its_colour_follows_an_ion_move_at_speed_1_and_is_never_free() {
    let (mut play, ship) = slamming(
        alone("nusquadronpilot", rebel())
            .dials(|dial| dial.straight = "GGWW".into())
            .dials(|dial| dial.koiogran = "---R".into()),
        straight(4),
    );
    assert_eq!(play.act(Action::Slam(koiogran(4))).held(ship, Token::Stress), 1);
    let (play, _) = slamming(alone("wardensquadronpilot", Start { ion: 1, ..rebel() }), STOP);
    assert_eq!([1, 2].map(|speed| play.could(Action::Slam(m(BankLeft, speed))).is_ok()), [true, false]);
    let (mut play, _) = slamming(alone("rhosquadronveteran pushthelimit", rebel()), straight(2));
    refused!(play.act(Action::Focus).could(Action::Slam(straight(2))), Refusal::NotGranted { .. });
}

#[test]
fn x_l26_what_follows_an_action_and_what_follows_a_manoeuvre_come_together() {
    let scene = alone("wardensquadronpilot advancedslam", rebel()).manual();
    let scene = scene.abilities("wardensquadronpilot", "[When(window: Manoeuvred, then: [Gain(You, Evade)])]");
    let (mut play, ship) = slamming(scene, straight(2));
    play.act(Action::Slam(straight(2)));
    assert_eq!(options(&play), [pilot_of(ship), upgrade_of(ship)].map(Choice::Card));
}

/// x_q27.
#[test]
fn advancedslam_gives_an_action_of_the_bar_after_a_clean_slam() {
    let cards = "wardensquadronpilot advancedslam proximitymines";
    let (mut play, ship) = slamming(alone(cards, rebel()), straight(2));
    play.act(Action::Slam(straight(2)));
    refused!(play.could(Action::Card { card: Card::Upgrade(1), target: None }), Refusal::NotGranted { .. });
    assert_eq!(seen!(play.act(Action::Focus), Event::Acted { action, free: true, .. } => action), [Action::Focus]);
    for scene in [blocked(cards, rebel(), 400.0, 550.0), alone(cards, rebel()).asteroid(400.0, 480.0)] {
        assert!(!slamming(scene, straight(2)).0.act(Action::Slam(straight(2))).reaches(offer_of(upgrade_of(ship))));
    }
    assert!(!slamming(alone(cards, rebel()), straight(2)).0.act(Action::Focus).reaches(offer_of(upgrade_of(ship))));
}

#[test]
fn burnoutslam_gives_one_slam() {
    let (mut play, ship) = slamming(alone("contractedscout burnoutslam", rebel()), straight(1));
    assert!(!play.clone().act(Action::Focus).ship(ship).upgrades[0].discarded);
    assert_pose(play.act(Action::Slam(straight(1))).pose(ship), 400.0, 540.0, 0.0);
    assert!(play.ship(ship).upgrades[0].discarded && play.ship(ship).bar_actions().all(|it| it != BarAction::Slam));
}

/// X-L19 and x_q33.
#[test]
fn lightningreflexes_turn_the_ship_about_even_after_a_bump() {
    let (mut play, [ship, tie]) = flying(blocked("blacksunace lightningreflexes", rebel(), 400.0, 430.0), straight(2));
    play.until(offer_of(upgrade_of(ship))).answer(Command::UseCard);
    assert_pose(play.pose(ship), 400.0, 386.6, 180.0);
    assert!(play.ship(ship).touching.contains(tie) && play.ship(ship).upgrades[0].discarded);
    assert_eq!(play.held(ship, Token::Stress), 1);
}

#[test]
fn x_q33_lightning_reflexes_need_a_white_or_green_manoeuvre_from_the_dial() {
    let cards = "blacksunace lightningreflexes";
    assert!(!is_offered(alone(cards, rebel()), koiogran(4), UPGRADE));
    assert!(!is_offered(alone(cards, stressed(1)), koiogran(4), UPGRADE));
    assert!(!is_offered(alone("redsquadronveteran lightningreflexes", Start { ion: 1, ..rebel() }), STOP, UPGRADE));
    let off_the_dial = |cards, dialled, flown| {
        let (mut play, [ship, tie]) = alone(cards, rebel()).dials(|dial| dial.stop = None).start();
        change_to(play.plan(&[(ship, dialled), (tie, koiogran(3))]).until(is_choice), flown)
            .reaches(offer_of(upgrade_of(ship)))
    };
    assert!(!off_the_dial("blacksunace lightningreflexes inertialdampeners", straight(2), STOP));
    assert!(!off_the_dial("junoeclipse lightningreflexes", straight(2), straight(1)));
    assert!(off_the_dial("junoeclipse lightningreflexes", straight(2), straight(3)));
}

#[test]
fn millenniumfalcon_swx57_turns_about_after_a_bank_3_for_a_stress_token() {
    let cards = "outerrimsmuggler millenniumfalcon-swx57";
    let (mut play, [ship, _]) = flying(alone(cards, rebel()), m(BankRight, 3));
    assert_pose(play.until(offer_of(upgrade_of(ship))).answer(Command::UseCard).pose(ship), 481.005, 495.563, 225.0);
    assert_eq!(play.held(ship, Token::Stress), 1);
    assert!(!is_offered(alone(cards, rebel()), m(BankRight, 2), UPGRADE));
    assert!(!is_offered(alone(cards, stressed(1)), m(BankRight, 3), UPGRADE));
    assert!(!is_offered(
        blocked("resistancesympathizer millenniumfalcon-swx57", rebel(), 500.0, 520.0),
        m(BankRight, 3),
        UPGRADE
    ));
}

#[test]
fn pivotwing_gives_agility_or_a_turn_on_the_spot_and_flips_after_a_manoeuvre() {
    let (mut play, [ship, _]) = flying(alone("bluesquadronpathfinder pivotwing", rebel()), straight(1));
    assert_eq!(play.until(is_card_choice).ship(ship).agility, 2);
    assert_eq!(play.answer(Command::UseCard).ship(ship).agility, 1);
    play.finish_round().plan(&[(ship, STOP)]).until(is_card_choice).answer(Command::UseCard);
    assert_pose(play.pose(ship), 400.0, 420.0, 180.0);
    assert_eq!(play.until(is_card_choice).answer(Command::UseCard).ship(ship).agility, 2);
    let (mut play, _) = flying(alone("bluesquadronpathfinder pivotwing", rebel()), STOP);
    assert_pose(play.until(is_card_choice).answer(Command::UseCard).pose(ship), 400.0, 300.0, 0.0);
}

#[test]
fn gyroscopictargeting_turns_the_arc_as_combat_ends_after_a_fast_manoeuvre() {
    let cards = "shadowporthunter gyroscopictargeting";
    let (mut play, [ship, _]) = flying(alone(cards, rebel()), straight(3));
    assert_eq!(play.until(offer_of(upgrade_of(ship))).view().phase, Phase::Combat);
    assert_eq!(play.answer(choose(Choice::Arc(Quadrant::Left))).ship(ship).mobile_arc, Quadrant::Left);
    assert!(!play.plan(&[(ship, straight(2))]).reaches(offer_of(upgrade_of(ship))));
}

#[test]
fn adaptiveailerons_are_counted_as_a_straight_when_a_dial_is_planned() {
    for (pilot, start, y) in
        [("scarifdefender", rebel(), 500.0), ("scarifdefender", stressed(1), 420.0), ("duchess", rebel(), 420.0)]
    {
        let (play, [ship, _]) = alone(&striker(pilot), start).start();
        assert_pose(play.view().forecast_planned(ship, straight(2), Colour::White).unwrap().flight.to, 400.0, y, 0.0);
    }
}
