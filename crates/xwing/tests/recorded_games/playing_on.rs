//! An unfinished save of the first release is played on from where it stopped.

use rangeband_core::{Chance, Events, Game, Loaded, Viewer, play_out, player_rng, random_command};
use rangeband_xwing::{AttackOption, Command, Decision, View, XWing};

use crate::{CORRECTED, GAMES, MORE_CORRECTED, corrected_steps, cut, load_sound, step_lines};

/// All that is on the table, and whose turn it is.
fn position(view: &View) -> String {
    let ships = view.ships.iter().map(|it| (it.pose, it.hull, it.shields, it.tokens, it.markers, it.locks, it.dial));
    let dice = view.attack.as_ref().map(|it| (Vec::from_iter(it.attack.faces()), Vec::from_iter(it.defence.faces())));
    format!("{:?}", (view.round, view.phase, view.active, Vec::from_iter(ships), &view.objects, dice))
}

/// Who is asked what, and by which card, whatever the options.
fn question(game: &XWing) -> Option<String> {
    let seat = game.due().first()?;
    let asked = format!("{seat:?} {:?}", game.decision(seat)?);
    asked.split("options").next().map(str::to_owned)
}

/// The save, cut after this step, asks what the whole game's next step answered, or something that comes before that.
fn assert_loses_nothing(name: &str, save: &str, whole: &Loaded<XWing>, stop: usize) {
    let (at, history) = (format!("{name} after step {stop}"), &whole.history);
    let asked = question(load_sound(&at, &cut(save, stop)).record.game());
    let played_by = |stop| (1..=history.steps().len()).take_while(|&step| history.step_in_file(step) <= stop).count();
    let (first, next) = (played_by(stop - 1), played_by(stop));
    // The old engine also asked some things that are no choice today.
    if played_by(stop + 1) > next {
        let due = Vec::from_iter((first..=next).map(|steps| question(whole.record.position(steps))));
        assert!(due.contains(&asked), "{at}: {asked:?} is not among {due:?}");
    }
}

fn assert_plays_on(name: &str, save: &str, stops: impl Iterator<Item = usize>) {
    let whole = load_sound(name, save).history;
    for stop in stops.filter(|&stop| stop < step_lines(save).count()) {
        let at = format!("{name} after step {stop}");
        let mut record = load_sound(&at, &cut(save, stop)).record;
        let then = (1..=whole.steps().len()).take_while(|&step| whole.step_in_file(step) <= stop).count();
        assert_eq!(position(&record.game().view(Viewer::Public)), position(&whole.view(Viewer::Public, then)), "{at}");

        let rng = &mut player_rng(stop as u64);
        for _ in 0..10 {
            let Some((seat, command)) = random_command(record.game(), rng) else { break };
            record.play(seat, command).unwrap();
        }
        let mut game = load_sound(&at, &record.to_save()).record.game().clone();
        assert!(game == *record.game(), "{at}: it is saved as it is");
        play_out(&mut game, &mut Chance::seeded(1), rng, &mut Events::ignored())
            .unwrap_or_else(|stuck| panic!("{at}: {stuck:?}"));
    }
}

#[test]
fn a_game_that_stopped_anywhere_plays_on_to_its_end() {
    for (nth, (name, save)) in GAMES.iter().enumerate().step_by(7) {
        assert_plays_on(name, save, (nth % 23..).step_by(23).take(10));
    }
}

#[test]
fn a_game_that_stopped_at_a_corrected_rule_plays_on_to_its_end() {
    for (name, save) in &*CORRECTED {
        let first = corrected_steps(&load_sound(name, save))[0];
        assert_plays_on(name, save, first - 1..first + 5);
    }
}

#[test]
fn a_game_that_stopped_in_the_middle_of_a_card_goes_on_with_it() {
    for (name, save) in CORRECTED.iter().chain(&*MORE_CORRECTED) {
        let (whole, steps) = (load_sound(name, save), step_lines(save).count());
        let is_near = |stop: &usize| steps < 100 || corrected_steps(&whole).iter().any(|it| it.abs_diff(*stop) < 4);
        for stop in (1..steps).filter(is_near) {
            assert_loses_nothing(name, save, &whole, stop);
        }
    }
}

#[test]
fn gunner_is_still_offered_after_one_miss_of_two() {
    let (name, save) = CORRECTED.iter().find(|it| it.0 == "gunner-after-one-miss.ron").unwrap();
    let mut record = load_sound(name, &cut(save, corrected_steps(&load_sound(name, save))[0])).record;
    let seat = record.game().due().first().unwrap();
    let Some(Decision::Attack { granted_by: Some(card), options, .. }) = record.game().decision(seat) else { panic!() };
    assert_eq!(record.game().view(Viewer::Public).card(card).unwrap().id, "gunner");
    let AttackOption { weapon, target, .. } = *options.iter().find(|it| it.barred.is_none()).unwrap();
    assert!(record.play(seat, Command::Attack { weapon, target }).is_ok());
}

#[test]
fn a_save_that_was_brought_up_to_date_in_the_middle_of_a_card_still_has_it() {
    let save = std::fs::read_to_string("../../tests/saves/format-3/gunner-by-earlier-rules.ron").unwrap();
    let game = load_sound("sample", &save).record.game().clone();
    assert!(matches!(game.decision(game.due().first().unwrap()), Some(Decision::Attack { granted_by: Some(_), .. })));
}
