//! The cards about stress and ion tokens, and about skill.

use super::*;

fn strained(start: Start) -> Start {
    with(Token::Stress, 1, start)
}

#[test]
fn epsilonleader_takes_a_stress_token_from_each_friend_at_range_one_and_from_himself() {
    let (mut play, [leader, near, far, _]) = game([
        ("epsilonleader", stressed(2)),
        ("academypilot", strained(wing(1))),
        ("academypilot", strained(wing(2))),
        ("rookiepilot", at_range(2)),
    ]);
    play.until(is_attack);
    assert_eq!([leader, near, far].map(|ship| play.held(ship, Token::Stress)), [1, 0, 1]);
}

#[test]
fn lieutenantkarsabi_may_take_stress_in_place_of_disabled_weapons_unless_she_has_some() {
    let (mut play, [ship, _]) = game([("lieutenantkarsabi", rebel()), ("rookiepilot", at_range(2))]);
    play.until(action_of(ship)).act(Action::Reload).answer(Command::UseCard);
    assert_eq!(play.ship(ship).tokens, tokens(&[(Token::Stress, 1)]));
    let ships = [("lieutenantkarsabi targetingscrambler", stressed(1)), ("rookiepilot", at_range(2))];
    let (mut play, [ship, enemy]) = scene(ships).slot(Slot::System).start();
    assert!(!play.answer(Command::Pick(enemy)).is_at(offer_of(pilot_of(ship))));
}

#[test]
fn leevantenza_may_take_stress_for_an_evade_token_after_a_boost() {
    let (mut play, [ship, _]) = game([("leevantenza engineupgrade", rebel()), ("academypilot", at_range(3))]);
    assert!(!play.until(action_of(ship)).clone().act(Action::Focus).is_at(is_card_choice));
    play.act(BOOST).answer(Command::UseCard);
    assert_eq!(play.ship(ship).tokens, tokens(&[(Token::Stress, 1), (Token::Evade, 1)]));
}

#[test]
fn pilot_niennunb_sheds_new_stress_with_an_enemy_in_his_arc_at_range_one() {
    for (start, wanted) in [(at_range(1), 0), (at_range(2), 1), (behind(1), 1)] {
        let (mut play, [nien, _]) = Scene::new([("niennunb", rebel()), ("academypilot", start)])
            .dials(|it| it.stop = Some(Colour::Red))
            .start();
        assert_eq!(play.finish_round().held(nien, Token::Stress), wanted);
    }
}

#[test]
fn pilot_cassianandor_takes_stress_off_another_friend_as_activation_starts() {
    let (mut play, [cassian, near, far, _]) = game([
        ("cassianandor", stressed(1)),
        ("rookiepilot", strained(wing(2))),
        ("rookiepilot", strained(wing(3))),
        far_tie(),
    ]);
    play.until(action_of(near));
    assert_eq!([cassian, near, far].map(|ship| play.held(ship, Token::Stress)), [1, 0, 1]);
}

#[test]
fn pilot_4lom_hands_a_stress_token_to_an_enemy_at_range_one_as_the_end_phase_starts() {
    for (band, wanted) in [(1, [1, 1]), (2, [2, 0])] {
        let (mut play, ships) = game([("4lom", stressed(2)), ("academypilot", at_range(band))]);
        play.finish_round();
        assert_eq!(ships.map(|ship| play.held(ship, Token::Stress)), wanted);
    }
}

#[test]
fn inspiringrecruit_lets_one_friend_a_round_shed_a_second_stress_token() {
    let (mut play, [_, one, other, _]) = game([
        ("rebeloperative inspiringrecruit", rebel()),
        ("rookiepilot", with(Token::Stress, 3, wing(1))),
        ("redsquadronpilot", with(Token::Stress, 3, wing(2))),
        far_tie(),
    ]);
    play.plan(&[(one, straight(1)), (other, straight(1))]).until(is_card_choice).answer(Command::UseCard);
    assert!(!play.reaches(is_card_choice));
    assert_eq!([one, other].map(|ship| play.held(ship, Token::Stress)), [1, 2]);
}

#[test]
fn kylekatarn_gives_a_focus_token_for_each_stress_token_that_his_ship_sheds() {
    let (mut play, [ship, ..]) =
        game([("rebeloperative kylekatarn", stressed(2)), ("rebeloperative inspiringrecruit", wing(1)), far_tie()]);
    assert_eq!(gained(play.fly(&[(ship, straight(1))]), ship, Token::Focus), 2);
}

#[test]
fn wingman_takes_stress_off_another_friend_which_does_not_count_as_shedding_it() {
    let (mut play, [wingman, friend, _]) = game([
        ("greensquadronpilot wingman", stressed(1)),
        ("rebeloperative kylekatarn", strained(wing(1))),
        far_tie(),
    ]);
    play.finish_round();
    assert_eq!(
        ([wingman, friend].map(|ship| play.held(ship, Token::Stress)), gained(&play, friend, Token::Focus)),
        ([1, 0], 0)
    );
}

#[test]
fn marajade_stresses_each_enemy_at_range_one_that_has_no_stress() {
    let (mut play, [_, near, strained, far]) = game([
        ("omicrongrouppilot marajade", rebel()),
        ("rookiepilot", at_range(1)),
        ("rookiepilot", strained(second_foe())),
        ("rookiepilot", at_range(2)),
    ]);
    play.finish_round();
    assert_eq!([near, strained, far].map(|ship| play.held(ship, Token::Stress)), [1, 1, 0]);
}

#[test]
fn kylorensshuttle_makes_the_opponent_stress_a_ship_in_range_if_one_there_is_unstressed() {
    let ships = |stress| {
        [
            ("starkillerbasepilot kylorensshuttle", rebel()),
            ("rookiepilot", with(Token::Stress, stress, at_range(1))),
            ("rookiepilot", strained(at_range(2))),
            ("rookiepilot", at_range(3)),
        ]
    };
    assert!(!game(ships(1)).0.reaches(is_card_choice));
    let (mut play, [_, calm, other, _]) = game(ships(0));
    assert_eq!((on_offer(play.until(is_card_choice)), play.due().unwrap().0), (vec![calm, other], Side::Second));
    refused!(play.ask(Command::Pass), Refusal::NotNow);
    play.answer(Command::Pick(other));
    assert_eq!([calm, other].map(|ship| play.held(ship, Token::Stress)), [0, 2]);
}

#[test]
fn coolhand_is_discarded_for_a_token_of_choice_on_gaining_stress() {
    let (mut play, [ship, _]) = game([("greensquadronpilot coolhand", rebel()), ("academypilot", behind(1))]);
    play.plan(&[(ship, koiogran(3))]).until(is_choice);
    assert!(!play.clone().answer(Command::Pass).ship(ship).upgrades[0].discarded);
    let ship = play.answer(branch(1)).ship(ship);
    assert_eq!((ship.upgrades[0].discarded, ship.tokens), (true, tokens(&[(Token::Stress, 1), (Token::Evade, 1)])));
}

#[test]
fn overclockedr4_buys_a_spent_focus_token_back_with_stress() {
    let (mut play, [ship, tie]) =
        game([("hiredgun overclockedr4", with(Token::Focus, 1, rebel())), ("academypilot", at_range(2))]);
    play.declare(ship, Weapon::Primary, tie, &[FOCUS]).spend(Source::Focus, &[]).answer(Command::UseCard);
    assert_eq!(play.ship(ship).tokens, tokens(&[(Token::Stress, 1), (Token::Focus, 1)]));
}

#[test]
fn iondischargers_shed_an_ion_token_and_the_enemy_may_take_one_to_discard_them() {
    let (mut play, [ship, enemy]) =
        game([("binayrepirate iondischargers", rebel()), ("graysquadronpilot ioncannonturret", at_range(1))]);
    play.declare(enemy, SECONDARY, ship, &[HIT]).answer(Command::Pick(enemy));
    assert_eq!((play.due().unwrap().0, play.held(ship, Token::Ion)), (Side::Second, 0));
    for (nth, ion) in [(0, 1), (1, 0)] {
        let mut play = play.clone();
        play.answer(branch(nth));
        assert_eq!((play.held(enemy, Token::Ion), play.ship(ship).upgrades[0].discarded), (ion, ion == 1));
    }
}

#[test]
fn epsilonace_has_skill_twelve_until_it_is_dealt_a_card() {
    let (mut play, [ace, enemy]) = game([("epsilonace", rebel()), ("rookiepilot", at_range(2))]);
    assert_eq!(play.attack(enemy, ace, &[HIT]).ship(ace).skill, 12);
    assert_eq!(play.attack(enemy, ace, &[HIT]).ship(ace).skill, 4);
}

fn turns(play: &Play) -> Vec<ShipId> {
    seen!(play, Event::TurnBegan { ship } => ship)
}

#[test]
fn torkilmux_makes_an_enemy_fire_last_in_this_round() {
    let (mut play, [torkil, vader]) = game([("torkilmux", rebel()), ("darthvader", at_range(2))]);
    assert_eq!(play.until(is_attack).ship(vader).skill, 0);
    assert_eq!((turns(play.finish_round()), play.ship(vader).skill), (vec![torkil, vader, torkil, vader], 9));
}

#[test]
fn decoy_swaps_skills_with_a_friend_for_the_combat_phase() {
    let (mut play, [wedge, rookie, _]) =
        game([("wedgeantilles decoy", rebel()), ("rookiepilot", wing(2)), ("academypilot", at_range(3))]);
    play.until(is_card_choice).answer(Command::Pick(rookie));
    assert_eq!([wedge, rookie].map(|ship| play.ship(ship).skill), [2, 9]);
    play.finish_round();
    assert_eq!([wedge, rookie].map(|ship| play.ship(ship).skill), [9, 2]);
}

#[test]
fn enhancedscopes_moves_its_ship_first_and_leaves_it_its_skill_in_combat() {
    let (mut play, [ten, tie]) = game([("tennumb enhancedscopes", rebel()), ("academypilot", at_range(2))]);
    assert_eq!(turns(play.finish_round()), [ten, tie, ten, tie]);
}
