import re
import unicodedata

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ʼ": ""})


def key_of(name: str) -> str:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold()).translate(STROKED)
    return "".join(sign for sign in plain if unicodedata.category(sign)[0] in "LMN") or "".join(name.split())


def rekey(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Two spellings that now share a key stay two coaches, until the admin merges them."""
    Coach = apps.get_model("tournaments", "Coach")
    coaches = Coach.objects.using(schema_editor.connection.alias)
    everyone = list(coaches.all())
    for coach in everyone:
        coach.key = key_of(coach.name)
    coaches.bulk_update(everyone, ["key"], batch_size=200)


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0009_line_for_a_board'),
    ]

    operations = [
        migrations.CreateModel(
            name='FormerName',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('key', models.TextField(db_index=True)),
                ('former_id', models.PositiveBigIntegerField(null=True)),
                ('coach', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='former_names', to='tournaments.coach')),
            ],
        ),
        migrations.RunPython(rekey, migrations.RunPython.noop),
    ]
