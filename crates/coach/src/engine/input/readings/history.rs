//! What the readings have found so far.

use std::num::NonZeroU32;

/// Many lists that share their beginnings, stored as a tree in which each item knows the one
/// before it. A reading holds only a [`List`], so forking a reading copies no items.
pub(super) struct History<T> {
    items: Vec<T>,
    /// For each item, the list that it was added to.
    parents: Vec<List>,
}

/// One of the lists of a [`History`]: the place of its last item, from 1. The default is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct List(Option<NonZeroU32>);

impl List {
    fn last_index(self) -> Option<usize> {
        self.0.map(|place| place.get() as usize - 1)
    }
}

impl<T> History<T> {
    pub(super) fn new() -> Self {
        Self {
            items: Vec::new(),
            parents: Vec::new(),
        }
    }

    /// A new list: `list` with `item` at its end.
    pub(super) fn push(&mut self, list: List, item: T) -> List {
        self.items.push(item);
        self.parents.push(list);
        List(NonZeroU32::new(self.items.len() as u32))
    }

    /// The items of `list`, in order.
    pub(super) fn get(&self, list: List) -> Vec<&T> {
        let mut items = Vec::from_iter(self.indices(list).map(|index| &self.items[index]));
        items.reverse();
        items
    }

    /// The items of `list`, in order. All others are dropped.
    pub(super) fn into_list(mut self, list: List) -> Vec<T> {
        let mut is_in_list = vec![false; self.items.len()];
        for index in self.indices(list) {
            is_in_list[index] = true;
        }
        let mut is_in_list = is_in_list.into_iter();
        self.items.retain(|_| is_in_list.next() == Some(true));
        self.items
    }

    /// Where the items of `list` are, from its last to its first.
    fn indices(&self, list: List) -> impl Iterator<Item = usize> {
        std::iter::successors(list.last_index(), |&index| self.parents[index].last_index())
    }
}

#[test]
fn lists_that_fork_keep_their_own_items() {
    let mut history = History::new();
    let shared = history.push(List::default(), 'a');
    let left = history.push(shared, 'b');
    let right = history.push(shared, 'c');
    let left = history.push(left, 'd');
    assert_eq!(history.get(right), [&'a', &'c']);
    assert_eq!(history.into_list(left), ['a', 'b', 'd']);
}
