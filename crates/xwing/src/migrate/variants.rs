//! Reads an enum of an earlier format without spelling out the variants that are still the same.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::EnumAccessDeserializer;
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, IntoDeserializer, Visitor};

/// A variant of `C` if that has one of this name, and else one of today's `T`.
pub(super) enum Variant<C, T> {
    Changed(C),
    Same(T),
}

impl<'de, C: Deserialize<'de>, T: Deserialize<'de>> Deserialize<'de> for Variant<C, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("", &[], VariantVisitor(PhantomData))
    }
}

struct VariantVisitor<C, T>(PhantomData<(C, T)>);

impl<'de, C: Deserialize<'de>, T: Deserialize<'de>> Visitor<'de> for VariantVisitor<C, T> {
    type Value = Variant<C, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Self::Value, A::Error> {
        let (Name(name), fields) = access.variant()?;
        let mut named = Named::<A> { name, fields: Some(fields) };
        match C::deserialize(EnumAccessDeserializer::new(&mut named)) {
            Err(_) if named.fields.is_some() => {
                T::deserialize(EnumAccessDeserializer::new(&mut named)).map(Variant::Same)
            }
            changed => changed.map(Variant::Changed),
        }
    }
}

/// A variant whose name has been read. It keeps its fields until an enum knows that name.
struct Named<'de, A: EnumAccess<'de>> {
    name: String,
    fields: Option<A::Variant>,
}

impl<'de, A: EnumAccess<'de>> EnumAccess<'de> for &mut Named<'de, A> {
    type Error = A::Error;
    type Variant = A::Variant;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, A::Variant), A::Error> {
        let known = seed.deserialize(IntoDeserializer::<A::Error>::into_deserializer(self.name.as_str()))?;
        Ok((known, self.fields.take().ok_or_else(|| A::Error::custom(&self.name))?))
    }
}

/// Of a variant or a field.
pub(super) struct Name(pub String);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(String::new()))
    }
}

impl Visitor<'_> for Name {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self(name.to_owned()))
    }
}
