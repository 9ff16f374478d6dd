//! What the program does with any file, for the mutation tests and the fuzzer. A finding is a panic or a hang.

mod mutator;
mod phone;
mod previews;
mod seeds;

use std::hint::black_box;
use std::sync::LazyLock;

use rangeband::app::shipped_games;
use rangeband::cli;
use rangeband::cli::CliGame;
use rangeband::games::prisoners::companies;
use rangeband::narration::{NarratedView, describe_save_fault};
use rangeband::registration::Registration;
use rangeband::registry::Registry;
use rangeband_core::{
    Chance, Document, Events, Faults, Level, Loaded, Record, SaveFault, Seat, Viewer, decode, game_of_save, player_rng,
    random_command,
};
use rangeband_host::Witnessed;
use rangeband_space_alert::{Deck, Odds, Puzzle, Solver, TableGame};
use rangeband_storage::settings::file as settings;
use rangeband_text as text;
use rangeband_xwing::{Import, STANDARD_POINTS, Terms};

pub use self::mutator::Mutator;
pub use self::previews::Previewed;
pub use self::seeds::brawl;

/// Registering the games also makes their keys known, which a settings file names.
static GAMES: LazyLock<Registry<CliGame>> = LazyLock::new(|| Registration::for_commands(&shipped_games()));

/// Calls a generic function for the shipped game with this id. Gives the cause if there is none.
#[macro_export]
macro_rules! with_game {
    ($id:expr, $game:ident => $call:expr) => {
        $crate::with_game!($id, $game => $call; rangeband_xwing::XWing, rangeband_space_alert::SpaceAlert,
            rangeband_prisoners::Prisoners, rangeband_free_table::FreeTable)
    };
    ($id:expr, $game:ident => $call:expr; $($known:ty),*) => {
        match $id {
            $(id if rangeband_core::same_word(id, <$known as rangeband_core::Game>::ID) => {
                type $game = $known;
                Ok($call)
            })*
            id => Err(rangeband_core::Cause::unknown("file-unknown-game", id, [$(<$known as rangeband_core::Game>::ID),*])),
        }
    };
}

/// The name that each tried file is given.
pub const FILE: &str = "file";
/// How many random steps are recorded and worded, and how many more are only played.
const STEPS: (usize, usize) = (8, 150);
const SOLVER_WORK: u32 = 20;

/// The kinds of file, grouped by what reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Scenario,
    /// Set-ups too.
    Save,
    /// XWS squads, companies and profiles.
    Force,
    /// X-Wing squads as text, and containers of them.
    List,
    /// Table games and puzzles.
    SpaceAlert,
    Settings,
    /// No file, but a request to the phones' server.
    Phone,
}

impl Target {
    pub const ALL: [Self; 7] =
        [Self::Scenario, Self::Save, Self::Force, Self::List, Self::SpaceAlert, Self::Settings, Self::Phone];

    pub fn id(self) -> &'static str {
        ["scenario", "save", "force", "list", "space-alert", "settings", "phone"][self as usize]
    }

    /// Reads the bytes as this kind of file, and uses whatever can be used. Whether the file was without fault.
    pub fn try_out(self, bytes: &[u8]) -> bool {
        LazyLock::force(&GAMES);
        let seed = bytes.iter().fold(0u64, |sum, &byte| sum.rotate_left(5) ^ u64::from(byte));
        let tried = decode(FILE, bytes).and_then(|text| match self {
            Self::Save => save(&text, seed),
            Self::Scenario => scenario(&Document::parse(FILE, &text)?, seed),
            Self::Force => force(&checked(&text)?),
            Self::List => list(&text, seed),
            Self::SpaceAlert => table(&checked(&text)?),
            Self::Settings => Ok(settings(&text)),
            Self::Phone => Ok(phone::try_out(&text)),
        });
        tried.unwrap_or_else(|faults| {
            assert!(!text::faults(&faults).is_empty(), "a refusal says why");
            false
        })
    }
}

fn settings(text: &str) -> bool {
    let read = settings::parse(text);
    match &read {
        Ok(read) => {
            assert!(read.tempo() > 0.0 && read.scale > 0 && read.volume <= 100);
            assert_eq!(settings::parse(&settings::print(read)).as_ref(), Ok(read));
        }
        Err(error) => assert!(!text::settings_error(error).is_empty(), "a refusal says why"),
    }
    read.is_ok()
}

/// `check` tells the kinds apart, so it goes first.
fn checked(text: &str) -> Result<Document, Faults> {
    black_box(cli::check::examine(&GAMES, FILE, text).is_ok());
    Document::parse(FILE, text)
}

fn scenario(file: &Document, seed: u64) -> Result<bool, Faults> {
    fn start<G: Previewed>(file: &Document, seed: u64) -> Result<bool, Faults> {
        let record =
            Record::<G>::new(G::read_scenario(file)?, seed).map_err(|field_faults| file.faults(field_faults))?;
        play_on(record, seed);
        Ok(true)
    }
    let game: String = file.read_field("game")?;
    with_game!(&game, G => start::<G>(file, seed)).map_err(|cause| Faults::of_file(FILE, cause))?
}

fn save(text: &str, seed: u64) -> Result<bool, Faults> {
    fn open<G: Previewed>(text: &str, seed: u64) -> Result<bool, Faults> {
        let Loaded { history, record, save_faults, .. } = Loaded::<G>::from_save(FILE, text)?;
        save_faults.iter().for_each(|save_fault| _ = black_box(describe_save_fault(save_fault, &history)));
        // The window can stop at any step, and the first that the rules do not vouch for is the likeliest to be odd.
        let is_ruled_out = save_faults.iter().any(|save_fault| !matches!(save_fault, SaveFault::Damaged(_)));
        let odd = is_ruled_out.then(|| history.view(Viewer::Seat(Seat(0)), record.history().steps().len() + 1));
        let last = NarratedView::of(Witnessed::of(&history, Viewer::Public, usize::MAX)).view;
        for view in odd.iter().chain([&last]) {
            black_box((G::progress(view), G::drawn(view)));
        }
        black_box((G::title(history.scenario()), record.game().outcome().map(|outcome| G::result(&last, outcome))));
        play_on(record, seed);
        Ok(save_faults.is_empty())
    }
    let game = game_of_save(FILE, text)?;
    with_game!(&game, G => open::<G>(text, seed)).map_err(|cause| Faults::of_file(FILE, cause))?
}

/// A game that was accepted must go on, and must save what loads again. The slow checks take turns, by the seed.
fn play_on<G: Previewed>(mut record: Record<G>, seed: u64) {
    let (mut rng, mut narrated) =
        (player_rng(seed), NarratedView::<G>::starting_at(record.game().view(Viewer::Public)));
    for _ in 0..STEPS.0 {
        let Some((seat, command)) = random_command(record.game(), &mut rng) else { break };
        match record.play(seat, command.clone()) {
            Ok(step) => {
                step.events.iter().filter_map(|it| G::witness(it, Viewer::Public)).for_each(|it| narrated.tell(&it))
            }
            Err(refusal) => return assert_eq!(Some(refusal), G::RECORD_FULL, "{command:?} is refused"),
        }
    }
    if seed.is_multiple_of(4) {
        let loaded = Loaded::<G>::from_save(FILE, &record.to_save()).expect("a game in play saves what loads");
        assert_eq!((&loaded.save_faults[..], loaded.record.game()), (&[][..], record.game()));
    }

    let (mut game, mut chance) = (record.game().clone(), Chance::seeded(seed));
    let mut play = |game: &mut G, seat, command: G::Command| {
        let played = game.apply(seat, &command, &mut chance, &mut Events::ignored());
        assert!(played.is_ok() || played.clone().err() == G::RECORD_FULL, "{command:?} is refused: {played:?}");
    };
    for step in 0..STEPS.1 {
        let Some((seat, command)) = random_command(&game, &mut rng) else { break };
        let is_computers_turn = (seed % (2 * STEPS.1 as u64)) as usize == step;
        if is_computers_turn {
            black_box(G::previews(&game.view(Viewer::Seat(seat))));
        }
        match is_computers_turn.then(|| game.hint(seat, Level::Quick, seed, step)).flatten() {
            Some(hint) => hint.plan.into_iter().for_each(|command| play(&mut game, seat, command)),
            None => play(&mut game, seat, command),
        }
    }
    assert_eq!(game.due().is_empty(), game.outcome().is_some(), "someone is due until the game ends");
}

/// As the builders read it, which go on with whatever a faulty file gives.
fn force(file: &Document) -> Result<bool, Faults> {
    if Import::recognises(file) {
        let (cards, limit) = (&rangeband_xwing::Library::shipped().cards, STANDARD_POINTS);
        let import = Import::read(file, limit, cards)?;
        if import.squad.faction.is_some() {
            let exported = import.squad.to_xws(cards).map(|xws| serde_json::to_string(&xws));
            black_box((import.squad.pilot_offers(limit, cards), exported));
        }
        return import.accepted().map(|_| true);
    }
    let mut library = rangeband_prisoners::Library::shipped().clone();
    let (company, faults) = match companies::recognises(file) {
        true => file.read_past_faults(),
        false => (
            companies::add_profiles(&mut library, file).map(|()| library.companies[0].company.clone())?.into(),
            Faults(Vec::new()),
        ),
    };
    let Some(company) = company else { return Err(faults) };
    let recruited = library.profiles.last().and_then(|profile| library.recruit(&company, profile).ok());
    black_box(recruited.map(|more| (library.points(&more), library.company_faults(&more))));
    Ok(faults.0.is_empty() && library.company_faults(&company).is_empty())
}

/// As the window imports it, with answers to its questions. What it gives must read back from its own text.
fn list(text: &str, seed: u64) -> Result<bool, Faults> {
    black_box(cli::check::examine(&GAMES, FILE, text).is_ok());
    let (cards, answers) =
        (&rangeband_xwing::Library::shipped().cards, seed.to_le_bytes().map(|it| usize::from(it % 2)));
    let terms = Terms { answers: &answers, ..Terms::new(STANDARD_POINTS, cards) };
    let imports = Import::open(FILE, text, terms)?;
    for import in &imports {
        black_box(text::faults(&import.faults));
        if let Ok(squad) = import.clone().accepted() {
            let written = squad.to_text(cards).expect("a legal squad can be written");
            let again = Import::open(FILE, &written, Terms::new(STANDARD_POINTS, cards));
            // A long description can make the text too long to read.
            assert!(again.is_err() || again.is_ok_and(|it| it[0].squad.ships == squad.ships), "{written}");
        }
    }
    Ok(imports.iter().all(|import| import.faults.0.is_empty()))
}

fn table(file: &Document) -> Result<bool, Faults> {
    if file.has_field("crew") {
        let (table, mission) = TableGame::read(file)?;
        let reports = rangeband::games::space_alert::commands::resolve::resolved(&table, &mission, 0);
        black_box((reports, Odds::of(&mission, &table.crew)));
    } else {
        let mut solver = Solver::new(Puzzle::read(file, Deck::Legal)?, 0);
        solver.run(SOLVER_WORK);
        black_box(solver.best());
    }
    Ok(true)
}
