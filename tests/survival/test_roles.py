"""On PostgreSQL, as a user who may do little, and beside users who depend on the tables."""

import pytest

from league.projections import catalog
from league.store import schema
from tests.support.gm import Gm
from tests.support.next_format import next_format, write_migrations
from tests.support.postgres import run_sql
from tests.support.requirements import ROOT

EVERY_TABLE = "ON ALL TABLES IN SCHEMA public"
PRIVATE = ", ".join(name for name in schema.metadata.tables if name != "events")
RESHAPE = "ALTER TABLE wrestlers ADD COLUMN older text"
OF_ANOTHER_VERSION = "UPDATE projection_version SET version = version - 1"


@pytest.fixture
def admin(cluster):
    return cluster.new_database()


@pytest.fixture
def owner(cluster, admin):
    """A GM who may make tables in one schema, and nothing else."""
    role, address = cluster.new_role(admin)
    run_sql(
        admin,
        f"REVOKE TEMPORARY ON DATABASE {admin.rpartition('/')[2]} FROM PUBLIC",
        f"GRANT CREATE ON SCHEMA public TO {role}",
    )
    (gm := Gm(address))("init Test")
    gm.enter("Ace", "Bull")
    return gm


@pytest.fixture
def granted(cluster, admin, owner):
    """Makes a GM with the privileges that these statements give to `{}`."""

    def make(*statements):
        role, address = cluster.new_role(admin)
        run_sql(admin, *(statement.format(role) for statement in statements))
        return Gm(address)

    return make


@pytest.fixture
def reader(granted):
    return granted(f"GRANT SELECT {EVERY_TABLE} TO {{}}", f"REVOKE ALL ON {PRIVATE} FROM {{}}")


@pytest.fixture
def second(granted):
    return granted(
        f"GRANT SELECT, INSERT, UPDATE, DELETE {EVERY_TABLE} TO {{}}",
        "REVOKE UPDATE, DELETE ON events FROM {}",
    )


def may_read(gm, table):
    return run_sql(gm.location, f"SELECT has_table_privilege('{table}', 'SELECT')") == [(True,)]


def test_a_reader_without_the_secrets_sees_every_report_and_changes_nothing(
    owner, reader, tmp_path
):
    owner("card new One --date 2027-01-08")
    owner("card book next 'Ace vs Bull'")
    owner("match start m1 --human Ace")
    for report in ("status", "match next m1", "match audit m1", "standings --at-event 4", "verify"):
        assert reader(report) == owner(report)
    reader("export", tmp_path / "league.jsonl")
    reader("site", tmp_path / "site")
    for change in ("title new World", "rebuild", f"backup {tmp_path / 'copy.db'}"):
        said = reader.refused(change)
        assert ("permission denied" in said, "backup or" in said) == (True, False)


def test_the_manual_keeps_every_private_table_from_a_reader():
    assert f"REVOKE ALL ON {PRIVATE} FROM" in (ROOT / "docs" / "databases.md").read_text("utf-8")


def test_a_second_gm_writes_undoes_and_rebuilds_what_the_first_owns(owner, second):
    second.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    second("undo")
    second("rebuild")
    run_sql(owner.location, OF_ANOTHER_VERSION)
    assert second.reports() == owner.reports()
    assert second.json("verify")["ok"]


def test_a_rebuild_keeps_views_indexes_and_grants(owner, reader):
    run_sql(
        owner.location,
        "CREATE VIEW mine AS SELECT id FROM wrestlers",
        "CREATE INDEX by_document ON wrestlers (document)",
    )
    identities = "SELECT relname, oid FROM pg_class ORDER BY oid"
    before = run_sql(owner.location, identities)
    owner("rebuild")
    assert run_sql(owner.location, identities) == before
    assert run_sql(owner.location, "SELECT count(*) FROM mine") == [(2,)]
    assert len(reader.json("wrestler list")) == 2


@pytest.mark.parametrize("by_the_owner", [True, False])
def test_tables_that_are_made_again_or_anew_keep_their_owner_and_grants(
    admin, owner, reader, second, by_the_owner
):
    run_sql(admin, RESHAPE, "DROP TABLE stakes", "DROP INDEX ix_calendar_date", OF_ANOTHER_VERSION)
    assert "user who owns the league" in second.tries("status").err
    (owner if by_the_owner else Gm(admin))("status")
    second.enter("Crow")
    assert reader.json("verify")["notes"] == ["Every report's table equals its rebuild."]
    assert "permission denied" in reader.tries("rebuild").err
    owners = "SELECT DISTINCT tableowner = current_user FROM pg_tables WHERE schemaname = 'public'"
    assert run_sql(owner.location, owners) == [(True,)]


def test_a_view_on_a_table_that_must_be_made_again_is_named(owner):
    run_sql(owner.location, RESHAPE, "CREATE VIEW mine AS SELECT id FROM wrestlers")
    said = owner.refused("rebuild")
    assert ("view mine depends on table wrestlers" in said, "backup" in said) == (True, False)
    assert run_sql(owner.location, "SELECT min(version) FROM projection_version") == [
        (catalog.VERSION,)
    ]


def test_an_upgrade_needs_no_new_schema_and_shows_no_secret(
    owner, reader, second, tmp_path, caplog
):
    before = owner.events()
    run_sql(owner.location, "ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC")
    with next_format(write_migrations(tmp_path / "migrations")):
        assert "must first be upgraded" in second.tries("status").err
        owner("status")
        second.enter("Crow")
        assert len(reader.json("wrestler list")) == 3
    prefix = caplog.messages[0].removesuffix(".").rpartition(" ")[2]
    assert run_sql(owner.location, f"SELECT count(*) FROM {prefix}events") == [(before,)]
    for table in ("digests", f"{prefix}secrets"):
        assert (may_read(second, table), may_read(reader, table)) == (True, False)


@pytest.mark.parametrize("table", ["events", "wrestlers", "projection_version", "alembic_version"])
def test_a_table_that_may_not_be_read_is_not_damage(granted, table):
    gm = granted(f"GRANT SELECT {EVERY_TABLE} TO {{}}", f"REVOKE ALL ON {table} FROM {{}}")
    ran = gm.tries("verify")
    assert (ran.code, ran.out) == (1, "")
    assert f"permission denied for table {table}" in ran.err
    assert "backup" not in ran.err


def test_damage_that_was_found_before_the_check_failed_is_still_reported(admin, granted):
    gm = granted(f"GRANT SELECT {EVERY_TABLE} TO {{}}", "REVOKE ALL ON wrestlers FROM {}")
    Gm(admin).tamper("UPDATE events SET data = replace(data, 'Ace', 'Axe')")
    ran = gm.tries("verify")
    assert ran.code == 3
    assert "is not as it was written" in ran.out
    assert "The check was cut short" in ran.out


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ("57014", "time limit"),
        ("53200", "a mishap"),
        ("53400", "a mishap"),
        ("58030", "a mishap"),
        ("40001", "still using it"),
        ("ZZ999", "a mishap"),
    ],
)
def test_a_server_that_gives_up_is_not_damage(admin, owner, state, cause):
    run_sql(
        admin,
        "CREATE FUNCTION mishap() RETURNS boolean LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE 'a mishap' USING ERRCODE = '{state}'; END $$",
        "ALTER TABLE events ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY",
        "CREATE POLICY failing ON events USING (mishap())",
    )
    checked, other = owner.tries("verify"), owner.tries("history")
    assert (checked.code, checked.out, "was not checked" in checked.err) == (1, "", True)
    for said in (checked.err, other.err):
        assert (cause in said, "backup" in said, "rebuild" in said) == (True, False, False)
