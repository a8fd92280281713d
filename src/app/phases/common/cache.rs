//! Something slow to work out, kept for as long as what it was worked out from stays the same.

pub struct Cache<K, V> {
    cached: Option<(K, V)>,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { cached: None }
    }
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        if self
            .cached
            .as_ref()
            .is_some_and(|(cached_key, _)| *cached_key != key)
        {
            self.cached = None;
        }
        let (_, value) = self.cached.get_or_insert_with(|| (key, make()));
        value
    }
}
