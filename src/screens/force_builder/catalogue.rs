//! What a game tells the builder. Each thing that a player can do comes with the force that it would give.

use egui::{Painter, Pos2, Ui};
use rangeband_core::{Cause, Document, Faults, Seat};
use rangeband_text::{Tone, tr};
use rangeband_ui::Button;

/// Draws itself round a centre, at a width.
pub type PaintedPicture = Box<dyn Fn(&Painter, Pos2, f32)>;

/// A card or a profile, as a list shows it.
pub struct Listing {
    pub picture: PaintedPicture,
    /// What pointing at the picture shows, such as a ship's dial.
    pub tooltip: Option<Box<dyn Fn(&mut Ui)>>,
    pub name: String,
    /// A few words under the name.
    pub brief: String,
    pub figures: String,
    /// What it does.
    pub text: String,
    pub cost: i64,
}

/// A ship, or the models of one profile.
pub struct Member<F> {
    pub listing: Listing,
    pub upgrade_slots: Vec<UpgradeSlot<F>>,
    pub one_fewer: F,
    pub one_more: Result<F, Cause>,
}

/// A slot for an upgrade.
pub struct UpgradeSlot<F> {
    pub kind: String,
    /// The name and cost of the card in it, and the force without that card.
    pub filled: Option<(String, i64, F)>,
    pub offers: Box<dyn Fn() -> Vec<Offer<F>>>,
}

pub struct Offer<F> {
    pub listing: Listing,
    /// The heading that it stands under.
    pub group: String,
    pub taken: Result<F, Cause>,
}

/// What is wrong with a file itself, and not just with the force that it holds.
pub struct FileFaults {
    /// Names all that we lack, if we lack anything.
    pub lacking: Option<String>,
    pub faults: Faults,
}

/// The cards or profiles that one game's forces are built from.
pub trait ForceCatalogue: Send + Sync + Sized + 'static {
    type Force: Clone + PartialEq + Send + Sync + 'static;

    const GAME: &'static str;
    /// What the ids of its own messages start with.
    const WORDS: &'static str;
    /// Where forces are kept, then any other folder that [`ForceCatalogue::read`] looks in.
    const FOLDERS: &'static [&'static str];
    /// The ending that files are written with, then any other that is read.
    const ENDINGS: &'static [&'static str];

    fn read() -> Self;

    fn side(seat: Seat) -> (String, Tone);

    /// The names of its factions, where it has any. A seat usually plays the one at its own place, but may play any.
    fn factions() -> Vec<String> {
        Vec::new()
    }

    /// A place in [`ForceCatalogue::factions`].
    fn faction(_: &Self::Force) -> Option<usize> {
        None
    }

    fn blank(faction: usize) -> Self::Force;

    /// Each with a line on how it plays.
    fn ready_made(&self) -> Vec<(Self::Force, String)>;

    fn name(force: &Self::Force) -> &str;

    fn rename(force: &mut Self::Force, name: String);

    fn points(&self, force: &Self::Force) -> u32;

    fn limit(&self) -> u32;

    fn faults(&self, force: &Self::Force) -> Vec<Cause>;

    fn members(&self, force: &Self::Force, seat: Seat) -> Vec<Member<Self::Force>>;

    /// Whom the force could take next.
    fn recruits(&self, force: &Self::Force, seat: Seat) -> Vec<Offer<Self::Force>>;

    /// Choices for the whole force.
    fn options(_: &Self::Force) -> Vec<(Button, Self::Force)> {
        Vec::new()
    }

    /// Something to say about the catalogue itself, such as faults in the player's profiles.
    fn footnote(&self) -> String {
        String::new()
    }

    fn recognises(file: &Document) -> bool;

    /// As much of a force as the file gives, and its faults if it has one.
    fn read_force(&self, file: &Document) -> (Option<Self::Force>, Option<FileFaults>);

    fn write_force(&self, force: &Self::Force) -> Option<String>;

    fn suits(force: &Self::Force, seat: Seat) -> bool {
        Self::faction(force).is_none_or(|faction| faction == seat.index())
    }

    /// What the side that plays this force is called.
    fn side_name(force: Option<&Self::Force>, seat: Seat) -> String {
        force
            .and_then(Self::faction)
            .and_then(|faction| Self::factions().into_iter().nth(faction))
            .unwrap_or_else(|| Self::side(seat).0)
    }

    /// One of its own messages.
    fn message(id: &str) -> String {
        tr!(&format!("{}-{id}", Self::WORDS))
    }

    /// Its name for a list, even if it has none.
    fn title(force: &Self::Force) -> String {
        Some(rangeband_text::name_of(Self::name(force).trim()))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| Self::message("unnamed"))
    }
}
