//! The first screen: the last game, and a card for each game.

mod panel;

use crate::window::language_changed;
use bevy::prelude::*;
use rangeband_mat::Canvas;
use rangeband_storage::saves::{SaveFile, games_to_continue};

use self::panel::{Entry, MenuAction};
use crate::scenarios;
use crate::table::saves::{Summary, first_unfinished};
use crate::table::{Games, Seating, StartError};
use crate::window::{Draw, FrameSet, Job, Requests, Screen};

/// Each look replays a save, so the menu waits for only this many.
const LOOKS_AT_ONCE: usize = 5;

#[derive(Resource)]
struct LastGame {
    found: Option<(SaveFile, Summary)>,
    /// Those that are yet to be searched, on another thread.
    older: Vec<SaveFile>,
    search: Option<Job<(SaveFile, Summary)>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), find_last_game)
        .add_systems(Update, find_last_game.run_if(language_changed).run_if(in_state(Screen::Menu)))
        .add_systems(Draw, show_menu.in_set(FrameSet::Screen).run_if(in_state(Screen::Menu)));
}

fn find_last_game(mut commands: Commands, games: Res<Games>) {
    let mut files = games_to_continue();
    let older = files.split_off(files.len().min(LOOKS_AT_ONCE));
    let found = first_unfinished(&games, &files);
    let older = if found.is_some() { Vec::new() } else { older };
    commands.insert_resource(LastGame { found, older, search: None });
}

impl LastGame {
    fn search_on(&mut self, canvas: &Canvas, games: &Games) {
        let (older, games) = (std::mem::take(&mut self.older), games.clone());
        if !older.is_empty() {
            self.search = Some(Job::start(canvas, move |reporter| {
                if let Some(game) = first_unfinished(&games, &older) {
                    reporter.report(game);
                }
            }));
        }
        if let Some(search) = &mut self.search
            && search.listen()
        {
            self.found = search.latest().cloned();
        }
    }
}

fn show_menu(
    mut commands: Commands,
    canvas: Res<Canvas>,
    games: Res<Games>,
    mut last: ResMut<LastGame>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut requests: ResMut<Requests>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    last.search_on(&canvas, &games);
    let entries = Vec::from_iter(games.iter().map(|(id, game)| Entry {
        id,
        card: (game.menu_card)(),
        modes: game.modes,
        lessons: game.lessons,
        has_board: game.board.is_some(),
        has_rules: game.has_rules,
    }));
    let Some(action) = panel::show(&mut canvas.ui("menu"), &entries, last.found.as_ref().map(|(_, summary)| summary))
    else {
        return;
    };
    let start = match action {
        MenuAction::Continue => last.found.as_ref().map(|(file, _)| games.open_save(&file.path)),
        MenuAction::Learn(id, index) => games.get(id).ok().map(|game| (game.lesson)(index)),
        MenuAction::Analyse(id) => games.get(id).ok().and_then(|game| game.board).map(|open| Ok(open())),
        MenuAction::Play(id, mode) => {
            *seating = Seating::of(mode);
            if games.get(id).is_ok_and(|game| game.has_new_game_screen) {
                return next.set(Screen::NewGame(id));
            }
            let start = scenarios::find(id.as_ref()).and_then(|file| games.start_scenario(&file, None));
            Some(start.map(|start| start.seating(&seating)))
        }
        MenuAction::Go(screen) => return next.set(screen),
        MenuAction::Rules => return requests.reference = Some(String::new()),
        MenuAction::Settings => return requests.settings = true,
        MenuAction::Quit => {
            exit.write(AppExit::Success);
            return;
        }
    };
    if let Some(start) = start {
        start_error.start_or_report(&mut commands, start);
    }
}
