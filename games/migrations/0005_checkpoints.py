import json
from typing import Any

from django.db import migrations, models
from django.db.models.functions import Mod


def thin_out_the_states(apps: Any, schema_editor: object) -> None:
    """The rules of a log that was undone to nothing were nowhere but in its states, so they are saved first."""
    Play = apps.get_model("games", "Play")
    struck = Play.objects.exclude(undone_at=None)
    for pk, stored in list(struck.filter(number=1).values_list("pk", "checkpoint")):
        try:
            state = json.loads(stored)
            terms = {"rules": state["rules"], "championship": state["championship"]}
        except (ValueError, KeyError):  # a damaged cache must not stop the upgrade
            continue
        Play.objects.filter(pk=pk).update(terms=json.dumps(terms))
    struck.update(checkpoint="")
    Play.objects.alias(past=Mod("number", 16)).filter(past__gt=0).update(checkpoint="")


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0004_table_top'),
    ]

    operations = [
        migrations.CreateModel(
            name='CacheVersion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.PositiveIntegerField()),
            ],
        ),
        migrations.RemoveField(model_name='play', name='came_after'),
        migrations.RenameField(model_name='play', old_name='state', new_name='checkpoint'),
        migrations.AlterField(model_name='play', name='checkpoint', field=models.TextField(blank=True)),
        migrations.AddField(model_name='play', name='begins_half', field=models.BooleanField(default=False)),
        migrations.AddField(model_name='play', name='terms', field=models.TextField(blank=True)),
        migrations.RunPython(thin_out_the_states, migrations.RunPython.noop),
    ]
