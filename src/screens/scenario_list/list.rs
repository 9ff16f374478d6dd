//! What the list of scenarios looks like.

use egui::{Context, Id, Sides, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::{Button, Card, Dialog, Panel, Picture, Text, layout, space};

use super::row::{Kind, Row, RowAction};
use crate::table::MenuCard;

const BUTTON_WIDTH: f32 = 166.0;
const GAME_CARD: egui::Vec2 = vec2(250.0, 170.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListAction {
    New,
    OpenFolder,
    /// With the index of its row.
    Row(usize, RowAction),
}

pub fn show(ui: &mut Ui, rows: &[Row], shows_deleted: &mut bool) -> Option<ListAction> {
    Panel::raised().fill().show(ui, |ui| {
        let asked = show_heading(ui, rows, shows_deleted);
        let of_row = layout::scrolling(ui, if *shows_deleted { "deleted" } else { "scenarios" }, |ui| {
            if *shows_deleted {
                let captions = [tr!("scenarios-deleted"), tr!("scenarios-none-deleted")];
                return show_group(ui, captions, rows, |kind| matches!(kind, Kind::Deleted(_)));
            }
            let own =
                show_group(ui, [tr!("scenarios-own"), tr!("scenarios-none")], rows, |it| matches!(it, Kind::Own(_)));
            show_group(ui, [tr!("scenarios-shipped"), String::new()], rows, |kind| *kind == Kind::Shipped).or(own)
        });
        asked.or(of_row)
    })
}

fn show_heading(ui: &mut Ui, rows: &[Row], shows_deleted: &mut bool) -> Option<ListAction> {
    let sized = |button: Button, sign| button.icon(sign).min_width(BUTTON_WIDTH).height(space::PANEL_CONTROL);
    let deleted = rows.iter().filter(|row| matches!(row.kind, Kind::Deleted(_))).count();
    let tabs = |ui: &mut Ui| {
        let tabs = [
            (false, tr!("scenarios-count", count = rows.len() - deleted), icon::SCROLL),
            (true, tr!("scenarios-deleted-count", count = deleted), icon::TRASH),
        ];
        for (is_deleted, label, sign) in tabs {
            if ui.add(sized(Button::new(label), sign).chosen(is_deleted == *shows_deleted)).clicked() {
                *shows_deleted = is_deleted;
            }
        }
    };
    let buttons = |ui: &mut Ui| {
        let buttons = [
            (ListAction::New, sized(Button::primary(tr!("scenarios-new")), icon::PLUS)),
            (ListAction::OpenFolder, sized(Button::new(tr!("scenarios-open-folder")), icon::FOLDER_OPEN)),
        ];
        buttons.into_iter().filter_map(|(action, button)| ui.add(button).clicked().then_some(action)).last()
    };
    Sides::new().height(space::PANEL_CONTROL).show(ui, tabs, buttons).1
}

/// The rows of one kind, under a caption. An empty group says `if_none` beside that.
fn show_group(
    ui: &mut Ui,
    [caption, if_none]: [String; 2],
    rows: &[Row],
    is_in_group: fn(&Kind) -> bool,
) -> Option<ListAction> {
    layout::line(ui, 22.0, |ui| {
        ui.add(Text::caption(caption));
        if !rows.iter().any(|row| is_in_group(&row.kind)) {
            ui.add(Text::note(if_none).rows(1));
        }
    });
    let shown = rows.iter().enumerate().filter(|(_, row)| is_in_group(&row.kind)).filter_map(|(index, row)| {
        // The next row must not take over a press or the focus when this one is deleted.
        let id = Id::new((row.kind.path(), row.file.as_ref().map(|file| &file.id)));
        ui.scope_builder(UiBuilder::new().id(id), |ui| row.show(ui)).inner.map(|it| ListAction::Row(index, it))
    });
    shown.last()
}

/// Gives `Some` once it is over, with the game that was chosen unless it was called off.
pub fn ask_for_game<T: Copy>(ctx: &Context, games: Vec<(T, MenuCard)>) -> Option<Option<T>> {
    let width = games.len().max(1) as f32 * (GAME_CARD.x + 3.0 * space::SMALL);
    let (answer, dismissed) = Dialog { title: &tr!("scenarios-new-title"), text: "", width }.show(ctx, |ui| {
        let mut chosen = None;
        layout::columns(ui, games.len(), space::SMALL, |index, ui| {
            let (game, card) = &games[index];
            let shown = Card::button(&card.title, true).ringed_on_hover().show(ui, |ui, _| {
                ui.add(Picture::new(card.art, vec2(ui.available_width(), GAME_CARD.y)));
                ui.add(Text::caption(&card.kind).colour(card.colour));
                ui.add(Text::heading(&card.title).rows(1));
            });
            chosen = chosen.or(shown.response.clicked().then_some(Some(*game)));
        });
        layout::button_row(ui, space::CONTROL, [(None, Button::new(tr!("cancel")))]).or(chosen)
    });
    answer.or(dismissed.then_some(None))
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use rangeband_core::Document;

    use super::*;
    use crate::registration::Registration;
    use crate::scenarios::ScenarioFile;
    use crate::screens::tests::{can_press, click, harness, shows};
    use crate::table::PlayMode;
    use crate::table::editor::Editors;

    fn list(kind: Kind, text: &str) -> Harness<'static, Vec<ListAction>> {
        let (games, mut editors) = (Registration::for_window(&crate::app::shipped_games()), Editors::default());
        editors.add::<rangeband_xwing::XWing>();
        let file = Document::parse("mine.ron", text).and_then(|document| ScenarioFile::of("mine", document));
        let (rows, mut shows_deleted) = ([Row::of(&games, &editors, kind, file)], false);
        harness(Vec::new(), move |ui, asked| asked.extend(show(ui, &rows, &mut shows_deleted)))
    }

    const SOUND: &str = include_str!("../../../assets/scenarios/den-of-thieves.ron");

    fn offered(kind: Kind, text: &str) -> Vec<&'static str> {
        let list = list(kind, text);
        ["Edit", "Rename", "Duplicate", "Export", "Delete", "Solo"]
            .into_iter()
            .filter(|it| can_press(&list, it))
            .collect()
    }

    #[test]
    fn a_row_offers_what_its_file_allows() {
        let own = || Kind::Own("mine.ron".into());
        assert_eq!(offered(own(), SOUND), ["Edit", "Rename", "Duplicate", "Export", "Delete", "Solo"]);
        assert_eq!(offered(Kind::Shipped, SOUND), ["Edit", "Duplicate", "Export", "Solo"]);
        let faulty = SOUND.replace("asteroids: 0", "asteroids: 99");
        assert_eq!(offered(own(), &faulty), ["Edit", "Rename", "Duplicate", "Export", "Delete"]);
        assert!(shows(&list(own(), &faulty), "mine.ron:8:"));
        assert_eq!(offered(own(), "(game: "), ["Export", "Delete"]);
    }

    #[test]
    fn a_deleted_scenario_can_only_be_brought_back() {
        let deleted = &mut list(Kind::Deleted("mine.ron.deleted".into()), SOUND);
        assert!(!can_press(deleted, "Bring back"));
        click(deleted, "Deleted (1)");
        assert!(!can_press(deleted, "Solo") && !can_press(deleted, "Edit"));
        ["Bring back", "New", "Open folder"].into_iter().for_each(|name| click(deleted, name));
        assert_eq!(
            *deleted.state(),
            [ListAction::Row(0, RowAction::BringBack), ListAction::New, ListAction::OpenFolder]
        );
        let shipped = &mut list(Kind::Shipped, SOUND);
        click(shipped, "Solo");
        assert_eq!(*shipped.state(), [ListAction::Row(0, RowAction::Play(PlayMode::Solo))]);
    }
}
