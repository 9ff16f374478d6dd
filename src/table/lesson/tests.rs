//! What every lesson must do. Each game's lesson calls these from its own tests.

use rangeband_core::{Outcome, player_rng};
use rangeband_storage::settings::Control;
use rangeband_text::tr;

use super::{LEARNER, Lesson};
use crate::table::{GameUi, Table};

pub fn begin<G: GameUi>(lesson: fn() -> Lesson<G>) -> Table<G> {
    Control::register(G::CONTROLS);
    Table::of_lesson(lesson()).unwrap()
}

/// The id of the step on the card, once the table is still.
pub fn step<G: GameUi>(table: &mut Table<G>) -> Option<&'static str> {
    table.playback.skip();
    let lesson_progress = table.lesson_progress.as_ref().unwrap();
    lesson_progress.lesson.steps.get(lesson_progress.step()).map(|step| step.id)
}

/// Presses the card's button until this step comes, or else to the end. Gives the steps on the way.
pub fn go_to<G: GameUi>(table: &mut Table<G>, wanted: Option<&str>) -> Vec<&'static str> {
    let mut seen = Vec::new();
    while let Some(id) = step(table).filter(|&id| Some(id) != wanted) {
        assert!(!seen.contains(&id), "stranded at {id}");
        seen.push(id);
        table.do_step();
    }
    assert_eq!(step(table), wanted);
    seen
}

pub fn finish<G: GameUi>(table: &mut Table<G>) -> Outcome {
    go_to(table, None);
    table.outcome().expect("the lesson's last step ends the game")
}

/// Every step comes in its turn, and has its words.
pub fn check_steps<G: GameUi>(lesson: fn() -> Lesson<G>) -> Outcome {
    let (mut table, lesson) = (begin(lesson), lesson());
    let steps = &lesson.steps;
    assert_eq!(go_to(&mut table, None), Vec::from_iter(steps.iter().map(|step| step.id)));
    for step in steps {
        let (title, text) = lesson.words(step);
        assert!(!title.is_empty() && (20..=140).contains(&text.chars().count()), "{title}: {text}");
    }
    assert_eq!(tr!(&format!("learn-{}-learnt", lesson.id)).lines().count(), 3);
    finish(&mut table)
}

/// At every step, a learner tries legal commands at random, and undoes and redoes. The lesson still ends well.
pub fn check_wandering<G: GameUi>(lesson: fn() -> Lesson<G>, seeds: std::ops::Range<u64>) {
    let (mut refused, outcome) = (0, finish(&mut begin(lesson)));
    for seed in seeds {
        let (mut table, mut rng) = (begin(lesson), player_rng(seed));
        for round in seed.. {
            assert!(round < seed + 100, "seed {seed} is stranded at {:?}", step(&mut table));
            let mut kinds = Vec::new();
            table.host.open_record().unwrap().game().kinds(LEARNER, &mut kinds);
            let game = table.host.open_record().unwrap().game().clone();
            for command in kinds.into_iter().map(|kind| game.sample(LEARNER, kind, &mut rng)) {
                let before = table.host.open_record().unwrap().game().clone();
                if table.play(command).is_ok() {
                    break;
                }
                refused += 1;
                assert_eq!(*table.host.open_record().unwrap().game(), before);
            }
            if round % 3 == 0 {
                table.undo();
                if round % 2 == 0 {
                    table.redo();
                }
            }
            table.do_step();
            if step(&mut table).is_none() {
                break;
            }
        }
        assert_eq!(table.outcome(), Some(outcome), "seed {seed}");
    }
    assert!(refused > 0);
}
