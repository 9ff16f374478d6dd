//! The later tokens, and the actions that give them.

use super::*;

#[test]
fn x_l27_a_ship_with_its_weapons_disabled_cannot_attack_until_the_next_round() {
    let (mut play, [ship, tie]) =
        game([("rookiepilot", with(Token::WeaponsDisabled, 1, rebel())), ("academypilot", at_range(2))]);
    refused!(play.shot(ship, tie), Refusal::Forbidden { card } if card.card == Card::Token(Token::WeaponsDisabled));
    assert!(!play.reaches(attack_of(ship)));
    assert!(play.reaches(attack_of(ship)));
}

#[test]
fn x_l28_each_tractor_beam_token_takes_one_agility_and_only_in_combat() {
    let (mut play, [ship, tie]) =
        game([("rookiepilot", rebel()), ("academypilot", with(Token::Tractor, 2, at_range(2)))]);
    assert_eq!(play.until(action_of(ship)).ship(tie).agility, 3);
    assert_eq!(play.until(attack_of(ship)).ship(tie).agility, 1);
    assert_eq!(play.attack(ship, tie, &[]).dice_rolled(), (3, 1));
    assert_eq!(play.finish_round().ship(tie).agility, 3);
}

#[test]
fn x_l29_a_jam_reaches_an_enemy_at_range_two_and_waits_for_something_to_take() {
    let (mut play, [reaper, friend, near, far]) = game([
        ("scarifbasepilot", rebel()),
        ("academypilot", wing(1)),
        ("rookiepilot", at_range(2)),
        ("rookiepilot", abeam(3)),
    ]);
    play.until(action_of(reaper));
    refused!(play.could(Action::Jam(far)), Refusal::TargetOutOfRange { range: 3, limit: 2, .. });
    refused!(play.could(Action::Jam(friend)), Refusal::NotAnOption);
    refused!(play.could(Action::Jam(ShipId(99))), Refusal::NotAnOption);
    play.act(Action::Jam(near)).finish_round();
    assert_eq!(play.held(near, Token::Jam), 1);
    play.until(action_of(near)).act(Action::Lock(reaper));
    assert_eq!((play.held(near, Token::Jam), locks(&play, near)), (0, vec![]));
}

#[test]
fn x_l29_the_jammed_ships_player_picks_what_it_loses() {
    let (mut play, [reaper, enemy]) =
        game([("scarifbasepilot", rebel()), ("rookiepilot", locking(0, with(Token::Focus, 1, at_range(2))))]);
    play.until(action_of(reaper)).act(Action::Jam(enemy));
    let Some((Side::Second, Decision::Choose { about: About::Jam(_), options, .. })) = play.due() else { panic!() };
    assert_eq!(options, [Choice::Token(Token::Focus), Choice::Lock(reaper)]);
    play.answer(choose(Choice::Token(Token::Focus)));
    assert_eq!((play.ship(enemy).tokens, locks(&play, enemy)), (tokens(&[]), vec![reaper]));
}

#[test]
fn x_l29_a_token_that_is_lost_to_a_jam_was_gained_and_is_not_spent() {
    let (mut play, [jammed, linked, _]) = game([
        ("tansariipointveteran attannimindlink", with(Token::Jam, 1, rebel())),
        ("tansariipointveteran attannimindlink", wing(1)),
        ("academypilot", at_range(3)),
    ]);
    play.until(action_of(jammed)).act(Action::Focus);
    assert_eq!((play.held(jammed, Token::Jam), play.held(linked, Token::Focus)), (0, 1));
    assert!(seen!(play, Event::Tokens { why: TokenCause::Spent, .. } => ()).is_empty());
}

#[test]
fn x_l30_the_reinforce_action_gives_a_token_for_the_front_or_the_rear() {
    for (aft, token) in [(false, Token::ReinforceFore), (true, Token::ReinforceAft)] {
        let (mut play, [ship, _]) = game([("kashyyykdefender", rebel()), ("academypilot", at_range(2))]);
        play.until(action_of(ship)).act(Action::Reinforce { aft });
        assert_eq!(play.ship(ship).tokens, tokens(&[(token, 1)]));
    }
}

#[test]
fn x_l31_a_coordinated_friend_takes_a_free_action_at_once_and_keeps_its_own() {
    let (mut play, [shuttle, near, far, enemy]) = game([
        ("starkillerbasepilot", rebel()),
        ("blacksquadronpilot", wing(2)),
        ("blacksquadronpilot", at(730.0, 300.0, 0.0)),
        ("rookiepilot", at_range(3)),
    ]);
    play.until(action_of(shuttle));
    refused!(play.could(Action::Coordinate(far)), Refusal::TargetOutOfRange { range: 3, .. });
    [shuttle, enemy].into_iter().for_each(|ship| refused!(play.could(Action::Coordinate(ship)), Refusal::NotAnOption));
    assert!(play.act(Action::Coordinate(near)).is_at(action_of(near)));
    play.act(Action::Focus).until(action_of(near));
    refused!(play.could(Action::Focus), Refusal::AlreadyDone { .. });
    assert_eq!(play.act(Action::Evade).ship(near).tokens, tokens(&[(Token::Focus, 1), (Token::Evade, 1)]));
}

#[test]
fn x_l31_reloading_brings_back_torpedoes_and_missiles_but_no_bombs() {
    let discarded = ["protontorpedoes", "concussionmissiles", "seismiccharges"].map(String::from).into();
    let ships = [
        ("nusquadronpilot protontorpedoes concussionmissiles seismiccharges", Start { discarded, ..rebel() }),
        ("rookiepilot", at_range(2)),
    ];
    let (mut play, [ship, _]) = scene(ships).slot(Slot::Bomb).start();
    let ship = play.until(action_of(ship)).act(Action::Reload).ship(ship);
    assert_eq!(Vec::from_iter(ship.upgrades.iter().map(|it| it.discarded)), [false, false, true]);
    assert_eq!(ship.tokens, tokens(&[(Token::WeaponsDisabled, 1)]));
}

#[test]
fn x_l32_the_end_phase_keeps_jam_and_removes_the_other_new_tokens() {
    let start =
        Start { jam: 1, tractor: 1, weapons_disabled: 1, reinforce_fore: 1, reinforce_aft: 1, stress: 1, ..rebel() };
    let (mut play, [ship, _]) = game([("rookiepilot", start), far_tie()]);
    assert_eq!(play.finish_round().ship(ship).tokens, tokens(&[(Token::Jam, 1), (Token::Stress, 1)]));
}

#[test]
fn x_q7_corrans_extra_attack_comes_before_tokens_are_removed() {
    let (mut play, [corran, tie]) =
        game([("corranhorn", with(Token::Focus, 1, rebel())), ("academypilot", with(Token::Evade, 1, at_range(2)))]);
    play.until(offer_of(pilot_of(corran))).dice(&[FOCUS, BLANK, BLANK]);
    play.answer(Command::Attack { weapon: Weapon::Primary, target: tie })
        .spend(Source::Focus, &[])
        .spend(Source::Evade, &[]);
    assert_eq!((play.attack_dice()[0], play.result()), (Face::Hit, (0, 0)));
}

#[test]
fn x_q7_a_corran_who_is_destroyed_by_the_other_still_takes_his_attack() {
    let dying = Start { shields_lost: 3, facedown: 1, ..rebel() };
    let (mut play, [first, second]) = Scene::split(1, [("corranhorn", dying), ("corranhorn", at_range(2))]).start();
    play.until(offer_of(pilot_of(second))).dice(&[HIT, HIT, HIT]);
    play.answer(Command::Attack { weapon: Weapon::Primary, target: first }).keep_dice();
    assert_eq!(play.ship(first).hull, 0);
    assert!(play.is_at(attack_of(first)));
}

#[test]
fn a_rule_that_is_applied_for_a_time_ends_with_its_attack_its_phase_or_combat() {
    let abilities = "[When(window: ActivationStart, then: [Apply(You, Add(Agility, 1), EndOfPhase), Apply(You, Add(Agility, 2), EndOfCombat)]),
        When(window: Attacking, then: [Apply(You, Add(PrimaryWeapon, 1), EndOfAttack)])]";
    let (mut play, [ship, tie]) =
        scene([("rookiepilot", locked()), ("academypilot", at_range(2))]).abilities("rookiepilot", abilities).start();
    assert_eq!(play.until(action_of(ship)).ship(ship).agility, 5);
    let during = play.declare(ship, Weapon::Primary, tie, &[]).ship(ship);
    assert_eq!((during.agility, during.attack), (4, 4));
    assert_eq!(play.keep_dice().ship(ship).attack, 3);
    assert_eq!(play.finish_round().ship(ship).agility, 2);
}
