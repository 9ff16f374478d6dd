//! Words that take long to put together, kept from frame to frame.

use std::sync::Arc;

use egui::{Context, Id};

/// What `make` gave last time, unless the language or `key` has changed. `key` is all else that it depends on.
pub fn kept<K, T>(ctx: &Context, id: Id, key: K, make: impl FnOnce() -> T) -> Arc<T>
where
    K: PartialEq + Send + Sync + 'static,
    T: Send + Sync + 'static,
{
    let key = Arc::new((key, rangeband_text::language()));
    let last = ctx.data(|data| data.get_temp::<(Arc<(K, rangeband_text::Language)>, Arc<T>)>(id));
    if let Some((_, value)) = last.filter(|(made_for, _)| *made_for == key) {
        return value;
    }
    let value = Arc::new(make());
    ctx.data_mut(|data| data.insert_temp(id, (key, value.clone())));
    value
}

#[cfg(test)]
mod tests {
    use rangeband_text::{Language, in_language};

    use super::*;

    #[test]
    fn it_is_made_anew_only_for_another_key_or_language() {
        let (ctx, mut made) = (Context::default(), 0);
        let asked = [(1, Language::English), (1, Language::English), (2, Language::English), (2, Language::French)];
        let counts = asked.map(|(key, language)| {
            in_language(language, || kept(&ctx, Id::NULL, key, || made += 1));
            made
        });
        assert_eq!(counts, [1, 1, 2, 3]);
    }
}
