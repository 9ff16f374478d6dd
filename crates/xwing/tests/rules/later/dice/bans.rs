//! Cards and arcs that forbid a change to dice, or demand one.

use rangeband_xwing::Face::*;

use super::*;

fn leader(start: Start) -> (&'static str, Start) {
    ("omegaleader", locking(start))
}

fn modified(play: &Play) -> usize {
    seen!(play, Event::DiceModified { .. } => ()).len()
}

#[test]
fn omegaleader_x_q10_leaves_a_ship_that_he_has_locked_no_way_to_modify_dice() {
    for (weapon, cards) in [
        (PRIMARY, "bluesquadronpilot accuracycorrector"),
        (PRIMARY, "keyanfarlander"),
        (SECONDARY, "bluesquadronpilot heavylasercannon"),
    ] {
        let play = fire_with(weapon, (cards, stress(1, with(1, 0, locked()))), leader(at_range(2)), &[CRIT, FOCUS]);
        assert_eq!((modified(&play), play.result()), (0, (0, 1)), "{cards}");
    }
    for cards in ["outerrimsmuggler c3po", "rookiepilot r7astromech", "omicrongrouppilot emperorpalpatine"] {
        let target = (cards, Start { reinforce_fore: 1, ..with(1, 1, locking(at_range(2))) });
        let mut play = fire(leader(rebel()), target, &[HIT, HIT, FOCUS]);
        assert_eq!((play.answer(Command::Pass).result(), modified(&play)), ((2, 0), 0), "{cards}");
    }
    assert!(offers(&fire(("rookiepilot", with(1, 0, rebel())), ("omegaleader", at_range(2)), &[]), Source::Focus));
}

#[test]
fn omegaleader_x_q10_does_not_stop_cancelling_extra_dice_or_another_ships_emperor() {
    let mut play = fire(("redsquadronveteran crackshot", rebel()), leader(at_range(2)), &[HIT, BLANK, BLANK, EVADE]);
    assert_eq!(play.spend(upgrade(ONE), &[]).result(), (1, 0));
    let mut play = fire(leader(rebel()), ("scimitarsquadronpilot lightweightframe", at_range(1)), &[]);
    assert_eq!(defence_dice(play.keep_dice()).len(), 3);

    let (mut play, _) = Scene::split(1, [leader(rebel()), ("academypilot", at_range(2)), emperor()]).manual().start();
    play.declare(ONE, PRIMARY, TWO, &[HIT]).keep_dice().call(Choice::Face(Evade), &[]);
    assert_eq!(play.result(), (0, 0));
}

#[test]
fn pilot_magvayarro_limits_the_rerolls_against_another_friend_to_one_die() {
    let against = |attacker, band| {
        fire_among(
            1,
            [(attacker, Start { lock: Some(1), ..at_range(2) }), ("magvayarro", abeam(band)), ("rookiepilot", rebel())],
            &[],
        )
    };
    let mut play = against("blacksquadronpilot predator", 2);
    refused!(play.ask(modify(Source::Lock, &[0, 1])), Refusal::WrongDice { up_to: 1 });
    assert_eq!(play.spend(upgrade(ONE), &[0]).result(), (0, 0), "the lock is not offered for a second die");
    assert_eq!(against("blacksquadronpilot", 4).ask(modify(Source::Lock, &[0, 1])), Ok(()));
    refused!(against("hansolo", 2).ask(modify(pilot(ONE), &[0, 1])), Refusal::WrongDice { up_to: 1 });
    let play = fire(("academypilot", locked()), ("magvayarro", at_range(2)), &[]);
    assert_eq!(play.ask(modify(Source::Lock, &[0, 1])), Ok(()));
}

#[test]
fn fennrau_in_the_shuttle_takes_a_stress_token_to_keep_an_enemy_from_spending_on_its_attack() {
    let scene = |start| {
        let ships = [("rebel:fennrau", start), ("blacksquadronpilot predator", with(1, 0, locking(at_range(2))))];
        Scene::new(ships).manual().start().0
    };
    let mut play = scene(rebel());
    play.until(offer_of(pilot_of(ONE))).answer(Command::UseCard).declare(TWO, PRIMARY, ONE, &[FOCUS]);
    assert_eq!(kept(&play, ONE, Token::Stress), 1);
    assert_eq!([Source::Focus, Source::Lock, upgrade(TWO)].map(|it| offers(&play, it)), [false, false, true]);
    assert!([stressed(1), at(400.0, 300.0, 90.0)].into_iter().all(|it| !scene(it).reaches(offer_of(pilot_of(ONE)))));
}

#[test]
fn fennrau_in_the_shuttle_is_not_asked_about_an_enemy_that_has_no_shot() {
    let obvious = |enemy| {
        let (mut play, _) = Scene::new([("rebel:fennrau", rebel()), ("blacksquadronpilot", enemy)]).manual().start();
        play.until(offer_of(pilot_of(ONE))).obvious()
    };
    let facing = at_range(2);
    assert_eq!(obvious(Start { heading: facing.heading.map(|it| it - 180.0), ..facing.clone() }), Some(Command::Pass));
    assert_eq!(obvious(facing), None);
}

#[test]
fn scrambled_forbids_modifying_an_attack_on_the_scrambler_at_range_1_until_combat_ends() {
    let against = |target, band| {
        let attacker = Start { conditions: vec![("scrambled".into(), Side::Second)], ..with(1, 0, rebel()) };
        fire(("academypilot", attacker), (target, at_range(band)), &[FOCUS])
    };
    let scrambler = "bluesquadronpilot targetingscrambler";
    assert!(offers(&against(scrambler, 2), Source::Focus) && offers(&against("bluesquadronpilot", 1), Source::Focus));
    let mut play = against(scrambler, 1);
    assert!(!offers(&play, Source::Focus));
    assert!(play.finish_round().ship(ONE).conditions.is_empty());
}

#[test]
fn unguidedrockets_need_a_focus_token_and_nothing_else_modifies_their_dice() {
    let bomber = |start| ("majorrhymer unguidedrockets predator", start);
    let ships = [bomber(with(1, 0, locked())), emperor(), ("bluesquadronpilot sensorjammer", at_range(3))];
    let (mut play, [.., target]) = Scene::new(ships).manual().start();
    play.declare(ONE, SECONDARY, target, &[HIT, FOCUS]);
    assert_eq!(
        [Source::Focus, Source::Lock, Source::Card(card(ONE, 1))].map(|it| offers(&play, it)),
        [true, false, false]
    );
    assert!(play.spend(Source::Focus, &[]).result() == (2, 0) && !play.ship(ONE).upgrades[0].discarded);
    let (play, _) = start([bomber(rebel()), ("rookiepilot", at_range(2))]);
    refused!(play.view().shot(ONE, SECONDARY, TWO), Refusal::WeaponNeeds { .. });
}

#[test]
fn hotshotcopilot_x_q15_makes_the_other_ship_spend_a_focus_token_even_for_nothing() {
    let hotshot = "outerrimsmuggler hotshotcopilot";
    let mut play = fire((hotshot, rebel()), ("academypilot", with(2, 0, at_range(2))), &[]);
    assert_eq!(play.obvious(), Some(modify(Source::Focus, &[])));
    assert_eq!(kept(play.keep_dice(), TWO, Token::Focus), 1);

    let mut play = fire(("academypilot", with(1, 0, rebel())), (hotshot, at_range(2)), &[FOCUS]);
    assert_eq!((play.keep_dice().result(), kept(&play, ONE, Token::Focus)), ((1, 0), 0));

    let turret = ("rebeloperative ioncannonturret hotshotcopilot", rebel());
    let mut play = fire_with(SECONDARY, turret, ("academypilot", with(1, 0, at_range(2))), &[]);
    assert_eq!(kept(play.keep_dice(), TWO, Token::Focus), 1, "only a primary weapon does it");
}

#[test]
fn hotshotcopilot_x_q15_is_content_with_a_cards_cost_and_spares_a_ship_that_cannot_modify() {
    let left = |weapon, cards, used: Option<Source>| {
        let target = ("outerrimsmuggler hotshotcopilot", at_range(2));
        let mut play = fire_with(weapon, (cards, with(2, 0, rebel())), target, &[FOCUS, FOCUS]);
        used.into_iter().for_each(|source| _ = play.spend(source, &[]));
        kept(play.keep_dice(), ONE, Token::Focus)
    };
    assert_eq!(left(PRIMARY, "blacksquadronpilot calculation", Some(upgrade(ONE))), 1);
    assert_eq!(left(PRIMARY, "bluesquadronpilot accuracycorrector", Some(upgrade(ONE))), 2);
    assert_eq!(left(SECONDARY, "syndicatethug blasterturret", None), 0, "a weapon's cost comes too early");
}

#[test]
fn x_l35_a_defender_in_the_bullseye_spends_no_focus_or_evade_token_whatever_the_weapon() {
    for weapon in [PRIMARY, SECONDARY] {
        let at_x = |x| {
            let target = ("bluesquadronnovice sensorcluster", with(1, 1, at(x, 490.0, 180.0)));
            let mut play = fire_with(weapon, ("cartelbrute homingmissiles", locked()), target, &[HIT; 3]);
            play.answer(Command::Pass);
            [Source::Focus, upgrade(TWO)].map(|it| offers(&play, it))
        };
        assert_eq!([at_x(427.0), at_x(428.0)], [[false; 2], [true; 2]]);
    }
    let play = fire(("cartelbrute", rebel()), ("lukeskywalker", with(0, 1, at_range(2))), &[HIT, HIT, HIT, FOCUS]);
    refused!(play.ask(modify(Source::Evade, &[])), Refusal::InBullseye);
    assert!(offers(&play, pilot(TWO)));
}

#[test]
fn scrambled_goes_by_the_range_between_the_ships_and_not_that_of_the_attack() {
    let attacker = Start { conditions: vec![("scrambled".into(), Side::Second)], ..with(1, 0, rebel()) };
    let play = fire(("theinquisitor", attacker), ("bluesquadronpilot targetingscrambler", at_range(2)), &[FOCUS]);
    assert!(offers(&play, Source::Focus));
}

#[test]
fn fennrau_in_the_shuttle_keeps_inaldra_from_spending_a_shield() {
    for (answer, may_spend) in [(Command::Pass, true), (Command::UseCard, false)] {
        let (mut play, _) = Scene::new([("rebel:fennrau", rebel()), ("inaldra", at_range(2))]).manual().start();
        play.until(offer_of(pilot_of(ONE))).answer(answer).declare(TWO, PRIMARY, ONE, &[]);
        assert_eq!(offers(&play, pilot(TWO)), may_spend);
    }
}
