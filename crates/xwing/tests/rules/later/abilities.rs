//! When abilities work and in what order; discarded cards, conditions and borrowed abilities.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

#[test]
fn x_l8_each_copy_of_a_card_works_once_in_an_attack() {
    let (mut play, [falcon, shuttle]) =
        Scene::new([("chewbacca mercenarycopilot mercenarycopilot", rebel()), ("omicrongrouppilot", at_range(3))])
            .manual()
            .start();
    let [first, second] = [0, 1].map(|nth| Source::Card(card(falcon, nth)));
    play.declare(falcon, Weapon::Primary, shuttle, &[HIT; 3]).spend(first, &[]);
    assert_eq!(play.ask(modify(first, &[])), Err(Refusal::AlreadyUsed));
    assert_eq!(play.spend(second, &[]).result(), (1, 2));
}

#[test]
fn x_l8_two_copies_of_an_action_are_the_same_action() {
    let (mut play, [vader, rookie]) =
        Scene::new([("darthvader marksmanship marksmanship", rebel()), ("rookiepilot", at_range(2))])
            .slot(Slot::Elite)
            .start();
    play.until(action_of(vader)).act(upgrade_action(None));
    refused!(play.could(Action::Card { card: Card::Upgrade(1), target: None }), Refusal::AlreadyDone { .. });
    assert!(play.could(Action::Lock(rookie)).is_ok());
}

#[test]
fn x_l8_an_ability_is_compulsory_unless_it_says_may() {
    let (mut play, [whisper, rookie]) =
        Scene::new([("whisper rebelcaptive", rebel()), ("rookiepilot", at_range(2))]).manual().start();
    assert_eq!(play.attack(whisper, rookie, &[HIT]).answer(Command::Pass).held(whisper, Token::Focus), 0);
    assert_eq!(play.attack(rookie, whisper, &[]).held(rookie, Token::Stress), 1);
}

#[test]
fn x_l9_the_side_with_initiative_uses_all_its_abilities_first_in_the_order_that_it_likes() {
    for first in Side::BOTH {
        let ships = [
            ("asajjventress swarmtactics", rebel()),
            ("binayrepirate", abeam(1)),
            ("asajjventress swarmtactics", at_range(2)),
            ("binayrepirate", at(490.0, 490.0, 0.0)),
        ];
        let (mut play, ids) = Scene::split(2, ships).initiative(Some(first)).manual().start();
        let mut expected = Vec::new();
        for side in [first, first.other()] {
            let [asajj, friend, enemy] = [0, 1, 2].map(|nth| ids[(2 * side.index() + nth) % 4]);
            assert_eq!(play.until(is_ability_order).due().unwrap().0, side);
            play.first(upgrade_of(asajj)).answer(Command::Pick(friend)).answer(Command::Pick(enemy));
            expected.extend([upgrade_of(asajj), pilot_of(asajj)]);
        }
        assert_eq!(play.cards_used(), expected);
    }
}

#[test]
fn x_l9_x_q29_an_ability_is_finished_with_all_that_it_sets_off_before_the_next() {
    // The boost that Push the Limit grants sets off the free evade, which comes before the stress.
    let (mut play, [droid, _]) = start([("ig88c pushthelimit", rebel()), far_tie()]);
    play.until(action_of(droid)).act(Action::Focus).act(Action::Boost(Bearing::Straight));
    let gains = seen!(play, Event::Tokens { token, change: 1, .. } => token);
    assert_eq!(gains, [Token::Focus, Token::Evade, Token::Stress]);
}

#[test]
fn x_l9_the_owner_of_an_effect_on_several_ships_picks_their_order() {
    let (mut play, [_, left, right]) = Scene::new([
        ("chopper", rebel()),
        ("academypilot", at(375.0, 410.0, 180.0)),
        ("academypilot", at(425.0, 410.0, 180.0)),
    ])
    .manual()
    .start();
    play.plan(&[(left, straight(2)), (right, straight(2))])
        .until(|it| matches!(it, Decision::Order { card: Some(_), .. }));
    play.send(Side::First, Command::Pick(right)).unwrap();
    assert_eq!(seen!(play, Event::Tokens { ship, token: Token::Stress, .. } => ship), [right, left]);
}

#[test]
fn x_l9_two_tokens_gained_together_are_two_gains() {
    let scene = Scene::new([("chewbacca reconspecialist", Start { shields_lost: 3, ..rebel() }), far_tie()]);
    let (mut play, [falcon, _]) =
        scene.abilities("chewbacca", "[When(window: Gained, then: [RegainShield(You)])]").start();
    assert_eq!(play.until(action_of(falcon)).act(Action::Focus).ship(falcon).shields, 4);
}

#[test]
fn x_l10_a_discarded_upgrade_does_nothing_but_still_counts_for_the_score() {
    let (mut play, [ship, tie]) = Scene::new([
        ("redsquadronveteran crackshot", Start { shields_lost: 3, facedown: 2, ..rebel() }),
        ("academypilot", at_range(2)),
    ])
    .dogfight(9)
    .start();
    let cancelled = [HIT, BLANK, BLANK, EVADE];
    assert_eq!(
        play.declare(ship, Weapon::Primary, tie, &cancelled).spend(Source::Card(upgrade_of(ship)), &[]).result(),
        (1, 0)
    );
    assert_eq!(play.finish_round().declare(ship, Weapon::Primary, tie, &cancelled).result(), (0, 0));
    assert_eq!(play.attack(tie, ship, &[HIT]).view().points_destroyed(Side::Second), 27);
}

#[test]
fn x_l10_an_effect_with_a_stated_end_outlasts_its_ship() {
    let scene = Scene::new([
        ("rookiepilot", Start { shields_lost: 2, facedown: 2, ..rebel() }),
        ("redsquadronpilot", abeam(2)),
        ("howlrunner", at_range(2)),
    ]);
    let hex =
        "[When(window: CombatStart, pick: (who: Enemies), then: [Apply(Chosen, Add(Agility, -1), EndOfNextRound)])]";
    let (mut play, [rookie, _, tie]) = scene.abilities("rookiepilot", hex).start();
    assert!(play.attack(tie, rookie, &[HIT]).ship(rookie).is_destroyed());
    assert_eq!(play.finish_round().ship(tie).agility, 2);
    assert_eq!(play.finish_round().ship(tie).agility, 3);
}

/// The card's ship, its friend, the enemy that owes the debt, and another enemy.
fn with_a_debt() -> (Play, [ShipId; 4]) {
    let (mut play, ships @ [_, friend, debtor, _]) = start([
        ("redsquadronveteran ascoretosettle", rebel()),
        ("rookiepilot", at(460.0, 300.0, 0.0)),
        ("bountyhunter", at_range(2)),
        ("bountyhunter", at(500.0, 490.0, 180.0)),
    ]);
    refused!(play.ask(Command::Pass), Refusal::NotNow);
    refused!(play.ask(Command::Pick(friend)), Refusal::NotAnOption);
    play.answer(Command::Pick(debtor));
    (play, ships)
}

fn crits_from_two_focuses(play: &Play, (attacker, target): (ShipId, ShipId)) -> u8 {
    let (hits, crits) = play.clone().attack(attacker, target, &[FOCUS, FOCUS]).result();
    assert_eq!(hits, 0);
    crits
}

#[test]
fn ascoretosettle_gives_one_enemy_a_debt_and_turns_a_focus_into_a_crit_against_it() {
    let (play, [ship, friend, debtor, other]) = with_a_debt();
    assert_eq!(
        [(ship, debtor), (ship, other), (friend, debtor)].map(|it| crits_from_two_focuses(&play, it)),
        [1, 0, 0]
    );
}

#[test]
fn adebttopay_turns_a_focus_into_a_crit_against_the_ship_that_gave_it() {
    let (play, [ship, friend, debtor, other]) = with_a_debt();
    assert_eq!(
        [(debtor, ship), (debtor, friend), (other, ship)].map(|it| crits_from_two_focuses(&play, it)),
        [1, 0, 0]
    );
}

#[test]
fn x_l13_a_unique_condition_moves_when_it_is_assigned_again_and_each_player_has_a_copy() {
    let again = r#"[When(window: CombatStart, may: true, pick: (who: All), then: [Assign(Chosen, "adebttopay")])]"#;
    let scene = Scene::new([
        ("rookiepilot", rebel()),
        ("redsquadronpilot", abeam(2)),
        ("blacksquadronpilot ascoretosettle", at_range(2)),
    ]);
    let (mut play, ships @ [rookie, friend, tie]) = scene.abilities("rookiepilot", again).start();
    let givers = |play: &Play| ships.map(|it| Vec::from_iter(play.ship(it).conditions.iter().map(|it| it.by)));
    play.answer(Command::Pick(friend)).until(offer_of(pilot_of(rookie))).answer(Command::Pick(tie));
    assert_eq!(givers(&play), [vec![], vec![Side::Second], vec![Side::First]]);
    play.finish_round().until(offer_of(pilot_of(rookie))).answer(Command::Pick(rookie));
    assert_eq!(givers(&play), [vec![Side::First], vec![Side::Second], vec![]]);
}

/// The pilots whose abilities a ship has borrowed.
fn lenders(play: &Play, ship: ShipId) -> Vec<ShipId> {
    play.view()
        .lent_cards(ship)
        .filter_map(|it| if let Card::Borrowed(lender) = it.card { Some(lender) } else { None })
        .collect()
}

#[test]
fn ig2000_shares_abilities_among_the_friends_that_have_it() {
    let ships =
        [("ig88a ig2000", rebel()), ("ig88b ig2000", abeam(2)), ("ig88c", behind(2)), ("ig88c ig2000", at_range(3))];
    let (play, ids @ [a, b, ..]) = Scene::split(3, ships).start();
    assert_eq!(ids.map(|it| lenders(&play, it)), [vec![b], vec![a], vec![], vec![]]);
}

#[test]
fn x_l14_a_borrowed_ability_works_for_the_borrower_with_a_use_of_its_own() {
    let (mut play, [b, c, shuttle]) = start([
        ("ig88b manglercannon ig2000", rebel()),
        ("ig88c manglercannon ig2000", at(490.0, 300.0, 0.0)),
        ("omicrongrouppilot", at_range(3)),
    ]);
    play.until(action_of(b)).act(Action::Boost(Bearing::Straight));
    assert_eq!([b, c].map(|it| play.held(it, Token::Evade)), [1, 0]);
    for (droid, card) in [(b, Card::Pilot), (c, Card::Borrowed(b))] {
        assert!(play.attack(droid, shuttle, &[]).is_at(offer_of(CardRef { ship: droid, card })));
        play.declare(droid, SECONDARY, shuttle, &[]).keep_dice();
    }
}

#[test]
fn x_l14_x_q37_an_injured_pilot_borrows_but_does_not_lend_and_a_lost_ship_lends_no_more() {
    let frail = Start { shields_lost: 4, facedown: 3, ..rebel() };
    let (mut play, ids @ [a, b, c, tie]) = start([
        ("ig88a ig2000", frail),
        ("ig88b ig2000", faceup("injuredpilot", abeam(3))),
        ("ig88c ig2000", behind(2)),
        ("howlrunner", at_range(2)),
    ]);
    assert_eq!(ids.map(|it| lenders(&play, it)), [vec![c], vec![a, c], vec![a], vec![]]);
    play.until(action_of(b)).act(Action::Boost(Bearing::BankLeft));
    assert_eq!(play.held(b, Token::Evade), 1);
    play.attack(tie, a, &[HIT]);
    assert_eq!([b, c].map(|it| lenders(&play, it)), [vec![c], vec![]]);
}

#[test]
fn x_l32_the_end_phase_takes_focus_and_evade_tokens_and_leaves_the_rest() {
    let laden = Start { focus: 1, evade: 1, stress: 1, ion: 1, cloak: 1, ..locked() };
    let (mut play, [droid, tie]) = start([("ig88a", laden), ("academypilot", at_range(3))]);
    let ship = play.finish_round().ship(droid);
    assert_eq!(ship.tokens, tokens(&[(Token::Stress, 1), (Token::Ion, 1), (Token::Cloak, 1)]));
    assert!(ship.locks.contains(tie));
}

#[test]
fn x_l32_abilities_of_its_start_come_before_the_tokens_go_and_those_of_its_end_after_but_before_victory() {
    let text = "[
        When(window: EndStart, only: [Has(You, Focus)], then: [Gain(You, Stress)]),
        When(window: RoundEnd, only: [Not(Has(You, Focus))], pick: (who: Enemies), then: [Damage(Chosen, 3)]),
    ]";
    let scene = Scene::new([("rookiepilot", Start { focus: 1, ..rebel() }), far_tie()]).dogfight(9);
    let (mut play, [rookie, _]) = scene.abilities("rookiepilot", text).start();
    let view = play.finish_round().view();
    assert_eq!((view[rookie].tokens[Token::Stress], view.round, view.winner.map(|it| it.0)), (1, 1, Some(Side::First)));
}
