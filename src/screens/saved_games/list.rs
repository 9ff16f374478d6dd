//! What the list of saved games looks like.

use egui::{Id, ScrollArea, Sides, Ui, UiBuilder};
use egui_phosphor::regular as icon;
use rangeband_storage::saves::SaveFile;
use rangeband_text::tr;
use rangeband_ui::theme::{self, LINE, MUTED};
use rangeband_ui::{Button, FileChooser, Icon, Panel, Text, layout, space};

use super::card::{CardAction, SaveCard};
use super::{Question, SavedGames, card};

const ACROSS: usize = 3;
const TAB_WIDTH: f32 = 166.0;

impl SavedGames {
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<(SaveFile, CardAction)> {
        Panel::raised().fill().show(ui, |ui| {
            let brought_back = self.show_heading(ui);
            ui.add_space(space::TINY);
            self.show_cards(ui).or(brought_back)
        })
    }

    fn show_heading(&mut self, ui: &mut Ui) -> Option<(SaveFile, CardAction)> {
        let button = |label, sign| Button::new(label).icon(sign).min_width(TAB_WIDTH).height(space::PANEL_CONTROL);
        let tabs = |ui: &mut Ui| {
            for (is_deleted, id, sign) in
                [(false, "saves-games", icon::FLOPPY_DISK), (true, "saves-deleted", icon::TRASH)]
            {
                let tab = button(tr!(id, count = self.lists[usize::from(is_deleted)].len()), sign);
                if ui.add(tab.chosen(is_deleted == self.shows_deleted)).clicked() {
                    self.shows_deleted = is_deleted;
                }
            }
            if ui.add(button(tr!("saves-open-file"), icon::FOLDER_OPEN)).clicked() {
                self.question = Some(Question::Open(FileChooser::of_existing(&["ron"], "saves-open-yes")));
            }
        };
        let news = |ui: &mut Ui| {
            let (tone, news) = self.news.as_ref()?;
            let undone =
                self.just_deleted.clone().filter(|_| ui.add(button(tr!("undo"), icon::ARROW_U_UP_LEFT)).clicked());
            ui.add(Text::label(news).colour(theme::colour(*tone)));
            Some((undone?, CardAction::BringBack))
        };
        Sides::new().height(space::PANEL_CONTROL).shrink_right().show(ui, tabs, news).1
    }

    /// Only the rows in sight are laid out, or read from disk.
    fn show_cards(&mut self, ui: &mut Ui) -> Option<(SaveFile, CardAction)> {
        let (is_deleted, mut asked) = (self.shows_deleted, None);
        let files = &mut self.lists[usize::from(is_deleted)];
        if files.is_empty() {
            ui.add_space(ui.available_height() * 0.4);
            ui.vertical_centered(|ui| {
                ui.add(Icon { sign: icon::FOLDER_OPEN, size: 56.0, colour: LINE });
                ui.add(Text::lead(tr!(if is_deleted { "saves-none-deleted" } else { "saves-none" })).colour(MUTED));
            });
            return None;
        }
        let area = ScrollArea::vertical().id_salt(is_deleted).auto_shrink(false);
        area.show_rows(ui, card::HEIGHT, files.len().div_ceil(ACROSS), |ui, rows| {
            for row in files.chunks_mut(ACROSS).skip(rows.start).take(rows.len()) {
                layout::columns(ui, ACROSS, space::SMALL, |index, ui| {
                    let Some((file, has_earlier)) = row.get_mut(index) else { return };
                    let has_earlier = *has_earlier.get_or_insert_with(|| file.has_earlier());
                    let card = SaveCard { file, summary: self.summaries.of(file), has_earlier, is_deleted };
                    // The next card must not take over a press or the focus when this one is deleted.
                    let action = ui.scope_builder(UiBuilder::new().id(Id::new(&file.path)), |ui| card.show(ui)).inner;
                    asked = action.map(|action| (file.clone(), action)).or(asked.take());
                });
            }
        });
        asked
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use rangeband_core::Loaded;
    use rangeband_prisoners::Prisoners;
    use rangeband_storage as storage;

    use super::*;
    use crate::screens::tests::{can_press, click, click_nth, harness};
    use crate::table::saves::Summary;

    /// Each file is named after its number.
    fn list(games: usize, deleted: usize) -> Harness<'static, (SavedGames, Vec<(String, CardAction)>)> {
        let save = include_str!("../../../tests/saves/format-1/prisoners-bidding.ron");
        let (summary, mut saved) =
            (Summary::of(Loaded::<Prisoners>::from_save("", save).unwrap()), SavedGames::default());
        for number in 0..games + deleted {
            let file = SaveFile { written: std::time::UNIX_EPOCH, path: format!("autosaves/{number}").into(), size: 0 };
            saved.summaries.note(file.clone(), summary.clone());
            saved.lists[usize::from(number >= games)].push((file, Some(false)));
        }
        harness((saved, Vec::new()), |ui, (saved, asked)| {
            asked.extend(saved.show(ui).map(|(file, action)| (storage::stem_and_ending(&file.path).0, action)));
        })
    }

    #[test]
    fn only_the_games_in_sight_are_laid_out_and_a_button_on_a_card_does_not_open_the_game() {
        let list = &mut list(300, 0);
        assert!(
            list.get_all_by_label("Delete").count() <= 15
                && can_press(list, "Games (300)")
                && !can_press(list, "Earlier autosaves")
        );
        click_nth(list, "Delete", 4);
        list.get_all_by_label_contains("Autosave").next().unwrap().click();
        list.run();
        assert_eq!(list.state().1, [("4".into(), CardAction::Delete), ("0".into(), CardAction::Open)]);
    }

    #[test]
    fn a_deleted_game_can_only_be_brought_back() {
        let list = &mut list(1, 1);
        click(list, "Deleted (1)");
        assert!(!can_press(list, "Delete"));
        click(list, "Bring back");
        assert_eq!(list.state().1, [("1".into(), CardAction::BringBack)]);
    }
}
