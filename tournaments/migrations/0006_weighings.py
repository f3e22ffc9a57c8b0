import re
from typing import Any

from django.db import migrations, models

SENTENCES = {
    "weight": r"#(?P<number>\d+) weighs (?P<value>[\d.]+) g",
    "players": r"a roster of (?P<value>\d+)",
    "spare_bases": r"(?P<value>\d+) spare bases",
    "equipment": r"failed the equipment check",
}


def code_overrides(apps: Any, schema_editor: Any) -> None:
    for team in apps.get_model("tournaments", "Team").objects.exclude(overridden_by=None, overridden_faults=[]):
        team.overridden_faults = [
            {"code": code, "value": "", "number": ""} | found.groupdict()
            for sentence in team.overridden_faults
            for code, pattern in SENTENCES.items()
            if (found := re.match(pattern, sentence))
        ]
        team.save(update_fields=["overridden_faults"])


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0005_former_staff")]

    operations = [
        # Nothing says where an earlier weight came from. As an official's entry, no sheet replaces it.
        migrations.AddField(
            model_name="weighing",
            name="source",
            field=models.CharField(
                choices=[("sheet", "Sheet"), ("roster", "Roster"), ("scale", "Scale")],
                default="roster",
                max_length=6,
            ),
        ),
        migrations.RunPython(code_overrides),
    ]
