//! The choice of a real table stays with a game, wherever the game goes.

use rangeband_core::{Game, Guess, Loaded, Record, Viewer, player_rng, random_command};
use rangeband_prisoners::{Decision, Prisoners};
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::XWing;

use super::{new_game, sample};
use crate::{Export, Host};

fn at_a_real_table<G: Game>(mut record: Record<G>) -> Record<G> {
    record.notes.real_table = true;
    record
}

fn reopened<G: Game>(save: &str) -> Host<G> {
    let loaded = Loaded::<G>::from_save("save", save).unwrap();
    assert!(loaded.save_faults.is_empty() && !loaded.is_migrated);
    Host::new(loaded.record)
}

#[test]
fn only_a_real_table_needs_the_later_format() {
    fn assert_formats<G: Game>(record: Record<G>, usual: &str) {
        let (plain, real) = (record.to_save(), at_a_real_table(record).to_save());
        assert!(plain.starts_with(usual) && !reopened::<G>(&plain).is_real_table());
        assert!(real.starts_with("(save_format: 4,") && reopened::<G>(&real).is_real_table());
    }
    assert_formats(sample::<XWing>("den-of-thieves-planning"), "(save_format: 3,");
    assert_formats(sample::<Prisoners>("prisoners-bidding"), "(save_format: 1,");
}

#[test]
fn it_outlasts_undo_a_new_game_from_any_step_and_an_export() {
    let record = at_a_real_table(sample::<XWing>("den-of-thieves-planning"));
    let shown = Export::of_game(Vec::new(), &record).to_show.unwrap();
    assert!(reopened::<XWing>(&shown).is_real_table());
    let mut host = Host::new(record);
    assert!([None, Some(0), Some(20)].into_iter().all(|steps| host.retried(steps, 2).notes.real_table));
    host.agree_to_practice();
    host.undo().unwrap();
    assert!(reopened::<XWing>(&host.into_record().to_save()).is_real_table());
}

#[test]
fn guesses_are_saved_but_go_into_no_new_game_and_no_export_to_show() {
    let mut host = Host::new(at_a_real_table(sample::<XWing>("den-of-thieves-planning")));
    let guesses = vec![Guess { round: 1, piece: 2, at: (403, -12) }];
    host.keep_guesses(guesses.clone());
    assert!([None, Some(20)].into_iter().all(|steps| host.retried(steps, 2).notes.guesses.is_empty()));
    let record = host.into_record();
    assert!(record.to_save().starts_with("(save_format: 5,"));
    assert_eq!(reopened::<XWing>(&record.to_save()).guesses(), guesses);
    assert_eq!(reopened::<XWing>(&Export::of_game(Vec::new(), &record).to_show.unwrap()).guesses(), []);
}

#[test]
fn the_lab_is_never_a_real_table() {
    assert!(!Host::new(at_a_real_table(new_game::<XWing>("den-of-thieves"))).in_lab().is_real_table());
}

#[test]
fn a_game_that_has_no_real_table_is_not_given_one_by_its_save() {
    let save = sample::<SpaceAlert>("space-alert-planning").to_save();
    assert!(!reopened::<SpaceAlert>(&save.replacen("scenario:", "real_table: true, scenario:", 1)).is_real_table());
}

#[test]
fn only_a_real_table_asks_before_a_move_that_rolled_nothing_is_undone() {
    let (mut record, rng) = (sample::<Prisoners>("prisoners-bidding"), &mut player_rng(1));
    record.notes.players.clear();
    loop {
        let (seat, command) = random_command(record.game(), rng).unwrap();
        if let Some(Decision::Activate { models, .. }) = record.game().decision(seat) {
            let stay = record.game().view(Viewer::Public).stand_by(models.first().unwrap()).unwrap();
            assert!(!record.play(seat, stay).unwrap().tells_something());
            break;
        }
        record.play(seat, command).unwrap();
    }
    assert!(Host::new(record.clone()).undo().is_ok());
    assert!(Host::new(at_a_real_table(record)).undo().is_err());
}
