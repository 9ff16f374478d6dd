//! Cards that follow a manoeuvre, or a bump.

use rangeband_xwing::Bearing::*;

use super::*;

fn gains_by(scene: Scene<2>, manoeuvre: Manoeuvre) -> Vec<Token> {
    let (mut play, [ship, _]) = flying(scene, manoeuvre);
    gained(play.finish_round(), ship)
}

#[test]
fn kadsolus_gains_two_focus_tokens_by_a_red_manoeuvre() {
    assert_eq!(gains_by(alone("kadsolus", rebel()), koiogran(4)), [Token::Stress, Token::Focus, Token::Focus]);
    assert_eq!(gains_by(alone("kadsolus", rebel()), straight(4)), []);
}

#[test]
fn outlawtech_gives_a_focus_token_for_a_red_manoeuvre() {
    assert_eq!(gains_by(alone("spicerunner outlawtech", rebel()), straight(4)), [Token::Stress, Token::Focus]);
    assert_eq!(gains_by(alone("spicerunner outlawtech", rebel()), straight(3)), []);
}

#[test]
fn tiex7_gives_a_free_evade_after_a_fast_manoeuvre_that_meets_nothing() {
    let cards = "onyxsquadronpilot tiex7";
    assert_eq!(gains_by(alone(cards, rebel()), koiogran(4)), [Token::Evade]);
    assert_eq!(gains_by(alone(cards, rebel()), straight(2)), []);
    for scene in
        [blocked(cards, rebel(), 400.0, 470.0), alone(cards, rebel()).asteroid(400.0, 380.0), alone(cards, stressed(2))]
    {
        assert_eq!(gains_by(scene, straight(3)), []);
    }
}

fn locks_after(cards: &str, manoeuvre: Manoeuvre) -> bool {
    let (mut play, [ship, tie]) = flying(blocked(cards, rebel(), 550.0, 500.0).manual(), manoeuvre);
    play.reaches(offer_of(upgrade_of(ship))) && play.answer(Command::UseCard).ship(ship).locks.contains(tie)
}

#[test]
fn targetingastromech_locks_after_a_red_manoeuvre() {
    assert_eq!([koiogran(4), straight(4)].map(|it| locks_after("rookiepilot targetingastromech", it)), [true, false]);
}

#[test]
fn k4securitydroid_locks_after_a_green_manoeuvre() {
    assert_eq!([straight(1), straight(3)].map(|it| locks_after("spicerunner k4securitydroid", it)), [true, false]);
}

#[test]
fn systemsofficer_lets_a_friend_at_range_1_lock_after_a_green_manoeuvre() {
    let scene = |x| {
        Scene::new([
            ("omicrongrouppilot systemsofficer", rebel()),
            ("academypilot", at(x, 420.0, 0.0)),
            ("rookiepilot", at_range(3)),
        ])
    };
    let (mut play, [shuttle, tie, rookie]) = flying(scene(520.0).manual(), straight(1));
    assert!(play.until(offer_of(upgrade_of(shuttle))).answer(Command::Pick(tie)).ship(tie).locks.contains(rookie));
    assert!(!is_offered(scene(600.0), straight(1), UPGRADE) && !is_offered(scene(520.0), m(BankRight, 2), UPGRADE));
}

#[test]
fn braylenstramm_sheds_stress_on_a_hit_or_a_crit() {
    for (die, left) in [(HIT, 0), (CRIT, 0), (FOCUS, 1)] {
        let (mut play, [ship, _]) = flying(alone("braylenstramm", rebel()).manual(), koiogran(4));
        assert_eq!(play.until(is_card_choice).dice(&[die]).answer(Command::UseCard).held(ship, Token::Stress), left);
    }
    assert!(!is_offered(alone("braylenstramm", rebel()), straight(2), Card::Pilot));
}

#[test]
fn snapwexley_boosts_for_free_after_a_speed_of_2_to_4_unless_he_touches_a_ship() {
    let (mut play, [snap, _]) = flying(alone("snapwexley", rebel()), straight(2));
    assert_pose(play.until(offer_of(pilot_of(snap))).act(AHEAD).until(action_of(snap)).pose(snap), 400.0, 500.0, 0.0);
    assert!(!is_offered(alone("snapwexley", rebel()), straight(1), Card::Pilot));
    assert!(!is_offered(blocked("snapwexley", rebel(), 400.0, 430.0), straight(2), Card::Pilot));
}

#[test]
fn flightassistastromech_shifts_for_free_with_no_enemy_in_arc() {
    let cards = "rookiepilot flightassistastromech";
    let (mut play, [ship, _]) = flying(blocked(cards, rebel(), 400.0, 150.0), straight(1));
    assert_eq!(play.until(offer_of(upgrade_of(ship))).could(AHEAD).and(play.could(ROLL_RIGHT)), Ok(()));
    assert!(!is_offered(blocked(cards, rebel(), 400.0, 700.0), straight(1), UPGRADE));
    assert!(is_offered(blocked(cards, rebel(), 400.0, 740.0), straight(1), UPGRADE));
    assert!(!is_offered(alone(cards, rebel()).asteroid(400.0, 340.0), straight(1), UPGRADE));
}

#[test]
fn flightassistastromech_keeps_a_turret_to_the_arc() {
    for (y, can_fire) in [(420.0, true), (180.0, false)] {
        let (play, [ship, tie]) =
            blocked("goldsquadronpilot ioncannonturret flightassistastromech", rebel(), 400.0, y).start();
        assert_eq!(play.view().shot(ship, SECONDARY, tie).is_ok(), can_fire);
    }
}

#[test]
fn vizier_hands_a_token_to_a_friend_that_has_flown_a_clean_speed_1() {
    let scene = |y| {
        let vizier = ("vizier", Start { focus: 1, evade: 1, ..at(500.0, y, 0.0) });
        Scene::new([("imperialtrainee", rebel()), vizier, far_rookie()]).manual()
    };
    let (mut play, [friend, vizier, _]) = flying(scene(380.0), straight(1));
    play.until(offer_of(pilot_of(vizier))).answer(choose(Choice::Branch(1)));
    assert_eq!(
        [friend, vizier].map(|it| play.ship(it).tokens),
        [tokens(&[(Token::Evade, 1)]), tokens(&[(Token::Focus, 1)])]
    );
    for (y, speed) in [(380.0, 2), (600.0, 1)] {
        assert!(!flying(scene(y), straight(speed)).0.reaches(offer_of(pilot_of(vizier))));
    }
}

#[test]
fn dauntless_acts_after_a_bump_and_is_then_stressed_whatever_the_colour() {
    let scene = || blocked("patrolleader dauntless", rebel(), 400.0, 490.0);
    let (mut play, [ship, _]) = flying(scene(), straight(2));
    assert_eq!(gained(play.until(offer_of(upgrade_of(ship))).act(Action::Focus), ship), [Token::Focus, Token::Stress]);
    assert_eq!((play.flown(ship).1, play.held(ship, Token::Stress)), (Colour::Green, 1));
    assert!(!is_offered(scene(), straight(1), UPGRADE));
    assert!(!is_offered(scene().dials(|dial| dial.straight = "WR".into()), straight(2), UPGRADE));
}

#[test]
fn dauntless_can_use_daredevil() {
    let (mut play, [ship, _]) =
        flying(blocked("commanderkenkirk dauntless daredevil", rebel(), 400.0, 490.0), straight(2));
    play.until(offer_of(upgrade_of(ship))).act(Action::Card { card: Card::Upgrade(1), target: None });
    assert_eq!(play.answer(fly(TurnLeft, 1)).flown(ship).0, m(TurnLeft, 1));
}

#[test]
fn unkarplutt_suffers_a_damage_to_act_after_bumping_an_enemy() {
    let (mut play, [ship, _]) = flying(blocked("contractedscout unkarplutt", rebel(), 400.0, 490.0), straight(2));
    assert_eq!(play.until(offer_of(upgrade_of(ship))).answer(Command::UseCard).ship(ship).shields, 3);
    assert_eq!(gained(play.act(Action::Focus), ship), [Token::Focus]);
    let friend =
        Scene::new([("contractedscout unkarplutt", rebel()), ("cartelspacer", at(400.0, 490.0, 0.0)), far_tie()]);
    assert!(!is_offered(friend, straight(2), UPGRADE));
}

#[test]
fn hefftobber_acts_when_an_enemy_bumps_him_but_not_a_friend() {
    let (mut play, [_, heff]) =
        flying(Scene::new([("academypilot", rebel()), ("hefftobber", at(400.0, 450.0, 0.0))]), straight(2));
    assert_eq!(gained(play.until(offer_of(pilot_of(heff))).act(Action::Focus), heff)[0], Token::Focus);
    let friends = Scene::new([("rookiepilot", rebel()), ("hefftobber", at(400.0, 450.0, 0.0)), far_tie()]);
    assert!(!flying(friends, straight(2)).0.reaches(offer_of(pilot_of(heff))));
}

#[test]
fn ionprojector_ionises_an_enemy_that_bumps_on_a_hit_or_a_crit() {
    for (die, ions) in [(HIT, 1), (CRIT, 1), (FOCUS, 0)] {
        let (mut play, [tie, _]) =
            start([("academypilot", rebel()), ("chewbacca ionprojector", at(400.0, 450.0, 0.0))]);
        assert_eq!(play.dice(&[die]).plan(&[(tie, straight(2))]).held(tie, Token::Ion), ions);
    }
}

const KANAN: &str = "lothalrebel kananjarrus";

#[test]
fn kananjarrus_takes_a_stress_token_once_a_round_after_a_white_manoeuvre_within_range_2() {
    let scene = |x| {
        Scene::new([("rookiepilot", stressed(1)), (KANAN, Start { stress: 1, ..at(x, 460.0, 0.0) }), far_tie()])
            .manual()
    };
    let (mut play, [friend, ghost, _]) = flying(scene(650.0), straight(3));
    play.until(is_card_choice).answer(Command::UseCard).finish_round();
    assert_eq!([friend, ghost].map(|it| play.held(it, Token::Stress)), [0, 1]);
    let (mut play, _) = flying(scene(700.0), straight(3));
    play.until(is_card_choice).answer(Command::UseCard);
    assert_eq!([friend, ghost].map(|it| play.held(it, Token::Stress)), [1, 0]);
}

#[test]
fn x_q31_kanan_takes_the_stress_of_debris_and_of_the_falcon_but_not_of_dampeners_or_daredevil() {
    let (mut play, [ship, _]) = flying(alone(KANAN, rebel()).debris(400.0, 400.0).manual(), straight(4));
    assert_eq!(play.until(is_card_choice).answer(Command::UseCard).held(ship, Token::Stress), 0);

    let (mut play, _) =
        flying(alone("outerrimsmuggler kananjarrus millenniumfalcon-swx57", rebel()).manual(), m(BankLeft, 3));
    play.until(offer_of(card(ship, 1)))
        .answer(Command::UseCard)
        .until(offer_of(upgrade_of(ship)))
        .answer(Command::UseCard);
    assert_eq!(play.until(action_of(ship)).held(ship, Token::Stress), 0);

    let (mut play, _) =
        flying(alone("chewbacca kananjarrus inertialdampeners", rebel()).slot(Slot::Illicit).manual(), straight(1));
    assert!(!change_to(play.until(is_choice), STOP).reaches(is_card_choice));
    assert_eq!(play.held(ship, Token::Stress), 1);

    let (mut play, _) = flying(alone("chewbacca daredevil kananjarrus", rebel()).manual(), straight(1));
    assert!(!play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(TurnLeft, 1)).reaches(is_card_choice));
    assert_eq!(play.held(ship, Token::Stress), 1);
}
