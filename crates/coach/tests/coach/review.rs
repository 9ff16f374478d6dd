//! The review of a finished game.

use rangeband_coach::{DecisionJob, Level, Playouts, Review, SingleThread, Split, Verdict, only_player};
use rangeband_core::{Duel, Record, Seat};

use crate::archery::{Archery, Move};
use crate::pennies::Pennies;

const FIRST: Seat = Seat(0);
const STAND: Move = Move::Stand([5.0, 3.0]);

fn played<G: Duel<Scenario = ()>>(seed: u64, first: u8, commands: &[G::Command]) -> Record<G> {
    let mut record = Record::<G>::new((), seed).unwrap();
    commands.iter().zip(first..).for_each(|(it, step)| _ = record.play(Seat(step % 2), it.clone()).unwrap());
    record
}

fn with_a_fumble(seed: u64) -> Record<Archery> {
    played(seed, 0, &[STAND, STAND, Move::Fumble, Move::Aim, Move::Aim, Move::Aim, Move::Aim, Move::Aim])
}

fn reviewed<G: Duel>(record: &Record<G>) -> Review<G> {
    Review::of(record, &SingleThread, |_| {}).unwrap()
}

#[test]
fn the_start_and_the_three_totals_are_the_result_exactly_and_each_mistake_is_a_fall_of_the_plot() {
    let mut mistakes = 0;
    for seed in 0..4 {
        let record = with_a_fumble(seed);
        let review = reviewed(&record);
        let result = Review::plot(&record, &SingleThread).unwrap().chance(8);
        assert!([0.0, 0.5, 1.0].contains(&result) && review.chance(8) == result);
        assert!(review.swings.windows(2).all(|it| it[0].after == it[1].before && it[0].steps.end == it[1].steps.start));
        for seat in [FIRST, Seat(1)] {
            let Split { own, opponent, dice } = review.totals(seat, 8);
            assert_eq!(review.chance_of(seat, 0) + own + opponent + dice, review.chance_of(seat, 8));
        }
        for mistake in &review.mistakes {
            let swing = review.swings.iter().find(|swing| swing.steps.start == mistake.step).unwrap();
            assert_eq!(
                (mistake.before, -mistake.cost),
                (review.chance_of(mistake.seat, mistake.step), swing.split(mistake.seat).own)
            );
            assert!(mistake.cost <= mistake.before && mistake.cost <= mistake.gain && mistake.best() <= 1.0);
            mistakes += 1;
        }
        assert!(review.swings[..2].iter().all(|swing| swing.after == swing.chosen), "taking a stand rolls nothing");
    }
    assert!(mistakes >= 4);
}

#[test]
fn a_fumble_is_blamed_and_other_tries_are_ranked_against_it() {
    let record = with_a_fumble(3);
    let review = reviewed(&record);
    let mistake = &review.mistakes[0];
    assert_eq!(review.mistakes.len(), 1, "aiming is never a mistake");
    assert_eq!((mistake.step, &mistake.played[..], &mistake.better[..]), (2, &[Move::Fumble][..], &[Move::Aim][..]));
    // The plot expects a snatched shot, so the fumble costs less than aiming would have gained.
    assert!(
        mistake.seat == FIRST && (0.1..0.2).contains(&mistake.cost) && (0.2..0.3).contains(&mistake.gain),
        "{mistake:?}"
    );
    let attempt = |command| mistake.attempt(&record, &[command], Playouts::UNTIL_DONE);
    let tries = [Move::Fumble, Move::Snatch, Move::Aim].map(|command| attempt(command).unwrap());
    assert_eq!(tries.map(|it| it.verdict), [Verdict::Same, Verdict::Better, Verdict::Solved]);
    assert!(tries[0].chance == mistake.after() && (tries[2].chance - mistake.best()).abs() < 1e-9, "{tries:?}");
    assert_eq!(attempt(STAND), None);
}

#[test]
fn a_better_choice_that_would_have_missed_with_the_same_roll_is_better_only_on_average() {
    let hits = |record: &Record<Archery>| record.history().steps()[2].chance[0] < 80;
    for is_hit in [true, false] {
        let record = (0..).map(with_a_fumble).find(|record| hits(record) == is_hit).unwrap();
        let fumble = reviewed(&record).mistakes.into_iter().find(|it| it.step == 2).unwrap();
        assert_eq!(fumble.is_only_on_average, !is_hit);
    }
}

#[test]
fn a_secret_choice_is_judged_by_what_was_known_and_the_guess_counts_as_luck() {
    for (caller, shown) in [(0, true), (0, false), (1, true), (1, false)] {
        // The first seat calls tails, which is right one time in five, before the coin is laid or after.
        let review =
            reviewed(&played::<Pennies>(0, caller, &if caller == 0 { [false, shown] } else { [shown, false] }));
        let mistake = review.mistakes.iter().find(|it| it.seat == FIRST);
        let Some(mistake) = mistake else { panic!("{caller} {shown} {review:?}") };
        assert!((mistake.cost - 0.6).abs() < 0.06 && mistake.is_only_on_average != shown, "{caller} {review:?}");
        let Split { opponent, dice, .. } = review.totals(FIRST, 2);
        assert!(opponent.abs() < 0.03 && (dice - if shown { -0.2 } else { 0.8 }).abs() < 0.08, "{caller} {review:?}");
    }
}

#[test]
fn the_choices_of_quick_leave_every_swing_to_the_dice_and_what_they_overlook_is_a_missed_chance() {
    let commands = [vec![STAND; 2], vec![Move::Snatch; 6]].concat();
    let review = reviewed(&played::<Archery>(1, 0, &commands));
    assert!(review.mistakes.is_empty() && review.swings.iter().all(|swing| swing.chosen == swing.before), "{review:?}");
    assert!((review.start - 0.5).abs() < 0.05, "{}", review.start);
    let missed = review.missed_chances.iter().find(|it| it.step >= 2).unwrap();
    assert!(missed.better == [Move::Aim] && missed.cost == 0.0 && missed.best() > missed.before + 0.05, "{missed:?}");
}

#[test]
fn an_unfinished_game_has_no_review() {
    assert_eq!(Review::plot(&played::<Archery>(0, 0, &[STAND]), &SingleThread), None);
}

#[test]
fn the_player_is_found_even_after_handing_the_seat_to_quick() {
    let mut record = Record::<Archery>::new((), 1).unwrap();
    for step in 0..8 {
        let (seat, quick) = (Seat(step as u8 % 2), Level::Quick);
        let plan = DecisionJob::new(record.game(), seat, quick, 1, step).plan(&Playouts::UNTIL_DONE);
        record.play(seat, if step == 3 { Move::Aim } else { plan[0].clone() }).unwrap();
    }
    let quick = Some(Level::Quick);
    for (players, found) in [([None, None], None), ([None, quick], Some(FIRST)), ([quick, quick], Some(Seat(1)))] {
        record.notes.players = players.into();
        assert_eq!(only_player(&record), found);
    }
}
