//! What the commands can do with one game, whichever it is.

use clap::ArgMatches;
use rangeband_core::{Decoded, Document, Duel, Faults};
use rangeband_text::tr;

use super::check::Findings;
use super::{advise, check, rate, replay, review, sim};
use crate::cli::{CommandError, Report};
use crate::playable::{Coached, Playable};
use crate::registry::Registry;
use crate::scenarios::{ScenarioFile, Trial};

/// A game's own subcommand, and what carries it out.
#[derive(Clone, Copy)]
pub struct GameCommands {
    pub parser: fn() -> clap::Command,
    pub run: fn(&ArgMatches) -> Result<Report, CommandError>,
}

/// Gives `None` for a file that is not meant for its game.
pub type FileCheck = fn(&Document) -> Option<Findings>;

/// The same, for a file's name and a text that need not be RON or JSON.
pub type TextCheck = fn(&str, &str) -> Option<Findings>;

/// Gives a scenario with the two named squads in place of its own, as casual ones if that is allowed and needed.
pub type WithSquads = fn(&Document, &[String; 2], bool) -> Result<Document, CommandError>;

/// The generic commands, each made for one game.
#[derive(Clone, Copy)]
pub struct CliGame {
    pub commands: Option<GameCommands>,
    pub check_file: Option<FileCheck>,
    pub check_text: Option<TextCheck>,
    pub with_squads: Option<WithSquads>,
    pub(super) try_out: fn(&Document) -> Result<Trial, Faults>,
    pub(super) check_save: fn(&str, &str) -> Result<Findings, Faults>,
    pub(super) replay: fn(&str, &Decoded) -> Result<Report, CommandError>,
    pub(super) is_left_by_sim: fn(&str, u64) -> bool,
    computer: Option<ComputerCommands>,
    pub(super) advise: Option<fn(advise::Input, &advise::Options) -> Result<Report, CommandError>>,
    pub(super) review: Option<fn(&str, &review::Options) -> Result<Report, CommandError>>,
}

#[derive(Clone, Copy)]
pub(super) struct ComputerCommands {
    pub simulate: fn(&Registry<CliGame>, &ScenarioFile, &sim::Options) -> Result<Report, CommandError>,
    pub rate_scenario: fn(&ScenarioFile, &rate::Options) -> Result<Report, CommandError>,
    pub rate_save: fn(&str, &str, &rate::Options) -> Result<Report, CommandError>,
}

impl CliGame {
    pub fn of<G: Playable>() -> Self {
        Self {
            commands: None,
            check_file: None,
            check_text: None,
            with_squads: None,
            try_out: Trial::of::<G>,
            check_save: check::save_of::<G>,
            replay: replay::replay::<G>,
            is_left_by_sim: sim::is_left_by_sim::<G>,
            computer: None,
            advise: None,
            review: None,
        }
    }

    pub fn add_computer<G: Coached>(&mut self) {
        let (rate_scenario, rate_save) = (rate::rate_scenario::<G>, rate::rate_save::<G>);
        self.computer = Some(ComputerCommands { simulate: sim::simulate::<G>, rate_scenario, rate_save });
    }

    pub fn add_advice<G: Coached + Duel>(&mut self) {
        self.advise = Some(advise::advise::<G>);
        self.review = Some(review::review::<G>);
    }

    pub(super) fn computer(&self) -> Result<ComputerCommands, CommandError> {
        self.computer.ok_or_else(|| tr!("no-computer").into())
    }
}
