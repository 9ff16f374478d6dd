//! Copying the boards: each click or key fills a slot and moves on to the next.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Id, Sense, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Action, Command, MemberId, Spot, TableGame};

use super::super::boards::Boards;
use super::super::cards::{self, Face};
use super::super::desk::{Desk, HAND_DOCK};
use super::super::keys::Stroke;
use super::super::planning::Aid;
use super::super::scene::Scene;
use super::super::{Table, words};
use super::dragging;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::GOLD;
use crate::overlay::toast::Toast;
use crate::overlay::{Button, Frame, paint};
use crate::table::PracticeQuestion;
use crate::window::{Canvas, focus};
use crate::words::{Tone, say};

/// Changes the draft, and gives the cursor's next place.
fn strike(draft: &mut TableGame, cursor: Spot, stroke: Stroke) -> Spot {
    let (slots, crew) = (draft.mode.slots(), draft.crew.len() as u8);
    let place = cursor.member.0 * slots + cursor.slot - 1;
    let spot = |place: u8| Spot { member: MemberId(place / slots), slot: place % slots + 1 };
    let next = spot((place + 1).min(crew * slots - 1));
    let is_empty = draft.crew[cursor.member.index()].get(cursor.slot).is_none();
    let last = if is_empty { spot(place.saturating_sub(1)) } else { cursor };
    let board =
        &mut draft.crew[if matches!(stroke, Stroke::Erase | Stroke::Turn) { last } else { cursor }.member.index()];
    match stroke {
        Stroke::Lay(action) => board.set(cursor.slot, Some(action), false),
        Stroke::Skip => board.set(cursor.slot, None, false),
        Stroke::Erase => board.set(last.slot, None, false),
        Stroke::Turn => board.set(last.slot, board.get(last.slot), !board.trips(last.slot)),
        Stroke::Board(_) | Stroke::HeroicMove | Stroke::Pause => {}
    }
    match stroke {
        Stroke::Lay(_) | Stroke::Skip => next,
        Stroke::Erase => last,
        Stroke::Board(member) if member.0 < crew => Spot { member, slot: 1 },
        _ => cursor,
    }
}

pub fn enter_boards(
    canvas: Res<Canvas>,
    scene: Res<Scene>,
    aid: Res<Aid>,
    mut frame: ResMut<Frame>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut desk: ResMut<Desk>,
) {
    let Some(mut draft) = super::draft(&table, &desk) else { return };
    let (ui, boards) = (canvas.ui("entry"), Boards::new(&desk, &scene));
    if !boards.spots(draft.mode.slots()).any(|spot| spot == desk.cursor) {
        desk.cursor = Spot { member: MemberId(0), slot: 1 };
    }
    for spot in boards.spots(draft.mode.slots()) {
        let action = draft.crew.get(spot.member.index()).and_then(|board| board.get(spot.slot));
        let response = boards.feel(&ui, table.view(), spot, action.map(Face::Up));
        if response.clicked() || response.secondary_clicked() {
            desk.cursor = spot;
            canvas.animate();
        }
        let Some(action) = action else { continue };
        if response.secondary_clicked() {
            desk.strokes.push_back(Stroke::Erase);
        }
        if response.hovered() && desk.held.is_none() {
            let warning = aid.warning(table.view(), spot);
            paint::tooltip(&response, &words::action(action), &warning.unwrap_or_default());
        }
        dragging::pick_up(&mut desk, &response, action, Some(spot));
    }
    if desk.held.is_none() {
        boards.outline(&ui, desk.cursor, GOLD);
    } else if let Some(spot) = dragging::carry(&canvas, &ui, &boards, &mut desk, &mut draft) {
        if super::submit(&canvas, &mut toast, &mut table, draft.clone()) {
            desk.cursor = spot;
        }
        canvas.animate();
    }

    let prompt = Prompt {
        who: Some((say!("sa-crew"), Tone::Strong)),
        text: say!(match (table.is_practice(), desk.editing) {
            (false, _) => "sa-prompt-enter",
            (true, true) => "sa-prompt-mission",
            (true, false) => "sa-prompt-lab",
        }),
        hint: say!("sa-prompt-hint"),
    };
    let dock = frame.dock(&ui, &prompt, HAND_DOCK);
    let who = words::Names::of(table.view()).member(desk.cursor.member);
    let title = say!("sa-enter-slot", who = who, slot = desk.cursor.slot);
    let mut room = paint::heading(ui.painter(), dock, &title, &say!("sa-enter-note")).with_max_y(dock.bottom());
    let actions =
        Vec::from_iter(Action::WORDS.into_iter().map(|(action, _)| action).filter(|&it| draft.mode.allows(it)));
    let (plain, heroic): (Vec<_>, Vec<_>) = actions.into_iter().partition(|action| !action.is_heroic());
    let mut clicked = None;
    for actions in [plain, heroic] {
        for (action, slot) in actions.into_iter().zip(paint::columns(paint::cut_top(&mut room, 40.0, 4.0), 9, 6.0)) {
            let response =
                focus::offer(ui.interact(slot, Id::new(("palette", action.word())), Sense::CLICK | Sense::DRAG));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words::action(action)));
            dragging::pick_up(&mut desk, &response, action, None);
            cards::draw(ui.painter(), slot.expand(if response.hovered() { 1.5 } else { 0.0 }), Face::Up(action));
            paint::tooltip(&response, &words::action(action), "");
            clicked = clicked.or(response.clicked().then_some(Stroke::Lay(action)));
        }
    }
    let buttons = [
        ("sa-enter-empty", icon::SQUARE, Stroke::Skip),
        ("sa-enter-erase", icon::BACKSPACE, Stroke::Erase),
        ("sa-enter-trip", icon::EXCLAMATION_MARK, Stroke::Turn),
    ];
    let row = room.with_min_y(room.top() + 2.0).with_max_y(room.top() + 38.0);
    for ((id, sign, stroke), slot) in buttons.into_iter().zip(paint::columns(row, 3, 6.0)) {
        let button = Button::new(say!(id)).icon(sign).help(say!(&format!("{id}-help")));
        clicked = clicked.or(button.clicked(&ui, slot).then_some(stroke));
    }
    if let Some(stroke) = clicked.or_else(|| desk.strokes.pop_front()) {
        let next = strike(&mut draft, desk.cursor, stroke);
        if super::submit(&canvas, &mut toast, &mut table, draft) {
            desk.cursor = next;
        }
        canvas.animate();
    }
    let id = if desk.editing { "sa-lab-odds" } else { "sa-lab-mission" };
    let other_side = Button::new(say!(id)).help(say!(&format!("{id}-help")));
    let (turns, resolves) = frame.actions(&ui, other_side, Button::primary(say!("sa-enter-resolve")).icon(icon::PLAY));
    desk.editing ^= table.grants_help(PracticeQuestion::about("sa-lab-odds-help"), turns);
    if resolves {
        table.attempt(&canvas, &mut toast, Command::Resolve);
    }
}
