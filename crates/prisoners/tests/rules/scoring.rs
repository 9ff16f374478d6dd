//! Conquest points, and the end of the game.

use crate::scene::*;

/// Five hits, and then only misses.
const SLAY: [u8; 15] = [6, 6, 6, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

/// A Tyrant attacks the victim until it falls.
fn slain(victim: &str) -> Scene {
    let mut scene = Scene::new(&[("cinder-tyrant", At(15.0, 4.0))], &[(victim, At(15.0, 5.4))]);
    let ([tyrant], [victim]) = (scene.ids(South), scene.ids(North));
    while scene.model(victim).life > 0 {
        scene.dice(&SLAY).act(tyrant, Attack(victim), &[]).unwrap();
        scene.idle_until(|scene| scene.view().fight.is_none());
    }
    scene
}

#[test]
fn p_m23_a_trooper_is_worth_one_even_if_insignificant() {
    for victim in ["swordhand", "torch-bearer"] {
        assert_eq!(slain(victim).view().score(South), Score { troopers: 1, ..Score::default() });
    }
}

#[test]
fn p_m24_p_m25_an_independent_is_worth_two_and_so_is_the_officer() {
    for victim in ["old-sergeant", "ash-prophet"] {
        assert_eq!(slain(victim).view().score(South), Score { independents: 2, ..Score::default() });
    }
}

#[test]
fn p_m22_p_m26_freeing_scores_for_good_but_only_a_survivor_scores_again() {
    let south = [("swordhand", At(20.0, 15.4)), ("bowman", caged("S2")), ("bowman", caged("S1"))];
    for falls in [false, true] {
        let mut scene = Scene::new(&south, &[("ravager", At(20.0, 23.0))]);
        let ([sword, bowman], [ravager]) = (scene.ids(South), scene.ids(North));
        scene.act(sword, Free(S2), &[]).unwrap();
        assert_eq!((scene.view().score(South).total(), scene.view().survivors_now(South)), (3, 2));
        scene.act(bowman, Walk, &[(20.0, 18.6)]).unwrap();
        if falls {
            scene.dice(&SLAY).act(ravager, Charge(bowman), &[(20.0, 19.8)]).unwrap();
        }
        scene.idle_to_end();
        let survivors = if falls { 0 } else { 2 };
        assert_eq!(scene.view().score(South), Score { freed: 3, survivors, ..Score::default() });
        assert_eq!(scene.view().score(North).total(), u32::from(falls));
    }
}

#[test]
fn p_m27_the_higher_total_wins_and_equal_totals_draw() {
    assert_eq!(slain("swordhand").idle_to_end(), Outcome::Won(South.seat()));
    let mut scene = Scene::new(&[], &[("pilgrim", At(10.0, 11.4)), ("pilgrim", caged("N2"))]);
    scene.act(scene.ids::<1>(North)[0], Free(N2), &[]).unwrap();
    assert_eq!(scene.idle_to_end(), Outcome::Won(North.seat()));
    let mut scene = Scene::new(&[], &[]);
    assert_eq!(scene.idle_to_end(), Outcome::Draw);
    assert_refused!(scene.play_as(South, Command::Concede), Refusal::GameOver);
}

#[test]
fn p_m5_p_41_after_four_turns_a_die_of_four_or_more_gives_a_fifth() {
    for (die, turns) in [(3, 4), (4, 5)] {
        let mut scene = Scene::new(&[], &[]);
        scene.dice(&[die, 6]).idle_to_end();
        assert_eq!((scene.view().turn, scene.view().length_die), (turns, Some(die)));
    }
}

#[test]
fn p_42_a_wiped_out_side_leaves_the_other_to_play_on_and_free_prisoners() {
    let south = [("cinder-tyrant", At(20.0, 12.0)), ("swordhand", caged("S2"))];
    let mut scene = Scene::new(&south, &[("road-mistress", At(20.0, 10.6))]);
    let ([tyrant], [mistress]) = (scene.ids(South), scene.ids(North));
    scene.dice(&SLAY).act(tyrant, Attack(mistress), &[]).unwrap();
    scene.act(tyrant, Free(S2), &[(20.0, 15.2)]).unwrap();
    assert_eq!((scene.model(mistress).life, scene.view().turn, scene.view().score(South).total()), (0, 2, 5));
}

#[test]
fn p_42_a_side_that_concedes_loses_whatever_the_score() {
    let mut scene = slain("swordhand");
    scene.idle_until(|scene| scene.due() == South);
    scene.play(Command::Concede).unwrap();
    assert_eq!(scene.game.outcome(), Some(Outcome::Won(North.seat())));
}

#[test]
fn worked_example_of_a_score() {
    let mut scene = Scene::new(
        &[
            ("swordhand", At(20.0, 15.4)),
            ("swordhand", At(5.0, 15.4)),
            ("cinder-tyrant", At(15.0, 4.0)),
            ("bowman", caged("S1")),
            ("bowman", caged("S2")),
        ],
        &[
            ("ravager", At(20.0, 23.0)),
            ("road-mistress", At(15.0, 5.4)),
            ("slinger", At(15.0, 2.6)),
            ("slinger", At(16.4, 4.0)),
        ],
    );
    let ([east, west, tyrant, _, bowman], [ravager, victims @ ..]) = (scene.ids(South), scene.ids::<4>(North));
    scene.act(east, Free(S2), &[]).unwrap();
    scene.act(west, Free(S1), &[]).unwrap();
    scene.act(bowman, Walk, &[(20.0, 18.6)]).unwrap();
    scene.dice(&SLAY).act(ravager, Charge(bowman), &[(20.0, 19.8)]).unwrap();
    for victim in victims {
        scene.idle_until(|scene| scene.view().fight.is_none());
        scene.dice(&SLAY).act(tyrant, Attack(victim), &[]).unwrap();
    }
    scene.idle_to_end();
    assert_eq!(scene.view().score(South), Score { freed: 6, survivors: 2, troopers: 2, independents: 2 });
    assert_eq!(scene.view().score(South).total(), 12);
}
