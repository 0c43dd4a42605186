//! Refuses a place where a SQLite file could not be written, or would lose moves, and says why.

use std::path::Path;

#[cfg(target_os = "linux")]
pub fn check_volume(file: &Path) -> anyhow::Result<()> {
    use rustix::fs::{Access, access, statfs};
    use rustix::io::Errno;

    /// ext4, XFS, Btrfs and ZFS, by their numbers in statfs(2).
    const DISKS: [u32; 4] = [0xef53, 0x5846_5342, 0x9123_683e, 0x2fc1_2fc1];

    let folder = file.parent().unwrap_or(file);
    for place in [folder, file] {
        anyhow::ensure!(
            access(place, Access::WRITE_OK) != Err(Errno::ACCESS),
            "user {} may not write to {}: give it to that user. On Railway, whose volumes are root's, set RAILWAY_RUN_UID=0",
            rustix::process::getuid().as_raw(),
            place.display()
        );
    }
    let is_cloud_run = std::env::var_os("K_SERVICE").is_some();
    anyhow::ensure!(
        !is_cloud_run || statfs(folder).is_ok_and(|volume| DISKS.contains(&(volume.f_type as u32))),
        "SQLite would lose moves on Cloud Run, whose own files are in memory and whose volumes have no file locks: \
         set DATABASE_URL to a PostgreSQL database"
    );
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn check_volume(_: &Path) -> anyhow::Result<()> {
    Ok(())
}
