//! A table of things of one type.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A saved game has ten bits to number the things of each type.
pub(crate) const MOST_RECORDS: usize = 1024;

/// Names one `T` of a game. It means nothing in any other game but a clone.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    /// Its number in its table, which is also its number in a saved game.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A freed record keeps its value, as in the original: rules still read a creature that they
/// have just killed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pool<T> {
    records: Vec<T>,
    in_use: Vec<bool>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self {
            records: Vec::new(),
            in_use: Vec::new(),
        }
    }
}

impl<T> Pool<T> {
    pub fn capacity(&self) -> usize {
        self.records.len()
    }

    /// Adds a record at the end.
    pub fn push(&mut self, record: T, in_use: bool) -> Id<T> {
        self.records.push(record);
        self.in_use.push(in_use);
        Id::new(self.records.len() - 1)
    }

    /// The lowest free record, leaving the last `reserved` alone.
    pub fn vacancy(&self, reserved: usize) -> Option<Id<T>> {
        let open = self.capacity().saturating_sub(reserved);
        self.in_use[..open]
            .iter()
            .position(|used| !used)
            .map(Id::new)
    }

    pub fn fill(&mut self, id: Id<T>, record: T) {
        self.records[id.index()] = record;
        self.in_use[id.index()] = true;
    }

    pub fn free(&mut self, id: Id<T>) {
        self.in_use[id.index()] = false;
    }

    pub fn holds(&self, id: Id<T>) -> bool {
        self.in_use.get(id.index()) == Some(&true)
    }

    /// Every record, with `None` for the free ones.
    pub fn records(&self) -> impl Iterator<Item = Option<&T>> {
        self.records
            .iter()
            .zip(&self.in_use)
            .map(|(record, &used)| used.then_some(record))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<T>> {
        (0..self.capacity())
            .map(Id::new)
            .filter(|&id| self.holds(id))
    }
}

impl<T> Index<Id<T>> for Pool<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.records[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Pool<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.records[id.index()]
    }
}
