//! The question before an unfinished game is exported.

use bevy_egui::egui::Context;
use egui_phosphor::regular as icon;

use crate::log::Reason;
use crate::overlay::Button;
use crate::overlay::dialog::{Dialog, row};
use crate::table::saves::Export;
use crate::words::say;

/// Gives `Some` once it is over, with what to write unless it was called off. Enter never exports a secret.
pub fn ask_what_for(ctx: &Context, export: &Export) -> Option<Option<Vec<u8>>> {
    let nothing = || Reason { title: say!("export-show"), text: say!("export-nothing-to-show"), rule: "" };
    let show = Button::primary(say!("export-show")).icon(icon::EYE).barred(export.to_show.is_none().then(nothing));
    let choices = [
        (show, export.to_show.as_ref().map(String::as_bytes)),
        (Button::new(say!("export-play-on")).icon(icon::LOCK_SIMPLE_OPEN), Some(&export.whole[..])),
        (Button::new(say!("cancel")), None),
    ];
    let dialog =
        Dialog { title: &say!("export-unfinished-title"), text: &say!("export-unfinished-text"), width: 560.0 };
    let (answer, dismissed) = dialog.show(ctx, |ui| {
        choices.into_iter().fold(None, |taken, (button, contents)| {
            let slot = row(ui, 44.0);
            button.clicked(ui, slot).then(|| contents.map(<[u8]>::to_vec)).or(taken)
        })
    });
    answer.or(dismissed.then_some(None))
}
