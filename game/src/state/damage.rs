//! The ways of being hurt.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DamageKind {
    /// Nothing resists it, and it neither wounds nor wakes.
    Plain,
    Fire,
    /// Walls, falls and doors.
    Impact,
    Blunt,
    Sharp,
    Magic,
    Psychic,
    Lightning,
}
