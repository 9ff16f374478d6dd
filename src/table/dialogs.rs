//! The dialogs over a table: the game's menu, the keys, and which of the others is open.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Context, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Level;

use super::result::show_result;
use super::{PracticeQuestion, Staged, Table, loose, saves};
use crate::log::Reason;
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::toast::Toast;
use crate::overlay::{Button, links, paint};
use crate::settings::Control;
use crate::window::{Canvas, Screen};
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Open {
    Menu,
    Keys,
    Practice(PracticeQuestion),
    /// With the players that are chosen in it so far.
    Players(Vec<Option<Level>>),
    Result,
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Close,
    Save,
    Agree(PracticeQuestion),
    Players,
    Settings,
    Debrief,
    Replay,
    FreeTable,
    PlayAgain,
    Leave(Screen),
    Quit,
}

pub fn show_dialog<G: Staged>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut toast: ResMut<Toast>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let answer = match table.open.clone() {
        None => None,
        Some(Open::Menu) => show_menu(&canvas.ctx, &table),
        Some(Open::Keys) => show_keys(&canvas.ctx, G::KEYS),
        Some(Open::Players(mut players)) => {
            let closed = table.ask_for_players(&canvas.ctx, &mut players);
            table.open = Some(Open::Players(players));
            closed.map(|()| Answer::Close)
        }
        Some(Open::Practice(question)) => {
            question.ask(&canvas.ctx).map(|yes| if yes { Answer::Agree(question) } else { Answer::Close })
        }
        Some(Open::Result) => table.outcome().and_then(|outcome| show_result(&canvas.ctx, &table, outcome)),
    };
    let Some(answer) = answer else { return };
    table.open = None;
    canvas.animate();
    match answer {
        Answer::Close => {}
        Answer::Save => saves::save_copy(&canvas, &mut toast, &table),
        Answer::Agree(question) => {
            table.agree_to_practice();
            table.agreed = Some(question);
        }
        Answer::Players => table.open = Some(Open::Players(table.players())),
        Answer::Settings => links::ask_for_settings(&canvas.ctx),
        Answer::Debrief => table.debriefing = true,
        Answer::Replay => table.replay(),
        Answer::FreeTable => commands.queue(loose::copy_to_free_table::<G>),
        Answer::PlayAgain => commands.queue(super::play_again::<G>),
        Answer::Leave(screen) => next.set(screen),
        Answer::Quit => drop(exit.write(AppExit::Success)),
    }
}

fn show_menu<G: Staged>(ctx: &Context, table: &Table<G>) -> Option<Answer> {
    let text = say!(match () {
        _ if table.is_lesson() => "learn-game-menu",
        _ if table.lab => "game-menu-lab",
        _ if table.is_unsaved() => "game-menu-unsaved",
        _ => "game-menu-text",
    });
    let is_live = table.review.is_none() && table.record().game().outcome().is_none();
    let half_made = || Reason { title: say!("review-half-made"), text: say!("review-half-made-why"), rule: "" };
    let replay = Button::new(say!("review-open")).icon(icon::FILM_STRIP).enabled(table.can_replay());
    let choices = [
        (Button::primary(say!("game-menu-resume")), Answer::Close),
        (Button::new(say!("players-title")).icon(icon::USERS).enabled(is_live), Answer::Players),
        (Button::new(say!("game-menu-save")).icon(icon::FLOPPY_DISK).enabled(table.review.is_none()), Answer::Save),
        (replay.barred(table.draft.can_undo.then(half_made)), Answer::Replay),
        (Button::new(say!("free-copy-to")).icon(icon::GRID_FOUR).help(say!("free-copy-to-help")), Answer::FreeTable),
        (Button::new(say!("load")).icon(icon::FOLDER_OPEN), Answer::Leave(Screen::SavedGames)),
        (Button::new(say!("settings")).icon(icon::GEAR), Answer::Settings),
        (Button::new(say!("main-menu")).icon(icon::HOUSE), Answer::Leave(Screen::Menu)),
        (Button::new(say!("quit")).icon(icon::SIGN_OUT), Answer::Quit),
    ];
    let (answer, dismissed) =
        Dialog { title: &G::title(table.scenario()), text: &text, width: 340.0 }.show(ctx, |ui| {
            let choices = choices.into_iter().filter(|(_, answer)| G::HAS_RULES || !matches!(answer, Answer::Players));
            let choices =
                choices.filter(|(_, answer)| !table.is_lesson() || !matches!(answer, Answer::Players | Answer::Save));
            choices.fold(None, |taken, (button, answer)| {
                let slot = row(ui, 44.0);
                button.clicked(ui, slot).then_some(answer).or(taken)
            })
        });
    answer.or(dismissed.then_some(Answer::Close))
}

fn show_keys(ctx: &Context, topics: &[&str]) -> Option<Answer> {
    let (answer, dismissed) = Dialog { title: &say!("keys-title"), text: "", width: 940.0 }.show(ctx, |ui| {
        for topic in topics.iter().chain(&["menu", "focus", "crosshair"]) {
            let (what, how) = (say!(&format!("keys-{topic}")), say!(&format!("keys-{topic}-how")));
            let lines = paint::paragraph(ui.painter(), &how, theme::regular(14.5), MUTED, 700.0);
            let slot = row(ui, lines.size().y);
            paint::text_within(ui.painter(), slot.min + vec2(0.0, 9.0), 230.0, &what, theme::medium(14.5), TEXT);
            let lines = paint::put(ui.painter(), slot.min + vec2(240.0, 0.0), Align2::LEFT_TOP, lines);
            paint::describe(ui, lines, ("keys", topic), &how);
        }
        let foot = row(ui, 52.0);
        let slots = Vec::from_iter(paint::columns(foot.with_min_y(foot.top() + 8.0), 2, 8.0));
        let change = Button::new(say!("settings-keys-change")).icon(icon::KEYBOARD).clicked(ui, slots[0]);
        let close = Button::primary(say!("close")).clicked(ui, slots[1]);
        change.then_some(Answer::Settings).or(close.then_some(Answer::Close))
    });
    answer.or((dismissed || Control::Keys.take(ctx)).then_some(Answer::Close))
}
