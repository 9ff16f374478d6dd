//! The computer players: the coach's contracts, and how they behave.

mod cards;
mod contracts;
mod dogfighting;
mod mission;
#[allow(unused)]
#[path = "../rules/scene.rs"]
mod scene;
mod setups;
mod standard;

use rangeband_coach::{DecisionJob, Playouts};
use rangeband_core::{Chance, Computer, Document, Events, Game, Level, Seat, Viewer, player_rng};
use rangeband_xwing::*;

use scene::Scene;

fn default_file() -> ScenarioFile {
    let text = include_str!("../../../../assets/scenarios/den-of-thieves.ron");
    Document::parse("den-of-thieves.ron", text).unwrap().read().unwrap()
}

fn default_scenario() -> Scenario {
    default_file().resolve(Library::shipped()).unwrap()
}

/// Every ready-made squad at least once, with asteroids in every other scenario.
fn scenarios() -> Vec<Scenario> {
    let [rebels, imperials] = Side::BOTH.map(|side| Vec::from_iter(Library::shipped().squads_of(side)));
    let scenario = |nth: usize| {
        let [rebel, imperial] = [&rebels, &imperials].map(|squads| Force::Ready(squads[nth % squads.len()].id.clone()));
        let file = ScenarioFile { rebel, imperial, asteroids: nth as u8 % 2 * 6, ..default_file() };
        file.resolve(Library::shipped()).unwrap()
    };
    (0..rebels.len().max(imperials.len())).map(scenario).collect()
}

/// The scene at its first Planning phase, with the printed dials.
fn planning<const N: usize>(mut scene: Scene<N>) -> (XWing, [ShipId; N]) {
    scene.library.cards = Library::shipped().cards.clone();
    let (play, ships) = scene.start();
    (play.game, ships)
}

fn plan(game: &XWing, side: Side, level: Level, seed: u64) -> Vec<Command> {
    DecisionJob::new(game, side.seat(), level, seed, 0).plan(&Playouts::UNTIL_DONE)
}

/// Plays on between `quick` players until this round is over, or the game.
fn play_through(game: &mut XWing, round: u16, seed: u64) -> Vec<Event> {
    let (mut chance, mut rng, mut events) = (Chance::seeded(seed), player_rng(seed), Events::kept());
    while let Some(seat) = game.due().first().filter(|_| game.view(Viewer::Public).round <= round) {
        for command in game.quick(seat, &mut rng) {
            game.apply(seat, &command, &mut chance, &mut events).unwrap();
        }
    }
    events.into_vec()
}

fn apply(game: &mut XWing, seat: Seat, plan: &[Command]) {
    plan.iter().for_each(|it| game.apply(seat, it, &mut Chance::seeded(0), &mut Events::ignored()).unwrap());
}

/// What the dial that a level sets for this ship would do.
fn dialled(game: &XWing, ship: ShipId, level: Level, seed: u64) -> Forecast {
    let view = game.view(Viewer::Public);
    let dial = plan(game, view[ship].side, level, seed).into_iter().find_map(|command| match command {
        Command::SetDial { ship: set, manoeuvre } if set == ship => Some(manoeuvre),
        _ => None,
    });
    view.forecast(ship, dial.unwrap()).unwrap()
}
