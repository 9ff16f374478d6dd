//! Sets up a position in a line, and plays from it with chosen dice.

use std::sync::Arc;

pub use rangeband_core::{Chance, Events, Game, Outcome, Viewer};
pub use rangeband_geometry::Point;
pub use rangeband_prisoners::Action::*;
pub use rangeband_prisoners::Side::{North, South};
pub use rangeband_prisoners::Start::{At, Late};
pub use rangeband_prisoners::*;
pub use {crate::assert_near, crate::assert_refused};

pub const S1: CageId = CageId(0);
pub const S2: CageId = CageId(1);
pub const N1: CageId = CageId(2);
pub const N2: CageId = CageId(3);
/// Enough ones for any fight.
pub const MISSES: [u8; 20] = [1; 20];

#[macro_export]
macro_rules! assert_refused {
    ($result:expr, $refusal:pat $(if $guard:expr)?) => {
        match $result {
            Err($refusal) $(if $guard)? => {}
            other => panic!("expected {}, got {other:?}", stringify!($refusal)),
        }
    };
}

#[macro_export]
macro_rules! assert_near {
    ($found:expr, $wanted:expr) => {
        $crate::assert_near!($found, $wanted, 1e-3)
    };
    ($found:expr, $wanted:expr, $within:expr) => {{
        let (found, wanted): (f64, f64) = ($found, $wanted);
        assert!((found - wanted).abs() <= $within, "{} is {found}, not {wanted}", stringify!($found));
    }};
}

pub fn at(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

pub fn path(corners: &[(f64, f64)]) -> Vec<Point> {
    corners.iter().map(|&(x, y)| at(x, y)).collect()
}

pub fn caged(name: &str) -> Start {
    Start::Caged(name.into())
}

pub fn company(models: &[&str]) -> Force {
    Force::Company(Company { name: "Test".into(), models: models.iter().map(|&id| id.into()).collect() })
}

/// Two ready-made companies on the ready-made table, with everything still to settle.
pub fn match_up(south: &str, north: &str) -> ScenarioFile {
    let text = format!(
        r#"(game: "prisoners", name: "", south: Ready("{south}"), north: Ready("{north}"), terrain: ReadyMade)"#
    );
    rangeband_core::Document::parse("test", &text).unwrap().read().unwrap()
}

/// The ids of the messages that a file is refused with.
pub fn faults(file: &ScenarioFile) -> Vec<&'static str> {
    let field_faults = file.resolve(Library::shipped()).err().unwrap_or_default();
    field_faults.iter().map(|fault| fault.cause.message.trim_start_matches("prisoners-fault-")).collect()
}

pub fn profile(id: &str) -> Profile {
    Profile::clone(Library::shipped().profile(id).unwrap())
}

/// Models of any lists on a bare table, with South dominant.
///
/// A side with no Officer gets a clerk in its corner as its last model, who has no command and so prompts no orders.
pub fn position(south: &[(&str, Start)], north: &[(&str, Start)]) -> ScenarioFile {
    let clerk = Profile { id: "clerk".into(), command: 0, ..profile("ash-prophet") };
    let profiles = Library::shipped().profiles.iter().map(|it| Profile::clone(it)).chain([clerk]);
    let profiles = Vec::from_iter(profiles.map(|profile| Arc::new(Profile { list: "any".into(), ..profile })));
    let muster = |models: &[(&str, Start)], corner: f64| {
        let has_officer = models.iter().any(|(id, _)| profile(id).rank == Rank::Officer);
        let clerk = (!has_officer).then_some(("clerk", At(corner, corner)));
        let (ids, starts): (Vec<&str>, Vec<Start>) = models.iter().cloned().chain(clerk).unzip();
        (company(&ids), starts)
    };
    let ((south, south_starts), (north, north_starts)) = (muster(south, 0.6), muster(north, 29.4));
    let (company_points, fewest_models, trooper_copies) = (Some(9999), Some(1), Some(12));
    ScenarioFile {
        south,
        north,
        terrain: Ground::Fixed(Vec::new()),
        rules: RuleChanges { company_points, fewest_models, trooper_copies, ..RuleChanges::default() },
        dominance: Some(South),
        positions: Positions { south: south_starts, north: north_starts, under_way: None },
        profiles,
        ..match_up("lantern-company", "cinder-host")
    }
}

pub fn on_terrain(file: ScenarioFile, pieces: &[(&str, f64, f64)]) -> ScenarioFile {
    let spots = pieces.iter().map(|&(kind, x, y)| TerrainSpot { kind: kind.into(), x, y });
    ScenarioFile { terrain: Ground::Fixed(spots.collect()), ..file }
}

pub struct Scene {
    pub game: Prisoners,
    chance: Chance,
    pub events: Vec<Event>,
}

impl Scene {
    pub fn open(file: &ScenarioFile) -> Self {
        Self::open_with(file, Chance::seeded(1))
    }

    pub fn open_with(file: &ScenarioFile, mut chance: Chance) -> Self {
        let mut game = Prisoners::new(&file.resolve(Library::shipped()).unwrap()).unwrap();
        let mut events = Events::kept();
        game.begin(&mut chance, &mut events);
        Self { game, chance, events: events.into_vec() }
    }

    /// South is about to make the first activation.
    pub fn of(file: ScenarioFile) -> Self {
        let mut scene = Self::open(&file);
        scene.play(Command::First(South)).unwrap();
        scene
    }

    pub fn new(south: &[(&str, Start)], north: &[(&str, Start)]) -> Self {
        Self::of(position(south, north))
    }

    pub fn view(&self) -> View {
        self.game.view(Viewer::Public)
    }

    /// The ids of a side's first models.
    pub fn ids<const N: usize>(&self, side: Side) -> [ModelId; N] {
        std::array::from_fn(|index| self.view().models_of(side).nth(index).unwrap().id)
    }

    pub fn model(&self, id: ModelId) -> Model {
        self.view().model(id).unwrap().clone()
    }

    pub fn pool(&self, side: Side) -> (u8, u8) {
        let Pool { current, base } = self.view().company(side).command;
        (current, base)
    }

    pub fn due(&self) -> Side {
        Side::of(self.game.due().first().unwrap()).unwrap()
    }

    pub fn decision(&self) -> Decision {
        self.game.decision(self.due().seat()).unwrap()
    }

    /// The faces that the next dice show.
    pub fn dice(&mut self, faces: &[u8]) -> &mut Self {
        self.chance = Chance::scripted(faces.iter().map(|&face| u32::from(face) - 1));
        self
    }

    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.play_as(self.due(), command)
    }

    pub fn play_as(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        let mut events = Events::kept();
        let played = self.game.apply(side.seat(), &command, &mut self.chance, &mut events);
        self.events.extend(events.into_vec());
        played
    }

    /// Activates the model now, whether or not that is allowed.
    pub fn order(&mut self, model: ModelId, action: Action, corners: &[(f64, f64)], push: u8) -> Result<(), Refusal> {
        self.play(Command::Act { model, action, path: path(corners), push })
    }

    /// Idles until the model may activate, in this turn or the next, and then activates it.
    pub fn act(&mut self, model: ModelId, action: Action, corners: &[(f64, f64)]) -> Result<(), Refusal> {
        self.idle_until(|scene| {
            matches!(scene.decision(), Decision::Activate { models, follow: None, .. } if models.contains(model))
        });
        self.order(model, action, corners, 0)
    }

    pub fn check(&self, model: ModelId, action: Action, corners: &[(f64, f64)]) -> Result<Move, Refusal> {
        self.view().check_action(model, action, &path(corners))
    }

    pub fn preview(&self, model: ModelId, action: Action, corners: &[(f64, f64)]) -> Fight {
        self.view().preview(model, action, &path(corners)).unwrap()
    }

    pub fn idle_until(&mut self, is_time: impl Fn(&Self) -> bool) {
        while !is_time(self) {
            self.idle();
        }
    }

    pub fn idle_to_turn(&mut self, turn: u8) {
        self.idle_until(|scene| scene.view().turn == turn);
    }

    pub fn idle_to_end(&mut self) -> Outcome {
        self.idle_until(|scene| scene.game.outcome().is_some());
        self.game.outcome().unwrap()
    }

    /// Does as little as the decision allows. A side's last model acts first.
    pub fn idle(&mut self) {
        let (view, side) = (self.view(), self.due());
        let command = match self.decision() {
            Decision::Bid { .. } => Command::Bid(vec![0; 9]),
            Decision::Terraform { sectors } => Command::Terraform { sector: sectors[0].sector, feature: None },
            Decision::PickPrisoner { .. } => {
                view.suggest_prisoner(side).map(|(model, cage)| Command::Imprison { model, cage }).unwrap()
            }
            Decision::WhoDeploys | Decision::WhoActivates => Command::First(South),
            Decision::Deploy { .. } => Command::Deploy(view.suggest_deployment(side)),
            Decision::Arrive { models } => {
                let model = models.first().unwrap();
                Command::Arrive(Placement { model, at: view.suggest_arrival(model).unwrap() })
            }
            Decision::Activate { models, follow: None, .. } => {
                let model = self.model(models.iter().last().unwrap());
                let (action, path) = match view.planner(model.id) {
                    Some(planner) if !view.is_engaged(model.id) => (Walk, planner.to(model.at).path),
                    _ => (Hold, Vec::new()),
                };
                Command::Act { model: model.id, action, path, push: 0 }
            }
            Decision::Activate { .. } | Decision::MoveOn { .. } => Command::Pass,
            Decision::Push { .. } => Command::Push(0),
            Decision::Strike { attackers, .. } => Command::Strike { attacker: attackers.first().unwrap(), push: 0 },
        };
        self.play(command).unwrap();
    }
}
