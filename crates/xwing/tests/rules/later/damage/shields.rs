//! Cards that regain, store or give up shields, or that trade damage for tokens.

use super::*;

fn dented(start: Start) -> Start {
    Start { shields_lost: 1, ..start }
}

#[test]
fn redace_gains_an_evade_token_for_the_first_shield_of_a_round() {
    let (mut play, [ace, attacker]) = start([("redace", rebel()), decimator(2)]);
    play.strike(attacker, PRIMARY, ace, &[HIT, HIT], &[]).finish_round();
    play.strike(attacker, PRIMARY, ace, &[HIT], &[]);
    let gains = seen!(play, Event::Tokens { token: Token::Evade, change: 1, .. } => ());
    assert_eq!((gains.len(), play.ship(ace).shields), (2, 0));
}

#[test]
fn reinforceddeflectors_count_each_point_suffered_and_a_direct_hit_as_one_x_q21() {
    let shields_after = |target, dice: &[u32], later: &[u32]| {
        let (mut play, [luke, shuttle]) =
            start([("lukeskywalker", rebel()), ("omicrongrouppilot reinforceddeflectors", target)]);
        play.strike(luke, PRIMARY, shuttle, dice, later).ship(shuttle).shields
    };
    assert_eq!(shields_after(decimator(2).1, &[HIT, HIT, CRIT], &[]), 3);
    assert_eq!(shields_after(decimator(2).1, &[HIT, HIT], &[]), 3);
    assert_eq!(shields_after(unshielded(decimator(2).1), &[HIT, CRIT], &[draw("directhit")]), 0);
    assert_eq!(shields_after(unshielded(decimator(2).1), &[HIT; 3], &[]), 1);
}

#[test]
fn reinforceddeflectors_do_not_count_a_shield_that_is_only_removed_x_q21() {
    let scene = Scene::new([("lukeskywalker", rebel()), ("omicrongrouppilot reinforceddeflectors", decimator(2).1)]);
    let plasma = "[When(window: AfterDamage, only: [DidHit], then: [LoseShield(Defender)])]";
    let (mut play, [luke, shuttle]) = scene.abilities("lukeskywalker", plasma).start();
    assert_eq!(play.clone().strike(luke, PRIMARY, shuttle, &[HIT; 2], &[]).ship(shuttle).shields, 2);
    assert_eq!(play.strike(luke, PRIMARY, shuttle, &[HIT; 3], &[]).ship(shuttle).shields, 2);
}

#[test]
fn reinforceddeflectors_add_up_both_rolls_of_a_weapon() {
    let (mut play, [wing, shuttle]) = start([
        ("greensquadronpilot clustermissiles", locked()),
        ("omicrongrouppilot reinforceddeflectors", decimator(1).1),
    ]);
    play.declare(wing, SECONDARY, shuttle, &[HIT, HIT, BLANK, BLANK, HIT, BLANK, BLANK, BLANK]).keep_dice();
    assert_eq!(play.ship(shuttle).shields, 3);
}

#[test]
fn r5p9_spends_a_focus_token_that_would_be_wasted_on_a_shield() {
    let (mut play, [rookie, _]) = start([("rookiepilot r5p9", dented(Start { focus: 1, ..rebel() })), far_tie()]);
    assert_eq!(play.fly(&[]).ship(rookie).shields, 2);
    let (mut play, _) = start([("rookiepilot r5p9", dented(rebel())), far_tie()]);
    assert_eq!(play.fly(&[]).ship(rookie).shields, 1);
}

#[test]
fn r5p9_lets_garven_dreis_hand_his_token_on_with_no_shield_to_regain() {
    let ships = [("garvendreis r5p9", Start { focus: 1, ..rebel() }), ("outerrimsmuggler rey", beside()), far_tie()];
    let (mut play, [garven, friend, _]) = start(ships);
    play.until(offer_of(upgrade_of(garven))).accept(upgrade_of(garven));
    assert_eq!(play.finish_round().on_card(friend, CardToken::Focus), [1]);
}

#[test]
fn r2d2_swx22_gives_a_ship_with_no_shields_one_and_may_turn_up_a_card() {
    let scene = |start_of| start([("outerrimsmuggler r2d2-swx22", start_of), far_tie()]);
    let (mut play, [ship, _]) = scene(Start { facedown: 1, ..unshielded(rebel()) });
    play.until(offer_of(upgrade_of(ship)));
    assert_eq!(play.clone().dice(&[CRIT]).accept(upgrade_of(ship)).wounds(ship), (1, 1, 0));
    assert_eq!(play.dice(&[HIT, 0, draw("damagedengine")]).accept(upgrade_of(ship)).wounds(ship), (1, 0, 1));
    assert_eq!(scene(unshielded(rebel())).0.fly(&[]).ship(ship).shields, 1, "with no risk, it is not asked");
    assert_eq!(scene(dented(rebel())).0.fly(&[]).ship(ship).shields, 3);
}

#[test]
fn pulsedrayshield_buys_a_shield_with_an_ion_token() {
    let (mut play, [scyk, _]) = start([("cartelspacer pulsedrayshield", dented(rebel())), far_tie()]);
    play.until(offer_of(upgrade_of(scyk))).accept(upgrade_of(scyk));
    assert_eq!((play.ship(scyk).shields, play.held(scyk, Token::Ion)), (1, 1));
    assert!(!play.reaches(offer_of(upgrade_of(scyk))));
}

#[test]
fn gonk_stores_shields_and_his_two_actions_can_be_taken_in_one_round_x_l12() {
    let scene = Scene::new([("trandoshanslaver gonk", dented(rebel())), far_tie()]);
    let (mut play, [ship, _]) = scene
        .abilities("trandoshanslaver", "[Always(rule: Add(Actions, 3))]")
        .dials(|dial| dial.stop = Some(Colour::White))
        .start();
    play.until(action_of(ship));
    refused!(play.could(Action::Second(0)), Refusal::NothingToDo { .. });
    play.act(upgrade_action(None));
    assert_eq!((play.on_card(ship, CardToken::Shield), play.ship(ship).shields), (vec![1], 5));
    refused!(play.could(upgrade_action(None)), Refusal::AlreadyDone { .. });
    play.act(Action::Second(0));
    assert_eq!((play.on_card(ship, CardToken::Shield), play.ship(ship).shields), (vec![0], 6));
    refused!(play.could(Action::Second(0)), Refusal::AlreadyDone { .. });
    play.finish_round().until(action_of(ship)).act(upgrade_action(None));
    refused!(play.could(Action::Second(0)), Refusal::NothingToDo { .. });
}

#[test]
fn rey_keeps_one_focus_token_a_round_and_gives_one_back_x_l12() {
    let (mut play, [ship, _]) = start([("outerrimsmuggler rey", Start { focus: 2, ..rebel() }), decimator(3)]);
    play.fly(&[]);
    assert_eq!((play.on_card(ship, CardToken::Focus), play.held(ship, Token::Focus)), (vec![1], 0));
    play.until(offer_of(upgrade_of(ship)));
    assert_eq!(play.suggestion(), Command::UseCard);
    play.accept(upgrade_of(ship));
    assert_eq!((play.on_card(ship, CardToken::Focus), play.held(ship, Token::Focus)), (vec![0], 1));
}

#[test]
fn chopper_swx72_discards_another_upgrade_for_a_shield() {
    let (mut play, [ship, _]) =
        start([("rookiepilot chopper-swx72 protontorpedoes engineupgrade", dented(rebel())), far_tie()]);
    play.until(action_of(ship)).act(upgrade_action(None));
    assert_eq!(play.choices(), [1, 2].map(Choice::Upgrade));
    play.answer(choose(Choice::Upgrade(2)));
    assert_eq!((play.discards_of(ship), play.ship(ship).shields), (vec![false, false, true], 2));
    refused!(play.finish_round().until(action_of(ship)).could(upgrade_action(None)), Refusal::NothingToDo { .. });
}

#[test]
fn electronicbaffle_trades_a_damage_for_a_stress_or_an_ion_token() {
    let (mut play, [wing, hunter]) =
        start([("bluesquadronpilot electronicbaffle", rebel()), ("bountyhunter ioncannon", at(400.0, 150.0, 0.0))]);
    play.plan(&[(wing, Manoeuvre::new(Bearing::TurnLeft, 1))])
        .until(offer_of(upgrade_of(wing)))
        .accept(upgrade_of(wing));
    assert_eq!((play.ship(wing).shields, play.held(wing, Token::Stress), play.is_at(action_of(wing))), (4, 0, true));
    play.strike(hunter, SECONDARY, wing, &[HIT], &[]).accept(upgrade_of(wing));
    assert_eq!((play.ship(wing).shields, play.held(wing, Token::Ion)), (2, 0));
}

#[test]
fn jekporkins_sheds_stress_at_the_risk_of_a_card_and_keeps_his_action() {
    let (mut play, [jek, _]) = start([("jekporkins", rebel()), far_tie()]);
    play.plan(&[(jek, koiogran(4))]).until(offer_of(pilot_of(jek)));
    for (face, cards) in [(HIT, 1), (CRIT, 0)] {
        let mut play = play.clone();
        play.dice(&[face]).accept(pilot_of(jek));
        assert_eq!(
            (play.wounds(jek), play.held(jek, Token::Stress), play.is_at(action_of(jek))),
            ((2, cards, 0), 0, true)
        );
    }
}

#[test]
fn a_shield_can_be_the_price_of_an_ability() {
    let scene = Scene::new([("rookiepilot", dented(rebel())), far_tie()]);
    let (mut play, [ship, _]) =
        scene.abilities("rookiepilot", "[Action(pay: [Shield], then: [Gain(You, Evade)])]").start();
    let action = Action::Card { card: Card::Pilot, target: None };
    play.until(action_of(ship)).act(action);
    refused!(play.finish_round().until(action_of(ship)).could(action), Refusal::NoSuchAction { .. });
    assert_eq!(play.wounds(ship), (0, 0, 0));
}

#[test]
fn redace_has_had_his_first_shield_although_comm_relay_left_no_room_for_the_token() {
    let ships = [("redace commrelay", Start { evade: 1, ..rebel() }), decimator(2), ("academypilot", behind(2))];
    let (mut play, [ace, first, second]) = start(ships);
    play.strike(first, PRIMARY, ace, &[HIT], &[]);
    play.declare(second, PRIMARY, ace, &[HIT, HIT]).spend(Source::Evade, &[]).keep_dice();
    assert_eq!(play.ship(ace).shields, 1);
    assert!(seen!(play, Event::Tokens { token: Token::Evade, change: 1, .. } => ()).is_empty());
}
