//! The computer players: the coach's contracts, and how they behave.

mod cards;
mod contracts;
mod den_of_thieves;
mod dogfighting;
mod every_mission;
mod goals;
mod hints;
mod later;
mod learned;
mod recommendations;
#[allow(unused)]
#[path = "../rules/scene/mod.rs"]
mod scene;
mod setups;
mod standard;
mod trying;

use rangeband_coach::{DecisionJob, Playouts};
use rangeband_core::{Chance, Computer, Document, Events, Game, Level, Seat, Viewer, player_rng};
use rangeband_xwing::*;

use scene::{Play, Scene};

/// A scenario by its path in the project, without the extension.
fn file_at(path: &str) -> ScenarioFile {
    let text = std::fs::read_to_string(format!("{}/../../{path}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap();
    Document::parse(path, &text).unwrap().read().unwrap()
}

fn default_file() -> ScenarioFile {
    file_at("assets/scenarios/den-of-thieves")
}

fn default_scenario() -> Scenario {
    default_file().resolve(Library::shipped()).unwrap()
}

/// Every ready-made squad at least once, with asteroids in every other scenario.
fn scenarios() -> Vec<Scenario> {
    let of = |faction| Library::shipped().squads_of(faction);
    let (rebels, imperials) =
        (Vec::from_iter(of(Faction::Rebel)), Vec::from_iter(of(Faction::Imperial).chain(of(Faction::Scum))));
    let scenario = |nth: usize| {
        let [rebel, imperial] = [&rebels, &imperials].map(|squads| Force::Ready(squads[nth % squads.len()].id.clone()));
        let file = ScenarioFile { rebel, imperial, asteroids: Some(nth as u8 % 2 * 6), ..default_file() };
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

fn begun(scenario: &Scenario, seed: u64) -> XWing {
    let mut game = XWing::new(scenario).unwrap();
    game.begin(&mut Chance::seeded(seed), &mut Events::ignored());
    game
}

/// What `quick` answers to the decision that is due.
fn choice(play: &Play) -> Command {
    plan(&play.game, play.due().unwrap().0, Level::Quick, 0).remove(0)
}

/// The reasons for the plan of `quick`.
fn reasons(game: &XWing, side: Side) -> Vec<Reason> {
    game.motive(side.seat(), &plan(game, side, Level::Quick, 0)).reasons
}
