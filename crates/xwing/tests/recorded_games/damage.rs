//! Damage to a save of the first release is not taken for a corrected rule.

use rand::seq::IndexedRandom;
use rangeband_core::{Chance, Events, Game, Loaded, SaveFault, play_out, player_rng};
use rangeband_xwing::XWing;

use crate::{CORRECTED, GAMES, corrected_steps, load, load_sound, step_lines};

/// Some words of a step, and what a meddler makes of them.
const MEDDLING: [(&str, &str); 7] = [
    ("(seat:0", "(seat:7"),
    ("bumped:false", "bumped:true"),
    ("AttackRolled(dice:[(Blank", "AttackRolled(dice:[(Crit"),
    ("DefenceRolled(dice:[(Evade", "DefenceRolled(dice:[(Blank"),
    (",hits:", ",hits:1"),
    (",hull:", ",hull:1"),
    (",progress:", ",progress:1"),
];

/// The file's step at which a save that has been meddled with is found faulty.
fn faulty_step(name: &str, save: &str, step: usize, (sound, flawed): (&str, &str)) -> Option<usize> {
    let mut lines = Vec::from_iter(save.lines().map(str::to_owned));
    let line = lines.iter_mut().filter(|line| line.starts_with("(seat:")).nth(step - 1).unwrap();
    *line = line.replacen(sound, flawed, 1);
    let Loaded { history, save_faults, .. } = load(name, &lines.join("\n"));
    assert_eq!(history.steps_in_file(), step_lines(save).count(), "{name}: the whole history is still shown");
    match save_faults[..] {
        [SaveFault::Differs { step } | SaveFault::Refused { step, .. }] => Some(history.step_in_file(step)),
        _ => None,
    }
}

#[test]
fn a_step_that_was_meddled_with_is_named_by_its_number_in_the_file() {
    let (rng, mut tried) = (&mut player_rng(1), 0);
    for ((name, save), meddling) in GAMES.iter().step_by(5).zip(MEDDLING.into_iter().cycle()) {
        let steps = Vec::from_iter(step_lines(save).zip(1..).filter(|(line, _)| line.contains(meddling.0)));
        if let Some(&(_, step)) = steps.choose(rng) {
            assert_eq!(faulty_step(name, save, step, meddling), Some(step), "{name}: {meddling:?}");
            tried += 1;
        }
    }
    assert!(tried > 40, "{tried}");
}

#[test]
fn a_corrected_rule_excuses_no_false_die_move_or_hull() {
    let mut tried = 0;
    for (name, save) in &*CORRECTED {
        let step = corrected_steps(&load_sound(name, save))[0];
        let line = step_lines(save).nth(step - 1).unwrap();
        for meddling in MEDDLING.into_iter().filter(|it| line.contains(it.0)) {
            assert_eq!(faulty_step(name, save, step, meddling), Some(step), "{name}: {meddling:?}");
            tried += 1;
        }
    }
    assert!(tried > 15, "{tried}");
}

#[test]
fn a_card_keeps_its_own_figures_and_an_unknown_one_with_abilities_is_refused() {
    let save = include_str!("../../../../tests/saves/format-1/den-of-thieves-set-up.ron");
    let changed = save.replace("skill:8,cost:28", "skill:7,cost:28").replace("\"academypilot\"", "\"cadet\"");
    let loaded = load_sound("changed", &changed);
    let luke = loaded.history.scenario().cards.pilot("lukeskywalker").unwrap();
    assert_eq!((luke.skill, luke.abilities.len()), (7, 1));

    let faults = Loaded::<XWing>::from_save("own", &save.replace("\"howlrunner\"", "\"ace\"")).unwrap_err().0;
    assert_eq!((faults.len(), faults[0].cause.message), (1, "xwing-earlier-card-unknown"));
    assert_eq!(
        faults[0].place.map(|it| it.line),
        save.lines().position(|it| it.starts_with("scenario")).map(|it| it + 1)
    );
}

/// Anyone can mark a step of a new save as an earlier release's.
#[test]
fn a_mark_in_the_wrong_place_leaves_a_game_that_can_end() {
    let rng = &mut player_rng(2);
    let records = Vec::from_iter(GAMES.iter().step_by(13).map(|(name, save)| load_sound(name, save).record));
    for round in 0..1500 {
        let record = records.choose(rng).unwrap();
        let mut game = record.position(round % record.history().steps().len()).clone();
        assert!(game.go_by_earlier_rules());
        let ended = play_out(&mut game, &mut Chance::seeded(0), rng, &mut Events::ignored());
        assert!(ended.is_ok(), "{ended:?}");
    }
}

#[test]
fn a_marked_step_cannot_bring_events_of_its_own() {
    let (name, save) = &GAMES[0];
    let save = load_sound(name, save).record.to_save().replace("]),\n], end", "],earlier_rules:true),\n], end");
    let loaded = Loaded::<XWing>::from_save(name, &save).unwrap();
    let last = loaded.history.steps().len();
    assert!(matches!(loaded.save_faults[..], [SaveFault::Differs { step }] if step == last));
}
