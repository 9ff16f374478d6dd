//! The cards that give, take, keep and forbid focus and evade tokens.

use super::*;

#[test]
fn chaser_gains_a_focus_token_when_a_friend_at_range_one_spends_one() {
    for (band, wanted) in [(1, 1), (2, 0)] {
        let (mut play, [friend, chaser, enemy]) = game([
            ("blacksquadronpilot", with(Token::Focus, 1, rebel())),
            ("chaser", wing(band)),
            ("rookiepilot", at_range(2)),
        ]);
        play.declare(friend, Weapon::Primary, enemy, &[FOCUS]).spend(Source::Focus, &[]);
        assert_eq!(gained(&play, chaser, Token::Focus), wanted);
    }
}

#[test]
fn carnorjax_bars_focus_and_evade_at_range_one_as_actions_on_dice_and_as_prices() {
    let holding = |start| Start { focus: 1, evade: 1, ..start };
    let (mut play, [near, far, carnor]) = game([
        ("rebeloperative blasterturret", holding(rebel())),
        ("prototypepilot", wing(3)),
        ("carnorjax", at_range(1)),
    ]);
    assert!(play.until(action_of(far)).could(Action::Evade).is_ok());
    refused!(play.until(action_of(near)).could(Action::Focus), Refusal::Forbidden { card } if card == pilot_of(carnor));
    assert!(play.could(Action::Lock(carnor)).is_ok());
    refused!(play.view().shot(near, SECONDARY, carnor), Refusal::WeaponNeeds { .. });
    play.declare(carnor, Weapon::Primary, near, &[HIT, BLANK, BLANK, BLANK, FOCUS, FOCUS]);
    assert_eq!((play.result(), play.ship(near).tokens), ((1, 0), tokens(&[(Token::Focus, 1), (Token::Evade, 1)])));
}

#[test]
fn wesjanson_takes_one_token_or_lock_once_the_attack_is_over() {
    let (mut play, [wes, tie]) =
        game([("wesjanson", rebel()), ("academypilot", Start { focus: 1, evade: 2, ..locking(0, at_range(2)) })]);
    play.declare(wes, Weapon::Primary, tie, &[HIT]).spend(Source::Evade, &[]).keep_dice();
    for (nth, focus, evade, lock) in [(0, 0, 1, 1), (1, 1, 0, 1), (2, 1, 1, 0)] {
        let tie = play.clone().answer(branch(nth)).ship(tie);
        assert_eq!((tie.tokens[Token::Focus], tie.tokens[Token::Evade], tie.locks.len()), (focus, evade, lock));
    }
}

#[test]
fn benthictwotubes_may_hand_on_a_focus_token_after_his_focus_action() {
    let (mut play, [benthic, near, ..]) =
        game([("benthictwotubes", rebel()), ("rookiepilot", wing(2)), far_rookie(), ("academypilot", at_range(3))]);
    assert_eq!(on_offer(play.until(action_of(benthic)).act(Action::Focus)), [near]);
    play.answer(Command::Pick(near));
    assert_eq!([benthic, near].map(|ship| play.held(ship, Token::Focus)), [0, 1]);
}

#[test]
fn palobgodalhi_steals_the_token_of_his_choice_and_a_sole_one_without_a_question() {
    let (mut play, [palob, tie]) =
        game([("palobgodalhi", rebel()), ("academypilot", Start { focus: 1, evade: 1, ..at_range(2) })]);
    play.until(is_choice).answer(branch(1));
    assert_eq!(
        [palob, tie].map(|ship| play.ship(ship).tokens),
        [tokens(&[(Token::Evade, 1)]), tokens(&[(Token::Focus, 1)])]
    );
    for (band, wanted) in [(2, 1), (3, 0)] {
        let (mut play, [palob, _]) =
            game([("palobgodalhi", rebel()), ("academypilot", with(Token::Focus, 1, at_range(band)))]);
        assert_eq!(play.until(is_attack).held(palob, Token::Focus), wanted);
    }
}

#[test]
fn kaatoleeachos_may_take_a_token_from_a_friend() {
    let (mut play, [kaato, friend, _]) = game([
        ("kaatoleeachos", rebel()),
        ("binayrepirate", with(Token::Evade, 1, wing(2))),
        ("academypilot", with(Token::Focus, 1, at_range(2))),
    ]);
    assert_eq!(on_offer(play.until(is_card_choice)), [friend]);
    play.answer(Command::Pick(friend));
    assert_eq!([kaato, friend].map(|ship| play.held(ship, Token::Evade)), [1, 0]);
}

#[test]
fn guri_gains_a_focus_token_beside_an_enemy() {
    for (band, wanted) in [(1, 1), (2, 0)] {
        let (mut play, [guri, _]) = game([("guri", rebel()), ("academypilot", at_range(band))]);
        assert_eq!(play.until(is_attack).held(guri, Token::Focus), wanted);
    }
}

#[test]
fn laetinashera_gains_an_evade_token_after_a_miss() {
    for (die, wanted) in [(BLANK, 1), (HIT, 0)] {
        let (mut play, [laetin, tie]) = game([("laetinashera", rebel()), ("academypilot", at_range(2))]);
        assert_eq!(gained(play.attack(tie, laetin, &[die]), laetin, Token::Evade), wanted);
    }
}

#[test]
fn genesisred_matches_the_tokens_of_the_ship_that_he_locks() {
    let (mut play, [red, tie]) = game([
        ("genesisred", Start { focus: 1, evade: 2, ..rebel() }),
        ("academypilot", Start { focus: 3, evade: 1, ..at_range(2) }),
    ]);
    play.until(action_of(red)).act(Action::Lock(tie));
    assert_eq!(play.ship(red).tokens, tokens(&[(Token::Focus, 3), (Token::Evade, 2)]));
}

#[test]
fn manaroo_hands_her_tokens_and_both_ends_of_locks_to_a_friend_at_range_one() {
    let (mut play, [manaroo, near, _, tie]) = game([
        ("manaroo", Start { focus: 2, evade: 1, stress: 1, ..locked() }),
        ("binayrepirate", wing(1)),
        ("binayrepirate", wing(2)),
        ("academypilot", locking(0, at_range(2))),
    ]);
    assert_eq!(on_offer(play.until(is_card_choice)), [near]);
    play.answer(Command::Pick(near));
    assert_eq!(
        [manaroo, near].map(|it| play.ship(it).tokens),
        [tokens(&[(Token::Stress, 1)]), tokens(&[(Token::Focus, 2), (Token::Evade, 1)])]
    );
    assert_eq!([manaroo, near, tie].map(|ship| locks(&play, ship)), [vec![], vec![tie], vec![near]]);
}

#[test]
fn oldteroch_strips_an_enemy_at_range_one_that_has_him_in_its_arc() {
    for (start, left) in [(at_range(1), 0), (at(400.0, 390.0, 0.0), 2), (at_range(2), 2)] {
        let (mut play, [_, tie]) =
            game([("oldteroch", rebel()), ("academypilot", Start { focus: 2, evade: 2, ..start })]);
        assert_eq!(play.until(is_attack).ship(tie).tokens, tokens(&[(Token::Focus, left), (Token::Evade, left)]));
    }
}

#[test]
fn janors_turns_one_focus_token_a_round_into_an_evade_token_even_on_her_own_ship() {
    let (mut play, [ship, friend, _]) = game([
        ("outerrimsmuggler janors reconspecialist", rebel()),
        ("rookiepilot", wing(2)),
        ("academypilot", at_range(3)),
    ]);
    play.until(action_of(ship)).act(Action::Focus).answer(Command::UseCard);
    assert_eq!(play.ship(ship).tokens, tokens(&[(Token::Focus, 1), (Token::Evade, 1)]));
    assert_eq!(play.until(action_of(friend)).act(Action::Focus).held(friend, Token::Focus), 1);
    play.finish_round().until(action_of(friend)).act(Action::Focus).answer(Command::UseCard);
    assert_eq!(play.ship(friend).tokens, tokens(&[(Token::Evade, 1)]));
}

#[test]
fn jynerso_gives_a_focus_token_for_each_enemy_in_her_arc_up_to_three() {
    for (last, wanted) in [([at_range(3), second_foe()], 3), ([behind(1), behind(2)], 2)] {
        let [third, fourth] = last.map(|start| ("academypilot", start));
        let (mut play, [ship, friend, ..]) = game([
            ("rebeloperative jynerso", rebel()),
            ("rookiepilot", wing(2)),
            ("academypilot", at_range(1)),
            ("academypilot", at_range(2)),
            third,
            fourth,
        ]);
        assert_eq!(play.until(action_of(ship)).act(upgrade_action(Some(friend))).held(friend, Token::Focus), wanted);
    }
}

#[test]
fn fleetofficer_gives_two_ships_a_focus_token_and_takes_a_stress_token() {
    let (mut play, [ship, one, other, ..]) = game([
        ("omicrongrouppilot fleetofficer", rebel()),
        ("academypilot", wing(1)),
        ("academypilot", wing(2)),
        ("academypilot", wing(3)),
        ("rookiepilot", at_range(2)),
    ]);
    assert_eq!(on_offer(play.until(action_of(ship)).act(upgrade_action(None))), [ship, one, other]);
    play.answer(Command::Pick(one)).answer(Command::Pick(other));
    assert_eq!([ship, one, other].map(|it| play.held(it, Token::Focus)), [0, 1, 1]);
    assert_eq!(play.held(ship, Token::Stress), 1);
}

#[test]
fn generalhux_gives_three_ships_a_focus_token_and_one_of_them_his_condition() {
    let (mut play, [ship, one, other, _]) = game([
        ("omicrongrouppilot generalhux", rebel()),
        ("academypilot", wing(1)),
        ("academypilot", wing(2)),
        ("rookiepilot", at_range(2)),
    ]);
    play.until(action_of(ship)).act(upgrade_action(Some(one)));
    assert_eq!(
        [ship, one, other].map(|it| (play.held(it, Token::Focus), play.ship(it).conditions.len())),
        [(1, 0), (1, 1), (1, 0)]
    );
    assert_eq!(play.held(ship, Token::Stress), 1);
}

#[test]
fn landocalrissian_gives_a_token_for_each_focus_and_evade_of_two_dice() {
    for (dice, focus, evade) in [([FOCUS, EVADE], 1, 1), ([EVADE, EVADE], 0, 2), ([FOCUS, BLANK], 1, 0)] {
        let (mut play, [ship, _]) = game([("rebeloperative landocalrissian", rebel()), ("academypilot", at_range(2))]);
        play.until(action_of(ship)).dice(&dice).act(upgrade_action(None));
        assert_eq!(play.ship(ship).tokens, tokens(&[(Token::Focus, focus), (Token::Evade, evade)]));
    }
}

#[test]
fn operationsspecialist_gives_a_focus_token_near_a_friend_that_has_missed() {
    let ships = [
        ("rookiepilot", rebel()),
        ("rebeloperative operationsspecialist", wing(2)),
        far_rookie(),
        ("academypilot", at_range(2)),
    ];
    let (mut play, [ship, specialist, _, tie]) = game(ships);
    assert!(!play.clone().attack(ship, tie, &[HIT]).is_at(is_card_choice));
    assert_eq!(on_offer(play.attack(ship, tie, &[])), [ship, specialist]);
    assert_eq!(gained(play.answer(Command::Pick(specialist)), specialist, Token::Focus), 1);
}

#[test]
fn attannimindlink_gives_a_friend_with_none_one_token_for_two_gained_together_x_q30() {
    let ships = [
        ("trandoshanslaver attannimindlink reconspecialist", rebel()),
        ("guri attannimindlink", wing(3)),
        ("blacksunace", wing(2)),
        ("academypilot", at_range(3)),
    ];
    let (mut play, [ship, linked, other, _]) = scene(ships).slot(Slot::Elite).start();
    play.plan(&[(linked, Manoeuvre::new(Bearing::SegnorLeft, 3))])
        .until(action_of(ship))
        .act(Action::Focus)
        .finish_round();
    assert_eq!(
        [ship, linked, other].map(|it| (gained(&play, it, Token::Focus), play.held(it, Token::Stress))),
        [(2, 1), (1, 1), (0, 0)]
    );
}

#[test]
fn x_q30_a_ship_that_flees_on_a_red_manoeuvre_shares_no_stress() {
    let (mut play, [fleeing, linked, _]) =
        game([("blacksunace attannimindlink", at(400.0, 850.0, 0.0)), ("guri attannimindlink", rebel()), far_tie()]);
    play.fly(&[(fleeing, koiogran(4))]);
    assert_eq!((play.ship(fleeing).is_destroyed(), play.held(linked, Token::Stress)), (true, 0));
}

#[test]
fn bodyguard_buys_a_friend_of_higher_skill_one_agility_for_the_round() {
    let (mut play, [guard, xizor, ..]) = game([
        ("kaatoleeachos bodyguard", with(Token::Focus, 1, rebel())),
        ("princexizor", wing(1)),
        ("binayrepirate", behind(1)),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(on_offer(play.until(is_card_choice)), [xizor]);
    assert_eq!((play.answer(Command::Pick(xizor)).ship(xizor).agility, play.held(guard, Token::Focus)), (4, 0));
    assert_eq!(play.finish_round().ship(xizor).agility, 3);
}

fn holds_and_keeps_one(card: &str, token: Token, action: Action) {
    let (mut play, [ship, _]) = game([(&format!("epsilonsquadronpilot {card}"), rebel()), far_rookie()]);
    for _ in 0..2 {
        assert_eq!(play.until(action_of(ship)).act(action).held(ship, token), 1);
        assert_eq!(play.finish_round().ship(ship).tokens, tokens(&[(token, 1)]));
    }
}

#[test]
fn advancedoptics_keeps_one_focus_token_and_allows_no_second() {
    holds_and_keeps_one("advancedoptics", Token::Focus, Action::Focus);
}

#[test]
fn commrelay_keeps_one_evade_token_and_allows_no_second() {
    holds_and_keeps_one("commrelay", Token::Evade, Action::Evade);
}

#[test]
fn isbslicer_spreads_a_jam_to_a_ship_beside_the_target_that_has_none() {
    let (mut play, [reaper, target, beside, ..]) = scene([
        ("scarifbasepilot isbslicer", rebel()),
        ("rookiepilot", at_range(2)),
        ("rookiepilot", at_range(3)),
        ("rookiepilot", with(Token::Jam, 1, at(470.0, 490.0, 180.0))),
        far_rookie(),
    ])
    .manual()
    .start();
    assert_eq!(on_offer(play.until(action_of(reaper)).act(Action::Jam(target))), [beside]);
    assert_eq!(play.answer(Command::Pick(beside)).held(beside, Token::Jam), 1);
}

#[test]
fn targetingscrambler_gives_up_its_weapons_to_scramble_a_ship_as_planning_starts() {
    let (mut play, [ship, tie, _]) =
        game([("bluesquadronpilot targetingscrambler", rebel()), ("academypilot", at_range(3)), far_tie()]);
    assert_eq!((on_offer(&play), play.suggestion()), (vec![tie], Command::Pass));
    play.answer(Command::Pick(tie));
    assert_eq!((play.held(ship, Token::WeaponsDisabled), play.ship(tie).conditions.len()), (1, 1));
    assert!(play.is_at(|it| matches!(it, Decision::Plan { .. })));
}
