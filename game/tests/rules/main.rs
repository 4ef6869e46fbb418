//! Tests of the rules: against recordings of the original, and on small dungeons of their own.

mod campaign;
mod champions;
mod creatures;
mod endings;
mod evidence;
mod hostile;
mod magic;
mod mechanisms;
mod random_play;
mod scene;
mod scripts;
