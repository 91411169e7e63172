//! Rebuilds a release when a file is added to the embedded folders, which the compiler cannot see.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    // Other profiles read those folders from disk at run time.
    if std::env::var("PROFILE").as_deref() == Ok("release") {
        println!("cargo::rerun-if-changed=assets");
        println!("cargo::rerun-if-changed=levels");
    }
}
