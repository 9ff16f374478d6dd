//! The tokens, locks and lasting rules of whole games, in the positions that are taken from those.

use rangeband_core::{Game, Viewer};

use super::super::bomb_games::random_game;
use super::*;

const IMPERIALS: [&str; 3] = ["youngster expose", "epsilonsquadronpilot commrelay", "redline firecontrolsystem"];
const SCUM: [&str; 3] = ["torkilmux", "palobgodalhi attannimindlink", "manaroo attannimindlink"];
const SUPPORT: [&str; 3] =
    ["scarifbasepilot isbslicer", "majorstridan fleetofficer targetingscrambler", "lieutenantkarsabi"];

#[test]
fn every_position_of_a_game_has_its_tokens_locks_and_figures() {
    let state = |view: View| {
        let flying = view.ships.into_iter().filter(|it| it.pose.is_some());
        Vec::from_iter(
            flying.map(|it| (it.tokens, Vec::from_iter(it.each_lock()), it.skill, it.attack, it.agility, it.applied)),
        )
    };
    let (library, mut events) = (Library::shipped(), Vec::new());
    for seed in 0..20 {
        let record = random_game([[IMPERIALS, SUPPORT][seed as usize % 2], SCUM], 130.0, seed);
        for step in (0..=record.history().steps().len()).step_by(7) {
            let file = ScenarioFile::position_of(&record, step, None, library);
            let (play, real) =
                (Play::begin(XWing::new(&file.resolve(library).unwrap()).unwrap(), false, &[]), record.position(step));
            if !real.view(Viewer::Public).is_over() {
                assert_eq!(state(play.view()), state(real.view(Viewer::Public)), "seed {seed}, step {step}");
            }
        }
        events.extend(record.history().steps().iter().flat_map(|step| step.events.clone()));
    }
    let seen = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
    assert!(seen(|it| matches!(it, Event::SwitchedOn { card: CardRef { card: Card::Shared(_), .. } })));
    assert!(seen(|it| matches!(it, Event::RuleApplied { until: Some(Until::EndOfCombat), .. })));
    assert!(seen(|it| matches!(it, Event::LockAdded { .. })));
    assert!(seen(|it| matches!(it, Event::Tokens { token: Token::Jam, .. })));
}
