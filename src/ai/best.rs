//! Picking the best of several things, the same way on every machine.

/// The item that scores highest; of equals, the first.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let mut items = items.into_iter();
    let mut best = items.next()?;
    let mut best_score = score(&best);
    for item in items {
        let item_score = score(&item);
        if item_score > best_score {
            best = item;
            best_score = item_score;
        }
    }
    Some(best)
}
