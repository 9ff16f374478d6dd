//! What the menu looks like.

use egui::{CornerRadius, Frame, Margin, Sides, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{self, LINE, MUTED, PANEL, mix};
use rangeband_ui::{Button, Chip, Panel, Picture, Text, space};

use crate::screens::page;
use crate::table::saves::Summary;
use crate::table::{MenuCard, PlayMode};
use crate::window::Screen;

const HEAD: f32 = 106.0;
const LAST_GAME_WIDTH: f32 = 580.0;
const CARD_HEIGHT: f32 = 578.0;
const PICTURE_HEIGHT: f32 = 328.0;
const NARROW_CARD: f32 = 400.0;
const FOOT_BUTTON_WIDTH: f32 = 150.0;

/// A game on the menu. One that has rules gets a card, and any other a button.
pub struct Entry {
    pub id: &'static str,
    pub card: MenuCard,
    pub modes: &'static [PlayMode],
    pub lessons: usize,
    pub has_board: bool,
    pub has_rules: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Continue,
    Play(&'static str, PlayMode),
    /// One of a game's lessons, counted from 0.
    Learn(&'static str, usize),
    Analyse(&'static str),
    Go(Screen),
    Rules,
    Settings,
    Quit,
}

pub fn show(ui: &mut Ui, games: &[Entry], last_game: Option<&Summary>) -> Option<MenuAction> {
    page::centred(ui, |ui| {
        let name =
            |ui: &mut Ui| layout::stack(ui, [Text::display(tr!("program-name")), Text::lead(tr!("menu-tagline"))]);
        let last = |ui: &mut Ui| {
            last_game.is_some_and(|game| layout::column(ui, LAST_GAME_WIDTH, |ui| show_last_game(ui, game)))
        };
        let mut action = Sides::new().height(HEAD).shrink_left().show(ui, name, last).1.then_some(MenuAction::Continue);
        ui.add_space(space::HUGE - space::SMALL);
        let (cards, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.has_rules);
        layout::columns(ui, cards.len(), space::LARGE, |index, ui| {
            // With nothing to continue, the gold button is the first lesson.
            action = show_card(ui, cards[index], index == 0 && last_game.is_none()).or(action);
        });
        ui.add_space(space::LARGE);
        show_foot(ui, &others).or(action)
    })
}

fn show_last_game(ui: &mut Ui, game: &Summary) -> bool {
    // Why a save cannot be read is too long for the card. Continue tells it.
    let state = if game.is_readable() { &game.state } else { &game.scenario };
    let height = HEAD - 2.0 * space::MEDIUM;
    let about = |ui: &mut Ui| {
        game.show_picture(ui, height);
        ui.add_space(space::SMALL);
        layout::stack(
            ui,
            [Text::caption(tr!("menu-last-game")), Text::heading(&game.title).rows(1), Text::note(state).rows(1)],
        );
    };
    let button = Button::primary(tr!("menu-continue")).icon(icon::PLAY).min_width(188.0).height(space::TALL_CONTROL);
    Panel::raised()
        .show(ui, |ui| Sides::new().height(height).shrink_left().show(ui, about, |ui| ui.add(button).clicked()).1)
}

fn show_card(ui: &mut Ui, game: &Entry, is_first_step: bool) -> Option<MenuAction> {
    let (card, top) = (&game.card, CornerRadius { nw: 16, ne: 16, sw: 0, se: 0 });
    let frame = Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, mix(LINE, MUTED, 0.15)))
        .corner_radius(16)
        .shadow(theme::SHADOW);
    let shown = frame.show(ui, |ui| {
        ui.set_height(CARD_HEIGHT - 2.0);
        // With more than three games a card is narrow, and its picture gives up a row to the words.
        let is_narrow = ui.available_width() < NARROW_CARD;
        let (rows, picture) = if is_narrow { (3, PICTURE_HEIGHT - space::LARGE) } else { (2, PICTURE_HEIGHT) };
        ui.add(Picture { corners: top, ..Picture::new(card.art, vec2(ui.available_width(), picture)) });
        let margin = Margin { top: space::TINY as i8, ..Margin::from(space::LARGE) };
        Frame::new().inner_margin(margin).show(ui, |ui| {
            layout::above(ui, 2.0 * space::CONTROL + space::SMALL, |ui| {
                ui.spacing_mut().item_spacing.y = space::TINY;
                ui.add(Text::caption(&card.kind).colour(card.colour));
                let players = Chip::dark(&card.players, MUTED).icon(icon::USERS);
                Sides::new().height(space::CONTROL).shrink_left().show(
                    ui,
                    |ui| ui.add(Text::title(&card.title)),
                    |ui| ui.add(players),
                );
                ui.add(Text::body(&card.blurb).rows(rows));
            });
            let buttons = card_buttons(game, is_first_step);
            buttons
                .chunks(buttons.len().div_ceil(2).max(2))
                .filter_map(|row| button_row(ui, space::CONTROL, row.to_vec()))
                .last()
        })
    });
    shown.inner.inner
}

fn card_buttons(game: &Entry, is_first_step: bool) -> Vec<(MenuAction, Button)> {
    let play = game.modes.iter().map(|&mode| (MenuAction::Play(game.id, mode), mode.button()));
    let learn = if is_first_step { Button::primary } else { Button::new }(tr!("menu-learn"));
    let learn = (MenuAction::Learn(game.id, 0), learn.icon(icon::GRADUATION_CAP).help(tr!("menu-learn-help")));
    let mut buttons = Vec::from_iter(play.chain((game.lessons > 0).then_some(learn)));
    for index in 1..game.lessons {
        let later = Button::new(tr!("menu-lesson", number = index + 1)).icon(icon::GRADUATION_CAP);
        let help = tr!(&format!("learn-{}-{}-help", game.id, index + 1));
        buttons.push((MenuAction::Learn(game.id, index), later.help(help)));
    }
    if game.lessons > 1 && game.modes.len() > 2 {
        // The first row has the short names, so the first lesson goes there, over the second.
        buttons.swap(2, game.modes.len());
    }
    if game.has_board {
        // The first row has the short names, and so the room for a third.
        let analyse = Button::new(tr!("board-menu")).icon(icon::TREE_STRUCTURE).help(tr!("board-menu-help"));
        buttons.insert(buttons.len().min(2), (MenuAction::Analyse(game.id), analyse));
    }
    buttons
}

fn show_foot(ui: &mut Ui, without_rules: &[&Entry]) -> Option<MenuAction> {
    let tables = without_rules.iter().map(|game| {
        (
            MenuAction::Play(game.id, PlayMode::HotSeat),
            Button::new(&game.card.title).icon(icon::GRID_FOUR).help(&game.card.blurb),
        )
    });
    let buttons = tables.chain([
        (MenuAction::Go(Screen::SavedGames), Button::new(tr!("load")).icon(icon::FOLDER_OPEN)),
        (
            MenuAction::Go(Screen::Scenarios),
            Button::new(tr!("scenarios")).icon(icon::SCROLL).help(tr!("scenarios-help")),
        ),
        (MenuAction::Rules, Button::new(tr!("reference-open")).icon(icon::BOOK_OPEN).help(tr!("reference-open-help"))),
        (MenuAction::Settings, Button::new(tr!("settings")).icon(icon::GEAR)),
        (MenuAction::Quit, Button::new(tr!("quit")).icon(icon::SIGN_OUT)),
    ]);
    let left = |ui: &mut Ui| {
        buttons
            .filter_map(|(action, button)| ui.add(button.min_width(FOOT_BUTTON_WIDTH)).clicked().then_some(action))
            .last()
    };
    Sides::new()
        .height(space::CONTROL)
        .shrink_right()
        .show(ui, left, |ui| ui.add(Text::note(tr!("menu-unofficial")).rows(1)))
        .0
}

#[cfg(test)]
mod tests {
    use egui::Key;
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use rangeband_ui::theme::GOLD;

    use super::*;
    use crate::screens::tests::{can_press, click, click_nth, harness, press};

    fn menu() -> Harness<'static, Vec<MenuAction>> {
        let entry = |id: &'static str, modes, has_lesson, has_rules| {
            let card = MenuCard {
                art: "menu/prisoners",
                kind: String::new(),
                colour: GOLD,
                title: id.into(),
                players: String::new(),
                blurb: String::new(),
            };
            Entry { id, card, modes, lessons: usize::from(has_lesson), has_board: has_lesson, has_rules }
        };
        let games = [
            entry("whole", &PlayMode::ALL, true, true),
            entry("small", &[PlayMode::HotSeat], false, true),
            entry("table", &[PlayMode::HotSeat], false, false),
        ];
        harness(Vec::new(), move |ui, asked| asked.extend(show(ui, &games, None)))
    }

    #[test]
    fn a_card_offers_only_what_its_game_has_and_a_game_without_rules_gets_a_button() {
        let menu = &mut menu();
        assert_eq!(["Hot-seat", "Solo", "Learn"].map(|name| menu.get_all_by_label(name).count()), [2, 1, 1]);
        assert!(!can_press(menu, "Continue"));
        click_nth(menu, "Hot-seat", 1);
        ["Solo", "table", "Load", "Analyse"].into_iter().for_each(|name| click(menu, name));
        let played = [("small", PlayMode::HotSeat), ("whole", PlayMode::Solo), ("table", PlayMode::HotSeat)];
        assert_eq!(menu.state()[..3], played.map(|(id, mode)| MenuAction::Play(id, mode)));
        assert_eq!(menu.state()[3..], [MenuAction::Go(Screen::SavedGames), MenuAction::Analyse("whole")]);
    }

    #[test]
    fn enter_presses_a_button_that_the_focus_has_just_come_to_and_after_that_the_gold_one() {
        let menu = &mut menu();
        press(menu, Key::Tab);
        press(menu, Key::ArrowRight);
        assert!(menu.get_by_role_and_label(egui::accesskit::Role::Button, "Solo").is_focused());
        [Key::Enter, Key::Enter, Key::Space].into_iter().for_each(|key| press(menu, key));
        let solo = MenuAction::Play("whole", PlayMode::Solo);
        assert_eq!(*menu.state(), [solo, MenuAction::Learn("whole", 0), solo]);
    }
}
