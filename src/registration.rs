//! How a game tells the program what it has.

use std::marker::PhantomData;

use rangeband_assets as assets;
use rangeband_core::Duel;
use rangeband_storage::settings::Control;

use crate::cli::{CliGame, FileCheck, GameCommands, TextCheck, WithSquads};
use crate::playable::{Coached, Playable};
use crate::registry::Registry;
#[cfg(feature = "window")]
use crate::table::{GameUi, Games, WindowGame};

/// A game, ready for [`crate::app::run`]. Make one with [`Registration::of`].
pub struct Registration {
    id: &'static str,
    cli: CliGame,
    #[cfg(feature = "window")]
    window: Option<WindowGame>,
}

/// A registration that is being put together.
pub struct Registering<G>(Registration, PhantomData<G>);

impl Registration {
    /// With no more than this, `list`, `check` and `replay` know the game. Its assets and keys are known from here on.
    pub fn of<G: Playable>() -> Registering<G> {
        if let Some(folder) = G::ASSETS {
            assets::add(folder);
        }
        Control::register(G::CONTROLS);
        let registration = Self {
            id: G::ID,
            cli: CliGame::of::<G>(),
            #[cfg(feature = "window")]
            window: None,
        };
        Registering(registration, PhantomData)
    }

    pub fn for_commands(games: &[Self]) -> Registry<CliGame> {
        games.iter().map(|game| (game.id, game.cli)).collect()
    }

    #[cfg(feature = "window")]
    pub fn for_window(games: &[Self]) -> Games {
        Games::new(games.iter().filter_map(|game| Some((game.id, game.window?))).collect())
    }
}

impl<G: Playable> Registering<G> {
    /// Gives it `sim` and `rate`.
    pub fn with_computer(mut self) -> Self
    where
        G: Coached,
    {
        self.0.cli.add_computer::<G>();
        self
    }

    /// Gives it `advise` and `review`.
    pub fn with_advice(mut self) -> Self
    where
        G: Coached + Duel,
    {
        self.0.cli.add_advice::<G>();
        self
    }

    /// Its own commands, under its id: `rangeband xwing odds`.
    pub fn with_commands(mut self, commands: GameCommands) -> Self {
        self.0.cli.commands = Some(commands);
        self
    }

    /// Lets `check` read the game's own kinds of file, such as squads.
    pub fn with_file_check(mut self, check: FileCheck) -> Self {
        self.0.cli.check_file = Some(check);
        self
    }

    /// Lets `check` read squads that are lists of text, and gives it `--squads`.
    pub fn with_squads(mut self, check: TextCheck, put_in: WithSquads) -> Self {
        (self.0.cli.check_text, self.0.cli.with_squads) = (Some(check), Some(put_in));
        self
    }

    #[cfg(feature = "window")]
    pub fn finish(mut self) -> Registration
    where
        G: GameUi,
    {
        self.0.window = Some(WindowGame::of::<G>());
        self.0
    }

    #[cfg(not(feature = "window"))]
    pub fn finish(self) -> Registration {
        self.0
    }
}
