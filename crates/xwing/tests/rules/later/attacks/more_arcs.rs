//! Side and bullseye arcs, the arc that an attack is from, and the cards that lend a weapon another.

use super::*;

/// An ARC-170 whose pilot has no ability.
fn arc_170(cards: &str, enemy: (&str, Start)) -> (Play, [ShipId; 2]) {
    fitted([(&format!("braylenstramm {cards}"), focused(rebel())), enemy]).abilities("braylenstramm", "[]").start()
}

/// A large base that lies alongside [`rebel`], in both its front arc and its rear one.
fn alongside() -> (&'static str, Start) {
    ("omicrongrouppilot", at(465.0, 302.0, 0.0))
}

#[test]
fn x_l33_the_side_arcs_reach_back_to_the_line_across_the_centre_for_the_primary_weapon() {
    for pilot in ["trandoshanslaver", "wookieeliberator"] {
        for (x, y, is_in) in [(600.0, 280.1, true), (600.0, 279.9, false), (200.0, 280.1, true), (200.0, 279.9, false)]
        {
            let (play, [ship, tie]) =
                duel((&format!("{pilot} manglercannon"), rebel()), ("academypilot", at(x, y, 0.0)));
            assert_eq!(play.shot(ship, tie).is_ok(), is_in, "{pilot} {x} {y}");
            assert_eq!(play.view().range_in_arc(ship, tie).is_some(), is_in, "X-L36");
            refused!(play.view().shot(ship, SECONDARY, tie), Refusal::OutOfArc { .. });
        }
    }
}

#[test]
fn x_l35_the_bullseye_is_a_strip_14_79_wide_ahead_of_the_kimogila() {
    let band = |pilot, x, y| {
        let (play, [ship, tie]) = duel((pilot, rebel()), ("academypilot", at(x, y, 0.0)));
        play.view().range_in(ship, Some(FiringArc::Bullseye), tie).map(|it| it.band)
    };
    let across = [427.3, 427.5, 372.7, 372.5].map(|x| band("cartelbrute", x, 490.0));
    assert_eq!(across, [Some(2), None, Some(2), None]);
    assert_eq!([band("cartelbrute", 400.0, 200.0), band("cartelmarauder", 400.0, 490.0)], [None; 2]);
}

#[test]
fn x_l38_the_attacker_names_one_of_two_arcs_only_if_a_card_cares() {
    let (mut play, [ship, shuttle]) = arc_170("allianceoverhaul", alongside());
    play.declare(ship, Weapon::Primary, shuttle, &[]);
    let dice = |arc| play.clone().answer(choose(Choice::FiringArc(arc))).attack_dice().len();
    assert_eq!([FiringArc::Front, FiringArc::Rear].map(dice), [4, 3]);
    assert_eq!(play.suggestion(), choose(Choice::FiringArc(FiringArc::Front)));

    let (mut play, _) = arc_170("r2astromech", alongside());
    assert_eq!(play.declare(ship, Weapon::Primary, shuttle, &[]).attack_dice().len(), 3);
}

#[test]
fn allianceoverhaul_adds_a_die_ahead_and_turns_a_focus_astern() {
    let (mut play, [ship, tie]) = arc_170("allianceoverhaul", ("academypilot", at_range(2)));
    assert_eq!(play.attack(ship, tie, &[FOCUS]).attack_dice(), [Face::Focus, Face::Blank, Face::Blank]);
    let (mut play, _) = arc_170("allianceoverhaul", ("academypilot", behind(2)));
    assert_eq!(play.attack(ship, tie, &[FOCUS, FOCUS]).attack_dice(), [Face::Crit, Face::Focus]);
}

#[test]
fn tailgunner_lowers_agility_only_from_a_rear_auxiliary_arc() {
    let dice = |pilot: &str, start| {
        let (play, [ship, xwing]) = duel((&format!("{pilot} tailgunner"), rebel()), ("rookiepilot", start));
        play.shot(ship, xwing).unwrap().defence_dice
    };
    assert_eq!([dice("bountyhunter", behind(2)), dice("bountyhunter", at_range(2))], [1, 2]);
    assert_eq!([dice("trandoshanslaver", abeam(2)), dice("contractedscout", behind(2))], [2, 2]);
}

#[test]
fn specialopstraining_gives_a_die_ahead_or_a_second_attack_astern() {
    let (mut play, [ship, ahead, astern]) = start([
        ("zetaspecialist specialopstraining", rebel()),
        ("rookiepilot", at_range(2)),
        ("rookiepilot", behind(2)),
    ]);
    let mut rear_first = play.clone();
    assert!(!rear_first.attack(ship, astern, &[]).reaches(attack_of(ship)));
    let mut with_the_die = play.attack(ship, ahead, &[]).clone();
    assert_eq!(with_the_die.answer(Command::UseCard).dice_rolled().0, 3);
    assert!(!with_the_die.reaches(attack_of(ship)));

    assert!(play.answer(Command::Pass).is_at(offer_of(upgrade_of(ship))));
    refused!(play.fire(Weapon::Primary, ahead), Refusal::OutOfArc { .. });
    assert_eq!(play.attack(ship, astern, &[]).dice_rolled().0, 2);
    assert!(!play.reaches(attack_of(ship)));

    let alone = dice_of(("zetaspecialist specialopstraining", rebel()), ("rookiepilot", at_range(2)));
    assert_eq!(alone.0, 3, "with nothing astern, the die is taken unasked");
}

#[test]
fn neradantels_fires_torpedoes_in_any_direction() {
    let (play, [nera, tie]) =
        duel(("neradantels protontorpedoes manglercannon", locked()), ("academypilot", behind(2)));
    let can_fire = [SECONDARY, Weapon::Secondary(1), Weapon::Primary].map(|it| play.view().shot(nera, it, tie).is_ok());
    assert_eq!(can_fire, [true, false, false]);
}

#[test]
fn moraloeval_fires_cannons_from_his_side_arcs() {
    for (start, cannon) in [(abeam(2), true), (behind(2), false)] {
        let (play, [ship, tie]) = duel(("moraloeval manglercannon homingmissiles", locked()), ("academypilot", start));
        assert_eq!([0, 1].map(|slot| play.view().shot(ship, Weapon::Secondary(slot), tie).is_ok()), [cannon, false]);
    }
}

#[test]
fn outrider_makes_a_cannon_the_turret_in_place_of_the_primary_weapon() {
    let (play, [ship, tie]) =
        duel(("wildspacefringer heavylasercannon outrider", rebel()), ("academypilot", behind(2)));
    assert_eq!(play.view().shot(ship, SECONDARY, tie).unwrap().attack_dice, 4);
    refused!(play.shot(ship, tie), Refusal::Forbidden { card: by } if by == card(ship, 1));
    assert!(duel(("wildspacefringer outrider", rebel()), ("academypilot", behind(2))).0.shot(ship, tie).is_ok());
}

#[test]
fn btla4ywing_follows_a_primary_attack_with_its_turret_but_only_in_arc() {
    let (mut play, [ship, ahead, astern]) = start([
        ("goldsquadronpilot ioncannonturret btla4ywing", rebel()),
        ("academypilot", at_range(2)),
        ("academypilot", behind(1)),
    ]);
    refused!(play.until(attack_of(ship)).fire(SECONDARY, astern), Refusal::OutOfArc { .. });
    assert!(!play.clone().declare(ship, SECONDARY, ahead, &[]).reaches(attack_of(ship)));
    refused!(play.attack(ship, ahead, &[]).fire(Weapon::Primary, ahead), Refusal::WrongWeapon { .. });
    assert_eq!(play.declare(ship, SECONDARY, ahead, &[HIT]).held(ahead, Token::Ion), 1);
    assert!(!play.reaches(attack_of(ship)));
}

#[test]
fn enforcer_stresses_an_attacker_in_its_bullseye() {
    for (x, stress) in [(400.0, 1), (440.0, 0)] {
        let (mut play, [ship, tie]) = duel(("cartelbrute enforcer", rebel()), ("academypilot", at(x, 490.0, 180.0)));
        assert_eq!(play.attack(tie, ship, &[]).held(tie, Token::Stress), stress);
    }
}

#[test]
fn toranikulda_makes_each_enemy_in_her_bullseye_give_up_its_tokens_or_suffer() {
    let guarded = |start| ("academypilot", Start { focus: 2, evade: 1, ..start });
    let (mut play, [torani, aside, near, far, bare]) = start([
        ("toranikulda", rebel()),
        guarded(at(480.0, 490.0, 180.0)),
        guarded(at_range(1)),
        guarded(at_range(3)),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(play.attack(torani, aside, &[]).due().unwrap().0, Side::Second);
    play.answer(choose(Choice::Branch(0))).answer(choose(Choice::Branch(1)));
    let state = |ship| (play.life(ship), play.held(ship, Token::Focus) + play.held(ship, Token::Evade));
    assert_eq!([aside, near, far, bare].map(state), [(3, 3), (3, 0), (2, 3), (3, 0)]);
}
