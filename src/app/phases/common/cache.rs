//! Something slow to work out, kept for as long as what it was worked out from stays the same.

pub struct Cache<K, V>(Option<(K, V)>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(cached_key, _)| *cached_key != key);
        let (_, value) = self.0.get_or_insert_with(|| (key, make()));
        value
    }
}
