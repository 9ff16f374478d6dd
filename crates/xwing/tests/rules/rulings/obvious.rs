//! An answer plays itself only where no other could be better. In each of these, another could.

use super::*;

/// Whether the attacker is asked about this roll.
fn is_asked<const N: usize>(ships: [(&str, Start); N], attacker: usize, weapon: Weapon, dice: &[u32]) -> bool {
    let (mut play, ids) = start(ships);
    let target = if attacker == 0 { ids[N - 1] } else { ids[0] };
    is_due(play.declare(ids[attacker], weapon, target, dice), dice_step(DiceStep::Attack))
}

#[test]
fn a_roll_of_all_hits_is_asked_about_only_if_a_crit_would_count() {
    for (target, asked) in [("scimitarsquadronpilot", true), ("academypilot", false), ("omicrongrouppilot", false)] {
        assert_eq!(
            is_asked([("rookiepilot", locked()), (target, at_range(2))], 0, Weapon::Primary, &[HIT; 3]),
            asked,
            "{target}"
        );
    }
}

#[test]
fn a_free_reroll_is_asked_about_if_it_could_save_a_token() {
    let ships = || {
        [
            ("goldsquadronpilot", rebel()),
            ("bountyhunter ioncannon", with_focus(at_range(2))),
            ("captainjonus", at(500.0, 490.0, 0.0)),
        ]
    };
    let rerolled = |dice: &[u32]| {
        let (mut play, [target, hunter, _]) = start(ships());
        !seen!(play.declare(hunter, SECONDARY, target, dice), Event::DiceModified { .. } => ()).is_empty()
    };
    assert_eq!(
        [[HIT, BLANK, BLANK], [HIT, HIT, BLANK], [HIT, FOCUS, BLANK]].map(|dice| rerolled(&dice)),
        [true, true, false]
    );
}

#[test]
fn a_blank_is_not_turned_unasked_while_it_could_be_rerolled_first() {
    for (friend, asked) in [("captainjonus", true), ("gammasquadronpilot", false)] {
        let ships = [
            ("goldsquadronpilot", rebel()),
            ("scimitarsquadronpilot concussionmissiles", with_lock(at_range(2))),
            (friend, at(500.0, 490.0, 0.0)),
        ];
        assert_eq!(is_asked(ships, 1, SECONDARY, &[HIT, HIT, HIT, BLANK]), asked, "{friend}");
    }
}

#[test]
fn marksmanship_is_asked_about_when_a_hit_cannot_be_cancelled_and_a_crit_can() {
    for (weapon, is_used) in [(Weapon::Secondary(1), false), (Weapon::Primary, true)] {
        let (mut play, [ship, tie]) =
            start([("ibtisam marksmanship autoblaster", with_focus(rebel())), ("academypilot", at_range(1))]);
        play.until(action_of(ship)).act(upgrade_action(None)).declare(ship, weapon, tie, &[FOCUS]);
        assert_eq!(play.attack_dice()[0] == Face::Crit, is_used);
    }
}

#[test]
fn the_jammer_is_asked_about_when_it_would_leave_an_evade_to_kaths_crit() {
    for (attacker, asked) in [("kathscarlet", true), ("bobafett", false)] {
        let (mut play, [ship, enemy]) = start([("bluesquadronpilot sensorjammer", rebel()), (attacker, at_range(2))]);
        assert_eq!(
            is_due(play.declare(enemy, Weapon::Primary, ship, &[HIT, CRIT]), dice_step(DiceStep::Disrupt)),
            asked
        );
    }
}

#[test]
fn a_lock_that_would_set_a_card_off_is_asked_about_whatever_the_roll() {
    for (cards, asked) in [("dutchvander r5k6", true), ("dutchvander", false)] {
        assert_eq!(
            is_asked([(cards, locked()), ("omicrongrouppilot", at_range(2))], 0, Weapon::Primary, &[CRIT; 2]),
            asked
        );
    }
}

#[test]
fn a_pilot_who_gains_from_stress_is_asked_about_a_green_manoeuvre() {
    let (mut play, [ship, _]) =
        Scene::new([("ibtisam r2astromech", stressed(1)), far_tie()]).slot(Slot::Astromech).start();
    assert!(play.plan(&[(ship, Manoeuvre::new(Bearing::TurnLeft, 2))]).reaches(use_of(upgrade_of(ship))));
}

#[test]
fn an_order_that_cannot_matter_is_not_asked_for() {
    let (mut play, [_, boba]) = start([far_rookie(), ("bobafett seismiccharges navigator", rebel())]);
    assert!(!play.plan(&[(boba, Manoeuvre::new(Bearing::BankLeft, 2))]).reaches(is_ability_order));

    let (mut play, [target, _, tie]) = start([
        ("rookiepilot stealthdevice", rebel()),
        ("lukeskywalker drawtheirfire", beside(100.0)),
        ("academypilot", at_range(2)),
    ]);
    assert!(is_due(play.attack(tie, target, &[CRIT]), is_card_choice));
}

#[test]
fn biggs_decides_once_the_fires_on_his_friends_have_been_rolled_for() {
    let (mut play, [biggs, ..]) = start([
        ("biggsdarklighter", rebel()),
        ("rookiepilot", faceup("consolefire", beside(100.0))),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(seen!(play.until(use_of(pilot_of(biggs))), Event::Rolled { .. } => ()).len(), 1);
}
