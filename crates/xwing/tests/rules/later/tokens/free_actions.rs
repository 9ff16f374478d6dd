//! The cards that grant, add and allow actions.

use super::*;

#[test]
fn youngster_lends_the_action_of_his_elite_card_to_tie_fighters_in_range() {
    let (mut play, [youngster, tie, fo, interceptor, far, _]) = game([
        ("youngster expose", rebel()),
        ("academypilot", wing(3)),
        ("zetasquadronpilot", wing(1)),
        ("sabersquadronpilot", wing(2)),
        ("blacksquadronpilot", far_tie().1),
        ("rookiepilot", at_range(3)),
    ]);
    let shared = Action::Card { card: Card::Shared(youngster), target: None };
    for (ship, can) in [(fo, true), (interceptor, false), (far, false)] {
        assert_eq!(play.clone().until(action_of(ship)).could(shared).is_ok(), can);
    }
    play.until(action_of(tie)).act(shared);
    assert_eq!([tie, youngster].map(|it| (play.ship(it).attack, play.ship(it).agility)), [(3, 2), (2, 3)]);
    assert_eq!(
        (
            play.finish_round().ship(tie).attack,
            play.view().lent_cards(tie).any(|it| it.card == Card::Shared(youngster))
        ),
        (2, false)
    );
}

#[test]
fn youngster_lends_nothing_of_a_card_that_has_no_action() {
    let (mut play, [youngster, tie, _]) =
        game([("youngster veteraninstincts", rebel()), ("academypilot", wing(1)), far_rookie()]);
    refused!(
        play.until(action_of(tie)).could(Action::Card { card: Card::Shared(youngster), target: None }),
        Refusal::NoSuchAction { .. }
    );
    assert_eq!(play.ship(tie).skill, 1);
}

#[test]
fn valenrudor_acts_after_defending() {
    let (mut play, [valen, enemy]) = game([("valenrudor", rebel()), ("wedgeantilles", at_range(2))]);
    assert!(play.attack(enemy, valen, &[]).is_at(offer_of(pilot_of(valen))));
    assert_eq!(play.act(Action::Focus).held(valen, Token::Focus), 1);
}

#[test]
fn valenrudor_acts_once_after_both_rolls_and_can_slip_out_of_a_second_attack() {
    let (mut play, [valen, enemy]) =
        game([("valenrudor", rebel()), ("graysquadronpilot twinlaserturret", at_range(2))]);
    play.declare(enemy, SECONDARY, valen, &[]);
    assert_eq!(seen!(play, Event::AttackResolved { .. } => ()).len(), 2);
    assert!(play.is_at(offer_of(pilot_of(valen))) && !play.answer(Command::Pass).is_at(offer_of(pilot_of(valen))));
    let (mut play, [valen, enemy]) =
        game([("valenrudor", rebel()), ("rebeloperative gunner", at(350.0, 390.0, 180.0))]);
    assert!(play.attack(enemy, valen, &[]).clone().answer(Command::Pass).is_at(attack_of(enemy)));
    assert!(!play.act(ROLL).is_at(attack_of(enemy)));
}

#[test]
fn majorstridan_reaches_friends_at_range_three_with_actions_and_upgrades() {
    let (mut play, [stridan, third, far, _]) = game([
        ("majorstridan fleetofficer", rebel()),
        ("blacksquadronpilot", wing(3)),
        far_tie(),
        ("rookiepilot", at_range(2)),
    ]);
    assert!(play.until(action_of(stridan)).could(Action::Coordinate(third)).is_ok());
    refused!(play.could(Action::Coordinate(far)), Refusal::TargetOutOfRange { .. });
    play.act(upgrade_action(None));
    assert_eq!([third, far].map(|ship| play.held(ship, Token::Focus)), [1, 0]);
}

#[test]
fn edriotwotubes_acts_before_he_moves_if_he_has_a_focus_token() {
    for focus in [0, 1] {
        let (mut play, [edrio, _]) =
            game([("edriotwotubes", with(Token::Focus, focus, rebel())), ("academypilot", at_range(2))]);
        play.until(action_of(edrio));
        assert_eq!((play.is_at(offer_of(pilot_of(edrio))), play.ship(edrio).revealed), (focus == 1, focus == 0));
        assert!(!play.answer(Command::Pass).reaches(offer_of(pilot_of(edrio))));
    }
}

#[test]
fn jakefarrell_shifts_once_for_his_focus_action_and_again_for_a_token_that_he_is_given() {
    let (mut play, [jake, kyle, _]) =
        game([("jakefarrell", rebel()), ("kylekatarn", with(Token::Focus, 1, wing(1))), ("academypilot", at_range(3))]);
    refused!(play.until(action_of(jake)).act(Action::Focus).could(Action::Evade), Refusal::NotGranted { .. });
    assert!(play.act(BOOST).is_at(offer_of(pilot_of(kyle))));
    play.answer(Command::Pick(jake)).act(ROLL);
    assert_pose(play.pose(jake), 480.0, 380.0, 0.0);
}

#[test]
fn ahsokatano_spends_a_focus_token_for_the_free_action_of_a_friend_that_can_act() {
    let (mut play, [ahsoka, friend, ..]) = game([
        ("ahsokatano", with(Token::Focus, 1, rebel())),
        ("rookiepilot", wing(1)),
        ("rookiepilot", with(Token::Stress, 1, behind(1))),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(on_offer(play.until(is_card_choice)), [ahsoka, friend]);
    play.answer(Command::Pick(friend)).act(Action::Focus);
    assert_eq!([ahsoka, friend].map(|ship| play.held(ship, Token::Focus)), [0, 1]);
}

#[test]
fn airencracken_gives_another_friend_at_range_one_an_action_after_he_attacks() {
    let (mut play, [cracken, near, _, tie, far]) = game([
        ("airencracken", rebel()),
        ("rookiepilot", wing(1)),
        ("rookiepilot", wing(2)),
        ("academypilot", at_range(2)),
        far_tie(),
    ]);
    assert_eq!(on_offer(play.attack(cracken, tie, &[])), [near]);
    refused!(play.answer(Command::Pick(near)).could(Action::Lock(far)), Refusal::LockOutOfRange { .. });
    assert_eq!(locks(play.act(Action::Lock(tie)), near), [tie]);
}

#[test]
fn thanekyrell_acts_after_an_enemy_in_his_arc_attacks_another_friend() {
    for (start, at_friend, acts) in
        [(at_range(2), true, true), (at_range(2), false, false), (at(150.0, 300.0, 90.0), true, false)]
    {
        let (mut play, [thane, friend, enemy]) =
            game([("thanekyrell", rebel()), ("rookiepilot", wing(1)), ("darthvader", start)]);
        assert_eq!(
            play.attack(enemy, if at_friend { friend } else { thane }, &[]).is_at(offer_of(pilot_of(thane))),
            acts
        );
    }
}

#[test]
fn ap5_takes_two_stress_tokens_so_that_a_stressed_friend_can_be_coordinated() {
    let (mut play, [ap5, friend, _]) =
        game([("ap5", rebel()), ("rookiepilot", with(Token::Stress, 1, wing(1))), ("academypilot", at_range(2))]);
    play.until(action_of(ap5)).act(Action::Coordinate(friend)).answer(Command::UseCard).act(Action::Focus);
    assert_eq!(
        [ap5, friend].map(|ship| play.ship(ship).tokens),
        [tokens(&[(Token::Stress, 2)]), tokens(&[(Token::Focus, 1)])]
    );
}

#[test]
fn chopper_lets_a_stressed_ship_act_for_one_damage() {
    for (stress, shields) in [(0, 1), (1, 0)] {
        let (mut play, [ship, _]) = game([("rebeloperative chopper", stressed(stress)), ("academypilot", at_range(2))]);
        assert_eq!(play.until(action_of(ship)).act(Action::Focus).ship(ship).shields, shields);
    }
}

#[test]
fn chopper_does_no_damage_for_stress_that_the_action_itself_brings() {
    let (mut play, [ship, _]) = game([("kylekatarn experthandling chopper", rebel()), ("academypilot", at_range(2))]);
    let ship = play.until(action_of(ship)).act(upgrade_action(None)).act(ROLL).ship(ship);
    assert_eq!((ship.tokens[Token::Stress], ship.shields), (1, 1));
}

#[test]
fn leebo_gives_a_boost_and_then_an_ion_token() {
    let (mut play, [ship, _]) = game([("rebeloperative leebo", rebel()), ("academypilot", at_range(3))]);
    play.until(action_of(ship)).act(upgrade_action(None)).act(BOOST);
    assert_eq!((play.pose(ship).y, play.held(ship, Token::Ion)), (380.0, 1));
}

#[test]
fn tacticalofficer_adds_the_coordinate_action() {
    let (mut play, [ship, friend, _]) =
        game([("omicrongrouppilot tacticalofficer", rebel()), ("academypilot", wing(2)), far_rookie()]);
    assert!(play.until(action_of(ship)).act(Action::Coordinate(friend)).is_at(action_of(friend)));
}

#[test]
fn vectoredthrusters_adds_the_barrel_roll() {
    let (mut play, [ship, _]) = game([("rookiepilot vectoredthrusters", rebel()), far_tie()]);
    assert_pose(play.until(action_of(ship)).act(ROLL).pose(ship), 480.0, 300.0, 0.0);
}

#[test]
fn ysanneisard_evades_for_a_damaged_ship_with_no_shields() {
    for (shields_lost, facedown, wanted) in [(5, 1, 1), (4, 1, 0), (5, 0, 0)] {
        let (mut play, [ship, _]) = game([
            ("omicrongrouppilot ysanneisard", Start { shields_lost, facedown, ..rebel() }),
            ("rookiepilot", at_range(2)),
        ]);
        assert_eq!(play.until(is_attack).held(ship, Token::Evade), wanted);
    }
}

#[test]
fn ysanneisard_is_stopped_by_a_damaged_sensor_array_only_if_evade_is_on_the_bar() {
    for (pilot, shields_lost, wanted) in [("bountyhunter", 4, 0), ("omicrongrouppilot", 5, 1)] {
        let start = faceup("damagedsensorarray", Start { shields_lost, ..rebel() });
        let (mut play, [ship, _]) = game([(&format!("{pilot} ysanneisard"), start), ("rookiepilot", at_range(2))]);
        assert_eq!(play.until(is_attack).held(ship, Token::Evade), wanted);
    }
}

#[test]
fn experimentalinterface_and_push_the_limit_give_two_actions_and_then_two_stress_tokens_x_q29() {
    let (mut play, [ship, tie]) =
        game([("lukeskywalker r2f2 pushthelimit experimentalinterface", rebel()), ("academypilot", at_range(2))]);
    play.until(action_of(ship)).act(Action::Focus).first(card(ship, 2));
    refused!(play.could(Action::Lock(tie)), Refusal::NotGranted { .. });
    play.act(upgrade_action(None)).act(Action::Lock(tie));
    assert_eq!((play.ship(ship).agility, locks(&play, ship), play.held(ship, Token::Stress)), (3, vec![tie], 2));
}

#[test]
fn tiev1_evades_after_a_pushed_lock_and_before_its_stress_x_q29() {
    let (mut play, [ship, enemy]) =
        game([("baronoftheempire pushthelimit tiev1", rebel()), ("rookiepilot", at_range(3))]);
    play.until(action_of(ship)).act(BOOST).act(Action::Lock(enemy));
    assert_eq!(seen!(play, Event::Tokens { token, .. } => token), [Token::Evade, Token::Stress]);
}

#[test]
fn r4e1_lets_a_stressed_ship_drop_a_mine_and_may_then_be_discarded_to_shed_stress() {
    let ships = [("hiredgun proximitymines r4e1", stressed(1)), ("academypilot", at_range(2))];
    let (mut play, [ship, _]) = scene(ships).slot(Slot::Bomb).start();
    refused!(play.until(action_of(ship)).could(Action::Focus), Refusal::Stressed { .. });
    play.act(upgrade_action(None)).answer(Command::UseCard);
    assert_eq!(
        (play.view().bombs.len(), play.held(ship, Token::Stress), play.ship(ship).upgrades[1].discarded),
        (1, 0, true)
    );
}

#[test]
fn primedthrusters_allow_a_boost_or_a_roll_under_fewer_than_three_stress_tokens() {
    let ships = |stress| game([("bluesquadronnovice primedthrusters", stressed(stress)), far_tie()]);
    let (mut play, [ship, _]) = ships(2);
    assert!(play.until(action_of(ship)).could(BOOST).is_ok());
    refused!(play.could(Action::Focus), Refusal::Stressed { .. });
    assert!(!ships(3).0.reaches(action_of(ship)));
}

#[test]
fn threattracker_spends_its_lock_to_shift_as_that_enemy_starts_its_turn_to_fire() {
    assert!(
        !game([("bluesquadronnovice threattracker", locked()), ("darthvader", at_range(3))])
            .0
            .reaches(offer_of(upgrade_of(ShipId(0))))
    );
    let (mut play, [ship, vader]) = game([("bluesquadronnovice threattracker", locked()), ("darthvader", at_range(2))]);
    assert_eq!((play.until(offer_of(upgrade_of(ship))).view().phase, play.view().active), (Phase::Combat, Some(vader)));
    refused!(play.could(ROLL), Refusal::NoSuchAction { .. });
    assert_eq!(locks(play.clone().answer(Command::Pass), ship), [vader]);
    assert_eq!((locks(play.act(BOOST), ship), play.pose(ship).y), (vec![], 380.0));
}

#[test]
fn airencracken_keeps_an_equal_friend_with_no_shot_from_being_sent_first() {
    let (mut play, [cracken, luke, _]) =
        game([("airencracken", rebel()), ("lukeskywalker", at(310.0, 300.0, 180.0)), ("academypilot", at_range(2))]);
    play.until(action_of(luke)).answer(Command::Pass);
    assert!(
        play.is_at(|it| matches!(it, Decision::Order { ships, .. } if ships.contains(cracken) && ships.contains(luke)))
    );
    assert_eq!(play.view().phase, Phase::Combat);
}
