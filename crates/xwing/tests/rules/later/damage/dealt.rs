//! Cards that change how a damage card is dealt, or that deal or turn up one themselves.

use super::*;

/// The first ship takes two crits from a ship with nothing on it.
fn under_fire(cards: &str, start_of: Start, draws: [&str; 2]) -> (Play, ShipId) {
    let (mut play, [ship, attacker]) = start([(cards, unshielded(start_of)), decimator(2)]);
    play.strike(attacker, PRIMARY, ship, &[CRIT, CRIT], &draws.map(draw));
    (play, ship)
}

#[test]
fn pilot_leebo_picks_between_two_cards_and_determination_can_then_discard_it() {
    let (mut play, [leebo, attacker]) = start([("leebo determination", unshielded(rebel())), decimator(2)]);
    play.strike(attacker, PRIMARY, leebo, &[CRIT], &["directhit", "blindedpilot"].map(draw));
    assert_eq!((play.choices().len(), play.due().unwrap().0), (2, Side::First));
    assert_eq!(play.suggestion(), choose(play.choices()[1]));
    assert_eq!(play.clone().choose_crit("directhit").crits_on(leebo), ["directhit"]);
    assert_eq!(play.choose_crit("blindedpilot").wounds(leebo), (0, 0, 0));
}

#[test]
fn pilot_leebo_draws_after_maarek_stele_has_chosen_and_not_for_a_card_that_is_turned_up() {
    let (mut play, [leebo, maarek]) = start([("leebo", unshielded(rebel())), ("maarekstele@tieadvanced", at_range(2))]);
    let draws = ["directhit", "blindedpilot", "injuredpilot", "damagedengine"].map(draw);
    play.strike(maarek, PRIMARY, leebo, &[CRIT], &draws).choose_crit("directhit").choose_crit("damagedengine");
    assert_eq!(play.crits_on(leebo), ["damagedengine"]);

    let (mut play, [leebo, rexler]) =
        start([("leebo", unshielded(rebel())), ("rexlerbrath", Start { focus: 1, ..at_range(2) })]);
    play.strike(rexler, PRIMARY, leebo, &[HIT], &[draw("directhit")]).accept(pilot_of(rexler));
    assert_eq!(play.crits_on(leebo), ["directhit"]);
}

#[test]
fn rexlerbrath_turns_up_only_the_cards_that_his_attack_dealt() {
    let scene = |target| start([("goldsquadronpilot", target), ("rexlerbrath", Start { focus: 1, ..at_range(2) })]);
    let (mut play, [wing, rexler]) = scene(Start { facedown: 1, shields_lost: 2, ..rebel() });
    play.strike(rexler, PRIMARY, wing, &[HIT; 3], &["damagedengine", "injuredpilot"].map(draw))
        .accept(pilot_of(rexler));
    assert_eq!((play.wounds(wing), play.held(rexler, Token::Focus)), ((0, 1, 2), 0));

    let (mut play, _) = scene(Start { facedown: 1, ..rebel() });
    assert!(!play.strike(rexler, PRIMARY, wing, &[HIT; 3], &[]).is_at(offer_of(pilot_of(rexler))));
}

#[test]
fn rexlerbrath_turns_up_again_a_card_that_was_resolved_and_the_card_that_it_dealt() {
    let (mut play, [wing, rexler]) =
        start([("goldsquadronpilot", unshielded(rebel())), ("rexlerbrath", Start { focus: 1, ..at_range(2) })]);
    play.strike(rexler, PRIMARY, wing, &[CRIT], &[draw("minorexplosion"), HIT]);
    assert_eq!(play.wounds(wing), (0, 2, 0));
    play.dice(&[BLANK, draw("damagedengine")]).accept(pilot_of(rexler));
    let turned = seen!(play, Event::TurnedFaceup { card, .. } => u32::from(card.0));
    assert_eq!(turned, ["minorexplosion", "damagedengine"].map(draw));
}

#[test]
fn lieutenantcolzet_spends_a_lock_to_turn_up_a_card() {
    let scene = |facedown| {
        start([
            ("rookiepilot", Start { facedown, ..rebel() }),
            ("lieutenantcolzet", Start { lock: Some(0), ..far_tie().1 }),
        ])
    };
    let (mut play, [rookie, colzet]) = scene(2);
    play.until(offer_of(pilot_of(colzet))).dice(&[0, draw("damagedengine")]).answer(Command::Pick(rookie));
    assert_eq!(
        (play.wounds(rookie), seen!(play, Event::LockSpent { target, .. } => target)),
        ((2, 1, 1), vec![rookie])
    );
    assert!(!scene(0).0.reaches(offer_of(pilot_of(colzet))));
}

#[test]
fn salvagedastromech_goes_with_one_faceup_card_of_damage_to_the_ship() {
    let (mut play, ship) = under_fire("syndicatethug salvagedastromech", rebel(), ["injuredpilot", "directhit"]);
    play.accept(upgrade_of(ship));
    assert_eq!((play.crits_on(ship), play.discards_of(ship)), (vec!["injuredpilot".into()], vec![true]));
}

#[test]
fn integratedastromech_discards_the_astromech_and_any_card_but_not_what_it_allowed() {
    let (mut play, [ship, attacker]) =
        start([("redsquadronpilot integratedastromech r2d6 determination", unshielded(rebel())), decimator(2)]);
    play.strike(attacker, PRIMARY, ship, &[HIT, HIT], &[]);
    assert_eq!(play.suggestion(), Command::Pass, "it is kept for the last of the hull");
    play.accept(upgrade_of(ship));
    assert_eq!((play.wounds(ship), play.discards_of(ship)), ((0, 1, 0), vec![false, true, false]));
}

#[test]
fn moffjerjerrod_gives_up_another_crew_card_and_then_himself() {
    let (mut play, [luke, ship]) = start([
        ("lukeskywalker", rebel()),
        ("patrolleader moffjerjerrod intelligenceagent", unshielded(decimator(2).1)),
    ]);
    play.strike(luke, PRIMARY, ship, &[CRIT; 3], &["directhit", "injuredpilot", "damagedengine"].map(draw));
    play.accept(upgrade_of(ship)).answer(choose(Choice::Upgrade(1))).accept(upgrade_of(ship));
    assert_eq!((play.wounds(ship), play.discards_of(ship)), ((0, 2, 1), vec![true, true]));
}

#[test]
fn breachspecialist_spends_a_reinforce_token_to_take_the_rounds_cards_facedown() {
    let (mut play, ship) = under_fire(
        "kashyyykdefender breachspecialist",
        Start { reinforce_aft: 1, ..rebel() },
        ["directhit", "injuredpilot"],
    );
    play.accept(upgrade_of(ship));
    assert_eq!(play.wounds(ship), (0, 2, 0));
    assert!(
        play.events
            .iter()
            .any(|it| matches!(it, Event::Tokens { token: Token::ReinforceAft, why: TokenCause::Spent, .. }))
    );
    play.finish_round().strike(ShipId(1), PRIMARY, ship, &[CRIT], &[draw("damagedengine")]);
    assert_eq!(play.wounds(ship), (0, 2, 1));
}

#[test]
fn lightscykinterceptor_takes_every_card_faceup_and_has_green_banks() {
    let (mut play, [scyk, attacker]) = start([("cartelspacer lightscykinterceptor", rebel()), decimator(2)]);
    assert_eq!(play.view().colour(scyk, Manoeuvre::new(Bearing::BankLeft, 3)), Some(Colour::Green));
    assert_eq!(play.strike(attacker, PRIMARY, scyk, &[HIT, HIT], &[draw("damagedengine")]).wounds(scyk), (0, 0, 1));
}

#[test]
fn greedo_turns_up_the_first_card_of_his_first_attack_and_of_the_first_on_him() {
    let ships = [
        ("trandoshanslaver greedo", unshielded(rebel())),
        ("patrolleader", unshielded(decimator(2).1)),
        ("academypilot", at(480.0, 460.0, 200.0)),
    ];
    let (mut play, [greedo, other, tie]) = start_calmly(ships);
    assert_eq!(play.strike(other, PRIMARY, greedo, &[HIT, HIT], &[draw("damagedengine")]).wounds(greedo), (0, 1, 1));
    assert_eq!(play.strike(greedo, PRIMARY, other, &[HIT, HIT], &[draw("damagedengine")]).wounds(other), (0, 1, 1));
    assert_eq!(play.strike(tie, PRIMARY, greedo, &[HIT], &[]).wounds(greedo), (0, 2, 1));
    // A first attack that deals no card uses it up too.
    play.finish_round().strike(other, PRIMARY, greedo, &[], &[]);
    assert_eq!(play.strike(tie, PRIMARY, greedo, &[HIT], &[]).wounds(greedo), (0, 3, 1));
}

#[test]
fn blackmarketslicertools_turn_an_enemys_stress_into_a_card_past_its_shields() {
    let scene = |stress| {
        start([("binayrepirate blackmarketslicertools", rebel()), ("patrolleader", Start { stress, ..decimator(2).1 })])
    };
    let (mut play, [pirate, target]) = scene(2);
    play.until(action_of(pirate));
    for (face, wounds, stress) in [(CRIT, (4, 1, 0), 1), (FOCUS, (4, 0, 0), 2)] {
        let mut play = play.clone();
        play.dice(&[face]).act(upgrade_action(Some(target)));
        assert_eq!((play.wounds(target), play.held(target, Token::Stress)), (wounds, stress));
    }
    refused!(scene(0).0.until(action_of(pirate)).could(upgrade_action(Some(target))), Refusal::NoShipToPick { .. });
}
