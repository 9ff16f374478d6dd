//! Hints, and jobs in words.

use rangeband_core::Seat;
use rangeband_space_alert::{
    Action, Command, Half, Hint, Job, MemberId, Motive, Odds, PlannedJob, Store, View, Weapon,
};
use rangeband_text::{self as text, decimals, tr};

use super::{Names, action, cannon, decimal, station, store};

/// What to do and why, for a hint.
pub fn advice(view: &View, seat: Seat, plan: &[Command], motive: &Motive) -> Vec<(String, String)> {
    let names = Names::of(view);
    let mut advice = Vec::from_iter(motive.gift.map(|(card, to)| {
        let [first, second] = [Half::Action, Half::Movement].map(|half| action(card.action(half)));
        let (card, to) = (tr!("sa-advice-card", first = first, second = second), names.member(MemberId(to.0)));
        (tr!("sa-advice-give", card = card, to = to.as_str()), tr!("sa-advice-give-why", to = to))
    }));
    let spots = view.being_planned().into_iter().flat_map(|planning| planning.spots());
    for spot in spots {
        let laid = plan.iter().rev().find_map(|command| match *command {
            Command::Lay { card, half, spot: at } if at == spot => Some(Some(card.action(half))),
            Command::TakeBack(at) if at == spot => Some(None),
            _ => None,
        });
        let Some(laid) = laid else { continue };
        let planned =
            motive.planned_jobs.iter().find(|planned| planned.member == spot.member && planned.slot >= spot.slot);
        let own = spot.member.0 == seat.0 && view.android_number(spot.member).is_none();
        let what = slot(names, (!own).then_some(spot.member), spot.slot, laid);
        advice.push(match (laid, planned) {
            (None, _) => (what, tr!("sa-advice-clear-why")),
            (_, Some(planned)) => (what, reason(names, planned)),
            (_, None) => (what, tr!("sa-advice-crew-why")),
        });
    }
    if advice.is_empty() {
        advice.push((tr!("sa-advice-keep"), tr!("sa-advice-keep-why")));
    }
    advice
}

/// What to do and why, for the solver's hint.
pub fn solver_hint(names: Names, hint: &Hint) -> (String, String) {
    let what = slot(names, Some(hint.spot.member), hint.spot.slot, hint.action);
    let purpose = hint.planned_job.as_ref().map(|it| tr!("sa-advice-purpose", job = job(names, it), when = when(it)));
    let chance = |odds: &Odds| text::percent(decimal(odds.survival()));
    let gain = match (hint.before.mean(), hint.after.mean()) {
        (Some(before), Some(after)) if after > before => {
            tr!("sa-advice-gain", points = decimals(decimal(after - before), 1))
        }
        _ if hint.after.survival() > hint.before.survival() => tr!("sa-advice-safer", chance = chance(&hint.after)),
        _ => tr!("sa-advice-step"),
    };
    (what, purpose.map_or(gain.clone(), |purpose| tr!("sa-sentences", first = purpose, next = gain)))
}

fn slot(names: Names, board: Option<MemberId>, slot: u8, laid: Option<Action>) -> String {
    let card = match laid {
        Some(Action::To(to)) => tr!("sa-advice-leap", station = station(to)),
        Some(laid) => action(laid),
        None => tr!("sa-advice-clear"),
    };
    match board {
        Some(member) => tr!("sa-advice-board", member = names.member(member), slot = slot, card = card),
        None => tr!("sa-advice-slot", slot = slot, card = card),
    }
}

fn reason(names: Names, planned: &PlannedJob) -> String {
    let why = tr!(match planned.job {
        _ if planned.destroys => "sa-why-destroys",
        Job::Attack(_) | Job::Fight | Job::Repair => "sa-why-wounds",
        Job::Fill(Store::Shield, _) => "sa-why-shield",
        Job::Fill(Store::Reactor, _) | Job::Refuel => "sa-why-energy",
        Job::Computer => "sa-why-computer",
        Job::Squad => "sa-why-squad",
        Job::Look => "sa-why-look",
        Job::Go(_) => "sa-why-go",
    });
    tr!("sa-sentences", first = tr!("sa-advice-purpose", job = job(names, planned), when = when(planned)), next = why)
}

/// "fire the red heavy laser at the Fighter"
pub(super) fn job(names: Names, planned: &PlannedJob) -> String {
    let threat = planned.target.map(|threat| names.threat(threat)).unwrap_or_default();
    let aimed = u8::from(planned.target.is_some());
    match planned.job {
        Job::Attack(Weapon::Cannon(at)) => tr!("sa-job-fire", cannon = cannon(at), aimed = aimed, threat = threat),
        Job::Attack(Weapon::Rocket) => tr!("sa-job-rocket", aimed = aimed, threat = threat),
        Job::Attack(Weapon::Interceptors) => tr!("sa-job-intercept", aimed = aimed, threat = threat),
        Job::Fight => tr!("sa-job-fight", threat = threat),
        Job::Repair => tr!("sa-job-repair", threat = threat),
        Job::Fill(Store::Shield, zone) => tr!("sa-job-charge", store = store(Store::Shield, zone)),
        Job::Fill(Store::Reactor, zone) => tr!("sa-job-refill", store = store(Store::Reactor, zone)),
        Job::Refuel => tr!("sa-job-refuel"),
        Job::Computer => tr!("sa-job-computer"),
        Job::Squad => tr!("sa-job-squad"),
        Job::Look => tr!("sa-job-look"),
        Job::Go(to) => tr!("sa-job-go", station = station(to)),
    }
}

/// "on turns 4 and 5"
pub(super) fn when(planned: &PlannedJob) -> String {
    let turns = match planned.turns[..] {
        [first, _, .., last] if usize::from(last.abs_diff(first)) < planned.turns.len() => {
            tr!("sa-when-span", first = first, last = last)
        }
        _ => tr!("sa-when", count = planned.turns.len(), turns = text::list(planned.turns.iter().map(u8::to_string))),
    };
    if planned.turns.last() > Some(&planned.slot) { tr!("sa-when-delayed", when = turns) } else { turns }
}

#[cfg(test)]
mod tests {
    use rangeband_coach::{Match, Playouts};
    use rangeband_core::{Computer, Document, Game, Level, Viewer};
    use rangeband_space_alert::{Deck, Puzzle, Scenario, Solver, SpaceAlert};

    use super::super::talk::log_speech;
    use super::*;

    #[track_caller]
    fn check((what, why): &(String, String)) {
        assert!((1..=45).contains(&what.chars().count()), "{what}");
        assert!((1..=110).contains(&why.chars().count()), "{why}");
    }

    #[test]
    fn every_plan_of_a_crew_is_put_in_short_words() {
        let mut log = text::Log::default();
        for players in 1..=5 {
            let text = format!(r#"(game: "space-alert", name: "Test", players: {players}, serious_threats: Mixed)"#);
            let scenario = Scenario::read(&Document::parse("test", &text).unwrap()).unwrap();
            let mut playing = Match::new(SpaceAlert::new(&scenario).unwrap(), &[Level::Quick], players);
            let mut before = playing.game().clone();
            while let Some((seat, plan)) = playing.advance(&Playouts::UNTIL_DONE).unwrap() {
                let (view, motive) = (before.view(Viewer::Seat(seat)), before.motive(seat, &plan));
                advice(&view, seat, &plan, &motive).iter().for_each(check);
                for command in plan.iter() {
                    if let Command::Say(speech) = command {
                        log_speech(&mut log, &view, seat, speech);
                    }
                }
                before = playing.game().clone();
            }
        }
        let said = String::from_iter(log.entries.iter().map(|entry| entry.text.as_str()));
        for words in ["I’ll keep the computer awake on turn ", " heavy laser at the ", "I’ll have Android 1 "] {
            assert!(said.contains(words), "{words} in {said}");
        }
    }

    #[test]
    fn the_solvers_hints_name_the_card_and_its_purpose() {
        let text = r#"(trajectories: (red: 3), threats: [(card: "E1-07", turn: 2, zone: "red")], crew_size: 4)"#;
        let mut puzzle = Puzzle::read(&Document::parse("test", text).unwrap(), Deck::Legal).unwrap();
        let mut solver = Solver::new(puzzle.clone(), 1);
        solver.run(20_000);
        let (best, mut said) = (solver.best(), Vec::new());
        while let Some(hint) = puzzle.hint(&best) {
            said.push(solver_hint(Names::of_table(&puzzle.mission), &hint));
            puzzle.boards[hint.spot.member.index()].set(hint.spot.slot, hint.action, false);
        }
        said.iter().for_each(check);
        assert!(said.iter().any(|(what, why)| what.contains(", slot ") && why.contains("at the Fighter")), "{said:?}");
    }
}
