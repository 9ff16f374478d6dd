//! The later upgrades. Those that dock, cloak or lend an ability are with their rules.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

#[test]
fn dorsalturret_fires_all_round_at_range_1_or_2_with_one_more_die_at_range_1() {
    let (play, [thug, near, middle, far]) = start([
        ("syndicatethug dorsalturret", rebel()),
        ("academypilot", behind(1)),
        ("academypilot", abeam(2)),
        ("academypilot", at_range(3)),
    ]);
    assert_eq!(
        [near, middle, far].map(|it| play.view().shot(thug, SECONDARY, it).ok().map(|it| it.attack_dice)),
        [Some(3), Some(2), None]
    );
}

#[test]
fn twinlaserturret_rolls_twice_for_one_damage_each_at_range_2_or_3() {
    let (mut play, [thug, near, far]) =
        start([("hiredgun twinlaserturret", rebel()), ("academypilot", at_range(1)), ("academypilot", abeam(3))]);
    refused!(play.view().shot(thug, SECONDARY, near), Refusal::OutOfRange { .. });
    play.declare(thug, SECONDARY, far, &[unopposed(&[CRIT, CRIT, HIT], 3, &[]), vec![HIT]].concat());
    assert_eq!(seen!(play, Event::DefenceRolled { dice } => dice.len()), [3, 3]);
    assert_eq!((play.ship(far).facedown, play.ship(far).faceup.len()), (2, 0));
}

#[test]
fn manglercannon_turns_one_hit_of_its_own_into_a_crit() {
    for (weapon, result) in [(SECONDARY, (1, 1)), (Weapon::Primary, (2, 0))] {
        let (mut play, [ship, shuttle]) =
            start([("mandalorianmercenary manglercannon", rebel()), ("omicrongrouppilot", at_range(3))]);
        assert_eq!(play.declare(ship, weapon, shuttle, &[HIT, HIT]).result(), result);
    }
}

#[test]
fn predator_rerolls_one_die_or_two_against_skill_2_or_less() {
    for (target, hits) in [("bountyhunter", 1), ("omicrongrouppilot", 2)] {
        let (mut play, [ship, enemy]) =
            Scene::new([("redsquadronveteran predator", rebel()), (target, at_range(2))]).manual().start();
        let (source, picked) = (Source::Card(upgrade_of(ship)), [0, 1, 2]);
        play.declare(ship, Weapon::Primary, enemy, &[]);
        refused!(play.ask(modify(source, &picked[..=hits])), Refusal::WrongDice { .. });
        assert_eq!(play.dice(&vec![HIT; hits]).spend(source, &picked[..hits]).result(), (hits as u8, 0));
    }
}

#[test]
fn juke_spoils_one_evade_while_the_attacker_holds_an_evade_token() {
    for (evade, hits) in [(1, 1), (0, 0)] {
        let (mut play, [ship, tie]) =
            start([("redsquadronveteran juke", Start { evade, ..rebel() }), ("academypilot", at_range(2))]);
        assert_eq!(play.attack(ship, tie, &[HIT, HIT, BLANK, EVADE, EVADE]).result(), (hits, 0));
        assert_eq!(play.held(ship, Token::Evade), evade);
    }
    let faults = squad(&["chewbacca juke"]).faults(100, &Library::shipped().cards);
    assert_eq!(faults[0].cause.message, "xwing-squad-limit", "it is for small ships");
}

#[test]
fn crackshot_is_discarded_to_cancel_an_evade_once_the_defender_is_done() {
    let (mut play, [kavil, ahead, aside]) = start([
        ("kavil dorsalturret crackshot", rebel()),
        ("academypilot", Start { evade: 1, ..at_range(2) }),
        ("academypilot", abeam(2)),
    ]);
    assert_eq!(
        play.clone().declare(kavil, SECONDARY, aside, &[HIT, BLANK, BLANK, EVADE]).result(),
        (0, 0),
        "out of arc"
    );
    play.declare(kavil, SECONDARY, ahead, &[HIT]).spend(Source::Evade, &[]);
    assert!(play.is_at(dice_step(DiceStep::Compare)));
    assert_eq!(play.spend(Source::Card(card(kavil, 1)), &[]).result(), (1, 0));
    assert!(play.ship(kavil).upgrades[1].discarded);
}

#[test]
fn autothrusters_turn_one_blank_beyond_range_2_or_outside_the_attackers_arc() {
    for (place, hits) in [(at_range(2), 3), (at_range(3), 2), (behind(2), 2)] {
        let (mut play, [falcon, tie]) = start([("chewbacca", rebel()), ("alphasquadronpilot autothrusters", place)]);
        assert_eq!(play.attack(falcon, tie, &[HIT; 3]).result(), (hits, 0));
    }
    let faults = squad(&["academypilot autothrusters"]).faults(100, &Library::shipped().cards);
    assert_eq!(faults[0].cause.message, "xwing-squad-needs-action", "it needs the boost action");
}

#[test]
fn c3po_adds_an_evade_for_a_right_guess_once_a_round() {
    for (guess, roll, hits) in [(0, BLANK, 1), (1, BLANK, 2), (1, EVADE, 0), (0, EVADE, 1)] {
        let (mut play, [falcon, first, second]) = start([
            ("outerrimsmuggler c3po", rebel()),
            ("blacksquadronpilot", at_range(2)),
            ("obsidiansquadronpilot", abeam(2)),
        ]);
        play.declare(first, Weapon::Primary, falcon, &[HIT, HIT]);
        assert_eq!(play.call(Choice::Number(guess), &[roll]).result(), (hits, 0));
        assert!(!play.declare(second, Weapon::Primary, falcon, &[HIT]).is_at(is_card_choice));
    }
}

#[test]
fn c3po_needs_a_die_to_roll() {
    for (band, is_offered) in [(2, false), (3, true)] {
        let (mut play, [ghost, tie]) = start([("lothalrebel c3po", rebel()), ("academypilot", at_range(band))]);
        assert_eq!(play.declare(tie, Weapon::Primary, ghost, &[HIT]).is_at(offer_of(upgrade_of(ghost))), is_offered);
    }
}

#[test]
fn x_q12_the_guess_is_tested_before_a_reroll_and_juke_can_spoil_the_added_evade() {
    let (mut play, [falcon, tie]) =
        start([("outerrimsmuggler c3po flightinstructor", rebel()), ("blacksquadronpilot juke", at_range(2))]);
    play.declare(tie, Weapon::Primary, falcon, &[HIT, HIT]);
    assert_eq!(play.call(Choice::Number(0), &[FOCUS, EVADE]).result(), (0, 0));

    let (mut play, [falcon, tie]) =
        start([("outerrimsmuggler c3po", rebel()), ("blacksquadronpilot juke", Start { evade: 1, ..at_range(2) })]);
    play.declare(tie, Weapon::Primary, falcon, &[HIT, HIT]);
    assert_eq!(play.call(Choice::Number(0), &[BLANK]).result(), (2, 0));
}

#[test]
fn x_q14_an_evade_that_c3po_adds_cancels_no_hit_of_an_autoblaster() {
    let (mut play, [falcon, hunter]) =
        Scene::new([("outerrimsmuggler c3po", rebel()), ("bountyhunter autoblaster", at_range(1))]).manual().start();
    play.declare(hunter, SECONDARY, falcon, &[HIT, HIT, CRIT]);
    assert_eq!(play.call(Choice::Number(1), &[EVADE]).result(), (2, 0));
}

fn with_the_emperor(friend: (&'static str, Start)) -> Scene<3> {
    Scene::new([("rookiepilot", rebel()), friend, emperor()])
}

#[test]
fn emperorpalpatine_sets_one_die_of_any_friends_roll_once_a_round() {
    let (mut play, [rookie, tie, shuttle]) = with_the_emperor(("blacksquadronpilot", at_range(2))).start();
    play.declare(tie, Weapon::Primary, rookie, &[]);
    let mut kept = play.clone();
    assert_eq!(play.call(Choice::Face(Face::Crit), &[HIT, BLANK]).result(), (1, 1));
    assert!(!play.declare(rookie, Weapon::Primary, tie, &[HIT]).is_at(is_card_choice));

    kept.answer(Command::Pass).declare(rookie, Weapon::Primary, tie, &[HIT]);
    assert_eq!(kept.attack_dice().len(), 3, "an enemy's roll is not his to change");
    assert_eq!(kept.call(Choice::Face(Face::Evade), &[]).result(), (0, 0));
    assert!(kept.finish_round().declare(tie, Weapon::Primary, rookie, &[]).is_at(offer_of(upgrade_of(shuttle))));
}

#[test]
fn emperorpalpatine_fills_both_crew_slots() {
    let cards = &Library::shipped().cards;
    let faults = |ship| Vec::from_iter(squad(&[ship]).faults(100, cards).into_iter().map(|it| it.cause.message));
    assert_eq!(faults("omicrongrouppilot emperorpalpatine"), [""; 0]);
    assert_eq!(faults("omicrongrouppilot emperorpalpatine gunner"), ["xwing-squad-slot"]);
    assert_eq!(faults("bountyhunter emperorpalpatine"), ["xwing-squad-slot"]);
    assert_eq!(faults("chewbacca emperorpalpatine"), ["xwing-squad-limit"]);
}

#[test]
fn x_q11_palpatine_must_change_a_die_and_nothing_changes_it_again() {
    let (mut play, [rookie, tie, _]) =
        with_the_emperor(("tempestsquadronpilot", Start { focus: 1, lock: Some(0), ..at_range(2) })).manual().start();
    play.declare(tie, Weapon::Primary, rookie, &[]).call(Choice::Face(Face::Focus), &[CRIT, FOCUS]);
    refused!(play.ask(Command::Pass), Refusal::NotNow);
    assert_eq!(play.clone().answer(choose(Choice::Die(1))).attack_dice(), [Face::Crit, Face::Focus]);

    play.answer(choose(Choice::Die(0)));
    refused!(play.ask(modify(Source::Lock, &[0])), Refusal::CannotReroll { die: 0 });
    assert_eq!(play.spend(Source::Focus, &[]).attack_dice(), [Face::Focus, Face::Hit]);
}

#[test]
fn x_q11_palpatine_works_on_a_roll_for_an_asteroid_or_a_damage_card() {
    let (mut play, [_, tie, _]) = with_the_emperor(("academypilot", at_range(3))).asteroid(400.0, 530.0).start();
    play.plan(&[(tie, straight(2))]).until(is_card_choice).call(Choice::Face(Face::Blank), &[HIT]);
    assert_eq!(play.ship(tie).hull, 3);

    let (mut play, [_, tie, _]) = with_the_emperor(("academypilot", faceup("consolefire", at_range(3)))).start();
    play.until(is_card_choice).call(Choice::Face(Face::Blank), &[HIT]);
    assert_eq!(play.ship(tie).hull, 2);
}
