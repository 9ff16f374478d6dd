//! The panels that every game shares.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Id, Key, Modifiers, Order, Sense, Stroke, vec2};
use egui_phosphor::regular as icon;

use rangeband_core::Viewer;

use super::dialogs::Open;
use super::{Staged, Table};
use crate::mat::Mat;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, INK, MUTED, TEXT};
use crate::overlay::top_bar::{TopBar, Wish};
use crate::overlay::{Button, Frame, links, log_panel, paint, seats};
use crate::settings::Control;
use crate::window::Canvas;
use crate::words::say;

/// Fills the dock when the game has nothing to ask.
pub fn show_idle_dock<G: Staged>(
    canvas: Res<Canvas>,
    mut frame: ResMut<Frame>,
    mut table: ResMut<Table<G>>,
    mut commands: Commands,
) {
    let ui = canvas.ui("dock");
    if let Some(review) = table.review.take() {
        review.show(&mut commands, &canvas, &mut frame, &mut table);
    } else if table.is_playing_back() || table.seat.is_none() && table.record.game().outcome().is_none() {
        frame.dock(&ui, &onlookers_prompt(&table), 0.0);
        let on_mat = |input: &egui::InputState| {
            input.pointer.primary_clicked() && input.pointer.interact_pos().is_some_and(|at| frame.mat.contains(at))
        };
        let keyed = [Key::Enter, Key::Escape].into_iter().any(|key| canvas.pressed(Modifiers::NONE, key));
        let (paused, skipped) = show_pace_buttons(&ui, &frame, &table);
        table.computers.paused ^= paused;
        table.computers.hurried = !paused && table.computers.hurried
            || (skipped || keyed && !table.people().is_empty()) && table.seat.is_none();
        table.computers.paused &= !skipped;
        // Skipping waits for the frame's end, so that its click is not also taken as the next decision.
        table.skipping = skipped || keyed || canvas.ctx.input(on_mat);
    } else if let Some(outcome) = table.outcome().filter(|_| !G::DOCKS_ITS_END) {
        let (headline, how) = G::result(table.view(), outcome);
        frame.dock(
            &ui,
            &Prompt { who: None, text: say!("replay-result", headline = headline, how = how), hint: String::new() },
            0.0,
        );
        if table.open.is_none() {
            let debrief = Button::new(say!("debrief-short")).icon(icon::CHART_LINE).help(say!("debrief-open-help"));
            match frame.actions(&ui, debrief, Button::primary(say!("play-again"))) {
                (true, _) => table.debriefing = true,
                (_, true) => commands.queue(super::play_again::<G>),
                _ => {}
            }
        }
    } else if let Some(seat) = table.curtain() {
        let who = Some((G::seat_name(table.view(), seat), G::seat_tone(seat)));
        frame.dock(&ui, &Prompt { who, text: say!("curtain-prompt"), hint: String::new() }, 0.0);
    }
}

/// The latest news, and which computer player is being waited for.
fn onlookers_prompt<G: Staged>(table: &Table<G>) -> Prompt {
    let text = table.log().entries.last().map(|entry| entry.text.clone()).unwrap_or_default();
    let thinker = table.thinker().and_then(|seat| Some((seat, table.level(seat)?)));
    let hint = thinker.map(|(seat, level)| match table.computers.paused {
        true => say!("computer-paused"),
        false => say!("computer-playing", seat = G::seat_name(table.view(), seat), level = seats::level_name(level)),
    });
    Prompt { who: None, text, hint: hint.unwrap_or_default() }
}

/// Says whether Pause and Skip were pressed.
fn show_pace_buttons<G: Staged>(ui: &egui::Ui, frame: &Frame, table: &Table<G>) -> (bool, bool) {
    let (only_computers, paused) = (table.people().is_empty(), table.computers.paused);
    let skip = Button::new(say!(if only_computers { "skip-to-end" } else { "skip" })).icon(icon::FAST_FORWARD);
    if !only_computers && !paused {
        return (false, frame.primary(ui, skip));
    }
    let (name, sign) = if paused { ("computer-resume", icon::PLAY) } else { ("computer-pause", icon::PAUSE) };
    frame.actions(ui, Button::new(say!(name)).icon(sign), skip)
}

pub fn show_top_bar<G: Staged>(canvas: Res<Canvas>, frame: Res<Frame>, mut table: ResMut<Table<G>>) {
    if std::mem::take(&mut table.skipping) {
        table.skip();
    }
    let (record, live) = (&table.record, table.review.is_none() && !table.debriefing);
    let (mut title, mut progress, mut standing) =
        (G::title(table.scenario()), G::progress(table.view()), G::standing(table.view()));
    let mut players = None;
    if table.lab {
        (progress, title, standing.scores) = (title, say!("lab-title"), Vec::new());
        let opponent = record.notes.players.iter().flatten().next();
        players =
            Some(opponent.map_or_else(
                || say!("lab-no-opponent"),
                |&level| say!("lab-opponent", level = seats::level_name(level)),
            ));
    }
    let is_fair_game = G::HAS_RULES && !table.lab && !table.is_lesson();
    let bar = TopBar {
        title,
        progress,
        players,
        practice: record.is_practice() && is_fair_game,
        unsaved: table.is_unsaved(),
        standing,
        turns: G::turn_track(table.view()),
        can_undo: live && (table.draft.can_undo || !table.undoable().is_empty()),
        can_redo: live && (table.draft.can_redo || record.can_redo()),
    };
    let keys = [
        (Control::Undo, Wish::Undo),
        (Control::Redo, Wish::Redo),
        (Control::Keys, Wish::Keys),
        (Control::Menu, Wish::Menu),
    ];
    let keyed = keys.into_iter().find(|&(control, _)| canvas.asked(control)).map(|(_, wish)| wish);
    let keyed = keyed.or_else(|| canvas.pressed(Modifiers::COMMAND, Key::Y).then_some(Wish::Redo));
    let is_final = table.undo_unseals() || table.undoable().iter().any(|step| step.tells_something());
    let needs_asking = is_final && !record.is_practice() && is_fair_game;
    let Some(wish) = bar.show(&canvas.ui("top-bar"), frame.top_bar).or(keyed) else { return };
    match wish {
        Wish::Menu => table.open = Some(Open::Menu),
        Wish::Players => table.open = Some(Open::Players),
        Wish::Keys => table.open = Some(Open::Keys),
        Wish::Rules => links::ask(&canvas.ctx, G::ID),
        Wish::Undo if table.draft.can_undo => table.draft.wish = Some(wish),
        Wish::Redo if table.draft.can_redo => table.draft.wish = Some(wish),
        Wish::Undo if bar.can_undo && needs_asking => table.open = Some(Open::Undo),
        Wish::Undo if bar.can_undo => table.undo(),
        Wish::Redo if bar.can_redo => table.redo(),
        Wish::Undo | Wish::Redo => {}
    }
    canvas.animate();
}

pub fn show_log<G: Staged>(canvas: Res<Canvas>, frame: Res<Frame>, table: Res<Table<G>>) {
    log_panel::show(&mut canvas.ui("log"), frame.right, table.log());
}

/// Where a player was looking would give their secret away.
pub fn look_away<G: Staged>(table: Res<Table<G>>, mut mat: ResMut<Mat>, mut last: Local<Option<Viewer>>) {
    if last.replace(table.viewer()).is_some_and(|last| last != Viewer::Public && last != table.viewer()) {
        mat.fit();
    }
}

/// What shows through it is the public view, so it has nothing to hide: it only keeps the next secret from appearing.
pub fn show_curtain<G: Staged>(canvas: Res<Canvas>, frame: Res<Frame>, mut table: ResMut<Table<G>>) {
    let Some(seat) = table.curtain() else { return };
    let (name, tone) = (G::seat_name(table.view(), seat), G::seat_tone(seat));
    let cloth = canvas.ctx.viewport_rect().with_min_y(frame.top_bar.bottom() + 1.0);
    let area = Area::new(Id::new("curtain")).order(Order::Middle).fixed_pos(cloth.min).fade_in(false).constrain(false);
    let opened = area.show(&canvas.ctx, |ui| {
        ui.allocate_rect(cloth, Sense::CLICK | Sense::DRAG);
        let (painter, card) = (ui.painter(), egui::Rect::from_center_size(frame.mat.center(), vec2(520.0, 316.0)));
        painter.rect_filled(cloth, 0, INK.gamma_multiply(0.72));
        paint::panel(painter, card);
        let at = |down: f32| card.center_top() + vec2(0.0, down);
        paint::emblem(painter, at(68.0), 34.0, tone, theme::colour(tone), Stroke::NONE);
        paint::icon(painter, at(68.0), icon::EYE_SLASH, 36.0, INK);
        let title = say!("curtain-title", seat = tone.on(&name));
        let title_rect = paint::text(painter, at(142.0), Align2::CENTER_CENTER, &title, theme::bold(24.0), TEXT);
        paint::describe(ui, title_rect, "curtain-title", &title);
        paint::text(painter, at(180.0), Align2::CENTER_CENTER, &say!("curtain-text"), theme::regular(15.0), MUTED);
        let button = Button::primary(say!("curtain-open", seat = name)).icon(icon::EYE);
        button.clicked(ui, egui::Rect::from_center_size(at(254.0), vec2(400.0, 52.0)))
    });
    if opened.inner {
        table.open_curtain();
    }
}
