//! Pilots who turn, reroll or add results for nothing.

use rangeband_xwing::Face::*;

use super::*;

#[test]
fn rearadmiralchiraneau_turns_one_focus_into_a_crit_at_range_1_or_2() {
    let at_band = |band| fire(("rearadmiralchiraneau", rebel()), ("rookiepilot", at_range(band)), &[FOCUS, FOCUS]);
    assert_eq!(at_band(2).spend(pilot(ONE), &[]).attack_dice(), [Crit, Focus, Blank]);
    assert!(!offers(&at_band(3), pilot(ONE)));
}

#[test]
fn backdraft_adds_a_crit_against_a_ship_in_his_rear_arc() {
    let at_ship = |start| fire(("backdraft", rebel()), ("rookiepilot", start), &[HIT]);
    assert_eq!(at_ship(behind(2)).spend(pilot(ONE), &[]).attack_dice(), [Hit, Blank, Crit]);
    assert!(!offers(&at_ship(at_range(2)), pilot(ONE)));
}

#[test]
fn captainferoph_has_to_add_an_evade_against_a_jammed_attacker() {
    let result =
        |jam| fire(("rookiepilot", Start { jam, ..rebel() }), ("captainferoph", at_range(2)), &[HIT, HIT]).result();
    assert_eq!([0, 1].map(result), [(2, 0), (1, 0)]);
}

#[test]
fn majorvermeil_turns_a_blank_or_a_focus_unless_the_defender_has_a_token() {
    let against = |focus, evade| {
        fire(("majorvermeil", rebel()), ("rookiepilot", with(focus, evade, at_range(2))), &[CRIT, FOCUS, BLANK])
    };
    assert_eq!(against(0, 0).spend(pilot(ONE), &[1]).attack_dice(), [Crit, Hit, Blank]);
    assert_eq!(against(0, 0).spend(pilot(ONE), &[2]).attack_dice(), [Crit, Focus, Hit]);
    for wrong in [&[0][..], &[1, 2]] {
        refused!(against(0, 0).ask(modify(pilot(ONE), wrong)), Refusal::WrongDice { up_to: 1 });
    }
    assert!(!offers(&against(1, 0), pilot(ONE)) && !offers(&against(0, 1), pilot(ONE)));
}

#[test]
fn pilot_rey_rerolls_two_blanks_when_the_other_ship_is_in_her_arc() {
    let mut play = fire(("rey", rebel()), ("academypilot", at_range(1)), &[FOCUS]);
    refused!(play.ask(modify(pilot(ONE), &[0])), Refusal::WrongDice { up_to: 2 });
    refused!(play.ask(modify(pilot(ONE), &[1, 2, 3])), Refusal::WrongDice { up_to: 2 });
    assert_eq!(play.dice(&[HIT, CRIT]).spend(pilot(ONE), &[1, 2]).attack_dice(), [Focus, Hit, Crit, Blank]);
    assert!(!offers(&fire(("rey", rebel()), ("academypilot", abeam(1)), &[]), pilot(ONE)));

    let defending = |start| offers(&fire(("academypilot", rebel()), ("rey", start), &[HIT]), pilot(TWO));
    assert_eq!([at_range(2), at(400.0, 490.0, 0.0)].map(defending), [true, false]);
}

#[test]
fn etahnabaht_lets_any_attacker_turn_a_hit_against_an_enemy_in_his_arc() {
    let beside = |heading| {
        let ships =
            [("rookiepilot", rebel()), ("etahnabaht", at(460.0, 300.0, heading)), ("academypilot", at_range(2))];
        fire_among(2, ships, &[HIT, HIT])
    };
    assert_eq!(beside(0.0).spend(pilot(TWO), &[]).attack_dice(), [Crit, Hit, Blank]);
    assert!(!offers(&beside(180.0), pilot(TWO)));
    assert!(offers(&fire(("etahnabaht", rebel()), ("academypilot", at_range(3)), &[HIT]), pilot(ONE)));
}

#[test]
fn jesspava_rerolls_a_die_for_each_friend_at_range_1() {
    let friends = [("rookiepilot", abeam(1)), ("rookiepilot", behind(1)), ("rookiepilot", abeam(2))];
    let [near, close, far] = friends.clone();
    let mut play = fire_among(4, [("jesspava", rebel()), near, close, far, ("academypilot", at_range(2))], &[]);
    refused!(play.ask(modify(pilot(ONE), &[0, 1, 2])), Refusal::WrongDice { up_to: 2 });
    assert_eq!(play.dice(&[HIT, HIT]).spend(pilot(ONE), &[0, 1]).attack_dice(), [Hit, Hit, Blank]);
    assert!(!offers(&fire(("jesspava", rebel()), ("academypilot", at_range(2)), &[]), pilot(ONE)));

    let [near, ..] = friends;
    let play = fire_among(1, [("academypilot", at_range(2)), near, ("jesspava", rebel())], &[HIT]);
    assert!(offers(&play, pilot(ShipId(2))));
}

fn turns_one_focus_while_he_has_a_token(poe: &str) {
    let mut play = fire((poe, with(1, 0, rebel())), ("academypilot", at_range(2)), &[FOCUS, FOCUS]);
    assert_eq!(play.spend(pilot(ONE), &[]).attack_dice(), [Hit, Focus, Blank]);
    assert_eq!(kept(&play, ONE, Token::Focus), 1);
    assert!(!offers(&fire((poe, rebel()), ("academypilot", at_range(2)), &[FOCUS]), pilot(ONE)));

    let mut play = fire(("academypilot", rebel()), (poe, with(1, 0, at_range(2))), &[HIT, HIT, FOCUS, FOCUS]);
    assert_eq!(defence_dice(play.spend(pilot(TWO), &[])), [Evade, Focus]);
}

#[test]
fn poedameron_turns_one_focus_and_keeps_his_token() {
    turns_one_focus_while_he_has_a_token("poedameron");
}

#[test]
fn poedameron_swx57_does_as_his_namesake() {
    turns_one_focus_while_he_has_a_token("poedameron-swx57");
}

#[test]
fn pilot_sawgerrera_gives_a_reroll_to_a_stressed_or_damaged_friend_and_to_himself() {
    let is_helped = |start, saw| {
        let play = fire_among(2, [("rookiepilot", start), ("sawgerrera", saw), ("academypilot", at_range(2))], &[]);
        offers(&play, pilot(TWO))
    };
    assert!(is_helped(stressed(1), abeam(2)) && is_helped(Start { facedown: 1, ..rebel() }, abeam(2)));
    assert!(!is_helped(Start { shields_lost: 2, ..rebel() }, abeam(2)) && !is_helped(stressed(1), abeam(4)));
    let mut play = fire(("sawgerrera", Start { facedown: 1, ..rebel() }), ("academypilot", at_range(2)), &[]);
    assert_eq!(play.dice(&[HIT]).spend(pilot(ONE), &[1]).attack_dice(), [Blank, Hit, Blank]);
}

#[test]
fn serissu_lets_another_friend_at_range_1_reroll_a_defence_die() {
    let beside = |band| {
        fire_among(1, [("academypilot", at_range(2)), ("serissu", abeam(band)), ("cartelspacer", rebel())], &[HIT])
    };
    assert_eq!(beside(1).dice(&[EVADE]).spend(pilot(TWO), &[0]).result(), (0, 0));
    assert!(!offers(&beside(2), pilot(TWO)));
    assert!(!offers(&fire(("academypilot", rebel()), ("serissu", at_range(2)), &[HIT]), pilot(TWO)));
}

#[test]
fn sunnybounder_adds_a_matching_result_after_a_roll_once_a_round() {
    let mut play = fire(("sunnybounder", rebel()), ("academypilot", at_range(2)), &[HIT, HIT]);
    assert_eq!(play.spend(pilot(ONE), &[]).result(), (3, 0));
    assert!(!offers(&fire(("sunnybounder", rebel()), ("academypilot", at_range(2)), &[HIT, CRIT]), pilot(ONE)));

    // She adds her evade before the attacker can turn one, and then has no use left for her own attack.
    let mut play = fire(
        ("blacksquadronpilot juke", with(0, 1, rebel())),
        ("sunnybounder", at_range(2)),
        &[HIT, HIT, EVADE, EVADE, EVADE],
    );
    assert_eq!(defence_dice(play.spend(pilot(TWO), &[])), [Evade; 4]);
    assert!(!offers(play.keep_dice().declare(TWO, PRIMARY, ONE, &[HIT, HIT]), pilot(TWO)));
}

#[test]
fn sunnybounder_adds_one_after_a_reroll_but_not_after_another_change() {
    let rolled = |roll: &[u32]| fire(("sunnybounder", with(1, 0, locked())), ("academypilot", at_range(2)), roll);
    let mut play = rolled(&[HIT, BLANK]);
    assert_eq!(play.dice(&[HIT]).spend(Source::Lock, &[1]).spend(pilot(ONE), &[]).attack_dice(), [Hit; 3]);
    assert!(!offers(rolled(&[HIT, FOCUS]).spend(Source::Focus, &[]), pilot(ONE)));
    assert!(!offers(rolled(&[HIT, HIT]).answer(Command::Pass), pilot(ONE)));
}

#[test]
fn x_l30_a_reinforce_token_adds_an_evade_against_every_attack_from_its_side() {
    let result = |fore, aft, attacker| {
        let wookiee = Start { reinforce_fore: fore, reinforce_aft: aft, ..rebel() };
        let play = fire(("academypilot", attacker), ("kashyyykdefender", wookiee), &[HIT, HIT]);
        assert_eq!([Token::ReinforceFore, Token::ReinforceAft].map(|it| kept(&play, TWO, it)), [fore, aft]);
        play.result().0
    };
    // A ship across the line between the halves is in the arc.
    assert_eq!([at_range(2), abeam(2), behind(2)].map(|attacker| result(1, 0, attacker)), [1, 1, 2]);
    assert_eq!([at_range(2), abeam(2), behind(2)].map(|attacker| result(0, 1, attacker)), [2, 2, 1]);

    let wookiee = ("kashyyykdefender", Start { reinforce_fore: 1, ..at_range(2) });
    let play = fire_with(SECONDARY, ("hiredgun twinlaserturret", rebel()), wookiee, &[HIT, BLANK, BLANK, BLANK, HIT]);
    assert_eq!(seen!(play, Event::AttackResolved { hits, .. } => hits), [0, 0]);
}

#[test]
fn x_l48_an_added_result_is_a_die_like_any_other_but_comes_too_late_for_juke() {
    let mut play = fire(("rey finn", rebel()), ("academypilot", at_range(2)), &[HIT, HIT, HIT]);
    play.spend(upgrade(ONE), &[]).dice(&[CRIT]).spend(pilot(ONE), &[3]);
    assert_eq!(play.result(), (3, 1));

    let wookiee = ("kashyyykdefender", Start { reinforce_fore: 1, ..at_range(2) });
    assert_eq!(fire(("blacksquadronpilot juke", with(0, 1, rebel())), wookiee, &[HIT]).result(), (0, 0));
}
