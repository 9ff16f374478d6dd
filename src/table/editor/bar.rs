//! The editor's top bar: the file's name, the switch between the modes, undo and Save.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Context, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_storage::settings::Control;
use rangeband_text::{Explanation, name_of, tr};
use rangeband_ui::floating::last_size;
use rangeband_ui::theme::DANGER;
use rangeband_ui::{Button, Chip, Text, space};

use super::modes::Wanted;
use super::questions::Question;
use super::{Analysis, Editor, EditorUi, Mode, segments};
use crate::table::Table;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;
use crate::table::panels::toast::Toast;
use crate::table::panels::top_bar::{TopBarAction, bar};

/// With less room than this, the title is left out and the buttons have only their icons.
const ROOMY: f32 = 1000.0;
const NARROW: f32 = 600.0;
const WIDEST_NAME: f32 = 280.0;
const HEIGHT: f32 = space::COMPACT_CONTROL;

pub(super) struct EditorBar {
    pub title: String,
    pub name: String,
    pub mode: Mode,
    pub has_analysis: bool,
    /// Why the other modes cannot be entered.
    pub barred: Option<Explanation>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BarAction {
    Table(TopBarAction),
    Rename,
    Switch(Mode),
    Save,
}

pub(super) fn show_bar<G: EditorUi>(
    canvas: Res<Canvas>,
    mut editor: ResMut<Editor<G>>,
    mut table: ResMut<Table<G>>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    analysis: Option<Res<Analysis<G>>>,
) {
    let action = if table.has_editor_bar() {
        let bar = EditorBar {
            title: tr!(if editor.keeper.is_board() { "editor-board-title" } else { "editor-title" }),
            name: name_of(&editor.name()),
            mode: editor.mode,
            has_analysis: analysis.is_some(),
            barred: editor.bar_to_playing(),
            can_undo: table.draft.can_undo || table.host.can_undo(),
            can_redo: table.draft.can_redo || table.host.redoable() > 0,
            is_unsaved: editor.keeper.error.is_some(),
        };
        bar.show(&canvas.ctx, layout.top_bar).or(canvas.asked(Control::SAVE).then_some(BarAction::Save))
    } else {
        show_way_back(&canvas.ctx, &mut layout.top_bar)
    };
    match action {
        None => return,
        Some(BarAction::Table(action)) => table.bar_action = Some(action),
        Some(BarAction::Rename) => editor.question = Some(Question::Rename(editor.name())),
        Some(BarAction::Switch(mode)) => editor.wanted = Some(Wanted::Mode(mode)),
        Some(BarAction::Save) => editor.save(&canvas, &mut toast),
    }
    canvas.animate();
}

/// In Play, one button beside the game's own bars, which get the room that it leaves.
fn show_way_back(ctx: &Context, room: &mut Rect) -> Option<BarAction> {
    let label = tr!("editor-edit");
    let button = match room.width() >= ROOMY {
        true => Button::new(label).icon(icon::PENCIL_SIMPLE).without_surface(),
        false => Button::flat(icon::PENCIL_SIMPLE, label),
    };
    let button = button.help(tr!("editor-back-help")).height(HEIGHT);
    let (is_pressed, rect) = bar(ctx, "editor-back", Align2::RIGHT_TOP, *room, |ui| ui.add(button).clicked());
    room.max.x = rect.left() - GAP;
    is_pressed.then_some(BarAction::Switch(Mode::Edit))
}

impl EditorBar {
    pub fn show(&self, ctx: &Context, room: Rect) -> Option<BarAction> {
        let is_roomy = room.width() >= ROOMY;
        let [modes, buttons] = ["editor-modes", "editor-buttons"].map(|name| last_size(ctx, name).x + GAP);
        // Two modes add nothing to the gold button, so they make way for the name.
        let has_modes = self.has_analysis || room.width() >= NARROW;
        let modes = if has_modes { modes } else { 0.0 };
        let right = (room.center().x + modes / 2.0).min(room.right() - buttons);
        let right = if is_roomy { right } else { room.right() - buttons };
        let (named, _) = bar(ctx, "editor-name", Align2::LEFT_TOP, room.with_max_x(right - modes), |ui| {
            self.show_name(ui, is_roomy)
        });
        let show_modes =
            || bar(ctx, "editor-modes", Align2::RIGHT_TOP, room.with_max_x(right), |ui| self.show_modes(ui)).0;
        let mode = has_modes.then(show_modes).flatten();
        let (pressed, _) = bar(ctx, "editor-buttons", Align2::RIGHT_TOP, room, |ui| self.show_buttons(ui, is_roomy));
        named.or(mode.map(BarAction::Switch)).or(pressed)
    }

    fn show_name(&self, ui: &mut Ui, is_roomy: bool) -> Option<BarAction> {
        let menu = ui.add(Button::flat(icon::LIST, tr!("game-menu")).height(HEIGHT)).clicked();
        if is_roomy {
            ui.add(Text::subheading(&self.title));
            ui.add_space(space::TINY);
        }
        if self.is_unsaved {
            ui.add(Chip::bright(tr!("unsaved"), DANGER).icon(icon::WARNING));
        }
        let name = Button::new(&self.name).help(tr!("editor-rename-help")).height(HEIGHT);
        let renames = ui.allocate_ui(vec2(ui.available_width().clamp(0.0, WIDEST_NAME), HEIGHT), |ui| ui.add(name));
        renames.inner.clicked().then_some(BarAction::Rename).or(menu.then_some(BarAction::Table(TopBarAction::Menu)))
    }

    fn show_modes(&self, ui: &mut Ui) -> Option<Mode> {
        let modes = [
            (Mode::Edit, icon::PENCIL_SIMPLE, "editor-edit"),
            (Mode::Analyse, icon::CHART_LINE, "editor-analyse"),
            (Mode::Play, icon::PLAY, "editor-play"),
        ];
        let offered = modes.into_iter().filter(|&(mode, ..)| self.has_analysis || mode != Mode::Analyse);
        let pressed = offered.filter(|&(mode, sign, id)| {
            let barred = self.barred.as_ref().filter(|_| mode != Mode::Edit);
            segments::pill(ui, sign, &tr!(id), mode == self.mode, barred)
        });
        pressed.last().map(|(mode, ..)| mode)
    }

    fn show_buttons(&self, ui: &mut Ui, is_roomy: bool) -> Option<BarAction> {
        let worded = |sign, id| match is_roomy {
            true => Button::new(tr!(id)).icon(sign).without_surface(),
            false => Button::flat(sign, tr!(id)),
        };
        let (undo, redo) = (worded(icon::ARROW_U_UP_LEFT, "undo"), Button::flat(icon::ARROW_U_UP_RIGHT, tr!("redo")));
        let buttons = [
            (BarAction::Table(TopBarAction::Undo), undo.enabled(self.can_undo).repeats(true)),
            (BarAction::Table(TopBarAction::Redo), redo.enabled(self.can_redo).repeats(true)),
            (BarAction::Save, worded(icon::FLOPPY_DISK, "editor-save").help(tr!("editor-save-help"))),
            (BarAction::Table(TopBarAction::Rules), Button::flat(icon::BOOK_OPEN, tr!("reference-open"))),
            (BarAction::Table(TopBarAction::Keys), Button::flat(icon::QUESTION_MARK, tr!("keys-title"))),
        ];
        ui.spacing_mut().item_spacing.x = 2.0;
        buttons.into_iter().filter_map(|(action, it)| ui.add(it.height(HEIGHT)).clicked().then_some(action)).last()
    }
}
