//! Hints, and what crewmates say.

use rangeband_core::Seat;
use rangeband_space_alert::{Action, Command, Errand, Half, Hint, Job, MemberId, Motive, Odds, Store, View, Weapon};

use super::{Names, action, cannon, decimal, station, store};
use crate::words::{self, decimals, say};

/// How many errands a crewmate speaks of.
pub const SPOKEN: usize = 2;

/// What to do and why, for a hint.
pub fn advice(view: &View, seat: Seat, plan: &[Command], motive: &Motive) -> Vec<(String, String)> {
    let names = Names::of(view);
    let mut advice = Vec::from_iter(motive.gift.map(|(card, to)| {
        let [first, second] = [Half::Action, Half::Movement].map(|half| action(card.action(half)));
        let (card, to) = (say!("sa-advice-card", first = first, second = second), names.member(MemberId(to.0)));
        (say!("sa-advice-give", card = card, to = to.as_str()), say!("sa-advice-give-why", to = to))
    }));
    let spots = view.being_planned().into_iter().flat_map(|planning| planning.spots());
    for spot in spots {
        let laid = plan.iter().rev().find_map(|command| match *command {
            Command::Lay { card, half, spot: at } if at == spot => Some(Some(card.action(half))),
            Command::TakeBack(at) if at == spot => Some(None),
            _ => None,
        });
        let Some(laid) = laid else { continue };
        let errand = motive.errands.iter().find(|errand| errand.member == spot.member && errand.slot >= spot.slot);
        let own = spot.member.0 == seat.0 && view.android_number(spot.member).is_none();
        let what = slot(names, (!own).then_some(spot.member), spot.slot, laid);
        advice.push(match (laid, errand) {
            (None, _) => (what, say!("sa-advice-clear-why")),
            (_, Some(errand)) => (what, reason(names, errand)),
            (_, None) => (what, say!("sa-advice-crew-why")),
        });
    }
    if advice.is_empty() {
        advice.push((say!("sa-advice-keep"), say!("sa-advice-keep-why")));
    }
    advice
}

/// What a crewmate tells the others, if it has news.
pub fn intent(view: &View, seat: Seat, motive: &Motive, most: usize) -> Option<String> {
    let names = Names::of(view);
    let gift = motive.gift.map(|(_, to)| say!("sa-intent-give", to = names.member(MemberId(to.0))));
    let mut errands = Vec::from_iter(motive.errands.iter().filter(|_| motive.is_new));
    errands
        .sort_by_key(|errand| (errand.target.is_none(), errand.job != Job::Computer, matches!(errand.job, Job::Go(_))));
    errands.truncate(most - gift.iter().count());
    errands.sort_by_key(|errand| errand.slot);
    let idle = (motive.is_new && motive.errands.is_empty()).then(|| say!("sa-intent-idle"));
    let promises = errands.into_iter().map(|errand| {
        let (job, when) = (job(names, errand), when(errand));
        match errand.member.0 == seat.0 && view.android_number(errand.member).is_none() {
            true => say!("sa-intent", job = job, when = when),
            false => say!("sa-intent-android", android = names.member(errand.member), job = job, when = when),
        }
    });
    gift.into_iter().chain(promises).chain(idle).reduce(|first, next| say!("sa-sentences", first = first, next = next))
}

/// What to do and why, for the solver's hint.
pub fn solver_hint(names: Names, hint: &Hint) -> (String, String) {
    let what = slot(names, Some(hint.spot.member), hint.spot.slot, hint.action);
    let purpose = hint.errand.as_ref().map(|it| say!("sa-advice-purpose", job = job(names, it), when = when(it)));
    let chance = |odds: &Odds| words::percent(decimal(odds.survival()));
    let gain = match (hint.before.mean(), hint.after.mean()) {
        (Some(before), Some(after)) if after > before => {
            say!("sa-advice-gain", points = decimals(decimal(after - before), 1))
        }
        _ if hint.after.survival() > hint.before.survival() => say!("sa-advice-safer", chance = chance(&hint.after)),
        _ => say!("sa-advice-step"),
    };
    (what, purpose.map_or(gain.clone(), |purpose| say!("sa-sentences", first = purpose, next = gain)))
}

fn slot(names: Names, board: Option<MemberId>, slot: u8, laid: Option<Action>) -> String {
    let card = match laid {
        Some(Action::To(to)) => say!("sa-advice-leap", station = station(to)),
        Some(laid) => action(laid),
        None => say!("sa-advice-clear"),
    };
    match board {
        Some(member) => say!("sa-advice-board", member = names.member(member), slot = slot, card = card),
        None => say!("sa-advice-slot", slot = slot, card = card),
    }
}

fn reason(names: Names, errand: &Errand) -> String {
    let why = say!(match errand.job {
        _ if errand.destroys => "sa-why-destroys",
        Job::Attack(_) | Job::Fight | Job::Repair => "sa-why-wounds",
        Job::Fill(Store::Shield, _) => "sa-why-shield",
        Job::Fill(Store::Reactor, _) | Job::Refuel => "sa-why-energy",
        Job::Computer => "sa-why-computer",
        Job::Squad => "sa-why-squad",
        Job::Look => "sa-why-look",
        Job::Go(_) => "sa-why-go",
    });
    say!("sa-sentences", first = say!("sa-advice-purpose", job = job(names, errand), when = when(errand)), next = why)
}

/// "fire the red heavy laser at the Fighter"
fn job(names: Names, errand: &Errand) -> String {
    let threat = errand.target.map(|threat| names.threat(threat)).unwrap_or_default();
    let aimed = u8::from(errand.target.is_some());
    match errand.job {
        Job::Attack(Weapon::Cannon(at)) => say!("sa-job-fire", cannon = cannon(at), aimed = aimed, threat = threat),
        Job::Attack(Weapon::Rocket) => say!("sa-job-rocket", aimed = aimed, threat = threat),
        Job::Attack(Weapon::Interceptors) => say!("sa-job-intercept", aimed = aimed, threat = threat),
        Job::Fight => say!("sa-job-fight", threat = threat),
        Job::Repair => say!("sa-job-repair", threat = threat),
        Job::Fill(Store::Shield, zone) => say!("sa-job-charge", store = store(Store::Shield, zone)),
        Job::Fill(Store::Reactor, zone) => say!("sa-job-refill", store = store(Store::Reactor, zone)),
        Job::Refuel => say!("sa-job-refuel"),
        Job::Computer => say!("sa-job-computer"),
        Job::Squad => say!("sa-job-squad"),
        Job::Look => say!("sa-job-look"),
        Job::Go(to) => say!("sa-job-go", station = station(to)),
    }
}

/// "on turns 4 and 5"
fn when(errand: &Errand) -> String {
    let turns = match errand.turns[..] {
        [first, _, .., last] if usize::from(last - first) < errand.turns.len() => {
            say!("sa-when-span", first = first, last = last)
        }
        _ => say!("sa-when", count = errand.turns.len(), turns = words::list(errand.turns.iter().map(u8::to_string))),
    };
    if errand.turns.last() > Some(&errand.slot) { say!("sa-when-delayed", when = turns) } else { turns }
}

#[cfg(test)]
mod tests {
    use rangeband_coach::{Match, Playouts};
    use rangeband_core::{Computer, Document, Game, Level, Viewer};
    use rangeband_space_alert::{Deck, Puzzle, Scenario, Solver, SpaceAlert};

    use super::*;

    #[track_caller]
    fn check((what, why): &(String, String)) {
        assert!((1..=45).contains(&what.chars().count()), "{what}");
        assert!((1..=110).contains(&why.chars().count()), "{why}");
    }

    #[test]
    fn every_plan_of_a_crew_is_put_in_short_words() {
        let mut said = String::new();
        for players in 1..=5 {
            let text = format!(r#"(game: "space-alert", name: "Test", players: {players}, serious_threats: Mixed)"#);
            let scenario = Scenario::read(&Document::parse("test", &text).unwrap()).unwrap();
            let mut playing = Match::new(SpaceAlert::new(&scenario).unwrap(), &[Level::Quick], players);
            let mut before = playing.game().clone();
            while let Some((seat, plan)) = playing.advance(&Playouts::UNTIL_DONE).unwrap() {
                let (view, motive) = (before.view(Viewer::Seat(seat)), before.motive(seat, &plan));
                advice(&view, seat, &plan, &motive).iter().for_each(check);
                let intent = intent(&view, seat, &motive, SPOKEN);
                assert_eq!(intent.is_some(), motive.is_new || motive.gift.is_some());
                said.extend(intent.map(|words| words + "\n"));
                before = playing.game().clone();
            }
        }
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
