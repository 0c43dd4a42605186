//! Keeps the roles of a host's public API out of the tables, which hold hidden cards and perhaps the token secret.
//!
//! Hosts such as Supabase open the schema `public` to those roles, so the tables are in a schema that nobody else may
//! use. All of this runs only as Talon starts. Other roles' rights, and row-level security, are the administrator's.

use anyhow::{Context, Result, bail, ensure};
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::Connection;

pub const OWN_SCHEMA: &str = "talon";
const DIESELS_TABLE: &str = "__diesel_schema_migrations";

#[derive(QueryableByName)]
struct Named {
    #[diesel(sql_type = Text)]
    name: String,
}

/// `sql` selects a `name`, and takes one argument.
fn names(conn: &mut Connection, sql: &str, argument: &str) -> Result<Vec<String>> {
    let rows = diesel::sql_query(sql).bind::<Text, _>(argument).load::<Named>(conn)?;
    Ok(rows.into_iter().map(|row| row.name).collect())
}

fn exists(conn: &mut Connection, table: &str) -> Result<bool> {
    Ok(!names(conn, "SELECT $1 AS name WHERE to_regclass($1) IS NOT NULL", table)?.is_empty())
}

/// The schema for the tables, which is made if need be.
pub fn home_schema(conn: &mut Connection) -> Result<String> {
    let chosen = "SELECT quote_ident(current_schema()) AS name WHERE current_schema() <> $1";
    if let Some(schema) = names(conn, chosen, "public")?.pop() {
        return Ok(schema);
    }
    conn.batch_execute(&format!("CREATE SCHEMA {OWN_SCHEMA}")).with_context(|| {
        format!("Talon needs a schema of its own: have an administrator run CREATE SCHEMA {OWN_SCHEMA} AUTHORIZATION <this role>")
    })?;
    let given_by_default = "SELECT DISTINCT coalesce(quote_ident(rolname), 'PUBLIC') AS name
        FROM pg_namespace, aclexplode(nspacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
        WHERE nspname = $1 AND grantee <> nspowner";
    for role in names(conn, given_by_default, OWN_SCHEMA)? {
        conn.batch_execute(&format!("REVOKE ALL ON SCHEMA {OWN_SCHEMA} FROM {role}"))?;
    }
    Ok(OWN_SCHEMA.to_owned())
}

/// Some of Talon's tables, in one schema.
pub struct Tables {
    pub schema: String,
    pub names: Vec<&'static str>,
}

/// The versions that diesel has recorded in that schema. Some may be another application's.
pub fn applied_in(conn: &mut Connection, schema: &str) -> Result<Vec<String>> {
    if !exists(conn, &format!("{schema}.{DIESELS_TABLE}"))? {
        return Ok(Vec::new());
    }
    names(conn, &format!("SELECT version::text AS name FROM {schema}.{DIESELS_TABLE} WHERE version <> $1"), "")
}

/// Whether an earlier release, with this role's settings, would have used `public`.
pub fn would_have_used_public(conn: &mut Connection) -> Result<bool> {
    let sql = "SELECT $1 AS name WHERE current_schema() = $1 AND 'public' = ANY (current_schemas(false))";
    Ok(!names(conn, sql, OWN_SCHEMA)?.is_empty())
}

impl Tables {
    fn qualified(&self) -> Vec<String> {
        self.names.iter().map(|name| format!("{}.{name}", self.schema)).collect()
    }

    pub fn exist(&self, conn: &mut Connection) -> Result<bool> {
        let found = self.qualified().iter().map(|table| exists(conn, table)).collect::<Result<Vec<_>>>()?;
        Ok(!found.is_empty() && !found.contains(&false))
    }

    /// diesel's own table is copied, since another application may share it.
    pub fn move_to_own_schema(&self, conn: &mut Connection) -> Result<()> {
        let old = format!("{}.{DIESELS_TABLE}", self.schema);
        let new = format!("{OWN_SCHEMA}.{DIESELS_TABLE}");
        ensure!(
            !exists(conn, &new)?,
            "both the schema {} and the schema {OWN_SCHEMA} have Talon's tables: drop those that you do not want",
            self.schema
        );
        conn.batch_execute(&format!("CREATE TABLE {new} (LIKE {old} INCLUDING ALL); INSERT INTO {new} TABLE {old}"))?;
        for table in self.qualified() {
            conn.batch_execute(&format!("ALTER TABLE {table} SET SCHEMA {OWN_SCHEMA}"))?;
        }
        tracing::info!("Talon's tables have moved from the schema {} to {OWN_SCHEMA}", self.schema);
        Ok(())
    }

    /// Format 2 turned it on with no policy, which lets `pg_dump` succeed with no rows.
    pub fn undo_row_security_of_format_2(&self, conn: &mut Connection) -> Result<()> {
        let without_policy =
            "SELECT name FROM unnest(string_to_array($1, ',')) AS name JOIN pg_class ON oid = name::regclass
            WHERE relrowsecurity AND NOT EXISTS (SELECT FROM pg_policy WHERE polrelid = pg_class.oid)";
        for table in names(conn, without_policy, &self.qualified().join(","))? {
            conn.batch_execute(&format!("ALTER TABLE {table} DISABLE ROW LEVEL SECURITY"))?;
        }
        Ok(())
    }

    pub fn require_all_rows_visible(&self, conn: &mut Connection) -> Result<()> {
        let hidden = "SELECT name FROM unnest(string_to_array($1, ',')) AS name WHERE row_security_active(name)";
        match names(conn, hidden, &self.qualified().join(","))?.first() {
            Some(table) => bail!("row-level security hides the table {table} from this role: connect as its owner"),
            None => Ok(()),
        }
    }

    /// Returns the public roles that could reach any column of them. Revoking a table's rights revokes its columns' too.
    pub fn shut_out_public_roles(&self, conn: &mut Connection) -> Result<Option<String>> {
        let exposed_to = "SELECT DISTINCT role AS name
            FROM unnest(string_to_array($1, ',')::regclass[]) AS own JOIN pg_class ON oid = own,
                (SELECT 'public' UNION SELECT rolname::text FROM pg_roles
                 WHERE rolname IN ('anon', 'anonymous', 'authenticated', 'service_role') AND rolname <> current_user) AS roles (role)
            WHERE has_schema_privilege(role, relnamespace, 'USAGE')
                AND (has_any_column_privilege(role, own, 'SELECT, INSERT, UPDATE') OR has_table_privilege(role, own, 'DELETE, TRUNCATE'))";
        let tables = self.qualified().join(",");
        let roles = names(conn, exposed_to, &tables)?.join(", ");
        if roles.is_empty() {
            return Ok(None);
        }
        conn.batch_execute(&format!("REVOKE ALL ON {tables} FROM {roles} CASCADE"))?;
        let left = names(conn, exposed_to, &tables)?.join(", ");
        ensure!(
            left.is_empty(),
            "{left} can reach Talon's tables through another role: revoke that role's rights, or the membership"
        );
        Ok(Some(roles))
    }
}
