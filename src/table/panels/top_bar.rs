//! The three bars along the top: the menu and the title, how the game stands, and undo.

use egui::{Align2, Context, Rect, Ui};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::floating::{float, last_size};
use rangeband_ui::theme::{DANGER, OBJECTIVE, TEXT};
use rangeband_ui::{Button, Chip, Panel, Text, layout, paint, space};

use super::layout::{GAP, TOP_BAR};
pub use super::status::{GameStatus, Score, TurnTrack};

const MARGIN: f32 = (TOP_BAR - space::COMPACT_CONTROL) / 2.0;
const WIDEST_TITLE: f32 = 230.0;
/// With less room than this, the title is left out.
const NARROWEST_TITLE: f32 = 110.0;
/// With less room than this between the other two, the middle bar is left out.
const NARROWEST_STATUS: f32 = 260.0;

/// With less room than this for all three, Undo has only its icon.
const ROOMY: f32 = 700.0;

#[derive(Default)]
pub struct TopBar {
    pub title: String,
    pub progress: String,
    /// The words on a button that changes who plays, where there is room for one.
    pub players: Option<String>,
    /// Whether the phones' server listens, in a game that can be played on phones.
    pub phones: Option<bool>,
    pub clock: Option<Button>,
    pub practice: bool,
    pub real_table: bool,
    pub casual: bool,
    pub unsaved: bool,
    pub status: GameStatus,
    pub turns: Option<TurnTrack>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TopBarAction {
    Menu,
    Undo,
    Redo,
    Keys,
    Rules,
    Players,
    Phones,
    Clock,
}

impl TopBar {
    pub fn show(&self, ctx: &Context, room: Rect) -> Option<TopBarAction> {
        let beside_buttons = room.with_max_x(room.right() - last_size(ctx, "bar-buttons").x - GAP);
        let (menu, title) = bar(ctx, "bar-title", Align2::LEFT_TOP, beside_buttons, |ui| self.show_title(ui));
        let between = beside_buttons.with_min_x(title.right() + GAP);
        let is_blank = self.status.phases.is_empty() && self.status.scores.is_empty() && self.turns.is_none();
        if !is_blank && between.width() >= NARROWEST_STATUS {
            // It keeps to the middle of the window for as long as that leaves it clear of the others.
            let (spare, middle) = (between.width() - last_size(ctx, "bar-status").x, between.center().x);
            let shift = (room.center().x - middle).clamp(-spare.max(0.0) / 2.0, spare.max(0.0) / 2.0);
            let room = between.translate(egui::vec2(shift, 0.0));
            bar(ctx, "bar-status", Align2::CENTER_TOP, room, |ui| self.status.show(ui, self.turns.as_ref()));
        }
        bar(ctx, "bar-buttons", Align2::RIGHT_TOP, room, |ui| self.show_buttons(ui, room.width() >= ROOMY)).0.or(menu)
    }

    fn show_title(&self, ui: &mut Ui) -> Option<TopBarAction> {
        let menu = ui.add(Button::flat(icon::LIST, tr!("game-menu")).height(space::COMPACT_CONTROL));
        let progress = match self.practice {
            true => tr!("progress-practice", progress = &self.progress),
            false => self.progress.clone(),
        };
        let progress = (!progress.is_empty()).then(|| Chip::dark(progress, TEXT));
        let beside = progress.as_ref().map_or(0.0, |chip| chip.size(ui.painter()).x) + 3.0 * MARGIN;
        let (title, room) = (Text::subheading(&self.title), WIDEST_TITLE.min(ui.available_width() - beside));
        if room >= NARROWEST_TITLE {
            ui.allocate_ui(egui::vec2(room, space::COMPACT_CONTROL), |ui| ui.add(title));
        }
        progress.into_iter().for_each(|chip| _ = ui.add(chip));
        if self.real_table {
            let chip = ui.add(Chip::dark(tr!("real-table"), OBJECTIVE));
            paint::tooltip(&chip, &tr!("real-table"), &tr!("bar-real-table-why"));
        }
        if self.casual {
            paint::tooltip(&ui.add(Chip::dark(tr!("casual"), OBJECTIVE)), &tr!("casual"), &tr!("bar-casual-why"));
        }
        if self.unsaved {
            ui.add(Chip::bright(tr!("unsaved"), DANGER).icon(icon::WARNING));
        }
        ui.add_space(space::TINY);
        menu.clicked().then_some(TopBarAction::Menu)
    }

    fn show_buttons(&self, ui: &mut Ui, is_roomy: bool) -> Option<TopBarAction> {
        let players = self.players.iter().map(|words| (TopBarAction::Players, Button::new(words).icon(icon::ROBOT)));
        let undo = Button::flat(icon::ARROW_U_UP_LEFT, tr!("undo"));
        let undo = if is_roomy { Button::new(tr!("undo")).icon(icon::ARROW_U_UP_LEFT).without_surface() } else { undo };
        let phones = self.phones.map(|is_listening| {
            let button = Button::flat(icon::DEVICE_MOBILE, tr!("phones-title")).help(tr!("phones-help"));
            (TopBarAction::Phones, button.chosen(is_listening))
        });
        let clock = self.clock.clone().map(|button| (TopBarAction::Clock, button));
        let buttons = players.chain(clock).chain(phones).chain([
            (TopBarAction::Undo, undo.enabled(self.can_undo).repeats(true)),
            (
                TopBarAction::Redo,
                Button::flat(icon::ARROW_U_UP_RIGHT, tr!("redo")).enabled(self.can_redo).repeats(true),
            ),
            (TopBarAction::Rules, Button::flat(icon::BOOK_OPEN, tr!("reference-open"))),
            (TopBarAction::Keys, Button::flat(icon::QUESTION_MARK, tr!("keys-title"))),
        ]);
        ui.spacing_mut().item_spacing.x = 2.0;
        buttons.filter_map(|(action, it)| ui.add(it.height(space::COMPACT_CONTROL)).clicked().then_some(action)).last()
    }
}

/// A row that is as wide as its contents.
pub fn bar<R>(ctx: &Context, name: &str, anchor: Align2, room: Rect, contents: impl FnOnce(&mut Ui) -> R) -> (R, Rect) {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = MARGIN;
        layout::run(ui, space::COMPACT_CONTROL, contents)
    };
    float(ctx, name, anchor, room, |ui| Panel::raised().margin(MARGIN).snug().show(ui, row))
}
