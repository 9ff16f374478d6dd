//! Rulings on actions, free actions and stress.

use super::*;

#[test]
fn x_49_copies_of_a_card_share_one_action() {
    let burning = Start { faceup: vec!["consolefire".into(); 2], ..rebel() };
    let (mut play, [_, vader]) = start([far_rookie(), ("darthvader", burning)]);
    let [first, second] = [0, 1].map(|place| Action::Card { card: damage_card(&play, vader, place), target: None });
    refused!(play.until(action_of(vader)).act(second).could(first), Refusal::AlreadyDone { .. });
    assert_eq!(play.finish_round().until(action_of(vader)).could(first), Ok(()));
}

#[test]
fn x_l8_two_copies_of_a_card_each_work_once() {
    let (mut play, [ship, tie]) =
        start([("outerrimsmuggler mercenarycopilot mercenarycopilot", rebel()), ("academypilot", at_range(3))]);
    assert_eq!(play.attack(ship, tie, &[HIT, HIT]).result(), (0, 2));
    let (mut play, [ship, _]) =
        start([("outerrimsmuggler reconspecialist reconspecialist", rebel()), ("academypilot", at_range(3))]);
    assert_eq!(held(play.until(action_of(ship)).act(Action::Focus), ship, Token::Focus), 3);
}

#[test]
fn x_49_a_token_that_is_handed_over_is_no_action() {
    let (mut play, [_, friend, tie]) =
        start([("dutchvander", rebel()), ("wedgeantilles", beside(100.0)), ("academypilot", at_range(2))]);
    play.until(action_of(ShipId(0))).act(Action::Lock(tie)).answer(Command::Pick(friend));
    assert_eq!((locks(&play, friend), play.until(action_of(friend)).could(Action::Lock(tie))), (vec![tie], Ok(())));
}

#[test]
fn x_23_a_free_action_survives_an_asteroid() {
    let (mut play, [_, beast]) = Scene::new([far_rookie(), ("nightbeast", rebel())]).asteroid(400.0, 360.0).start();
    assert!(!play.plan(&[(beast, straight(2))]).reaches(action_of(beast)));
    assert_eq!(seen!(play, Event::Acted { action, free, .. } => (action, free)), [(Action::Focus, true)]);
}

#[test]
fn x_q29_push_the_limit_interrupts_expert_handling_which_then_finishes() {
    let scene = Scene::new([
        ("lukeskywalker experthandling pushthelimit", rebel()),
        ("stormsquadronpilot", with_lock(at_range(3))),
    ]);
    let (mut play, [luke, tie]) = scene.slot(Slot::Elite).start();
    play.until(action_of(luke)).act(upgrade_action(None)).act(ROLL).act(Action::Focus);
    let causes = seen!(play, Event::Tokens { token: Token::Stress, why: TokenCause::Card(card), .. } => card);
    assert_eq!((causes, locks(&play, tie)), (vec![nth_upgrade(luke, 1), upgrade_of(luke)], vec![]));
}

#[test]
fn push_the_limit_follows_squad_leaders_action_and_is_not_used_up_by_declining() {
    let (mut play, [green, luke, _]) = start([
        ("greensquadronpilot pushthelimit", rebel()),
        ("lukeskywalker squadleader", beside(100.0)),
        ("academypilot", at_range(3)),
    ]);
    play.until(action_of(green))
        .act(Action::Focus)
        .answer(Command::Pass)
        .until(action_of(luke))
        .act(upgrade_action(Some(green)));
    assert_eq!(held(play.act(Action::Evade).act(Action::Boost(Bearing::Straight)), green, Token::Stress), 1);
}

#[test]
fn soontir_gains_a_focus_for_the_stress_of_push_the_limit_besides_his_focus_action() {
    let (mut play, [_, fel]) = start([("rookiepilot", rebel()), ("soontirfel pushthelimit", at_range(2))]);
    let held = play.until(action_of(fel)).act(Action::Focus).act(Action::Evade).ship(fel).tokens;
    assert_eq!(held, tokens(&[(Token::Focus, 2), (Token::Evade, 1), (Token::Stress, 1)]));
}

#[test]
fn a_damaged_sensor_array_bars_a_granted_action_only_if_it_is_on_the_bar() {
    for (cards, may) in [("lukeskywalker experthandling", true), ("ibtisam experthandling", false)] {
        let (mut play, [ship, _]) = start([(cards, faceup("damagedsensorarray", rebel())), far_tie()]);
        assert_eq!(play.until(action_of(ship)).could(upgrade_action(None)).is_ok(), may, "{cards}");
    }
    let (mut play, [ship, tie]) = start([
        ("bluesquadronpilot firecontrolsystem", faceup("damagedsensorarray", rebel())),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(locks(play.attack(ship, tie, &[]), ship), [tie], "a lock may still be gained by other means");
}

#[test]
fn expert_handling_with_no_room_to_roll_leaves_the_action_free() {
    let (mut play, [luke, ..]) = start([
        ("lukeskywalker experthandling", rebel()),
        ("academypilot", beside(80.0)),
        ("academypilot", beside(-80.0)),
    ]);
    refused!(play.until(action_of(luke)).could(upgrade_action(None)), Refusal::Blocked { .. });
    assert_eq!(play.could(Action::Focus), Ok(()));
}

#[test]
fn an_action_before_the_dial_survives_a_bump_and_its_stress_spoils_a_red_manoeuvre() {
    let (mut play, [ship, _]) =
        start([("ibtisam advancedsensors pushthelimit", rebel()), ("academypilot", at(400.0, 420.0, 0.0))]);
    play.plan(&[(ship, koiogran(2))]).until(action_of(ship)).act(Action::Focus).act(Action::Lock(ShipId(1)));
    assert_eq!((play.flown(ship), play.flight(ship).bumped), ((straight(2), Colour::White), true));
    assert_eq!(seen!(play, Event::Acted { .. } => ()).len(), 2);
}

/// Yorr is at range 1 of a friend that faces an X-wing. His stop gives him one stress token.
fn with_yorr(friend: &str) -> (Play, [ShipId; 3]) {
    start([("redsquadronpilot", rebel()), (friend, at_range(2)), ("captainyorr", at(520.0, 490.0, 0.0))])
}

#[test]
fn an_ability_fails_if_yorr_takes_the_stress_that_pays_for_it() {
    let (mut play, [ship, tie, yorr]) = with_yorr("blacksquadronpilot elusiveness");
    play.declare(ship, Weapon::Primary, tie, &[CRIT]).spend(Source::Card(upgrade_of(tie)), &[0]);
    assert_eq!(play.suggestion(), Command::Pass);
    for (command, face, stress) in [(Command::UseCard, Face::Crit, [0, 2]), (Command::Pass, Face::Blank, [1, 1])] {
        let mut play = play.clone();
        assert!(!is_due(play.answer(command), dice_step(DiceStep::Disrupt)), "the card is used up either way");
        assert_eq!((play.attack_dice()[0], [tie, yorr].map(|ship| held(&play, ship, Token::Stress))), (face, stress));
    }
}

#[test]
fn a_triggered_ability_fails_too_if_yorr_takes_its_stress() {
    let scene = Scene::new([
        ("redsquadronpilot", rebel()),
        ("howlrunner", at_range(2)),
        ("captainyorr", at(520.0, 490.0, 0.0)),
    ]);
    let paid = "[When(window: Attacking, may: true, pay: [Stress], then: [AddAttackDice(1)])]";
    let (mut play, [ship, tie, _]) = scene.abilities("howlrunner", paid).start();
    play.declare(tie, Weapon::Primary, ship, &[]).answer(Command::UseCard);
    assert_eq!([Command::UseCard, Command::Pass].map(|it| play.clone().answer(it).dice_rolled().0), [2, 3]);
}

#[test]
fn soontir_gains_no_focus_for_a_stress_that_yorr_takes_and_push_the_limit_still_works() {
    let (mut play, [_, fel, yorr]) = with_yorr("soontirfel pushthelimit");
    play.until(action_of(fel)).act(Action::Evade).act(Action::Boost(Bearing::Straight)).answer(Command::UseCard);
    assert_eq!((play.ship(fel).tokens, held(&play, yorr, Token::Stress)), (tokens(&[(Token::Evade, 1)]), 2));
}

#[test]
fn injured_pilot_stops_a_borrowed_reroll_but_not_an_action_already_taken() {
    let (mut play, [ship, tie, _]) = start([
        ("rookiepilot", rebel()),
        ("academypilot", at_range(2)),
        ("howlrunner", faceup("injuredpilot", at(480.0, 490.0, 0.0))),
    ]);
    assert_eq!(play.attack(tie, ship, &[BLANK, BLANK, HIT]).result(), (0, 0));

    let (mut play, [ship, tie]) =
        start([("greensquadronpilot expose", unshielded(rebel())), ("howlrunner", at_range(2))]);
    play.until(action_of(ship)).act(upgrade_action(None)).attack(
        tie,
        ship,
        &unopposed(&[CRIT, BLANK], 2, &[draw("injuredpilot")]),
    );
    assert_eq!(play.attack(ship, tie, &[]).dice_rolled().0, 3);
}
