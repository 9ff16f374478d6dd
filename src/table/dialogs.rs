//! The dialogs over a table: the game's menu, the keys, and which of the others is open.

use std::marker::PhantomData;

use bevy::prelude::*;
use egui::Context;
use egui_phosphor::regular as icon;
use rangeband_core::Level;
use rangeband_mat::Canvas;
use rangeband_storage::settings::Control;
use rangeband_text::{Explanation, tr};
use rangeband_ui::layout::{self, button_column, button_row};
use rangeband_ui::theme::MUTED;
use rangeband_ui::{Button, Dialog, Text, keys, space};

use super::panels::toast::Toast;
use super::result::{Ending, show_result};
use super::{GameUi, PracticeQuestion, Table, saves};
use crate::table::PlayMode;
use crate::window::{Requests, Screen};

#[derive(Clone, Debug, PartialEq)]
pub enum Open {
    Menu,
    Keys,
    Practice(PracticeQuestion),
    /// With the players that are chosen in it so far.
    Players(Vec<Option<Level>>),
    Phones,
    Result,
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Close,
    Save,
    Agree(PracticeQuestion),
    Players,
    Phones,
    Settings,
    Review,
    Replay,
    Analyse,
    Run(fn(&mut World)),
    PlayAgain,
    Leave(Screen),
    Quit,
}

/// One more button for a game's menu.
pub struct MenuItem {
    pub button: fn() -> Button,
    pub run: fn(&mut World),
}

#[derive(Resource)]
pub(super) struct MenuItems<G: GameUi>(Vec<MenuItem>, PhantomData<G>);

impl<G: GameUi> Default for MenuItems<G> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

/// Call it from the game's plugin.
pub fn add_menu_item<G: GameUi>(app: &mut App, item: MenuItem) {
    app.world_mut().resource_mut::<MenuItems<G>>().0.push(item);
}

pub(super) fn show_dialog<G: GameUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    items: Res<MenuItems<G>>,
    mut requests: ResMut<Requests>,
    mut toast: ResMut<Toast>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
    mut ending: Local<Option<Ending>>,
) {
    ending.take_if(|_| table.open != Some(Open::Result) || table.outcome().is_none());
    let answer = match table.open.clone() {
        None | Some(Open::Phones) => None,
        Some(Open::Menu) if table.has_editor_bar() => show_editor_menu(&canvas.ctx),
        Some(Open::Menu) if table.is_puzzle() => show_puzzle_menu(&canvas.ctx),
        Some(Open::Menu) => show_menu(&canvas.ctx, &table, &items.0),
        Some(Open::Keys) => show_keys(&canvas.ctx, G::KEYS),
        Some(Open::Players(mut players)) => {
            let closed = table.ask_for_players(&canvas.ctx, &mut players);
            table.open = Some(Open::Players(players));
            closed.then_some(Answer::Close)
        }
        Some(Open::Practice(question)) => {
            question.ask(&canvas.ctx).map(|yes| if yes { Answer::Agree(question) } else { Answer::Close })
        }
        Some(Open::Result) => table.outcome().and_then(|outcome| {
            show_result(&canvas.ctx, &table, ending.get_or_insert_with(|| Ending::of(&table)), outcome)
        }),
    };
    let Some(answer) = answer else { return };
    (table.open, *ending) = (None, None);
    canvas.animate();
    match answer {
        Answer::Close => {}
        Answer::Save => saves::save_copy(&canvas, &mut toast, &table),
        Answer::Agree(question) => {
            table.host.agree_to_practice();
            table.agreed = Some(question);
        }
        Answer::Players => table.open = Some(Open::Players(table.host.players())),
        Answer::Phones => table.open = Some(Open::Phones),
        Answer::Settings => requests.settings = true,
        Answer::Review => table.is_reviewing = true,
        Answer::Replay => table.open_replay(),
        Answer::Analyse => table.wants_board = Some(table.host.steps()),
        Answer::Run(run) => commands.queue(run),
        Answer::PlayAgain => commands.queue(super::play_again::<G>),
        Answer::Leave(screen) => next.set(screen),
        Answer::Quit => drop(exit.write(AppExit::Success)),
    }
}

fn show_menu<G: GameUi>(ctx: &Context, table: &Table<G>, items: &[MenuItem]) -> Option<Answer> {
    let text = tr!(match () {
        _ if table.is_lesson() => "learn-game-menu",
        _ if table.is_lab() => "game-menu-lab",
        _ if table.host.is_unsaved() => "game-menu-unsaved",
        _ => "game-menu-text",
    });
    let is_live = table.replay.is_none() && table.host.outcome().is_none();
    let half_made = || Explanation { title: tr!("replay-half-made"), text: tr!("replay-half-made-why"), rule: "" };
    let replay = Button::new(tr!("replay-open")).icon(icon::FILM_STRIP).enabled(table.can_replay());
    let players = Button::new(tr!("players-title")).icon(icon::USERS).enabled(is_live);
    let save = Button::new(tr!("game-menu-save")).icon(icon::FLOPPY_DISK).enabled(table.replay.is_none());
    let mut choices = vec![(Answer::Close, Button::primary(tr!("game-menu-resume")))];
    if !table.is_lesson() {
        choices.extend(G::MODES.contains(&PlayMode::Solo).then_some((Answer::Players, players)));
        choices.extend(table.offers_phones().then(|| (Answer::Phones, super::phones::button())));
        choices.push((Answer::Save, save));
    }
    choices.push((Answer::Replay, replay.barred(table.draft.can_undo.then(half_made))));
    let analyse =
        table.board_button("board-open").map(|it| it.enabled(is_live).barred(table.draft.can_undo.then(half_made)));
    choices.extend(analyse.map(|button| (Answer::Analyse, button)));
    choices.extend(items.iter().map(|item| (Answer::Run(item.run), (item.button)())));
    choices.push((Answer::Leave(Screen::SavedGames), Button::new(tr!("load")).icon(icon::FOLDER_OPEN)));
    choose_in_menu(ctx, &G::title(table.scenario()), &text, choices)
}

fn show_editor_menu(ctx: &Context) -> Option<Answer> {
    let choices = vec![
        (Answer::Close, Button::primary(tr!("game-menu-resume"))),
        (Answer::Leave(Screen::Scenarios), Button::new(tr!("scenarios")).icon(icon::SCROLL)),
    ];
    choose_in_menu(ctx, &tr!("editor-title"), &tr!("editor-menu-text"), choices)
}

fn show_puzzle_menu(ctx: &Context) -> Option<Answer> {
    let resume = (Answer::Close, Button::primary(tr!("game-menu-resume")));
    choose_in_menu(ctx, &tr!("puzzle-open"), &tr!("puzzle-menu-text"), vec![resume])
}

/// Adds the choices that every menu ends with.
fn choose_in_menu(ctx: &Context, title: &str, text: &str, mut choices: Vec<(Answer, Button)>) -> Option<Answer> {
    choices.extend([
        (Answer::Settings, Button::new(tr!("settings")).icon(icon::GEAR)),
        (Answer::Leave(Screen::Menu), Button::new(tr!("main-menu")).icon(icon::HOUSE)),
        (Answer::Quit, Button::new(tr!("quit")).icon(icon::SIGN_OUT)),
    ]);
    let (answer, dismissed) = Dialog { title, text, width: 340.0 }.show(ctx, |ui| button_column(ui, choices));
    answer.or(dismissed.then_some(Answer::Close))
}

fn show_keys(ctx: &Context, topics: &[&str]) -> Option<Answer> {
    let (answer, dismissed) = Dialog { title: &tr!("keys-title"), text: "", width: 940.0 }.show(ctx, |ui| {
        for topic in topics.iter().chain(&["menu", "focus", "crosshair"]) {
            ui.horizontal_top(|ui| {
                layout::column(ui, 232.0, |ui| ui.add(Text::label(tr!(&format!("keys-{topic}")))));
                ui.add(Text::body(tr!(&format!("keys-{topic}-how"))).colour(MUTED));
            });
        }
        ui.add_space(space::SMALL);
        let change = Button::new(tr!("settings-keys-change")).icon(icon::KEYBOARD);
        button_row(ui, space::CONTROL, [(Answer::Settings, change), (Answer::Close, Button::primary(tr!("close")))])
    });
    answer.or((dismissed || keys::take_control(ctx, Control::KEYS)).then_some(Answer::Close))
}
