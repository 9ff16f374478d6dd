//! The move of a tractor beam token, and the cards that give one (X-L28).

use super::*;

const GUNNER: &str = "bluesquadronpilot tractorbeam";

fn push_of(ship: ShipId) -> impl Fn(&Decision) -> bool {
    offer_of(CardRef { ship, card: Card::Token(Token::Tractor) })
}

/// The first ship has hit the last with its first upgrade.
fn hit<const N: usize>(scene: Scene<N>) -> (Play, [ShipId; N]) {
    let (mut play, ships) = scene.start();
    play.declare(ships[0], SECONDARY, ships[N - 1], &[HIT, HIT, CRIT]).keep_dice();
    (play, ships)
}

fn duel() -> Scene<2> {
    Scene::new([(GUNNER, rebel()), ("academypilot", at_range(2))])
}

#[test]
fn tractorbeam_does_no_damage_but_lets_the_attacker_move_a_small_ship() {
    let (mut play, [_, tie]) = hit(duel());
    assert!(play.is_at(push_of(tie)) && play.due().unwrap().0 == Side::First);
    assert_eq!((play.ship(tie).hull, play.ship(tie).agility, play.held(tie, Token::Tractor)), (3, 2, 1));
    refused!(play.could(Action::Boost(Bearing::BankLeft)), Refusal::NotAnOption);
    refused!(play.could(Action::Focus), Refusal::NotAnOption);
    assert_pose(play.clone().act(AHEAD).pose(tie), 400.0, 410.0, 180.0);
    assert_pose(play.clone().answer(Command::Pass).pose(tie), 400.0, 490.0, 180.0);
    assert_pose(play.act(Action::BarrelRoll { flank: Flank::Right, offset: 20.0 }).pose(tie), 320.0, 470.0, 180.0);
    assert_eq!(seen!(play, Event::Acted { ship, .. } => ship), []);

    let (mut play, [ship, tie]) = duel().start();
    assert!(!play.declare(ship, SECONDARY, tie, &[]).reaches(push_of(tie)));
}

#[test]
fn x_l28_only_the_first_token_of_a_round_moves_a_ship_and_never_a_large_one() {
    let (mut play, [_, second, tie]) = {
        let (mut play, ships) = start([
            ("daggersquadronpilot tractorbeam", rebel()),
            (GUNNER, at(470.0, 300.0, 0.0)),
            ("academypilot", at_range(2)),
        ]);
        play.declare(ships[0], SECONDARY, ships[2], &[HIT]).keep_dice().answer(Command::Pass);
        (play, ships)
    };
    assert!(!play.declare(second, SECONDARY, tie, &[HIT]).reaches(push_of(tie)));
    assert_eq!(seen!(play, Event::Tokens { token: Token::Tractor, now, .. } => now), [1, 2, 0]);
    assert!(play.declare(second, SECONDARY, tie, &[HIT]).reaches(push_of(tie)));
    let (play, [_, shuttle]) = hit(Scene::new([(GUNNER, rebel()), ("omicrongrouppilot", at_range(2))]));
    assert_eq!(seen!(play, Event::Tokens { ship, token: Token::Tractor, change: 1, .. } => ship), [shuttle]);
    assert_eq!(seen!(play, Event::PushOffered { ship, .. } => ship), []);
}

#[test]
fn x_l28_a_ship_can_be_pushed_onto_an_asteroid_but_not_onto_a_ship_or_off_the_table() {
    let (mut play, [_, tie]) = hit(duel().asteroid(320.0, 490.0));
    assert!(matches!(play.suggestion(), Command::Act(way) if way.flank() == Some(Flank::Right)));
    assert_eq!(play.dice(&[HIT]).act(ROLL_RIGHT).ship(tie).hull, 2);
    assert!(!play.reaches(attack_of(tie)));

    let (play, _) = hit(Scene::new([(GUNNER, at(50.0, 300.0, 0.0)), ("academypilot", at(50.0, 400.0, 180.0))]));
    refused!(play.could(AHEAD), Refusal::Blocked { .. });
    refused!(play.could(ROLL_RIGHT), Refusal::WouldLeaveTable);
}

#[test]
fn x_l28_a_push_uses_the_straight_1_whatever_the_ships_cards_say() {
    let (play, [_, viper]) = hit(Scene::new([(GUNNER, rebel()), ("blacksunenforcer starvipermkii", at_range(2))]));
    assert_pose(play.clone().act(ROLL_RIGHT).pose(viper), 320.0, 490.0, 180.0);
}

#[test]
fn x_q34_tactician_and_ruthlessness_measure_from_where_the_ship_is_pushed() {
    let scene = Scene::new([("bountyhunter tractorbeam tactician", rebel()), ("rookiepilot", at_range(3))]);
    let (mut play, [_, rookie]) = hit(scene);
    assert_eq!(play.clone().answer(Command::Pass).held(rookie, Token::Stress), 0);
    assert_eq!(play.act(AHEAD).held(rookie, Token::Stress), 1);

    let ships = [
        ("rexlerbrath tractorbeam ruthlessness", rebel()),
        ("rookiepilot", at(200.0, 490.0, 0.0)),
        ("rookiepilot", at_range(2)),
    ];
    let (mut play, [_, bystander, _]) = hit(Scene::new(ships));
    assert_eq!(play.clone().answer(Command::Pass).ship(bystander).shields, 2);
    assert_eq!(play.act(ROLL_RIGHT).ship(bystander).shields, 1);
}

#[test]
fn spacetugtractorarray_lets_its_owner_move_a_friend_or_an_enemy_in_arc_at_range_1() {
    let ships = [
        ("jakkugunrunner spacetugtractorarray", rebel()),
        ("cartelspacer", at(350.0, 400.0, 0.0)),
        ("obsidiansquadronpilot", at(450.0, 400.0, 0.0)),
        ("obsidiansquadronpilot", at_range(2)),
        ("obsidiansquadronpilot", behind(1)),
    ];
    let (mut play, [tug, friend, enemy, far, astern]) = start(ships);
    play.until(action_of(tug));
    for ship in [far, astern] {
        refused!(play.could(upgrade_action(Some(ship))), Refusal::NoShipToPick { .. });
    }
    for ship in [friend, enemy] {
        let mut play = play.clone();
        assert!(play.act(upgrade_action(Some(ship))).is_at(push_of(ship)) && play.due().unwrap().0 == Side::First);
        assert_eq!(play.held(ship, Token::Tractor), 1);
    }
}

#[test]
fn pilot_unkarplutt_gives_a_token_to_each_ship_that_he_touches_and_a_friends_move_is_the_enemys() {
    for (other, mover) in [("academypilot", Side::First), ("cartelspacer", Side::Second)] {
        let ships = [("unkarplutt", rebel()), (other, at(400.0, 430.0, 0.0)), far_tie()];
        let (mut play, [_, touched, far]) = flying(Scene::new(ships), straight(2));
        assert_eq!(play.until(push_of(touched)).due().unwrap().0, mover);
        assert_eq!([touched, far].map(|it| play.held(it, Token::Tractor)), [1, 0]);
    }
}

fn lancer(cards: &str, mobile_arc: Quadrant, enemy: Start) -> Scene<2> {
    Scene::new([(cards, Start { mobile_arc, ..rebel() }), ("academypilot", enemy)]).manual()
}

#[test]
fn pilot_ketsuonyo_holds_a_ship_at_range_1_in_both_her_arcs() {
    let (mut play, [ketsu, tie]) = lancer("ketsuonyo", Quadrant::Front, at_range(1)).start();
    assert!(play.until(offer_of(pilot_of(ketsu))).answer(Command::Pick(tie)).is_at(push_of(tie)));
    for (arc, enemy) in [(Quadrant::Right, at_range(1)), (Quadrant::Right, abeam(1)), (Quadrant::Front, at_range(2))] {
        assert!(!is_offered(lancer("ketsuonyo", arc, enemy), STOP, Card::Pilot));
    }
}

#[test]
fn shadowcaster_holds_a_ship_that_it_hits_in_its_mobile_arc_within_range_2() {
    let holds = |arc, enemy, die| {
        let (mut play, [ship, tie]) = lancer("shadowporthunter shadowcaster", arc, enemy).start();
        play.attack(ship, tie, &[die]).reaches(offer_of(upgrade_of(ship)))
            && play.answer(Command::UseCard).is_at(push_of(tie))
    };
    assert!(holds(Quadrant::Right, abeam(2), HIT));
    assert!(!holds(Quadrant::Right, abeam(2), BLANK) && !holds(Quadrant::Right, abeam(3), HIT));
    assert!(!holds(Quadrant::Right, at_range(2), HIT));
}

#[test]
fn ketsuonyo_keeps_the_tokens_on_an_enemy_in_arc_within_range_2_for_one_end_phase() {
    let scene = |enemy| lancer("shadowporthunter ketsuonyo", Quadrant::Front, Start { tractor: 2, ..enemy });
    let (mut play, [ship, tie]) = scene(at_range(2)).start();
    assert_eq!(play.until(offer_of(upgrade_of(ship))).answer(Command::Pick(tie)).held(tie, Token::Tractor), 2);
    assert_eq!((play.view().round, play.fly(&[]).held(tie, Token::Tractor)), (2, 0));
    assert!(!is_offered(scene(at_range(3)), STOP, UPGRADE) && !is_offered(scene(behind(2)), STOP, UPGRADE));
}
