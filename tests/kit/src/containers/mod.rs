//! Archives and floppy images, built from named bytes. In a name, `/` parts the folders.

#[cfg(feature = "archives")]
mod archives;
mod floppies;

#[cfg(feature = "archives")]
pub use archives::{gzip, lha, mend_seven_zip, seven_zip, tar, zip, zip_in_zstandard, zip_with};
pub use floppies::{Amiga, Floppy, adf, fat, mend_amiga_block, msa, stx};

/// The files to put in a container.
pub type Files<'a> = &'a [(&'a str, &'a [u8])];
