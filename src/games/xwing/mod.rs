//! X-Wing and its missions. The rules are in `crates/xwing`.

mod commands;
#[cfg(feature = "window")]
#[cfg(feature = "window")]
mod phone;
mod squads;
pub mod text;
#[cfg(feature = "window")]
mod window;

use rangeband_core::{Document, Faults, Field, FieldFault, Game, Record, Seat, Viewer};
use rangeband_text::tr;
use rangeband_xwing::{Command, Decision, Force, Library, Rules, Scenario, ScenarioFile, View, XWing, fields};

use crate::playable::{Analysable, Coached, Editable, Playable};
use crate::registration::Registration;

pub fn register() -> Registration {
    let game = Registration::of::<XWing>().with_computer().with_advice();
    let game = game.with_commands(commands::COMMANDS).with_file_check(squads::check_file);
    game.with_squads(squads::check_text, squads::put_in).finish()
}

impl Playable for XWing {
    fn read_scenario(file: &Document) -> Result<Scenario, Faults> {
        file.read_checked(|read: ScenarioFile| read.resolve(Library::shipped()))
    }
}

impl Editable for XWing {
    type File = ScenarioFile;

    const FIELDS: &'static [Field] = fields::ALL;

    fn new_file() -> ScenarioFile {
        ScenarioFile {
            game: Self::ID.into(),
            name: tr!("xs-new-name"),
            rebel: Force::Ready("red-flight".into()),
            imperial: Force::Ready("black-flight".into()),
            table: Default::default(),
            rules: Some(Rules::Ready("dogfight".into())),
            mission: Default::default(),
            dogfight: None,
            tournament: None,
            asteroids: Some(6),
            initiative: None,
            positions: Default::default(),
        }
    }

    fn name(file: &mut ScenarioFile) -> &mut String {
        &mut file.name
    }

    fn resolve(file: &ScenarioFile) -> Result<Scenario, Vec<FieldFault>> {
        file.resolve(Library::shipped())
    }

    fn lay_out(file: &ScenarioFile) -> Option<View> {
        file.sketch(Library::shipped()).map(|sketch| sketch.view)
    }
}

impl Coached for XWing {
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)> {
        text::advice(view, seat, plan, motive)
    }

    fn actor(view: &View, decision: &Decision) -> Option<String> {
        match *decision {
            Decision::Act { ship, .. } | Decision::Attack { ship, .. } | Decision::ModifyDice { ship, .. } => {
                Some(text::ship_name(view, ship))
            }
            Decision::UseCard { card, .. } | Decision::Choose { card: Some(card), .. } => {
                Some(text::ship_name(view, card.ship))
            }
            Decision::Choose { about, .. } => about.ship().map(|ship| text::ship_name(view, ship)),
            _ => None,
        }
    }

    fn choice_by_name(&self, seat: Seat, command: &Command) -> String {
        match *command {
            Command::SetDial { ship, manoeuvre } => {
                let ship = text::ship_name(&self.view(Viewer::Seat(seat)), ship);
                tr!("xwing-hint-dial", ship = ship, manoeuvre = text::manoeuvre_name(manoeuvre))
            }
            Command::Deploy(_) => tr!("review-setup"),
            Command::PlaceAsteroid { .. } => tr!("review-obstacle"),
            _ => self.choice_in_full(seat, command),
        }
    }
}

impl Analysable for XWing {
    fn position_of(record: &Record<Self>, steps: usize, viewer: Option<Viewer>) -> ScenarioFile {
        ScenarioFile::position_of(record, steps, viewer, Library::shipped())
    }

    fn empty_board() -> ScenarioFile {
        ScenarioFile { name: tr!("xw-position-new-name"), ..ScenarioFile::empty_board() }
    }
}
