//! Twin games that differ only in what one seat cannot know must look the same to it in every way.

mod boards;
#[cfg(feature = "window")]
mod phones;
mod seats;
mod twins;

use rand::seq::IndexedRandom;
use rangeband::narration::NarratedView;
use rangeband::playable::Playable;
use rangeband::scenarios;
use rangeband_assets as assets;
use rangeband_core::{Chance, Document, Events, Level, Record, Seat, Viewer, player_rng, random_command};
use rangeband_free_table::FreeTable;
use rangeband_fuzz::Previewed;
use rangeband_host::Witnessed;
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::{Lane, Round, SpaceAlert};
use rangeband_xwing::XWing;

use self::twins::HasSecrets;

/// Previews and `quick` are compared at one position in this many, and `strong` at the first few of those.
const PONDER_EVERY: usize = 5;
const STRONG_CHOICES: usize = 1;
const MOST_STEPS: usize = 120;

/// A game, and how it has been told to one seat and to an onlooker.
#[derive(Clone)]
struct Told<G: Previewed> {
    game: G,
    events: Vec<G::Event>,
    narrations: [(Viewer, NarratedView<G>); 2],
}

impl<G: HasSecrets> Told<G> {
    fn new(game: G, seat: Seat) -> Self {
        let narrated = |viewer| (viewer, NarratedView::starting_at(game.view(viewer)));
        Self { narrations: [Viewer::Seat(seat), Viewer::Public].map(narrated), events: Vec::new(), game }
    }

    /// Gives what the seat witnessed.
    fn play(
        &mut self,
        outcomes: Vec<u32>,
        play: impl FnOnce(&mut G, &mut Chance, &mut Events<G::Event>),
    ) -> Vec<G::Event> {
        let (mut events, before) = (Events::kept(), self.events.len());
        play(&mut self.game, &mut Chance::scripted(outcomes), &mut events);
        self.events.extend(events.into_vec());
        let witnessed = |viewer| self.events[before..].iter().filter_map(move |event| G::witness(event, viewer));
        self.narrations.iter_mut().for_each(|(viewer, narrated)| witnessed(*viewer).for_each(|it| narrated.tell(&it)));
        witnessed(self.narrations[0].0).collect()
    }

    fn assert_looks_like(&self, twin: &Self, seat: Seat, tries: &[G::Command]) {
        let (one, other) = (&self.game, &twin.game);
        for ((viewer, narrated), (_, twins)) in self.narrations.iter().zip(&twin.narrations) {
            assert_eq!(one.view(*viewer), other.view(*viewer), "a secret shows in the view");
            assert_eq!((&narrated.view, &narrated.log), (&twins.view, &twins.log), "a secret shows in the log");
        }
        let options = |game: &G| {
            let mut kinds = Vec::new();
            game.kinds(seat, &mut kinds);
            let answer = |it| game.clone().apply(seat, it, &mut Chance::seeded(0), &mut Events::ignored());
            let worded = |refusal| (G::explain(&game.view(Viewer::Seat(seat)), &refusal), refusal);
            let answers = Vec::from_iter(tries.iter().map(|command| answer(command).map_err(worded)));
            (game.due(), game.decision(seat), game.decides_in_secret(seat), kinds, answers)
        };
        assert_eq!(options(one), options(other), "a secret shows in the legal moves or the refusals");
        assert_eq!(one.as_known_to(seat), other.as_known_to(seat), "a secret reaches the computer");
    }
}

/// The previews, and at each level the computer's choice and the hint that it makes.
fn assert_thinks_alike<G: Previewed>(games: [&G; 2], seat: Seat, levels: &[Level]) {
    let [one, other] = games.map(|game| {
        let view = game.view(Viewer::Seat(seat));
        let hint = |&level: &Level| game.hint(seat, level, 1, 0);
        (G::previews(&view), Vec::from_iter(levels.iter().map(hint)))
    });
    assert_eq!(one, other, "a secret shows in a preview, a hint or the computer's choice");
}

/// Only the save tells them.
fn opening_outcomes<G: Previewed>(record: &Record<G>) -> Vec<u32> {
    let save = record.to_save();
    let (_, rest) = save.split_once("\nopening: (chance:").unwrap();
    ron::from_str(&rest[..=rest.find(']').unwrap()]).unwrap()
}

/// Plays a random game beside a twin with other secrets from `blind`, and compares all that `seat` gets.
/// Gives the number of positions in which the two really differed.
fn check_twins<G: HasSecrets>(scenarios: [&G::Scenario; 2], seat: Seat, blind: Seat, seed: u64) -> usize {
    let (mut record, rng) = (Record::<G>::new(scenarios[0].clone(), seed).unwrap(), &mut player_rng(seed));
    let [mut first, mut twin] = scenarios.map(|scenario| Told::new(G::new(scenario).unwrap(), seat));
    let outcomes = opening_outcomes(&record);
    let seen = first.play(outcomes.clone(), G::begin);
    let varied = G::other_chance(&[], &first.events, &outcomes, blind, rng).unwrap();
    assert_eq!(seen, twin.play(varied, G::begin), "a secret shows in the deal");

    let (mut differed, mut due, mut commands) = (0, 0, Vec::new());
    while let Some((actor, command)) = random_command(&first.game, rng).filter(|_| commands.len() < MOST_STEPS) {
        if first.game != twin.game {
            differed += 1;
            first.assert_looks_like(&twin, seat, &Vec::from_iter(commands.sample(rng, 4).cloned()));
            if first.game.due().contains(seat) {
                let levels = &Level::ALL[1..if due < STRONG_CHOICES * PONDER_EVERY { 3 } else { 2 }];
                if due % PONDER_EVERY == 0 {
                    assert_thinks_alike([&first.game, &twin.game], seat, levels);
                }
                due += 1;
            }
        }
        commands.push(command.clone());
        let own = (actor == blind).then(|| command.clone());
        let Some(other) = own.or_else(|| G::other_command([&first.game, &twin.game], actor, &command, blind, rng))
        else {
            continue;
        };
        let step = record.play(actor, command.clone()).unwrap();
        let Some(varied) = G::other_chance(&twin.events, &step.events, &step.chance, blind, rng) else { break };
        let seen =
            first.play(step.chance.clone(), |game, dice, events| game.apply(actor, &command, dice, events).unwrap());
        let twins = twin.play(varied, |game, dice, events| game.apply(actor, &other, dice, events).unwrap());
        if seen != twins {
            let parting = seen.iter().zip(&twins).find(|(one, other)| one != other);
            let is_revealed = parting.is_some_and(|(one, other)| G::reveals(one) && G::reveals(other));
            assert!(is_revealed, "a secret shows in {parting:?}");
            twin = first.clone();
        }
    }
    differed
}

fn scenario<G: Previewed>(id: &str) -> G::Scenario {
    G::read_scenario(&scenarios::find(id.as_ref()).unwrap().document).unwrap()
}

pub fn relaxed_mission(players: u8) -> rangeband_space_alert::Scenario {
    let text =
        format!(r#"(game: "space-alert", name: "", players: {players}, clock: Relaxed, soundtrack: "mission-1")"#);
    SpaceAlert::read_scenario(&Document::parse("mission", &text).unwrap()).unwrap()
}

#[test]
fn x_36_the_other_sides_dials_change_nothing_that_a_seat_gets() {
    let missions = ["political-escort", "asteroid-run", "dark-whispers"].map(|id| [id.to_owned(), format!("{id}-100")]);
    for id in ["den-of-thieves", "dogfight"].into_iter().chain(missions.iter().flatten().map(String::as_str)) {
        let scenario = scenario::<XWing>(id);
        for seat in 0..2 {
            // A random game of three ships can be over in two rounds, so it may take several.
            let mut differed = 0;
            for seed in (seat.into()..20).step_by(2) {
                if differed < 20 {
                    differed += check_twins::<XWing>([&scenario; 2], Seat(seat), Seat(seat), seed);
                }
            }
            assert!(differed >= 20, "{id}: the dials differed in only {differed} positions");
        }
    }
}

#[test]
fn p_16_the_other_sides_bid_changes_nothing_that_a_seat_gets() {
    let scenario = scenario::<Prisoners>("prisoners-terraforming");
    for seat in [Seat(0), Seat(1)] {
        // The secret lasts only if the other side bids first.
        let bids_first = |&seed: &u64| {
            random_command(Record::<Prisoners>::new(scenario.clone(), seed).unwrap().game(), &mut player_rng(seed))
                .unwrap()
                .0
                != seat
        };
        for seed in (0..).filter(bids_first).take(2) {
            assert_eq!(check_twins::<Prisoners>([&scenario; 2], seat, seat, seed), 1, "seed {seed}");
        }
    }
}

#[test]
fn s_16_the_others_hands_and_face_down_cards_change_nothing_that_a_seat_gets() {
    for (players, seat, seed) in [(2, 0, 1), (4, 2, 2), (5, 4, 3)] {
        let differed = check_twins::<SpaceAlert>([&relaxed_mission(players); 2], Seat(seat), Seat(seat), seed);
        assert!(differed >= 20, "{players} players: the hands differed in only {differed} positions");
    }
}

#[test]
fn s_16_the_others_hands_change_nothing_that_a_seat_gets_in_any_mission_of_a_campaign() {
    let text = r#"(game: "space-alert", name: "", campaign: true, players: 4, clock: Relaxed,
        timeline: (phase_ends: [10, 20], threats: [(at: 2, turn: 5, zone: red)]))"#;
    let campaign = SpaceAlert::read_scenario(&Document::parse("campaign", text).unwrap()).unwrap();
    for seed in 0..4 {
        let differed = check_twins::<SpaceAlert>([&campaign; 2], Seat(1), Seat(1), seed);
        assert!(differed >= 20, "seed {seed}: the hands differed in only {differed} positions");
    }
}

#[test]
fn s_18_a_threat_that_is_yet_to_be_announced_changes_nothing_that_a_seat_gets() {
    let (mission, mut twin) = (relaxed_mission(1), relaxed_mission(1));
    let Round::Planned(briefing) = &mut twin.round else { unreachable!() };
    briefing.soundtrack.as_mut().unwrap().timeline.threats.last_mut().unwrap().zone = Lane::Blue;
    assert!(check_twins::<SpaceAlert>([&mission, &twin], Seat(0), Seat(0), 1) >= 10);
}

/// The check itself is checked: each seat's own secrets, when changed, must be seen to show.
#[test]
fn a_secret_that_shows_is_caught() {
    fn is_caught<G: HasSecrets>(scenario: G::Scenario) -> bool {
        let check = std::panic::AssertUnwindSafe(|| check_twins::<G>([&scenario; 2], Seat(0), Seat(1), 0));
        std::panic::catch_unwind(check).is_err_and(|it| it.downcast::<String>().is_ok_and(|it| it.contains("a secret")))
    }
    assert!(is_caught::<XWing>(scenario::<XWing>("dogfight")));
    assert!(is_caught::<Prisoners>(scenario::<Prisoners>("prisoners-terraforming")));
    assert!(is_caught::<SpaceAlert>(relaxed_mission(2)));
}

/// The order of every deck and pile is the dice's to come, since a card is picked only as it is drawn.
/// Gives the number of positions from which the next roll or draw did fall otherwise.
fn check_future<G: Previewed>(file: &Document) -> usize {
    let (mut record, rng) = (Record::<G>::new(G::read_scenario(file).unwrap(), 1).unwrap(), &mut player_rng(1));
    let mut differed = 0;
    while let Some((seat, command)) = random_command(record.game(), rng).filter(|_| differed < 2) {
        let steps = record.history().steps().len();
        let rolled = record.play(seat, command.clone()).unwrap().chance.clone();
        if rolled.is_empty() {
            continue;
        }
        let [own, mut twin] = [1, 2].map(|seed| record.branch(steps, seed));
        assert_eq!(own.game(), twin.game(), "the game holds nothing of the dice to come");
        let [log, twins] =
            [&own, &twin].map(|it| NarratedView::of(Witnessed::of(it.history(), Viewer::Seat(seat), steps)).log);
        assert_eq!(log, twins);
        assert_thinks_alike([own.game(), twin.game()], seat, &Level::ALL[1..if differed == 0 { 3 } else { 2 }]);
        differed += usize::from(twin.play(seat, command).unwrap().chance != rolled);
    }
    differed
}

#[test]
fn dice_and_cards_and_tiles_to_come_change_nothing_that_a_seat_gets() {
    let shipped = |id: &str| scenarios::find(id.as_ref()).unwrap().document;
    assert_eq!(check_future::<XWing>(&shipped("den-of-thieves")), 2);
    assert_eq!(check_future::<XWing>(&Document::parse("brawl", &rangeband_fuzz::brawl(0)).unwrap()), 2);
    assert_eq!(check_future::<Prisoners>(&shipped("prisoners")), 2);
    assert_eq!(check_future::<SpaceAlert>(&shipped("space-alert")), 2);
    assert_eq!(check_future::<FreeTable>(&shipped("free-table")), 2);
    // With nobody at the guns, the threats of a table game draw tile after tile.
    let table = assets::text("scenarios/space-alert-table.ron").unwrap();
    let table = table.replace("threats: []", r#"threats: [(card: "SE1-01", turn: 1, zone: red)]"#);
    assert!(check_future::<SpaceAlert>(&Document::parse("table", &table).unwrap()) > 0);
}
