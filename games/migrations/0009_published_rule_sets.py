"""The lengths of game that other events have published. The admin may edit or remove them."""

from decimal import Decimal

from django.apps.registry import Apps
from django.db import migrations

PUBLISHED = {
    "32 plays": {"plays_per_quarter": 8},
    "4 possessions each": {"length": "possessions", "possessions_each": 4},
    "Beltsville 2010: 60 plays": {"plays_per_quarter": 15, "timeout_adds_play": False},
    "Miggle 2009: 30-minute halves": {"length": "timed", "minutes_per_half": 30},
    "Miggle 2009 pools: 1 possession each": {"length": "possessions", "possessions_each": 1},
}


def add_rule_sets(apps: Apps, schema_editor: object) -> None:
    rule_sets = apps.get_model("tournaments", "RuleSet").objects
    for name, rules in PUBLISHED.items():
        rule_sets.get_or_create(name=name, defaults={"rules": rules, "weight_limit": Decimal("4.0")})


class Migration(migrations.Migration):
    dependencies = [("games", "0008_clocks"), ("tournaments", "0001_initial")]

    operations = [migrations.RunPython(add_rule_sets, migrations.RunPython.noop)]
