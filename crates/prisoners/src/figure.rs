//! What a model looks like: a part of the kit for each layer, and six paints. It has no effect on play.

use rangeband_core::{Cause, FieldFault, FieldPath};
use serde::{Deserialize, Serialize};

use crate::fields;

/// Each part is the picture `assets/art/prisoners/kit/LAYER-PART.svg`, but for `Empty`.
macro_rules! layers {
    ($($layer:ident: $($part:ident)*,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum $layer { $($part,)* }

        impl $layer {
            pub const ALL: &[Self] = &[$(Self::$part,)*];

            fn picture(self) -> Option<String> {
                let name = format!("{}-{self:?}", stringify!($layer)).to_lowercase();
                Some(name).filter(|name| !name.ends_with("-empty"))
            }
        }
    )*};
}

layers! {
    Legs: Empty Boots Hooves Tail,
    Back: Empty Cape Fur Mantle Pack Quiver Rags Scarf Wings,
    Hand: Empty Buckler Chain Cleaver Dagger Ember Fist Flail Lantern Maul Sabre Shield Sling Spear Staff Sword Talon Torch,
    Both: Empty Bow Halberd Handgun Matchlock,
    Body: Brute Fiend Hound Imp Jerkin Plate Robe Warlord,
    Coat: Empty Barding Ribs,
    Head: Bare Braid Cap Crowned Dog Halo Hood Horned Imp Kettle Maw Morion Plumed Sallet Skull Turban,
}

macro_rules! figure {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        /// A recipe. What it leaves out comes from the shipped one that it starts from.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Figure {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)*
        }

        impl Figure {
            fn or(&self, start: Self) -> Self {
                Self { $($field: self.$field.clone().or(start.$field),)* }
            }
        }
    };
}

figure! {
    legs: Legs,
    back: Back,
    right: Hand,
    left: Hand,
    both: Both,
    body: Body,
    coat: Coat,
    head: Head,
    /// In percent.
    size: u8,
    cloth: String,
    trim: String,
    metal: String,
    skin: String,
    leather: String,
    glow: String,
}

impl Figure {
    /// The colours that the kit is drawn in, and that the six paints replace.
    pub const KEY_COLOURS: [u32; 6] = [0x3580D6, 0xE0B04A, 0xB8C2CF, 0xD9A37E, 0x94602F, 0xFFB347];

    /// The names of its pictures from the bottom up, and whether each is mirrored.
    pub fn parts(&self) -> Vec<(String, bool)> {
        let parts = [
            (self.legs.and_then(Legs::picture), false),
            (self.back.and_then(Back::picture), false),
            (self.right.and_then(Hand::picture), false),
            (self.left.and_then(Hand::picture), true),
            (self.both.and_then(Both::picture), false),
            (self.body.and_then(Body::picture), false),
            (self.coat.and_then(Coat::picture), false),
            (self.head.and_then(Head::picture), false),
        ];
        parts.into_iter().filter_map(|(part, is_mirrored)| Some((part?, is_mirrored))).collect()
    }

    /// What takes the place of each of [`Figure::KEY_COLOURS`].
    pub fn colours(&self) -> [u32; 6] {
        let paints = self.paints();
        std::array::from_fn(|index| paints[index].1.and_then(colour).unwrap_or(Self::KEY_COLOURS[index]))
    }

    fn paints(&self) -> [(&'static str, Option<&str>); 6] {
        let Self { cloth, trim, metal, skin, leather, glow, .. } = self;
        [("cloth", cloth), ("trim", trim), ("metal", metal), ("skin", skin), ("leather", leather), ("glow", glow)]
            .map(|(name, paint)| (name, paint.as_deref()))
    }

    fn uses_one_hand(&self) -> bool {
        [self.right, self.left].iter().flatten().any(|&hand| hand != Hand::Empty)
    }

    fn uses_both_hands(&self) -> bool {
        self.both.is_some_and(|both| both != Both::Empty)
    }

    /// Hands that this recipe fills let go of what the other gave them.
    pub(crate) fn starting_from(&self, mut start: Self) -> Self {
        if self.uses_both_hands() {
            (start.right, start.left) = (None, None);
        } else if self.uses_one_hand() && start.both.take().is_some() {
            (start.right, start.left) = (Some(Hand::Fist), Some(Hand::Fist));
        }
        self.or(start)
    }

    pub(crate) fn check(&self, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
        fields::check(&fields::FIGURE_SIZE, field_path, self.size.unwrap_or(100), field_faults);
        if self.uses_both_hands() && self.uses_one_hand() {
            field_faults.push(field_path.field("both").fault(Cause::new("prisoners-fault-hands")));
        }
        for (field, paint) in self.paints() {
            if let Some(paint) = paint.filter(|paint| colour(paint).is_none()) {
                field_faults
                    .push(field_path.field(field).fault(Cause::new("prisoners-fault-paint").with("word", paint)));
            }
        }
    }
}

/// Reads `#RRGGBB`.
fn colour(paint: &str) -> Option<u32> {
    let digits =
        paint.strip_prefix('#').filter(|it| it.len() == 6 && it.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
    u32::from_str_radix(digits, 16).ok()
}
