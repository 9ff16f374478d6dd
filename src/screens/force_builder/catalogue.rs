//! What a game tells the builder. Each thing that a player can do comes with the force that it would give.

use egui::{Color32, Context, Painter, Pos2, Ui};
use rangeband_core::{Cause, Document, Faults, Seat};
use rangeband_text::{Tone, tr};
use rangeband_ui::Button;

/// Draws itself round a centre, at a width.
pub type PaintedPicture = Box<dyn Fn(&Painter, Pos2, f32) + Send + Sync>;
/// Something that lays itself out.
pub type Drawing = Box<dyn Fn(&mut Ui) + Send + Sync>;

/// A card or a profile, as a list shows it.
pub struct Listing {
    pub picture: PaintedPicture,
    /// What pointing at the picture shows, such as a ship's dial.
    pub tooltip: Option<Drawing>,
    pub name: String,
    /// A few words under the name.
    pub brief: String,
    pub figures: String,
    /// If it has any, they stand under the name in place of `figures`.
    pub signs: Vec<Sign>,
    /// What it does.
    pub text: String,
    pub cost: i64,
}

/// A small picture, and a figure if it has one.
pub struct Sign {
    pub art: &'static str,
    pub ink: Color32,
    pub figure: String,
    pub name: String,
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
    pub art: &'static str,
    /// The card in it, and the force without that card.
    pub filled: Option<(Listing, F)>,
}

pub struct Offer<F> {
    pub listing: Listing,
    /// The heading that it stands under.
    pub group: String,
    /// For each facet of its [`Shelf`], a bit for each option that it comes under.
    pub tags: Vec<u64>,
    pub taken: Result<F, Cause>,
}

/// One way to narrow a list of offers.
pub struct Facet {
    /// The id of its name's message. With `-any` after it, it is that of the option that narrows nothing.
    pub id: &'static str,
    /// At most 64.
    pub options: Vec<String>,
    /// What it is set to until the player sets it.
    pub usual: Option<usize>,
}

/// The offers of one list.
pub struct Shelf<F> {
    pub offers: Vec<Offer<F>>,
    pub facets: Vec<Facet>,
    /// What stands over a group in place of its heading.
    pub banners: Vec<(String, Drawing)>,
}

impl<F> FromIterator<Offer<F>> for Shelf<F> {
    fn from_iter<I: IntoIterator<Item = Offer<F>>>(offers: I) -> Self {
        Self { offers: offers.into_iter().collect(), facets: Vec::new(), banners: Vec::new() }
    }
}

/// What a text that the player brings comes to.
pub enum Reading<F> {
    /// As much of a force as it gives, its faults if it has any, and what is unusual about it.
    Done(Option<F>, Option<FileFaults>, Vec<Cause>),
    Ask(Choices),
}

/// Something about a text that only the player can settle.
pub struct Choices {
    pub title: String,
    pub text: String,
    pub choices: Vec<Listing>,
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
    /// The endings of the files that can be imported.
    const IMPORTED: &'static [&'static str] = Self::ENDINGS;
    /// Whether [`ForceCatalogue::write_text`] gives anything.
    const HAS_TEXT: bool = false;
    const HAS_UPGRADES: bool = false;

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

    /// Its members, without what could be done to them.
    fn summary(&self, force: &Self::Force, seat: Seat) -> Vec<Listing>;
    fn members(&self, force: &Self::Force, seat: Seat) -> Vec<Member<Self::Force>>;

    /// Whom the force could take next.
    fn recruits(&self, force: &Self::Force, seat: Seat) -> Shelf<Self::Force>;
    /// The cards for one of a member's [`Member::upgrade_slots`], or for all of them.
    fn upgrades(&self, _: &Self::Force, _member: usize, _slot: Option<usize>) -> Shelf<Self::Force> {
        Shelf::from_iter([])
    }
    /// The force as a casual one, and the rules that this frees it of, if it breaks any such.
    fn as_casual(&self, _: &Self::Force) -> Option<(Self::Force, Vec<Cause>)> {
        None
    }
    fn is_casual(_: &Self::Force) -> bool {
        false
    }

    /// Choices for the whole force.
    fn options(_: &Self::Force) -> Vec<(Button, Self::Force)> {
        Vec::new()
    }

    /// The button for a choice that needs a dialog of its own.
    fn extra() -> Option<Button> {
        None
    }
    /// Shows that dialog, and says whether it was closed.
    fn ask_for_extra(_: &Context, _: &mut Self::Force) -> bool {
        true
    }
    /// Something to say about the catalogue itself, such as faults in the player's profiles.
    fn footnote(&self) -> String {
        String::new()
    }

    fn recognises(file: &Document) -> bool;

    /// As much of a force as the file gives, and its faults if it has one.
    fn read_force(&self, file: &Document) -> (Option<Self::Force>, Option<FileFaults>);

    fn write_force(&self, force: &Self::Force) -> Option<String>;
    /// Whether a text that is no RON or JSON is meant as a force.
    fn recognises_text(_: &str) -> bool {
        false
    }
    /// Reads what is imported or pasted. `answers` has the place of the player's choice for each [`Reading::Ask`] so far.
    fn read_text(&self, file: &str, text: &str, _answers: &[usize]) -> Reading<Self::Force> {
        let (force, faults) = match Document::parse(file, text) {
            Ok(document) => self.read_force(&document),
            Err(faults) => (None, Some(FileFaults { lacking: None, faults })),
        };
        Reading::Done(force, faults, Vec::new())
    }
    /// As a list for people to read.
    fn write_text(&self, _: &Self::Force) -> Option<String> {
        None
    }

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
