//! Compiles the .proto files with protox, so that no system protoc is needed.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=tensorwell");
    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).open_files([
        "tensorwell/v1/session.proto",
        "tensorwell/v1/snapshot.proto",
        "tensorwell/etcd.proto",
    ])?;
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin"),
        compiler.encode_file_descriptor_set(),
    )?;
    tonic_prost_build::configure()
        .build_client(false)
        .build_server(env::var_os("CARGO_FEATURE_SERVER").is_some())
        .bytes(".")
        // These are rare, and would enlarge messages that are not.
        .boxed(".tensorwell.v1.TensorInfo.placement")
        .boxed(".tensorwell.v1.ReadRequest.step")
        .boxed(".tensorwell.v1.Found.step")
        .boxed(".tensorwell.v1.Read.read")
        .boxed(".tensorwell.v1.Request.operation.open_writer")
        .boxed(".tensorwell.v1.Request.operation.open_reader")
        .boxed(".tensorwell.v1.Request.operation.manage_stream")
        .boxed(".tensorwell.v1.Request.operation.open_worker")
        .boxed(".tensorwell.v1.Request.operation.relay")
        .boxed(".tensorwell.v1.Request.operation.pull")
        .boxed(".tensorwell.v1.Put.call")
        .boxed(".tensorwell.v1.Reply.answer.stream")
        .compile_fds(compiler.file_descriptor_set())?;
    Ok(())
}
