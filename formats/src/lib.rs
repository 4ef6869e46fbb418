//! Readers and writers for the files of Dungeon Master.
