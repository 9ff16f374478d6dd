//! The changes to dice that have a price, or that give up a die for something else.

use rangeband_xwing::Face::*;

use super::*;

const TIE: &str = "academypilot";

#[test]
fn kirkanos_spends_an_evade_token_for_a_hit_at_range_2_or_3() {
    let rolled = |evade, band| fire(("kirkanos", with(0, evade, rebel())), ("rookiepilot", at_range(band)), &[]);
    let mut play = rolled(1, 2);
    assert_eq!((play.spend(pilot(ONE), &[]).result(), kept(&play, ONE, Token::Evade)), ((1, 0), 0));
    assert!(!offers(&rolled(1, 1), pilot(ONE)) && !offers(&rolled(0, 2), pilot(ONE)));
}

#[test]
fn omegaace_spends_a_focus_token_and_his_lock_to_make_every_die_a_crit() {
    let rolled = |start| fire(("omegaace", start), ("outerrimsmuggler", at_range(1)), &[HIT, FOCUS]);
    let mut play = rolled(with(1, 0, locked()));
    assert_eq!(play.spend(pilot(ONE), &[]).attack_dice(), [Crit; 3]);
    assert!(kept(&play, ONE, Token::Focus) == 0 && play.ship(ONE).locks.is_empty());
    assert!(!offers(&rolled(locked()), pilot(ONE)) && !offers(&rolled(with(1, 0, rebel())), pilot(ONE)));
}

#[test]
fn keyanfarlander_sheds_one_stress_token_to_turn_every_focus_even_with_none_rolled() {
    let rolled = |count, roll: &[u32]| fire(("keyanfarlander", stressed(count)), (TIE, at_range(2)), roll);
    let mut play = rolled(2, &[FOCUS, FOCUS]);
    assert_eq!((play.spend(pilot(ONE), &[]).result(), kept(&play, ONE, Token::Stress)), ((2, 0), 1));
    let mut play = rolled(1, &[]);
    assert_eq!(kept(play.answer(play.suggestion()), ONE, Token::Stress), 0);
    assert!(!offers(&rolled(0, &[FOCUS]), pilot(ONE)));
}

#[test]
fn norrawexley_spends_her_lock_on_the_other_ship_for_a_focus_result() {
    let mut play = fire(("norrawexley", with(1, 0, locked())), (TIE, at_range(2)), &[HIT]);
    assert_eq!(play.spend(pilot(ONE), &[]).attack_dice(), [Hit, Blank, Focus]);
    assert!(!offers(&play, Source::Lock) && play.ship(ONE).locks.is_empty());

    let mut play = fire((TIE, rebel()), ("norrawexley", locking(at_range(2))), &[HIT]);
    assert_eq!(defence_dice(play.spend(pilot(TWO), &[])), [Blank, Focus]);
    assert!(!offers(&fire((TIE, rebel()), ("norrawexley", at_range(2)), &[HIT]), pilot(TWO)));
}

#[test]
fn lowhhrick_spends_a_reinforce_token_for_a_friends_evade() {
    let beside =
        |start| fire_among(1, [(TIE, at_range(2)), ("lowhhrick", start), ("rookiepilot", rebel())], &[HIT, HIT]);
    for token in [Start { reinforce_fore: 1, ..abeam(1) }, Start { reinforce_aft: 1, ..abeam(1) }] {
        let mut play = beside(token);
        assert_eq!(
            (
                play.spend(pilot(TWO), &[]).result(),
                [Token::ReinforceFore, Token::ReinforceAft].map(|it| kept(&play, TWO, it))
            ),
            ((1, 0), [0, 0])
        );
    }
    assert!([abeam(1), Start { reinforce_fore: 1, ..abeam(2) }].into_iter().all(|it| !offers(&beside(it), pilot(TWO))));
}

#[test]
fn crimsonleader_gives_up_a_hit_or_a_crit_to_rattle_a_defender_in_his_arc() {
    let rolled = |start| fire(("crimsonleader", rebel()), (TIE, start), &[HIT, BLANK]);
    let mut play = rolled(at_range(2));
    refused!(play.ask(modify(pilot(ONE), &[1])), Refusal::WrongDice { .. });
    assert_eq!(play.spend(pilot(ONE), &[0]).attack_dice(), [Blank]);
    let view = play.view();
    assert_eq!(view.conditions[view[TWO].conditions[0].id.index()].id, "rattled");
    assert!(!offers(&rolled(abeam(2)), pilot(ONE)));
}

#[test]
fn inaldra_spends_a_shield_to_reroll_any_dice() {
    let mut play = fire(("inaldra", rebel()), (TIE, at_range(2)), &[]);
    assert_eq!((play.dice(&[HIT, HIT]).spend(pilot(ONE), &[0, 1]).result(), play.ship(ONE).shields), ((2, 0), 0));
    let defending = |shields_lost| {
        offers(&fire((TIE, rebel()), ("inaldra", Start { shields_lost, ..at_range(2) }), &[HIT]), pilot(TWO))
    };
    assert_eq!([0, 1].map(defending), [true, false]);
}

#[test]
fn r3astromech_cancels_a_focus_of_a_primary_attack_for_an_evade_token() {
    let rolled = |weapon, roll: &[u32]| {
        fire_with(weapon, ("goldsquadronpilot r3astromech ioncannonturret", rebel()), (TIE, at_range(2)), roll)
    };
    let mut play = rolled(PRIMARY, &[FOCUS, HIT]);
    assert_eq!((play.spend(upgrade(ONE), &[]).attack_dice(), kept(&play, ONE, Token::Evade)), (vec![Hit], 1));
    assert_eq!(play.view().spent(upgrade_of(ONE)), Some(Spent::Used(Once::Round)));
    assert!(
        !offers(&rolled(PRIMARY, &[HIT]), upgrade(ONE))
            && !offers(&rolled(Weapon::Secondary(1), &[FOCUS]), upgrade(ONE))
    );
}

#[test]
fn r7astromech_spends_a_lock_on_the_attacker_to_have_its_dice_rerolled_for_good() {
    let mut play = fire((TIE, locked()), ("rookiepilot r7astromech", locking(at_range(2))), &[HIT, CRIT]);
    assert_eq!(play.dice(&[]).spend(upgrade(TWO), &[0, 1]).attack_dice(), [Blank, Blank]);
    refused!(play.ask(modify(Source::Lock, &[0])), Refusal::CannotReroll { die: 0 });
    assert!(play.ship(TWO).locks.is_empty() && play.view().spent(upgrade_of(TWO)).is_some());
    assert!(!offers(&fire((TIE, rebel()), ("rookiepilot r7astromech", at_range(2)), &[HIT]), upgrade(TWO)));
}

#[test]
fn r4b11_spends_the_lock_to_have_defence_dice_rerolled() {
    let mut play = fire(("syndicatethug r4b11", locked()), (TIE, at_range(2)), &[HIT, HIT, EVADE, EVADE]);
    play.answer(Command::Pass).dice(&[]).spend(upgrade(ONE), &[0, 1]);
    assert!(play.result() == (2, 0) && play.ship(ONE).locks.is_empty());
}

#[test]
fn card_4lom_takes_an_ion_token_to_keep_one_token_from_being_spent() {
    let rolled = |focus, evade| {
        fire(("mandalorianmercenary 4lom", rebel()), (TIE, with(focus, evade, at_range(2))), &[HIT, HIT, HIT, FOCUS])
    };
    let on_evade = Source::Alternative(upgrade_of(ONE), 1);
    for (source, denied, left) in
        [(upgrade(ONE), Source::Focus, Source::Evade), (on_evade, Source::Evade, Source::Focus)]
    {
        let mut play = rolled(1, 1);
        assert_eq!(kept(play.spend(source, &[]), ONE, Token::Ion), 1);
        refused!(play.ask(modify(denied, &[])), Refusal::RuledOut);
        assert!(offers(&play, left));
    }
    assert!(offers(rolled(2, 0).spend(upgrade(ONE), &[]), Source::Focus), "the other token can be spent");
    assert!(!offers(&rolled(0, 1), upgrade(ONE)) && !offers(&rolled(1, 0), on_evade));
}

#[test]
fn sawgerrera_the_crew_suffers_a_damage_to_make_every_focus_a_crit() {
    let mut play = fire(("kashyyykdefender sawgerrera", rebel()), ("outerrimsmuggler", at_range(2)), &[FOCUS, FOCUS]);
    assert_eq!((play.spend(upgrade(ONE), &[]).result(), lost(&play, ONE)), ((0, 2), 1));
}

#[test]
fn zuckuss_the_crew_takes_a_stress_token_for_each_defence_die_that_is_rerolled() {
    let rolled = |count| {
        fire(("mandalorianmercenary zuckuss", stressed(count)), (TIE, at_range(2)), &[HIT, HIT, BLANK, EVADE, EVADE])
    };
    let mut play = rolled(0);
    assert_eq!((play.dice(&[]).spend(upgrade(ONE), &[0, 1]).result(), kept(&play, ONE, Token::Stress)), ((2, 0), 2));
    assert!(!offers(&rolled(1), upgrade(ONE)));
}

#[test]
fn maul_takes_a_stress_token_for_each_reroll_and_may_remove_one_after_a_hit() {
    let rolled = |count| fire(("mandalorianmercenary maul", stressed(count)), (TIE, at_range(2)), &[]);
    for (reroll, left) in [(HIT, 1), (BLANK, 2)] {
        let mut play = rolled(0);
        assert_eq!(kept(play.dice(&[reroll]).spend(upgrade(ONE), &[0, 1]), ONE, Token::Stress), 2);
        if play.is_at(offer_of(upgrade_of(ONE))) {
            play.answer(play.obvious().expect("nobody would keep the stress"));
        }
        assert_eq!(kept(&play, ONE, Token::Stress), left);
    }
    assert!(!offers(&rolled(1), upgrade(ONE)));
}

#[test]
fn hansolo_the_crew_spends_the_lock_as_a_focus_token() {
    let rolled = |start| fire(("kashyyykdefender hansolo", start), (TIE, at_range(2)), &[FOCUS, FOCUS]);
    let mut play = rolled(locked());
    assert!(play.spend(upgrade(ONE), &[]).result() == (2, 0) && play.ship(ONE).locks.is_empty());
    assert!(!offers(&rolled(rebel()), upgrade(ONE)));
}

#[test]
fn lattsrazzi_the_crew_takes_a_stress_token_off_the_attacker_for_an_evade() {
    let rolled = |count| fire((TIE, stressed(count)), ("mandalorianmercenary lattsrazzi", at_range(2)), &[HIT, HIT]);
    let mut play = rolled(2);
    assert_eq!((play.spend(upgrade(TWO), &[]).result(), kept(&play, ONE, Token::Stress)), ((1, 0), 1));
    assert!(!offers(&rolled(0), upgrade(TWO)));
}

#[test]
fn calculation_spends_a_focus_token_on_one_crit_and_leaves_another_its_usual_use() {
    let mut play = fire(("redsquadronveteran calculation", with(3, 0, rebel())), (TIE, at_range(2)), &[FOCUS; 3]);
    refused!(play.spend(upgrade(ONE), &[]).ask(modify(upgrade(ONE), &[])), Refusal::AlreadyUsed);
    assert_eq!(
        (play.spend(Source::Focus, &[]).attack_dice(), kept(&play, ONE, Token::Focus)),
        (vec![Crit, Hit, Hit], 1)
    );
}

#[test]
fn sensorcluster_spends_a_focus_token_to_turn_a_blank_into_an_evade() {
    let rolled =
        |focus| fire((TIE, rebel()), ("bluesquadronnovice sensorcluster", with(focus, 0, at_range(2))), &[HIT, HIT]);
    let mut play = rolled(1);
    assert_eq!((play.spend(upgrade(TWO), &[]).result(), kept(&play, TWO, Token::Focus)), ((1, 0), 0));
    assert_eq!(rolled(0).result(), (2, 0));
}

#[test]
fn weaponsguidance_spends_a_focus_token_to_turn_a_blank_into_a_hit_but_not_against_dark_curse() {
    let against =
        |target| fire(("bluesquadronnovice weaponsguidance", with(1, 0, rebel())), (target, at_range(2)), &[]);
    let mut play = against(TIE);
    assert_eq!((play.spend(upgrade(ONE), &[]).result(), kept(&play, ONE, Token::Focus)), ((1, 0), 0));
    assert!(!offers(&against("darkcurse"), upgrade(ONE)));
}

#[test]
fn thrustcorrector_takes_a_stress_token_to_make_the_defence_one_evade_for_good() {
    let rolled = |count| {
        fire((TIE, rebel()), ("bluesquadronpilot thrustcorrector", stress(count, with(0, 1, at_range(2)))), &[HIT, HIT])
    };
    let mut play = rolled(3);
    assert_eq!(play.spend(upgrade(TWO), &[]).result(), (1, 0));
    assert_eq!(
        (defence_dice(&play), [Token::Evade, Token::Stress].map(|it| kept(&play, TWO, it))),
        (vec![Evade], [1, 4])
    );
    assert!(!offers(&rolled(4), upgrade(TWO)));
}

#[test]
fn optimizedprototype_has_a_shield_more_and_gives_up_a_die_to_take_one_from_the_defender() {
    let prototype =
        || ("howlrunner", Start { conditions: vec![("optimizedprototype".into(), Side::First)], ..rebel() });
    let mut play = fire(prototype(), ("rookiepilot", at_range(2)), &[HIT]);
    let condition = CardRef { ship: ONE, card: Card::Condition(play.ship(ONE).conditions[0].id) };
    assert_eq!(play.ship(ONE).shields, 1);
    assert_eq!(play.suggestion(), modify(Source::Card(condition), &[1]));
    assert_eq!((play.spend(Source::Card(condition), &[1]).attack_dice(), lost(&play, TWO)), (vec![Hit], 2));
    assert_eq!(play.view().spent(condition), Some(Spent::Used(Once::Round)));
    assert!(!offers(
        &fire(prototype(), ("rookiepilot", Start { shields_lost: 2, ..at_range(2) }), &[]),
        Source::Card(condition)
    ));
}
