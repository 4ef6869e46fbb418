//! The rules of Dungeon Master.
