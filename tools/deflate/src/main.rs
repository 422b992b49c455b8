//! A step of the build: `deflate-step INPUT OUTPUT` compresses a file in the zlib format.
//!
//! Zopfli's output is about 6% smaller than that of Node's zlib, and any browser can read it.

use std::error::Error;
use std::fs::File;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, output] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("Usage: deflate-step INPUT OUTPUT".into());
    };
    let (input, output) = (File::open(input)?, File::create(output)?);
    Ok(zopfli::compress(
        Default::default(),
        zopfli::Format::Zlib,
        input,
        output,
    )?)
}
