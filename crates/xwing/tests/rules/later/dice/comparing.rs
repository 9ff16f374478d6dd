//! Cards that cancel dice, or change the order in which they are cancelled.

use rangeband_xwing::Face::*;

use super::*;

#[test]
fn wampa_cancels_all_the_dice_and_for_a_crit_deals_a_card_past_the_shields() {
    let rolled = |roll: &[u32]| fire(("wampa", rebel()), ("rookiepilot", at_range(2)), roll);
    let mut play = rolled(&[CRIT, BLANK, EVADE]);
    assert!(play.is_at(dice_step(DiceStep::Compare)) && play.suggestion() == modify(pilot(ONE), &[]));
    let target = play.spend(pilot(ONE), &[]).ship(TWO);
    assert_eq!((play.result(), target.shields, target.facedown), ((0, 0), 2, 1));

    let mut play = rolled(&[HIT]);
    assert_eq!(play.obvious(), Some(Command::Pass));
    assert_eq!(lost(play.spend(pilot(ONE), &[]), TWO), 0);
}

#[test]
fn countdown_x_q20_suffers_one_damage_and_a_stress_to_make_the_attack_miss() {
    let rolled = |count, roll: &[u32]| {
        fire(("outerrimsmuggler gunner", rebel()), ("countdown", stress(count, at_range(1))), roll)
    };
    let mut play = rolled(0, &[HIT, HIT, CRIT]);
    assert_eq!(play.suggestion(), modify(pilot(TWO), &[]));
    play.spend(pilot(TWO), &[]);
    assert_eq!((play.result(), lost(&play, TWO), kept(&play, TWO, Token::Stress)), ((0, 0), 1, 1));
    assert!(play.is_at(offer_of(upgrade_of(ONE))), "Gunner follows the miss");
    assert!(!offers(&rolled(1, &[HIT]), pilot(TWO)) && !offers(&rolled(0, &[]), pilot(TWO)));
    assert_eq!(rolled(0, &[HIT]).suggestion(), Command::Pass);
}

#[test]
fn lieutenantkestal_spends_a_focus_token_to_cancel_the_defenders_blanks_and_focus_results() {
    let target = ("prototypepilot", with(1, 0, at_range(2)));
    let mut play = fire(("lieutenantkestal", with(1, 0, rebel())), target, &[HIT, HIT, FOCUS, EVADE]);
    assert_eq!(play.answer(Command::Pass).suggestion(), modify(pilot(ONE), &[]));
    assert_eq!((defence_dice(play.spend(pilot(ONE), &[])), kept(&play, ONE, Token::Focus)), (vec![Evade], 0));
}

#[test]
fn pilot_zeborrelios_may_cancel_crits_first_in_each_of_his_ships() {
    for zeb in ["zeborrelios@attackshuttle", "rebel:zeborrelios@tiefighter", "zeborrelios@sheathipedeclassshuttle"] {
        let rolled = |roll: &[u32]| fire(("academypilot", rebel()), (zeb, at_range(2)), roll);
        let mut play = rolled(&[HIT, CRIT, EVADE]);
        assert_eq!(play.obvious(), Some(modify(pilot(TWO), &[])));
        assert_eq!(play.clone().keep_dice().result(), (0, 1));
        assert_eq!(play.spend(pilot(TWO), &[]).result(), (1, 0));
        assert!(!offers(&rolled(&[HIT, HIT, EVADE]), pilot(TWO)));
    }
}
