//! Cards that change a revealed manoeuvre, or its colour.

use rangeband_xwing::Bearing::*;
use rangeband_xwing::Colour::*;

use super::*;

#[test]
fn x_l15_the_unusual_manoeuvres_are_on_just_these_dials() {
    let having = |bearing| {
        let ships = Library::shipped().cards.ships.iter();
        let all = ships.flat_map(|ship| ship.dial.printed().iter().map(move |&(it, colour)| (ship, it, colour)));
        let found = all.filter(|it| it.1.bearing == bearing && (bearing != Koiogran || it.2 != Red));
        let mut words = Vec::from_iter(found.map(|(ship, it, colour)| format!("{} {} {colour:?}", ship.id, it.speed)));
        words.sort();
        words.join(", ")
    };
    let loops = "aggressor 3 Red, jumpmaster5000 2 Red, quadjumper 2 Red, starviper 3 Red, tiefofighter 2 Red, \
                 tiereaper 1 Red, tiesffighter 3 Red, tiestriker 2 Red";
    assert_eq!(having(SegnorRight), loops);
    assert_eq!(having(SegnorLeft), loops.replace("5000 2 Red", "5000 2 White"));
    let rolls = "protectoratestarfighter 2 Red, scurrgh6bomber 3 Red, t70xwing 3 Red, tiesilencer 3 Red";
    assert_eq!([TallonLeft, TallonRight].map(having), [rolls; 2]);
    assert_eq!([ReverseLeft, Reverse, ReverseRight].map(having), ["quadjumper 1 Red"; 3]);
    assert_eq!(
        having(Stop),
        "bsf17bomber 0 Red, lambdaclassshuttle 0 Red, tiereaper 0 Red, upsilonclassshuttle 0 Red, uwing 0 Red, yv666 0 Red"
    );
    assert_eq!(having(Koiogran), "tiedefender 4 White");
}

#[test]
fn x_13_a_quadjumper_backs_up_and_is_stressed() {
    for (bearing, x, y, heading) in [(Reverse, 400.0, 220.0, 0.0), (ReverseLeft, 362.426, 209.289, 45.0)] {
        let (mut play, [ship, _]) = flying(alone("jakkugunrunner", rebel()), m(bearing, 1));
        assert_pose(play.finish_round().pose(ship), x, y, heading);
        assert_eq!(play.held(ship, Token::Stress), 1);
    }
}

/// X-L17.
#[test]
fn junoeclipse_flies_one_speed_faster_or_slower_even_off_her_dial_and_keeps_the_colour() {
    let (mut play, [juno, _]) = flying(alone("junoeclipse", stressed(1)), straight(2));
    assert_eq!(offered(play.until(is_choice)), [straight(1), straight(3)]);
    assert_pose(change_to(&mut play, straight(1)).pose(juno), 400.0, 380.0, 0.0);
    assert_eq!((play.flown(juno), play.held(juno, Token::Stress)), ((straight(1), Green), 0));
    for (dialled, only) in
        [(m(BankLeft, 1), m(BankLeft, 2)), (m(TurnLeft, 3), m(TurnLeft, 2)), (straight(5), straight(4))]
    {
        assert_eq!(offered(flying(alone("junoeclipse", rebel()), dialled).0.until(is_choice)), [only]);
    }
    assert!(!is_offered(alone("junoeclipse", stressed(1)), koiogran(4), Card::Pilot));
}

#[test]
fn tetrancowall_flies_a_koiogran_at_speed_1_3_or_5() {
    let (mut play, [tetran, _]) = flying(alone("tetrancowall", rebel()), koiogran(3));
    assert_eq!(offered(play.until(is_choice)), [koiogran(1), koiogran(5)]);
    assert_pose(change_to(&mut play, koiogran(1)).pose(tetran), 400.0, 380.0, 180.0);
    assert_eq!(play.held(tetran, Token::Stress), 1);
    assert!(!is_offered(alone("tetrancowall", rebel()), straight(3), Card::Pilot));
}

#[test]
fn tetrancowall_and_stay_on_target_work_in_either_order() {
    let scene = || alone("tetrancowall stayontarget", rebel());
    let (mut play, [tetran, _]) = flying(scene(), koiogran(5));
    change_to(play.until(is_ability_order).first(pilot_of(tetran)), koiogran(1));
    assert_eq!(change_to(&mut play, m(TurnLeft, 1)).flown(tetran), (m(TurnLeft, 1), Red));
    let (mut play, _) = flying(scene(), straight(3));
    change_to(play.until(is_choice), koiogran(3));
    assert_eq!(change_to(&mut play, koiogran(1)).flown(tetran), (koiogran(1), Red));
}

#[test]
fn countessryad_turns_a_straight_into_a_koiogran_of_the_same_colour() {
    let (mut play, [ryad, _]) = flying(alone("countessryad", stressed(1)), straight(2));
    assert_pose(change_to(play.until(is_choice), koiogran(2)).pose(ryad), 400.0, 420.0, 180.0);
    assert_eq!(play.held(ryad, Token::Stress), 0);
    assert!(!is_offered(alone("countessryad", rebel()), m(BankLeft, 2), Card::Pilot));
}

#[test]
fn dalanoberos_ends_a_curve_as_a_red_tallon_roll_on_its_own_template() {
    for (dialled, flown, x, y, heading) in [
        (m(TurnRight, 1), m(TallonRight, 1), 455.0, 355.0, 180.0),
        (m(BankRight, 1), m(WideTallonRight, 1), 437.574, 390.711, 135.0),
        (m(SegnorLeft, 3), m(WideTallonLeft, 3), 333.137, 461.421, 225.0),
    ] {
        let (mut play, [dalan, _]) = flying(alone("dalanoberos@starviper", rebel()), dialled);
        assert_pose(
            change_to(play.until(is_choice), flown).answer(choose(Choice::Slide(0))).pose(dalan),
            x,
            y,
            heading,
        );
        assert_eq!(play.held(dalan, Token::Stress), 1);
    }
    assert!(!is_offered(alone("dalanoberos@starviper", stressed(1)), m(BankRight, 1), Card::Pilot));
    assert!(!is_offered(alone("dalanoberos@starviper", rebel()), straight(1), Card::Pilot));
}

/// X-L17.
#[test]
fn pilot_ig88d_may_fly_his_loop_along_the_turn() {
    let (mut play, [droid, _]) = flying(alone("ig88d", rebel()), m(SegnorRight, 3));
    play.until(is_choice);
    assert_pose(change_to(&mut play.clone(), m(SegnorRight, 3)).pose(droid), 481.005, 495.563, 225.0);
    assert_pose(change_to(&mut play, m(TightSegnorRight, 3)).pose(droid), 530.0, 430.0, 270.0);
    assert_eq!(play.held(droid, Token::Stress), 1);
    assert!(!is_offered(alone("ig88d", stressed(1)), m(SegnorRight, 3), Card::Pilot));
}

#[test]
fn stayontarget_changes_to_any_manoeuvre_of_that_speed_in_red() {
    let (mut play, [ship, _]) = flying(alone("redsquadronveteran stayontarget r2astromech", rebel()), straight(1));
    assert_eq!(offered(play.until(is_choice)), [m(BankLeft, 1), m(BankRight, 1)]);
    assert_eq!(play.suggestion(), Command::Pass);
    assert_eq!(change_to(&mut play, m(BankLeft, 1)).flown(ship), (m(BankLeft, 1), Red));
    assert!(!is_offered(alone("redsquadronveteran stayontarget", stressed(1)), straight(1), UPGRADE));
}

#[test]
fn stayontarget_stays_red_when_the_navigator_then_changes_the_speed() {
    let (mut play, [ship, _]) = flying(alone("chewbacca stayontarget navigator", rebel()).manual(), straight(2));
    change_to(play.until(is_ability_order).first(upgrade_of(ship)), m(BankLeft, 2));
    assert_eq!(change_to(&mut play, m(BankLeft, 1)).flown(ship), (m(BankLeft, 1), Red));
}

#[test]
fn maneuveringfins_change_a_turn_to_its_bank() {
    let (mut play, [ship, _]) = flying(alone("trandoshanslaver maneuveringfins", stressed(1)), m(TurnLeft, 2));
    assert_eq!(offered(play.until(is_choice)), [m(BankLeft, 2)]);
    assert_eq!(change_to(&mut play, m(BankLeft, 2)).flown(ship), (m(BankLeft, 2), White));
    assert!(!is_offered(alone("trandoshanslaver maneuveringfins", rebel()), m(BankLeft, 2), UPGRADE));
}

#[test]
fn inertialdampeners_stop_the_ship_once_and_then_stress_it() {
    for (stress, dialled) in [(0, straight(3)), (1, koiogran(4))] {
        let (mut play, [ship, _]) = flying(alone("cartelmarauder inertialdampeners", stressed(stress)), dialled);
        assert_pose(change_to(play.until(is_choice), STOP).pose(ship), 400.0, 300.0, 0.0);
        assert_eq!((play.flown(ship).1, play.held(ship, Token::Stress)), (White, stress + 1));
        assert!(play.ship(ship).upgrades[0].discarded && !play.reaches(action_of(ship)));
    }
}

fn colours<const N: usize>(cards: &str, start: Start, moves: [Manoeuvre; N]) -> [Colour; N] {
    let (play, [ship, _]) = alone(cards, start).start();
    moves.map(|it| play.view().colour(ship, it).unwrap())
}

#[test]
fn unhingedastromech_makes_speed_3_green() {
    let moves = [m(TurnLeft, 3), straight(3), straight(4), m(TurnLeft, 2)];
    assert_eq!(colours("syndicatethug unhingedastromech", rebel(), moves), [Green, Green, Red, White]);
}

#[test]
fn twinionenginemkii_makes_banks_green_but_not_loops() {
    let moves = [m(BankLeft, 3), m(BankRight, 3), m(SegnorLeft, 2), m(TurnLeft, 3)];
    assert_eq!(colours("epsilonsquadronpilot twinionenginemkii", rebel(), moves), [Green, Green, Red, White]);
}

#[test]
fn elloasty_has_white_tallon_rolls_while_he_is_not_stressed() {
    let moves = [m(TallonLeft, 3), m(TallonRight, 3), koiogran(4)];
    assert_eq!(colours("elloasty", rebel(), moves), [White, White, Red]);
    assert_eq!(colours("elloasty", stressed(1), moves), [Red; 3]);
}

#[test]
fn herasyndulla_lets_a_stressed_ship_fly_red() {
    let (mut play, [ship, _]) = alone("outerrimsmuggler herasyndulla", stressed(1)).start();
    assert!(play.view().dial_choice(&play.ship(ship)).options.iter().all(|it| !it.too_stressed));
    assert_eq!(play.fly(&[(ship, koiogran(3))]).flown(ship), (koiogran(3), Red));
    assert_eq!(play.held(ship, Token::Stress), 2);
}

#[test]
fn leiaorgana_makes_every_friends_red_dial_white_for_one_phase() {
    let (mut play, [falcon, friend, tie]) = start([
        ("outerrimsmuggler leiaorgana", rebel()),
        ("rookiepilot", Start { stress: 1, ..abeam(3) }),
        ("academypilot", at(800.0, 800.0, 180.0)),
    ]);
    let moves = [(falcon, koiogran(3)), (friend, koiogran(4)), (tie, koiogran(3))];
    play.plan(&moves).until(offer_of(upgrade_of(falcon))).answer(Command::UseCard);
    assert_eq!(play.until(is_card_choice).suggestion(), Command::UseCard);
    play.answer(Command::UseCard).finish_round();
    assert_eq!(moves.map(|it| play.flown(it.0)), [(koiogran(3), White), (koiogran(4), White), (koiogran(3), Red)]);
    assert!(play.ship(falcon).upgrades[0].discarded);
    assert_eq!(play.view().colour(falcon, koiogran(3)), Some(Red));
}

#[test]
fn leiaorgana_does_not_ease_what_a_card_makes_red() {
    let (mut play, [ship, _]) =
        flying(alone("outerrimsmuggler leiaorgana", faceup("damagedengine", rebel())), m(TurnLeft, 1));
    play.until(offer_of(upgrade_of(ship))).answer(Command::UseCard).finish_round();
    assert_eq!(play.flown(ship).1, Red);
}

#[test]
fn contrabandcybernetics_buy_a_round_of_red_manoeuvres_and_actions_with_stress() {
    let (mut play, [ship, _]) = flying(alone("cartelmarauder contrabandcybernetics", stressed(1)), koiogran(4));
    play.until(offer_of(upgrade_of(ship))).answer(Command::UseCard).until(action_of(ship)).act(Action::Focus);
    assert_eq!((play.flown(ship).0, play.held(ship, Token::Stress)), (koiogran(4), 3));
    assert!(!play.finish_round().plan(&[(ship, koiogran(4))]).reaches(action_of(ship)));
    assert_eq!(play.flown(ship), (straight(2), White));
}

#[test]
fn servomotorsfoils_roll_when_open_and_boost_when_closed() {
    let (mut play, [ship, _]) = flying(alone("rookiepilot servomotorsfoils", rebel()), m(TurnRight, 3));
    let state = |play: &Play| {
        let (ship, bank) = (play.ship(ship), play.view().colour(ship, m(BankLeft, 2)).unwrap());
        (ship.attack, bank, Vec::from_iter(ship.bar_actions().skip(2)))
    };
    assert_eq!(state(play.until(is_card_choice)), (3, White, vec![BarAction::BarrelRoll]));
    let mut closed = play.clone();
    assert_eq!(state(closed.answer(Command::UseCard)), (2, Green, vec![BarAction::Boost]));
    assert!(!closed.reaches(is_choice));
    change_to(play.answer(Command::Pass).until(is_choice), m(TallonRight, 3)).answer(choose(Choice::Slide(0)));
    assert_pose(play.pose(ship), 510.0, 410.0, 180.0);
    assert_eq!(play.held(ship, Token::Stress), 1);
    for (stress, speed) in [(1, 3), (0, 2)] {
        assert!(
            !flying(alone("rookiepilot servomotorsfoils", stressed(stress)), m(TurnRight, speed)).0.reaches(is_choice)
        );
    }
}

#[test]
fn patternanalyzer_settles_the_stress_after_the_action_step() {
    let (mut play, [ship, _]) = flying(alone("bluesquadronnovice patternanalyzer", rebel()), koiogran(4));
    assert_eq!(play.until(action_of(ship)).held(ship, Token::Stress), 0);
    assert_eq!(play.act(Action::Focus).held(ship, Token::Stress), 1);

    let (mut play, _) = flying(alone("redsquadronveteran pushthelimit patternanalyzer", rebel()), straight(1));
    play.until(action_of(ship)).act(Action::Focus).act(AHEAD);
    assert_eq!(play.held(ship, Token::Stress), 0);

    let (mut play, _) = flying(alone("bluesquadronnovice patternanalyzer", stressed(1)), straight(1));
    assert_eq!(play.until(action_of(ship)).held(ship, Token::Stress), 0);
    assert!(!is_offered(alone("bluesquadronnovice patternanalyzer", rebel()), straight(4), UPGRADE));
}

#[test]
fn patternanalyzer_also_puts_off_the_stress_that_follows_the_check() {
    let (mut play, [ship, _]) =
        flying(alone("bluesquadronnovice patternanalyzer", rebel()).debris(400.0, 400.0), straight(4));
    assert_eq!(play.until(action_of(ship)).act(Action::Focus).held(ship, Token::Stress), 1);

    let (mut play, _) = flying(alone("redsquadronveteran lightningreflexes patternanalyzer", rebel()), straight(4));
    play.until(offer_of(upgrade_of(ship))).answer(Command::UseCard).until(action_of(ship));
    assert_pose(play.pose(ship), 400.0, 500.0, 180.0);
    assert_eq!(play.act(Action::Focus).held(ship, Token::Stress), 1);
}
