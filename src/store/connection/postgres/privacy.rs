//! Keeps the roles of a host's public API out of the tables, which hold hidden cards and perhaps the token secret.
//!
//! Hosts such as Supabase grant every new table to those roles, so their rights are revoked at each start, and again
//! every few seconds. Row-level security is not used: it lets `pg_dump` succeed with no rows.

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{Array, Bool, Nullable, Text};

use super::Connection;
use crate::store::schema::TABLES;

#[derive(QueryableByName)]
struct Exposure {
    #[diesel(sql_type = Text)]
    name: String,
    /// Row-level security is on with no policy, so it hides every row from all but the owner.
    #[diesel(sql_type = Bool)]
    hides_rows: bool,
    #[diesel(sql_type = Bool)]
    is_owned: bool,
    #[diesel(sql_type = Bool)]
    hides_rows_from_us: bool,
    /// As a list for `REVOKE`.
    #[diesel(sql_type = Nullable<Text>)]
    public_roles: Option<String>,
}

/// A public API switches to a role that cannot log in. One that can has been given its rights on purpose.
const EXPOSURES: &str = "
    SELECT oid::regclass::text AS name,
        relrowsecurity AND NOT EXISTS (SELECT FROM pg_policy WHERE polrelid = pg_class.oid) AS hides_rows,
        pg_has_role(relowner, 'USAGE') AS is_owned, row_security_active(oid) AS hides_rows_from_us,
        (SELECT string_agg(DISTINCT coalesce(quote_ident(rolname), 'PUBLIC'), ', ')
            FROM aclexplode(relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
            WHERE grantee = 0 OR grantee <> relowner AND
                (NOT rolcanlogin OR rolname IN ('anon', 'anonymous', 'authenticated', 'service_role'))
        ) AS public_roles
    FROM pg_class WHERE oid IN (SELECT to_regclass(name) FROM unnest($1) AS name)";

/// Another application may share it, so it is only taken from the public roles.
const DIESELS_TABLE: &str = "__diesel_schema_migrations";

/// Returns the name of a table whose rows this role itself is kept from, if there is one.
pub fn keep_others_out(conn: &mut Connection) -> QueryResult<Option<String>> {
    let names = [TABLES, &[DIESELS_TABLE]].concat();
    for table in diesel::sql_query(EXPOSURES).bind::<Array<Text>, _>(names).load::<Exposure>(conn)? {
        let name = &table.name;
        if table.hides_rows_from_us {
            return Ok(Some(table.name));
        }
        if let Some(roles) = table.public_roles.filter(|_| table.is_owned) {
            conn.batch_execute(&format!("REVOKE ALL ON {name} FROM {roles} CASCADE"))?;
            if name == "settings"
                && !table.hides_rows
                && diesel::sql_query("SELECT FROM settings LIMIT 1").execute(conn)? > 0
            {
                tracing::warn!(
                    "until now {roles} could read this database: if Talon made its JWT secret, set a new one"
                );
            }
        }
        if table.is_owned && table.hides_rows && name != DIESELS_TABLE {
            conn.batch_execute(&format!("ALTER TABLE {name} DISABLE ROW LEVEL SECURITY"))?;
        }
    }
    Ok(None)
}
