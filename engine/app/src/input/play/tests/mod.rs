mod devices;
mod mashing;
mod mouse;
mod rig;
mod shortcuts;
mod thumbs;
mod walking;
mod whole_games;
