//! Keeps PostgreSQL's other roles out of the tables, which hold hidden cards and perhaps the token secret.
//!
//! Hosts such as Supabase grant every new table to the roles that their public APIs use. So this runs at each start,
//! and covers the tables of later migrations too.

use anyhow::{Result, ensure};
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{Array, Bool, Nullable, Text};

use super::Connection;
use crate::store::schema::TABLES;

#[derive(QueryableByName)]
struct Exposure {
    #[diesel(sql_type = Text)]
    name: String,
    #[diesel(sql_type = Bool)]
    has_row_security: bool,
    #[diesel(sql_type = Bool)]
    is_owned: bool,
    #[diesel(sql_type = Bool)]
    hides_rows_from_us: bool,
    /// As a list for `REVOKE`.
    #[diesel(sql_type = Nullable<Text>)]
    public_roles: Option<String>,
}

const EXPOSURES: &str = "
    SELECT oid::regclass::text AS name, relrowsecurity AS has_row_security, pg_has_role(relowner, 'USAGE') AS is_owned,
        row_security_active(oid) AS hides_rows_from_us,
        (SELECT string_agg(DISTINCT coalesce(rolname, 'PUBLIC'), ', ')
            FROM aclexplode(relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
            WHERE grantee = 0 OR grantee <> relowner AND rolname IN ('anon', 'anonymous', 'authenticated', 'service_role')
        ) AS public_roles
    FROM pg_class WHERE oid IN (SELECT to_regclass(name) FROM unnest($1) AS name)";

/// Another application may share it, so it is only taken from the public roles.
const DIESELS_TABLE: &str = "__diesel_schema_migrations";

pub fn keep_others_out(conn: &mut Connection) -> Result<()> {
    let names = [TABLES, &[DIESELS_TABLE]].concat();
    for table in diesel::sql_query(EXPOSURES).bind::<Array<Text>, _>(names).load::<Exposure>(conn)? {
        let name = &table.name;
        ensure!(
            !table.hides_rows_from_us,
            "row-level security hides the table {name} from this role: connect as its owner"
        );
        if let Some(roles) = table.public_roles.filter(|_| table.is_owned) {
            // Row-level security does not stop TRUNCATE, nor a role that may bypass it.
            conn.batch_execute(&format!("REVOKE ALL ON {name} FROM {roles} CASCADE"))?;
            if name == "settings" && has_rows(conn, name)? {
                tracing::warn!(
                    "until now {roles} could read this database: if Talon made its JWT secret, set a new one"
                );
            }
        }
        if table.is_owned && !table.has_row_security && name != DIESELS_TABLE {
            conn.batch_execute(&format!("ALTER TABLE {name} ENABLE ROW LEVEL SECURITY"))?;
        }
    }
    Ok(())
}

fn has_rows(conn: &mut Connection, table: &str) -> QueryResult<bool> {
    Ok(diesel::sql_query(format!("SELECT 1 FROM {table} LIMIT 1")).execute(conn)? > 0)
}
