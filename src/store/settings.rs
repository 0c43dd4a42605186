//! Single values, by name.

use diesel::prelude::*;

use super::connection::Conn;
use super::schema::SettingRow;
use crate::common::error::Result;
use crate::store::on;
use crate::store::schema::settings;

pub fn find(conn: &mut Conn, name: &str) -> Result<Option<Vec<u8>>> {
    on!(conn, settings::table.find(name).select(settings::value).get_result(conn).optional())
}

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
    let insert = diesel::insert_into(settings::table).values((settings::name.eq(name), settings::value.eq(value)));
    on!(conn, insert.on_conflict(settings::name).do_update().set(settings::value.eq(value)).execute(conn)).map(drop)
}
