//! Single values, by name.

use diesel::prelude::*;

use super::connection::Conn;
use super::schema::SettingRow;
use crate::error::Result;
use crate::store::on;
use crate::store::schema::settings;
/// The stored value of a setting; `first` becomes it if there is none. It stays locked until the transaction ends.
pub fn get_or(conn: &mut Conn, name: &str, first: Vec<u8>) -> Result<Vec<u8>> {
    let row = SettingRow { name: name.to_owned(), value: first };
    let unchanged = settings::value.eq(settings::value);
    on!(
        conn,
        diesel::insert_into(settings::table)
            .values(&row)
            .on_conflict(settings::name)
            .do_update()
            .set(unchanged)
            .execute(conn)
    )?;
    on!(conn, settings::table.find(name).select(settings::value).get_result(conn))
}

pub fn set(conn: &mut Conn, name: &str, value: &[u8]) -> Result<()> {
    on!(conn, diesel::update(settings::table.find(name)).set(settings::value.eq(value)).execute(conn)).map(drop)
}

/// Fails if the disk is full, or the database is read-only.
pub fn try_writing(conn: &mut Conn, now: i64) -> Result<()> {
    get_or(conn, "checked_at", Vec::new()).and_then(|_| set(conn, "checked_at", &now.to_be_bytes()))
}
