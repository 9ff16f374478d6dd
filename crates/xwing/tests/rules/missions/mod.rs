//! The missions of the core set, and those that a player writes. This file holds what their tests share.

mod asteroid_run;
mod dark_whispers;
mod endless;
mod every_mission;
mod files;
mod heavy;
mod mutants;
mod political_escort;
mod raid;
mod reinforcements;
mod released;
mod rescue;

use rangeband_core::{Chance, Document, Events, Faults, Game, play_out, player_rng};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use crate::scene::*;

const RESCUE: &str = include_str!("../../../../../docs/examples/rescue.ron");
/// The far side of the usual table, along either axis.
const FAR: f64 = 914.4;
const ONE_STEP_EACH: &str = "setup: [
    Place(side: Rebel, pieces: [(what: Squad, zone: [Within(edges: [Bottom], by: 100)])]),
    Place(side: Imperial, pieces: [(what: Squad, zone: [Within(edges: [Top], by: 100)])]),
]";

fn asset(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../assets/{path}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(text: &str) -> ScenarioFile {
    Document::parse("scenario", text).unwrap().read().unwrap()
}

fn checked(text: &str) -> Result<Scenario, Faults> {
    Document::parse("scenario", text)?.read_checked(|file: ScenarioFile| file.resolve(Library::shipped()))
}

fn shipped(id: &str) -> ScenarioFile {
    read(&asset(&format!("scenarios/{id}")))
}

/// A mission of a player's own, from its fields.
fn own(fields: &str) -> Rules {
    Document::parse("rules", &format!("Own(({fields}))")).unwrap().read().unwrap()
}

/// At its first decision.
fn begun(file: &ScenarioFile) -> Play {
    Play::begin(XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap(), true, &[])
}

/// At the first step of its set-up.
fn setting_up(file: ScenarioFile) -> Play {
    begun(&ScenarioFile { initiative: Some(Side::Second), ..file })
}

/// The table at the end of a game between `random` players.
fn played_out(scenario: &Scenario, seed: u64) -> Result<View, String> {
    let (mut game, mut chance) = (XWing::new(scenario).map_err(|it| format!("{it:?}"))?, Chance::seeded(seed));
    game.begin(&mut chance, &mut Events::ignored());
    play_out(&mut game, &mut chance, &mut player_rng(seed), &mut Events::ignored()).map_err(|it| format!("{it:?}"))?;
    Ok(game.view(rangeband_core::Viewer::Public))
}

/// Each of the side's ships, in the words that [`Scene::new`] reads.
fn cards_of(play: &Play, side: Side) -> Vec<String> {
    let words = |ship: &Ship| ship.upgrades.iter().fold(ship.pilot.id.clone(), |words, it| words + " " + &it.card.id);
    play.view().ships.iter().filter(|ship| ship.side == side).map(words).collect()
}

/// Political Escort. The shuttle's id follows those of the ships.
fn escorting<const N: usize>(shuttle: Start, ships: [(&str, Start); N]) -> Scene<N> {
    Scene::new(ships).mission("political-escort").place("shuttle", [shuttle])
}

/// Asteroid Run, with the first ship disabled.
fn running<const N: usize>(mut ships: [(&str, Start); N]) -> Scene<N> {
    ships[0].1.others.insert("disabled".into(), Held(1));
    Scene::new(ships).mission("asteroid-run")
}

/// Dark Whispers, with satellites at these centres.
fn whispering<const N: usize>(satellites: &[(f64, f64)], ships: [(&str, Start); N]) -> Scene<N> {
    let starts = Vec::from_iter(satellites.iter().map(|&(x, y)| Start { x, y, ..Start::default() }));
    Scene::new(ships).mission("dark-whispers").number("satellites", starts.len() as f64).place("satellites", starts)
}

/// The action of a mission's first special rule, on a ship.
fn protect(ship: ShipId) -> Action {
    Action::Card { card: Card::Rule(0), target: Some(ship) }
}

/// The same, on an object.
fn scan(object: ObjectId) -> Action {
    Action::Object { card: Card::Rule(0), object }
}

fn is_deployment(decision: &Decision) -> bool {
    matches!(decision, Decision::Deploy { .. })
}

fn ship(id: u8) -> Piece {
    Piece::Ship(ShipId(id))
}

impl Play {
    /// The side that is due to set up, and what it places.
    fn placing(&self) -> (Side, Vec<Piece>) {
        let Some((side, Decision::Deploy { pieces, .. })) = self.due() else { panic!("{:?} is due", self.due()) };
        (side, pieces)
    }

    /// The set-up that is suggested, with these pieces moved.
    fn setup_with(&self, moved: &[(Piece, f64, f64, f64)]) -> Command {
        let mut setup = self.view().suggest_setup(self.placing().0).unwrap();
        moved.iter().for_each(|&(piece, x, y, heading)| setup.place(piece, Pose::new(x, y, heading)));
        Command::Deploy(setup)
    }

    fn could_place(&self, piece: Piece, x: f64, y: f64, heading: f64) -> Result<(), Refusal> {
        self.ask(self.setup_with(&[(piece, x, y, heading)]))
    }

    fn could_place_asteroid(&self, x: f64, y: f64) -> Result<(), Refusal> {
        let (asteroid, _) = self.view().suggest_asteroid().unwrap();
        self.ask(Command::PlaceAsteroid { asteroid, pose: Pose::new(x, y, 0.0) })
    }

    /// Places the next asteroid, or the next step's pieces, as suggested.
    fn place_next(&mut self) -> &mut Self {
        let command = match (self.due(), self.view().suggest_asteroid()) {
            (Some((_, Decision::PlaceAsteroid { .. })), Some((asteroid, pose))) => {
                Command::PlaceAsteroid { asteroid, pose }
            }
            _ => self.setup_with(&[]),
        };
        self.answer(command)
    }

    /// Plays a round in which a token ship flies this, and nothing else is done.
    fn fly_token(&mut self, bearing: Bearing, speed: u8) -> &mut Self {
        self.until(is_choice).answer(fly(bearing, speed)).finish_round()
    }

    fn skip_rounds(&mut self, count: u16) -> &mut Self {
        (0..count).for_each(|_| _ = self.fly(&[]));
        self
    }

    /// The id of the victory that has ended the game.
    fn won_by(&self) -> Option<(Side, String)> {
        let view = self.view();
        let (side, Victory::Objective(place)) = view.winner? else { return None };
        Some((side, view.mission.victories[usize::from(place)].id.clone()))
    }

    #[track_caller]
    fn assert_won(&self, side: Side, victory: &str) {
        assert_eq!(self.won_by(), Some((side, victory.into())));
    }
}
