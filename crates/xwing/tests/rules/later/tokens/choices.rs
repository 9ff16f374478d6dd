//! The words that leave a choice to a player, and the order of abilities that share a moment.

use super::*;

fn with_abilities(abilities: &str) -> (Play, [ShipId; 3]) {
    let ships = [("rookiepilot", rebel()), ("academypilot", at_range(1)), ("academypilot", second_foe())];
    scene(ships).abilities("rookiepilot", abilities).manual().start()
}

#[test]
fn a_branch_is_offered_only_if_it_can_begin_and_the_named_player_picks() {
    let (mut play, [ship, ..]) = with_abilities(
        "[When(window: CombatStart, then: [OneOf(by: Opponent, of: [[Lose(You, Focus)], [Gain(You, Ion)], []]), Gain(You, Evade)])]",
    );
    let Some((Side::Second, Decision::Choose { options, optional: false, .. })) = play.until(is_choice).due() else {
        panic!()
    };
    assert_eq!(options, [Choice::Branch(1), Choice::Branch(2)]);
    refused!(play.ask(branch(0)), Refusal::NotAnOption);
    assert_eq!(play.obvious(), Some(branch(1)));
    assert_eq!(play.answer(branch(1)).ship(ship).tokens, tokens(&[(Token::Ion, 1), (Token::Evade, 1)]));
}

#[test]
fn an_optional_pick_is_paid_for_only_once_a_ship_is_picked_and_takes_none_twice() {
    let (mut play, [ship, one, other]) = with_abilities(
        "[When(window: CombatStart, may: true, pay: [Gain(Jam)], then: [Pick(ships: (who: Enemies), up_to: 3, may: true, then: [Gain(Chosen, Ion)])])]",
    );
    assert_eq!(play.until(is_card_choice).clone().answer(Command::Pass).held(ship, Token::Jam), 0);
    assert_eq!(on_offer(play.answer(Command::Pick(one))), [other]);
    play.answer(Command::Pick(other));
    assert_eq!([(ship, Token::Jam), (one, Token::Ion), (other, Token::Ion)].map(|it| play.held(it.0, it.1)), [1; 3]);
    assert!(play.is_at(is_attack));
}

#[test]
fn a_repeat_is_limited_and_what_follows_a_declined_step_still_happens() {
    let (mut play, [ship, ..]) = with_abilities(
        "[When(window: PlanningEnd, then: [May([Gain(You, Ion)]), Repeat(Number(200), [Gain(You, Focus)])])]",
    );
    play.until(is_card_choice).answer(Command::Pass);
    assert_eq!(play.ship(ship).tokens, tokens(&[(Token::Focus, 20)]));
}

#[test]
fn a_token_that_is_removed_as_a_price_must_be_there() {
    let ships = |focus| [("rookiepilot", rebel()), ("academypilot", with(Token::Focus, focus, at_range(1)))];
    let abilities = "[When(window: Attacked, pay: [Remove(Defender, Focus)], then: [Gain(You, Evade)])]";
    for focus in [0, 1] {
        let (mut play, [ship, tie]) = scene(ships(focus)).abilities("rookiepilot", abilities).start();
        play.attack(ship, tie, &[]);
        assert_eq!((play.held(ship, Token::Evade), play.held(tie, Token::Focus)), (focus, 0));
    }
}

#[test]
fn x_l8_two_copies_of_a_card_each_work_once() {
    let (mut play, [ship, _]) = game([("outerrimsmuggler inspiringrecruit inspiringrecruit", stressed(4)), far_tie()]);
    assert_eq!(play.fly(&[(ship, straight(1))]).held(ship, Token::Stress), 1);
}

fn first_order<const N: usize>(ships: [(&str, Start); N]) -> Option<Command> {
    let (mut play, _) = scene(ships).manual().start();
    play.until(is_ability_order).obvious()
}

#[test]
fn x_l9_the_order_is_played_where_the_abilities_cannot_bear_on_each_other() {
    let foe = || ("academypilot", with(Token::Focus, 1, at_range(1)));
    assert!(
        first_order([("palobgodalhi", rebel()), ("blacksunace decoy", wing(1)), ("binayrepirate", wing(2)), foe()])
            .is_some()
    );
    assert!(
        first_order([
            ("commanderalozen swarmtactics", rebel()),
            ("academypilot", wing(1)),
            ("rookiepilot", at_range(1))
        ])
        .is_some()
    );
}

#[test]
fn x_l9_a_plain_gift_goes_first() {
    let ships = [("kaatoleeachos", wing(1)), ("guri", with(Token::Evade, 1, rebel())), ("academypilot", at_range(1))];
    assert_eq!(first_order(ships), Some(choose(Choice::Card(pilot_of(ShipId(1))))));
}

#[test]
fn x_l9_the_order_is_asked_where_it_can_matter() {
    let foe = || ("academypilot", with(Token::Focus, 1, at_range(1)));
    assert_eq!(
        first_order([
            ("palobgodalhi", rebel()),
            ("oldteroch", at(440.0, 255.0, 0.0)),
            ("academypilot", with(Token::Focus, 1, at(400.0, 370.0, 180.0)))
        ]),
        None
    );
    assert_eq!(
        first_order([("guri attannimindlink", rebel()), ("palobgodalhi attannimindlink", wing(1)), foe()]),
        None
    );
}

#[test]
fn a_card_that_could_do_no_good_is_declined_for_the_player() {
    let (mut play, _) = game([("outerrimsmuggler countermeasures", rebel()), far_tie()]);
    assert!(!play.reaches(is_card_choice));
}

#[test]
fn a_token_that_would_change_no_die_is_asked_about_only_if_spending_it_sets_a_card_off() {
    for (cards, is_asked) in [("hiredgun r4agromech", true), ("hiredgun overclockedr4", false)] {
        let (mut play, [ship, tie]) = game([(cards, with(Token::Focus, 1, rebel())), ("academypilot", at_range(2))]);
        assert_eq!(
            play.declare(ship, Weapon::Primary, tie, &[HIT, BLANK]).is_at(dice_step(DiceStep::Attack)),
            is_asked
        );
        assert!(!play.keep_dice().declare(tie, Weapon::Primary, ship, &[]).is_at(dice_step(DiceStep::Defence)));
    }
}

#[test]
fn airencracken_may_pick_another_friend_after_one_that_takes_no_action() {
    let (mut play, [cracken, one, other, tie]) = game([
        ("airencracken", rebel()),
        ("rookiepilot", wing(1)),
        ("rookiepilot", behind(1)),
        ("academypilot", at_range(2)),
    ]);
    let offer = offer_of(pilot_of(cracken));
    play.attack(cracken, tie, &[]).answer(Command::Pick(one));
    assert!(!play.clone().act(Action::Focus).reaches(&offer), "one action is all that he gives");
    assert_eq!(on_offer(play.answer(Command::Pass)), [other]);
    play.answer(Command::Pick(other));
    assert!(!play.clone().answer(Command::Pass).reaches(&offer), "each friend is asked once");
    assert_eq!(play.act(Action::Focus).held(other, Token::Focus), 1);
}

#[test]
fn pilot_landocalrissian_is_offered_only_friends_that_can_use_their_action_bar() {
    let (mut play, [lando, able, ..]) = game([
        ("landocalrissian", rebel()),
        ("rookiepilot", at(500.0, 420.0, 0.0)),
        ("wedgeantilles", with(Token::Stress, 1, at(300.0, 420.0, 0.0))),
        ("lukeskywalker", faceup("damagedsensorarray", at(400.0, 540.0, 0.0))),
        far_tie(),
    ]);
    assert_eq!(on_offer(play.plan(&[(lando, straight(1))]).until(is_card_choice)), [able]);
}

#[test]
fn an_injured_pilot_has_no_mindlink_to_receive_by_and_no_snap_shot_to_fire() {
    let (mut play, [giver, injured, sound, gunner, tie]) = Scene::new([
        ("tansariipointveteran attannimindlink", wing(1)),
        ("blacksunace attannimindlink", faceup("injuredpilot", wing(2))),
        ("blacksunace snapshot", behind(1)),
        ("blacksunace snapshot", faceup("injuredpilot", rebel())),
        ("academypilot", at_range(1)),
    ])
    .start();
    assert_eq!([sound, gunner].map(|ship| play.ship(ship).weapons().count()), [2, 1]);
    assert!(play.view().shot(gunner, SECONDARY, tie).is_err());
    play.until(action_of(giver)).act(Action::Focus);
    assert_eq!([giver, injured].map(|ship| play.held(ship, Token::Focus)), [1, 0]);
}
